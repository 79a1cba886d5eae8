package world

import (
	"slices"
	"strconv"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
)

// party is two or more players who are online. It is never saved.
type party struct{ members []*player }

// mates returns p's party, p included, or nothing.
func (p *player) mates() []*player {
	if p.party == nil {
		return nil
	}
	return p.party.members
}

func mateNames(_ *World, p *player) []string { return namesBut(p, p.mates()) }

func (w *World) tellMates(p *player, news string) {
	for _, mate := range p.mates() {
		if mate != p && !mate.Ignores(p.ID) {
			w.notify(mate, line(span(msg.Name, p.Name), plain(" "+news)))
		}
	}
}

func (w *World) invite(p *player, name string) {
	switch guest := w.byName[naming.Fold(name)]; {
	case guest == nil || guest == p:
		w.say(p, teach(msg.Plain, "Invite whom? `who` lists the others who are playing."))
	case p.party != nil && guest.party == p.party:
		w.say(p, text(guest.Name+" is in your party already."))
	default:
		w.reveal(guest.namedIn)
		w.say(p, text("You invite "+guest.Name+" to your party."))
		if guest.Ignores(p.ID) {
			return
		}
		guest.invitedBy = slices.DeleteFunc(guest.invitedBy, func(host *player) bool { return host == p || host.gone })
		guest.invitedBy = append(guest.invitedBy[max(0, len(guest.invitedBy)+1-limit.Party):], p)
		w.touch(guest)
		w.notify(guest, line(span(msg.Name, p.Name), plain(" invites you to a party. To accept: "), command("join "+p.Name)))
	}
}

func (w *World) joinParty(p *player, name string) {
	var host *player
	key := naming.Fold(name)
	for _, inviter := range p.invitedBy {
		if !inviter.gone && !p.Ignores(inviter.ID) && (name == "" || inviter.folded == key) {
			host = inviter
		}
	}
	switch {
	case host == nil:
		w.say(p, teach(msg.Plain, "You have no such invitation. `invite NAME` starts a party of your own."))
	case p.party != nil && p.party == host.party:
		w.say(p, text("You are in that party already."))
	case len(host.mates()) >= limit.Party:
		w.say(p, text("That party is full: the limit is "+strconv.Itoa(limit.Party)+"."))
	default:
		w.leaveParty(p)
		if host.party == nil {
			host.party = &party{[]*player{host}}
		}
		p.party, host.party.members = host.party, append(host.party.members, p)
		p.invitedBy = slices.DeleteFunc(p.invitedBy, func(inviter *player) bool { return inviter == host })
		w.tellMates(p, "joins the party.")
		w.redrawMaps(p)
		w.say(p, text("You join "+host.Name+"'s party."))
		w.say(p, teach(msg.Faint, "`party WORDS` talks to it, `follow NAME` walks with someone, and `part` leaves."))
	}
}

func (w *World) part(p *player, _ string) {
	w.say(p, text(either(p.party == nil, "You are in no party.", "You leave the party.")))
	w.leaveParty(p)
}

func (w *World) leaveParty(p *player) {
	left := p.party
	if left == nil {
		return
	}
	w.tellMates(p, "leaves the party.")
	w.redrawMaps(p)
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

// inheritParty puts a new body in the place of the one that it takes over.
func inheritParty(p, old *player) {
	if p.party, p.leader, old.party = old.party, old.leader, nil; p.party != nil {
		p.party.members[slices.Index(p.party.members, old)] = p
	}
}

func (w *World) partyTalk(p *player, words string) {
	switch {
	case p.party == nil:
		w.say(p, teach(msg.Plain, "You are in no party. `invite NAME` starts one."))
	case words == "":
		w.say(p, msg.Text(msg.Title, "Your party:"))
		w.listWhereabouts(p, p.mates())
	case strings.EqualFold(words, "leave"):
		w.part(p, "")
	default:
		w.speak(p, "party", p.mates(), `You tell the party, "`+words+`"`, p.Name+` tells the party, "`+words+`"`)
	}
}
