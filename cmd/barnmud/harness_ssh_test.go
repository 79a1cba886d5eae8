package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"barnmud/mud/sshhost"

	"golang.org/x/crypto/ssh"
)

// anyUser is an SSH user name that is no character's.
const anyUser = "visitor"

// testKey is an SSH key, for both OpenSSH and Go clients.
type testKey struct {
	ssh.Signer
	path string
}

func newKey(t *testing.T) testKey {
	t.Helper()
	path := filepath.Join(t.TempDir(), "key")
	signer, err := sshhost.KeptKey(path)
	check(t, err)
	return testKey{signer, path}
}

func (k testKey) publicLine() string {
	return strings.TrimSpace(string(ssh.MarshalAuthorizedKey(k.PublicKey())))
}

// openSSHOptions keeps ssh and sftp from the user's config, agent, keys and
// known hosts, and has them refuse a host key that changes over a restart.
func (s *testServer) openSSHOptions(keys ...testKey) []string {
	args := []string{"-F", os.DevNull}
	for _, option := range []string{
		"Port=" + s.ports["ssh"], "IdentityAgent=none", "IdentitiesOnly=yes", "EscapeChar=none",
		"UserKnownHostsFile=" + filepath.Join(s.home, "known_hosts"), "GlobalKnownHostsFile=" + os.DevNull,
		"HostKeyAlias=barnmud", "StrictHostKeyChecking=accept-new",
	} {
		args = append(args, "-o", option)
	}
	if len(keys) == 0 {
		return append(args, "-o", "PubkeyAuthentication=no", "-o", "IdentityFile=none")
	}
	for _, key := range keys {
		args = append(args, "-i", key.path)
	}
	return args
}

// openSSH plays through the real ssh, with a pty.
func (s *testServer) openSSH(user string, keys ...testKey) *client {
	s.t.Helper()
	return s.openSSHWith(keys, "-tt", user+"@"+loopback)
}

// openSSHWith runs the real ssh. The arguments must name the destination.
func (s *testServer) openSSHWith(keys []testKey, args ...string) *client {
	s.t.Helper()
	return s.runClient("ssh", slices.Concat(s.openSSHOptions(keys...), args)...)
}

func (s *testServer) hostKey() ssh.PublicKey {
	s.t.Helper()
	key, err := sshhost.KeptKey(filepath.Join(s.data, "ssh_host_key"))
	check(s.t, err)
	return key.PublicKey()
}

// sshVisit is how a Go client connects. The zero value has no key and no pty.
type sshVisit struct {
	user string
	keys []ssh.Signer
	// password, if set, is the only way in that the client offers.
	password string
	// terminal is TERM. With none, no pty is asked for.
	terminal      string
	columns, rows int
	environment   map[string]string
}

// sshClient is a Go client, which can do what real ones will not.
type sshClient struct {
	*client
	connection *ssh.Client
	session    *ssh.Session
}

// connectSSH opens no session.
func (s *testServer) connectSSH(visit sshVisit) *ssh.Client {
	t := s.t
	t.Helper()
	if visit.user == "" {
		visit.user = anyUser
	}
	auth := []ssh.AuthMethod{
		ssh.PublicKeys(visit.keys...),
		ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) {
			return nil, errors.New("the server sent a challenge")
		}),
	}
	if visit.password != "" {
		auth = []ssh.AuthMethod{ssh.Password(visit.password)}
	}
	connection, err := ssh.Dial("tcp", s.address("ssh"), &ssh.ClientConfig{
		User: visit.user, HostKeyCallback: ssh.FixedHostKey(s.hostKey()), Timeout: patience, Auth: auth,
	})
	check(t, err)
	t.Cleanup(func() { _ = connection.Close() })
	return connection
}

func (s *testServer) dialSSH(visit sshVisit) sshClient {
	t := s.t
	t.Helper()
	connection := s.connectSSH(visit)
	session, err := connection.NewSession()
	check(t, err)
	for name, value := range visit.environment {
		check(t, session.Setenv(name, value))
	}
	if visit.terminal != "" {
		check(t, session.RequestPty(visit.terminal, visit.rows, visit.columns, nil))
	}
	input, err := session.StdinPipe()
	check(t, err)
	output, err := session.StdoutPipe()
	check(t, err)
	check(t, session.Shell())
	c := newClient(t, output, input, func() { _ = connection.Close() })
	c.wait = func() int {
		if session.Wait() != nil {
			return 1
		}
		return 0
	}
	return sshClient{c, connection, session}
}

// newPlayer is the quickest way to a new character: by a new key, with no pty.
func (s *testServer) newPlayer(name string) (*client, testKey) {
	s.t.Helper()
	key := newKey(s.t)
	return s.dialByKey(key).signUpByKey(name), key
}

func (s *testServer) dialByKey(key testKey) *client {
	s.t.Helper()
	return s.dialSSH(sshVisit{keys: []ssh.Signer{key}}).client
}
