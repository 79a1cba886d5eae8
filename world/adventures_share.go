package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/rules"
)

// teammates returns the others who share p's run at this moment: those of p's party who
// are in the adventure, with a copy of the run that is still like p's. Nothing else is
// kept of a team, so whoever leaves in any way simply stops being counted.
func teammates(p *player) (team []*player) {
	run := p.run()
	for _, mate := range p.mates() {
		if run != nil && mate != p && mate.room.Adventure == p.room.Adventure && mate.run() != nil && run.InStepWith(mate.run()) {
			team = append(team, mate)
		}
	}
	return team
}

// setOut lets p's party join a run that p has just begun.
func (ad *adventures) setOut(p *player, a *atlas.Adventure) {
	if a.Annex || p.party == nil {
		return
	}
	run := p.run()
	for _, mate := range p.mates() {
		run.Party = append(slices.Clip(run.Party), mate.ID)
	}
	ad.changed(p)
	ad.regroup(p)
	for _, mate := range p.mates() {
		if mate.room.Adventure != a && !mate.Ignores(p.ID) && len(teammates(p)) == 0 {
			ad.notify(mate, line(span(msg.Name, p.Name), plain(either(ad.isDraft(a), " is in the draft of "+a.Title+". To walk it too: ", " sets out on "+a.Title+". To share the run: ")), command(ad.playCommand(mate, a))))
		}
	}
}

// regroup has p share a run with each mate in the same adventure, where neither would
// lose anything by it.
func (ad *adventures) regroup(p *player) {
	if p.party == nil || !p.inOwnWorld() || p.run() == nil {
		return
	}
	for _, mate := range p.mates() {
		switch {
		case mate == p || mate.room.Adventure != p.room.Adventure || mate.run() == nil || p.run().InStepWith(mate.run()):
		case mayJoin(p, mate):
			ad.joinRun(p, mate)
		case mayJoin(mate, p):
			ad.joinRun(mate, p)
		}
	}
}

// mayJoin is true of those who start together, and of one who comes back to a run that
// has gone on without them.
func mayJoin(guest, host *player) bool {
	own, run := guest.run(), host.run()
	switch {
	case own.Version != run.Version || len(run.With) >= limit.Party && !slices.Contains(run.With, guest.ID):
		return false
	case own.Team != 0 && own.Team == run.Team:
		return run.Includes(own)
	case !own.IsBare() || len(teammates(guest)) > len(teammates(host)):
		return false
	}
	return run.IsBare() || slices.Contains(run.Party, guest.ID) && (own.Left == 0 || own.Left != run.Team)
}

func (ad *adventures) joinRun(guest, host *player) {
	a, run := host.room.Adventure, host.run()
	team, joiners := append(teammates(host), host), append(teammates(guest), guest)
	if run.Team == 0 {
		run.Team, run.With = scatter(uint64(host.ID), uint64(ad.now.UnixNano()))|1, withID(run.With, host.ID)
	}
	moves := host.Moves + guest.Moves
	if guest.run().Team == run.Team {
		moves = max(host.Moves, guest.Moves)
	}
	for _, joiner := range joiners {
		// One who has been through tonight's house is as good as a hint to one who has not.
		run.Helped = run.Helped || joiner.run().Helped ||
			!slices.Contains(run.With, joiner.ID) && ad.nights.isUnranked(joiner, a) != ad.nights.isUnranked(host, a)
		run.With, run.Party = withID(run.With, joiner.ID), withID(run.Party, joiner.ID)
	}
	run.Left, run.Party, host.Moves = 0, withID(run.Party, host.ID), moves
	everyone := slices.DeleteFunc(slices.Clone(host.mates()), func(p *player) bool { return !slices.Contains(team, p) && !slices.Contains(joiners, p) })
	ad.share(host, everyone)
	for _, p := range everyone {
		ad.notify(p, msg.Text(msg.Good, "You share this run with "+series(namesBut(p, everyone), "and")+". What one finds or does, all have, and a win is everyone's."))
		if slices.Contains(joiners, p) {
			ad.notify(p, teach(msg.Faint, "Split up, and call out with `party WORDS`. If you `leave` or `part`, you keep the progress so far."))
		}
	}
}

// withID returns a new list in order, as the old one may be shared.
func withID(ids []record.PlayerID, id record.PlayerID) []record.PlayerID {
	return slices.Compact(slices.Sorted(slices.Values(append(slices.Clip(ids), id))))
}

// share brings a team's runs into step with p's, all in one save.
func (ad *adventures) share(p *player, team []*player) {
	for _, mate := range team {
		if mate != p {
			mate.run().Follow(p.run())
			mate.Moves, mate.nudged = p.Moves, false
		}
		ad.changed(mate)
	}
}

// shareTurn passes what a turn of p's has done to the team that p had before it.
func (ad *adventures) shareTurn(p *player, team []*player, turn *rules.Turn) {
	for _, mate := range team {
		if turn.Changed && !mate.Ignores(p.ID) {
			ad.notify(mate, findings(p, mate.run(), turn.Command))
		} else if turn.Moved {
			mate.Moves = p.Moves
			ad.noteMove(mate)
		}
	}
	if turn.Changed {
		ad.share(p, team)
	}
}

// gather brings p's team to a room that calls for all of them. They share p's progress, so
// they can win from wherever p can.
func (ad *adventures) gather(p *player) {
	if !p.room.Gathers {
		return
	}
	for _, mate := range teammates(p) {
		if mate.room == p.room || mate.Ignores(p.ID) {
			continue
		}
		mate.queue = nil
		ad.notify(mate, line(plain("You are called to join "), span(msg.Name, p.Name), plain(".")))
		ad.relocate(mate, p.room, "is called away.", "is suddenly here.")
		ad.sight.showArrival(mate)
	}
}

// findings says how p's run differs from what it was or, if no item shows that, what p
// did. It uses the builder's words for that, as p's own could be any message at all.
func findings(p *player, was *record.Run, done *atlas.Command) msg.Line {
	without := func(names, others []string) (left []string) {
		for _, name := range names {
			if !slices.Contains(others, name) && len(left) < limit.Named {
				left = append(left, the(name)+name)
			}
		}
		return left
	}
	var deeds []string
	if spent := without(was.Items, p.run().Items); spent != nil {
		deeds = append(deeds, "parts with "+series(spent, "and"))
	}
	if found := without(p.run().Items, was.Items); found != nil {
		deeds = append(deeds, "finds "+series(found, "and"))
	}
	switch {
	case deeds != nil:
	case done != nil:
		deeds = []string{`tries "` + done.Typed + `"`}
	default:
		deeds = []string{"walks in"}
	}
	return line(span(msg.Name, p.Name), plain(" "+series(deeds, "and")), span(msg.Faint, " ("+p.room.Title+")"), plain("."))
}

// winShared keeps a party's best, and tells p how the run went.
func (ad *adventures) winShared(p *player, a *atlas.Adventure, run *record.Run) {
	finish := record.Finish{Adventure: a.Name, Moves: p.Moves, At: ad.timestamp(), With: run.With}
	summary := "Your party took " + counted(p.Moves, "move", "moves") + " in all."
	switch best := record.FinishOf(p.PartyBests, a.Name); {
	case run.Helped:
		ad.say(p, text(summary+" You had help, so it is not on the board."))
		return
	case best == nil:
		p.PartyBests = append(p.PartyBests[max(0, len(p.PartyBests)+1-limit.PartyBests):], finish)
	case finish.Moves < best.Moves:
		*best = finish
	}
	ad.say(p, line(plain(summary+" Parties have a board of their own: "), command("top "+ad.typedName(a))))
}
