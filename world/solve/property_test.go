package solve

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"barnmud/world/atlas"
	"barnmud/world/solve/solvetest"
)

var seeds = flag.Uint64("seeds", 3000, "how many random adventures to solve")

// tiny forces the reduced search on.
var tiny = bounds{bound{0, 0}, bound{0, 0}}

func kindOf(p Proof) Kind {
	if len(p.Findings) == 0 {
		return ""
	}
	return p.Findings[0].Kind
}

func (t truth) kind() Kind {
	switch t.deadEnd() {
	case -1:
		return ""
	case 0:
		return Unwinnable
	}
	return DeadEnd
}

// wayIn reads the commands back from a dead end's message.
func wayIn(f Finding) []string {
	_, rest, _ := strings.Cut(f.Message, " after ")
	way, _, _ := strings.Cut(rest, ": ")
	return strings.Split(way, ", ")
}

// checkProof allows longer ways and unproven, unless the proof must be exact.
func checkProof(proof Proof, t truth, exact bool) error {
	kind, par := kindOf(proof), t.left[t.spots[0]]
	if kind != t.kind() && (exact || kind != Unproven) || len(proof.Findings) > 1 {
		return fmt.Errorf("found %+v, want %q", proof.Findings, t.kind())
	}
	if proof.Par != len(proof.Way) || exact && proof.Par != par || proof.Par == 0 && par > 0 && kind != Unproven {
		return fmt.Errorf("par is %d by %q, want %d", proof.Par, proof.Way, par)
	}
	if end, legal := walk(t.a, proof.Way); proof.Par > 0 && (!legal || end.end != triumph) {
		return fmt.Errorf("%q does not win", proof.Way)
	}
	if kind == DeadEnd {
		way := wayIn(proof.Findings[0])
		if end, legal := walk(t.a, way); !legal || end.end != playing || t.left[end.spot] > 0 || exact && len(way) != t.deadEnd() {
			return fmt.Errorf("%q is not the way to a dead end, which takes %d moves", way, t.deadEnd())
		}
	}
	return nil
}

// checkGuide follows the hints from some of the spots to a win.
func checkGuide(guide atlas.Guide, t truth, exact bool, dice *rand.Rand) error {
	slices.SortFunc(t.spots, func(x, y spot) int {
		return cmp.Or(t.depth[x]-t.depth[y], x.room-y.room, cmp.Compare(x.has, y.has), cmp.Compare(x.gone, y.gone))
	})
	for _, from := range []spot{t.spots[0], t.spots[dice.IntN(len(t.spots))], t.spots[dice.IntN(len(t.spots))]} {
		visited := map[spot]bool{}
		for at := from; ; {
			advice := guide.Advise(at.position(t.a))
			if t.left[at] == 0 {
				if advice != (atlas.Advice{Outlook: atlas.DeadEnd}) {
					return fmt.Errorf("at the dead end %+v the advice is %+v", at, advice)
				}
				break
			}
			next, legal := t.options[at][advice.Command]
			if _, isWalk := atlas.ParseDirection(advice.Command); !legal || advice.Outlook != atlas.Winnable || advice.Room == nil || !isWalk && advice.Room.Index != at.room {
				return fmt.Errorf("at %+v the advice is %+v", at, advice)
			}
			if next.end == triumph {
				break
			}
			if visited[at] = true; next.end == defeat || t.left[next.spot] == 0 || visited[next.spot] || exact && t.left[next.spot] != t.left[at]-1 {
				return fmt.Errorf("from %+v, %q at %+v is no step towards a win", from, advice.Command, at)
			}
			at = next.spot
		}
	}
	return nil
}

func TestAgreesWithExhaustiveSearch(t *testing.T) {
	kinds, reduced := map[Kind]uint64{}, map[Kind]uint64{}
	for seed := range *seeds {
		a, dice := solvetest.Small(seed), rand.New(rand.NewPCG(seed, 2))
		// A changed file can leave a run anywhere, with anything.
		stray := spot{room: dice.IntN(len(a.Rooms)), has: dice.Uint64() & dice.Uint64() & mask(a.Facts)}
		stray.gone = dice.Uint64() & dice.Uint64() & mask(a.Facts[:len(a.Items)]) &^ stray.has
		fromStart, fromStray := exhaust(a, spot{}), exhaust(a, stray)
		kinds[fromStart.kind()]++
		some := bound{1 + dice.IntN(20), 1000}
		for _, most := range []bounds{usual, tiny, {some, some}, {tiny.quick, usual.full}} {
			proof, exact := prove(a, most), most.full == usual.full
			if most == tiny {
				reduced[kindOf(proof)]++
			}
			err := cmp.Or(checkProof(proof, fromStart, exact), checkGuide(proof.Guide, fromStart, exact, dice), checkGuide(proof.Guide, fromStray, exact, dice))
			if err != nil {
				t.Fatalf("seed %d, within %v: %v", seed, most, err)
			}
		}
	}
	t.Logf("true verdicts %v, and by the reduced search %v", kinds, reduced)
	if min(kinds[""], kinds[DeadEnd], kinds[Unwinnable]) < *seeds/20 {
		t.Errorf("some verdict is hardly tested: %v", kinds)
	}
	if reduced[Unproven] > *seeds/50 {
		t.Errorf("the reduced search settles too little: %v", reduced)
	}
}

func TestPositionsAreNeverOvercounted(t *testing.T) {
	plain := 0
	for seed := range *seeds {
		a := solvetest.Small(seed)
		if seed%10 == 0 {
			a = solvetest.Maze{Rooms: 12, Items: 5, Doors: 3, Spent: 1, Loops: 2}.Make(seed)
		}
		g := newGame(a)
		positions := int(g.explore(g.start(), usual.full).positions.size)
		if g.analyse().exceeds(g.start(), positions) {
			t.Fatalf("seed %d has only %d positions", seed, positions)
		}
		if g.analyse().exceeds(g.start(), positions/2) {
			plain++
		}
	}
	if plain < int(*seeds)/10 {
		t.Errorf("the count came near the truth only %d times", plain)
	}
}
