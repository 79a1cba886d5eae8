package admin

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"time"

	"github.com/clipperhouse/displaywidth"

	"barnmud/world/msg"
)

// row is one record of a listing. Its JSON is its --json form.
type row interface{ cells() []string }

// measuredRows is how many rows are held back to find the columns' widths, so
// that a long listing streams.
const measuredRows = 500

// list prints rows as a table or as JSON Lines. A limit of 0 means all.
func list[Row row](e *env, limit uint, headings string, rows iter.Seq2[Row, error]) error {
	out := bufio.NewWriter(e.out)
	encoder := newEncoder(out)
	var t table
	if !e.json {
		t.add(strings.Split(headings, "|"))
	}
	var printed uint
	for r, err := range rows {
		switch {
		case err != nil:
		case e.json:
			err = encoder.Encode(r)
		default:
			if t.add(r.cells()); len(t.held) == measuredRows {
				err = t.flush(out)
			}
		}
		if err = errors.Join(err, e.ctx.Err()); err != nil {
			return err
		}
		if printed++; printed == limit {
			break
		}
	}
	return errors.Join(t.flush(out), out.Flush())
}

func newEncoder(out io.Writer) *json.Encoder {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder
}

// card is one record that is shown by itself. Its JSON is its --json form.
type card interface{ fields() []field }

type field struct{ label, value string }

// labelled makes fields of a row's cells.
func labelled(labels string, r row) (fields []field) {
	cells := r.cells()
	for i, label := range strings.Split(labels, "|") {
		fields = append(fields, field{label, cells[i]})
	}
	return fields
}

// show prints a card, a field to a line.
func show(e *env, c card) error {
	if e.json {
		return newEncoder(e.out).Encode(c)
	}
	var t table
	for _, f := range c.fields() {
		t.add([]string{f.label + ":", f.value})
	}
	out := bufio.NewWriter(e.out)
	return errors.Join(t.flush(out), out.Flush())
}

// table aligns by display width, which text/tabwriter cannot.
type table struct {
	widths []int
	held   [][]string
}

func (t *table) add(cells []string) {
	for i, cell := range cells {
		if cells[i] = msg.Clean(cell); cells[i] == "" {
			cells[i] = "-"
		}
		if i == len(t.widths) {
			t.widths = append(t.widths, 0)
		}
		t.widths[i] = max(t.widths[i], displaywidth.String(cells[i]))
	}
	t.held = append(t.held, cells)
}

func (t *table) flush(out *bufio.Writer) error {
	for _, cells := range t.held {
		last := len(cells) - 1
		for i, cell := range cells[:last] {
			fmt.Fprint(out, cell, strings.Repeat(" ", t.widths[i]-displaywidth.String(cell)+2))
		}
		// A bufio.Writer remembers its first error.
		if _, err := fmt.Fprintln(out, cells[last]); err != nil {
			return err
		}
	}
	t.held = t.held[:0]
	return nil
}

func all[Row any](rows []Row) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		for _, r := range rows {
			if !yield(r, nil) {
				return
			}
		}
	}
}

// mapped turns each record into a row.
func mapped[Record, Row any](records iter.Seq2[Record, error], toRow func(Record) Row) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		for item, err := range records {
			if !yield(toRow(item), err) {
				return
			}
		}
	}
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func when(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.DateTime)
}
