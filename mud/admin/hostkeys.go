package admin

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"os"

	"barnmud/mud/sshhost"
	"barnmud/store"
	"barnmud/store/wholefile"
)

// HostKeys returns the server's SSH host keys, which are made on first use. The store is
// given a copy of each that is made later.
func (f Folder) HostKeys(db *store.Store) (*sshhost.Keys, error) {
	main, err := sshhost.KeptKey(f.path(hostKeyFile))
	made := func() error { return db.Update(f.copyHostKeys) }
	return &sshhost.Keys{Main: main, Path: f.path(hostKeyFile), Made: made}, err
}

func (f Folder) copyHostKeys(w store.Writer) error {
	keys := store.Files{}
	for _, suffix := range sshhost.Suffixes() {
		switch key, err := os.ReadFile(f.path(hostKeyFile + suffix)); {
		case err == nil:
			keys[hostKeyFile+suffix] = key
		case !errors.Is(err, fs.ErrNotExist):
			return err
		}
	}
	return w.KeepFiles(store.HostKeys, keys)
}

// unpackHostKeys puts the store's copies in the place of the folder's own keys.
func (f Folder) unpackHostKeys(db *store.Store, log *slog.Logger) error {
	keys, err := copies(db, store.HostKeys)
	if err != nil {
		return err
	}
	for _, suffix := range sshhost.Suffixes() {
		key, path := keys[hostKeyFile+suffix], f.path(hostKeyFile+suffix)
		if old, _ := os.ReadFile(path); len(key) == 0 || bytes.Equal(old, key) {
			continue
		}
		if err := setAside(path, log); err != nil {
			return err
		}
		err := wholefile.Write(path, func(w io.Writer) error {
			_, err := w.Write(key)
			return err
		})
		if err != nil {
			return err
		}
		log.Info("put back an SSH host key from the store", "file", path)
	}
	return nil
}
