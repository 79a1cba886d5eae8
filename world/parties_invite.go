package world

import (
	"slices"
	"strconv"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// withOnline gives then the other player whose name typed starts with, if they are
// playing, or else tells p why not.
func (ps *parties) withOnline(p *player, typed string, then func(*player)) {
	name, _ := cutName(typed)
	if other := ps.byName[naming.Fold(name)]; other != nil && other != p {
		ps.reveal(other.namedIn)
		then(other)
		return
	}
	ps.withAnyone(p, name, func(c *record.Character) {
		switch {
		case c == nil:
			ps.withNearby(p, typed, then)
		case c.ID == p.ID:
			ps.say(p, text("That is you."))
		case ps.playerOf(c) == nil:
			ps.say(p, line(plain(c.Name+" is not playing now. '"), span(msg.Command, "tell "+c.Name+" WORDS"), plain("' leaves a message.")))
		default:
			then(ps.playerOf(c))
		}
	})
}

// withNearby is withOnline for words that are nobody's whole name.
func (ps *parties) withNearby(p *player, typed string, then func(*player)) {
	name, _ := cutName(typed)
	if creature, _, ok := ps.talk.cutCreature(p, typed); ok {
		ps.say(p, line(plain(titled(creature)+" is not a player, and joins no party. Try '"), command("talk to "+creature), plain("'.")))
	} else if meant := ps.sight.playersMeant(p, name); len(meant) == 0 {
		ps.talk.noSuchPlayer(p, typed)
		ps.say(p, teach(msg.Faint, "Parties are made of players. `help invite` says how."))
	} else if other := ps.talk.oneOf(p, meant); other != nil {
		ps.reveal(other.namedIn)
		then(other)
	}
}

func (ps *parties) invite(p *player, typed string) {
	if name, _ := cutName(typed); name == "" || isOneOf(name, "all") {
		ps.say(p, teach(msg.Plain, "Invite whom? `who` lists the others who are playing."))
		return
	}
	ps.withOnline(p, typed, func(guest *player) {
		if p.party != nil && guest.party == p.party {
			ps.say(p, text(guest.Name+" is in your party already."))
			return
		}
		ps.say(p, text("You invite "+guest.Name+" to your party."))
		ps.mentionAFK(p, guest)
		if guest.Ignores(p.ID) {
			return
		}
		guest.invitedBy = slices.DeleteFunc(guest.invitedBy, func(host *player) bool { return host == p || host.gone })
		guest.invitedBy = append(guest.invitedBy[max(0, len(guest.invitedBy)+1-limit.Party):], p)
		ps.touch(guest)
		ps.notify(guest, line(span(msg.Name, p.Name), plain(" invites you to a party. To accept: "), command("join "+p.Name)))
	})
}

// inviter returns the latest to have invited p who has a name, or of all if that is empty.
func inviter(p *player, name string) *player {
	folded := naming.Fold(name)
	for _, host := range slices.Backward(p.invitedBy) {
		if !host.gone && !p.Ignores(host.ID) && (name == "" || host.folded == folded) {
			return host
		}
	}
	return nil
}

// hostIn finds the name in "Ann's party" or "the invitation from Ann".
func hostIn(p *player, typed string) string {
	words := strings.Fields(bareName(typed))
	for ; len(words) > 0 && inviter(p, words[0]) == nil; words = words[1:] {
		if !isOneOf(words[0], "the", "a", "it", "party", "group", "invitation", "invite", "from", "with") {
			words[0] = strings.TrimSuffix(strings.TrimSuffix(words[0], "'s"), "’s")
			break
		}
	}
	return strings.Join(words, " ")
}

// withInviter gives then the player whose invitation typed means, or tells p why none.
func (ps *parties) withInviter(p *player, typed string, then func(host *player)) {
	typed = hostIn(p, typed)
	name, _ := cutName(typed)
	answer := func(host *player) {
		if host == nil {
			ps.say(p, teach(msg.Plain, "You have no such invitation. `invite NAME` starts a party of your own."))
			return
		}
		ps.reveal(host.namedIn)
		then(host)
	}
	if host := inviter(p, name); host != nil || name == "" {
		answer(host)
		return
	}
	ps.withOnline(p, typed, func(other *player) {
		if p.party != nil && p.party == other.party {
			ps.say(p, text("You are in that party already."))
			return
		}
		answer(inviter(p, other.Name))
	})
}

func forgetInvitation(p, host *player) {
	p.invitedBy = slices.DeleteFunc(p.invitedBy, func(inviter *player) bool { return inviter == host })
}

func (ps *parties) join(p *player, typed string) {
	ps.withInviter(p, typed, func(host *player) {
		switch {
		case p.party != nil && p.party == host.party:
			ps.say(p, text("You are in that party already."))
		case len(host.mates()) >= limit.Party:
			ps.say(p, text("That party is full: the limit is "+strconv.Itoa(limit.Party)+"."))
		default:
			former := ps.leave(p)
			ps.add(p, ps.partyOf(host))
			forgetInvitation(p, host)
			ps.tellMates(p, "joins the party.")
			ps.redrawMaps(p)
			ps.say(p, text("You join "+host.Name+"'s party."))
			ps.say(p, teach(msg.Faint, "`party WORDS` talks to it, `follow NAME` walks with someone, and `part` leaves."))
			ps.works.checkAccessOfAll(former)
			ps.adventures.regroup(p)
		}
	})
}

func (ps *parties) decline(p *player, typed string) {
	ps.withInviter(p, typed, func(host *player) {
		forgetInvitation(p, host)
		ps.say(p, text("You decline "+host.Name+"'s invitation."))
		if !host.Ignores(p.ID) {
			ps.notify(host, line(span(msg.Name, p.Name), plain(" declines your invitation.")))
		}
	})
}
