package world_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"barnmud/world"
	"barnmud/world/record"
)

var workFeatures = []string{
	"in a work", "in a work-build", "in a work-try", "in another's work", "in another's work-build", "login in a work",
	"save from outside", "work won", "admin approve", "admin delete-adventure",
}

var buildingLines = strings.Split(`dig north Hall|dig up Loft|n|s|e|w|u|d|title Nook|item Key|get key|build remove room|build villain Bear|`+
	`goal here|goal here|undo|undo|redo|check|publish|publish|publish|build try|build unpublish|build delete den for good|back|part`, "|")

// useWorks has someone build or play a work, or has one changed under those who are in it.
func (s *simulation) useWorks() {
	c := s.atLeisure()
	if c == nil {
		return
	}
	live := s.world.Body(c.id)
	id, _ := record.WorkOf(string(live.Room))
	work, isIn := s.issued.works[id]
	switch {
	case s.oneIn(10):
		s.give(world.ApproveWork{Path: s.pathOf(s.someWork((*record.Work).IsWithdrawn))})
	case s.oneIn(30):
		s.give(world.WithdrawWork{Path: s.pathOf(s.someWork((*record.Work).IsOpen))})
	case !isIn:
		c.aim = aimForAdventure
		line := pick(s, "build new den", "build den", "build try", "play "+s.pathOf(s.someWork((*record.Work).IsOpen)), s.chooseAdventure(live))
		s.ask(c, world.Line{Session: c.id, Text: line})
	case work.Author == live.ID && s.oneIn(3):
		s.ask(c, world.Line{Session: c.id, Text: "build publish"})
	case s.oneIn(3):
		s.reached["save from outside"]++
		text := pick(s, moonText(s.t), moonText(s.t, "Galley", "Kitchen"), "rooms: [")
		s.step(world.ChangeWork{Author: work.Author, Name: work.Name, Change: world.WriteDraft{Text: text, Base: world.AnyRevision}})
	case s.oneIn(4):
		path := s.pathOf(id)
		author, _, _ := strings.Cut(path, "/")
		comet := s.someComet()
		comet.Author, comet.Name = author, work.Name
		orders := []world.Order{
			comet, comet, world.WithdrawWork{Path: path}, world.DeleteWork{Path: path},
			world.Hide{Name: author, Names: true, Hidden: s.oneIn(2)}, world.Rename{Name: author, To: pick(s, cast...)}, world.Delete{Name: author},
		}
		s.give(orders[s.chance.IntN(len(orders))])
	default:
		s.typeLine(c)
	}
}

// someWork is 0 if there is none. It picks among a few, so that players meet.
func (s *simulation) someWork(fits func(*record.Work) bool) record.WorkID {
	ids := slices.DeleteFunc(slices.Sorted(maps.Keys(s.issued.works)), func(id record.WorkID) bool {
		w := s.issued.works[id]
		return !fits(&w) || s.issued.characters[w.Author] == nil
	})
	return append(ids, 0)[s.chance.IntN(min(max(len(ids), 1), 4))]
}

func (s *simulation) pathOf(id record.WorkID) string {
	if author := s.issued.characters[s.issued.works[id].Author]; author != nil {
		return record.WorkPath(author.Name, s.issued.works[id].Name)
	}
	return "nobody/nothing"
}

// checkInWork goes with each prompt. Nobody may stand in a room of a version that has been replaced.
func (s *simulation) checkInWork(c *client, live *record.Character) {
	if !s.world.StandsInLoadedRoom(c.id) {
		s.fail(fmt.Sprintf("%s stands in an old copy of %s", live.Name, live.Room))
	}
	id, use := record.WorkOf(string(live.Room))
	if id == 0 {
		return
	}
	if s.reached["in a work"+string(use)]++; s.issued.works[id].Author != live.ID {
		s.reached["in another's work"+string(use)]++
		isAuthor := func(mate *record.Character) bool { return mate.ID == s.issued.works[id].Author }
		if _, isKept := s.issued.works[id]; isKept && use != record.Playing && !slices.ContainsFunc(s.world.Mates(live.Name), isAuthor) {
			s.fail(live.Name + " is in a draft, and not in its author's party")
		}
	}
	if _, isLogin := c.sent.(world.Join); isLogin {
		s.reached["login in a work"]++
	}
}

func (l *ledger) applyToWorks(change record.Change) error {
	switch c := change.(type) {
	case record.PutWork:
		return l.putWork(&c.Work)
	case record.DeleteWork:
		delete(l.works, c.Work)
	case record.NoteTry:
	default:
		return fmt.Errorf("the ledger has no entry for a %T", change)
	}
	return nil
}

// putWork refuses a change that was made to an old copy, as that loses the one before it.
func (l *ledger) putWork(w *record.Work) error {
	old, isOld := l.works[w.ID]
	if isOld && (old.Author != w.Author || old.Name != w.Name || w.Revision < old.Revision || w.Revision > old.Revision+1 ||
		w.Revision == old.Revision && w.Present() != old.Present()) {
		return fmt.Errorf("work %d goes from %+v to %+v", w.ID, old, *w)
	}
	for id, other := range l.works {
		if id != w.ID && other.Author == w.Author && other.Name == w.Name {
			return fmt.Errorf("player %d has two works named %s", w.Author, w.Name)
		}
	}
	l.works[w.ID] = *w
	return nil
}
