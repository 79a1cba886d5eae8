// Package assets holds the world that is built into the binary: its places,
// art, treasures and inscription. Package content reads and checks it.
package assets

import "embed"

// FS holds the data files, laid out as an --assets folder would be.
//
//go:embed areas/*.yaml art/*.txt inscription.txt treasures.txt
var FS embed.FS
