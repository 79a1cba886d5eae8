package world_test

import (
	"strings"
	"testing"

	"barnmud/world"
)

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
