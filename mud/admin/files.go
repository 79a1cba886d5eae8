package admin

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"barnmud/store/upkeep"
	"barnmud/store/wholefile"
)

// withFiles runs a command with its FILE as its standard input or output.
func (c *CLI) withFiles(chosen command, e *env, run func() error) error {
	switch command := chosen.(type) {
	case reader:
		if e.in = os.Stdin; command.input() != standardStream {
			in, err := openInput(command)
			if err != nil {
				return err
			}
			defer func() { _ = in.Close() }()
			e.in = in
		}
	case writer:
		to, kind := command.output()
		if to != standardStream {
			return c.writeFile(string(to), kind, e, run)
		}
		if kind == upkeep.BackupFile && isTerminal(os.Stdout) {
			return errors.New("a backup is not for a terminal: give a file, or redirect the output")
		}
	}
	return run()
}

func openInput(command reader) (io.ReadCloser, error) {
	path := string(command.input())
	if _, takesFolder := command.(*addWorksCommand); takesFolder {
		return archived(path)
	}
	in, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	if info, err := in.Stat(); err == nil && info.IsDir() {
		return nil, errors.Join(fmt.Errorf("%s is a folder, not a file", path), in.Close())
	}
	return in, nil
}

// writeFile leaves the whole output at path, or leaves path as it was.
func (c *CLI) writeFile(path string, kind upkeep.FileKind, e *env, run func() error) error {
	result := "Wrote " + path
	if target, err := os.Stat(path); err == nil {
		result += ", in place of the file that was there"
		for _, source := range []string{c.Data.StorePath(), c.DB} {
			if info, err := os.Stat(source); err == nil && os.SameFile(info, target) {
				return fmt.Errorf("%s is the store itself", path)
			}
		}
		if !target.Mode().IsRegular() {
			return fmt.Errorf("%s is not a plain file; give - to write to standard output", path)
		}
		if old := upkeep.KindOf(path); old != upkeep.OtherFile && old != kind {
			return fmt.Errorf("%s is %s, which this would destroy: give another name, or delete it first", path, old)
		}
	}
	if err := missing(filepath.Dir(path), "there is no folder %s"); err != nil {
		return err
	}
	terminal := e.out
	err := wholefile.Write(path, func(w io.Writer) error {
		e.out = w
		return run()
	})
	if e.out = terminal; err != nil {
		return err
	}
	return e.report(outcome{Result: result})
}
