package solve

import (
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/solve/solvetest"
)

var castle = solvetest.Maze{Rooms: 500, Items: 40, Doors: 20, Loops: 60}

func needs(facts ...*atlas.Fact) atlas.Condition { return atlas.Condition{Needs: facts} }

func addFlag(a *atlas.Adventure) []*atlas.Fact {
	a.Facts = append(a.Facts, &atlas.Fact{Name: "spell", Index: len(a.Facts)})
	return a.Facts[len(a.Facts)-1:]
}

func addAction(room *atlas.Room, typed string, rules ...*atlas.Rule) {
	room.Actions = append(room.Actions, &atlas.Command{Typed: typed, Rules: rules})
}

func addRoom(a *atlas.Adventure, from *atlas.Room, c atlas.Condition) *atlas.Room {
	room := &atlas.Room{Title: "Pit", Index: len(a.Rooms), Adventure: a}
	a.Rooms, from.Exits = append(a.Rooms, room), append(from.Exits, &atlas.Exit{Way: atlas.Down, To: room, Condition: c})
	return room
}

func lieIn(a *atlas.Adventure, item *atlas.Item, to *atlas.Room) {
	for _, room := range a.Rooms {
		room.Items = slices.DeleteFunc(room.Items, func(other *atlas.Item) bool { return other == item })
	}
	to.Items = append(to.Items, item)
}

// twists change the castle in ways that need more than gathering everything.
var twists = []struct {
	name   string
	change func(*atlas.Adventure)
	want   Kind
	words  string
}{
	{"none", func(*atlas.Adventure) {}, "", ""},
	{"a slide back to the start", func(a *atlas.Adventure) {
		addRoom(a, a.Rooms[400], needs()).Exits = []*atlas.Exit{{To: a.Start}}
	}, "", ""},
	{"a drop that needs everything", func(a *atlas.Adventure) {
		addRoom(a, a.Rooms[300], needs(a.Villain.Needs...)).Exits = []*atlas.Exit{{To: a.Villain.Room}}
	}, "", ""},
	{"a drop that strands", func(a *atlas.Adventure) {
		addRoom(a, a.Rooms[450], needs()).Exits = []*atlas.Exit{{To: a.Villain.Room}}
	}, DeadEnd, "no way back from the Pit"},
	{"a drop that needs a rope", func(a *atlas.Adventure) {
		addRoom(a, a.Rooms[450], needs()).Exits = []*atlas.Exit{{To: a.Start, Condition: needs(a.Facts[39])}}
	}, DeadEnd, "no way back from the Pit"},
	{"a well that takes a key", func(a *atlas.Adventure) {
		addAction(a.Rooms[350], "wish", &atlas.Rule{Condition: needs(a.Facts[3]), Take: a.Facts[3:4]})
	}, DeadEnd, "takes the Thing3 away"},
	{"three switches", func(a *atlas.Adventure) {
		for i := range 3 {
			on := addFlag(a)
			addAction(a.Rooms[100*i+50], "flip", &atlas.Rule{Condition: needs(on...), Clear: on}, &atlas.Rule{Set: on})
			pit := addRoom(a, a.Rooms[100*i+90], atlas.Condition{Unless: on})
			pit.Exits = []*atlas.Exit{{To: a.Rooms[100*i+90]}}
			lieIn(a, a.Items[30+i], pit)
			a.Villain.Needs = append(a.Villain.Needs, on...)
		}
	}, "", ""},
	{"a dark room", func(a *atlas.Adventure) {
		pit := addRoom(a, a.Rooms[200], needs())
		pit.Exits, pit.Entering = []*atlas.Exit{{To: a.Rooms[200]}}, []*atlas.Rule{{Condition: atlas.Condition{Unless: a.Facts[38:39]}, End: &atlas.Ending{}}}
		lieIn(a, a.Items[39], pit)
	}, "", ""},
	{"twenty levers", func(a *atlas.Adventure) {
		for i := range 20 {
			on := addFlag(a)
			addAction(a.Rooms[20*i], "pull", &atlas.Rule{Condition: atlas.Condition{Unless: on}, Set: on})
			a.Villain.Needs = append(a.Villain.Needs, on...)
		}
	}, "", ""},
	{"a key behind its door", func(a *atlas.Adventure) {
		lieIn(a, a.Items[39], addRoom(a, a.Rooms[250], needs(a.Facts[39])))
	}, Unwinnable, "the Thing39 lies behind the door that needs it"},
	{"a toll that takes what is needed", func(a *atlas.Adventure) {
		paid := addFlag(a)
		addAction(a.Rooms[250], "pay", &atlas.Rule{Condition: needs(a.Facts[39]), Take: a.Facts[39:40], Set: paid})
		a.Villain.Needs = append(a.Villain.Needs, paid...)
	}, Unwinnable, "takes the Thing39 away"},
}

func TestLargeAdventuresGetVerdicts(t *testing.T) {
	for _, twist := range twists {
		t.Run(twist.name, func(t *testing.T) {
			a := castle.Make(1)
			twist.change(a)
			proof := Prove(a)
			if kindOf(proof) != twist.want || twist.want != "" && !strings.Contains(proof.Findings[0].Message, twist.words) {
				t.Fatalf("found %+v", proof.Findings)
			}
			if end, legal := walk(a, proof.Way); twist.want != Unwinnable && (!legal || end.end != triumph) {
				t.Errorf("%q does not win", proof.Way)
			}
		})
	}
}

var mazes = map[string]solvetest.Maze{
	"20 doors":      castle,
	"40 doors":      {Rooms: 500, Items: 40, Doors: 40},
	"no doors":      {Rooms: 500, Items: 40, Loops: 500},
	"20 spent keys": {Rooms: 500, Items: 40, Doors: 20, Spent: 20, Loops: 60},
}

func TestMazesAreProvenSafe(t *testing.T) {
	for name, maze := range mazes {
		a := maze.Make(2)
		proof := prove(a, bounds{usual.quick, usual.quick})
		if end, legal := walk(a, proof.Way); len(proof.Findings) > 0 || !legal || end.end != triumph {
			t.Errorf("%s: found %+v, and the way %q", name, proof.Findings, proof.Way)
		}
	}
}

func TestAReducedSearchFindsAGoodWay(t *testing.T) {
	best, found := 0, 0
	for seed := range uint64(20) {
		a := solvetest.Maze{Rooms: 60, Items: 11, Doors: 5, Loops: 10}.Make(seed)
		best, found = best+Prove(a).Par, found+prove(a, tiny).Par
	}
	t.Logf("%d moves where %d would do", found, best)
	if found < best || found > best*105/100 {
		t.Errorf("the ways take %d moves in all, where %d would do", found, best)
	}
}

func TestHintsLeadThroughALargeAdventure(t *testing.T) {
	a := solvetest.Maze{Rooms: 60, Items: 24, Doors: 8, Spent: 4, Loops: 10}.Make(3)
	proof := Prove(a)
	// No way from the start begins with the last item held.
	p := play{spot: spot{has: 1 << 23}}
	for moves := 0; p.end != triumph; moves++ {
		advice := proof.Guide.Advise(p.position(a))
		next, legal := options(a, p.spot)[advice.Command]
		if p = next; !legal || p.end == defeat || moves > 2*proof.Par {
			t.Fatalf("after %d moves, with par %d, the advice is %+v", moves, proof.Par, advice)
		}
	}
}

// dials returns an adventure of 2^n positions in one room, none of which can be left out.
// It is won by setting them all, unless jammed.
func dials(n int, jammed bool) *atlas.Adventure {
	a := &atlas.Adventure{}
	a.Start = &atlas.Room{Title: "Vault", Adventure: a}
	a.Rooms = []*atlas.Room{a.Start}
	for i := range n {
		on := addFlag(a)
		addAction(a.Start, "turn "+strings.Repeat("i", i+1), &atlas.Rule{Condition: needs(on...), Clear: on}, &atlas.Rule{Set: on})
	}
	open := &atlas.Rule{Condition: needs(a.Facts...), End: &atlas.Ending{Won: true}}
	if jammed {
		open.Unless = a.Facts[:1]
	}
	addAction(a.Start, "open", open)
	return a
}

func TestTheBoundCountsPositions(t *testing.T) {
	g := newGame(dials(10, false))
	if !g.explore(g.start(), bound{1024, limit.SolverSteps}).complete || g.explore(g.start(), bound{1023, limit.SolverSteps}).complete {
		t.Error("1,024 positions are not what the bound counted")
	}
	if g.explore(g.start(), bound{1024, 1000}).complete {
		t.Error("the search went on past its steps")
	}
}

func TestMovesThatWereNotListedAreMadeAgain(t *testing.T) {
	g := newGame(solvetest.Maze{Rooms: 20, Items: 5, Doors: 2}.Make(1))
	x := g.explore(g.start(), usual.full)
	listed := x.distance
	if x.measure(x.edges(nil)); !slices.Equal(x.distance, listed) || listed[0] == 0 {
		t.Error("the distances differ")
	}
}

func TestWhatIsNotSettledIsUnproven(t *testing.T) {
	proof := prove(dials(40, true), tiny)
	if kindOf(proof) != Unproven || proof.Par != 0 {
		t.Errorf("par is %d, with %+v", proof.Par, proof.Findings)
	}
}

func TestShortHintsDoNotWaitForLongOnes(t *testing.T) {
	a := solvetest.Maze{Rooms: 20, Items: 5, Doors: 2}.Make(1)
	guide := Prove(a).Guide
	done, _ := TakeTurn(t.Context())
	defer done()
	var runs sync.WaitGroup
	for i := range 200 {
		runs.Go(func() {
			at := spot{room: i % 19, has: uint64(i) % 32}
			if got, want := guide.Advise(at.position(a)).Outlook == atlas.Winnable, exhaust(a, at).left[at] > 0; got != want {
				t.Errorf("at %+v, winnable is %v", at, got)
			}
		})
	}
	runs.Wait()
}

func TestAGuideKeepsNoSearch(t *testing.T) {
	a := solvetest.Maze{Rooms: 20, Items: 5, Doors: 2}.Make(1)
	g := Prove(a).Guide.(*guide)
	first := g.Advise(atlas.Position{Room: a.Start})
	if runtime.GC(); g.table.Value() != nil {
		t.Error("the table outlived a collection")
	}
	if again := g.Advise(atlas.Position{Room: a.Start}); again != first || first.Outlook != atlas.Winnable {
		t.Errorf("the advice was %+v, and then %+v", first, again)
	}
	if stranger := g.Advise(atlas.Position{Room: castle.Make(1).Rooms[400]}); stranger != (atlas.Advice{}) {
		t.Errorf("for another adventure's room the advice is %+v", stranger)
	}
}
