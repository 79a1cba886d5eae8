package term

import (
	"slices"
	"strings"
	"testing"
)

func TestALineIsNotChangedByLaterOnes(t *testing.T) {
	var block lineBlock
	var got, want []string
	for size := range 600 {
		line := strings.Repeat(string(rune('a'+size%26)), size*7%300)
		got, want = append(got, block.text([]byte(line))), append(want, line)
	}
	if !slices.Equal(got, want) {
		t.Error("the lines that came out differ from those that went in")
	}
}

func BenchmarkTakeLine(b *testing.B) {
	var reader LineReader
	typed := []byte("north\r\n")
	b.ReportAllocs()
	for b.Loop() {
		reader.TakeLine(typed)
	}
}
