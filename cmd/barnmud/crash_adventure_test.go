package main

import (
	"regexp"

	"barnmud/store"
	"barnmud/world/record"
)

const relayFile = `adventure: Relay
goal: {needs: [Apple, Bell, lit]}
rooms:
  - title: Track
    items: [Apple, Bell]
    actions:
      - {do: light lamp, needs: Bell, take: Candle, set: lit, say: It is lit.}
      - {do: find candle, give: Candle}
items: [Candle]
`

// relaySteps go round and round. Each is saved, and the store shows which was last.
var relaySteps = []struct {
	line   string
	answer *regexp.Regexp
}{
	{"play relay", regexp.MustCompile(`Track`)},
	{"get apple", regexp.MustCompile(`You pick up the Apple`)},
	{"find candle", regexp.MustCompile(`You now have the Candle`)},
	{"get bell", regexp.MustCompile(`You pick up the Bell`)},
	{"light lamp", regexp.MustCompile(`You have won`)},
}

const adventurerName = "Gus"

// addRelay has the server run the quick world with the relay in it.
func (s *testServer) addRelay() {
	folder := ownQuickWorld(s.t)
	writeFile(s.t, folder, "adventures/relay.yaml", relayFile)
	s.flags = append(s.flags, "--assets", folder)
}

// adventurer runs the relay, a command at a time.
type adventurer struct {
	round  *round
	client *client
	// next is the step that follows the last that was told.
	next int
	won  bool
}

func nextRelayStep(c *record.Character) int {
	if run := c.RunOf("relay"); run != nil {
		return 1 + len(run.Items)
	}
	return 0
}

func (p *adventurer) play() {
	for p.client.tryAsk(relaySteps[p.next].line, relaySteps[p.next].answer) != nil {
		p.next = (p.next + 1) % len(relaySteps)
		p.won = p.won || p.next == 0
		p.round.tell(actionAdventure)
	}
}

func (p *adventurer) audit(db *store.Store) {
	t := p.round.server.t
	c := storedCharacter(t, db, adventurerName)
	// The step that was in flight may have been saved too.
	if next := nextRelayStep(c); next != p.next && next != (p.next+1)%len(relaySteps) || next > 0 && c.Moves != next-1 {
		t.Errorf("told of %d steps, but the store has %d moves of %+v", p.next, c.Moves, c.Runs)
	}
	if result := c.ResultOf("relay"); p.won && (result == nil || result.Moves != len(relaySteps)-1) {
		t.Errorf("told of a win, but the store has %+v", result)
	}
}
