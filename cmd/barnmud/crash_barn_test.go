package main

import (
	"regexp"
	"slices"
	"strconv"
	"time"

	"barnmud/store"
	"barnmud/world/record"
)

const (
	gamblersStake = 7
	gamblersWords = "remember me"
	// barnPause is how long a fresh roll is kept from its player.
	barnPause = 2 * time.Second
)

// fate is what the store says of a gambler.
type fate struct {
	stage       record.Stage
	roll        int
	held, souls int
	// newestSoul's treasure and last words, if it was lost in this round.
	soulHolds int
	lastWords string
}

// gambler enters the barn until it shows a 5 or a 6.
type gambler struct {
	round  *round
	name   string
	client *client

	start fate
	// possible are the fates that agree with all that the gambler was told.
	possible []fate
	// entered is when a roll that is yet to be shown was asked for.
	entered time.Time
}

// newGambler stands a character in the barn. In turn 0 it is at the threshold, and in
// turn 1 it has a saved roll, so that every round has both. A roll that the last
// kill left waiting is otherwise kept.
func newGambler(r *round, db *store.Store, name string, turn int) *gambler {
	t := r.server.t
	c := storedCharacter(t, db, name)
	switch waiting := c.Pending.Stage == record.StageRolled; {
	case turn == 0, turn == 2 && !waiting:
		c.Pending = record.Pending{}
	case !waiting, c.Pending.Roll == 5:
		// Mostly sixes, which have the most to save.
		c.Pending = record.Pending{Stage: record.StageRolled, Roll: min(6, 1+r.random.IntN(12))}
	}
	c.Room, c.Treasure = r.atlas.Barn.Room.ID, coins(gamblersStake)
	check(t, db.Commit([]record.Change{c.Put()}))
	p := &gambler{round: r, name: name}
	p.start = p.stored(db)
	p.start.soulHolds, p.start.lastWords = 0, ""
	p.possible = []fate{p.start}
	return p
}

func (p *gambler) stored(db *store.Store) fate {
	t := p.round.server.t
	c := storedCharacter(t, db, p.name)
	f := fate{stage: c.Pending.Stage, roll: c.Pending.Roll, held: c.Treasure.Total()}
	for soul, err := range db.SoulsOldestFirst() {
		check(t, err)
		if soul.Player != c.ID {
			continue
		}
		if f.souls++; f.souls > p.start.souls {
			f.soulHolds, f.lastWords = soul.Treasure.Total(), soul.LastWords
		}
	}
	return f
}

var (
	nameAsked     = regexp.MustCompile(regexp.QuoteMeta(nameQuestion))
	passwordAsked = regexp.MustCompile(`Password:`)
	entryAsked    = regexp.MustCompile(`Enter or leave\?`)
	rollBegun     = regexp.MustCompile(`a die begins to roll`)
	rollShown     = regexp.MustCompile(`The die shows (\d)\.`)
	wordsKept     = regexp.MustCompile(`The dark will remember that`)
)

func (p *gambler) play() {
	c := p.client
	if c.tryHear(nameAsked) == nil || c.tryAsk(p.name, passwordAsked) == nil {
		return
	}
	if p.start.stage == record.StageRolled {
		p.possible = append(p.possible, p.shown(p.start.roll)...)
		if !p.see(actionSavedRoll, c.tryAsk(goodPassword, rollShown)) {
			return
		}
	} else if c.tryAsk(goodPassword, entryAsked) == nil {
		return
	}
	for again := true; again; {
		again = p.enter() && p.see(actionFreshRoll, c.tryHear(rollShown))
	}
}

// try sends a command that leads to one of the outcomes.
func (p *gambler) try(d action, command string, answer *regexp.Regexp, outcomes ...fate) bool {
	p.possible = append(p.possible, outcomes...)
	if p.client.tryAsk(command, answer) == nil {
		return false
	}
	p.possible = outcomes
	p.round.tell(d)
	return true
}

func (p *gambler) enter() bool {
	var rolled []fate
	for face := 1; face <= 6; face++ {
		rolled = append(rolled, p.at(record.StageRolled, face))
	}
	p.entered = time.Now()
	return p.try(actionEnter, "enter", rollBegun, rolled...)
}

// see takes in a roll, and reports whether the gambler can enter again.
func (p *gambler) see(d action, answer []string) bool {
	if answer == nil {
		if !p.entered.IsZero() && time.Since(p.entered) >= barnPause {
			for face := 1; face <= 6; face++ {
				p.possible = append(p.possible, p.shown(face)...)
			}
		}
		return false
	}
	face, _ := strconv.Atoi(answer[1]) // it is a digit
	if d == actionSavedRoll && face != p.start.roll {
		p.client.t.Errorf("%s rolled a %d, and came back to a %d", p.name, p.start.roll, face)
	}
	p.possible = p.shown(face)
	p.round.tell(d)
	if face == 6 {
		p.round.tell(actionTrapped)
		spoken := p.possible[0]
		spoken.stage, spoken.roll, spoken.lastWords = record.StageNone, 0, gamblersWords
		p.try(actionLastWords, gamblersWords, wordsKept, spoken)
	}
	return face < 5
}

func (p *gambler) at(stage record.Stage, roll int) fate {
	f := p.start
	f.stage, f.roll = stage, roll
	return f
}

// shown returns the fates of one who has been shown a face.
func (p *gambler) shown(face int) []fate {
	switch face {
	case 5:
		return []fate{p.at(record.StageRolled, face), p.at(record.StageRecall, face)}
	case 6:
		return []fate{{stage: record.StageLastWords, roll: face, souls: p.start.souls + 1, soulHolds: gamblersStake}}
	}
	return []fate{p.at(record.StageAgain, face)}
}

func (p *gambler) audit(db *store.Store) {
	if stored := p.stored(db); !slices.Contains(p.possible, stored) {
		p.client.t.Errorf("%s is stored as %+v, but was told one of %+v:\n%s", p.name, stored, p.possible, p.client.output.tail())
	}
}
