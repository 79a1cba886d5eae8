package world

import (
	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
)

func (ps *parties) follow(p *player, typed string) {
	const onlyMates = "You can follow only someone in your party: `follow NAME`. `unfollow` stops."
	name, _ := cutName(typed)
	if name == "" || isOneOf(name, "me") {
		ps.say(p, teach(msg.Plain, onlyMates))
		return
	}
	ps.withOnline(p, typed, func(leader *player) {
		if p.party == nil || leader.party != p.party {
			ps.say(p, teach(msg.Plain, "You can follow only someone in your party. `invite NAME` asks them into it."))
			return
		}
		p.Party.Leader = leader.ID
		ps.changed(p)
		ps.say(p, text("You follow "+leader.Name+", though never into danger."))
		if !leader.Ignores(p.ID) {
			ps.notify(leader, line(span(msg.Name, p.Name), plain(" is following you.")))
		}
	})
}

func (ps *parties) unfollow(p *player, _ string) {
	ps.say(p, text(either(p.Party.Leader == 0, "You are following nobody.", "You go your own way.")))
	if p.Party.Leader != 0 {
		p.Party.Leader = 0
		ps.changed(p)
	}
}

// followers returns those in a room who are free to go after p.
func (ps *parties) followers(p *player, in *atlas.Room) []*player {
	var free []*player
	for _, mate := range p.mates() {
		if mate.Party.Leader == p.ID && mate.room == in && !ps.isBarn(in) &&
			mate.waits == 0 && mate.Pending.Stage == record.StageNone && !p.Ignores(mate.ID) && !mate.Ignores(p.ID) {
			free = append(free, mate)
		}
	}
	return free
}

// lead brings p's followers along a way that p has taken, as far as it is safe.
func (ps *parties) lead(p *player, from *atlas.Room, way []*atlas.Exit) {
	for _, follower := range ps.followers(p, from) {
		if follower.room != from {
			continue // already brought along by another follower
		}
		safe, to := 0, from
		for ; safe < len(way) && !ps.moves.dangerous(way[safe].To) && passable(follower, to, way[safe]); safe++ {
			to = way[safe].To
		}
		if safe > 0 && to != from {
			ps.say(follower, text("You follow "+p.Name+"."))
			ps.moves.journey(follower, way[:safe])
		}
		switch {
		case safe == len(way):
		case ps.moves.dangerous(way[safe].To):
			ps.notify(follower, msg.Text(msg.Danger, p.Name+" goes on into danger. You stay, unless you choose to go too."))
		default:
			ps.notify(follower, text(p.Name+" goes on by a way that is shut to you."))
		}
	}
}
