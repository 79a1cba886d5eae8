package admin

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/alecthomas/kong"

	"barnmud/assets"
	"barnmud/store"
	"barnmud/world/atlas"
	"barnmud/world/source"
)

// Assets is where a server's world comes from. It lasts as long as the server, so that
// a reload keeps what has not changed, and the last good version of what has broken.
type Assets struct {
	// dir is empty for the embedded world, and for the store's copy of another.
	dir    string
	isCopy bool
	// mu makes reloads take turns, so that an older atlas never replaces a newer.
	mu     sync.Mutex
	folder *source.Folder
	// files has what the last load read from dir, until the store has a copy.
	files  recorder
	loaded *atlas.Atlas
}

// Embedded is the value of --assets that names the world inside the program.
const Embedded = "embedded"

// ChosenAssets loads the world that --assets names. It returns nil if that is empty.
func ChosenAssets(flag string) (_ *Assets, err error) {
	dir := ""
	switch {
	case flag == "":
		return nil, nil
	case !strings.EqualFold(flag, Embedded):
		dir, err = filepath.Abs(kong.ExpandPath(flag))
	default:
		if info, statErr := os.Stat(flag); statErr == nil && info.IsDir() {
			err = fmt.Errorf("--assets %s means the world inside the program, but there is a folder of that name here: give ./%[1]s for the folder, or start from another", flag)
		}
	}
	if err != nil {
		return nil, err
	}
	chosen, err := loadAssets(dir)
	switch {
	case err == nil:
		return chosen, nil
	case !exists(dir):
		err = fmt.Errorf("%w\nWithout --assets, a server runs the world that it last ran, or that was restored", err)
	}
	return nil, fmt.Errorf("cannot serve that world:\n%w", err)
}

// loadAssets loads the world in a folder, or the embedded one if dir is empty.
func loadAssets(dir string) (_ *Assets, err error) {
	a := &Assets{dir: dir, folder: &source.Folder{FS: assets.FS}}
	if dir != "" {
		if a.folder, err = source.OpenDir(dir); err != nil {
			return nil, err
		}
		a.files.FS, a.folder.FS = a.folder.FS, &a.files
	}
	return a, a.load()
}

// loadCopy loads the store's copy of a world, and writes nothing.
func loadCopy(files store.Files) (*Assets, error) {
	inMemory := fstest.MapFS{}
	for name, content := range files {
		inMemory[name] = &fstest.MapFile{Data: content}
	}
	a := &Assets{isCopy: true, folder: &source.Folder{FS: inMemory}}
	return a, a.load()
}

// Atlas is the world as it was last loaded.
func (a *Assets) Atlas() *atlas.Atlas { return a.loaded }

// Dir is the absolute path of the world's folder, or empty for the embedded world.
func (a *Assets) Dir() string { return a.dir }

// load fails only for mistakes outside the adventures.
func (a *Assets) load() error {
	a.files.read = store.Files{}
	loaded, problems := a.folder.Load()
	if loaded == nil {
		a.files.read = nil
		return problems.Errors()
	}
	a.loaded = loaded
	return nil
}

// copyTo gives the store the files of the last load.
func (a *Assets) copyTo(w store.Writer) error {
	read := a.files.read
	a.files.read = nil
	return w.KeepFiles(store.WorldFiles, read)
}

// reload reads the folder again, and gives the new atlas to swap.
func (a *Assets) reload(db *store.Store, log *slog.Logger, swap func(*atlas.Atlas) (string, error)) (string, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	switch {
	case a.isCopy:
		return "", errors.New("the world's files are only in the store, so there is nothing to reload; start the server, which writes them out")
	case a.dir == "":
		return "", errors.New("the server runs the embedded world, so there is nothing to reload; start it with --assets DIR")
	}
	if err := a.load(); err != nil {
		return "", fmt.Errorf("the world fails its check, so nothing was changed:\n%w", err)
	}
	if err := db.Amend(a.copyTo); err != nil {
		return "", fmt.Errorf("cannot keep a copy of the world in the store, so nothing was changed: %w", err)
	}
	LogLeftOut(log, a.loaded)
	return swap(a.loaded)
}

// LogLeftOut says why any adventure is missing or out of date.
func LogLeftOut(log *slog.Logger, loaded *atlas.Atlas) {
	for _, cause := range loaded.LeftOut {
		log.Warn("an adventure's file is left out", "cause", cause)
	}
}
