package world

import (
	"maps"
	"slices"

	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// charge is a player's soul, kept in memory while anyone online leads it or waits to
// hear it, however many have died since. It is always filled by a read that began
// after it was made, so that no change to the soul can slip past it.
type charge struct {
	haunt
	leaders []*player
	// known is false until the first read has answered.
	known bool
	// endedIn is the commit in which its last step was last done.
	endedIn Commit
}

func soulByID(r Reader, id record.SoulID) (*record.Soul, error) {
	souls, err := r.SoulsFrom(id, 1)
	if len(souls) == 0 {
		return nil, err
	}
	return &souls[0], err
}

// soulsByID has a nameless soul for any that cannot be read.
func soulsByID(ids []record.SoulID) func(Reader) ([]record.Soul, error) {
	return func(r Reader) ([]record.Soul, error) {
		souls := make([]record.Soul, len(ids))
		for i, id := range ids {
			if soul, err := soulByID(r, id); err != nil {
				return nil, err
			} else if souls[i].ID = id; soul != nil {
				souls[i] = *soul
			}
		}
		return souls, nil
	}
}

// ledBy returns the souls whose errands p has taken on.
func (e *errands) ledBy(p *player) (led []*haunt) {
	if e.atlas.Errands == nil {
		return nil
	}
	for _, errand := range p.Leading {
		if c := e.charges[errand.Soul]; c != nil && c.known && c.soul.Wandering() {
			e.reveal(c.savedIn)
			led = append(led, &c.haunt)
		} else if h := e.souls.oldNamed(errand.Old); h != nil {
			led = append(led, h)
		}
	}
	return led
}

// attend gives then a soul as it is now, while p waits.
func (e *errands) attend(p *player, id record.SoulID, then func(*charge)) {
	c := e.charges[id]
	if c == nil {
		c = &charge{haunt: haunt{soul: record.Soul{ID: id}}}
		e.charges[id] = c
	}
	if !slices.Contains(p.charges, c) {
		c.leaders, p.charges = append(c.leaders, p), append(p.charges, c)
	}
	resume := e.suspend(p)
	read(e.kernel, soulsByID([]record.SoulID{id}), func(souls []record.Soul, ok bool) {
		if !resume() {
			return
		}
		if !ok {
			e.say(p, msg.Text(msg.Danger, unreadableNotice))
		} else {
			c.update(souls[0])
			e.reveal(c.savedIn)
			then(c)
			e.conclude(p, c)
		}
		if p.ErrandFor(c.ref()) == nil {
			e.letGo(p, c)
		}
	})
}

// errandState is what errands keeps of a player who is online.
type errandState struct {
	charges []*charge
	// turnedAway is the latest soul that would have gone with the player, given a lantern.
	turnedAway record.SoulRef
}

// update takes in what the store has, which may lack a step or a release made since.
func (c *charge) update(stored record.Soul) {
	stored.Steps = max(stored.Steps, c.soul.Steps)
	if !c.soul.Release.At.IsZero() {
		stored.Release = c.soul.Release
	}
	c.soul, c.folded, c.known = stored, naming.Fold(stored.Name), true
}

// reread follows a change to stored souls, and then calls then.
func (e *errands) reread(ids []record.SoulID, then func()) {
	var charges []*charge
	for _, id := range ids {
		if c := e.charges[id]; c != nil {
			charges = append(charges, c)
		}
	}
	if len(charges) == 0 {
		then()
		return
	}
	ids = make([]record.SoulID, len(charges))
	for i, c := range charges {
		ids[i] = c.soul.ID
	}
	read(e.kernel, soulsByID(ids), func(souls []record.Soul, _ bool) {
		for i, soul := range souls {
			charges[i].update(soul)
			e.concludeAll(charges[i])
		}
		then()
	})
}

// rereadAll follows an admin's change to souls.
func (e *errands) rereadAll(then func()) { e.reread(slices.Sorted(maps.Keys(e.charges)), then) }

// noteRest is called as a soul is laid to rest, by whatever means.
func (e *errands) noteRest(by *player, id record.SoulID, release record.Release) {
	if c := e.charges[id]; c != nil {
		c.soul.Release, c.savedIn = release, e.commit
		e.settleWith(by, c)
		e.concludeAll(c)
	}
}

func (e *errands) concludeAll(c *charge) {
	if !c.soul.Wandering() {
		e.inSlices(slices.Clone(c.leaders), func(p *player) { e.conclude(p, c) }, func() {})
	}
}

// conclude ends p's errand for a soul that wanders no more.
func (e *errands) conclude(p *player, c *charge) {
	if !c.known || c.soul.Wandering() || p.ErrandFor(c.ref()) == nil {
		return
	}
	if c.soul.Nameless() {
		e.notify(p, text("A soul that you were leading has slipped away, and taken its name with it."))
	} else {
		e.notify(p, line(plain("The soul of "), span(msg.Soul, c.soul.Name), plain(", which you were leading, is at rest.")))
	}
	e.settleWith(p, c)
}

// settleWith ends p's errand, with a keepsake if p had a hand in the soul's rest.
func (e *errands) settleWith(p *player, c *charge) {
	if errand := p.ErrandFor(c.ref()); errand != nil && c.known {
		if errand.Done > 0 && !c.soul.Release.At.IsZero() {
			e.giveKeepsake(p, &c.haunt)
		}
		e.end(p, c.ref())
	}
}

func (e *errands) end(p *player, soul record.SoulRef) {
	p.Leading = slices.DeleteFunc(p.Leading, func(errand record.Errand) bool { return errand.SoulRef == soul })
	e.changed(p)
	if c := e.charges[soul.Soul]; c != nil {
		e.letGo(p, c)
	}
}

func (e *errands) letGo(p *player, c *charge) {
	p.charges = slices.DeleteFunc(p.charges, func(other *charge) bool { return other == c })
	if c.leaders = slices.DeleteFunc(c.leaders, func(other *player) bool { return other == p }); len(c.leaders) == 0 && e.charges[c.soul.ID] == c {
		delete(e.charges, c.soul.ID)
	}
}

// rejoin finds the souls that a returning player was leading.
func (e *errands) rejoin(p *player) {
	for _, errand := range p.Leading {
		if errand.Soul != 0 {
			e.attend(p, errand.Soul, func(*charge) {})
		}
	}
}

// part frees what was kept for a player who is leaving. Their errands are saved.
func (e *errands) part(p *player) {
	for len(p.charges) > 0 {
		e.letGo(p, p.charges[0])
	}
}
