package upkeep

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"barnmud/store"
	"barnmud/world/limit"
)

// Import replaces the store at path with the contents of an export. The old
// file, if there was one, is kept under the name returned. Edits are as for Restore.
func Import(ctx context.Context, path string, from io.Reader, report Progress, edits ...Edit) (kept string, err error) {
	return replaceAndKeep(ctx, path, "the export", report, edits, func(r *replacement) error {
		in := importer{lines: bufio.NewScanner(metered(ctx, from, report))}
		in.lines.Buffer(make([]byte, 64<<10), limit.ExportLineBytes)
		return store.Fill(r.temp, store.Format, in.readAll)
	})
}

type importer struct {
	lines *bufio.Scanner
	// number is that of the line last read.
	number  int
	header  *header
	records int
	ended   bool
}

func (in *importer) readAll(s *store.Store) error {
	for more := true; more; {
		err := s.Update(func(w store.Writer) (err error) {
			more, err = in.readBatch(w)
			return err
		})
		if err != nil {
			return err
		}
	}
	switch err := in.lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("line %d: it is too long to be part of a barnmud export", in.number+1)
	case err != nil:
		return err
	case in.header == nil:
		return errors.New("this is not a barnmud export: it is empty")
	case !in.ended:
		return fmt.Errorf("the export is cut off after line %d: it has no end line", in.number)
	}
	return nil
}

func (in *importer) readBatch(w store.Writer) (more bool, err error) {
	for lines, size := 0, 0; lines < limit.RecordsPerCommit && size < limit.BytesPerCommit; lines++ {
		// A failed read leaves half a line, which is not the line's fault.
		if !in.lines.Scan() || in.lines.Err() != nil {
			return false, nil
		}
		text := in.lines.Bytes()
		size += len(text)
		if in.number++; in.number == 1 {
			text = bytes.TrimPrefix(text, []byte("\uFEFF"))
		}
		if text = bytes.TrimSpace(text); len(text) == 0 {
			continue
		}
		if err := in.readLine(w, text); err != nil {
			return false, fmt.Errorf("line %d: %w", in.number, err)
		}
	}
	return true, nil
}

func (in *importer) readLine(w store.Writer, text []byte) error {
	if in.header == nil {
		return in.readHeader(w, text)
	}
	if in.ended {
		return errors.New("there is more after the end line")
	}
	label, body, err := splitLine(text)
	switch {
	case err != nil:
		return err
	case label == headerLabel:
		return errors.New("there is a second header")
	case label == endLabel:
		return in.readEnd(w, body)
	}
	i := slices.IndexFunc(store.Kinds, func(kind store.Kind) bool { return kind.Label == label })
	if i < 0 {
		return fmt.Errorf("unknown field %q", label)
	}
	in.records++
	rec := store.Kinds[i].New()
	if err := parse(label, body, rec); err != nil {
		return err
	}
	if err := rec.Check(w.View, in.header.LastIDs); err != nil {
		return err
	}
	return rec.Add(w)
}

func (in *importer) readHeader(w store.Writer, text []byte) error {
	// A newer header may have fields that this one lacks, so look leniently first.
	var first struct{ Barnmud struct{ Format int } }
	switch err := json.Unmarshal(text, &first); {
	case err != nil || first.Barnmud.Format < 1:
		return errors.New("this is not a barnmud export: it does not start with the header")
	case first.Barnmud.Format > store.Format:
		return &store.NewerError{What: "the export", Format: first.Barnmud.Format}
	}
	_, body, err := splitLine(text)
	if err != nil {
		return err
	}
	if err := parse(headerLabel, body, &in.header); err != nil {
		return err
	}
	return w.SetLastIDs(in.header.LastIDs)
}

func (in *importer) readEnd(w store.Writer, body []byte) error {
	var e end
	switch err := parse(endLabel, body, &e); {
	case err != nil:
		return err
	case e.Records != in.records:
		return fmt.Errorf("the end line counts %d records, but %d came before it", e.Records, in.records)
	case w.LastSoul() != in.header.Soul:
		return fmt.Errorf("the souls end at %d, but the header says %d", w.LastSoul(), in.header.Soul)
	}
	in.ended = true
	return nil
}

var errNotOneRecord = errors.New("a line must hold exactly one record")

// splitLine returns a line's one field. As with any other field, the case of its
// name does not matter, and a null is the same as none.
func splitLine(text []byte) (label string, body []byte, err error) {
	if !utf8.Valid(text) {
		return "", nil, errors.New("it is not UTF-8 text")
	}
	var fields map[string]json.RawMessage
	if err := parse("", text, &fields); err != nil {
		return "", nil, err
	}
	maps.DeleteFunc(fields, func(_ string, body json.RawMessage) bool { return string(body) == "null" })
	for label, body := range fields {
		if len(fields) == 1 {
			return strings.ToLower(label), body, nil
		}
	}
	return "", nil, errNotOneRecord
}

// parse decodes a field strictly, or a whole line if label is "".
func parse(label string, text []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	var mistyped *json.UnmarshalTypeError
	switch err := decoder.Decode(into); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("it is cut off")
	case errors.As(err, &mistyped) && label == "":
		return errors.New("it is not a JSON object")
	case errors.As(err, &mistyped):
		field := mistyped.Field[strings.LastIndex(mistyped.Field, ".")+1:]
		return fmt.Errorf("the field %q cannot hold this %s", cmp.Or(field, label), mistyped.Value)
	case err != nil:
		return errors.New(strings.TrimPrefix(err.Error(), "json: "))
	case decoder.InputOffset() != int64(len(text)):
		return errNotOneRecord
	}
	return nil
}
