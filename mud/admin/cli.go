package admin

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"time"

	"github.com/alecthomas/kong"
	xterm "golang.org/x/term"

	"barnmud/mud"
	"barnmud/mud/session"
	"barnmud/store"
	"barnmud/store/upkeep"
	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// CLI is "barnmud admin": the commands, and where their store is.
type CLI struct {
	Data Folder `default:"./barnmud-data" placeholder:"DIR" help:"The server's data folder (default ./barnmud-data)."`
	DB   string `name:"db" placeholder:"FILE" help:"Read this backup in place of the server's store."`
	Commands
}

// localAdmin is the audit log's name for whoever can read the data folder.
const localAdmin = "local"

// ErrReported is a failure that has been explained on standard error already.
var ErrReported = errors.New("the command failed")

// Run runs the chosen command, by whichever way is open.
func (c *CLI) Run(ctx context.Context, parsed *kong.Context) error {
	chosen := selected(parsed)
	if err := c.checkPlace(chosen); err != nil {
		return err
	}
	e := &env{ctx: ctx, by: localAdmin, out: os.Stdout, json: c.JSON}
	if c.Progress || isTerminal(os.Stderr) {
		e.terminal = os.Stderr
	}
	return c.withFiles(chosen, e, func() error {
		if r, ok := chosen.(replacer); ok {
			return c.replace(r, e)
		}
		return c.runStoppedOrLive(chosen, e, parsed)
	})
}

func isTerminal(f *os.File) bool { return xterm.IsTerminal(int(f.Fd())) }

// checkPlace makes sure that a mistyped path creates nothing.
func (c *CLI) checkPlace(chosen command) error {
	_, replacing := chosen.(replacer)
	_, fromFile := chosen.(reader)
	switch {
	case c.DB != "" && (replacing || changesStore(chosen)):
		return errors.New("--db only reads; to change a backup, restore it first")
	case c.DB != "":
		return missing(c.DB, "there is no file %s")
	case replacing && fromFile:
		return missing(string(c.Data), "there is no folder %s: check --data, or make the folder first")
	}
	return c.Data.checkHasStore()
}

var errOtherCommand = errors.New("the store is in use by another barnmud command, such as a backup: try again when that has finished")

func (c *CLI) replace(r replacer, e *env) error {
	switch err := r.replace(e, c.Data.StorePath()); {
	case !errors.Is(err, store.ErrLocked):
		return err
	case c.Data.claimed() || c.Data.answers():
		return errors.New("the server is running, and this replaces its store's file: stop the server first")
	}
	return errOtherCommand
}

// runStoppedOrLive tries for a while, as whoever holds the lock may be a server
// that is starting or stopping, or another admin.
func (c *CLI) runStoppedOrLive(chosen command, e *env, parsed *kong.Context) error {
	for deadline := time.Now().Add(limit.StoreWait); ; time.Sleep(claimRetry) {
		db, err := c.openStore(chosen, e)
		if err == nil {
			return c.withRemedy(errors.Join(c.runStopped(chosen, e, db), db.Close()))
		}
		if !errors.Is(err, store.ErrLocked) || c.DB != "" {
			return c.withRemedy(err)
		}
		port, err := c.Data.dial()
		if err == nil {
			if err = runThrough(port, e, parsed); err == nil && stopsAtOnce(chosen) {
				err = c.Data.awaitStop(e.ctx)
			}
			return err
		}
		if time.Now().After(deadline) || e.ctx.Err() != nil {
			if !c.Data.claimed() {
				return errOtherCommand
			}
			return fmt.Errorf("the store is in use, and %w", err)
		}
	}
}

// withRemedy leaves alone the damage in a file named by --db, which is a backup.
func (c *CLI) withRemedy(err error) error {
	if c.DB != "" {
		return err
	}
	return store.WithRemedy(err)
}

func (c *CLI) openStore(chosen command, e *env) (*store.Store, error) {
	path := cmp.Or(c.DB, c.Data.StorePath())
	if _, copying := chosen.(*backupCommand); copying {
		return store.OpenAsIs(path)
	}
	if changesStore(chosen) {
		if err := e.upgrade(path); err != nil {
			return nil, err
		}
		return store.Open(path)
	}
	update, erase := e.progress("reading an earlier format")
	defer erase()
	db, err := upkeep.OpenReadOnly(e.ctx, path, update)
	if _, checking := chosen.(*checkCommand); err != nil || checking || c.DB != "" {
		return db, err
	}
	return withChoresFinished(db)
}

// withChoresFinished keeps a change that a stop or a crash cut short from ever
// being seen half done.
func withChoresFinished(db *store.Store) (*store.Store, error) {
	if begun, _ := store.Get(db, func(v store.View) (bool, error) { return v.HasChores(), nil }); !begun {
		return db, nil
	}
	path := db.Path()
	if err := db.Close(); err != nil {
		return nil, err
	}
	db, err := store.Open(path)
	if err != nil {
		return nil, err
	}
	if err := db.FinishChores(); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// loadWorld loads the world that the store was last served with.
func (c *CLI) loadWorld(db *store.Store) (*Assets, error) {
	dir, copied, err := c.Data.lastWorld(db, c.DB != "" || c.Data.isNewHere(db))
	switch {
	case err != nil:
		return nil, err
	case copied != nil:
		return loadCopy(copied)
	}
	return loadAssets(dir)
}

// worldForListing never fails, as a listing wants only rooms' titles, and can fall
// back on their ids.
func (c *CLI) worldForListing(db *store.Store) *atlas.Atlas {
	assets, err := c.loadWorld(db)
	if err != nil {
		assets, _ = loadAssets("")
	}
	return cmp.Or(assets.loaded, &atlas.Atlas{})
}

func (c *CLI) runStopped(chosen command, e *env, db *store.Store) error {
	e.store = db
	if !changesStore(chosen) {
		e.atlas = sync.OnceValue(func() *atlas.Atlas { return c.worldForListing(db) })
		return chosen.run(e)
	}
	assets, err := c.loadWorld(db)
	if err != nil {
		return fmt.Errorf("cannot load the world that the server last ran: %w", err)
	}
	e.assets, e.atlas = assets, assets.Atlas
	config := mud.Config{Store: db, Atlas: assets.Atlas(), Log: slog.New(slog.DiscardHandler)}
	_, _ = rand.Read(config.Seed[:]) // never fails
	server, err := mud.New(config)
	if err != nil {
		return err
	}
	e.server = session.NewHost(server, db.Accounts(), 0)
	ctx, stop := context.WithCancel(e.ctx)
	stopped := make(chan error, 1)
	go func() { stopped <- e.server.Run(ctx) }()
	err = chosen.run(e)
	stop()
	return errors.Join(err, <-stopped)
}
