package world_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"barnmud/world"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// stopNews returns what a session has been told of stops.
func stopNews(s *session) (news []string) {
	for _, m := range s.heard {
		if line, ok := m.(msg.Line); ok && len(line.Spans) > 0 && strings.HasPrefix(line.Spans[0].Text, "The server ") {
			news = append(news, strings.TrimSuffix(strings.TrimPrefix(line.Spans[0].Text, "The server "), " Nothing will be lost."))
		}
	}
	return news
}

func TestAStopCountsDown(t *testing.T) {
	d := newDriver(t, 1)
	ann := d.create("Ann", "", world.NoShortcut)
	d.order(world.Stop{In: 45 * time.Second})
	d.order(world.CancelStop{})
	d.order(world.Stop{In: 40 * time.Second})
	d.order(world.Stop{In: 2 * time.Minute, Reason: "new rooms"})
	d.wait(45 * time.Second)
	bob := d.create("Bob", "", world.NoShortcut)
	if d.wait(74 * time.Second); d.stopped {
		t.Error("the server stopped early")
	}
	if d.wait(time.Second); !d.stopped {
		t.Error("the server did not stop")
	}
	end := []string{"will stop in a minute (new rooms).", "will stop in 30 seconds (new rooms).", "will stop in 10 seconds (new rooms)."}
	for s, start := range map[*session][]string{
		ann: {"will stop in 45 seconds.", "is not stopping after all.", "will stop in 40 seconds.", "will stop in 2 minutes (new rooms)."},
		bob: {"will stop in 75 seconds (new rooms)."},
	} {
		if got, want := stopNews(s), slices.Concat(start, end); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAStopRecordsWhenEveryoneWasLastSeen(t *testing.T) {
	d := newDriver(t, 1)
	d.create("Ann", "", world.NoShortcut)
	d.wait(time.Hour)
	d.restart()
	if seen := d.stored("Ann").LastSeen; !seen.Equal(d.now) {
		t.Errorf("Ann was last seen at %v, and the server stopped at %v", seen, d.now)
	}
}

func TestAWorldIgnoresWhatTheOneBeforeItBegan(t *testing.T) {
	d := newDriver(t, 1)
	ann := d.create("Ann", "", world.PlayBarn)
	d.queueRoll(1)
	d.send(ann, "enter")
	before, timers := d.world, d.timers
	d.crash()
	d.timers = timers
	d.wait(time.Minute)
	if stage := before.Body(ann.id).Pending.Stage; stage != record.StageRolled {
		t.Errorf("a timer of the old world ran, and took its player to %q", stage)
	}
}
