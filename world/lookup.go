package world

import (
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// lookup is a read of an offline character, with all who wait for it.
type lookup struct {
	waiting []func(c *record.Character, ok bool)
	// outdated is set if a rename takes the name while it is being read.
	outdated bool
}

// withCharacter gives then the current record under a name, or nil, at once if
// its player is online. If there is a record that cannot be read, ok is false.
//
// This is the only way to an offline record, and a name has one read under way
// at most, so no answer can be out of date. Otherwise a quick log-out and
// log-in could bring back what was given away in between.
func (w *World) withCharacter(key naming.Folded, then func(c *record.Character, ok bool)) {
	if p := w.byName[key]; p != nil {
		w.reveal(p.namedIn)
		then(&p.Character, true)
	} else if l := w.lookups[key]; l != nil {
		l.waiting = append(l.waiting, then)
	} else {
		w.lookUp(key, &lookup{waiting: []func(*record.Character, bool){then}})
	}
}

func (w *World) lookUp(key naming.Folded, l *lookup) {
	w.lookups[key], l.outdated = l, false
	read(w, func(a Reader) (*record.Character, error) { return a.CharacterNamed(key) }, func(c *record.Character, ok bool) {
		delete(w.lookups, key)
		if !l.outdated {
			l.waiting[0](c, ok)
			l.waiting = l.waiting[1:]
		}
		// The first may have changed the record, so the others ask afresh.
		if len(l.waiting) > 0 && w.byName[key] == nil && w.lookups[key] == nil {
			w.lookUp(key, l)
			return
		}
		for _, next := range l.waiting {
			w.withCharacter(key, next)
		}
	})
}

// playerOf returns the player whose record c is, or nil if c is offline.
func (w *World) playerOf(c *record.Character) *player { return w.byName[naming.Fold(c.Name)] }

// saveAndTell saves a record from withCharacter, and tells its player if online.
func (w *World) saveAndTell(c *record.Character, news string) {
	p := w.playerOf(c)
	if p == nil {
		w.save(record.PutCharacter{Character: c.Clone()})
		return
	}
	w.changed(p)
	if news != "" {
		w.notify(p, msg.Text(msg.Question, news))
	}
}

// withOther gives then the character with a name, online or not, while p waits.
func (w *World) withOther(p *player, name string, then func(*record.Character)) {
	resume := w.suspend(p)
	w.withCharacter(naming.Fold(name), func(c *record.Character, ok bool) {
		switch {
		case !resume():
		case !ok:
			w.say(p, msg.Text(msg.Danger, unreadableNotice))
		case c == nil:
			w.say(p, text(`Nobody is named "`+excerpt(name)+`".`))
		case c.ID == p.ID:
			w.say(p, text("That is you."))
		default:
			then(c)
		}
	})
}
