package session_test

import (
	"fmt"
	"io"
	"net"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// flood is a way for an SSH client to send more than the server is ready for.
type flood struct {
	name          string
	packetBytes   int
	shell, stderr bool
}

var floods = []flood{
	{name: "a paste", packetBytes: 32 << 10, shell: true},
	{name: "a byte a packet", packetBytes: 1, shell: true},
	{name: "stderr", packetBytes: 1, shell: true, stderr: true},
	{name: "before the shell", packetBytes: 1},
}

var twoMegabytes = []byte(strings.Repeat(idleCommand+"\n", 2_000_000/len(idleCommand+"\n")))

// start sends two megabytes in the background, and counts what is taken.
func (f flood) start(s *site, socket net.Conn, name string, taken *atomic.Int64) {
	s.t.Helper()
	connection, err := signInSSH(socket, ssh.PublicKeys(s.playerKey))
	s.must(err)
	channel, requests, err := connection.OpenChannel("session", nil)
	s.must(err)
	go ssh.DiscardRequests(requests)
	if f.shell {
		_, err = channel.SendRequest("shell", true, nil)
		s.must(err)
		_, err = io.WriteString(channel, name+"\n")
		s.must(err)
	}
	var to io.Writer = channel
	if f.stderr {
		to = channel.Stderr()
	}
	go func() { _, _ = io.Copy(io.Discard, channel) }()
	go func() {
		for rest := twoMegabytes; len(rest) > 0; {
			n, err := to.Write(rest[:min(len(rest), f.packetBytes)])
			if taken.Add(int64(n)); err != nil {
				return
			}
			rest = rest[n:]
		}
	}()
}

func liveMiB() float64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.GC() // empties the pools
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc) / (1 << 20)
}

// BenchmarkSSHFlood gives the memory held for flooding clients, and what is left
// a second after they hang up. The clients' own share is in both figures.
func BenchmarkSSHFlood(b *testing.B) {
	for _, f := range floods {
		clients := 1
		if f.packetBytes > 1 {
			clients = 400
		}
		b.Run(fmt.Sprint(f.name, " from ", clients), func(b *testing.B) {
			for b.Loop() {
				s, before := openLoopbackSite(b), liveMiB()
				var taken atomic.Int64
				sockets := make([]net.Conn, clients)
				for n := range sockets {
					sockets[n] = s.dialLoopback(sshTransport)
					f.start(s, sockets[n], fmt.Sprint("Ann", n), &taken)
				}
				// Players go on taking a trickle, so this waits only for the rush to end.
				for last := int64(-1 << 20); taken.Load()-last > int64(clients)<<12; time.Sleep(time.Second) {
					last = taken.Load()
				}
				b.ReportMetric(liveMiB()-before, "MiB-connected")
				for _, socket := range sockets {
					s.must(socket.Close())
				}
				time.Sleep(time.Second)
				b.ReportMetric(liveMiB()-before, "MiB-gone")
			}
		})
	}
}

// BenchmarkLoginBehindAbandonedOnes times a login that comes after 800 telnet
// clients have each given a password and hung up.
func BenchmarkLoginBehindAbandonedOnes(b *testing.B) {
	s := openLoopbackSite(b)
	visit := func(lines ...string) (*client, net.Conn) {
		socket := s.dialLoopback(telnetTransport)
		c := newClient(b, streamLink(socket, socket))
		c.send(lines...)
		return c, socket
	}
	ann, _ := visit("Ann", password, password)
	ann.expectPlaying()
	for b.Loop() {
		b.StopTimer()
		for n := range 800 {
			c, socket := visit(fmt.Sprint("Bob", n), password)
			c.expect("Repeat the password:")
			c.send(password)
			s.must(socket.Close())
		}
		b.StartTimer()
		ann, _ = visit("Ann", password)
		ann.expectPlaying()
	}
}
