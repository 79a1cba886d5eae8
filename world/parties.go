package world

import (
	"slices"
	"strings"

	"barnmud/world/msg"
)

// parties lets players band together and follow each other.
type parties struct {
	*kernel
	adventures *adventures
	moves      *moves
	sight      *sight
	talk       *talk
}

// party is two or more players who are online. It is never saved.
type party struct{ members []*player }

func mateNames(p *player) []string { return namesBut(p, p.mates()) }

// inheritParty puts a new body in the place of the one that it takes over.
func inheritParty(p, old *player) {
	if p.party, p.leader, old.party = old.party, old.leader, nil; p.party != nil {
		p.party.members[slices.Index(p.party.members, old)] = p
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
	ps.say(p, text(either(p.party == nil, "You are in no party.", "You leave the party.")))
	ps.leave(p)
}

func (ps *parties) leave(p *player) {
	left := p.party
	if left == nil {
		return
	}
	ps.tellMates(p, "leaves the party.")
	ps.redrawMaps(p)
	left.members = slices.DeleteFunc(left.members, func(mate *player) bool { return mate == p })
	p.party, p.leader = nil, 0
	for _, mate := range left.members {
		if mate.leader == p.ID {
			mate.leader = 0
		}
		if len(left.members) == 1 {
			mate.party = nil
		}
	}
}

func (ps *parties) partyTalk(p *player, words string) {
	switch {
	case p.party == nil:
		ps.say(p, teach(msg.Plain, "You are in no party. `invite NAME` starts one."))
	case words == "":
		ps.say(p, msg.Text(msg.Title, "Your party:"))
		ps.sight.listWhereabouts(p, p.mates())
	case strings.EqualFold(words, "leave"):
		ps.part(p, "")
	default:
		ps.talk.speak(p, "party", p.mates(), `You tell the party, "`+words+`"`, p.Name+` tells the party, "`+words+`"`)
	}
}
