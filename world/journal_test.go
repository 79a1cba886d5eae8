package world_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"barnmud/world"
)

// secretWay finds every secret of the kingdom. Each step is a room, what to type there,
// and the same for one who can think of no verb.
var secretWay = []struct{ room, natural, verbless string }{
	{"Sunken Graves", "take some wool", "use wool"},
	{"Village Church", "ask sexton about the wool; follow the footprints; count the candles", "use wool; use footprints; use candles"},
	{"Sunken Graves", "ring a bell", "use bell"},
	{"Broken Watchtower", "count the stairs; wipe weathercock; get ember", "use steps; use weathercock; use brazier"},
	{"Charcoal Camp", "knock on the mounds; put the ember under the pot", "use mounds; use ember"},
	{"Gallows Hill", "rub out the notch; give the crows the spoon", "use notch; use spoon"},
	{"Bitter Orchard", "hide; give girl tooth", "hide; use tooth"},
	{"Dark Wood", "wait; sing", "wait; use birds"},
	{"Village", "ask woman about her die; ask smith about the die; show smith the gilt; ask landlord about room", "ask woman about die; ask smith about die; use gilt; ask landlord about room"},
	{"Iron Gate", "examine locks; wave", "search locks; use curtain"},
	{"Crossroads", "look at boots; ask pedlar about hay; knock", "search boots; ask pedlar about boots; use knocking"},
	{"Mill Pond", "look at reflection; ask miller about my reflection; ask miller about wat", "search pond; ask miller about reflection; ask miller about lad"},
	{"Crossroads", "tell wat to go east", "use knocking"},
	{"Mill Pond", "talk to miller", "look shutters"},
	{"Whispering Marsh", "look at planks; ask voices about paint; ask reeds about the king's name", "search planks; ask voices about paint; ask voices about name"},
	{"Castle", "look under the plate; say Osmund; ask steward about the queen", "use plate; ask steward about name; ask steward about queen"},
	{"Standing Stones", "put the sprig in the gap", "use lavender"},
	{"Scarecrow Field", "search the coat; turn a scarecrow", "use coat; use scarecrows"},
	{"Last Ferry", "ask ferryman about Osmund", "use list"},
}

// seeker is a player whom an admin carries from room to room, so that no hazard interferes.
type seeker struct {
	*driver
	*session
}

func newSeeker(t *testing.T) seeker {
	t.Helper()
	d := newDriver(t, 1)
	return seeker{d, d.create("Ann", "", world.NoShortcut)}
}

// do returns all that is said in answer to some commands in a room.
func (s seeker) do(room, commands string) string {
	s.order(world.Move{Name: "Ann", Room: room})
	return s.answerTo(s.session, splitTrimmed(commands, ";")...)
}

func (s seeker) die() {
	s.queueRoll(6)
	s.do("barn", "enter")
	s.wait(5 * time.Second)
	s.send(s.session, "")
	if ann := s.stored("Ann"); ann.Room == "barn" || len(ann.Items) > 0 {
		s.t.Fatalf("Ann has not died: %+v", ann)
	}
}

func (s seeker) wantAllSecrets(said string) {
	s.t.Helper()
	if strings.Count(said, "A secret! ") != 30 || strings.Count(said, "Keeper of Secrets") != 1 {
		s.t.Errorf("not every secret was told once:\n%s", said)
	}
	if journal := s.do("Village", "journal"); !strings.Contains(journal, "Secrets: 30 of 30") || strings.Contains(journal, "lost") {
		s.t.Errorf("the journal is:\n%s", journal)
	}
}

func TestEverySecretCanBeFoundWithOrWithoutItsVerb(t *testing.T) {
	t.Parallel()
	natural, verbless := newSeeker(t), newSeeker(t)
	var one, other string
	for _, step := range secretWay {
		one += natural.do(step.room, step.natural)
		other += verbless.do(step.room, step.verbless)
	}
	natural.wantAllSecrets(one)
	verbless.wantAllSecrets(other)
}

func TestNoOrderAndNoDeathLosesASecret(t *testing.T) {
	t.Parallel()
	// Between them, these deaths take each item while it is still needed.
	for i, dieAfter := range []int{0, 3, 4, 5, 15, -1, -1} {
		s, said, way := newSeeker(t), "", slices.Clone(secretWay)
		dice := rand.New(rand.NewPCG(uint64(i), 0))
		if dieAfter < 0 {
			dice.Shuffle(len(way), func(a, b int) { way[a], way[b] = way[b], way[a] })
		}
		for at, step := range way {
			if said += s.do(step.room, step.natural); at == dieAfter || dieAfter < 0 && dice.IntN(4) == 0 {
				s.die()
			}
		}
		for _, step := range secretWay {
			said += s.do(step.room, step.natural)
		}
		s.wantAllSecrets(said)
	}
}

func TestEverySquareHidesASecretWithAClue(t *testing.T) {
	t.Parallel()
	s := newSeeker(t)
	for _, room := range s.atlas.Rooms {
		if room.OnGrid && !strings.Contains(s.do(room.Title, "search"), "A clue, here: ") {
			t.Errorf("%s has no clue", room.Title)
		}
	}
}

func TestTheJournalAlwaysFitsOneScreen(t *testing.T) {
	t.Parallel()
	const rows, columns = 24, 80
	s := newSeeker(t)
	check := func(room string) {
		// The command and the prompt take a row each.
		journal, used := s.do(room, "journal"), 2
		for line := range strings.Lines(journal) {
			// A wrapped row gives up some columns to its indent and its ragged end.
			used += 1 + max(0, len(line)-columns+columns*4/5-2)/(columns*4/5)
		}
		if used > rows || !strings.HasPrefix(journal, "What to do next") {
			t.Fatalf("it may take %d rows:\n%s", used, journal)
		}
	}
	// Every thread is begun, and as many errands as can be.
	for _, room := range s.atlas.Rooms {
		for _, thing := range room.Things {
			s.do(room.Title, "look "+thing.Names[0])
		}
	}
	s.do("Village", "talk; ask landlord about room")
	s.do("Castle", "ask steward about queen")
	for _, old := range s.atlas.Errands.OldSouls {
		for _, room := range old.Haunts {
			s.do(room.Title, "talk to "+old.Name)
		}
	}
	if journal := s.do("Village", "journal"); !strings.Contains(journal, "An errand for") || !strings.Contains(journal, " more. ") {
		t.Fatalf("the journal is not full:\n%s", journal)
	}
	for _, step := range secretWay {
		check(step.room)
		s.do(step.room, step.natural)
	}
	check("Village")
}
