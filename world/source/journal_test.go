package source_test

import (
	"strings"
	"testing"

	"barnmud/assets/assettest"
	"barnmud/world/limit"
)

func TestAMistakeInTheJournalOrInSpeechIsNamed(t *testing.T) {
	const room = "rooms:\n  - {title: Shed, exits: {north: Village}, "
	for _, test := range []struct {
		text  string
		line  int
		words string
	}{
		{room + "secrets: {name: Rust}}", 3, `nothing finds the secret "Rust"`},
		{room + "secrets: {name: Rust, needs: oiled}}", 3, `nothing sets it as a flag`},
		{room + "secrets: {name: wet paint}}", 3, "already used"},
		{room + "secrets: {name: tin spoon}}", 3, "is an item"},
		{room + "secrets: {name: Rust, text: " + strings.Repeat("a", limit.JournalBytes+1) + "}}", 3, "over the journal's limit"},
		{room + "things: {names: saw, description: d, looking: {move: Village}}}", 3, `cannot "move"`},
		{room + "creatures: {name: Cat, talk: 'Ask about [mice].'}}", 3, "[mice] marks a topic"},
		{"finale: {name: Again}\nrooms: []", 2, "only one"},
		{"threads: {name: T, text: t, needs: [" + strings.Repeat("Staying, ", limit.JournalConditions) + "Staying]}\nrooms: []", 2, "at most 12"},
		{"threads: [" + strings.Repeat("{name: T, text: t}, ", limit.JournalEntries) + "]\nrooms: []", 2, "300 threads and secrets"},
	} {
		files := assettest.World(t)
		files["areas/shed.yaml"] = file("area: Shed\n" + test.text)
		_, problems := check(files)
		wantProblem(t, problems, "areas/shed.yaml", test.line, test.words)
	}
}

func TestAKeyThatIsOnlyGivenIsToBeListedAtTheTop(t *testing.T) {
	files := assettest.World(t)
	files[cryptFile] = file("adventure: A\nrooms:\n  - title: Shed\n    exits: {up: {to: Loft, needs: Key}}\n    actions: {do: dig, give: key}\n" +
		"  - {title: Loft, entering: {win: Yes.}}")
	_, problems := check(files)
	wantProblem(t, problems, cryptFile, 4, `add "items: [Key]" to a room, or at the top of the file`)
}

func TestLookingAndTalkingChangeNothingInAnAdventure(t *testing.T) {
	files := assettest.World(t)
	for part, words := range map[string]string{
		"things: {names: saw, description: d, looking: {set: seen}}": `may only "say"`,
		"creatures: {name: Cat, talking: {win: Purr.}}":              `may only "say"`,
		"secrets: {name: Rust}":                                      `unknown key "secrets"`,
	} {
		files[cryptFile] = file("adventure: A\ngoal: {win: Yes.}\nrooms:\n  - {title: Shed, items: Axe, " + part + "}")
		_, problems := check(files)
		wantProblem(t, problems, cryptFile, 4, words)
	}
}
