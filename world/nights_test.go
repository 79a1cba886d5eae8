package world_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/record"
	"barnmud/world/source"
)

// moonEachNight builds the same small house under each night's name, so that no test
// depends on the generator's stock.
func moonEachNight(t testing.TB) world.NightBuilder {
	dir, built := t.TempDir(), map[record.Day]*atlas.Adventure{}
	return func(day record.Day) (*atlas.Adventure, error) {
		if built[day] != nil {
			return built[day], nil
		}
		file, err := os.ReadFile("testdata/world/adventures/moon.yaml")
		path := filepath.Join(dir, record.NightName(day)+".yaml")
		if err := errors.Join(err, os.WriteFile(path, file, 0o600)); err != nil { //nolint:gosec // the name is a date
			t.Fatal(err)
		}
		solo, problems := source.LoadAdventure(path)
		if solo == nil {
			return nil, problems
		}
		built[day] = solo.Adventures[0]
		return built[day], nil
	}
}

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
