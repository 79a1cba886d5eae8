package admin

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"barnmud/mud"
)

// withFiles runs a command with its FILE as its standard input or output.
func (c *CLI) withFiles(chosen command, e *env, run func() error) error {
	switch command := chosen.(type) {
	case reader:
		if e.in = os.Stdin; command.input() != standardStream {
			in, err := os.Open(string(command.input()))
			if err != nil {
				return err
			}
			defer func() { _ = in.Close() }()
			if info, err := in.Stat(); err == nil && info.IsDir() {
				return fmt.Errorf("%s is a folder, not a file", in.Name())
			}
			e.in = in
		}
	case writer:
		if command.output() != standardStream {
			return c.writeFile(string(command.output()), e, run)
		}
		if _, binary := chosen.(*backupCommand); binary && isTerminal(os.Stdout) {
			return errors.New("a backup is not for a terminal: give a file, or redirect the output")
		}
	}
	return run()
}

// writeFile leaves the whole output at path, or leaves path as it was.
func (c *CLI) writeFile(path string, e *env, run func() error) error {
	if target, err := os.Stat(path); err == nil {
		for _, source := range []string{c.Data.StorePath(), c.DB} {
			if info, err := os.Stat(source); err == nil && os.SameFile(info, target) {
				return fmt.Errorf("%s is the store itself", path)
			}
		}
		if !target.Mode().IsRegular() {
			return fmt.Errorf("%s is not a plain file; give - to write to standard output", path)
		}
	}
	if err := missing(filepath.Dir(path), "there is no folder %s"); err != nil {
		return err
	}
	terminal := e.out
	err := mud.WriteWhole(path, func(w io.Writer) error {
		e.out = w
		return run()
	})
	if e.out = terminal; err != nil {
		return err
	}
	return e.report(outcome{Result: "Wrote " + path})
}
