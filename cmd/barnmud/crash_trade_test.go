package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"barnmud/store"
	"barnmud/world/record"
)

// One kind of treasure is enough: random amounts tell the moves apart.
const coin = "ancient coin"

func coins(count int) record.Piles { return record.Piles{{Name: coin, Count: count}} }

// ledger counts the treasure in each place that can hold some.
type ledger map[string]int

const onFloors, withSouls = "floors", "souls"

func bankOf(name string) string { return name + "'s bank" }

func readLedger(t *testing.T, db *store.Store) ledger {
	l := ledger{}
	for c, err := range db.Players() {
		check(t, err)
		l[c.Name], l[bankOf(c.Name)] = c.Treasure.Total(), c.Bank.Total()
	}
	for soul, err := range db.SoulsOldestFirst() {
		check(t, err)
		l[withSouls] += soul.Treasure.Total()
	}
	floors, err := store.Get(db, store.View.Floors)
	check(t, err)
	for _, floor := range floors {
		l[onFloors] += floor.Treasure.Total()
	}
	return l
}

func (l ledger) total() (sum int) {
	for _, count := range l {
		sum += count
	}
	return sum
}

// transfer is one command's move. Moves add up alike in any order.
type transfer struct {
	action   action
	from, to string
	count    int
}

func (l ledger) apply(move transfer) {
	l[move.from] -= move.count
	l[move.to] += move.count
}

// trader gets, drops, gives and banks at the church, a command at a time.
type trader struct {
	round  *round
	name   string
	client *client
	random *rand.Rand

	told     []transfer
	inFlight transfer
}

func newTrader(r *round, name string) *trader {
	return &trader{round: r, name: name, random: rand.New(rand.NewPCG(r.random.Uint64(), 0))}
}

var transferTold = regexp.MustCompile(`You (?:pick up|drop|give|bank) the ` + coin + `(?: \(x(\d+)\))?(?: to \w+)?\.`)

func (p *trader) play() {
	// Gifts may add to what is held, so no command can be refused.
	for atLeast := 0; ; {
		var command string
		command, p.inFlight = p.choose(atLeast)
		answer := p.client.tryAsk(command, transferTold)
		if answer == nil {
			return
		}
		move := p.inFlight
		count, _ := strconv.Atoi(answer[1]) // one alone has no number
		move.count = max(1, count)
		if move.action == actionGet {
			atLeast += move.count
		} else {
			atLeast = max(0, atLeast-move.count)
		}
		p.told = append(p.told, move)
		p.round.tell(move.action)
	}
}

func (p *trader) choose(held int) (command string, move transfer) {
	switch choice := p.random.IntN(4); {
	case held == 0 || choice == 0:
		move = transfer{actionGet, onFloors, p.name, 1 + p.random.IntN(1000)}
	case choice == 1:
		move = transfer{actionDrop, p.name, onFloors, 1 + p.random.IntN(held)}
	case choice == 2:
		other := (slices.Index(traderNames, p.name) + 1 + p.random.IntN(len(traderNames)-1)) % len(traderNames)
		move = transfer{actionGive, p.name, traderNames[other], 1 + p.random.IntN(held)}
		return fmt.Sprintf("give %d %s to %s", move.count, coin, move.to), move
	default:
		return "bank", transfer{action: actionBank, from: p.name, to: bankOf(p.name)}
	}
	return fmt.Sprintf("%s %d %s", move.action, move.count, coin), move
}

// witnessed reports whether someone else was told of the command in flight.
func (p *trader) witnessed() bool {
	verbs := map[action]string{actionGet: " picks up ", actionDrop: " drops ", actionGive: " gives ", actionBank: " carries something "}
	answered := 0
	for _, move := range p.told {
		if move.action == p.inFlight.action {
			answered++
		}
	}
	return slices.ContainsFunc(p.round.traders, func(other *trader) bool {
		return strings.Count(string(other.client.output.words), p.name+verbs[p.inFlight.action]) > answered
	})
}

// auditTraders requires the store to hold every move that anyone was told of,
// and of each other move in flight either all or nothing.
func (r *round) auditTraders(stored ledger) {
	told := maps.Clone(r.before)
	var unsure []transfer
	for _, p := range r.traders {
		for _, move := range p.told {
			told.apply(move)
		}
		move := p.inFlight
		if move.action == actionBank {
			// It takes all that is held, unseen gifts included.
			move.count = max(1, stored[move.to]-told[move.to])
		}
		if p.witnessed() {
			told.apply(move)
			r.checked["seen only by others"]++
		} else {
			unsure = append(unsure, move)
		}
	}
	for landed := range 1 << len(unsure) {
		outcome := maps.Clone(told)
		for i, move := range unsure {
			if landed>>i&1 == 1 {
				outcome.apply(move)
			}
		}
		differs := func(name string) bool {
			return outcome[name] != stored[name] || outcome[bankOf(name)] != stored[bankOf(name)]
		}
		if outcome[onFloors] == stored[onFloors] && !slices.ContainsFunc(traderNames, differs) {
			return
		}
	}
	r.server.t.Errorf("the store is not what players were told\nstored:    %v\ntold:      %v\nin flight: %v", stored, told, unsure)
}
