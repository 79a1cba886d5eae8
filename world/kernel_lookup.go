package world

import (
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// withCharacter gives then the current record under a name, or nil, at once if
// its player is online. If there is a record that cannot be read, ok is false.
//
// This is the only way to an offline record, and a name has one read under way
// at most, so no answer can be out of date. Otherwise a quick log-out and
// log-in could bring back what was given away in between.
func (k *kernel) withCharacter(folded naming.Folded, then func(c *record.Character, ok bool)) {
	if p := k.byName[folded]; p != nil {
		k.reveal(p.namedIn)
		then(&p.Character, true)
	} else if l := k.lookups[folded]; l != nil {
		l.waiting = append(l.waiting, then)
	} else {
		k.lookUp(folded, &lookup{waiting: []func(*record.Character, bool){then}})
	}
}

func (k *kernel) lookUp(folded naming.Folded, l *lookup) {
	k.lookups[folded], l.outdated = l, false
	read(k, func(r Reader) (*record.Character, error) { return r.CharacterNamed(folded) }, func(c *record.Character, ok bool) {
		delete(k.lookups, folded)
		if !l.outdated {
			l.waiting[0](c, ok)
			l.waiting = l.waiting[1:]
		}
		// The first may have changed the record, so the others ask afresh.
		if len(l.waiting) > 0 && k.byName[folded] == nil && k.lookups[folded] == nil {
			k.lookUp(folded, l)
			return
		}
		for _, next := range l.waiting {
			k.withCharacter(folded, next)
		}
	})
}

// withAnyone gives then the character with a name, online or not, while p waits. That
// may be p's own, or nil.
func (k *kernel) withAnyone(p *player, name string, then func(*record.Character)) {
	resume := k.suspend(p)
	k.withCharacter(naming.Fold(name), func(c *record.Character, ok bool) {
		switch {
		case !resume():
		case !ok:
			k.say(p, msg.Text(msg.Danger, unreadableNotice))
		case c == nil && meansSelf(name):
			then(&p.Character)
		default:
			then(c)
		}
	})
}

// playerOf returns the player whose record c is, or nil if c is offline.
func (k *kernel) playerOf(c *record.Character) *player { return k.byName[naming.Fold(c.Name)] }

// saveAndTell saves a record from withCharacter, and tells its player if online.
func (k *kernel) saveAndTell(c *record.Character, news string) {
	p := k.playerOf(c)
	if p == nil {
		k.save(c.Put())
		return
	}
	k.changed(p)
	if news != "" {
		k.notify(p, msg.Text(msg.Question, news))
	}
}

// lookup is a read of an offline character, with all who wait for it.
type lookup struct {
	waiting []func(c *record.Character, ok bool)
	// outdated is set if a rename takes the name while it is being read.
	outdated bool
}
