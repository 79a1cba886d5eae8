package store

import (
	"errors"
	"fmt"

	"barnmud/world/record"
)

// Traces returns every trace, oldest first, with the names that it has now. The world
// keeps their number small. It passes over a trace that cannot be read.
func (v View) Traces() ([]record.Trace, error) {
	var all []record.Trace
	authors := map[record.PlayerID]record.Author{}
	for key, value := range v.Scan(traces) {
		trace, err := decode[record.Trace](traces, key, value)
		if passOver(err) {
			continue
		}
		if _, known := authors[trace.Player]; !known {
			authors[trace.Player] = v.author(trace.Player)
		}
		trace.Author, trace.Released = authors[trace.Player], v.SoulOwner(trace.Soul)
		all = append(all, *trace)
	}
	return all, nil
}

// author hides all of a player whose record cannot be read, as an admin may have.
func (v View) author(id record.PlayerID) record.Author {
	type signature struct {
		Name string `json:"name"`
		record.Conduct
	}
	s, err := decode[signature](Players, idKey(id), v.Bucket(Players).Get(idKey(id)))
	if passOver(err) {
		return record.Author{NameHidden: true, WordsHidden: true}
	}
	return record.Author{Name: s.Name, NameHidden: s.NameHidden, WordsHidden: s.WordsHidden}
}

// SoulOwner returns whose a soul was, or nothing if there is none that can be read.
func (v View) SoulOwner(id record.SoulID) record.SoulOwner {
	if id != 0 {
		if soul, err := v.soul(id); !passOver(err) {
			return soul.Owner()
		}
	}
	return record.SoulOwner{}
}

func (w Writer) addTrace(trace *record.Trace) error {
	all := w.Bucket(traces)
	if all.Get(idKey(trace.ID)) != nil {
		return fmt.Errorf("two traces have the id %d", trace.ID)
	}
	return errors.Join(all.SetSequence(max(all.Sequence(), uint64(trace.ID))), put(w, traces, idKey(trace.ID), trace))
}

func (w Writer) deleteTracesOf(player record.PlayerID) (err error) {
	// A cursor may skip an entry if the one before it is deleted.
	var theirs []record.TraceID
	for key, value := range w.Scan(traces) {
		if trace, err := decode[record.Trace](traces, key, value); !passOver(err) && trace.Player == player {
			theirs = append(theirs, trace.ID)
		}
	}
	for _, id := range theirs {
		err = errors.Join(err, w.Bucket(traces).Delete(idKey(id)))
	}
	return err
}

type traceRecord struct{ record.Trace }

func (t *traceRecord) Home() []byte { return idKey(t.ID) }

func (t *traceRecord) Check(v View, last record.LastIDs) error {
	switch {
	case t.ID == 0 || t.ID >= highestID:
		return fmt.Errorf("trace id %d is not a number of 1 to %d digits", t.ID, idDigits)
	case t.Player > last.Player || v.Bucket(Players).Get(idKey(t.Player)) == nil:
		return fmt.Errorf("trace %d was left by player %d, who is missing", t.ID, t.Player)
	}
	return t.Validate(last)
}

func (*traceRecord) Entries() []IndexEntry { return nil }

func (t *traceRecord) Add(w Writer) error { return w.addTrace(&t.Trace) }
