package session

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"sync/atomic"
	"time"

	"barnmud/mud"
	"barnmud/store"
	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// The ways in which a session's wait can end, besides a broken connection.
var (
	errClosed  = errors.New("closed")
	errHungUp  = errors.New("end of input")
	errRefused = errors.New("refused")
	errRejoin  = errors.New("the world was rebuilt")
)

// Session is one connection's side of the game. It has one command in flight at most.
//
// It allocates nothing for an ordinary command. During a garbage collection each
// goroutine that allocates must first do a fixed share of the work, and thousands
// of such shares stall the server.
type Session struct {
	host    *Host
	visitor Visitor
	conn    Conn
	link    *mud.Link
	input   typedInput

	// taken and unshown are messages on their way from the outbox to the transport.
	taken, unshown []msg.Message
	// prompt is the world's latest; awaiting is true until the next arrives.
	prompt   msg.Message
	awaiting bool
	// more is true if the last line has commands left, and moreTalk if the next is talk.
	more, moreTalk bool
	// handoff is a request from the world that is yet to be served.
	handoff msg.Message
	// closing is how the session was told to end.
	closing msg.Close

	facts  bool
	player record.PlayerID
	name   string
	// completesFor is player again, for Complete, which runs on any goroutine.
	completesFor atomic.Uint64
	// byKey is true if an SSH key, not a password, let the player in.
	byKey bool
	// secret is the session's token, and newSecret true until the world has it.
	secret    string
	newSecret bool

	deadline, idleWarning *time.Timer
	logInBy               time.Time
}

// NewSession readies a session for Play.
func (h *Host) NewSession(visitor Visitor) *Session {
	visitor.Address = visitor.Address.Unmap()
	s := &Session{host: h, visitor: visitor, facts: visitor.Panels}
	s.link = h.NewLink(func() { s.conn.Abort() })
	s.link.Encrypted = !visitor.Unencrypted
	return s
}

// Complete returns what the start of a line could become, for a Tab key. Past a limit it
// returns nothing, as a late completion is of no use. Any goroutine may call it.
func (s *Session) Complete(before string) []string {
	player := record.PlayerID(s.completesFor.Load())
	if player == 0 || len(before) > limit.LineBytes || !s.host.paces.takeCompletion(player) {
		return nil
	}
	return s.link.Complete(before)
}

// SignOut quits, whatever the player is in the middle of. Any goroutine may call it.
func (s *Session) SignOut() { s.link.Send(world.SignOut{Session: s.link.ID}) }

// ReturnMail gives the player back what the transport could not deliver. It is
// called from the function that finishes Play.
func (s *Session) ReturnMail(undelivered []msg.Mail) {
	if s.player != 0 {
		s.link.ReturnMail(s.player, undelivered)
	}
}

// WantFacts has facts sent from now on. It may be called from Conn.Read.
func (s *Session) WantFacts() { s.link.Post(wantFacts{}) }

type wantFacts struct{}

func (wantFacts) Size() int { return 1 }

// watch asks the world for facts, if they are wanted and it knows the session.
func (s *Session) watch() {
	if s.facts && s.player != 0 {
		s.link.Send(world.Watch{Session: s.link.ID})
	}
}

// Play runs the session to its end, and then calls finish, in which the transport
// closes the connection in good order. The server's end waits for both.
func (s *Session) Play(conn Conn, finish func()) {
	if s.conn = conn; !s.link.Open() {
		conn.Abort()
		return
	}
	defer s.link.Close()
	// A panic is contained before the session's end, and again if that has one too.
	defer s.containPanic()
	defer s.end(finish)
	defer s.containPanic()

	s.input.start(s)
	s.startLoginClock()
	err := s.logIn()
	if err == nil {
		err = s.runCommands()
	}
	var refusal Refusal
	switch {
	case errors.As(err, &refusal):
		s.say(msg.Danger, refusal.Error())
	case errors.As(err, new(*store.DamagedError)), errors.As(err, new(*store.PanicError)):
		s.log(slog.LevelError, "cannot read the store", slog.String("cause", store.WithRemedy(err).Error()))
		s.say(msg.Danger, "The server cannot read its records. Please tell its admin.")
	}
	// Arms the cut-off, in case the client takes nothing more.
	s.link.Post(msg.Close{})
	_ = s.show(s.closing) // nothing is left to do about a failure
}

// containPanic keeps a fault in one session from ending the others.
func (s *Session) containPanic() {
	if cause := recover(); cause != nil {
		s.host.Log().Error("a session panicked", "session", s.link.ID, "cause", cause, "stack", string(debug.Stack()))
		s.conn.Abort()
	}
}

func (s *Session) end(finish func()) {
	close(s.input.done)
	s.deadline.Stop()
	if s.idleWarning != nil {
		s.idleWarning.Stop()
	}
	s.link.Leave()
	finish()
	switch {
	case s.link.Retire():
		s.log(slog.LevelWarn, "dropped a client that stopped reading")
	case s.name != "":
		s.log(slog.LevelInfo, "left")
	}
}

// runCommands passes lines to the world until the session ends.
func (s *Session) runCommands() error {
	s.log(slog.LevelInfo, "joined")
	s.watchIdleness()
	for {
		err := s.nextCommand()
		for errors.Is(err, errRejoin) {
			err = s.rejoin()
		}
		if err != nil {
			return err
		}
	}
}

func (s *Session) nextCommand() error {
	if s.handoff != nil {
		return s.serveHandoff()
	}
	if s.more {
		if err := s.keepPace(s.moreTalk); err != nil {
			return err
		}
		s.link.SendMore()
		return s.awaitPrompt()
	}
	text, early, err := s.readLine(&s.prompt)
	if err != nil {
		return err
	}
	s.noteActivity()
	if err := s.keepPace(world.IsTalk(text)); err != nil {
		return err
	}
	s.link.SendLine(text, early)
	return s.awaitPrompt()
}

// send gives the world an input, and waits for the prompt that answers it.
func (s *Session) send(in world.Input) error {
	s.link.Send(in)
	return s.awaitPrompt()
}

func (s *Session) log(level slog.Level, event string, more ...slog.Attr) {
	attrs := []slog.Attr{slog.String("door", s.visitor.Transport), slog.String("address", s.visitor.Address.String())}
	if s.name != "" {
		attrs = append(attrs, slog.String("player", s.name))
	}
	s.host.Log().LogAttrs(context.Background(), level, event, append(attrs, more...)...)
}
