package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/parse"
	"barnmud/world/record"
)

const errandsFile = "errands.yaml"

var (
	errandsForm  = &form{keys: []string{"steps", "keepsakes", "old souls", "sets"}, example: "steps:, and then - for: barn"}
	stepForm     = newForm("- for: barn", "for ask done story", "at do")
	oldStepForm  = newForm("- at: Castle", "at ask done", "do")
	oldSoulForm  = newForm("- name: Old Tom", "name description haunts steps keepsake", "names seen lantern")
	keepsakeForm = newForm("{name: thimble, description: It is cold.}", "name description", "")
)

// loadErrands reads errands.yaml. A folder in the released format is given as much of
// the built-in one as it has the rooms for.
func (l *loader) loadErrands(a *atlas.Atlas) *atlas.Errands {
	file, found := l.onTop(errandsFile, "errands.yml")
	switch {
	case found:
		return l.readErrands(a, file)
	case l.released:
		return builtIn().readErrands(a, errandsFile)
	}
	return nil
}

// errandReader reads the file of errands for one world.
type errandReader struct {
	*loader
	world *atlas.Atlas
	into  *atlas.Errands
}

func (l *loader) readErrands(a *atlas.Atlas, file string) *atlas.Errands {
	r := errandReader{l, a, &atlas.Errands{Steps: map[atlas.Reason][]*atlas.ErrandStep{}, Approaches: approaches(a)}}
	before := l.errors
	fields := l.readWhole(file, "a set of errands", errandsForm)
	for _, entry := range l.entries(fields.get("steps"), "a step") {
		r.readStep(entry)
	}
	things := claims[string]{}
	for _, entry := range l.entries(fields.get("keepsakes"), "a keepsake") {
		if k := r.keepsake(entry); k.Name != "" && things.claim(l, strings.ToLower(k.Name), entry.at, fmt.Sprintf("the name %q", k.Name)) {
			r.into.Keepsakes = append(r.into.Keepsakes, k)
		}
	}
	if len(r.into.Steps) > 0 && len(r.into.Keepsakes) == 0 && l.errors == before {
		l.report(fields.get("steps").at, `a file with "steps" also needs "keepsakes", such as - `+keepsakeForm.example)
	}
	sets := l.refs(fields.get("sets"))
	l.checkSets(a.Story, sets, "a keepsake")
	r.into.Sets = lowered(sets)
	names := claims[string]{}
	for i, entry := range l.entries(fields.get("old souls"), "an old soul") {
		if i == limit.OldSouls {
			l.stopOverLimit(entry.at, limit.Spell(limit.OldSouls)+" old souls")
			break
		}
		r.readOldSoul(entry, names)
	}
	l.endWhole()
	return r.into
}

// approaches finds the rooms that anyone can walk to: those of the areas and annexes
// that lie behind no lock, and cost nothing to enter.
func approaches(a *atlas.Atlas) map[record.RoomID][]*atlas.Room {
	harms := func(rule *atlas.Rule) bool { return rule.End != nil || len(rule.Take)+len(rule.Clear) > 0 }
	found := map[record.RoomID][]*atlas.Room{a.Refuge.ID: nil}
	atlas.Search(a.Refuge, a.Onward(func(from *atlas.Room, exit *atlas.Exit) bool {
		to := exit.To
		if exit.IsSet() || a.Barn != nil && to == a.Barn.Room || slices.ContainsFunc(to.Entering, harms) ||
			to.Adventure != nil && !to.Adventure.Annex || isLair(to) {
			return false
		}
		found[to.ID] = append(found[to.ID], from)
		return true
	}))
	return found
}

func reasons() (all []string) {
	for _, cause := range record.Causes {
		all = append(all, string(atlas.ForCause(cause)))
	}
	return append(all, string(atlas.ForTreasure), string(atlas.ForNothing), string(atlas.ForWords), string(atlas.ForSilence))
}

func (r errandReader) readStep(entry value) {
	fields := r.mapping(entry, stepForm)
	marks := []string{atlas.SoulMark, atlas.PlaceMark}
	given := r.ref(fields.written("for"))
	reason := atlas.Reason(strings.ToLower(given.name))
	switch {
	case !slices.Contains(reasons(), string(reason)):
		if given.given() {
			r.report(given.at, fmt.Sprintf("a step cannot be for %q%s", given.name,
				cmp.Or(r.suggest(string(reason), reasons()), "; it is for one of "+strings.Join(reasons(), ", "))))
		}
		return
	case reason == atlas.ForTreasure:
		marks = append(marks, atlas.TreasureMark)
	case reason == atlas.ForWords:
		marks = append(marks, atlas.WordsMark)
	}
	step, sound := r.step(fields, marks)
	// A note outlasts an admin's renaming and hiding, so it holds no name and no last words.
	step.Story = r.wording(fields.written("story"), slices.DeleteFunc(marks, func(mark string) bool { return mark == atlas.SoulMark || mark == atlas.WordsMark })...)
	if sound {
		r.into.Steps[reason] = append(r.into.Steps[reason], step)
	}
}

// step reports whether its room, if it has one, can be used.
func (r errandReader) step(fields mapping, marks []string) (*atlas.ErrandStep, bool) {
	step := &atlas.ErrandStep{
		Ask: r.wording(fields.written("ask"), marks...), Done: r.wording(fields.written("done"), marks...), Do: r.deeds(fields.get("do")),
	}
	if at := fields.written("at"); at.present() {
		step.At = r.place(r.ref(at), "step")
		return step, step.At != nil
	}
	return step, true
}

func (l *loader) deeds(v value) (phrases []string) {
	for _, deed := range l.refs(v) {
		_, isWay := atlas.ParseDirection(deed.name)
		switch phrase := parse.Phrase(deed.name); {
		case phrase == "":
			l.reportWordless(deed.at, deed.name)
		case strings.ContainsAny(deed.name, "{}`;"):
			l.report(deed.at, fmt.Sprintf("%q is to be typed, so it can have no placeholder, backtick or semicolon", deed.name))
		case isWay || slices.Contains(atlas.ReservedPhrases, phrase):
			l.report(deed.at, fmt.Sprintf("%q is a command that every player needs; choose other words", deed.name))
		case len(phrases) == limit.ErrandPhrases:
			l.report(deed.at, fmt.Sprintf(`"do" is over the limit of %d phrases`, limit.ErrandPhrases))
			return phrases
		default:
			phrases = append(phrases, strings.ToLower(deed.name))
		}
	}
	return phrases
}

// place returns a room that anyone can walk to, or else nil, and what needs it is left out.
func (r errandReader) place(name ref, what string) *atlas.Room {
	room := r.world.RoomNamed(name.name)
	switch {
	case r.into.IsOpen(room):
		return room
	case !name.given():
	case room != nil:
		r.warn(kindUnreachable, name.at, fmt.Sprintf("this %s is left out, as not everyone can walk safely to %q", what, room.Title))
	case len(r.world.LeftOut) > 0:
		r.warn(kindOdd, name.at, fmt.Sprintf("this %s is left out, as there is no room %q outside the adventures that have mistakes", what, name.name))
	case r.firstTime("room " + strings.ToLower(name.name)):
		r.reportAs(kindUnknownName, name.at, fmt.Sprintf("there is no room %q%s", name.name,
			cmp.Or(r.suggest(name.name, r.world.Titles()), "; type a room's title or id here, or delete what names it, or the whole file")))
	}
	return nil
}

func (r errandReader) keepsake(v value) atlas.Keepsake {
	fields := r.mapping(v, keepsakeForm)
	return atlas.Keepsake{Name: r.name(fields.written("name")), Description: r.wording(fields.written("description"), atlas.SoulMark)}
}

func (r errandReader) readOldSoul(entry value, names claims[string]) {
	fields := r.mapping(entry, oldSoulForm)
	lantern := fields.get("lantern")
	old := &atlas.OldSoul{
		Name: r.name(fields.written("name")), Description: r.wording(fields.written("description"), atlas.SoulMark),
		Seen: r.wording(fields.get("seen"), atlas.SoulMark), NeedsLantern: !lantern.present() || r.boolean(lantern),
		Names: lowered(r.refs(fields.get("names"))), Keepsake: r.keepsake(fields.written("keepsake")),
	}
	whole := old.Name != "" && names.claim(r.loader, parse.Phrase(old.Name), entry.at, fmt.Sprintf("the name %q", old.Name))
	if old.Name != "" && parse.Phrase(old.Name) == "" {
		r.reportWordless(entry.at, old.Name)
	}
	for _, name := range r.someRefs(fields.written("haunts")) {
		if room := r.place(name, "haunt"); room != nil && !slices.Contains(old.Haunts, room) {
			old.Haunts = append(old.Haunts, room)
		}
	}
	steps := r.entries(fields.get("steps"), "a step")
	if list := fields.written("steps"); list.present() && (len(steps) == 0 || len(steps) > limit.OldSoulSteps) {
		r.report(list.at, fmt.Sprintf("an old soul has from 1 to %d steps", limit.OldSoulSteps))
	}
	for _, v := range steps {
		step, sound := r.step(r.mapping(v, oldStepForm), []string{atlas.SoulMark, atlas.PlaceMark})
		old.Steps, whole = append(old.Steps, step), whole && sound
	}
	if whole && len(old.Haunts) > 0 {
		r.into.OldSouls = append(r.into.OldSouls, old)
	}
}

// wording reads a text that may have these placeholders, in any letter case.
func (r errandReader) wording(v value, marks ...string) string {
	text, found := r.template(v)
	if stray := slices.IndexFunc(found, func(mark string) bool { return !slices.Contains(marks, mark) }); stray >= 0 {
		r.report(v.at, fmt.Sprintf("%s cannot have %s; here it takes %s", v.label, found[stray], strings.Join(marks, ", ")))
	} else {
		r.fitLetters(v.at, v.label, text, limit.ErrandLetters)
	}
	return text
}
