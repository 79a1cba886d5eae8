package admin

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"barnmud/store/upkeep"
	"barnmud/world/naming"
	"barnmud/world/record"
)

type soulsCommands struct {
	List   soulsCommand       `cmd:"" default:"withargs" help:"List the lost souls, newest first. This is what souls alone does."`
	Import soulsImportCommand `cmd:"" help:"Add the names in a text file, one a line, to the roll."`
	Export soulsExportCommand `cmd:"" help:"Write the roll's names, one a line, oldest first."`
}

type soulRow struct {
	ID          record.SoulID `json:"id"`
	Name        string        `json:"name"`
	Lost        time.Time     `json:"lost"`
	Cause       record.Cause  `json:"cause"`
	Treasures   []string      `json:"treasures"`
	LastWords   string        `json:"last_words"`
	ReleasedBy  string        `json:"released_by,omitempty"`
	NameHidden  bool          `json:"name_hidden,omitempty"`
	WordsHidden bool          `json:"words_hidden,omitempty"`
	RoomID      record.RoomID `json:"room_id,omitempty"`
	ErrandSteps int           `json:"errand_steps,omitempty"`
}

func newSoulRow(s record.Soul) soulRow {
	releasedBy := either(s.Release.At.IsZero(), "", cmp.Or(s.Release.By, "(deleted)"))
	return soulRow{s.ID, s.Name, s.Lost, s.Cause, eachOf(s.Treasure), s.LastWords, releasedBy, s.NameHidden, s.WordsHidden, s.Room, s.Steps}
}

func (r soulRow) cells() []string {
	return []string{
		fmt.Sprint(r.ID), r.Name + either(r.NameHidden, " (hidden)", ""), when(r.Lost), string(r.Cause),
		strconv.Itoa(len(r.Treasures)), r.ReleasedBy, either(r.WordsHidden, "(hidden) ", "") + r.LastWords,
	}
}

type soulsCommand struct {
	Name  string       `env:"-" placeholder:"NAME" help:"Only this name's."`
	Cause record.Cause `env:"-" placeholder:"CAUSE" help:"Only those lost to the barn, the ghost, a hazard or an adventure."`
	Since string       `env:"-" placeholder:"DATE" help:"Only from this day (2030-10-31, UTC) or time."`
	Until string       `env:"-" placeholder:"DATE" help:"Only up to the end of this day, or to this time."`
	limited
}

func (c *soulsCommand) run(e *env) error {
	since, _, sinceErr := parseDate("--since", c.Since)
	_, until, untilErr := parseDate("--until", c.Until)
	if err := errors.Join(sinceErr, untilErr); err != nil {
		return err
	}
	cause := record.Cause(strings.ToLower(string(c.Cause)))
	if cause != "" && !slices.Contains(record.Causes, cause) {
		return fmt.Errorf("--cause must be one of %v, not %q", record.Causes, c.Cause)
	}
	return list(e, c.Limit, "ID|NAME|LOST|CAUSE|TREASURES|RELEASED BY|LAST WORDS", func(yield func(soulRow, error) bool) {
		for s, err := range e.store.Souls(naming.Fold(c.Name)) {
			wanted := (cause == "" || s.Cause == cause) && !s.Lost.Before(since) && (until.IsZero() || s.Lost.Before(until))
			if (wanted || err != nil) && !yield(newSoulRow(s), err) {
				return
			}
		}
	})
}

type soulsExportCommand struct {
	File file `arg:"" default:"-" help:"The file, or - for standard output."`
}

func (c *soulsExportCommand) output() (file, upkeep.FileKind) { return c.File, upkeep.OtherFile }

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
