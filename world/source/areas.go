package source

import (
	"slices"
	"strconv"

	"barnmud/world/atlas"
)

// areas is what the files of the areas make together.
type areas struct {
	*draft
	// annex is the adventure that is lifted out of a released folder's areas, or nil.
	annex *draft
	// version changes whenever they or a picture do.
	version string
	// warnings and spent are what making them gave and cost.
	warnings Problems
	spent    struct{ bytes, tokens int }
}

func (a *areas) drafts() []*draft {
	switch {
	case a == nil:
		return nil
	case a.annex == nil:
		return []*draft{a.draft}
	}
	return []*draft{a.draft, a.annex}
}

// loadAreas returns nil if an area cannot be read, as that would make every exit into
// it look like a mistake.
func (f *Folder) loadAreas(l *loader) *areas {
	dir, _ := l.onTop(areasDir)
	before := l.errors
	files := l.list(dir, ".yaml", ".yml")
	if len(files) == 0 {
		l.unlikeRelease = l.stopped == nil
		if l.errors == before {
			l.report(position{file: dir}, "must hold a .yaml file for each area")
		}
		return nil
	}
	// One that would not be read may be an area.
	l.lostRoom = l.lostRoom || l.errors > before
	texts, readable := make([]string, len(files)), make([]bool, len(files))
	for i, file := range files {
		texts[i], readable[i] = l.readYAML(file)
	}
	version := versionOf(slices.Concat(files, texts, []string{l.art.version, strconv.FormatBool(l.released), strconv.FormatBool(l.hasAnnexFile())})...)
	if old := f.areas; old != nil && old.version == version && !slices.Contains(readable, false) {
		l.problems, l.warnings = append(l.problems, old.warnings...), l.warnings+len(old.warnings)
		l.spendBytes(position{file: dir}, old.spent.bytes)
		l.spendTokens(position{file: dir}, old.spent.tokens)
		return old
	}
	a, known, used := &areas{draft: newDraft(nil), version: version}, len(l.problems), l.budget
	lift, whole := l.newLift(), true
	for i, file := range files {
		whole = readable[i] && l.readArea(a.draft, lift, file, texts[i]) && whole
	}
	if !whole || !l.linkAreas(a, lift) {
		return nil
	}
	if !l.failed() {
		a.warnings = slices.Clone(l.problems[known:])
		a.spent.bytes, a.spent.tokens = l.bytes-used.bytes, l.tokens-used.tokens
		f.areas = a
	}
	return a
}

func (l *loader) readArea(d *draft, lift *lift, file, text string) bool {
	area := ""
	home := func(e *roomEntry) *draft { return lift.home(e, d) }
	return l.readRooms(file, text, "an area", areaForm, func(fields mapping) {
		area = l.name(fields.written("area"))
		d.loose = append(d.loose, l.items(d, fields.get("items"))...)
		d.useFacts(l.refs(fields.get("flags")), raised, new([]*atlas.Fact))
		l.readThreads(d, fields.get("threads"))
		l.readFinale(d, fields.get("finale"))
	}, func(v value) { l.readRoom(v, areaRoomForm, area, home) })
}

func (l *loader) linkAreas(a *areas, lift *lift) bool {
	l.indexRooms(a.draft)
	taken := map[int]bool{}
	if lift != nil {
		if a.annex = l.finishLift(lift, a); a.annex == nil {
			return false
		}
		for _, e := range a.annex.entries {
			e.Number, taken[e.number] = e.number, true
		}
	}
	l.link(a.draft)
	a.setNumbers(a.chooseNumbers(taken))
	return true
}
