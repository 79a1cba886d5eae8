//go:build !unix || aix || solaris

package store

import "os"

// unlock has nothing to do where a child process inherits no lock.
func unlock(*os.File) {}
