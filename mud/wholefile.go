package mud

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// WriteWhole writes a private file so that a crash leaves all of it or none.
func WriteWhole(path string, write func(io.Writer) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".draft-*")
	if err != nil {
		return err
	}
	if err = errors.Join(write(draft), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}
