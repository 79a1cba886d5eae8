package mud

import (
	"sync"
	"time"

	"barnmud/world"
	"barnmud/world/msg"
)

// Link is one session's line to the world: inputs go in, and its outbox fills.
// Send, Complete and the outbox's methods are for any goroutine; the rest are for
// the session's own.
type Link struct {
	*outbox
	ID     world.SessionID
	server *Server
	// sent is when the command in flight was taken, while that is being observed.
	sent    time.Time
	entered bool
}

// Rejoin tells a session that the world no longer knows it.
type Rejoin struct{}

// Size implements msg.Message.
func (Rejoin) Size() int { return 0 }

// NewLink is given what cuts the session's connection.
func (s *Server) NewLink(abort func()) *Link {
	return &Link{outbox: newOutbox(abort), ID: world.SessionID(s.lastSession.Add(1)), server: s}
}

// Enter starts the link's deliveries with the input that introduces it to the world.
func (k *Link) Enter(in world.Input) {
	k.entered = true
	k.server.submit(request{call: func(l *loop) { l.listen(k.ID, k.outbox, in) }})
}

// Leave ends what Enter began, if it began anything.
func (k *Link) Leave() {
	if k.entered {
		k.server.submit(request{call: func(l *loop) { l.unlisten(k.ID) }})
	}
}

// Send gives the world an input.
func (k *Link) Send(in world.Input) { k.server.submit(request{input: in}) }

// SendLine is Send for a command, and allocates nothing.
func (k *Link) SendLine(text string, early bool) {
	if k.server.observer != nil {
		k.sent = time.Now()
	}
	k.server.submit(request{line: world.Line{Session: k.ID, Text: text, Early: early}})
}

// SendMore asks for the next command of the line.
func (k *Link) SendMore() { k.server.submit(request{line: world.Line{Session: k.ID, More: true}}) }

// Take swaps the ready messages for an empty slice, whose memory is reused.
func (k *Link) Take(spare []msg.Message) []msg.Message {
	taken := k.take(spare)
	if len(taken) > 0 && !k.sent.IsZero() {
		k.server.observer.Command(time.Since(k.sent))
		k.sent = time.Time{}
	}
	return taken
}

// Complete returns what the start of a line could become.
func (k *Link) Complete(before string) []string {
	return inspect(k.server, func(w *world.World) []string { return w.Complete(k.ID, before) })
}

// Retire is called when the session is over. It reports whether the client was
// dropped for falling behind.
func (k *Link) Retire() (dropped bool) {
	if dropped = k.retire(); dropped && k.server.observer != nil {
		k.server.observer.Drop()
	}
	return dropped
}

// openLinks holds the live sessions' links, so that the server's end can reach them.
type openLinks struct {
	mu     sync.Mutex
	links  map[*Link]struct{}
	closed bool
	live   sync.WaitGroup
}

// Open has the server's end say farewell on the link, and wait for Close. It
// reports false if the server has ended already.
func (k *Link) Open() bool {
	open := &k.server.open
	open.mu.Lock()
	defer open.mu.Unlock()
	if !open.closed {
		open.links[k] = struct{}{}
		open.live.Add(1)
	}
	return !open.closed
}

// Close undoes Open.
func (k *Link) Close() {
	open := &k.server.open
	open.mu.Lock()
	defer open.mu.Unlock()
	delete(open.links, k)
	open.live.Done()
}

func (open *openLinks) closeAll(farewell string) {
	open.mu.Lock()
	open.closed = true
	for k := range open.links {
		k.discardHeld()
		k.Post(msg.Text(msg.Danger, farewell), msg.Close{ComeBack: true})
	}
	open.mu.Unlock()
	open.live.Wait()
}
