package store

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/record"
	"barnmud/world/spell"
)

// workEntries lists what a work, which may be nil, puts in the catalogue. The first is its
// name. The others' values have all that a search looks at, so that it decodes no record.
func workEntries(w *record.Work) []IndexEntry {
	if w == nil {
		return nil
	}
	id, author := idKey(w.ID), idKey(w.Author)
	entries := []IndexEntry{{catalogue, nameKey(author, w.Name), id}}
	if !w.IsOpen() {
		return entries
	}
	summary := fmt.Appendf(nil, " %s|%s:%s", strings.Join(append(spell.Words(w.Name), spell.Words(w.Open.Title)...), " "), author, id)
	return append(entries,
		IndexEntry{catalogue, fmt.Appendf(nil, "new:%019d:%s", w.Opened.UnixMilli(), id), summary},
		IndexEntry{catalogue, fmt.Appendf(nil, "won:%010d:%s", w.Plays.Won, id), summary})
}

func nameKey(author []byte, name string) []byte { return fmt.Appendf(nil, "by:%s:%s", author, name) }

// Catalogue returns a page of the public works. It reads only that page's records, so a
// page is short by any whose authors are hidden.
func (v View) Catalogue(s record.Search) (found record.Found, _ error) {
	order := "new:"
	if s.MostWon {
		order = "won:"
	}
	terms := v.termsOf(s)
	skip, seen, shown := (max(s.Page, 1)-1)*limit.AdventuresPerPage, 0, 0
	for _, summary := range v.highestFirst(catalogue, order) {
		if seen++; seen > limit.SearchEntries {
			break
		}
		if slices.ContainsFunc(terms, func(t term) bool { return !t.fits(summary) }) {
			continue
		}
		if s.Name != "" && !v.isNamed(summary, s.Name) {
			continue
		}
		if skip--; skip >= 0 {
			continue
		}
		if shown++; shown > limit.AdventuresPerPage {
			found.More = true
			break
		}
		if l, err := v.indexedWork(summary); !passOver(err) && l != nil && l.IsPublic() {
			found.Works = append(found.Works, *l)
		}
	}
	return found, nil
}

// isNamed reports whether a summary is that of its author's work of a name.
func (v View) isNamed(summary []byte, name string) bool {
	author, id, _ := bytes.Cut(summary[bytes.LastIndexByte(summary, '|')+1:], []byte(":"))
	return bytes.Equal(v.Bucket(catalogue).Get(nameKey(author, name)), id)
}

// term is a word of a search, as a summary would have it in a title or as its author. Either may be nil.
type term struct{ word, author []byte }

func (t term) fits(summary []byte) bool {
	return t.word != nil && bytes.Contains(summary, t.word) || t.author != nil && bytes.Contains(summary, t.author)
}

func (v View) termsOf(s record.Search) (terms []term) {
	writtenBy := func(name naming.Folded) []byte {
		if id := v.Bucket(Names).Get([]byte(name)); id != nil {
			return fmt.Appendf(nil, "|%s:", id)
		}
		return nil
	}
	if s.Author != "" {
		terms = append(terms, term{author: writtenBy(s.Author)})
	}
	for _, word := range s.Words[:min(len(s.Words), limit.SearchWords)] {
		terms = append(terms, term{[]byte(" " + spell.Bare(word)), writtenBy(naming.Fold(word))})
	}
	return terms
}
