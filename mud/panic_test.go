package mud_test

import (
	"context"
	"io"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"barnmud/mud"
	"barnmud/mud/session"
	"barnmud/mud/term"
	"barnmud/world"
	"barnmud/world/msg"
)

// puppet is a connection that a test types at, inside a synctest bubble.
type puppet struct {
	*io.PipeReader
	term.LineReader
	typing  *io.PipeWriter
	shown   chan string
	ended   atomic.Bool
	explode atomic.Bool
}

func (p *puppet) Abort() { _ = p.Close() }

func (p *puppet) Probe() error { return nil }

func (p *puppet) Show(messages []msg.Message) error {
	if p.explode.Load() {
		panic("a fault in a transport")
	}
	for _, m := range messages {
		if line, ok := m.(msg.Line); ok {
			p.shown <- line.String()
		}
	}
	return nil
}

// do types lines, and returns all that has been shown once the server is idle.
func (p *puppet) do(lines ...string) string {
	for _, line := range lines {
		_, _ = io.WriteString(p.typing, line+"\n")
	}
	// Commits wait for the clock, which moves only when all are asleep.
	time.Sleep(50 * mud.CommitGap)
	synctest.Wait()
	var shown strings.Builder
	for len(p.shown) > 0 {
		shown.WriteString(<-p.shown + "\n")
	}
	return shown.String()
}

func connectPuppet(s *mud.Server, name string) *puppet {
	p := &puppet{shown: make(chan string, 1000)}
	p.PipeReader, p.typing = io.Pipe()
	go session.NewHost(s, s.Store().Accounts(), 0).NewSession(session.Visitor{Fingerprint: name}).Play(p, func() {
		p.ended.Store(true)
		p.Abort()
	})
	return p
}

// faultyDice roll a 6, and panic when a start square is wanted while armed.
type faultyDice struct{ armed atomic.Bool }

func (d *faultyDice) pick(use world.DiceUse, n int) int {
	if use == world.PickStart && d.armed.Load() {
		panic("a fault in a rule")
	}
	return n - 1
}

// withTwoPlayers runs a test with Ann and Bob in the church.
func withTwoPlayers(t *testing.T, test func(s *mud.Server, dice *faultyDice, ann, bob *puppet)) {
	synctest.Test(t, func(t *testing.T) {
		s, dice := mud.NewTestServer(t, slog.New(slog.DiscardHandler)), &faultyDice{}
		if err := s.UseDice(dice.pick); err != nil {
			t.Fatal(err)
		}
		ctx, stop := context.WithCancel(t.Context())
		ended := make(chan error)
		go func() { ended <- s.Run(ctx) }()
		ann, bob := connectPuppet(s, "Ann"), connectPuppet(s, "Bob")
		ann.do("Ann", "travel church")
		bob.do("Bob", "travel church")
		time.Sleep(time.Second)
		test(s, dice, ann, bob)
		stop()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
}

func wantShown(t *testing.T, shown string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(shown, phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, shown)
		}
	}
}

func TestAPanicInAStepLeavesNoHalfMadeChange(t *testing.T) {
	withTwoPlayers(t, func(s *mud.Server, dice *faultyDice, ann, bob *puppet) {
		if _, err := s.Order("test", world.Grant{Name: "Ann", Thing: "silver chalice", Count: 1}); err != nil {
			t.Error(err)
		}
		// The fault strikes after her soul is made and her pockets are emptied,
		// and again when she rejoins and her roll is shown.
		dice.armed.Store(true)
		ann.do("travel barn", "enter")
		time.Sleep(3 * time.Second)
		shown := ann.do()
		wantShown(t, shown, "put back as it was last saved", "cannot take your character in")
		if strings.Contains(shown, "The die shows") || !ann.ended.Load() {
			t.Errorf("Ann's session ended %t, after:\n%s", ann.ended.Load(), shown)
		}
		wantShown(t, bob.do("souls", "look"), "put back as it was last saved", "No soul has been lost", "Village Church")

		dice.armed.Store(false)
		wantShown(t, connectPuppet(s, "Ann").do(), "YOU ARE TRAPPED")
		wantShown(t, bob.do("souls"), "1 life", "with 1 treasure")
	})
}

func TestAPanicInASessionEndsOnlyThatSession(t *testing.T) {
	withTwoPlayers(t, func(s *mud.Server, _ *faultyDice, ann, bob *puppet) {
		ann.explode.Store(true)
		ann.do("look")
		wantShown(t, bob.do("who"), "Ann fades", "1 player is")
		wantShown(t, connectPuppet(s, "Ann").do(), "Welcome back, Ann")
	})
}

func TestAFailedCommitTellsNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := mud.NewTestServer(t, slog.New(slog.DiscardHandler))
		ended := make(chan error)
		go func() { ended <- s.Run(t.Context()) }()
		ann, bob := connectPuppet(s, "Ann"), connectPuppet(s, "Bob")
		ann.do("Ann", "travel house", "east")
		bob.do("Bob", "travel house", "east")
		time.Sleep(time.Second)
		if err := s.Store().Close(); err != nil {
			t.Fatal(err)
		}
		for _, shown := range []string{ann.do("get greaves"), bob.do()} {
			if wantShown(t, shown, "The server cannot save"); strings.Contains(shown, " up the Iron Greaves") {
				t.Errorf("a player was told of what was not saved:\n%s", shown)
			}
		}
		if <-ended == nil {
			t.Error("Run returned no error")
		}
	})
}
