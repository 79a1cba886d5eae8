package record_test

import (
	"testing"

	"barnmud/world/record"
)

func TestAStreak(t *testing.T) {
	for _, c := range []struct {
		won             []record.Day
		today           record.Day
		nights, longest int
	}{
		{[]record.Day{5, 6, 6, 7}, 8, 3, 3},
		{[]record.Day{5, 6, 7}, 9, 0, 3},
		{[]record.Day{5, 6, 8}, 8, 1, 2},
		{[]record.Day{6, 5, 5, 3}, 6, 2, 2},
	} {
		var streak record.Streak
		for _, night := range c.won {
			streak.Add(night)
		}
		if streak.On(c.today) != c.nights || streak.Longest != c.longest {
			t.Errorf("wins on %v give %+v, and %d on day %d", c.won, streak, streak.On(c.today), c.today)
		}
	}
}
