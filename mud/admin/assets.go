package admin

import (
	"fmt"
	"log/slog"
	"sync"

	"barnmud/assets"
	"barnmud/world/atlas"
	"barnmud/world/source"
)

// Assets is where a server's world comes from. It lasts as long as the server, so that
// a reload keeps what has not changed, and the last good version of what has broken.
type Assets struct {
	// dir is empty for the embedded world.
	dir string
	// mu makes reloads take turns, so that an older atlas never replaces a newer.
	mu     sync.Mutex
	folder *source.Folder
}

// LoadAssets loads the world in a folder, or the embedded one if dir is empty.
func LoadAssets(dir string) (_ *Assets, _ *atlas.Atlas, err error) {
	a := &Assets{dir: dir, folder: &source.Folder{FS: assets.FS}}
	if dir != "" {
		if a.folder, err = source.OpenDir(dir); err != nil {
			return nil, nil, err
		}
	}
	loaded, err := a.load()
	return a, loaded, err
}

// load fails only for mistakes outside the adventures.
func (a *Assets) load() (*atlas.Atlas, error) {
	loaded, problems := a.folder.Load()
	if loaded == nil {
		return nil, problems.Errors()
	}
	return loaded, nil
}

// reload reads the folder again, and gives the new atlas to swap.
func (a *Assets) reload(log *slog.Logger, swap func(*atlas.Atlas) (string, error)) (string, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	loaded, err := a.load()
	if err != nil {
		return "", fmt.Errorf("the world fails its check, so nothing was changed:\n%w", err)
	}
	LogLeftOut(log, loaded)
	return swap(loaded)
}

// LogLeftOut says why any adventure is missing or out of date.
func LogLeftOut(log *slog.Logger, loaded *atlas.Atlas) {
	for _, cause := range loaded.LeftOut {
		log.Warn("an adventure's file is left out", "cause", cause)
	}
}
