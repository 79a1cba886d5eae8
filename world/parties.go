package world

import (
	"slices"
	"strings"
	"time"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// parties lets players band together and follow each other.
type parties struct {
	*kernel
	adventures *adventures
	moves      *moves
	sight      *sight
	talk       *talk
	works      *works
	byID       map[record.PartyID]*party
	last       record.PartyID
}

// party is those of its members who are online. That is two or more, except that the first
// to come back after a restart waits in it alone.
type party struct {
	id      record.PartyID
	members []*player
	// since is when it formed, or formed again.
	since time.Time
}

func mateNames(p *player) []string { return namesBut(p, p.mates()) }

// partyOf returns p's party, even if p is alone in it, or makes one.
func (ps *parties) partyOf(p *player) *party {
	if p.Party.ID == 0 {
		// The time keeps an id apart from those of members who have yet to come back.
		ps.last = max(ps.last+1, record.PartyID(max(0, ps.now.UnixMicro())))
		p.Party.ID = ps.last
		ps.changed(p)
	}
	if ps.byID[p.Party.ID] == nil {
		ps.byID[p.Party.ID] = &party{p.Party.ID, []*player{p}, ps.now}
	}
	return ps.byID[p.Party.ID]
}

func (ps *parties) add(p *player, to *party) {
	to.members, p.Party.ID = append(to.members, p), to.id
	ps.changed(p)
	for _, member := range to.members {
		member.party = to
		ps.touch(member)
	}
}

// inherit puts a new body in the place of the one that it takes over.
func (ps *parties) inherit(p, old *player) {
	if kept := ps.byID[old.Party.ID]; kept != nil {
		kept.members[slices.Index(kept.members, old)] = p
	}
	p.party, old.party, old.Party = old.party, nil, record.Membership{}
}

// rejoin puts p, who has just logged in, back in the party that they were in when the server
// stopped.
func (ps *parties) rejoin(p *player) {
	switch kept := ps.byID[p.Party.ID]; {
	case p.Party.ID == 0:
	case kept == nil:
		ps.partyOf(p)
		ps.say(p, text("You were in a party, which forms again as its other members come back."))
	case len(kept.members) >= limit.Party || ps.now.Sub(kept.since) > limit.PartyReunion:
		p.Party = record.Membership{}
		ps.say(p, text("Your party has gone on without you."))
	default:
		ps.add(p, kept)
		ps.tellMates(p, "is back in the party.")
		ps.redrawMaps(p)
		ps.say(p, text("You are back in your party, with "+strings.Join(mateNames(p), ", ")+"."))
	}
}

// tellMates gives the rest of p's party, wherever they are, p's name and then news,
// such as "has won Moon.". They hear it once what happened to p is saved.
func (ps *parties) tellMates(p *player, news string) {
	if p.party != nil {
		ps.reveal(p.savedIn)
	}
	for _, mate := range p.mates() {
		if mate != p && !mate.Ignores(p.ID) {
			ps.notify(mate, line(span(msg.Name, p.Name), plain(" "+news)))
		}
	}
}

func (ps *parties) part(p *player, _ string) {
	ps.say(p, text(either(p.Party.ID == 0, "You are in no party.", "You leave the party.")))
	ps.works.checkAccessOfAll(ps.leave(p))
}

// leave takes p out of any party, and returns all who were in it. Some may now be in a draft
// that is not theirs to see.
func (ps *parties) leave(p *player) (former []*player) {
	left := ps.byID[p.Party.ID]
	if left == nil {
		return nil
	}
	former = slices.Clone(left.members)
	ps.tellMates(p, "leaves the party.")
	ps.redrawMaps(p)
	left.members = slices.DeleteFunc(left.members, func(mate *player) bool { return mate == p })
	ps.forget(p)
	for _, mate := range left.members {
		if len(left.members) == 1 {
			ps.forget(mate)
		} else if mate.Party.Leader == p.ID {
			mate.Party.Leader = 0
			ps.changed(mate)
		}
	}
	if len(left.members) <= 1 {
		delete(ps.byID, left.id)
	}
	return former
}

func (ps *parties) forget(p *player) {
	p.party, p.Party = nil, record.Membership{}
	ps.changed(p)
}

func (ps *parties) partyTalk(p *player, words string) {
	switch {
	case p.Party.ID != 0 && strings.EqualFold(words, "leave"):
		ps.part(p, "")
	case p.Party.ID != 0 && p.party == nil:
		ps.say(p, teach(msg.Plain, "Nobody else in your party has come back yet. `part` leaves it."))
	case p.party == nil:
		ps.say(p, teach(msg.Plain, "You are in no party. `invite NAME` starts one, once they accept."))
	case words == "":
		ps.say(p, msg.Text(msg.Title, "Your party:"))
		ps.sight.listWhereabouts(p, p.mates())
	default:
		ps.talk.speak(p, "party", p.mates(), `You tell the party, "`+words+`"`, p.Name+` tells the party, "`+words+`"`)
	}
}
