package main

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/crypto/ssh"
)

func TestNoKeySignsUpAndComesBackByPassword(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.openSSH(anyUser).signUp("Ann").quit()
	s.openSSH(anyUser).logIn("Ann", goodPassword)
}

func TestUserNamePicksAmongAKeysCharacters(t *testing.T) {
	t.Parallel()
	s, key := startServer(t), newKey(t)
	s.openSSH(anyUser, key).signUpByKey("Ann").quit()
	s.openSSH("new", key).signUpByKey("Bob").quit()
	s.openSSH(anyUser, key).expectWelcomeBack("Bob").quit()
	s.openSSH("ann", key).expectWelcomeBack("Ann").quit()
	s.openSSH(anyUser, key).expectWelcomeBack("Ann")
}

func TestARunOfManyKeysReachesTheRightOne(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	_, annKey := s.newPlayer("Ann")
	_, bobKey := s.newPlayer("Bob")
	keys := []testKey{bobKey}
	for range 24 {
		keys = append(keys, newKey(t))
	}
	s.openSSH("Ann", append(keys, annKey)...).expectWelcomeBack("Ann")
}

func TestTurnedDownKeysAreToldWhy(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.newPlayer("Ann")
	stranger := []testKey{newKey(t)}
	s.openSSH("Ann", stranger...).expect("not one of Ann's", "ssh new@", nameQuestion)

	batch := s.openSSHWith(stranger, "-o", "BatchMode=yes", "Ann@"+loopback)
	batch.expect("not one of Ann's", "ssh new@")
	batch.expectExit(255)
}

func TestWhatIsNotTheGameIsRefused(t *testing.T) {
	t.Parallel()
	const destination = anyUser + "@" + loopback
	for _, test := range []struct {
		name, reason string
		status       int
		run          func(*testServer) *client
	}{
		{"an unknown command", "'barn' and 'house'", 1, func(s *testServer) *client {
			return s.openSSHWith(nil, destination, "dance")
		}},
		{"sftp", "serves no sftp", 255, func(s *testServer) *client {
			return s.runClient("sftp", append(s.openSSHOptions(), destination)...)
		}},
		{"local forwarding", "forwards nothing", 255, func(s *testServer) *client {
			return s.openSSHWith(nil, "-W", s.address("ssh"), destination)
		}},
		{"remote forwarding", "forwarding failed", 255, func(s *testServer) *client {
			return s.openSSHWith(nil, "-o", "ExitOnForwardFailure=yes", "-N", "-R", anyLocalPort+":"+s.address("ssh"), destination)
		}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			c := test.run(startServer(t))
			c.expect(test.reason)
			c.expectExit(test.status)
		})
	}
}

func TestHostKeyIsKeptAndPrivate(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.openSSH(anyUser).expect("Permanently added", nameQuestion)
	s.restart()
	wantNone(t, s.openSSH(anyUser).expect(nameQuestion), "Permanently added")
	for _, path := range []string{s.data, filepath.Join(s.data, "ssh_host_key")} {
		info, err := os.Stat(path)
		check(t, err)
		if info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is open to others: %v", path, info.Mode())
		}
	}
}

func TestOtherSSHClientsLogInAndPlay(t *testing.T) {
	t.Parallel()
	for program, options := range map[string]func(*testServer) []string{
		"plink": func(s *testServer) []string {
			return []string{"-ssh", "-t", "-no-antispoof", "-noagent", "-noshare", "-hostkey", ssh.FingerprintSHA256(s.hostKey()), "-P", s.ports["ssh"]}
		},
		// With -y twice, dbclient neither reads nor writes known hosts.
		"dbclient": func(s *testServer) []string { return []string{"-T", "-y", "-y", "-p", s.ports["ssh"]} },
	} {
		t.Run(program, func(t *testing.T) {
			t.Parallel()
			s := startServer(t)
			c := s.runClient(program, append(options(s), anyUser+"@"+loopback)...).signUp("Ann")
			c.send("travel house", "east", "get greaves")
			c.expect("Hallway", "You pick up")
			c.quit()
			c.expectExit(0)
		})
	}
}
