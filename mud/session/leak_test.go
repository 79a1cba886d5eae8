package session_test

import (
	"fmt"
	"io"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"barnmud/world/limit"
)

// No test of this package may be parallel with these, which count the
// goroutines of the whole process.

func openLoopbackSite(t testing.TB) *site {
	return openSite(t, func() net.Listener {
		listener, err := net.Listen("tcp", loopback+":0")
		if err != nil {
			t.Fatal(err)
		}
		return listener
	})
}

func (s *site) dialLoopback(d transport) net.Conn {
	s.t.Helper()
	socket, err := net.Dial("tcp", s.listeners[d.name].Addr().String())
	s.must(err)
	s.t.Cleanup(func() { _ = socket.Close() })
	return socket
}

// passThrough comes as far as the first question, and goes.
func (s *site) passThrough(d transport) {
	s.t.Helper()
	socket := s.dialLoopback(d)
	l, err := d.shake(s, socket)
	s.must(err)
	c := newClient(s.t, l)
	c.send("") // spares the wait for a telnet client to introduce itself
	c.expect(nameQuestion)
	s.must(socket.Close())
}

func TestAThousandConnectionsLeaveNoGoroutine(t *testing.T) {
	const connections = 1000
	s := openLoopbackSite(t)
	// Once this is answered, all the server's lasting goroutines have started.
	s.must(s.server.SaveAll())
	lasting := goleak.IgnoreCurrent()

	var lingering []net.Conn
	for n := range connections {
		switch d := playerTransports[n%len(playerTransports)]; n / len(playerTransports) % 3 {
		case 0:
			s.passThrough(d)
		case 1:
			inHandshake := s.dialLoopback(allTransports[len(lingering)%len(allTransports)])
			_, err := io.WriteString(inHandshake, "\x16")
			s.must(err)
			lingering = append(lingering, inHandshake)
		default:
			neverReads := s.dialLoopback(d)
			l, err := d.shake(s, neverReads)
			s.must(err)
			s.must(l.send("help"))
			lingering = append(lingering, neverReads)
		}
	}
	for _, socket := range lingering {
		_ = socket.Close() // an SSH client closes its own once the server has
	}

	// Shorter than the server's timeouts, so that it must have noticed each leave.
	patience := time.Now().Add(limit.Handshake - time.Second)
	for err := goleak.Find(lasting); err != nil; err = goleak.Find(lasting) {
		if time.Now().After(patience) {
			t.Fatal(err)
		}
	}
	for _, d := range playerTransports {
		s.passThrough(d)
	}
}

func TestTheServersOwnTimeoutsEndClientsThatHang(t *testing.T) {
	simulate(t, func(t *testing.T, s *site) {
		synctest.Wait()
		lasting := goleak.IgnoreCurrent()
		expectEnded := func(sockets map[string]*memorySocket) {
			t.Helper()
			for name, socket := range sockets {
				if !socket.cutOff() {
					t.Errorf("still open: %s", name)
				}
			}
			goleak.VerifyNone(t, lasting)
		}

		visitors := map[string]*memorySocket{}
		for _, d := range allTransports {
			visitors[d.name+", silent"] = s.dial(d, loopback)
			halfway := s.dial(d, loopback)
			_, err := io.WriteString(halfway, "\x16")
			s.must(err)
			visitors[d.name+", one byte in"] = halfway
		}
		for _, d := range playerTransports {
			c := s.connect(d, loopback)
			synctest.Wait()
			c.socket.stall()
			visitors[d.name+", not reading at login"] = c.socket
		}
		pass(limit.Login + limit.Handshake)
		expectEnded(visitors)

		players := map[string]*memorySocket{}
		for n, d := range playerTransports {
			players[d.name+", not reading in play"] = s.player(d, fmt.Sprint("Ann", n)).socket
		}
		synctest.Wait()
		for _, socket := range players {
			socket.stall()
		}
		pass(limit.Idle + limit.Handshake)
		expectEnded(players)
	})
}
