package world_test

import (
	"fmt"
	"slices"

	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/record"
)

var errandFeatures = []string{"errand begun", "errand step", "keepsake", "old soul's keepsake"}

// runErrand has a player take the next step for a soul, or else look for one to help.
// Lanterns are scarce, so one who has a lantern goes first.
func (s *simulation) runErrand() {
	s.checkLed()
	c := s.atLeisure()
	for range 2 * seatCount {
		if c != nil && s.world.Body(c.id).Lantern {
			break
		}
		if other := s.atLeisure(); other != nil && (c == nil || s.world.Body(other.id).Lantern || s.world.NextOnErrand(other.id) != "") {
			c = other
		}
	}
	if c == nil {
		return
	}
	line, inSight := s.world.NextOnErrand(c.id), s.world.SoulsInSight(c.id)
	switch {
	case s.oneIn(20):
		line = pick(s, "errands", "keepsakes", "i", "talk", "dismiss soul", "give all to soul", "look keepsake", "talk to soul")
	case line != "" && !s.oneIn(10):
	case len(inSight) > 0 && !s.oneIn(4):
		line = "talk to " + pick(s, inSight...)
	case s.world.Body(c.id).Lantern:
		line = "go to dark wood"
	default:
		line = "go to " + pick(s, s.world.Atlas().Errands.OldSouls[0].Haunts...).Title
	}
	s.ask(c, world.Line{Session: c.id, Text: line})
}

// checkLed holds the souls that are kept for their leaders to the ledger.
func (s *simulation) checkLed() {
	if kept := s.world.Charges(); kept > s.world.Online()*(limit.SoulsLed+1) {
		s.fail(fmt.Sprintf("%d souls are kept for %d players", kept, s.world.Online()))
	}
	for _, soul := range s.world.Led() {
		saved := s.issued.souls[soul.ID-1]
		if saved.Name != "" && saved.Steps != soul.Steps || !saved.Release.At.Equal(soul.Release.At) {
			s.fail(fmt.Sprintf("%+v is being led, and is saved as %+v", soul, saved))
		}
	}
}

// checkErrand is given each character as it is saved. A step's souls are saved before
// its characters, so the ledger has them.
func (s *simulation) checkErrand(old, c *record.Character) {
	if len(c.Leading) > limit.SoulsLed {
		s.fail(fmt.Sprintf("%s leads %+v", c.Name, c.Leading))
	}
	for _, errand := range c.Leading {
		switch was := old.ErrandFor(errand.SoulRef); {
		case c.HasKeepsakeOf(errand.SoulRef):
			s.fail(fmt.Sprintf("%s leads %+v, and has its keepsake", c.Name, errand))
		case was == nil:
			if s.reached["errand begun"]++; errand.Soul != 0 && !c.Lantern {
				s.fail(fmt.Sprintf("%s took on %+v with no lantern", c.Name, errand))
			}
		case errand.Done < was.Done:
			s.fail(fmt.Sprintf("%s has gone back from %+v to %+v", c.Name, *was, errand))
		case errand.Done > was.Done:
			s.reached["errand step"]++
		}
	}
	for _, was := range old.Leading {
		if was.Soul != 0 && was.Done > 0 && c.ErrandFor(was.SoulRef) == nil && !c.HasKeepsakeOf(was.SoulRef) {
			if soul := s.issued.souls[was.Soul-1]; !soul.Release.At.IsZero() && !soul.Nameless() {
				s.fail(fmt.Sprintf("%s helped %+v, and has no keepsake", c.Name, soul))
			}
		}
	}
	s.checkKeepsakes(old, c)
}

func (s *simulation) checkKeepsakes(old, c *record.Character) {
	if len(c.Keepsakes) < len(old.Keepsakes) {
		s.fail(c.Name + " has lost a keepsake")
	}
	for i, k := range c.Keepsakes {
		if slices.Contains(old.Keepsakes, k) && slices.Index(c.Keepsakes, k) == i {
			continue
		}
		errand := old.ErrandFor(k.SoulRef)
		switch {
		case errand == nil || old.HasKeepsakeOf(k.SoulRef):
			s.fail(fmt.Sprintf("%s has %+v twice, or for no errand", c.Name, k))
		case k.Old != "":
			s.reached["old soul's keepsake"]++
		case errand.Done == 0 || s.issued.souls[k.Soul-1].Release.At.IsZero():
			s.fail(fmt.Sprintf("%s has %+v for no help, or while its soul wanders", c.Name, k))
		default:
			s.reached["keepsake"]++
		}
	}
}
