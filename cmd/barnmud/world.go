package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"barnmud/assets"
	"barnmud/mud/admin"
	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/solve"
	"barnmud/world/source"
)

type worldCommand struct {
	Init     worldInitCommand     `cmd:"" help:"Write the embedded world into a new folder, to build on."`
	Check    worldCheckCommand    `cmd:"" help:"Report every mistake in a world or an adventure, and prove that each adventure can be won."`
	Solve    worldSolveCommand    `cmd:"" help:"Print a way to win an adventure, a command a line."`
	Map      worldMapCommand      `cmd:"" help:"Draw a world or an adventure as a Mermaid flowchart."`
	Generate worldGenerateCommand `cmd:"" help:"Print a new haunted house, as an adventure's file."`
	Schema   worldSchemaCommand   `cmd:"" help:"Print a JSON Schema, with which an editor can check a file as you type."`
}

// AfterApply lets the first Ctrl-C end a long proof, as there is nothing to save.
func (*worldCommand) AfterApply() error { //nolint:unparam // kong wants this signature
	signal.Reset(os.Interrupt, syscall.SIGTERM)
	return nil
}

type worldPath struct {
	Path string `arg:"" env:"-" help:"A world's folder, or one adventure's file."`
}

// load returns a nil atlas if there is nothing that could be played.
func (w worldPath) load() (*atlas.Atlas, source.Problems, error) {
	info, err := os.Stat(w.Path)
	switch {
	case err == nil && !info.IsDir():
		return loadAdventure(w.Path)
	case errors.Is(err, fs.ErrNotExist) && filepath.Ext(w.Path) != "":
		return nil, nil, fmt.Errorf("there is no file or folder %q", w.Path)
	}
	folder, err := source.OpenDir(w.Path)
	if err != nil {
		return nil, nil, err
	}
	loaded, problems := folder.Load()
	return loaded, problems, nil
}

type adventureFile struct {
	File string `arg:"" env:"-" help:"The adventure's file."`
}

// load shows errors, and only returns warnings, which may give the game away.
func (f adventureFile) load() (*atlas.Atlas, source.Problems, error) {
	switch info, err := os.Stat(f.File); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil, fmt.Errorf("there is no file %q", f.File)
	case err == nil && info.IsDir():
		return nil, nil, fmt.Errorf("%q is a folder; name one adventure's file, such as %s", f.File, filepath.Join(f.File, "adventures", "NAME.yaml"))
	}
	loaded, problems, err := loadAdventure(f.File)
	if loaded == nil {
		showProblems(problems)
		return nil, nil, cmp.Or(err, admin.ErrReported)
	}
	return loaded, problems, nil
}

// loadAdventure gives one error, and not one for each line, for a file of another kind.
func loadAdventure(path string) (*atlas.Atlas, source.Problems, error) {
	loaded, problems := source.LoadAdventure(path)
	lower := strings.ToLower(path)
	switch ext := filepath.Ext(lower); {
	case loaded != nil:
	case ext != ".yaml" && ext != ".yml":
		return nil, nil, fmt.Errorf("%q is a file, but not an adventure's, whose name must end in .yaml", path)
	case filepath.Base(lower) == "world"+ext, filepath.Base(filepath.Dir(lower)) == "areas":
		return nil, nil, fmt.Errorf(`%q is part of a world, and no adventure; give "barnmud world check" the world's folder`, path)
	}
	return loaded, problems, nil
}

// showProblems puts nothing in front of them, so that editors can jump to them.
func showProblems(problems source.Problems) {
	for _, problem := range problems {
		fmt.Fprintln(os.Stderr, msg.Clean(problem.String()))
		if problem.Shown != "" {
			fmt.Fprintf(os.Stderr, "%5d | %s\n", problem.Line, msg.Clean(problem.Shown))
		}
	}
}

type worldInitCommand struct {
	Dir   string `arg:"" env:"-" help:"The new world's folder."`
	Empty bool   `env:"-" help:"Write a world of two rooms instead."`
}

func (c *worldInitCommand) Run() error {
	var files fs.FS = assets.FS
	if c.Empty {
		files = assets.Empty
	}
	entries, err := os.ReadDir(c.Dir)
	if len(entries) > 0 {
		return fmt.Errorf("%q already has files in it; name a new or empty folder", c.Dir)
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = os.CopyFS(c.Dir, files)
	}
	if err != nil {
		return fmt.Errorf("cannot write the world: %w", err)
	}
	_, err = fmt.Printf("Wrote the world to %s. Edit it, then run: barnmud world check %[1]s\n", c.Dir)
	return err
}

type worldSolveCommand struct{ adventureFile }

func (c *worldSolveCommand) Run() error {
	loaded, warnings, err := c.load()
	if err != nil {
		return err
	}
	way := solve.Prove(loaded.Adventures[0]).Way
	if len(way) == 0 {
		showProblems(warnings)
		return errors.New("no way to win was found")
	}
	_, err = fmt.Println(strings.Join(way, "\n"))
	return err
}

type worldMapCommand struct{ worldPath }

// Run draws what a server would serve, and says why an adventure is missing from it.
func (c *worldMapCommand) Run() error {
	loaded, problems, err := c.load()
	if err != nil {
		return err
	}
	showProblems(problems.Errors())
	if loaded == nil {
		return admin.ErrReported
	}
	_, err = fmt.Print(source.Mermaid(loaded))
	return err
}

type worldSchemaCommand struct {
	Kind string `arg:"" env:"-" optional:"" default:"adventure" enum:"adventure,area,world,socials,shop,errands" help:"The kind of file: adventure (the default), area, world, socials, shop or errands."`
}

func (c *worldSchemaCommand) Run() error {
	schema, err := fs.ReadFile(source.Schema, c.Kind+".json")
	if err == nil {
		_, err = os.Stdout.Write(schema)
	}
	return err
}
