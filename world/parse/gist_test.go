package parse_test

import (
	"slices"
	"testing"

	"barnmud/world/parse"
)

func TestAQuestionIsKnownByItsShape(t *testing.T) {
	for typed, want := range map[string]bool{
		"why is the bell silent": true, "but is it safe": true, "do I need a key": true, "the bell?": true, "What’s that": true,
		"have a look": false, "do the dance": false, "ring the bell": false, "don't cry": false, "": false,
	} {
		if got := parse.GistOf(typed).IsQuestion; got != want {
			t.Errorf("%q is a question: %t, want %t", typed, got, want)
		}
	}
}

func TestAGistKeepsOnlyWhatCouldNameSomething(t *testing.T) {
	g := parse.GistOf("Where did you say that he keeps the iron key?")
	if want := []string{"keeps", "iron", "key"}; !slices.Equal(g.Words, want) || g.Asks != "where" || !g.OfHearer || !g.OfPerson || g.OfSpeaker {
		t.Errorf("got %+v, want the words %q", g, want)
	}
}

func TestACorrectionGivesWhatWasMeant(t *testing.T) {
	for typed, want := range map[string]string{
		"I meant the helm": "the helm", "no, sorry, I mean north": "north", "i meant to drop it": "drop it", "what I meant": "", "I mean": "",
	} {
		if got := parse.Correction(typed); got != want {
			t.Errorf("%q corrects to %q, want %q", typed, got, want)
		}
	}
}
