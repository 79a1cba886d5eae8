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
