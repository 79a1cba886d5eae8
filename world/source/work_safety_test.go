package source_test

import (
	"fmt"
	"strings"
	"testing"

	"barnmud/world/limit"
	"barnmud/world/source"
)

// withLine is a winnable work whose line 6 is one more key of its room.
func withLine(line string) string {
	return "adventure: Trap\nrooms:\n  - id: hall\n    actions: [{do: finish, win: true}]\n    title: Hall\n    " + line + "\n"
}

func TestAWorksNamesCannotPassForAnythingElse(t *testing.T) {
	refused := map[string][]string{
		"a player's speech": {`Bob says, "hi"`, `Bob tells you, hi`, "Bob whispers to you: hi", "Bob sаys， “hi”", "Bob says\u200b, hi", "Bob, ''hi''"},
		"a prompt":          {"Password:", "Pаsswоrd∶ x", "Name：", "x >", "Type your old password", "Name:\u2800"},
		"the game's own":    {"Exits: north", "x Announcement: closing", "| x", "HP:1/3"},
		"two commands":      {"x; y", "x then y", "then y", "x and leave", "x, say hi", "x. quit", "x and please help"},
		"limit of 80":       {strings.Repeat("x", limit.WorkNameLetters+1), "ﷺﷺﷺﷺﷺ"},
	}
	places := []string{"items: [%q]", "creatures: [{name: %q}]", "things: [{names: [%q], description: x}]", "exits: {up: {to: hall, door: %q}}"}
	for _, place := range places {
		for why, names := range refused {
			for _, name := range names {
				text := withLine(fmt.Sprintf(place, name))
				if errs := checkWork(t, text).Problems.Errors(); len(errs) != 1 || errs[0].Line != 6 || !strings.Contains(errs[0].Text, why) {
					t.Errorf("%s: got %v, want %q at line 6", fmt.Sprintf(place, name), errs, why)
				}
				if a, _ := source.LoadWork("#1-build", text); a != nil {
					t.Errorf("a draft with %q can be walked", name)
				}
			}
		}
		for _, name := range []string{"Salt and Pepper", "Simon Says", `The "Jolly Roger"`, "Level 2: Ice", "Password", "Dr. Who's key", "Now and Then", "鍵", "help"} {
			if v := checkWork(t, withLine(fmt.Sprintf(place, name))); !v.Publishable {
				t.Errorf("%q: %v", name, v.Problems)
			}
		}
	}
}

func TestAWorksWinCannotDependOnAPlayersOwnCommand(t *testing.T) {
	const file = "adventure: Trap\nrooms:\n  - title: Hall\n    actions:\n      - {do: rub lamp, say: Nothing.}\n      - {do: [%s], win: true}\n"
	for _, phrase := range []string{"play piano", "leave flowers", "tell guard hello", "shout boo", "set clock", "build raft", "reset fuse", "help man", "jump then duck", "'jump, quit'"} {
		v := checkWork(t, fmt.Sprintf(file, phrase))
		if v.Publishable || len(v.Problems) != 1 || v.Problems[0].Line != 6 || v.Problems[0].Kind != "unwinnable" {
			t.Errorf("%s: %v", phrase, v.Problems)
		}
		v = checkWork(t, fmt.Sprintf(file, phrase+", use piano"))
		if !v.Publishable || len(v.Problems) != 1 || v.Problems[0].Line != 6 {
			t.Errorf("%s, with another phrase: %v", phrase, v.Problems)
		}
		if a, problems := source.ReadAdventure("trap", fmt.Appendf(nil, file, phrase)); a == nil || len(problems) > 0 {
			t.Errorf("%s, in a host's file: %v", phrase, problems)
		}
	}
	for _, phrase := range []string{"say show and tell", "answer echo", "wave wand", "set fire to hay", "make raft"} {
		if v := checkWork(t, fmt.Sprintf(file, phrase)); !v.Publishable || len(v.Problems) > 0 {
			t.Errorf("%s: %v", phrase, v.Problems)
		}
	}
}

func TestAWorkHasNoControlCharacters(t *testing.T) {
	for _, escape := range []string{`\e[2J`, `\x9b2J`, `\a`, `\0`, `\b`, `\u202e`, `\u2066`, `\x7f`} {
		for _, place := range []string{`description: "a%sb"`, `items: ["a%sb"]`, `talk: "a\n\n%sb"`} {
			if a, problems := source.LoadWork("#1", withLine(fmt.Sprintf(place, escape))); a != nil || strings.ContainsAny(problems.Error(), "\x1b\a\x00\u009b\u202e") {
				t.Errorf("%s: %q", fmt.Sprintf(place, escape), problems)
			}
		}
	}
}

func TestAWorkIsRefusedPastEachLimitOnItsCost(t *testing.T) {
	list := func(format string, count int) string {
		names := make([]string, count)
		for i := range names {
			names[i] = fmt.Sprintf(format, i)
		}
		return "[" + strings.Join(names, ", ") + "]"
	}
	for want, text := range map[string]string{
		"500 items":             withLine("") + "items: " + list("key %d", limit.WorkItems+1),
		"1,000 items and flags": withLine("entering: [{set: " + list("flag %d", limit.WorkFacts+1) + "}]"),
		"24 KiB":                withLine("entering: [{set: " + list("%070d x", 400) + "}]"),
		`20 other "names"`:      withLine("items: [{name: key, names: " + list("key %d", limit.ItemNames+1) + "}]"),
		"24 KiB;":               withLine("") + "  - " + strings.ReplaceAll(strings.Trim(list("title: x%070d", 400), "[]"), ", ", "\n  - "),
		"200 names, or 6 KiB":   withLine("items: " + list("key %070d", 100)),
		"200 names":             withLine("items: " + list("key %d", limit.RoomNames+1)),
		"500 phrases":           withLine("creatures: [{name: Cat, topics: [{say: x, about: " + list("fish %d", limit.RoomPhrases) + "}]}]"),
	} {
		if errs := checkWork(t, text).Problems.Errors(); len(errs) != 1 || errs[0].Kind != "limit" || !strings.Contains(errs[0].Text+";", "limit of "+want) {
			t.Errorf("%s: %v", want, errs)
		}
	}
}
