package wholefile

import (
	"errors"
	"os"
	"path/filepath"
)

// WriteFolder makes a private folder at path, which must be free, and returns once it is on
// disk. The files' names have forward slashes. Only one process at a time may write to a path.
func WriteFolder(path string, files map[string][]byte) error {
	draft := path + ".draft"
	if err := errors.Join(os.RemoveAll(draft), os.Mkdir(draft, 0o700)); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(draft) }() // the next call removes what this cannot
	// lastIn has a file of each folder, by which to sync that.
	lastIn := map[string]string{}
	for name, content := range files {
		local, err := filepath.Localize(name)
		if err != nil {
			return &os.PathError{Op: "write", Path: name, Err: err}
		}
		file := filepath.Join(draft, local)
		if err := writeNew(file, content); err != nil {
			return err
		}
		for ; file != draft; file = filepath.Dir(file) {
			lastIn[filepath.Dir(file)] = file
		}
	}
	for _, file := range lastIn {
		if err := SyncName(file); err != nil {
			return err
		}
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	return SyncName(path)
}

func writeNew(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Sync(), file.Close())
}
