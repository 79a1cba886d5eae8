//go:build !unix

package upkeep

import (
	"io/fs"
	"os"
)

// inheritOwner has nothing to do where a file takes its rights from its folder.
func inheritOwner(*os.File, fs.FileInfo) {}
