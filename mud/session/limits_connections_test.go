package session_test

import (
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"barnmud/mud/gate"
	"barnmud/world/limit"
)

// expectTurnedAway expects the reason at once, before any handshake but TLS's.
func (s *site) expectTurnedAway(d transport, from, reason string) {
	s.t.Helper()
	var socket net.Conn = s.dial(d, from)
	s.must(socket.SetDeadline(time.Now().Add(instant)))
	if d.name == telnetTLSTransport.name {
		socket = tls.Client(socket, s.clientTLS)
	}
	defer func() { _ = socket.Close() }()
	if told, err := io.ReadAll(socket); err != nil || !strings.Contains(string(told), reason) {
		s.t.Fatalf("%s from %s: told %q, %v; want %q", d.name, from, told, err, reason)
	}
}

func TestLimitOnConnectionsFromAnAddress(t *testing.T) {
	const reason = "limit of 16 connections"
	for _, c := range []struct{ name, from, same, other string }{
		{"IPv4", home, "::ffff:" + home, elsewhere},
		{"IPv6", "2001:db8::1", "2001:db8::ffff:ffff:ffff:ffff", "2001:db8:0:1::1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			simulate(t, func(_ *testing.T, s *site) {
				for n := range limit.ConnectionsPerAddress - 1 {
					s.connect(playerTransports[n%len(playerTransports)], c.from)
				}
				for _, d := range playerTransports {
					last := s.connect(d, c.same)
					s.expectTurnedAway(d, c.from, reason)
					s.expectTurnedAway(d, c.same, reason)
					s.connect(d, c.other)
					last.hangUp()
				}
			})
		})
	}
}

func TestSilentStrangersDoNotKeepOthersFromBeingToldOverTLS(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site) {
		for range limit.ConnectionsPerAddress {
			s.connect(telnetTransport, home)
		}
		for range 50 {
			s.dial(telnetTLSTransport, home)
		}
		s.connect(telnetTLSTransport, elsewhere)
		time.Sleep(2*limit.Goodbye + instant)
		s.expectTurnedAway(telnetTLSTransport, home, "limit of 16 connections")
	})
}

func TestLoopbackHasNoLimitOnConnections(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site) {
		for _, from := range []string{loopback, "::1"} {
			for n := range limit.ConnectionsPerAddress + len(playerTransports) {
				s.connect(playerTransports[n%len(playerTransports)], from)
			}
		}
	})
}

// holdConnections has connections counted as a transport does, but starts no sessions.
func (s *site) holdConnections(count int) {
	s.t.Helper()
	listener := newMemoryListener()
	gated := s.server.Gate.Listen(listener, gate.Config{Refusal: func(reason string) string {
		s.t.Fatalf("turned away under the limit: %s", reason)
		return ""
	}})
	for range count {
		listener.dial(loopback)
		_, err := gated.Accept()
		s.must(err)
	}
}

func TestAFullServerTurnsNewcomersAwayAndLeavesPlayersPlaying(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site) {
		var players []*client
		for n, d := range playerTransports {
			players = append(players, s.player(d, fmt.Sprint("Ann", n)))
		}
		synctest.Wait()
		s.holdConnections(limit.Connections - len(players) - 1)
		for n, d := range playerTransports {
			last := s.connect(d, elsewhere)
			s.expectTurnedAway(d, elsewhere, "limit of 12,000 connections")
			s.expectTurnedAway(d, loopback, "limit of 12,000 connections")
			players[n].send("shout still here")
			for _, p := range players {
				p.expect(`"still here"`)
			}
			last.hangUp()
		}
	})
}
