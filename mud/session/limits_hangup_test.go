package session_test

import (
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"barnmud/world/limit"
)

// paste sends more than a session takes ahead, until the client hangs up.
func (c *client) paste(line string) {
	go func() {
		for range 4 * limit.TypedAheadBytes / len(line) {
			if c.link.send(line) != nil {
				return
			}
		}
	}()
	synctest.Wait()
}

func TestWaitingToTalkEndsWhenTheClientGoes(t *testing.T) {
	onEachTransport(t, func(t *testing.T, s *site, d transport) {
		ann := s.player(d, "Ann")
		ann.paste("say " + strings.Repeat("a", 100))
		ann.hangUp()
		if pass(limit.Probe); s.server.Online() != 0 {
			t.Error("still playing")
		}
	})
}

func TestWaitingToHashEndsWhenTheClientGoes(t *testing.T) {
	onEachTransport(t, func(t *testing.T, s *site, d transport) {
		s.register("Ann")
		returning, pasting, newcomer := s.connect(d, home), s.connect(d, home), s.connect(d, home)
		s.takeEveryHashingTurn()
		returning.offerPassword("Ann", password)
		pasting.offerPassword("Ann", password)
		pasting.paste(idleCommand)
		newcomer.send("Bob", password, password)
		if pass(time.Second); s.server.WaitingToHash() != 3 {
			t.Fatalf("%d are waiting, want 3", s.server.WaitingToHash())
		}
		for _, c := range []*client{returning, pasting, newcomer} {
			c.hangUp()
		}
		if pass(limit.Probe); s.server.WaitingToHash() != 0 {
			t.Errorf("%d are still waiting", s.server.WaitingToHash())
		}
	})
}

// Over real TCP, the two clients send the same: their lines, and then a FIN.
func TestATelnetHangUpIsToldFromTheEndOfInput(t *testing.T) {
	s := openLoopbackSite(t)
	visit := func(lines ...string) (*client, *net.TCPConn) {
		socket := s.dialLoopback(telnetTransport)
		c := newClient(t, streamLink(socket, socket))
		c.send(lines...)
		c.expect("Repeat the password:")
		return c, socket.(*net.TCPConn)
	}
	awaitQueue := func(length int) {
		t.Helper()
		for patience := time.Now().Add(time.Minute); s.server.WaitingToHash() != length; time.Sleep(time.Millisecond) {
			if time.Now().After(patience) {
				t.Fatalf("%d are waiting, want %d", s.server.WaitingToHash(), length)
			}
		}
	}
	finishOne := s.takeEveryHashingTurn()
	piped, pipe := visit("Ann", password, password, idleCommand)
	s.must(pipe.CloseWrite())
	_, abandoned := visit("Bob", password, password)
	awaitQueue(2)
	s.must(abandoned.Close())
	awaitQueue(1)
	finishOne()
	piped.expect(idleAnswer)
}

func TestLimitOnWhatAnSSHClientSendsAhead(t *testing.T) {
	for _, f := range floods {
		t.Run(f.name, func(t *testing.T) {
			simulate(t, func(t *testing.T, s *site) {
				var taken atomic.Int64
				socket := s.dial(sshTransport, home)
				f.start(s, socket, "Ann", &taken)
				pass(time.Second)
				const usedOrBeingRead = 2 << 10
				if got := taken.Load(); got == 0 && f.packetBytes == 1 || got > limit.TypedAheadBytes+limit.SSHWindowBytes+usedOrBeingRead {
					t.Errorf("the server took %d bytes", got)
				}
			})
		})
	}
}

func TestALongPasteLosesNothing(t *testing.T) {
	onEachTransport(t, func(_ *testing.T, s *site, d transport) {
		const lines = 100
		ann, padding := s.player(d, "Ann"), strings.Repeat("a", 900)
		go func() {
			for n := range lines {
				_ = ann.link.send(fmt.Sprint("say ", n, padding)) // a lost line is missed below
			}
		}()
		for n := range lines {
			ann.expect(fmt.Sprint(`You say, "`, n, padding, `"`))
		}
	})
}

func TestLimitOnAnSSHPacket(t *testing.T) {
	simulate(t, func(t *testing.T, s *site) {
		connection, err := signInSSH(s.dial(sshTransport, home), noKey)
		s.must(err)
		_, _, err = connection.SendRequest("padding", true, make([]byte, limit.SSHPacketBytes-100))
		s.must(err)
		if _, _, err = connection.SendRequest("padding", true, make([]byte, 2*limit.SSHPacketBytes)); err == nil {
			t.Error("a packet over the limit was answered")
		}
	})
}

// On the real clock, as the library's writers wait for a mutex, which stops
// synctest's.
func TestLimitOnRefusalsThatAnSSHClientDoesNotRead(t *testing.T) {
	s := openSite(t, func() net.Listener { return newMemoryListener() })
	socket := s.dial(sshTransport, home)
	connection, err := signInSSH(socket, noKey)
	s.must(err)
	ask := func() error {
		_, _, err := connection.OpenChannel("not-a-session", nil)
		return err
	}
	for range 2 * limit.SSHRefusalsAtOnce {
		if err, _ := ask().(*ssh.OpenChannelError); err == nil { //nolint:errorlint // it is not wrapped
			t.Fatal("a client that reads was not told no")
		}
	}
	socket.stall()
	ended := make(chan error, 2*limit.SSHRefusalsAtOnce)
	for range cap(ended) {
		go func() { ended <- ask() }()
	}
	select {
	case <-ended:
	case <-time.After(time.Minute):
		t.Error("the connection is still open")
	}
}
