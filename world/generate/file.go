package generate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const lineWidth = 80

// rule is an action, or with no phrases a rule for entering or hearing.
type rule struct {
	do, needs                               []string
	unless, say, take, give, set, otherwise string
	// optional is set if a win does not depend on it.
	optional bool
}

// writer lays YAML out as a builder would. It leaves out a key that has no value.
type writer struct {
	strings.Builder
	indent int
	// dash is set until the first key of a list's entry is written.
	dash bool
}

func (h *house) file() []byte {
	w, v := &writer{}, h.villain
	var banes []string
	for _, bane := range v.Banes {
		banes = append(banes, bane.Name)
	}
	w.name("adventure", h.title)
	w.text("intro", h.intro)
	w.WriteString("\n")
	w.under("villain", func() {
		w.name("name", v.Name)
		w.name("room", v.Lair.Title)
		w.names("needs", banes)
		w.text("win", v.Win)
		w.text("lose", v.Lose)
	})
	w.WriteString("\n")
	w.under("words", func() {
		w.name("checklist", v.Checklist)
		w.text("lesson", h.stock.Lesson)
		w.text("ready", v.Ready)
	})
	w.WriteString("\n")
	list(w, "items", h.loose, w.item)
	list(w, "rooms", append(slices.Clone(h.places), h.lair), func(p *place) {
		if p != h.places[0] {
			w.WriteString("\n")
		}
		w.place(p)
	})
	return []byte(w.String())
}

func (w *writer) place(p *place) {
	w.name("title", p.room.Title)
	w.line("at", fmt.Sprintf("{x: %d, y: %d, floor: %d}", p.at.X, p.at.Y, p.at.Floor))
	w.text("description", p.room.Description+"\n\n"+strings.Join(p.sights, " ")+"\n\n"+p.warning)
	w.under("exits", func() {
		for _, e := range slices.SortedFunc(slices.Values(p.exits), func(a, b *exit) int { return cmp.Compare(a.way, b.way) }) {
			w.exit(e)
		}
	})
	list(w, "items", p.items, w.item)
	list(w, "things", p.things, func(t thing) {
		w.names("names", t.Names)
		w.text("description", t.Description)
		w.name("leads", t.Leads)
	})
	list(w, "creatures", p.creatures, func(l *lock) {
		w.name("name", l.Creature)
		w.names("names", l.Names)
		w.text("description", l.Description)
		w.text("talk", l.Talk)
	})
	actions := slices.Clone(p.actions)
	for _, aside := range p.room.Actions {
		// A joke must not stand in the way of a puzzle.
		taken := func(r rule) bool {
			return slices.ContainsFunc(r.do, func(phrase string) bool { return slices.Contains(aside.Do, phrase) })
		}
		if !slices.ContainsFunc(p.actions, taken) {
			actions = append(actions, rule{do: aside.Do, say: aside.Say})
		}
	}
	list(w, "actions", actions, w.rule)
	list(w, "entering", p.entering, w.rule)
	list(w, "hearing", p.hearing, w.rule)
}

func (w *writer) exit(e *exit) {
	if e.needs == "" {
		w.name(e.way.String(), e.to.room.Title)
		return
	}
	w.under(e.way.String(), func() {
		w.name("to", e.to.room.Title)
		w.name("door", e.door)
		w.name("needs", e.needs)
		w.text("else", e.otherwise)
	})
}

func (w *writer) item(it item) {
	w.name("name", it.Name)
	w.names("names", it.Names)
	w.text("description", it.Description)
}

func (w *writer) rule(r rule) {
	w.names("do", r.do)
	w.names("needs", r.needs)
	w.name("unless", r.unless)
	w.text("say", r.say)
	w.name("take", r.take)
	w.name("give", r.give)
	w.name("set", r.set)
	w.text("else", r.otherwise)
}

func (w *writer) line(key, value string) {
	margin := strings.Repeat(" ", w.indent)
	if w.dash {
		margin, w.dash = margin[2:]+"- ", false
	}
	w.WriteString(strings.TrimRight(margin+key+": "+value, " ") + "\n")
}

func (w *writer) under(key string, write func()) {
	w.line(key, "")
	w.indent += 2
	write()
	w.indent -= 2
}

func list[T any](w *writer, key string, entries []T, write func(T)) {
	if len(entries) == 0 {
		return
	}
	w.line(key, "")
	w.indent += 4
	for _, entry := range entries {
		w.dash = true
		write(entry)
	}
	w.indent -= 4
}

func quoted(name string) string {
	if strings.ContainsAny(name, `:#,"{}[]`) {
		return strconv.Quote(name)
	}
	return name
}

func (w *writer) name(key, name string) {
	if name != "" {
		w.line(key, quoted(name))
	}
}

func (w *writer) names(key string, names []string) {
	var all []string
	for _, name := range names {
		all = append(all, quoted(name))
	}
	if len(all) == 1 {
		w.line(key, all[0])
	} else if len(all) > 1 {
		w.line(key, "["+strings.Join(all, ", ")+"]")
	}
}

// text folds prose, in which a blank line parts paragraphs.
func (w *writer) text(key, text string) {
	margin := strings.Repeat(" ", w.indent+2)
	var paragraphs []string
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		var lines []string
		for word := range strings.FieldsSeq(paragraph) {
			if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= lineWidth {
				lines[last] += " " + word
			} else {
				lines = append(lines, margin+word)
			}
		}
		if lines != nil {
			paragraphs = append(paragraphs, strings.Join(lines, "\n")+"\n")
		}
	}
	if paragraphs != nil {
		w.line(key, ">")
		w.WriteString(strings.Join(paragraphs, "\n"))
	}
}
