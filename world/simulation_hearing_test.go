package world_test

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"barnmud/world"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

type question string

const (
	askedNothing   question = ""
	askedBarn      question = "the barn's question"
	askedRecall    question = "the recall"
	askedLastWords question = "the call for last words"
)

// client is a player's or an admin's connection.
type client struct {
	id world.SessionID
	// order is set for an admin.
	order world.Order
	aim   aim

	sent  world.Input
	since time.Duration
	// owed lasts until the world answers, and waiting until that is heard.
	owed, waiting bool
	// more is true if the line has commands left.
	more    bool
	closed  bool
	asked   question
	unheard []tiding
	// saved is the player's entry in the issued ledger.
	saved *record.Character
}

// tiding is a message on its way to a client.
type tiding struct {
	message msg.Message
	// until is the batch that the server holds it for, and restsOn the one that
	// makes it true.
	until, restsOn int
}

// sign is wording that shows a feature at work.
type sign struct {
	feature string
	span    int
	prefix  string
	// promise is set if it tells the listener of a change to their record.
	promise bool
}

var signs = []sign{
	{"signup", 0, "Welcome, ", true},
	{"win", 0, "You defeat the Ghost", true},
	{"defeat", 0, "The Ghost overwhelms", true},
	{"lantern", 0, "It leaves you its lantern", true},
	{"release", 0, "You release ", true},
	{"recall", 0, "Yes! ", true},
	{"find", 0, "A find! ", true},
	{"get", 0, "You pick up ", true},
	{"drop", 0, "You drop ", true},
	{"give", 0, "You give ", true},
	{"gift", 1, " gives you ", true},
	{"bank", 0, "You bank ", true},
	{"rest", 0, "You rest ", true},
	{"trapped", 0, "YOU ARE TRAPPED", true},
	{"last words", 0, "The dark will remember", true},
	{"admin's news", 0, "An admin has ", true},
	{"hazard", 0, "Black dogs come", true},
	{"adventure won", 0, "You have won", true},
	{"adventure lost", 0, "You have lost", true},
	{"prize", 0, "A prize! ", true},
	{"rule's gift", 0, "You now have ", true},
	{"hint", 0, "What matters next", true},
	{"leaving a run", 0, "You leave Moon", true},
	{"published", 0, "You have published ", false},
	{"undo", 0, "Undone.", false},
	{"put out of a draft", 0, "A draft is only for", false},
	{"run started again", 0, "This adventure has been changed", false},
	{"takeover", 0, "You have logged in from", false},
	{"news", 0, "Since you were last here", false},
	{"party", 0, "You join ", false},
	{"following", 0, "You follow ", false},
	{"waiting tell", 0, "While you were away", false},
	{"displaced", 0, "The world has shifted", false},
}

func (s *simulation) connect() *client {
	s.lastSession++
	c := &client{id: s.lastSession}
	s.clients[c.id] = c
	return c
}

// ask sends an input that must be answered.
func (s *simulation) ask(c *client, in world.Input) {
	c.sent, c.since, c.owed, c.waiting = in, s.elapsed, true, true
	s.step(in)
}

// post queues a message as an outbox would.
func (s *simulation) post(c *client, m msg.Message, until int) {
	t := tiding{message: m, until: until}
	switch m := m.(type) {
	case msg.Prompt:
		s.checkPrompt(c, m)
	case msg.Result:
		if !c.owed {
			s.fail(fmt.Sprintf("%+v got two verdicts", c.sent))
		}
		c.owed = false
	case msg.Line:
		if s.interpret(c, m.Spans) && c.saved != nil {
			t.restsOn = s.lastSaved[c.saved.ID]
		}
		if live := s.world.Body(c.id); live != nil && c.saved != nil && len(m.Spans) > 0 && m.Spans[0].Text == "You see: " {
			t.restsOn = s.floorSaved[live.Room]
		}
		t.restsOn = max(t.restsOn, s.checkTraceHeard(c, m))
		if len(m.Spans) == 2 && partyNews(m.Spans[1].Text) {
			s.reached["party news"]++
			t.restsOn = s.lastSaved[s.issued.named[naming.Fold(m.Spans[0].Text)]]
		}
	}
	if len(c.unheard) == 0 {
		s.listeners = append(s.listeners, c)
	}
	c.unheard = append(c.unheard, t)
}

func partyNews(deed string) bool {
	return slices.ContainsFunc([]string{" has died, ", " has beaten ", " has won ", " has lost "}, func(start string) bool {
		return strings.HasPrefix(deed, start)
	})
}

// interpret notes what a line shows, and reports whether it makes a promise.
func (s *simulation) interpret(c *client, spans []msg.Span) bool {
	if len(spans) == 0 {
		return false
	}
	switch spans[0].Text {
	case "Enter", "Play again":
		c.asked = askedBarn
	case "What do you remember?":
		c.asked = askedRecall
	case "Any last words?":
		c.asked = askedLastWords
	}
	for i := range signs {
		if sign := &signs[i]; sign.span < len(spans) && strings.HasPrefix(spans[sign.span].Text, sign.prefix) {
			s.reached[sign.feature]++
			return sign.promise
		}
	}
	return false
}

// letListenersHear passes on all that no commit holds back.
func (s *simulation) letListenersHear() {
	s.listeners = slices.DeleteFunc(s.listeners, func(c *client) bool {
		heard := 0
		for ; heard < len(c.unheard) && c.unheard[heard].until <= s.disk.landed; heard++ {
			s.hear(c, c.unheard[heard])
		}
		c.unheard = slices.Delete(c.unheard, 0, heard)
		return len(c.unheard) == 0
	})
}

func (s *simulation) hear(c *client, t tiding) {
	if t.restsOn > s.disk.landed {
		s.fail(fmt.Sprintf("%s was told %v before it was saved", c.saved.Name, t.message))
	}
	switch m := t.message.(type) {
	case msg.Prompt:
		c.waiting, c.more = c.waiting && m.Refresh, m.More || c.more && m.Refresh
	case msg.Close, msg.Refused:
		c.waiting, c.closed = false, true
	case msg.Result:
		s.orders = slices.DeleteFunc(s.orders, func(order *client) bool { return order == c })
	}
}
