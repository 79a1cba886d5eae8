package admin

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/record"
)

// traceRow is a notice or a line of chat.
type traceRow struct {
	ID          record.TraceID `json:"id"`
	Time        time.Time      `json:"time"`
	From        string         `json:"from"`
	Text        string         `json:"text"`
	NameHidden  bool           `json:"name_hidden,omitempty"`
	WordsHidden bool           `json:"words_hidden,omitempty"`
}

func (r traceRow) cells() []string {
	return []string{
		fmt.Sprint(r.ID), when(r.Time), r.From + either(r.NameHidden, " (hidden)", ""), either(r.WordsHidden, "(hidden) ", "") + r.Text,
	}
}

func (e *env) listTraces(kind record.TraceKind, limit uint) error {
	traces, err := store.Get(e.store, store.View.Traces)
	if err != nil {
		return err
	}
	var rows []traceRow
	for _, t := range slices.Backward(traces) {
		if t.Kind == kind && !t.Lapsed(time.Now()) {
			rows = append(rows, traceRow{t.ID, t.Time, t.Author.Name, t.Text, t.Author.NameHidden, t.Author.WordsHidden})
		}
	}
	return list(e, limit, "ID|TIME|FROM|TEXT", all(rows))
}

type noticesCommand struct{ limited }

func (c *noticesCommand) run(e *env) error { return e.listTraces(record.TraceNotice, c.Limit) }

type chatCommand struct{ limited }

func (c *chatCommand) run(e *env) error { return e.listTraces(record.TraceChat, c.Limit) }

type removeCommand struct {
	changes
	ID string `arg:"" help:"Its id, as notices or chat lists it."`
}

func (c *removeCommand) run(e *env) error {
	id, err := strconv.ParseUint(c.ID, 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not an id; 'notices' and 'chat' list them", c.ID)
	}
	return e.order(world.Remove{Trace: record.TraceID(id)})
}
