package source_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"barnmud/world/atlas"
	"barnmud/world/source"
)

func names(facts []*atlas.Fact) string {
	var all []string
	for _, fact := range facts {
		all = append(all, fact.Name)
	}
	return strings.Join(all, ", ")
}

func TestAnAdventureIsReadWhole(t *testing.T) {
	a := mustSolo(t, crypt(t))
	porch, nave, vestry, vault := a.Rooms[0], a.Rooms[1], a.Rooms[2], a.Rooms[3]
	wantSame(t, fmt.Sprint(a.Name, a.Title, a.By, a.Par, a.Guide != nil, a.Version != ""), "gameThe CryptMia9 true true")
	wantSame(t, a.Intro, "Ring once for the living,\n  and twice for the dead.\n\nThen run.")
	wantSame(t, nave.Description, "Pews stand in rows, facing away.\n\nSomebody coughs.")
	wantSame(t, names(a.Facts), "Iron Key, Silver Bell, lamp lit")
	wantSame(t, names(a.Villain.Needs), "Silver Bell, lamp lit")
	down := porch.Exits[1]
	wantSame(t, fmt.Sprintln(down.Way, down.To.ID, down.Door, names(down.Needs), down.Else), "down game/vault grating Iron Key The grating is locked.\n")
	wantSame(t, vault.Exits[0].Hidden, true)
	wantSame(t, vault.Entering[0].Unless[0], a.Facts[2])
	wantSame(t, fmt.Sprintln(len(vestry.Actions), len(vestry.Actions[0].Rules), vestry.Actions[0].Typed), "1 1 light lamp\n")
	topics := nave.Creatures[0].Topics
	wantSame(t, topics[0].Typed+"; "+topics[1].Phrase, "ask Sexton about bells; bell")
	wantSame(t, porch.Creatures[0], nave.Creatures[1])
	wantSame(t, titles(porch.Creatures[0].Wanders...), "Nave, Porch")
	wantSame(t, fmt.Sprint(*porch.At, *nave.At, *vestry.At, *vault.At), "{0 0 0} {0 -1 0} {1 -2 0} {0 0 -1}")
	// Clients' maps are keyed by it, so it may never change.
	wantSame(t, porch.Number, 191596490)
}

// generous has the shapes that builders try.
const generous = `Adventure: Loose
author: [Mia, Sam]
goal: {needs: all}
items: [{name: Cup, description: Chipped.}]
rooms:
  - title: Hall
    description:
    items: cup
    talk: "One.\n\nTwo."
    entering: It creaks.
    things: {name: rug, description: Red.}
    creatures: [Cat]
    exits:
      - North-East: {room: THE YARD, door: true, needs: the cup}
  - title: The Yard
    items: [Bucket]
    exits: {sw: hall}
    actions:
      - {do: Jump!, needs: Bucket, lose: true}
      - {do: [jump, hop], say: Wheee.}
`

func TestShapesThatBuildersTryAreRead(t *testing.T) {
	a := mustSolo(t, generous)
	hall, yard := a.Rooms[0], a.Rooms[1]
	wantSame(t, fmt.Sprintln(a.By, names(a.Goal.Needs), a.Par, yard.ID), "Mia, Sam cup, Bucket 3 game/the-yard\n")
	wantSame(t, hall.Items[0].Description+hall.Talk[0]+hall.Entering[0].Say+hall.Things[0].Names[0]+hall.Exits[0].Door, "Chipped.One.\n\nTwo.It creaks.rugdoor")
	jump := yard.Actions[0].Rules
	if len(jump) != 2 || *jump[0].End != (atlas.Ending{}) || jump[1] != yard.Actions[1].Rules[0] {
		t.Errorf("the rules of jump are %+v", jump)
	}
}

func TestTheHostsKeysDoNothingAlone(t *testing.T) {
	a, problems := source.LoadAdventure("../../assets/adventures/house.yaml")
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	house := a.Adventures[0]
	if !a.Solo || a.Story == nil || a.Refuge != house.Start || house.Annex || house.Deadly || house.Prize != "" || house.Entrance != nil || house.Villain.Picture == nil {
		t.Errorf("got %+v", house)
	}
}

func TestEachMistakeInAnAdventureIsOneProblemAtItsLine(t *testing.T) {
	const wrong, odd = source.Error, source.Warning
	for _, test := range []struct {
		old, replacement string
		level            source.Level
		words            string
	}{
		{"Cold and bright.", "The sign says: keep out.", wrong, `type: description: "The sign says: keep out."`},
		{"Cold and bright.", `"Halt," it says.`, wrong, `type: description: '"Halt," it says.'`},
		{"Cold and bright.", `"Halt`, wrong, `type: description: "Halt"`},
		{"Cold and bright.", "'Tis cold.", wrong, `type: description: "'Tis cold."`},
		{"Cold and bright.", "*Very* cold.", wrong, `type: description: "*Very* cold."`},
		{"Cold and bright.", "[Shiver] Cold.", wrong, `type: description: "[Shiver] Cold."`},
		{"Cold and bright.", "> Cold.", wrong, "move them to the next line"},
		{"title: Porch", "title:Porch", wrong, "type: - title: Porch"},
		{"title: Nave", "title = Nave", wrong, "type: - title: Nave"},
		{"title: Nave", "titel: Nave", wrong, `did you mean "title"?`},
		{"title: Nave", "name: Nave", wrong, `a room's name is its "title"`},
		{"- title: Nave", "• title: Nave", wrong, "plain dash"},
		{"    items: [Iron", "     items: [Iron", wrong, "type 4 spaces"},
		{"[Iron Key]", "[Iron Key", wrong, "type ] at its end"},
		{"[Iron Key]", "[Key #1]", wrong, "# between brackets"},
		{"{south: Porch, northeast: Vestry}", "south: Porch", wrong, "type: exits: {south: Porch}"},
		{"      southwest: Nave", "    southwest: Nave", wrong, `belongs under "exits:"`},
		{"talk: He nods.", "talk: [He says: hush]", wrong, "put it in quotes"},
		{"adventure:", "```yaml\nadventure:", wrong, "delete both lines"},
		{"adventure:", "area:", wrong, `type "adventure:"`},
		{"north: Nave", "north: Knave", wrong, `there is no room "Knave"; did you mean "Nave"?`},
		{"north: Nave", "north: The Nave", wrong, `did you mean "Nave"?`},
		{"north: Nave", "north:", wrong, "is empty"},
		{"needs: Iron Key", "needs: Iron Kye", wrong, `did you mean "Iron Key"?`},
		{"set: lamp lit", "sett: lamp lit", wrong, `did you mean "set"?`},
		{"set: lamp lit", "set: [lamp lit, Iron Key]", wrong, `type "give" or "take"`},
		{"give: Silver Bell", "give: lamp lit", wrong, `type "set" or "clear"`},
		{"give: Silver Bell", "give: Trumpet", wrong, `add "items: [Trumpet]"`},
		{"[Iron Key]", "[Iron Key, iron-key]", wrong, "reads the same"},
		{"light the lamp", "Quit", wrong, "every player needs"},
		{"light the lamp", "go south-west", wrong, "already this room's exit"},
		{"light the lamp", "take the iron key", wrong, "already picks up"},
		{"light the lamp", `"?!"`, wrong, "no word"},
		{"    creatures:", "    actions: {do: ask the sexton about bells}\n    creatures:", wrong, "already a topic"},
		{"say: It is very dark.", "move: Porch", wrong, `cannot "move"`},
		{"- unless: lamp lit\n        say: It is very dark.", "- {win: a, lose: b}", wrong, "cannot both"},
		{"wanders:", "topics: {about: mice, set: asked}\n        wanders:", wrong, `may only "say"`},
		{"Cold and bright.", "Cell #3", odd, `"Cell #3"`},
		{"set: lamp lit", "set: [lamp lit, smoke]", odd, `"smoke" is set, but`},
		{"    description: Something sits up.", "    entering: Boo.", odd, "can never apply"},
		{"  - title: Tomb", "  - title: Loft\n  - title: Tomb", odd, "cannot be reached"},
		{"[notice, sign]", "notice, sign", odd, "type [notice, sign]"},
	} {
		t.Run(test.replacement, func(t *testing.T) {
			text := file(crypt(t))
			line := edit(t, text, test.old, test.replacement)
			_, problems := solo(t, string(text.Data))
			wantProblem(t, problems, game, line, test.words)
			if len(problems) != 1 || problems[0].Level != test.level || problems[0].Shown != strings.Split(string(text.Data), "\n")[line-1] {
				t.Errorf("want one %s that shows its line, got %#v", test.level, problems)
			}
		})
	}
}

func TestOneSlipGivesOneError(t *testing.T) {
	slipOnEveryLine(t, crypt(t), func(t *testing.T, text string) source.Problems {
		_, problems := solo(t, text)
		return problems
	})
}

func TestOneSlipInAnAreaGivesOneError(t *testing.T) {
	farm, err := os.ReadFile("testdata/farm.yaml")
	if err != nil {
		t.Fatal(err)
	}
	slipOnEveryLine(t, string(farm), func(_ *testing.T, text string) source.Problems {
		_, problems := check(fstest.MapFS{world: file("name: Farm\nstart: Bakehouse\n"), "areas/farm.yaml": file(text)})
		return problems
	})
}

// slipOnEveryLine makes each slip on every line in turn. It must be harmless, or one error
// at that line, which is mended by typing what it says.
func slipOnEveryLine(t *testing.T, text string, load func(t *testing.T, text string) source.Problems) {
	sound := strings.Split(text, "\n")
	for name, slip := range map[string]func(string) string{
		"a stray space":         func(line string) string { return " " + line },
		"a lost space":          func(line string) string { return strings.TrimPrefix(line, " ") },
		"two lost spaces":       func(line string) string { return strings.TrimPrefix(line, "  ") },
		"no space after a key":  func(line string) string { return strings.Replace(line, ": ", ":", 1) },
		"no colon":              func(line string) string { return strings.Replace(line, ":", "", 1) },
		"no space after a dash": func(line string) string { return strings.Replace(line, "- ", "-", 1) },
		"no dash":               func(line string) string { return strings.Replace(line, "- ", "  ", 1) },
		"an open bracket":       func(line string) string { return strings.TrimRight(line, "]}") },
	} {
		t.Run(name, func(t *testing.T) {
			errors := 0
			for i, line := range sound {
				problems := load(t, strings.Join(slices.Replace(slices.Clone(sound), i, i+1, slip(line)), "\n"))
				if errors += len(problems); len(problems) == 0 {
					continue
				}
				_, typed, says := strings.Cut(problems[0].Text, "; type: ")
				if len(problems) > 1 || problems[0].Line != i+1 || says && typed != strings.TrimSpace(line) {
					t.Errorf("line %d, %q, gave:\n%v", i+1, slip(line), problems)
				}
			}
			if errors == 0 {
				t.Error("no slip was noticed")
			}
		})
	}
}

func TestTitlesMayRepeatWhereExitsUseIDs(t *testing.T) {
	const maze = `adventure: A
goal: {}
rooms:
- {title: Maze, exits: {n: far, e: far, u: maze-2}}
- {title: Maze, exits: {s: far, ne: far}, items: [Cheese]}
- {title: Maze, id: far, exits: {n: %s}}
`
	a := mustSolo(t, fmt.Sprintf(maze, "maze-2"))
	wantSame(t, a.Rooms[0].ID+a.Rooms[1].ID+a.Rooms[2].ID, "game/mazegame/maze-2game/far")
	_, problems := solo(t, fmt.Sprintf(maze, "Maze"))
	wantProblem(t, problems, game, 6, "give each an id")
}

func TestEveryRoomGetsAPlaceOfItsOwn(t *testing.T) {
	const count = 300
	var text strings.Builder
	text.WriteString("adventure: A\ngoal: {}\nrooms:\n- {title: Start, items: [Cup], at: {x: 5, y: 5}, exits: {e: R0}}\n")
	for i := range count {
		// Every tenth room stands apart, and the rest all crowd north of one.
		if i%10 == 9 {
			fmt.Fprintf(&text, "- {title: R%d}\n", i)
		} else {
			fmt.Fprintf(&text, "- {title: R%d, exits: {s: Start, %s: R%d}}\n", i, atlas.Directions[3+i%7], i*10%count)
		}
	}
	a, _ := solo(t, text.String())
	taken := map[atlas.Coords]bool{}
	for room := range a.AllRooms() {
		taken[*room.At] = true
	}
	wantSame(t, len(taken), count+1)
	wantSame(t, *a.Refuge.At, atlas.Coords{X: 5, Y: 5})
}
