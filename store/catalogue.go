package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/record"
	"barnmud/world/spell"
)

// workEntries lists what a work, which may be nil, puts in the catalogue. The first is its name.
func workEntries(w *record.Work) []IndexEntry {
	if w == nil {
		return nil
	}
	id := idKey(w.ID)
	keys := [][]byte{fmt.Appendf(nil, "by:%s:%s", idKey(w.Author), w.Name)}
	if w.IsOpen() {
		keys = append(keys, fmt.Appendf(nil, "new:%019d:%s", w.Opened.UnixMilli(), id), fmt.Appendf(nil, "won:%010d:%s", w.Plays.Won, id))
		words := spell.Words(w.Name + " " + w.Open.Title)
		for _, word := range slices.Compact(slices.Sorted(slices.Values(words[:min(len(words), limit.SearchWords)]))) {
			keys = append(keys, pairKey("word:"+word, w.ID))
		}
	}
	entries := make([]IndexEntry, len(keys))
	for i, key := range keys {
		entries[i] = IndexEntry{catalogue, key, id}
	}
	return entries
}

// Catalogue returns a page of the public works. It reads only that page's records, so a
// page is short by any whose authors are hidden.
func (v View) Catalogue(s record.Search) (found record.Found, _ error) {
	order := "new"
	if s.MostWon {
		order = "won"
	}
	wanted, skip, seen, shown := v.matching(s), (max(s.Page, 1)-1)*limit.AdventuresPerPage, 0, 0
	for key, entry := range backward(v.Bucket(catalogue), []byte(order+";")) {
		if seen++; string(key[:min(len(key), len(order))]) != order || seen > limit.SearchEntries || wanted != nil && len(wanted) == 0 {
			break
		}
		if wanted != nil && !wanted[string(entry)] {
			continue
		}
		delete(wanted, string(entry))
		if skip--; skip >= 0 {
			continue
		}
		if shown++; shown > limit.AdventuresPerPage {
			found.More = true
			break
		}
		l, err := v.indexedWork(entry)
		if !passOver(err) && l != nil && l.IsPublic() {
			found.Works = append(found.Works, *l)
		}
	}
	return found, nil
}

// idSet holds works' ids, as the catalogue spells them.
type idSet map[string]bool

// matching returns the works that a search's author and words allow, or nil if it has neither.
func (v View) matching(s record.Search) (wanted idSet) {
	narrow := func(to idSet) {
		if wanted == nil {
			wanted = to
		}
		maps.DeleteFunc(wanted, func(id string, _ bool) bool { return !to[id] })
	}
	if s.Author != "" {
		narrow(v.writtenBy(s.Author))
	}
	budget := limit.SearchEntries
	for _, word := range s.Words[:min(len(s.Words), limit.SearchWords)] {
		having := v.writtenBy(naming.Fold(word))
		for _, entry := range v.startingWith(catalogue, "word:"+cmp.Or(spell.Bare(word), word)) {
			if budget--; budget < 0 {
				break
			}
			having[string(entry)] = true
		}
		narrow(having)
	}
	return wanted
}

func (v View) writtenBy(author naming.Folded) idSet {
	set := idSet{}
	if player := v.Bucket(Names).Get([]byte(author)); player != nil {
		for _, entry := range v.startingWith(catalogue, "by:"+string(player)+":") {
			set[string(entry)] = true
		}
	}
	return set
}
