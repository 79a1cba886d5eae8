// Package mud runs a world: the one goroutine that steps it, the committer that
// saves it, and an outbox for each listener. It also reads what the public pages
// show. Any goroutine may call a Server.
package mud

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"barnmud/mud/checks"
	"barnmud/store"
	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// Config is what a Server runs on.
type Config struct {
	Store *store.Store
	Atlas *atlas.Atlas
	// Seed fixes the dice.
	Seed [32]byte
	Log  *slog.Logger
	// Observer may be nil.
	Observer Observer
}

// Observer is told what the server's metrics are made of, on any goroutine.
type Observer interface {
	// Command gives the time from taking a command to the start of its answer.
	Command(took time.Duration)
	Commit(took time.Duration)
	// Drop counts a client that was dropped for not reading.
	Drop()
}

// Server is one running world.
type Server struct {
	store    *store.Store
	log      *slog.Logger
	observer Observer
	started  time.Time
	atlas    atomic.Pointer[atlas.Atlas]

	site    world.Site
	nights  nightHouses
	lastMap mapCache
	checks  *checks.Queue
	loop    *loop
	// inbox is the only way to the world goroutine.
	inbox chan request
	// stopped is closed when the inbox is no longer read.
	stopped chan struct{}

	online      atomic.Int64
	lastSession atomic.Uint64
	open        openLinks
	returned    returnedMail
}

// request is one of three things for the world goroutine.
type request struct {
	input world.Input
	// line is an input too, but needs no allocation to send.
	line world.Line
	call func(*loop)
}

// inboxLength lets sessions hand over a burst without waiting on each other.
const inboxLength = 1024

// New readies a server. Nothing happens in its world until Run.
func New(config Config) (*Server, error) {
	s := &Server{
		store:    config.Store,
		log:      config.Log,
		observer: config.Observer,
		started:  time.Now(),
		nights:   nightHouses{store: config.Store, log: config.Log, built: map[record.Day]*atlas.Adventure{}},
		checks:   checks.New(),
		inbox:    make(chan request, inboxLength),
		stopped:  make(chan struct{}),
		open:     openLinks{links: map[*Link]struct{}{}},
	}
	s.atlas.Store(config.Atlas)
	s.loop = newLoop(s, world.FairDice(rand.New(rand.NewChaCha8(config.Seed)).IntN))
	return s, s.loop.buildWorld()
}

// Run is the world goroutine. When ctx ends, or an admin stops it, it tells the
// players, saves, and returns nil once their connections are closed. It returns an
// error, having told nobody of what was not saved, if the store fails.
func (s *Server) Run(ctx context.Context) error {
	go s.loop.commits.run()
	defer close(s.loop.commits.batches)
	err := s.loop.run(ctx)
	close(s.stopped)
	farewell := "The server is shutting down. All is saved; come back soon."
	if err != nil {
		s.log.Error("the store failed; stopping", "cause", err)
		farewell = "The server cannot save, so it is stopping. Your last command may not have happened; all before it is safe."
	}
	if s.open.closeAll(farewell); err == nil {
		s.loop.handle(request{call: (*loop).takeReturnedMail})
		err = s.loop.drain()
	}
	return err
}

// Online counts the players in the world.
func (s *Server) Online() int { return int(s.online.Load()) }

// Started is when the server was made.
func (s *Server) Started() time.Time { return s.started }

// Atlas is the world being served.
func (s *Server) Atlas() *atlas.Atlas { return s.atlas.Load() }

// Log is the server's log.
func (s *Server) Log() *slog.Logger { return s.log }

// GoPublic has the world give the server's public address. It is called before Run.
func (s *Server) GoPublic(site world.Site) {
	s.site = site
	s.loop.world.UseSite(site)
}

// PublicSite is empty if the server has no public name.
func (s *Server) PublicSite() world.Site { return s.site }

// View calls read with the store as it was last saved.
func (s *Server) View(read func(store.View) error) error { return s.store.View(read) }

// submit hands a request to the world goroutine, unless that has stopped.
func (s *Server) submit(r request) {
	// The quick way spares every command a lock on the stopped channel.
	select {
	case s.inbox <- r:
		return
	default:
	}
	select {
	case s.inbox <- r:
	case <-s.stopped:
	}
}

// inspect returns what look finds on the world goroutine, once all that it may
// have seen is saved, or the zero value if the server has stopped.
func inspect[T any](s *Server, look func(*world.World) T) T {
	var found T
	saved := newOutbox(func() {})
	s.submit(request{call: func(l *loop) {
		// Deferred, so that even a panic leaves nobody waiting.
		defer l.wakeWhenSaved(saved)
		found = look(l.world)
	}})
	select {
	case <-saved.wake:
		return found
	case <-s.stopped:
		var none T
		return none
	}
}

// exchange gives the world an input that is answered by one message, and returns that once
// it is saved. It reports false if the world stopped or was rebuilt first.
func exchange[Answer msg.Message](s *Server, input func(world.SessionID) world.Input) (answer Answer, ok bool) {
	link := s.NewLink(func() {})
	link.Enter(input(link.ID))
	defer link.Leave()
	select {
	case <-link.wake:
	case <-s.stopped:
	}
	for _, m := range link.take(nil) {
		if answer, ok = m.(Answer); ok {
			break
		}
	}
	return answer, ok
}
