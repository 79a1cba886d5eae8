package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"barnmud/assets"
	"barnmud/mud/admin"
	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/source"
)

type worldCommand struct {
	Init  worldInitCommand  `cmd:"" help:"Write the embedded world into a new folder, to build on."`
	Check worldCheckCommand `cmd:"" help:"Report every mistake in a world's folder."`
	Map   worldMapCommand   `cmd:"" help:"Draw a world as a Mermaid flowchart."`
}

type worldFolder struct {
	Dir string `arg:"" env:"-" help:"The world's folder."`
}

// load prints problems with nothing in front, so that editors can jump to them.
func (f worldFolder) load() (*atlas.Atlas, error) {
	loaded, err := source.LoadDir(f.Dir)
	problems, ok := errors.AsType[source.Problems](err)
	if !ok {
		return loaded, err
	}
	for _, problem := range problems {
		fmt.Fprintln(os.Stderr, msg.Clean(problem.String()))
	}
	return nil, admin.ErrReported
}

type worldInitCommand struct{ worldFolder }

func (c *worldInitCommand) Run() error {
	entries, err := os.ReadDir(c.Dir)
	if len(entries) > 0 {
		return fmt.Errorf("%q already has files in it; name a new or empty folder", c.Dir)
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = os.CopyFS(c.Dir, assets.FS)
	}
	if err != nil {
		return fmt.Errorf("cannot write the world: %w", err)
	}
	_, err = fmt.Printf("Wrote the world to %s. Edit it, then run: barnmud world check %[1]s\n", c.Dir)
	return err
}

type worldCheckCommand struct{ worldFolder }

func (c *worldCheckCommand) Run() error {
	loaded, err := c.load()
	if err != nil {
		return err
	}
	areas, items := map[string]bool{}, 0
	for _, room := range loaded.Rooms {
		areas[room.Area] = true
		items += len(room.Items)
	}
	_, err = fmt.Printf("No mistakes. Areas: %d, rooms: %d, items: %d, treasures: %d.\n",
		len(areas), len(loaded.Rooms), items, len(loaded.Treasures))
	return err
}

type worldMapCommand struct{ worldFolder }

func (c *worldMapCommand) Run() error {
	loaded, err := c.load()
	if err != nil {
		return err
	}
	_, err = fmt.Print(loaded.Mermaid())
	return err
}
