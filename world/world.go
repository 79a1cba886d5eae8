// Package world holds the rules of the game, as a pure state machine: an Input
// goes into Step and Effects come out. It starts no goroutine, reads no clock
// and does no I/O, so the same dice and inputs always give the same output.
// One goroutine owns a World.
package world

import (
	"fmt"
	"time"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// Input is one thing that happens to the world.
type Input interface{ apply(*World) }

// World is the game in progress: a kernel, and the features that stand on it. Each
// feature owns its state and its verbs, and names the others that it calls.
type World struct {
	kernel
	logins     logins
	accounts   accounts
	commands   commands
	moves      moves
	turns      turns
	sight      sight
	facts      facts
	things     things
	nouns      nouns
	replies    replies
	talk       talk
	traces     traces
	journal    journal
	errands    errands
	shop       shop
	creatures  creatures
	parties    parties
	hazards    hazards
	adventures adventures
	nights     nights
	works      works
	builders   builders
	barn       barn
	lives      lives
	souls      souls
	standing   standing
	moderation moderation
	reports    reports
	reloads    reloads
	stops      stops
}

// New returns a world with nobody in it.
func New(a *atlas.Atlas, saved record.Saved, dice Dice) *World {
	w := (&World{kernel: kernel{
		dice: dice, everyone: crowd{kind: inWorld}, places: map[*atlas.Room]*place{}, guests: map[string]*atlas.Adventure{},
		loaded: map[string]*loadedWork{}, bySession: map[SessionID]*player{}, byName: map[naming.Folded]*player{}, lookups: map[naming.Folded]*lookup{},
	}}).wire()
	w.logins.lastPlayer, w.logins.arriving, w.logins.heldNames = saved.LastPlayer, map[SessionID]bool{}, map[naming.Folded]bool{}
	w.souls.last, w.moderation.realm, w.adventures.advising = saved.LastSoul, saved.Realm, map[record.PlayerID]bool{}
	w.reports.last, w.reports.closing = saved.LastReport, map[record.ReportID]bool{}
	w.works.last, w.works.workshop = saved.LastWork, noQueue{}
	w.works.desks, w.works.loads = map[record.PlayerID][]func(*desk){}, map[string][]func(*loadedWork, error){}
	// Whatever this has to save goes out with the first step.
	w.setAtlas(a, saved.Floors)
	w.souls.setHaunts(chooseHaunts(saved.Souls))
	w.traces.start(saved)
	return w
}

// wire gives each feature the kernel, and the others that it calls.
func (w *World) wire() *World {
	k := &w.kernel
	w.logins = logins{
		kernel: k, adventures: &w.adventures, barn: &w.barn, errands: &w.errands, lives: &w.lives, moderation: &w.moderation,
		moves: &w.moves, parties: &w.parties, reloads: &w.reloads, sight: &w.sight, stops: &w.stops, works: &w.works,
	}
	w.accounts = accounts{kernel: k, commands: &w.commands}
	w.commands = commands{
		kernel: k, adventures: &w.adventures, barn: &w.barn, builders: &w.builders, lives: &w.lives, moves: &w.moves, nouns: &w.nouns,
		errands: &w.errands, replies: &w.replies, talk: &w.talk, turns: &w.turns,
	}
	w.replies = replies{kernel: k, commands: &w.commands, nouns: &w.nouns, shop: &w.shop, turns: &w.turns}
	w.moves = moves{
		kernel: k, adventures: &w.adventures, barn: &w.barn, hazards: &w.hazards, parties: &w.parties,
		errands: &w.errands, nouns: &w.nouns, replies: &w.replies, sight: &w.sight, turns: &w.turns,
	}
	w.turns = turns{
		kernel: k, adventures: &w.adventures, creatures: &w.creatures, moves: &w.moves, nouns: &w.nouns,
		journal: &w.journal, replies: &w.replies, sight: &w.sight, things: &w.things,
	}
	w.sight = sight{
		kernel: k, creatures: &w.creatures, facts: &w.facts, shop: &w.shop, hazards: &w.hazards, souls: &w.souls,
		moves: &w.moves, nouns: &w.nouns, standing: &w.standing, things: &w.things, traces: &w.traces, turns: &w.turns,
	}
	w.facts = facts{kernel: k, commands: &w.commands, creatures: &w.creatures, moves: &w.moves, shop: &w.shop, sight: &w.sight, souls: &w.souls, things: &w.things}
	w.things = things{
		kernel: k, errands: &w.errands, lives: &w.lives, nouns: &w.nouns, replies: &w.replies, shop: &w.shop,
		sight: &w.sight, turns: &w.turns,
	}
	w.journal = journal{kernel: k, errands: &w.errands}
	w.errands = errands{
		kernel: k, creatures: &w.creatures, hazards: &w.hazards, journal: &w.journal,
		nouns: &w.nouns, souls: &w.souls, standing: &w.standing, charges: map[record.SoulID]*charge{},
	}
	w.shop = shop{kernel: k, journal: &w.journal, nouns: &w.nouns, replies: &w.replies, standing: &w.standing, turns: &w.turns}
	w.nouns = nouns{kernel: k, creatures: &w.creatures, hazards: &w.hazards, souls: &w.souls}
	w.talk = talk{kernel: k, creatures: &w.creatures, nouns: &w.nouns, sight: &w.sight}
	w.traces = traces{kernel: k, souls: &w.souls, talk: &w.talk}
	w.creatures = creatures{kernel: k, errands: &w.errands, nouns: &w.nouns, turns: &w.turns}
	w.parties = parties{
		kernel: k, adventures: &w.adventures, moves: &w.moves, sight: &w.sight,
		talk: &w.talk, works: &w.works, byID: map[record.PartyID]*party{},
	}
	w.stops = stops{kernel: k}
	w.hazards = hazards{kernel: k, lives: &w.lives}
	w.adventures = adventures{
		kernel: k, barn: &w.barn, errands: &w.errands, journal: &w.journal, lives: &w.lives, logins: &w.logins,
		moves: &w.moves, nights: &w.nights, parties: &w.parties, sight: &w.sight, traces: &w.traces, works: &w.works,
	}
	w.works = works{kernel: k, adventures: &w.adventures, facts: &w.facts, moderation: &w.moderation, reloads: &w.reloads, sight: &w.sight}
	w.builders = builders{
		kernel: k, adventures: &w.adventures, moderation: &w.moderation, parties: &w.parties,
		sight: &w.sight, turns: &w.turns, works: &w.works,
	}
	w.nights = nights{kernel: k, adventures: &w.adventures}
	w.barn = barn{kernel: k, commands: &w.commands, lives: &w.lives, logins: &w.logins, moves: &w.moves, sight: &w.sight}
	w.lives = lives{
		kernel: k, adventures: &w.adventures, barn: &w.barn, commands: &w.commands, logins: &w.logins,
		moves: &w.moves, sight: &w.sight, souls: &w.souls, talk: &w.talk, things: &w.things,
	}
	w.souls = souls{kernel: k, errands: &w.errands, hazards: &w.hazards, standing: &w.standing, talk: &w.talk, traces: &w.traces}
	w.standing = standing{kernel: k, adventures: &w.adventures, lives: &w.lives, things: &w.things}
	w.moderation = moderation{kernel: k}
	w.reports = reports{kernel: k}
	w.reloads = reloads{kernel: k, facts: &w.facts, sight: &w.sight}
	return w
}

// Step applies one input, whose changes will be saved in the given commit. The
// effects are valid until the next call. After a panic the world must be thrown
// away.
func (w *World) Step(now time.Time, commit Commit, in Input) *Effects {
	w.now, w.commit = now.UTC(), commit
	if w.stepped {
		w.effects.reset()
	}
	w.stepped, w.logins.entering = true, 0
	in.apply(w)
	w.souls.keepDrifting()
	// Settling one player may touch another.
	for i := 0; i < len(w.touched); i++ {
		w.settle(w.touched[i])
	}
	clear(w.touched)
	w.touched = w.touched[:0]
	return &w.effects
}

// Entering returns the session that the last step was bringing in, or 0. After
// a panic, that session would only cause another by joining again.
func (w *World) Entering() SessionID { return w.logins.entering }

// settle ends a step for one player: it saves them and gives their prompt.
func (w *World) settle(p *player) {
	if then := p.afterwards; then != nil && p.waits == 0 && !p.gone {
		p.afterwards = nil
		then()
	}
	p.touched = false
	if p.unsaved {
		p.unsaved, p.moved, p.savedIn, p.LastSeen = false, false, w.commit, w.timestamp()
		w.save(p.Put())
	}
	if p.told != nil && !p.gone {
		w.facts.sendFacts(p)
	}
	if health := p.shownHealth(); (p.owedPrompt || p.promptedHealth != health) && p.waits == 0 && !p.gone {
		prompt := prompts[health]
		if prompt.Asks, prompt.Refresh = p.asked, !p.owedPrompt; p.owedPrompt {
			w.commands.offerMore(p, &prompt)
		}
		p.owedPrompt, p.asked, p.promptedHealth = false, false, health
		if prompt == prompts[health] {
			w.sayTo(p.session, usualPrompts[health])
		} else {
			w.sayTo(p.session, prompt)
		}
	}
}

// prompts has one for each health, and usualPrompts the same, ready to send.
var prompts, usualPrompts = func() (all [record.MaxHealth + 1]msg.Prompt, ready [record.MaxHealth + 1]msg.Message) {
	for health := range all {
		all[health].Text = fmt.Sprintf("HP:%d/%d > ", health, record.MaxHealth)
		ready[health] = all[health]
	}
	return all, ready
}()

// answering returns the session's player, who is now owed a prompt, or nil if
// the session has none or has spoken out of turn.
func (w *World) answering(session SessionID) *player {
	p := w.bySession[session]
	if p == nil || p.owedPrompt {
		return nil
	}
	p.owedPrompt = true
	w.touch(p)
	// Others are about to hear of p, under a name that may be new.
	w.reveal(p.namedIn)
	w.reloads.catchUp(p)
	return p
}

// Atlas is the world's present atlas.
func (w *World) Atlas() *atlas.Atlas { return w.atlas }
