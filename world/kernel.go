package world

import (
	"time"

	"barnmud/world/atlas"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// kernel is what every feature stands on: the players who are online, the places,
// and the effects of the step in progress. It knows no verb.
type kernel struct {
	atlas *atlas.Atlas
	// guests are adventures that are loaded only while they are wanted, by name.
	guests map[string]*atlas.Adventure
	// loaded are the guests that are players' works.
	loaded map[string]*loadedWork
	dice   Dice
	site   Site

	places    map[*atlas.Room]*place
	everyone  crowd
	bySession map[SessionID]*player
	byName    map[naming.Folded]*player
	lookups   map[naming.Folded]*lookup
	positions positionLog
	phrases   phrasebook
	// linesSpoken puts talk in order.
	linesSpoken uint64

	// The step in progress.
	now     time.Time
	commit  Commit
	stepped bool
	effects Effects
	touched []*player

	// synced is the latest commit that is known to be on disk.
	synced Commit
	// reloadedIn is the commit of the latest reload, which forgets when floors were saved.
	reloadedIn Commit
}

// Online counts the players in the world.
func (k *kernel) Online() int { return len(k.everyone.players) }

// Synced tells the world that all commits up to one are on disk. It must be told before any
// step that follows the delivery of what they held back.
func (k *kernel) Synced(commit Commit) { k.synced = commit }

// timestamp is the present as it is stored.
func (k *kernel) timestamp() time.Time { return k.now.Truncate(time.Millisecond) }

func (k *kernel) today() record.Day { return record.DayOf(k.now) }

func (k *kernel) save(c record.Change) { k.effects.Save = append(k.effects.Save, c) }

// reveal notes that this step shows something which an earlier one changed, and
// which may not be on disk yet.
func (k *kernel) reveal(savedIn Commit) { k.effects.Awaits = max(k.effects.Awaits, savedIn) }

// revealAll is for rare steps, which can afford to wait for all earlier changes.
func (k *kernel) revealAll() { k.reveal(k.commit) }

// touch has p settled at the end of this step.
func (k *kernel) touch(p *player) {
	if !p.touched {
		p.touched = true
		k.touched = append(k.touched, p)
	}
}

// changed has p saved at the end of this step, before anyone is told.
func (k *kernel) changed(p *player) {
	p.unsaved = true
	k.touch(p)
}

func (k *kernel) setPending(p *player, pending record.Pending) {
	if p.Pending.Stage != record.StageNone || pending.Stage != record.StageNone {
		p.Pending = pending
		k.changed(p)
	}
}
