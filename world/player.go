package world

import (
	"fmt"
	"net/netip"
	"time"

	"barnmud/world/atlas"
	"barnmud/world/limit"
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
	told *facts

	// legend is true during "play barn".
	legend bool
	// shortcut waits for the player's last words.
	shortcut Shortcut
	// soulsPage is the page of the roll last shown, counted from the soul soulsTop.
	soulsPage, soulsTop int

	party     *party
	leader    record.PlayerID // whom the player follows, if anyone
	invitedBy []*player
	replyTo   record.PlayerRef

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

// touch has p settled at the end of this step.
func (w *World) touch(p *player) {
	if !p.touched {
		p.touched = true
		w.touched = append(w.touched, p)
	}
}

// changed has p saved at the end of this step, before anyone is told.
func (w *World) changed(p *player) {
	p.unsaved = true
	w.touch(p)
}

var prompts = func() (all [record.MaxHealth + 1]msg.Prompt) {
	for health := range all {
		all[health].Text = fmt.Sprintf("HP:%d/%d > ", health, record.MaxHealth)
	}
	return all
}()

// settle ends a step for one player: it saves them and gives their prompt.
func (w *World) settle(p *player) {
	if then := p.afterwards; then != nil && p.waits == 0 && !p.gone {
		p.afterwards = nil
		then()
	}
	p.touched = false
	if p.unsaved {
		p.unsaved, p.moved, p.savedIn, p.LastSeen = false, false, w.commit, w.timestamp()
		w.save(record.PutCharacter{Character: p.Clone()})
	}
	if p.told != nil && !p.gone {
		w.sendFacts(p)
	}
	if (p.owedPrompt || p.promptedHealth != p.Health) && p.waits == 0 && !p.gone {
		prompt := prompts[p.Health]
		prompt.Asks, prompt.Refresh = p.asked, !p.owedPrompt
		p.owedPrompt, p.asked, p.promptedHealth = false, false, p.Health
		w.say(p, prompt)
	}
}

// say sends p the outcome of p's own doings.
func (w *World) say(p *player, m msg.Message) { w.sayTo(p.session, m) }

func (w *World) sayTo(session SessionID, m msg.Message) {
	w.effects.Say = append(w.effects.Say, Delivery{session, m})
}

// notify sends p something that others did, which waits out the scroll.
func (w *World) notify(p *player, m msg.Message) {
	if !p.scrolling {
		w.say(p, m)
		return
	}
	// Half the queue, so that letting it all go cannot drop the player.
	if p.keptBytes += m.Size(); p.keptBytes <= limit.QueueBytes/2 {
		p.kept = append(p.kept, m)
	}
}

// releaseKept sends what notify kept back.
func (w *World) releaseKept(p *player) {
	// It may tell of a change that is not yet on disk, so it waits for a save.
	if len(p.kept) > 0 {
		w.changed(p)
	}
	for _, m := range p.kept {
		w.say(p, m)
	}
	if p.keptBytes > limit.QueueBytes/2 {
		w.say(p, aside("More was said than you could take in."))
	}
	p.scrolling, p.kept, p.keptBytes = false, nil, 0
}
