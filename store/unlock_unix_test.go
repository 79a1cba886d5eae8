//go:build unix && !aix && !solaris

package store

import (
	"path/filepath"
	"syscall"
	"testing"
)

// A process that is being started has a copy of every descriptor until it runs its program.
func TestClosingFreesTheLockThoughTheDescriptorHasACopy(t *testing.T) {
	path := filepath.Join(t.TempDir(), FileName)
	for _, open := range []func(string) (*Store, error){OpenOrCreate, OpenAsIs, Open} {
		s, err := open(path)
		if err != nil {
			t.Fatal(err)
		}
		copied, err := syscall.Dup(int(s.file.Fd()))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = syscall.Close(copied) })
		if err := s.Close(); err != nil {
			t.Fatal(err)
		}
	}
}
