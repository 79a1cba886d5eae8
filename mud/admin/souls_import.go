package admin

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/gliderlabs/ssh"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/naming"
	"barnmud/world/record"
	"barnmud/world/spell"
	"barnmud/world/textfile"
)

type soulsImportCommand struct {
	File     file `arg:"" help:"The file, or - for standard input."`
	DryRun   bool `env:"-" help:"Check the list and say what would be imported, but import nothing."`
	Again    bool `env:"-" help:"Import a list even though it seems to have been imported before."`
	NoHeader bool `env:"-" help:"Take a first line such as \"Name\" for a soul's name."`
}

func (c *soulsImportCommand) input() file { return c.File }

func (c *soulsImportCommand) changesStore() bool { return !c.DryRun }

func (c *soulsImportCommand) run(e *env) error {
	names, err := readSoulNames(e.in)
	if err != nil {
		return err
	}
	var remark string
	if !c.NoHeader && len(names) > 1 && isHeader(names[0]) {
		remark, names = fmt.Sprintf(" The first line, %q, was taken for a header; --no-header makes it a name.", names[0]), names[1:]
	}
	order := world.ImportSouls{Names: names}
	if order.Checked, err = c.compareWithSaved(e, names); err != nil {
		return err
	}
	count := fmt.Sprintf("%d %s.", len(names), either(len(names) == 1, "soul", "souls"))
	if c.DryRun {
		return e.report(outcome{Result: "Would import " + count + remark})
	}
	if err := e.importSouls(order); err != nil {
		return err
	}
	return e.report(outcome{Result: "Imported " + count + remark})
}

// importSouls gives the order, and shows how far it has come.
func (e *env) importSouls(order world.ImportSouls) error {
	update, erase := e.progress("importing")
	defer erase()
	done := make(chan error)
	go func() {
		_, err := e.server.Order(e.by, order)
		done <- err
	}()
	for total := int64(len(order.Names)); ; {
		select {
		case <-time.After(100 * time.Millisecond):
			newest, _ := e.lastSoul() // the order reports a failing store
			update(min(int64(newest-order.Checked), total), total)
		case err := <-done:
			return err
		}
	}
}

func (e *env) lastSoul() (record.SoulID, error) {
	return store.Get(e.store, func(v store.View) (record.SoulID, error) { return v.LastSoul(), nil })
}

// compareWithSaved refuses a list that seems to have been imported before, and
// returns the newest soul that it has compared.
func (c *soulsImportCommand) compareWithSaved(e *env, names []string) (record.SoulID, error) {
	if e.server != nil {
		if _, err := e.server.Order("", world.FinishChores{}); err != nil {
			return 0, err
		}
	}
	newest, err := e.lastSoul()
	if err != nil || c.Again {
		return newest, err
	}
	// A list may have grown at either end since.
	const telling = 20
	count := min(telling, len(names))
	for _, end := range [][]string{names[:count], names[len(names)-count:]} {
		if known, err := e.allImported(end); err != nil {
			return 0, err
		} else if known {
			return 0, fmt.Errorf("this list seems to have been imported before, as the roll has its names from %q to %q already; "+
				"nothing was imported, and --again would add it once more", end[0], end[count-1])
		}
	}
	return newest, nil
}

// allImported reports whether each name has a soul that was no player's.
func (e *env) allImported(names []string) (bool, error) {
nextName:
	for _, name := range names {
		for soul, err := range e.store.Souls(naming.Fold(name)) {
			if err != nil {
				return false, err
			}
			if soul.Player == 0 {
				continue nextName
			}
		}
		return false, nil
	}
	return true, nil
}

func isHeader(name string) bool {
	words := spell.Words(name)
	return !slices.ContainsFunc(words, func(word string) bool {
		return !slices.Contains([]string{"name", "soul", "player", "character", "username", "first", "full", "lost", "trapped", "list", "roll", "of", "the"},
			strings.TrimSuffix(word, "s"))
	})
}

func readSoulNames(in io.Reader) ([]string, error) {
	text, err := textfile.Read(in)
	if err != nil {
		return nil, fmt.Errorf("the list %w", err)
	}
	// Over SSH, a connection that breaks looks like the end of the file.
	if session, ok := in.(ssh.Session); ok {
		if _, err := session.SendRequest("keepalive@openssh.com", true, nil); err != nil {
			return nil, errors.New("the connection broke before the end of the list; nothing was imported")
		}
	}
	return parseSoulNames(text)
}

// parseSoulNames checks the whole list, so that a bad line changes nothing.
func parseSoulNames(text string) ([]string, error) {
	var names []string
	number := 0
	for line := range strings.Lines(text) {
		number++
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		name, err := naming.ParseSoul(line)
		if err != nil {
			return nil, fmt.Errorf("line %d, %.60q: %w; nothing was imported", number, line, err)
		}
		names = append(names, name)
	}
	if len(names) == 0 {
		return nil, errors.New("the list has no names in it")
	}
	return names, nil
}
