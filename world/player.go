package world

import (
	"net/netip"
	"slices"
	"time"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// SessionID names one connection for as long as it lasts.
type SessionID uint64

// player is a character's body for the length of one session. A second login
// makes a new one, which voids whatever the old one was waiting for.
type player struct {
	record.Character
	folded  naming.Folded
	session SessionID
	address netip.Addr
	room    *atlas.Room
	since   time.Time
	gone    bool
	// slots are the player's places in the crowds that they are in.
	slots [crowdKinds]int32
	// savedIn and namedIn are the commits of the latest change, and of the name.
	savedIn, namedIn Commit
	// displaced is true until the player is told that a reload has moved them.
	displaced bool

	// told is nil unless the player's client watches for facts.
	told *toldFacts

	// Each of these belongs to one feature.
	typingState
	talkState
	tracesState
	errandState
	legend              bool             // barn: true during "play barn"
	shortcut            Shortcut         // logins: it waits for the player's last words
	toPlay              string           // logins: the adventure of that shortcut
	soulsPage, soulsTop int              // souls: the page last shown, and the soul it counts from
	nudged              bool             // adventures: a hint has named a room since the last move
	welcomed            *atlas.Adventure // adventures: the annex whose long welcome has been given
	pictures            []*atlas.Picture // sight: those lately shown on walking in
	index               *runIndex        // turns: nil outside a player's adventure
	cameFrom            record.RoomID    // moves: where "back" leads, if anywhere
	heardOf             []heardTopic     // creatures: the latest topics that have been mentioned
	epitaph             string           // lives: last words that look like a command, until they are confirmed
	replyTo             record.PlayerRef // talk
	heard               heardTalk        // talk
	party               *party           // parties: nil until it has a second member online
	invitedBy           []*player        // parties

	// While the scroll runs, what others do and say is kept back.
	scrolling bool
	kept      []msg.Message
	keptBytes int

	// afterwards runs when the waits are over.
	afterwards func()

	waits          int  // pauses and reads that keep back the prompt
	owedPrompt     bool // a line or join has not been answered yet
	asked          bool // a question was put since the last prompt
	promptedHealth int
	unsaved        bool
	moved          bool // the position has changed since it was saved
	touched        bool
}

// mates returns p's party, p included, or nothing.
func (p *player) mates() []*player {
	if p.party == nil {
		return nil
	}
	return p.party.members
}

// shownHealth is 0 from the end of one life until the next is begun.
func (p *player) shownHealth() int {
	if p.Pending.Stage == record.StageLastWords {
		return 0
	}
	return p.Health
}

func (p *player) hasPanels() bool { return p.told != nil && p.told.panels }

func namesBut(p *player, players []*player) []string { return appendNamesBut(nil, p, players) }

func appendNamesBut(names []string, p *player, players []*player) []string {
	names = slices.Grow(names, len(players))
	for _, other := range players {
		if other != p {
			names = append(names, other.Name)
		}
	}
	return names
}
