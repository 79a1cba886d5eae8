package admin

import (
	"bufio"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"barnmud/world"
	"barnmud/world/textfile"
)

type soulsCommands struct {
	List   soulsCommand       `cmd:"" default:"withargs" help:"List the lost souls, newest first. This is what souls alone does."`
	Import soulsImportCommand `cmd:"" help:"Add the names in a text file, one a line, to the roll."`
	Export soulsExportCommand `cmd:"" help:"Write the roll's names, one a line, oldest first."`
}

type soulRow struct {
	ID          world.SoulID `json:"id"`
	Name        string       `json:"name"`
	Lost        time.Time    `json:"lost"`
	Cause       world.Cause  `json:"cause"`
	Treasures   []string     `json:"treasures"`
	LastWords   string       `json:"last_words"`
	ReleasedBy  string       `json:"released_by,omitempty"`
	NameHidden  bool         `json:"name_hidden,omitempty"`
	WordsHidden bool         `json:"words_hidden,omitempty"`
}

func newSoulRow(s world.Soul) soulRow {
	return soulRow{s.ID, s.Name, s.Lost, s.Cause, eachOf(s.Treasure), s.LastWords, s.Rest.By, s.NameHidden, s.WordsHidden}
}

func (r soulRow) cells() []string {
	return []string{
		fmt.Sprint(r.ID), r.Name + choose(r.NameHidden, " (hidden)", ""), when(r.Lost), string(r.Cause),
		strconv.Itoa(len(r.Treasures)), r.ReleasedBy, choose(r.WordsHidden, "(hidden) ", "") + r.LastWords,
	}
}

type soulsCommand struct {
	Name  string      `env:"-" placeholder:"NAME" help:"Only this name's."`
	Cause world.Cause `env:"-" placeholder:"CAUSE" help:"Only those lost to the barn, the ghost or a hazard."`
	Since string      `env:"-" placeholder:"DATE" help:"Only from this day (2030-10-31, UTC) or time."`
	Until string      `env:"-" placeholder:"DATE" help:"Only up to the end of this day, or to this time."`
	limited
}

func (c *soulsCommand) run(e *env) error {
	since, _, sinceErr := parseDate("--since", c.Since)
	_, until, untilErr := parseDate("--until", c.Until)
	if err := errors.Join(sinceErr, untilErr); err != nil {
		return err
	}
	cause := world.Cause(strings.ToLower(string(c.Cause)))
	if cause != "" && !slices.Contains(world.Causes, cause) {
		return fmt.Errorf("--cause must be one of %v, not %q", world.Causes, c.Cause)
	}
	return list(e, c.Limit, "ID|NAME|LOST|CAUSE|TREASURES|RELEASED BY|LAST WORDS", func(yield func(soulRow, error) bool) {
		for s, err := range e.store.Souls(world.KeyOf(c.Name)) {
			wanted := (cause == "" || s.Cause == cause) && !s.Lost.Before(since) && (until.IsZero() || s.Lost.Before(until))
			if (wanted || err != nil) && !yield(newSoulRow(s), err) {
				return
			}
		}
	})
}

// parseDate returns the start and end of a day, or one instant twice, or zeros
// for no text.
func parseDate(flag, text string) (start, end time.Time, err error) {
	if text == "" {
		return start, end, nil
	}
	if day, err := time.Parse(time.DateOnly, text); err == nil {
		return day, day.AddDate(0, 0, 1), nil
	}
	for _, layout := range []string{time.RFC3339, time.DateTime} {
		if instant, err := time.Parse(layout, text); err == nil {
			return instant.UTC(), instant.UTC(), nil
		}
	}
	return start, end, fmt.Errorf("%s must be a day such as 2030-10-31, or a time such as 2030-10-31T18:00:00Z, not %q", flag, text)
}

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
	return e.report(outcome{Result: fmt.Sprintf("Imported %d %s.", done, choose(done == 1, "soul", "souls"))})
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

func (c *soulsExportCommand) output() file { return c.File }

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
