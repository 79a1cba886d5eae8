package parse_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"barnmud/world/parse"
)

func check(t *testing.T, cases map[string]string, read func(string) string) {
	t.Helper()
	for typed, want := range cases {
		if got := read(typed); got != want {
			t.Errorf("%q is read as %q, want %q", typed, got, want)
		}
	}
}

func TestParse(t *testing.T) {
	check(t, map[string]string{
		"Pick up the sword!": "get|the sword", "pick the sword up": "get|the sword", "put it down, please": "drop|it",
		"put the ring on": "wear|the ring", "put ring on table": "put|ring on table", "walk into the inn": "enter|the inn",
		"I want to carefully examine it": "look|it", "Where am I?": "look|", "where is Bob": "find|Bob", "I give up": "surrender|",
		"give up the ring": "give|up the ring", "/WHO": "who|", "verbose": "brief|off", "frob “it”": "frob|it", "ok": "yes|",
		"“Hello.”": "say|Hello", ":waves": "emote|waves", "/me waves": "emote|waves", "!": "again|", "...": "|",
	}, func(typed string) string {
		s := parse.Parse(typed)
		return s.Verb + "|" + s.Rest
	})
	check(t, map[string]string{"please yell  Help,  now!": "Help,  now!", "‘it’s late’": "it’s late", "'tis late'": "tis late'"},
		func(typed string) string { return parse.Parse(typed).Raw })
}

func TestCut(t *testing.T) {
	check(t, map[string]string{
		"n;n": "n|n", "n ;; e;s": "n|e;s", "n, and then e": "n|e", "get cup and go north": "get cup|go north", "get cup and ring": "get cup and ring|",
		"get Mr. Toad. go": "get Mr. Toad|go", "ok, go north": "ok, go north|", "x heathen idol": "x heathen idol|", ";n": "|n",
	}, func(typed string) string {
		first, rest := parse.Cut(typed, func(next string) bool { return strings.HasPrefix(next, "go") })
		return first + "|" + rest
	})
}

func TestRepeats(t *testing.T) {
	check(t, map[string]string{
		"3n": "n 3 ", "3 north": "north 3 ", "2ne": "ne 2 ", "2n3e": "n 2 3e", "2nne": "n 2 1n1e", "n2e": "n 1 2e", "news": "news 1 ",
		"go north three times": "go north 3 ", "knock twice": "knock 2 ", "2.eye": "2.eye 1 ", "get 2 eyes": "get 2 eyes 1 ", "12": "12 1 ",
	}, func(typed string) string {
		command, times, rest := parse.Repeats(typed)
		return fmt.Sprint(command, " ", times, " ", rest)
	})
}

func TestList(t *testing.T) {
	check(t, map[string]string{
		"the glass eye": "[glass eye]0,0", "2 of my eyes": "[eyes]2,0", "all.eye": "[eye]-1,0", "2.eye": "[eye]0,2", "the second cup": "[cup]0,2",
		"them all": "[]-1,0", "cup, ring and two eyes": "[cup]0,0[ring]0,0[eyes]2,0", "everything except the Café": "[]-1,0 but [cafe]0,0",
	}, func(typed string) (got string) {
		wanted, unwanted := parse.List(typed)
		for i, n := range append(wanted, unwanted...) {
			if i == len(wanted) {
				got += " but "
			}
			got += fmt.Sprint(n.Words, n.Count, ",", n.Nth)
		}
		return strings.ReplaceAll(got, "] ", "]")
	})
}

func TestFits(t *testing.T) {
	for typed, want := range map[string]parse.Fit{
		"spiked iron platebody": parse.Exact, "armour": parse.Exact, "iron armour": parse.Whole, "platebodies": parse.Whole, "plate body": parse.Whole,
		"sp ir": parse.Start, "body": parse.Part, "spikde": parse.Slip, "ron": parse.None, "iron sword": parse.None, "ike": parse.None,
	} {
		if got := parse.Fits(parse.Words(typed), parse.Slip, "Spiked Iron Platebody", "armour"); got != want {
			t.Errorf("%q fits %d, want %d", typed, got, want)
		}
	}
}

func TestASlipIsNotAnotherWord(t *testing.T) {
	for pair, want := range map[string]bool{
		"lok look": true, "loook look": true, "lool look": true, "hlep help": true, "swerd sword": true, "inventroy inventory": true,
		"kill tell": false, "equip quit": false, "down join": false, "wall well": false, "book look": false, "fountain mountain": false, "1235 1234": false,
	} {
		if typed, word, _ := strings.Cut(pair, " "); parse.IsSlip(typed, word) != want {
			t.Errorf("%q is a slip for %q: %t", typed, word, !want)
		}
	}
}

// FuzzParse holds the parser to losing nothing of a line but its separators, and to ending.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"n;2e3s then get all but 2.eye, it", "“x”", "I want to", "go in", "put the ring on", "'", "9999n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if line = strings.TrimSpace(line); line == "" || !utf8.ValidString(line) {
			return
		}
		first, rest := parse.Cut(line, func(string) bool { return true })
		if !strings.HasPrefix(line, first) || !strings.HasSuffix(line, rest) || len(rest) >= len(line) {
			t.Fatalf("%q is cut into %q and %q", line, first, rest)
		}
		s := parse.Parse(line)
		if !strings.Contains(line, s.Raw) {
			t.Fatalf("%q has the raw text %q", line, s.Raw)
		}
		s.Pattern()
		parse.List(s.Rest)
		parse.Repeats(line)
	})
}
