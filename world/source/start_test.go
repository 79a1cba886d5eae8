package source_test

import (
	"testing"

	"barnmud/assets"
)

// BenchmarkEmbeddedWorld is most of a server's start.
func BenchmarkEmbeddedWorld(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		mustLoad(b, assets.FS)
	}
}
