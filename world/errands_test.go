package world_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// nextClicks returns the commands of the first step that some messages spell out.
func nextClicks(heard []msg.Message) (commands []string) {
	for _, m := range heard {
		if l, ok := m.(msg.Line); ok && strings.HasPrefix(l.String(), "Step ") {
			for _, s := range l.Spans {
				if s.Command != "" {
					commands = append(commands, s.Command)
				}
			}
			break
		}
	}
	return commands
}

// askForStep returns what "errands" says to type next, and leaves no output.
func (d *driver) askForStep(player *session) []string {
	before := len(player.heard)
	d.send(player, "errands")
	clicks := nextClicks(player.heard[before:])
	player.heard = player.heard[:before]
	return clicks
}

// doErrandStep is the directive "step NAME", which types just what "errands" says to.
func doErrandStep(s *script, name string) {
	player := s.player(name)
	clicks := s.askForStep(player)
	if len(clicks) == 0 {
		s.t.Fatalf("%s: %s is given no step", s.where, name)
	}
	s.send(player, clicks...)
}

func newHelper(t *testing.T) (*script, *session) {
	t.Helper()
	s := &script{driver: newDriver(t, 1), labels: map[*session]string{}, players: map[string]*session{}}
	s.run("new Ann")
	s.run("win Ann")
	return s, s.player("Ann")
}

// seeThrough follows the directions to their end, and returns the steps as they were asked.
func (s *script) seeThrough(helper *session) (steps []string) {
	s.t.Helper()
	for clicks := s.askForStep(helper); clicks != nil; clicks = s.askForStep(helper) {
		if steps = append(steps, strings.Join(clicks, "; ")); len(steps) > limit.OldSoulSteps {
			s.t.Fatalf("the errand goes nowhere: %q", steps)
		}
		s.send(helper, clicks...)
	}
	if health := s.world.Body(helper.id).Health; health < record.MaxHealth {
		s.t.Fatalf("%q left %d health", steps, health)
	}
	return steps
}

func TestEveryOldSoulCanBeHelpedOnAnyDay(t *testing.T) {
	t.Parallel()
	for day := range 4 {
		s, ann := newHelper(t)
		s.now = s.now.AddDate(0, 0, day)
		for _, old := range s.atlas.Errands.OldSouls {
			for _, room := range old.Haunts {
				s.send(ann, "go to "+room.Title, "talk to "+old.Name)
			}
			s.seeThrough(ann)
			if !s.stored("Ann").HasKeepsakeOf(record.SoulRef{Old: old.Name}) {
				t.Errorf("day %d: %s left no keepsake", day, old.Name)
			}
		}
		if c := s.stored("Ann"); c.Released != 0 || !c.Lantern || len(c.Keepsakes) != len(s.atlas.Errands.OldSouls) {
			t.Errorf("day %d: %+v", day, c)
		}
	}
}

func TestSoulsOfOneFateAskForManyThingsAndAllCanBeDone(t *testing.T) {
	t.Parallel()
	const souls = limit.Keepsakes + 2
	s, ann := newHelper(t)
	var errands []string
	for range souls {
		s.now = s.now.Add(7 * time.Hour)
		s.order(world.ImportSouls{Names: []string{"Bob"}, Checked: souls})
		s.send(ann, "go to dark wood", "talk to Bob")
		errands = append(errands, strings.Join(s.seeThrough(ann), "; "))
		ann.heard = nil
	}
	slices.Sort(errands)
	if c, kinds := s.stored("Ann"), len(slices.Compact(errands)); c.Released != souls || len(c.Keepsakes) != limit.Keepsakes || kinds < souls/2 {
		t.Errorf("%d are at rest, after %d different errands, for %d keepsakes", c.Released, kinds, len(c.Keepsakes))
	}
	if kept := s.world.Charges(); kept != 0 {
		t.Errorf("%d souls are still kept in memory", kept)
	}
}
