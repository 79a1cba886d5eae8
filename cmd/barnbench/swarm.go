package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"barnmud/world/atlas"
)

// swarm is the bots on one server.
type swarm struct {
	// ctx ends with the first failure, which is its cause.
	ctx                 context.Context
	fail                context.CancelCauseFunc
	server              *process
	key                 ssh.Signer
	hostKey             ssh.PublicKey
	atlas               *atlas.Atlas
	rooms               []*atlas.Room
	compressed, onFloor bool
	// ways are for the bots that play adventures, if any do.
	ways [][]string
	bots []*bot

	unanswered atomic.Int64
	// repeating has each bot follow a reply with another command of its kind.
	repeating atomic.Bool
	// unheard counts the listeners that a say has yet to reach.
	unheard  atomic.Int64
	allHeard chan time.Time
}

// join logs in the bots with the given indexes, so many at a time.
func (s *swarm) join(via transport, first, count, atOnce int) ([]*bot, error) {
	bots, turns := make([]*bot, count), make(chan struct{}, atOnce)
	var joining sync.WaitGroup
	for i := range bots {
		index := first + i
		b := &bot{swarm: s, name: botName(index), room: s.rooms[index%len(s.rooms)], dice: rand.New(rand.NewPCG(uint64(index), 0))}
		if len(s.ways) > 0 && index%adventurerEvery == 0 {
			b.way = s.ways[index/adventurerEvery%len(s.ways)]
		}
		bots[i] = b
		turns <- struct{}{}
		joining.Go(func() {
			defer func() { <-turns }()
			if s.ctx.Err() != nil {
				return
			}
			if err := b.connect(via); err != nil {
				s.fail(fmt.Errorf("%s cannot log in: %w", b.name, err))
			}
		})
	}
	joining.Wait()
	return bots, context.Cause(s.ctx)
}

func (s *swarm) sshConfig(name string) *ssh.ClientConfig {
	return &ssh.ClientConfig{User: name, Auth: []ssh.AuthMethod{ssh.PublicKeys(s.key)}, HostKeyCallback: ssh.FixedHostKey(s.hostKey)}
}

func (s *swarm) answered(b *bot, k kind) {
	if s.repeating.Load() {
		b.send(k, time.Now())
	}
	s.unanswered.Add(-1)
}

func (s *swarm) heardSay() {
	if s.unheard.Add(-1) == 0 {
		s.allHeard <- time.Now()
	}
}

const patience = 30 * time.Second

// gather waits for every reply, and takes the bots' tallies.
func (s *swarm) gather() (*tally, error) {
	for deadline := time.Now().Add(patience); s.unanswered.Load() > 0 && s.ctx.Err() == nil; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			s.fail(fmt.Errorf("%d commands were never answered", s.unanswered.Load()))
		}
	}
	all := &tally{}
	for _, b := range s.bots {
		b.mu.Lock()
		all.merge(&b.tally)
		b.tally = tally{}
		b.mu.Unlock()
	}
	return all, context.Cause(s.ctx)
}

const saysASecond, adventurerEvery = 10, 10

// pace has each bot send one command a second, until done. It is an open loop:
// a command is sent when it is due, and timed from then, whatever came before.
func (s *swarm) pace(done func(elapsed time.Duration) bool) (*tally, error) {
	dice, began, gap := rand.New(rand.NewPCG(1, 0)), time.Now(), time.Second/time.Duration(len(s.bots))
	// In the order of their ids, the bots' saves would share pages of the store
	// as real players' do not.
	turns := dice.Perm(len(s.bots))
	for n := 0; s.ctx.Err() == nil && !done(gap*time.Duration(n)); n++ {
		due := began.Add(gap * time.Duration(n))
		time.Sleep(time.Until(due))
		b := s.bots[turns[n%len(s.bots)]]
		switch share := dice.IntN(100); {
		// The step is odd, so that the talking goes round the bots.
		case n%(len(s.bots)/saysASecond|1) == 0:
			b.send(say, due)
		case b.way != nil:
			b.send(step, due)
		case share < 50:
			b.send(move, due)
		case share < 75:
			b.send(look, due)
		case share < 85:
			b.send(inventory, due)
		default:
			b.send(saved, due)
		}
	}
	return s.gather()
}

// peak has every bot repeat one kind of command as fast as it is answered, and
// returns the rate.
func (s *swarm) peak(k kind, length time.Duration) (float64, *tally, error) {
	began := time.Now()
	s.repeating.Store(true)
	for _, b := range s.bots {
		b.send(k, time.Now())
	}
	select {
	case <-time.After(length):
	case <-s.ctx.Done():
	}
	s.repeating.Store(false)
	took := time.Since(began)
	t, err := s.gather()
	// Each bot's last command was answered after the time was up.
	return float64(t.count()-len(s.bots)) / took.Seconds(), t, err
}

// broadcast returns the median time, in milliseconds, until a say has reached
// every other bot.
func (s *swarm) broadcast() (float64, *tally, error) {
	const rounds, quiet = 21, 20 * time.Millisecond
	var times []time.Duration
	for range rounds {
		time.Sleep(quiet)
		s.unheard.Store(int64(len(s.bots) - 1))
		began := time.Now()
		s.bots[0].send(say, began)
		select {
		case last := <-s.allHeard:
			times = append(times, last.Sub(began))
		case <-time.After(patience):
			return 0, nil, errors.New("a say did not reach everyone")
		case <-s.ctx.Done():
			return 0, nil, context.Cause(s.ctx)
		}
	}
	t, err := s.gather()
	return millis(quantile(times, 0.5)), t, err
}
