package session_test

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"log/slog"
	"net"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"barnmud/assets"
	"barnmud/mud"
	"barnmud/mud/admin"
	"barnmud/mud/passhash"
	"barnmud/mud/session"
	"barnmud/store"
	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/source"
)

const (
	siteName     = "barn.test"
	loopback     = "127.0.0.1"
	home         = "192.0.2.1"
	elsewhere    = "192.0.2.2"
	password     = "correct horse"
	nameQuestion = "What is your name?"
	// instant is what parts just under a limit on time from just over it.
	instant = time.Millisecond
)

var builtInAtlas = sync.OnceValues(func() (*atlas.Atlas, error) { return source.Load(assets.FS) })

// site is a server with a real store, the real limits and every transport open.
type site struct {
	t         testing.TB
	server    *session.Host
	admins    *admin.Port
	folder    admin.Folder
	listeners map[string]net.Listener

	hostKey, playerKey   ssh.Signer
	serverTLS, clientTLS *tls.Config
}

func (s *site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func openSite(t testing.TB, listen func() net.Listener) *site {
	folder := t.TempDir()
	s := &site{t: t, folder: admin.Folder(folder), listeners: map[string]net.Listener{}}
	s.makeKeys()
	atlas, err := builtInAtlas()
	s.must(err)
	db, err := store.OpenOrCreate(filepath.Join(folder, store.FileName))
	s.must(err)
	server, err := mud.New(mud.Config{Store: db, Atlas: atlas, Log: slog.New(slog.DiscardHandler)})
	s.must(err)
	s.server = session.NewHost(server, db.Accounts(), limit.CommandRate)
	s.admins, err = admin.NewPort(s.server, db, s.folder, &admin.Assets{})
	s.must(err)

	ctx, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	run := func(part func() error) {
		running.Go(func() {
			if err := part(); err != nil && !errors.Is(err, net.ErrClosed) {
				t.Error(err)
			}
		})
	}
	run(func() error { return s.server.Run(ctx) })
	for _, d := range allTransports {
		listener := listen()
		s.listeners[d.name] = listener
		run(func() error { return d.serve(s, listener) })
	}
	t.Cleanup(func() {
		for _, listener := range s.listeners {
			_ = listener.Close()
		}
		stop()
		running.Wait()
		s.must(db.Close())
	})
	return s
}

// makeKeys uses one key for everything, as nothing here turns on whose it is.
func (s *site) makeKeys() {
	public, private, err := ed25519.GenerateKey(nil)
	s.must(err)
	s.hostKey, err = ssh.NewSignerFromKey(private)
	s.must(err)
	s.playerKey = s.hostKey
	template := &x509.Certificate{DNSNames: []string{siteName}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().AddDate(1, 0, 0)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	s.must(err)
	certificate, err := x509.ParseCertificate(der)
	s.must(err)
	s.serverTLS = &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: private}}}
	s.clientTLS = &tls.Config{ServerName: siteName, RootCAs: x509.NewCertPool(), CurvePreferences: []tls.CurveID{tls.X25519}}
	s.clientTLS.RootCAs.AddCert(certificate)
}

// simulate runs a test on a site whose network is in memory and whose clock is
// synctest's. That also fails the test if it leaves a goroutine behind.
func simulate(t *testing.T, test func(*testing.T, *site)) {
	synctest.Test(t, func(t *testing.T) {
		test(t, openSite(t, func() net.Listener { return newMemoryListener() }))
	})
}

func onEachTransport(t *testing.T, test func(*testing.T, *site, transport)) {
	for _, d := range playerTransports {
		t.Run(d.name, func(t *testing.T) { simulate(t, func(t *testing.T, s *site) { test(t, s, d) }) })
	}
}

// pass moves the clock, and lets all that is due happen.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (s *site) dial(d transport, from string) *memorySocket {
	socket := s.listeners[d.name].(*memoryListener).dial(from)
	s.t.Cleanup(func() { _ = socket.Close() })
	return socket
}

// greet returns a client that has been asked for its name.
func (s *site) greet(d transport, socket *memorySocket) *client {
	s.t.Helper()
	l, err := d.shake(s, socket)
	s.must(err)
	c := newClient(s.t, l)
	c.socket = socket
	c.expect(nameQuestion)
	return c
}

func (s *site) connect(d transport, from string) *client {
	s.t.Helper()
	return s.greet(d, s.dial(d, from))
}

// signUp makes a character by an SSH key, which costs no hash, and leaves.
func (s *site) signUp(name, from string) {
	s.t.Helper()
	c := s.connect(transport{name: sshTransport.name, shake: func(_ *site, socket net.Conn) (link, error) {
		return shakeSSH(socket, ssh.PublicKeys(s.playerKey), false)
	}}, from)
	c.send(name)
	c.expectPlaying()
	c.hangUp()
}

// register makes a character whose password is cheap to check: a stored hash
// names its own cost.
func (s *site) register(name string) {
	s.t.Helper()
	s.signUp(name, loopback)
	hash := passhash.Cost{KiB: 8, Passes: 1}.Hash(password)
	_, err := s.server.Order("test", world.ResetPassword{Name: name, Hash: hash})
	s.must(err)
}

func (s *site) player(d transport, name string) *client {
	s.t.Helper()
	s.register(name)
	c := s.connect(d, home)
	c.offerPassword(name, password)
	c.expectPlaying()
	return c
}

// client reads all that it is sent, and compares text without its white space,
// as each transport wraps lines in its own way.
type client struct {
	t    testing.TB
	link link
	// socket is nil on a real network.
	socket *memorySocket
	news   chan struct{}

	mu     sync.Mutex
	unread []byte
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

func newClient(t testing.TB, l link) *client {
	c := &client{t: t, link: l, news: make(chan struct{}, 1)}
	go func() {
		defer close(c.news)
		for err := error(nil); err == nil; {
			var text string
			text, err = l.receive()
			c.mu.Lock()
			c.unread = append(c.unread, squeezed(text)...)
			c.mu.Unlock()
			select {
			case c.news <- struct{}{}:
			default:
			}
		}
	}()
	return c
}

func (c *client) send(lines ...string) {
	c.t.Helper()
	for _, line := range lines {
		if err := c.link.send(line); err != nil {
			c.t.Fatalf("cannot send %.40q: %v", line, err)
		}
	}
}

// take consumes the output up to the end of text, if that has come.
func (c *client) take(text string) (found bool, unread string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	unread, text = string(c.unread), squeezed(text)
	at := strings.Index(unread, text)
	if at >= 0 {
		c.unread = c.unread[at+len(text):]
	}
	return at >= 0, unread[max(0, len(unread)-400):]
}

func (c *client) expect(text string) {
	c.t.Helper()
	patience := time.After(time.Minute)
	for open := true; ; {
		found, unread := c.take(text)
		if found {
			return
		}
		if !open {
			c.t.Fatalf("never saw %.80q; the output ends %q", text, unread)
		}
		select {
		case _, open = <-c.news:
		case <-patience:
			open = false
		}
	}
}

// expectNow checks how often text has come, without letting the clock move.
func (c *client) expectNow(text string, want int) {
	c.t.Helper()
	synctest.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	unread := string(c.unread)
	if got := strings.Count(unread, squeezed(text)); got != want {
		c.t.Fatalf("saw %.80q %d times, want %d; the output ends %q", text, got, want, unread[max(0, len(unread)-400):])
	}
}

// A command that is not talk, changes nothing and has a short answer.
const idleCommand, idleAnswer = "ignore", "You are ignoring nobody."

func (c *client) expectPlaying() {
	c.t.Helper()
	c.send(idleCommand)
	c.expect(idleAnswer)
}

func (c *client) offerPassword(name, guess string) {
	c.t.Helper()
	c.send(name)
	c.expect("Password:")
	c.send(guess)
}

func (c *client) hangUp() {
	_ = c.socket.Close()
	synctest.Wait()
}
