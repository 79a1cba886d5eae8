package world_test

import (
	"slices"
	"strings"
	"testing"

	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/record"
)

func TestEveryDaysHazardsAreFair(t *testing.T) {
	t.Parallel()
	a := loadAtlas(t)
	everUsed := map[*atlas.Room]bool{}
	for day := record.Day(20_000); day < 20_500; day++ {
		hazards, finds := world.SquaresOn(a, day)
		used := map[*atlas.Room]bool{}
		for _, room := range slices.Concat(hazards, finds) {
			used[room], everUsed[room] = true, true
		}
		if len(hazards) != 3 || len(finds) != 2 || len(used) != 5 {
			t.Fatalf("day %d: %d hazards and %d finds on %d squares", day, len(hazards), len(finds), len(used))
		}
		// A safe way from every square also shows that none is cut off.
		to := []*atlas.Room{a.Barn.Room, a.Adventure("house").Start, a.Bank}[day%3]
		for _, from := range squaresOf(a) {
			at := from
			for _, exit := range world.SafeWay(a, day, from, to) {
				if at = exit.To; slices.Contains(hazards, at) {
					t.Fatalf("day %d: travel from %s enters the hazard at %s", day, from.ID, at.ID)
				}
			}
			if at != to {
				t.Fatalf("day %d: no safe way from %s to %s", day, from.ID, to.ID)
			}
		}
	}
	for square, room := range squaresOf(a) {
		// The way into an adventure is never barred.
		if spared := slices.Contains([]int{1, 4, 5, 6, 7, 9, 10, 3, 12, 15}, square); spared == everUsed[room] {
			t.Errorf("square %d: spared is %t, and so is having held a hazard or a find", square, spared)
		}
	}
}

func squaresOf(a *atlas.Atlas) (squares [16]*atlas.Room) {
	for _, room := range a.Rooms {
		if room.OnGrid {
			squares[room.Square] = room
		}
	}
	return squares
}

// beside returns a harmless square next to today's first hazard or find,
// and the way in from it.
func (s *script) beside(kind string) (*atlas.Room, atlas.Direction) {
	hazards, finds := world.SquaresOn(s.atlas, record.Day(s.now.Unix()/(24*60*60)))
	for _, square := range map[string][]*atlas.Room{"hazard": hazards, "find": finds}[kind] {
		for _, exit := range square.Exits {
			if !slices.Contains(hazards, exit.To) && !slices.Contains(finds, exit.To) {
				return exit.To, exit.Way.Opposite()
			}
		}
	}
	s.t.Fatalf("%s: no %s has a harmless neighbour", s.where, kind)
	return nil, 0
}

// placeBeside is the directive "beside hazard|find NAME...".
func placeBeside(s *script, args string) {
	kind, names, _ := strings.Cut(args, " ")
	room, _ := s.beside(kind)
	for name := range strings.FieldsSeq(names) {
		s.order(world.Move{Name: name, Room: string(room.ID)})
	}
}

// walkInto is the directive "into hazard|find NAME", which walks there from
// beside it.
func walkInto(s *script, args string) {
	placeBeside(s, args)
	kind, name, _ := strings.Cut(args, " ")
	_, way := s.beside(kind)
	s.send(s.player(name), way.String())
}
