package edit_test

import (
	"errors"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"barnmud/world/source"
	"barnmud/world/source/edit"
)

var update = flag.Bool("update", false, "rewrite the transcript and the table of commands")

// TestTranscript types each line that starts with > into a blank adventure, which must always
// load. "file" and "check" show what has come of it.
func TestTranscript(t *testing.T) {
	const path = "testdata/commands.txt"
	want := readFile(t, path)
	var got strings.Builder
	now := edit.Result{Text: edit.Blank("Supper", "Mia")}
	for line := range strings.Lines(want) {
		typed, isCommand := strings.CutPrefix(strings.TrimSpace(line), "> ")
		if !isCommand {
			continue
		}
		got.WriteString(line)
		switch result, err := edit.Command(now.Text, now.Room, typed); {
		case typed == "file":
			got.WriteString(now.Text)
		case typed == "check":
			v, _ := source.CheckWork("supper", now.Text, nil)
			got.WriteString(v.Summary() + "\n")
		case err != nil:
			got.WriteString("! " + err.Error() + "\n")
		default:
			got.WriteString(result.Said + "\n")
			if agree(t, result.Text, load(t, result.Text)); result.Room != now.Room {
				got.WriteString("[" + read(t, result.Text).Rooms[result.Room].Title + "]\n")
			}
			now = result
		}
	}
	compare(t, path, got.String(), want)
}

func compare(t *testing.T, path, got, want string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if got != want {
		t.Errorf("%s is out of date; run this test with -update, and read the change", path)
	}
}

func TestTheExamplesMakeAGame(t *testing.T) {
	now := edit.Result{Text: edit.Blank("Supper", "Mia")}
	for _, c := range edit.Commands {
		if c.Name == "title" || c.Name == "start" {
			now.Room = 0
		} else if c.Name != "dig" {
			now.Room = 1
		}
		result, err := edit.Command(now.Text, now.Room, c.Name+" "+c.Example)
		if err != nil {
			t.Fatalf("%s %s: %v", c.Name, c.Example, err)
		}
		now = result
		load(t, now.Text)
		if _, err := edit.Command(now.Text, now.Room, c.Name); c.Args != "" && c.Name != "start" && (err == nil || !strings.Contains(err.Error(), c.Example)) {
			t.Errorf("%s alone does not teach its use: %v", c.Name, err)
		}
	}
	if _, err := edit.Command(now.Text, 0, "juggle"); !errors.Is(err, edit.ErrUnknown) {
		t.Errorf("juggle: %v", err)
	}
}

func TestTheManualListsTheCommands(t *testing.T) {
	const path, head = "../../../docs/publishing.md", "| After `build` | Does | Example |\n|---|---|---|\n"
	manual := readFile(t, path)
	before, rest, found := strings.Cut(manual, head)
	if !found {
		t.Fatal("the manual has no table of commands")
	}
	_, after, _ := strings.Cut(rest, "\n\n")
	var table strings.Builder
	for _, c := range edit.Commands {
		cells := []string{"`" + strings.TrimSpace(c.Name+" "+strings.ReplaceAll(c.Args, "|", `\|`)) + "`", c.Help, "`" + strings.TrimSpace(c.Name+" "+c.Example) + "`"}
		if !c.Bare {
			cells = slices.Replace(cells, 2, 3, "`build "+cells[2][1:])
		}
		table.WriteString("| " + strings.Join(cells, " | ") + " |\n")
	}
	compare(t, path, before+head+table.String()+"\n"+after, manual)
}
