package spell

import "testing"

func TestDistance(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want int
	}{
		{"", "", 0}, {"", "abc", 3}, {"look", "look", 0}, {"look", "lok", 1}, {"look", "loko", 1},
		{"look", "book", 1}, {"zoë", "zoe", 1}, {"kitten", "sitting", 3},
	} {
		if got, back := Distance(c.a, c.b), Distance(c.b, c.a); got != c.want || back != c.want {
			t.Errorf("Distance(%q, %q) = %d and %d back, want %d", c.a, c.b, got, back, c.want)
		}
	}
}

func TestNearest(t *testing.T) {
	known := []string{"look", "inventory", "Upstairs Hallway", "Hallway"}
	for _, c := range []struct{ word, want string }{
		{"lok", "look"}, {"INVENTROY", "inventory"}, {"Upstairs Hallways", "Upstairs Hallway"}, {"xyzzy", ""},
	} {
		if got, _ := Nearest(c.word, known); got != c.want {
			t.Errorf("Nearest(%q) = %q, want %q", c.word, got, c.want)
		}
	}
}

func TestBare(t *testing.T) {
	for _, text := range []string{"king's chalice", "The  KINGS Chalicé", "a king’s-chalice", "kingschalice"} {
		if got := Bare(text); got != "kingschalice" {
			t.Errorf("Bare(%q) = %q", text, got)
		}
	}
}
