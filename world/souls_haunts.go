package world

import (
	"cmp"
	"slices"
	"time"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

const (
	// Every driftTick, driftersPerTick of them take a turn to move or whisper.
	driftTick       = 15 * time.Second
	driftersPerTick = 3
)

// haunt is the newest wandering soul of one of the names most lately lost, or else
// one that is being led, or an old soul. Where it has drifted to is not saved.
type haunt struct {
	folded naming.Folded
	soul   record.Soul
	room   *atlas.Room
	// savedIn is the commit of the soul's latest change.
	savedIn Commit
	// old is set for one of the world's own, whose soul has only a name.
	old *atlas.OldSoul
}

func (h *haunt) ref() record.SoulRef {
	if h.old != nil {
		return record.SoulRef{Old: h.old.Name}
	}
	return record.SoulRef{Soul: h.soul.ID}
}

func (h *haunt) needsLantern() bool { return h.old == nil || h.old.NeedsLantern }

func (h *haunt) otherNames() []string {
	names := []string{"soul", "lost soul", "spirit", "soul of " + h.soul.Name, h.soul.Name + "'s soul"}
	if h.old != nil {
		names = append(names, h.old.Names...)
	}
	return names
}

// chooseHaunts picks the haunts from souls, which are newest first. It touches no
// world, so that a read may call it.
func chooseHaunts(souls []record.Soul) []*haunt {
	var chosen []*haunt
	for _, soul := range souls {
		sameName := func(h *haunt) bool { return h.soul.Name == soul.Name }
		if len(chosen) < limit.Haunts && soul.Wandering() && !slices.ContainsFunc(chosen, sameName) {
			chosen = withOlder(chosen, &haunt{folded: naming.Fold(soul.Name), soul: soul})
		}
	}
	return chosen
}

// withOlder appends those of the older haunts that are of new names, and fit.
func withOlder(haunts []*haunt, older ...*haunt) []*haunt {
	for _, h := range older {
		if len(haunts) < limit.Haunts && !slices.ContainsFunc(haunts, func(newer *haunt) bool { return newer.folded == h.folded }) {
			haunts = append(haunts, h)
		}
	}
	return haunts
}

// setHaunts sets the haunts. Each stays where it had drifted to, if it can.
func (s *souls) setHaunts(haunts []*haunt) {
	home, threshold := s.home(), s.threshold()
	for _, h := range haunts {
		room := home
		if h.soul.Cause == record.CauseGhost {
			room = cmp.Or(threshold, home)
		}
		if old := s.hauntOf(h.soul.ID); old != nil {
			room = cmp.Or(s.atlas.Room(old.room.ID), room)
			// Its last words may have come since it was read.
			h.soul.LastWords, h.savedIn = old.soul.LastWords, old.savedIn
		}
		h.room = room
	}
	s.haunts = haunts
	s.setOldSouls()
	// The bank offers them for release.
	if s.atlas.Bank != nil {
		s.refreshFacts(s.atlas.Bank)
	}
}

// home is where a soul starts to wander: outside the barn, if there is one.
func (s *souls) home() *atlas.Room {
	if s.atlas.Barn != nil {
		return s.atlas.Barn.Out.To
	}
	return s.atlas.Refuge
}

// threshold returns a room that leads to the villain who keeps the lantern, or nil.
func (s *souls) threshold() *atlas.Room {
	for _, a := range s.atlas.Adventures {
		if a.Prize != atlas.Lantern {
			continue
		}
		for _, room := range a.Rooms {
			if slices.ContainsFunc(room.Exits, func(exit *atlas.Exit) bool { return isVillains(exit.To) }) {
				return room
			}
		}
	}
	return nil
}

// rereadHaunts brings the haunts, and the news, into line with souls changed in the store.
func (s *souls) rereadHaunts(then func()) {
	s.traces.rereadReleased()
	newest := s.last
	read(s.kernel, func(r Reader) ([]*haunt, error) {
		souls, err := r.RecentSouls()
		return chooseHaunts(souls), err
	}, func(stored []*haunt, ok bool) {
		if ok {
			since := slices.DeleteFunc(slices.Clone(s.haunts), func(h *haunt) bool { return h.soul.ID <= newest })
			haunts := withOlder(since, stored...)
			slices.SortFunc(haunts, func(a, b *haunt) int { return cmp.Compare(b.soul.ID, a.soul.ID) })
			s.setHaunts(haunts)
		}
		then()
	})
}

func (s *souls) addHaunt(soul record.Soul) {
	if soul.Wandering() {
		s.setHaunts(withOlder([]*haunt{{folded: naming.Fold(soul.Name), soul: soul, savedIn: s.commit}}, s.haunts...))
	}
}

func (s *souls) hauntOf(id record.SoulID) *haunt {
	if i := slices.IndexFunc(s.haunts, func(h *haunt) bool { return h.soul.ID == id }); i >= 0 {
		return s.haunts[i]
	}
	return nil
}

// hauntsOf returns the souls seen in a room: those that have drifted there, and
// in haunted places others too, as a soul need not be in one place only. The
// newest gather at the barn and in the wood, and the house shares out the rest.
func (s *souls) hauntsOf(room *atlas.Room) []*haunt {
	var seen []*haunt
	see := func(h *haunt) {
		if len(seen) < limit.HauntsInSight && !slices.Contains(seen, h) {
			s.reveal(h.savedIn)
			seen = append(seen, h)
		}
	}
	for _, h := range s.haunts {
		if h.room == room {
			see(h)
		}
	}
	if haunted := room.Adventure != nil && room.Adventure.Haunted; haunted || s.isBarn(room) || s.atlas.Barn != nil && room == s.home() {
		first := 0
		if haunted {
			first = limit.HauntsInSight * room.Index
		}
		for i := range min(limit.HauntsInSight, len(s.haunts)) {
			see(s.haunts[(first+i)%len(s.haunts)])
		}
	}
	return seen
}

// inSight returns the souls that p can speak to, one of each name: the room's, those
// that are led there, and last the old souls, so that none crowds out one before it.
func (s *souls) inSight(p *player) []*haunt {
	seen, led := s.hauntsOf(p.room), s.errands.walking(p)
	namesake := func(h *haunt) int {
		return slices.IndexFunc(seen, func(other *haunt) bool { return other.folded == h.folded })
	}
	for _, own := range led {
		if i := namesake(own); i >= 0 {
			seen[i] = own
		}
	}
	if here := s.place(p.room); !here.crowded() {
		for _, other := range here.players {
			if other != p && len(other.Leading) > 0 {
				s.reveal(other.savedIn)
				led = append(led, s.errands.walking(other)...)
			}
		}
	}
	for _, h := range led {
		if h.old == nil && namesake(h) < 0 {
			seen = append(seen, h)
		}
	}
	for _, h := range s.old {
		if (s.waitsFor(p, h) || slices.Contains(led, h) && !p.HasKeepsakeOf(h.ref())) && namesake(h) < 0 {
			seen = append(seen, h)
		}
	}
	return seen
}

// links name the souls that p sees.
func (s *souls) links(p *player) (links []msg.Span) {
	seen := s.inSight(p)
	for _, h := range seen[:min(len(seen), limit.HauntsInSight)] {
		click := "look " + h.soul.Name
		if s.atlas.Errands != nil {
			click = s.errands.talkTo(p, h)
		}
		links = append(links, msg.Span{Text: h.soul.Name, Style: msg.Soul, Command: click})
	}
	return links
}

func (s *souls) showHaunts(p *player) {
	links := s.links(p)
	l := s.newListing("Lost souls: ")
	for _, link := range links {
		l.add(link)
	}
	s.sayListing(p, l)
}

func (s *souls) hauntNames(_ *player) []string { return hauntNames(s.haunts) }

// keepDrifting sets the next tick, while there are souls and anyone to see them.
func (s *souls) keepDrifting() {
	if s.drifting || len(s.haunts) == 0 || s.Online() == 0 {
		return
	}
	s.drifting = true
	s.after(driftTick, func() {
		s.drifting = false
		for range min(driftersPerTick, len(s.haunts)) {
			s.drifts++
			s.drift(s.haunts[s.drifts%len(s.haunts)])
		}
	})
}

// drift moves a soul one way, or lets it linger if there is no such way. It
// leaves the dice alone, so that a seed's rolls do not depend on the clock.
func (s *souls) drift(h *haunt) {
	d := atlas.Directions[scatter(uint64(h.soul.ID), uint64(s.drifts))%4]
	if exit := s.atlas.Exit(h.room, d); exit != nil && !exit.Hidden && !isVillains(exit.To) && (exit.To.Adventure == nil || exit.To.Adventure.Haunted) {
		s.tellAround(h, aside("The soul of "+h.soul.Name+" drifts away "+d.String()+"."))
		h.room = exit.To
		s.tellAround(h, aside("The soul of "+h.soul.Name+" drifts in from the "+d.Opposite().String()+"."))
	}
	if words := h.soul.ShownWords(); words != "" {
		s.tellAround(h, msg.Text(msg.Verse, "The soul of "+h.soul.Name+` whispers, "`+words+`"`))
	}
}

func (s *souls) tellAround(h *haunt, m msg.Message) {
	s.reveal(h.savedIn)
	if here := s.place(h.room); !here.crowded() {
		for _, p := range here.players {
			s.touch(p)
			// To one who leads it, it is at their side.
			if !p.Ignores(h.soul.Player) && p.ErrandFor(h.ref()) == nil {
				s.notify(p, m)
			}
		}
	}
}
