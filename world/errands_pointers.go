package world

import (
	"slices"
	"strings"

	"barnmud/world/msg"
)

// unhelped returns an old soul who is about today, and whose errand p has yet to take on, or nil.
func (e *errands) unhelped(p *player, needsLantern bool) *haunt {
	for _, h := range e.souls.old {
		if h.needsLantern() == needsLantern && e.souls.isNewTo(p, h) && e.souls.roomOf(h) != nil {
			return h
		}
	}
	return nil
}

// wayToSoul ends a sentence with the commands that reach a soul.
func (e *errands) wayToSoul(p *player, opening ownText, h *haunt) msg.Line {
	room := e.souls.roomOf(h)
	// Another player may have led it here.
	if room != p.room && !slices.Contains(e.souls.inSight(p), h) {
		opening += "`go to {place}`, and there "
	}
	return filled(teach(msg.Plain, opening+"`talk to {name}`."), "{name}", h.soul.Name, "{place}", strings.ToLower(room.Title))
}

// pointToSoul names one that p could lead as things are, if there is any.
func (e *errands) pointToSoul(p *player) {
	if h := e.unhelped(p, false); h != nil && !p.inOwnWorld() {
		e.say(p, e.wayToSoul(p, "The soul of {name} needs no lantern: ", h))
	} else if h := e.unhelped(p, true); h != nil && p.Lantern && !p.inOwnWorld() {
		e.say(p, e.wayToSoul(p, "The soul of {name} would follow your lantern: ", h))
	}
}

// noteLantern tells one who has just won a lantern who was waiting for it: the souls
// that p was leading, or else the last that p turned away, or else an old soul.
func (e *errands) noteLantern(p *player) {
	if e.atlas.Errands == nil {
		return
	}
	stranded := slices.DeleteFunc(e.ledBy(p), func(h *haunt) bool { return !h.needsLantern() })
	for _, h := range stranded {
		if now, ok := e.taskOf(p, h); ok {
			e.say(p, joined(text("The soul of "+h.soul.Name+" sees the light, and finds you again. "), e.directions(p, now)))
		}
	}
	if len(stranded) > 0 {
		return
	}
	h := e.souls.oldNamed(p.turnedAway.Old)
	if p.turnedAway.Soul != 0 {
		h = e.souls.hauntOf(p.turnedAway.Soul)
	}
	if h == nil || !e.souls.isNewTo(p, h) || e.souls.roomOf(h) == nil || e.souls.tooSoonToRelease(p, &h.soul) {
		h = e.unhelped(p, true)
	}
	if h != nil {
		e.reveal(h.savedIn)
		e.say(p, e.wayToSoul(p, "The soul of {name} has been waiting for just such a light: ", h))
	}
}

// remind follows a look round a room where a step could be done.
func (e *errands) remind(p *player) {
	for _, h := range e.walking(p) {
		if t, ok := e.taskOf(p, h); ok && (p.room == t.place || p.room == e.stand(t)) {
			e.sayWaiting(p, t)
		}
	}
}

func (e *errands) sayWaiting(p *player, t task) {
	e.say(p, joined(line(plain("The soul of "), span(msg.Soul, t.haunt.soul.Name), plain(" stops, and looks at you. ")), e.directions(p, t)))
}
