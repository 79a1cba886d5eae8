package store

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

const (
	// batchLength bounds a draft's transactions, which bbolt holds in memory.
	batchLength = 10_000
	longestLine = 16 << 20
)

// Import replaces the store at path with the contents of an export. The old
// file, if there was one, is kept under the name returned.
func Import(ctx context.Context, path string, from io.Reader, report Progress) (kept string, err error) {
	return replaceAndKeep(ctx, path, "the export", report, func(r *replacement) error {
		in := importer{lines: bufio.NewScanner(metered(ctx, from, report))}
		in.lines.Buffer(make([]byte, 64<<10), longestLine)
		return fillDraft(r.draft, in.readAll)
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

func (in *importer) readAll(s *Store) error {
	for more := true; more; {
		err := s.update(func(w writer) (err error) {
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

func (in *importer) readBatch(w writer) (more bool, err error) {
	for range batchLength {
		// A failed read leaves half a line, which is not the line's fault.
		if !in.lines.Scan() || in.lines.Err() != nil {
			return false, nil
		}
		text := in.lines.Bytes()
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

func (in *importer) readLine(w writer, text []byte) error {
	if in.header == nil {
		return in.readHeader(w, text)
	}
	if in.ended {
		return errors.New("there is more after the end line")
	}
	l, err := parseLine(text)
	switch {
	case err != nil:
		return err
	case l.Header != nil:
		return errors.New("there is a second header")
	case l.End != nil:
		return in.readEnd(w, l.End)
	}
	in.records++
	r := l.records()[0]
	if err := r.vet(w.View, in.header); err != nil {
		return err
	}
	return r.add(w)
}

func (in *importer) readHeader(w writer, text []byte) error {
	// A newer header may have fields that this one lacks, so look leniently first.
	var first struct{ Barnmud struct{ Format int } }
	switch err := json.Unmarshal(text, &first); {
	case err != nil || first.Barnmud.Format < 1:
		return errors.New("this is not a barnmud export: it does not start with the header")
	case first.Barnmud.Format > Format:
		return newerFormat("the export", first.Barnmud.Format)
	}
	l, err := parseLine(text)
	switch {
	case err != nil:
		return err
	case l.Header == nil:
		return errors.New("the header is blank")
	case l.Header.LastPlayer >= highestID:
		return fmt.Errorf("last_player is too large: ids have %d digits at most", idDigits)
	}
	in.header = l.Header
	return w.bucket(players).SetSequence(uint64(in.header.LastPlayer))
}

func (in *importer) readEnd(w writer, e *end) error {
	switch {
	case e.Records != in.records:
		return fmt.Errorf("the end line counts %d records, but %d came before it", e.Records, in.records)
	case w.LastSoul() != in.header.LastSoul:
		return fmt.Errorf("the souls end at %d, but the header says %d", w.LastSoul(), in.header.LastSoul)
	}
	in.ended = true
	return nil
}

// parseLine returns a line with exactly one field set.
func parseLine(text []byte) (*line, error) {
	if !utf8.Valid(text) {
		return nil, errors.New("it is not UTF-8 text")
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	var l line
	var mistyped *json.UnmarshalTypeError
	switch err := decoder.Decode(&l); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("it is cut off")
	case errors.As(err, &mistyped) && mistyped.Field == "":
		return nil, errors.New("it is not a JSON object")
	case errors.As(err, &mistyped):
		field := mistyped.Field[strings.LastIndex(mistyped.Field, ".")+1:]
		return nil, fmt.Errorf("the field %q cannot hold this %s", field, mistyped.Value)
	case err != nil:
		return nil, errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	parts := len(l.records())
	if l.Header != nil {
		parts++
	}
	if l.End != nil {
		parts++
	}
	if parts != 1 || decoder.InputOffset() != int64(len(text)) {
		return nil, errors.New("a line must hold exactly one record")
	}
	return &l, nil
}
