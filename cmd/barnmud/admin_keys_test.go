package main

import (
	"crypto/ed25519"
	"crypto/sha256"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

func (s *testServer) listAdmins(lines ...string) {
	s.t.Helper()
	writeFile(s.t, s.data, "admin_keys", strings.Join(lines, "\n"))
}

func TestAdminPortServesATerminal(t *testing.T) {
	t.Parallel()
	s, keeper := startServer(t), []testKey{newKey(t)}
	s.newPlayer("Ann")
	withPty := func(wantStatus int, command ...string) string {
		t.Helper()
		first := []string{"-q", "-tt", "-o", "Port=" + s.ports["admin"]}
		c := s.runClient("ssh", slices.Concat(first, s.openSSHOptions(keeper...), []string{"--", "admin@" + loopback}, command)...)
		c.expectExit(wantStatus)
		return c.output.String()
	}
	s.listAdmins(keeper[0].publicLine())
	if got, want := withPty(0, "players"), strings.ReplaceAll(s.admin("players"), "\n", "\r\n"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	wantAll(t, withPty(1, "souls", "import", "-"), "use ssh -T")

	backup := filepath.Join(s.home, "backup")
	check(t, os.WriteFile(backup, []byte(withPty(0, "backup", "-")), 0o600))
	wantAll(t, s.admin("--db", backup, "check"), "ok")
	if strings.Contains(withPty(0, "export"), "\r") {
		t.Error("an export's line ends were changed")
	}

	s.listAdmins("no-pty " + keeper[0].publicLine())
	withPty(255, "players")
}

// untouchedKey signs as a FIDO security key does when nobody touches it: see
// PROTOCOL.u2f in OpenSSH.
type untouchedKey struct {
	public  ssh.PublicKey
	private ed25519.PrivateKey
}

const securityKeyApplication = "ssh:"

func newUntouchedKey(t *testing.T) untouchedKey {
	public, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	key, err := ssh.ParsePublicKey(ssh.Marshal(struct{ Kind, Key, Application string }{ssh.KeyAlgoSKED25519, string(public), securityKeyApplication}))
	check(t, err)
	return untouchedKey{key, private}
}

func (k untouchedKey) PublicKey() ssh.PublicKey { return k.public }

func (k untouchedKey) Sign(_ io.Reader, data []byte) (*ssh.Signature, error) {
	application, message, flagsAndCounter := sha256.Sum256([]byte(securityKeyApplication)), sha256.Sum256(data), make([]byte, 5)
	signed := ed25519.Sign(k.private, slices.Concat(application[:], flagsAndCounter, message[:]))
	return &ssh.Signature{Format: ssh.KeyAlgoSKED25519, Blob: signed, Rest: flagsAndCounter}, nil
}

func TestNoTouchRequiredIsHonouredForItsOwnKeyAlone(t *testing.T) {
	t.Parallel()
	s, waived, strict, other := startServer(t), newUntouchedKey(t), newUntouchedKey(t), newKey(t)
	s.listAdmins("no-touch-required "+string(ssh.MarshalAuthorizedKey(waived.public)), "no-touch-required "+other.publicLine(),
		string(ssh.MarshalAuthorizedKey(strict.public)))
	opens := func(keys ...ssh.Signer) bool {
		connection, err := ssh.Dial("tcp", s.address("admin"), &ssh.ClientConfig{
			HostKeyCallback: ssh.FixedHostKey(s.hostKey()), Auth: []ssh.AuthMethod{ssh.PublicKeys(keys...)},
		})
		return err == nil && connection.Close() == nil
	}
	if !opens(waived) {
		t.Error("a touch was required of a key with no-touch-required")
	}
	if opens(strict) || opens(publicHalf{other.PublicKey()}, strict) {
		t.Error("no touch was required of a key without the option")
	}
}
