//go:build unix

package upkeep

import (
	"io/fs"
	"os"
	"syscall"
)

// inheritOwner lets the server's user open a store that root has replaced.
// Nobody else may give a file away, so a refusal is no failure.
func inheritOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(int(stat.Uid), int(stat.Gid))
	}
}
