package world_test

import (
	"slices"
	"strings"
	"testing"

	"barnmud/world"
	"barnmud/world/msg"
)

func TestOpeningShowsArtAndInscription(t *testing.T) {
	a := loadAtlas(t)
	opening := session{heard: world.Opening(a)}
	if art, ok := opening.heard[0].(msg.Art); !ok || !slices.Equal(art.Rows, a.Opening.Rows) {
		t.Errorf("the opening starts with %v, not its art", opening.heard[0])
	}
	for _, row := range a.Inscription {
		if !opening.saw("  " + row) {
			t.Errorf("the opening lacks %q", row)
		}
	}
}

func TestQuickReturnSeesWhatIsNotYetOnDisk(t *testing.T) {
	d := newDriver(t, 1)
	first := d.create("Ann", "", world.TravelHouse)
	d.slowDisk = true
	d.send(first, "east", "get greaves")
	d.hangUp(first)
	second, third := d.join("Ann", "", world.NoShortcut), d.join("ANN", "", world.NoShortcut)
	d.catchUp()
	if !third.saw("You carry: Iron Greaves") || third.saw("You see: Iron Greaves") {
		t.Errorf("Ann came back to an old record: %v", third.heard)
	}
	if !second.closed || third.closed || d.world.Online() != 1 {
		t.Errorf("the later login should hold the only body; %d are online", d.world.Online())
	}
	if items := d.stored("Ann").Items; !slices.Equal(items, []string{"Iron Greaves"}) {
		t.Errorf("Ann is stored with %q", items)
	}
}

func TestOneOfTwoGetsAName(t *testing.T) {
	d := newDriver(t, 1)
	d.slowDisk = true
	first, second := d.create("Ann", "SHA256:first", world.NoShortcut), d.create("ANN", "SHA256:second", world.NoShortcut)
	d.catchUp()
	if first.closed || !second.closed || !second.saw("Someone has just taken that name.") {
		t.Errorf("the first heard %v\nand the second %v", first.heard, second.heard)
	}
	if c := d.stored("ann"); c.Name != "Ann" || c.Key("SHA256:first") == nil || len(c.Keys) != 1 {
		t.Errorf("stored %+v", c)
	}
}

func TestHangingUpBeforeEnteringLeavesNoBody(t *testing.T) {
	d := newDriver(t, 1)
	d.hangUp(d.create("Ann", "", world.NoShortcut))
	d.slowDisk = true
	d.hangUp(d.join("Ann", "", world.NoShortcut))
	d.hangUp(d.create("Bob", "", world.NoShortcut))
	d.catchUp()
	if online := d.world.Online(); online != 0 {
		t.Errorf("%d bodies have no connection", online)
	}
}

func TestGoodNamesAreKeptTidy(t *testing.T) {
	for typed, want := range map[string]string{
		"Ann": "Ann", "Al": "Al", "Zoë": "Zoë", "Zoe\u0308": "Zoë", "Иван": "Иван", "O’Neil": "O'Neil",
		"Mary-Jo2": "Mary-Jo2", "Ａｎｎ": "Ann", "山田たろー": "山田たろー", "अनिल": "अनिल",
		strings.Repeat("é", 20): strings.Repeat("é", 20),
	} {
		if got, err := world.ParseName(typed); got != want || err != nil {
			t.Errorf("ParseName(%q) = %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestBadNamesAreRefusedWithTheirReason(t *testing.T) {
	for reason, names := range map[string][]string{
		"2 to 20":              {"", "A", "e\u0301", strings.Repeat("a", 21)},
		"starts with a letter": {"2pac", "-Ann", "'Ann", "\u0301Ann"},
		"one word":             {"Ann Lee", "Ann!", "A_n", "An\u200bn", "An\ufe0fn", "An\x1bn", "An\xffn", "\u3164\u3164"},
		"one alphabet":         {"\u0410nn", "Иван-a"},
		"reserved": {
			"look", "GET", "take", "Inv", "north", "West", "quit", "help", "enter", "Leave", "again",
			"Ghost", "all", "me", "new", "Admin", "root", "ＲＯＯＴ", "\u041c\u0415",
		},
	} {
		for _, name := range names {
			if _, err := world.ParseName(name); err == nil || !strings.Contains(err.Error(), reason) {
				t.Errorf("ParseName(%q) gave %v, want a refusal with %q", name, err, reason)
			}
		}
	}
}
