package session_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"barnmud/world/limit"
)

func expectCutOffAfter(t *testing.T, socket *memorySocket, wait time.Duration) {
	t.Helper()
	if pass(wait - instant); socket.cutOff() {
		t.Fatalf("cut off before %v", wait)
	}
	if pass(instant); !socket.cutOff() {
		t.Fatalf("not cut off after %v", wait)
	}
}

func TestLimitOnAHandshake(t *testing.T) {
	onEachTransport(t, func(t *testing.T, s *site, d transport) {
		allowed := limit.Handshake
		if strings.HasPrefix(d.name, sshTransport.name) {
			allowed = 2 * time.Minute
		}
		slow := s.dial(d, home)
		pass(allowed - instant)
		ann := s.greet(d, slow)
		pass(limit.Handshake)
		ann.send("help")
		ann.expect("Type a new name")

		// Plain telnet has no handshake, and so only the limit on logging in.
		if d.name != telnetTransport.name {
			expectCutOffAfter(t, s.dial(d, home), allowed)
		}
	})
}

func TestLimitOnAHandshakeLeftHalfDone(t *testing.T) {
	simulate(t, func(t *testing.T, s *site) {
		noSession := s.dial(sshTransport, home)
		_, err := signInSSH(noSession, noKey)
		s.must(err)
		expectCutOffAfter(t, noSession, limit.SSHHandshake)

		noHello := s.dial(webTransport, home)
		ws, err := upgrade(noHello)
		s.must(err)
		defer func() { _ = ws.CloseNow() }()
		expectCutOffAfter(t, noHello, limit.Handshake)
	})
}

func TestAnSSHClientMayWaitForTheServersOffer(t *testing.T) {
	simulate(t, func(t *testing.T, s *site) {
		socket := s.dial(sshTransport, home)
		_, err := socket.Write([]byte("SSH-2.0-shy\r\n"))
		s.must(err)
		s.must(socket.SetReadDeadline(time.Now().Add(limit.SSHOffer + instant)))
		if sent, _ := io.ReadAll(socket); strings.Count(string(sent), "SSH-2.0-") != 1 || !strings.Contains(string(sent), ssh.KeyAlgoED25519) {
			t.Errorf("want one version and then an offer: %q", sent)
		}
	})
}

func TestLimitOnAnAdminsHandshake(t *testing.T) {
	simulate(t, func(t *testing.T, s *site) {
		s.must(os.WriteFile(filepath.Join(string(s.folder), "admin_keys"), ssh.MarshalAuthorizedKey(s.playerKey.PublicKey()), 0o600))
		slow := s.dial(adminPort, home)
		pass(limit.SSHHandshake - instant)
		admin, err := signInSSH(slow, ssh.PublicKeys(s.playerKey))
		s.must(err)
		session, err := admin.NewSession()
		s.must(err)
		s.must(session.Run("--help"))
		if pass(limit.Handshake); slow.cutOff() {
			t.Error("an admin who was in time was cut off")
		}
		expectCutOffAfter(t, s.dial(adminPort, home), limit.SSHHandshake)
	})
}

const loginTooSlow = "more than 2 minutes to log in"

func TestLimitOnLoggingIn(t *testing.T) {
	onEachTransport(t, func(_ *testing.T, s *site, d transport) {
		s.register("Ann")
		deadline := time.Now().Add(limit.Login)
		inTime := s.connect(d, home)
		pass(time.Until(deadline) - instant)
		inTime.offerPassword("Ann", password)
		inTime.expectPlaying()

		deadline = time.Now().Add(limit.Login)
		late := s.connect(d, home)
		pass(time.Until(deadline) - instant)
		late.send("Ann") // typing wins no more time
		late.expectNow(loginTooSlow, 0)
		pass(instant)
		late.expectNow(loginTooSlow, 1)
		late.expectCutOffSoon()
		inTime.expectPlaying()
	})
}

func TestLimitOnIdling(t *testing.T) {
	const warning, farewell = "Type anything within 5 minutes", "idle for an hour"
	onEachTransport(t, func(_ *testing.T, s *site, d transport) {
		ann := s.player(d, "Ann")
		idleAlmostTooLong := func() {
			pass(limit.Idle - limit.IdleWarning - instant)
			ann.expectNow(warning, 0)
			pass(instant)
			ann.expectNow(warning, 1)
			pass(limit.IdleWarning - instant)
			ann.expectNow(farewell, 0)
		}
		idleAlmostTooLong()
		ann.expectPlaying()
		idleAlmostTooLong()
		pass(instant)
		ann.expectNow(farewell, 1)
		ann.expectCutOffSoon()
	})
}

// expectCutOffSoon allows for an SSH client's time to close for itself.
func (c *client) expectCutOffSoon() {
	c.t.Helper()
	if pass(limit.Handshake); !c.socket.cutOff() {
		c.t.Error("the connection is still open")
	}
}
