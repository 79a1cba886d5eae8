package world

import (
	"slices"
	"strconv"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
)

// parties lets players band together and follow each other.
type parties struct {
	*kernel
	moves *moves
	sight *sight
	talk  *talk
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

func (ps *parties) invite(p *player, name string) {
	switch guest := ps.byName[naming.Fold(name)]; {
	case guest == nil || guest == p:
		ps.say(p, teach(msg.Plain, "Invite whom? `who` lists the others who are playing."))
	case p.party != nil && guest.party == p.party:
		ps.say(p, text(guest.Name+" is in your party already."))
	default:
		ps.reveal(guest.namedIn)
		ps.say(p, text("You invite "+guest.Name+" to your party."))
		if guest.Ignores(p.ID) {
			return
		}
		guest.invitedBy = slices.DeleteFunc(guest.invitedBy, func(host *player) bool { return host == p || host.gone })
		guest.invitedBy = append(guest.invitedBy[max(0, len(guest.invitedBy)+1-limit.Party):], p)
		ps.touch(guest)
		ps.notify(guest, line(span(msg.Name, p.Name), plain(" invites you to a party. To accept: "), command("join "+p.Name)))
	}
}

func (ps *parties) join(p *player, name string) {
	var host *player
	folded := naming.Fold(name)
	for _, inviter := range p.invitedBy {
		if !inviter.gone && !p.Ignores(inviter.ID) && (name == "" || inviter.folded == folded) {
			host = inviter
		}
	}
	switch {
	case host == nil:
		ps.say(p, teach(msg.Plain, "You have no such invitation. `invite NAME` starts a party of your own."))
	case p.party != nil && p.party == host.party:
		ps.say(p, text("You are in that party already."))
	case len(host.mates()) >= limit.Party:
		ps.say(p, text("That party is full: the limit is "+strconv.Itoa(limit.Party)+"."))
	default:
		ps.leave(p)
		if host.party == nil {
			host.party = &party{[]*player{host}}
		}
		p.party, host.party.members = host.party, append(host.party.members, p)
		p.invitedBy = slices.DeleteFunc(p.invitedBy, func(inviter *player) bool { return inviter == host })
		ps.tellMates(p, "joins the party.")
		ps.redrawMaps(p)
		ps.say(p, text("You join "+host.Name+"'s party."))
		ps.say(p, teach(msg.Faint, "`party WORDS` talks to it, `follow NAME` walks with someone, and `part` leaves."))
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
