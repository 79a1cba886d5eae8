package source_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/source"
	"barnmud/world/source/worktest"
)

const moon = `adventure: The Moon
intro: Find the flag.
goal: {needs: flag}
rooms:
- title: Lander
  number: 105
  exits: {east: Crater}
- title: Crater
  items: [flag]
  exits: {west: Lander}
`

func checkWork(t *testing.T, text string) source.Verdict {
	t.Helper()
	v, err := source.CheckWork("moon", text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func wantRefused(t *testing.T, v source.Verdict, problem string) {
	t.Helper()
	if v.Publishable || !strings.Contains(v.Problems.Errors().Error(), problem) {
		t.Errorf("want it refused with %q, got %s:\n%.500v", problem, v.Summary(), v.Problems)
	}
}

func TestAWorkThatCanBeWonIsPublishable(t *testing.T) {
	for _, text := range []string{moon, "\ufeff" + strings.ReplaceAll(moon, "\n", " \r\n")} {
		v := checkWork(t, text)
		wantSame(t, fmt.Sprintf("%t|%s|%s|%s|%d|%d", v.Publishable, v.Summary(), v.Title, v.Intro, v.Rooms, len(v.Problems)), "true|winnable, par 2|The Moon|Find the flag.|2|0")
		a, _ := source.LoadWork("#17", moon)
		wantSame(t, v.Version, a.Version)
	}
}

func TestADeadEndIsOnlyAWarningAndIsNeverCrowdedOut(t *testing.T) {
	text := strings.Replace(moon, "{east: Crater}", "{east: Crater, down: Pit}\n  actions: {do: hum, set: ["+numbered(2*limit.WorkProblems, "f@,")+"]}", 1) + "- title: Pit\n"
	v := checkWork(t, text)
	wantSame(t, v.Summary(), "winnable, par 2, but a player can get stuck")
	wantSame(t, v.Publishable, true)
	wantSame(t, len(v.Problems), limit.WorkProblems+1)
}

func TestAWorkWithNoProvenWinLoadsButIsNotPublishable(t *testing.T) {
	searching := worktest.Searching()
	wide := searching[slices.IndexFunc(searching, func(f worktest.File) bool { return f.Name == "wide positions" })]
	for text, problem := range map[string]string{
		strings.Replace(moon, "goal: {needs: flag}\n", "", 1):                       "moon.yaml:1: unwinnable: there is no way to win: add a villain",
		strings.Replace(moon, "east: Crater", "east: {to: Crater, needs: flag}", 1): "moon.yaml:7: unwinnable: the flag lies behind the door",
		wide.Text: "fewer rules with take, clear or unless would help",
	} {
		v := checkWork(t, text)
		wantRefused(t, v, problem)
		wantSame(t, strings.HasPrefix(v.Summary(), "un"), true)
		if a, problems := source.LoadWork("#17-build", text); a == nil || len(problems.Errors()) > 0 {
			t.Errorf("it does not load: %v", problems)
		}
	}
}

func TestTheHostsKeysAreRefusedAndHaveNoEffect(t *testing.T) {
	for _, line := range []string{
		"entrance: {from: Village, way: up}", "prize: lantern", "prize: {name: egg, worth: 50}", "deadly: true", "annex: true",
		"haunted: true", "sets: [rich]", "villain: {room: Crater, needs: [], art: ghost}", "  art: ghost", "Deadly: yes",
	} {
		v := checkWork(t, moon+line+"\n")
		wantRefused(t, v, "moon.yaml:11: \"")
		wantRefused(t, v, "is only for the host's own files, as ")
		wantSame(t, v.Summary(), "1 mistake to mend")
		a, _ := source.LoadWork("#17", moon+line+"\n")
		if a == nil || a.Entrance != nil || a.Prize != "" || a.OwnPrize != nil || a.Deadly || a.Annex || a.Haunted || a.Sets != nil || a.Rooms[1].Picture != nil {
			t.Errorf("%s gave %+v", line, a)
		}
	}
}

func TestAWorkOverALimitIsRefusedUnparsed(t *testing.T) {
	rooms := func(count int) string { return moon + numbered(count-2, "- title: R@\n") }
	padded := func(size int) string { return moon + "#" + repeat("a", size-len(moon)-1) }
	wantSame(t, checkWork(t, rooms(limit.WorkRooms)).Publishable, true)
	wantSame(t, checkWork(t, padded(limit.WorkBytes)).Publishable, true)
	for text, problem := range map[string]string{
		rooms(limit.WorkRooms + 1):  "moon.yaml: takes the adventure over its limit of 500 rooms",
		padded(limit.WorkBytes + 1): "moon.yaml: is larger than the limit of 256 KiB",
	} {
		v, err := source.CheckWork("moon", text, func() error { return errors.New("the parser has begun") })
		wantSame(t, err, nil)
		wantRefused(t, v, problem)
	}
}

func TestWhatIsNoAdventureIsRefusedAtItsLine(t *testing.T) {
	for text, problem := range map[string]string{
		"":                       "moon.yaml: is empty",
		moon + "  talk: \x1b[2J": "moon.yaml:11: has the control character U+001B",
		moon + "\ttalk: hi":      "moon.yaml:11: has a tab",
		strings.Replace(moon, "east: Crater", "east: Crate", 1): `moon.yaml:7: there is no room "Crate"; did you mean "Crater"?`,
	} {
		wantRefused(t, checkWork(t, text), problem)
		a, _ := source.LoadWork("#17", text)
		wantSame(t, a, nil)
	}
}

func TestALoadedWorkStandsApartAndGivesHints(t *testing.T) {
	numbers := map[int]bool{105: true}
	for _, name := range []string{"#17", "#17-build", "#18"} {
		a, _ := source.LoadWork(name, moon)
		wantSame(t, fmt.Sprint(a.Name, " ", a.Start.ID, " ", a.ByPlayer, a.Par), fmt.Sprint(name, " ", name, "/lander true 0"))
		wantSame(t, numbers[a.Start.Number], false)
		numbers[a.Start.Number] = true
		wantSame(t, a.Guide.Advise(atlas.Position{Room: a.Start}), atlas.Advice{Outlook: atlas.Winnable, Room: a.Rooms[1], Command: "east"})
	}
}

func TestAPausesErrorEndsACheckWhereverItComes(t *testing.T) {
	text := "adventure: A\ngoal: {}\nrooms:\n- title: R\n  items: [" + numbered(10, "i@,") + "]\n"
	stop := errors.New("stop")
	for last := 1; ; last++ {
		pauses := 0
		v, err := source.CheckWork("moon", text, func() error {
			if pauses++; pauses == last {
				return stop
			}
			return nil
		})
		if pauses < last {
			wantSame(t, v.Summary(), "winnable, par 10")
			return
		}
		if !errors.Is(err, stop) || pauses != last || v.Publishable {
			t.Fatalf("stopped at pause %d, it made %d and gave %v, %+v", last, pauses, err, v)
		}
	}
}

func TestTheCostliestFilesToReadGetSmallVerdicts(t *testing.T) {
	for _, f := range worktest.Reading() {
		t.Run(f.Name, func(t *testing.T) { judged(t, f, nil) })
	}
}

func TestWorkNames(t *testing.T) {
	for typed, want := range map[string]string{"Moon.yaml": "moon", " MOON.YML ": "moon", "Red Moon": "red-moon", "lüne_2": "lüne_2"} {
		name, err := source.WorkName(typed)
		wantSame(t, name, want)
		wantSame(t, err, nil)
	}
	for _, typed := range []string{"", ".yaml", "mia/moon", "../moon", "moon.txt", "#17", "-", "a\x1bb", "\xff", repeat("a", 61)} {
		if name, err := source.WorkName(typed); err == nil || !strings.HasSuffix(err.Error(), ".") {
			t.Errorf("%q gave %q, %v", typed, name, err)
		}
	}
}

func TestDecodeWork(t *testing.T) {
	for _, file := range []string{"é\n", "\xe9\r\n", "\xff\xfe\xe9\x00\n\x00"} {
		text, err := source.DecodeWork([]byte(file))
		wantSame(t, text, "é\n")
		wantSame(t, err, nil)
	}
	wide, _ := source.DecodeWork([]byte("\xff\xfe" + repeat("a\x00", limit.WorkBytes)))
	wantSame(t, len(wide), limit.WorkBytes)
	// The second grows in becoming UTF-8.
	for _, file := range []string{repeat("a", limit.WorkBytes+1), repeat("\xe9", limit.WorkBytes)} {
		_, err := source.DecodeWork([]byte(file))
		wantSame(t, fmt.Sprint(err), "The file is larger than the limit of 256 KiB.")
	}
}

func TestADenseWorkWeighsMoreThanItsText(t *testing.T) {
	for text, weight := range map[string]int{moon + "#" + repeat("a", 1000): len(moon) + 1001, moon + "  lines: [" + repeat("a,", 994) + "]": 40_000} {
		a, _ := source.LoadWork("#17", text)
		wantSame(t, source.WorkWeight(a, len(text)), weight)
	}
}
