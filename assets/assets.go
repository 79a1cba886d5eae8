// Package assets holds the worlds that are built into the binary. Package source
// reads and checks them. They never change, so any goroutine may read them.
package assets

import (
	"embed"
	"io/fs"
)

// FS holds the built-in world, laid out as an --assets folder would be.
//
//go:embed *.yaml areas/*.yaml adventures/*.yaml art/*.txt inscription.txt treasures.txt
var FS embed.FS

//go:embed empty
var empty embed.FS

// Empty holds a world of two rooms, for a builder to start from. Sub fails only for
// a malformed path.
var Empty, _ = fs.Sub(empty, "empty")

// Stock holds what houses are generated from, in the folder "stock". It is no part of
// a world.
//
//go:embed stock/*.yaml
var Stock embed.FS
