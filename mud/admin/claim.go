package admin

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"barnmud/store"
	"barnmud/store/upkeep"
	"barnmud/store/wholefile"
	"barnmud/world/limit"
)

// A server claims its folder by a lock of its own. The store's lock cannot tell
// a server, which stays, from an admin's command, which is worth waiting for.

const claimRetry = 50 * time.Millisecond

// OpenToServe claims the folder and opens its store, making or upgrading it as
// needed. It waits for an admin's command, but not for another server. Call
// release once the store is closed.
func (f Folder) OpenToServe(ctx context.Context, log *slog.Logger) (db *store.Store, release func(), err error) {
	const remedy = "choose a folder that you can write to with --data"
	if err := f.create(); err != nil {
		return nil, nil, fmt.Errorf("cannot make the data folder: %w; %s", err, remedy)
	}
	if release, err = f.claim(); err == nil {
		if db, err = f.awaitStore(ctx, log); err != nil {
			release()
		}
	}
	switch {
	case errors.Is(err, store.ErrLocked):
		err = fmt.Errorf("%w; stop that one, or give this one its own folder with --data", err)
	case errors.As(err, new(*fs.PathError)):
		err = fmt.Errorf("%w; %s", err, remedy)
	}
	return db, release, err
}

func (f Folder) create() error {
	if info, err := os.Stat(string(f)); err == nil && info.IsDir() {
		return nil
	}
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	return wholefile.SyncName(filepath.Clean(string(f)))
}

func (f Folder) claim() (release func(), err error) {
	lock := flock.New(f.path(lockFile), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	for range limit.FolderWait / claimRetry {
		if held, err := lock.TryLock(); held || err != nil {
			return func() { _ = lock.Close() }, err
		}
		time.Sleep(claimRetry)
	}
	return nil, fmt.Errorf("cannot open %s: %w", f.StorePath(), store.ErrLocked)
}

// claimed reports whether a server is running on the folder, or is starting.
func (f Folder) claimed() bool {
	lock := flock.New(f.path(lockFile), flock.SetFlag(os.O_RDONLY))
	defer func() { _ = lock.Close() }()
	free, err := lock.TryRLock()
	return err == nil && !free
}

// answers finds a server of a release that made no claim, by its admin port.
func (f Folder) answers() bool {
	port, err := f.dial()
	if err == nil {
		_ = port.Close()
	}
	return err == nil
}

func (f Folder) awaitStore(ctx context.Context, log *slog.Logger) (*store.Store, error) {
	db, err := f.openStore(ctx, log)
	if !errors.Is(err, store.ErrLocked) || f.answers() {
		return db, err
	}
	log.Info("waiting for another barnmud command, such as a backup, to finish with the store", "store", f.StorePath())
	for errors.Is(err, store.ErrLocked) {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(claimRetry):
			db, err = f.openStore(ctx, log)
		}
	}
	return db, err
}

func (f Folder) openStore(ctx context.Context, log *slog.Logger) (*store.Store, error) {
	begun := sync.OnceFunc(func() { log.Info("upgrading the store", "format", store.Format) })
	upgraded, err := upkeep.Upgrade(ctx, f.StorePath(), func(_, _ int64) { begun() })
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if upgraded != nil {
		log.Info(upgraded.String())
	}
	return store.OpenOrCreate(f.StorePath())
}
