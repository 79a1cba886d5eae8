package admin

import (
	"bufio"
	"errors"
	"fmt"
	"slices"
	"strings"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/textfile"
)

type soulsImportCommand struct {
	changes
	File file `arg:"" help:"The file, or - for standard input."`
}

func (c *soulsImportCommand) input() file { return c.File }

// importBatch is how many souls go in one commit, so that players' own saves
// get their turns in between.
const importBatch = 5000

func (c *soulsImportCommand) run(e *env) error {
	text, err := textfile.Read(e.in)
	if err != nil {
		return fmt.Errorf("the list %w", err)
	}
	names, err := parseSoulNames(text)
	if err != nil {
		return err
	}
	update, erase := e.progress("importing")
	done := 0
	for batch := range slices.Chunk(names, importBatch) {
		if _, err := e.server.Order(e.by, world.ImportSouls{Names: batch}); err != nil {
			return fmt.Errorf("after %d names: %w", done, err)
		}
		done += len(batch)
		update(int64(done), int64(len(names)))
	}
	erase()
	return e.report(outcome{Result: fmt.Sprintf("Imported %d %s.", done, either(done == 1, "soul", "souls"))})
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
		name, err := world.ParseSoulName(line)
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

type soulsExportCommand struct {
	File file `arg:"" default:"-" help:"The file, or - for standard output."`
}

func (c *soulsExportCommand) output() (file, store.FileKind) { return c.File, store.OtherFile }

func (c *soulsExportCommand) run(e *env) error {
	out := bufio.NewWriter(e.out)
	for s, err := range e.store.SoulsOldestFirst() {
		if err == nil && !s.Nameless() {
			_, err = fmt.Fprintln(out, s.Name)
		}
		if err != nil {
			return err
		}
	}
	return out.Flush()
}
