// Package wholefile writes files so that a crash leaves all of one or none of
// it, names the old files that are kept, and clears away the temporary files that
// a crash leaves. Any goroutine may call it.
package wholefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// Write puts a private file at path, and returns once it is on disk.
func Write(path string, write func(io.Writer) error) error {
	temp, err := NewTemp(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer temp.Discard()
	if err := temp.Fill(func(file *os.File) error { return write(file) }); err != nil {
		return err
	}
	if err := os.Rename(temp.Path, path); err != nil {
		return err
	}
	return SyncName(path)
}

// SyncName makes a new name in a folder survive a power cut, where the system
// has a way to.
func SyncName(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(filepath.Dir(path))
	if err == nil {
		err = errors.Join(folder.Sync(), folder.Close())
	}
	// A folder may be write-only, and not every file system can sync one.
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	return err
}
