//go:build unix && !aix && !solaris

package store

import (
	"os"
	"syscall"
)

// unlock lets go of a reader's lock. bbolt only closes the file, which leaves the lock held for as
// long as a child process that is being started has its copy of the descriptor.
func unlock(file *os.File) {
	// If this fails, closing the file still frees the lock.
	_ = syscall.Flock(int(file.Fd()), syscall.LOCK_UN)
}
