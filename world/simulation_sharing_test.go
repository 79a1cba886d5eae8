package world_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"barnmud/world"
	"barnmud/world/record"
)

var sharingFeatures = []string{"shared find", "party win", "first run"}

// gatherParty has two players band together, and set their minds on an adventure.
func (s *simulation) gatherParty() {
	host, guest := s.atLeisure(), s.atLeisure()
	if host == nil || guest == nil || host == guest {
		return
	}
	host.aim, guest.aim = aimForAdventure, aimForAdventure
	s.ask(host, world.Line{Session: host.id, Text: "invite " + s.world.Body(guest.id).Name})
	s.ask(guest, world.Line{Session: guest.id, Text: "accept"})
}

// chooseAdventure goes where a mate has gone, if any has.
func (s *simulation) chooseAdventure(live *record.Character) string {
	for _, mate := range s.world.Mates(live.Name) {
		switch id, use := record.WorkOf(string(mate.Room)); {
		case use != record.Playing:
			return "build with " + mate.Name
		case id != 0:
			return "play " + s.pathOf(id)
		case s.inAdventure(mate):
			return "play " + s.world.Room(mate.Room).Adventure.Name
		}
	}
	return pick(s, "play moon", "play crypt", "play tonight")
}

// runOf returns the run that a character stands in, or an empty one.
func runOf(c *record.Character) record.Run {
	if c != nil && len(c.Runs) > 0 {
		if run := c.Runs[len(c.Runs)-1]; strings.HasPrefix(string(c.Room), run.Adventure+"/") {
			return run
		}
	}
	return record.Run{}
}

func holdings(run record.Run) string { return fmt.Sprint(run.Items, run.Gone, run.Flags) }

// checkSharing is given a step's changes before the ledger has them. A find must reach
// every copy of a shared run in one save, and no other run.
func (s *simulation) checkSharing(changes []record.Change) {
	saved := map[record.PlayerID]*record.Character{}
	for _, change := range changes {
		if put, ok := change.(record.PutCharacter); ok {
			saved[put.Character.ID] = put.Character
		}
	}
	for _, id := range slices.Sorted(maps.Keys(saved)) {
		c, old := saved[id], s.issued.characters[id]
		if old == nil {
			continue
		}
		s.checkFinishes(old, c)
		before, now := runOf(old), runOf(c)
		if before.Team == 0 || before.Team != now.Team || before.Version != now.Version || holdings(before) == holdings(now) {
			continue
		}
		for _, mate := range s.world.Mates(c.Name) {
			was := runOf(s.issued.characters[mate.ID])
			if mate.ID == id || was.Team != before.Team || holdings(was) != holdings(before) || runOf(mate).Team != now.Team {
				continue
			}
			if s.reached["shared find"]++; holdings(runOf(saved[mate.ID])) != holdings(now) {
				s.fail(fmt.Sprintf("%s's run is saved as %+v, and %s's is not", c.Name, now, mate.Name))
			}
		}
	}
}

// checkFinishes keeps shared runs off the boards of single players, and a first run first.
func (s *simulation) checkFinishes(old, c *record.Character) {
	if run := runOf(old); len(run.With) > 0 {
		var was, is record.Result
		if result := old.ResultOf(run.Adventure); result != nil {
			was = *result
		}
		if result := c.ResultOf(run.Adventure); result != nil {
			is = *result
		}
		if is.Wins > was.Wins {
			s.reached["party win"]++
		}
		if is.Moves != was.Moves {
			s.fail(fmt.Sprintf("%s's shared run %+v has changed their own best", c.Name, run))
		}
	}
	for _, night := range c.Nights {
		switch first := record.FinishOf(old.Nights, night.Adventure); {
		case first == nil:
			s.reached["first run"]++
		case !first.Equal(night):
			s.fail(fmt.Sprintf("%s's first run was %+v, and is now %+v", c.Name, *first, night))
		}
	}
	if c.Streak.Longest < old.Streak.Longest || c.Streak.Longest > old.Streak.Longest+1 {
		s.fail(fmt.Sprintf("%s's streak went from %+v to %+v", c.Name, old.Streak, c.Streak))
	}
}
