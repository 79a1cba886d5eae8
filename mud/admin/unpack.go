package admin

import (
	"bytes"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	"barnmud/store"
	"barnmud/store/wholefile"
)

// The store has copies of the world's files and the host keys. The originals outrank them,
// except where the store is new to its folder, or the world's folder has gone.

func copies(db *store.Store, shelf store.Shelf) (store.Files, error) {
	return store.Get(db, func(v store.View) (store.Files, error) { return v.Files(shelf) })
}

// isNewHere reports whether a store has been restored, or copied into a folder by hand.
func (f Folder) isNewHere(db *store.Store) bool {
	restored, _ := store.Get(db, func(v store.View) (bool, error) { return v.Restored(), nil })
	return restored || !exists(f.path(noteFile))
}

// lastWorld finds the world that a store was last served with: a folder, or else the store's
// copy of one, or else neither for the embedded world.
func (f Folder) lastWorld(db *store.Store, newHere bool) (dir string, copied store.Files, err error) {
	note, err := f.note()
	if err != nil || !newHere && (note.Assets == "" || exists(note.Assets)) {
		return note.Assets, nil, err
	}
	if served, _ := store.Get(db, func(v store.View) (bool, error) { return v.HasFiles(store.HostKeys), nil }); !served {
		return note.Assets, nil, nil
	}
	if copied, err = copies(db, store.WorldFiles); err != nil || len(copied) == 0 {
		return "", nil, err
	}
	if holds(note.Assets, copied) {
		return note.Assets, nil, nil
	}
	return "", copied, nil
}

// holds reports whether a folder has all of some files, unchanged.
func holds(dir string, files store.Files) bool {
	for name, content := range files {
		if found, err := fs.ReadFile(os.DirFS(dir), name); err != nil || !bytes.Equal(found, content) {
			return false
		}
	}
	return true
}

// Settle readies the folder for a server that holds its store, and returns the world to serve:
// the one that was chosen or, if that is nil, the one that it last served.
func (f Folder) Settle(db *store.Store, chosen *Assets, log *slog.Logger) (*Assets, error) {
	newHere := f.isNewHere(db)
	if newHere {
		if err := f.unpackHostKeys(db, log); err != nil {
			return nil, fmt.Errorf("cannot put back the SSH host keys: %w", err)
		}
	}
	dir, copied, err := f.lastWorld(db, newHere)
	if err == nil && copied != nil && (chosen == nil || newHere && !holds(chosen.dir, copied)) {
		// Even a world that is not wanted now is written out, as its copy is about to be replaced.
		dir, err = f.unpackWorld(copied, log)
	}
	switch {
	case chosen != nil && (err == nil || !newHere):
		return chosen, nil
	case err != nil:
		return nil, fmt.Errorf("cannot bring back the world that this server last ran: %w", err)
	}
	last, err := loadAssets(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot serve the world that this server last ran:\n%w\nCorrect that, or name another with --assets DIR or --assets %s", err, Embedded)
	}
	return last, nil
}

// unpackWorld writes the store's copy of a world into the data folder, and returns its path.
func (f Folder) unpackWorld(files store.Files, log *slog.Logger) (string, error) {
	dir, err := filepath.Abs(f.path(worldFolder))
	if err != nil || holds(dir, files) {
		return dir, err
	}
	if err := setAside(dir, log); err != nil {
		return "", err
	}
	if err := wholefile.WriteFolder(dir, files); err != nil {
		return "", err
	}
	log.Warn("wrote out the store's copy of the world, as the folder that it came from is missing or differs", "folder", dir)
	return dir, nil
}

// setAside renames a file or folder that is about to be replaced, if there is one.
func setAside(path string, log *slog.Logger) error {
	if !exists(path) {
		return nil
	}
	kept := wholefile.DatedName(path)
	log.Info("setting aside what the store's copy replaces", "as", kept)
	return os.Rename(path, kept)
}
