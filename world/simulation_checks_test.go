package world_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"barnmud/store"
	"barnmud/store/upkeep"
	"barnmud/world"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// longestWait allows for the slow scroll, or a queue of releases on a slow disk.
const longestWait = time.Minute

// checkChanges enters a step's changes in the ledger. Whatever treasure they
// make or lose must be explained.
func (s *simulation) checkChanges(effects *world.Effects) {
	unexplained := s.issued.gained
	clear(unexplained)
	for _, delivery := range effects.Say {
		s.explainByMessage(delivery)
	}
	s.checkSharing(effects.Save)
	for _, change := range effects.Save {
		switch c := change.(type) {
		case record.PutCharacter:
			s.checkCharacter(c.Character)
			s.lastSaved[c.Character.ID] = s.disk.next.number
		case record.PutFloor:
			s.floorSaved[c.Floor.Room] = s.disk.next.number
		case record.DeleteCharacter:
			s.explainByDeletion(c.Player)
		case record.AddTrace:
			s.noteTrace(c.Trace)
		case record.NoteTry:
			if c.Try.Room == "" {
				s.reached["work won"]++
			}
		case record.AddAudit:
			s.reached["admin "+c.Entry.Action]++
		}
		s.checkModeration(change)
		s.must(s.issued.apply(change))
	}
	if maps.DeleteFunc(unexplained, func(_ string, count int) bool { return count == 0 }); len(unexplained) > 0 {
		s.fail(fmt.Sprint("treasure was made or lost: ", unexplained))
	}
}

func (s *simulation) explainByMessage(delivery world.Delivery) {
	unexplained := s.issued.gained
	switch m := delivery.Message.(type) {
	case msg.Line:
		if len(m.Spans) < 3 || m.Spans[0].Text != "Yes! " && m.Spans[0].Text != "A find! " && m.Spans[0].Text != "A prize! " {
			return
		}
		name := m.Spans[2].Text
		unexplained[name]--
		if m.Spans[0].Text == "Yes! " && !slices.Contains(s.clients[delivery.To].saved.Pending.Shown, name) {
			s.fail("recall gave the " + name + ", which was not there to recall")
		}
	case msg.Result:
		if m.Failed {
			return
		}
		switch order := s.clients[delivery.To].order.(type) {
		case world.Grant:
			if !s.isItem(order.Thing) {
				unexplained[order.Thing] -= order.Count
			}
		case world.Take:
			if !s.isItem(order.Thing) {
				unexplained[order.Thing] += order.Count
			}
		}
	}
}

func (s *simulation) explainByDeletion(id record.PlayerID) {
	c := s.issued.characters[id]
	if c == nil {
		s.fail(fmt.Sprintf("player %d is deleted, but was never saved", id))
		return
	}
	s.issued.count(nil, c.Bank)
	s.issued.count(nil, c.Treasure)
}

func (s *simulation) checkCharacter(c *record.Character) {
	// A life that reaches 0 ends, and the next begins, in the same step.
	if c.Health < 1 || c.Health > record.MaxHealth {
		s.fail(fmt.Sprintf("%s has %d health", c.Name, c.Health))
	}
	for _, hoard := range []record.Piles{c.Treasure, c.Bank} {
		for i, pile := range hoard {
			if pile.Count < 1 || i > 0 && hoard[i-1].Name >= pile.Name {
				s.fail(fmt.Sprintf("%s has a malformed hoard: %v", c.Name, hoard))
			}
		}
	}
	old := cmp.Or(s.issued.characters[c.ID], &record.Character{})
	s.checkPurchase(old, c)
	s.checkErrand(old, c)
	if c.BankWorth < old.BankWorth || c.Wins < old.Wins || c.Released < old.Released {
		s.fail(c.Name + " has lost standing")
	}
}

// checkWorldMatchesLedger finds what was changed in memory and not saved.
func (s *simulation) checkWorldMatchesLedger() {
	for _, c := range s.seats {
		if c == nil {
			continue
		}
		live := s.world.Body(c.id)
		if live == nil {
			continue
		}
		if c.saved == nil || s.lastSaved[live.ID] == s.disk.next.number {
			c.saved = s.issued.characters[live.ID]
		}
		if saved := c.saved; saved == nil || live.Health != saved.Health || live.Lantern != saved.Lantern ||
			live.Pending.Stage != saved.Pending.Stage || len(live.Items) != len(saved.Items) ||
			!slices.Equal(live.Treasure, saved.Treasure) || !slices.Equal(live.Bank, saved.Bank) {
			s.failUnsaved(live, saved)
		}
	}
	s.checkTraces(s.world.Traces(), s.issued)
	strewn := 0
	for room := range s.world.Atlas().AllRooms() {
		if lying := s.world.Lying(room); len(lying) > 0 {
			if strewn++; !slices.Equal(lying, s.issued.floors[room.ID]) {
				s.fail(fmt.Sprintf("the floor of %s holds %q, but is saved as %q", room.ID, lying, s.issued.floors[room.ID]))
			}
		}
	}
	if strewn != len(s.issued.floors) {
		s.fail(fmt.Sprintf("%d floors hold treasure, but %d are saved", strewn, len(s.issued.floors)))
	}
}

// checkWhollySaved compares every field but the position, which is saved late.
// It is too slow to run on everybody at every step.
func (s *simulation) checkWhollySaved(live *record.Character) {
	saved := *s.issued.characters[live.ID]
	if saved.Room, saved.Moves = live.Room, live.Moves; !reflect.DeepEqual(live, &saved) {
		s.failUnsaved(live, &saved)
	}
}

func (s *simulation) failUnsaved(live, saved *record.Character) {
	s.fail(fmt.Sprintf("%s was changed and not saved:\n live %+v\nsaved %+v", live.Name, live, saved))
}

// openQuestion returns the question that the player's next line answers, if any.
func (s *simulation) openQuestion(c *record.Character) question {
	switch {
	case c.Pending.Stage == record.StageLastWords:
		return askedLastWords
	case c.Pending.Stage == record.StageRecall:
		return askedRecall
	case c.Room == s.world.Atlas().Barn.Room.ID:
		return askedBarn
	}
	return askedNothing
}

// checkPrompt holds a prompt to one a line, and to a player who can go on.
func (s *simulation) checkPrompt(c *client, prompt msg.Prompt) {
	if c.owed == prompt.Refresh {
		s.fail(fmt.Sprintf("session %d is owed a prompt: %t, and got %+v", c.id, c.owed, prompt))
	}
	c.owed = false
	live, a := s.world.Body(c.id), s.world.Atlas()
	s.checkWhollySaved(live)
	room, stage := s.world.Room(live.Room), live.Pending.Stage
	if room == nil || room.Adventure != nil && room.Adventure.Villain != nil && room == room.Adventure.Villain.Room && room != room.Adventure.Start ||
		stage == record.StageRolled ||
		room != a.Barn.Room && (stage == record.StageRecall || stage == record.StageAgain) {
		s.fail(fmt.Sprintf("%s is stuck in %s at stage %q", live.Name, live.Room, stage))
	}
	if in := room.Adventure; in != nil && (!in.Annex || len(live.Runs) > 0) && (len(live.Runs) == 0 || live.Runs[len(live.Runs)-1].Adventure != in.Name) {
		s.fail(fmt.Sprintf("%s is in %s with the runs %+v", live.Name, live.Room, live.Runs))
	}
	s.checkInWork(c, live)
	for _, result := range live.Results {
		if won := a.Adventure(result.Adventure); won != nil && result.Moves != 0 && result.Moves < won.Par {
			s.fail(fmt.Sprintf("%s has won %s in %d moves, under its par of %d", live.Name, won.Name, result.Moves, won.Par))
		}
	}
	if open := s.openQuestion(live); open == askedNothing {
		c.asked = askedNothing
	} else if open != c.asked {
		s.fail(fmt.Sprintf("%s must answer %s, which was never asked", live.Name, open))
	}
}

// checkWayOut follows a "leave", which must close any question.
func (s *simulation) checkWayOut(c *client, was question) {
	s.reached["way out"]++
	if live := s.world.Body(c.id); live != nil && s.openQuestion(live) == was && !c.owed {
		s.fail(fmt.Sprintf("%s cannot leave %s", live.Name, was))
	}
}

func (s *simulation) checkNobodyWaitsTooLong() {
	for _, clients := range [][]*client{s.seats[:], s.orders} {
		for _, c := range clients {
			if c != nil && c.waiting && s.elapsed-c.since > longestWait {
				s.fail(fmt.Sprintf("session %d has had no answer to %+v in %v", c.id, c.sent, longestWait))
			}
		}
	}
}

// checkStoreHoldsLedger compares every record. As nothing is told before it is
// in the durable ledger, all that was told is then in the store.
func (s *simulation) checkStoreHoldsLedger() {
	want, players := s.durable, 0
	for c, err := range s.store.Players() {
		s.must(err)
		players++
		checkStored(s, &c, want.characters[c.ID])
		if c.Room != want.rooms[c.ID] {
			s.fail(fmt.Sprintf("the store has %s in %s, not %s", c.Name, c.Room, want.rooms[c.ID]))
		}
	}
	saved, err := store.Get(s.store, store.View.Saved)
	s.must(err)
	if players != len(want.characters) || int(saved.LastSoul) != len(want.souls) {
		s.fail(fmt.Sprintf("the store has %d players and %d souls, not %d and %d", players, saved.LastSoul, len(want.characters), len(want.souls)))
	}
	for soul, err := range s.store.SoulsOldestFirst() {
		s.must(err)
		wanted := want.souls[soul.ID-1]
		if releaser := want.characters[wanted.Release.Player]; releaser != nil {
			wanted.Release.By = releaser.Name
		}
		checkStored(s, &soul, &wanted)
	}
	checkStored(s, &saved.Realm, &want.realm)
	s.checkStoredTraces(saved)
	s.checkStoredModeration()
	floors := map[record.RoomID]record.Piles{}
	for _, floor := range saved.Floors {
		floors[floor.Room] = floor.Treasure
	}
	if !maps.EqualFunc(floors, want.floors, slices.Equal) {
		s.fail(fmt.Sprintf("the store's floors are %v, not %v", floors, want.floors))
	}
}

// checkStored compares as JSON, to which an empty list and none are the same.
func checkStored[T record.Character | record.Soul | record.Realm](s *simulation, stored, want *T) {
	storedJSON, err := json.Marshal(stored)
	s.must(err)
	wantJSON, err := json.Marshal(want)
	s.must(err)
	if !slices.Equal(storedJSON, wantJSON) {
		s.fail(fmt.Sprintf("after a crash the store has\n%s, not\n%s", storedJSON, wantJSON))
	}
}

func (s *simulation) checkStore() {
	s.reached["store check"]++
	problems, err := upkeep.Check(s.t.Context(), s.store, nil)
	s.must(err)
	if len(problems) > 0 {
		s.fail(fmt.Sprint("the store fails its check: ", problems))
	}
}
