package main

import (
	"io"
	"testing"

	"golang.org/x/crypto/ssh"

	"barnmud/world/limit"
)

// publicHalf offers a key that it cannot sign with.
type publicHalf struct{ key ssh.PublicKey }

func (p publicHalf) PublicKey() ssh.PublicKey { return p.key }

// Sign gives a format that no server takes, so the client goes on to its next try.
func (publicHalf) Sign(io.Reader, []byte) (*ssh.Signature, error) {
	return &ssh.Signature{Format: "unsigned"}, nil
}

func TestAKeyThatDidNotSignGetsNobodysCharacter(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann, annKey := s.newPlayer("Ann")
	_, bobKey := s.newPlayer("Bob")
	offered := publicHalf{annKey.PublicKey()}

	for _, user := range []string{anyUser, "Ann"} {
		c := s.dialSSH(sshVisit{user: user, keys: []ssh.Signer{offered}})
		c.expect(nameQuestion)
		c.send("Carl")
		c.expect("Choose a password:") // so the offered key would not own Carl either
	}
	s.dialSSH(sshVisit{keys: []ssh.Signer{offered, bobKey}}).expectWelcomeBack("Bob")
	wantAll(t, ann.do("look"), "Exits:")
}

func TestOneSessionAConnection(t *testing.T) {
	t.Parallel()
	c := startServer(t).dialSSH(sshVisit{keys: []ssh.Signer{newKey(t)}})
	_, err := c.connection.NewSession()
	if err == nil {
		t.Fatal("a second session was opened")
	}
	wantAll(t, err.Error(), "one session")
	c.signUpByKey("Ann")
}

func TestAgentForwardingIsRefused(t *testing.T) {
	t.Parallel()
	c := startServer(t).dialSSH(sshVisit{})
	agreed, err := c.session.SendRequest("auth-agent-req@openssh.com", true, nil)
	check(t, err)
	if agreed {
		t.Error("the server agreed to forward an agent")
	}
}

func TestPasswordCommandOpensAKeysCharacterToPasswords(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann, _ := s.newPlayer("Ann")
	keyless := s.dialSSH(sshVisit{})
	keyless.send("Ann")
	keyless.expect("is taken", "no password", "'password'")

	ann.send("password")
	ann.choosePassword(goodPassword)
	ann.expect("Your password is set.")
	keyless.logIn("Ann", goodPassword)

	const changed = "another-password"
	keyless.send("password")
	keyless.expect("Your present password:")
	keyless.send(goodPassword)
	keyless.choosePassword(changed)
	keyless.expect("Your password is set.")
	later := s.dialSSH(sshVisit{})
	later.send("Ann", goodPassword, changed)
	later.expect("Wrong password.", "Welcome back, Ann")
}

func TestKeysAreAddedAndRemoved(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann, first := s.newPlayer("Ann")
	second := newKey(t)
	wantAll(t, ann.do("keys remove 1"), "only way in")
	wantAll(t, ann.do("keys add nonsense"), "needs an SSH public key")
	wantAll(t, ann.do("keys add "+second.publicLine()+" laptop", "keys"),
		"1. "+ssh.FingerprintSHA256(first.PublicKey()), "2. "+ssh.FingerprintSHA256(second.PublicKey())+" laptop")

	ann = s.dialSSH(sshVisit{user: "Ann", keys: []ssh.Signer{second}}).expectWelcomeBack("Ann")
	wantAll(t, ann.do("keys remove 1"), "Removed the key")
	s.dialByKey(first).expect(nameQuestion)
	s.dialByKey(second).expectWelcomeBack("Ann")
}

func TestAPasswordLoginLinksNoKeyByItself(t *testing.T) {
	t.Parallel()
	s, key := startServer(t), newKey(t)
	s.dialSSH(sshVisit{}).signUp("Ann").quit()
	s.dialByKey(key).logIn("Ann", goodPassword).quit()
	ann := s.dialByKey(key).logIn("Ann", goodPassword)
	wantAll(t, ann.do("keys add"), "Added the key")
	s.dialByKey(key).expectWelcomeBack("Ann")
}

func TestWrongPasswordLimitSurvivesReconnecting(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.dialSSH(sshVisit{}).signUp("Ann").quit()
	for range limit.WrongPasswords {
		c := s.dialSSH(sshVisit{})
		c.send("Ann", "not-the-password")
		c.expect("Wrong password.")
		c.hangUp()
	}
	c := s.dialSSH(sshVisit{})
	c.send("Ann", goodPassword)
	c.expect("Too many wrong passwords", nameQuestion)
}

func TestAddingAStrangersKeyDrawsNobodyIn(t *testing.T) {
	t.Parallel()
	const question = "Is Mal yours?"
	s, stranger := startServer(t), newKey(t)
	mal, _ := s.newPlayer("Mal")
	wantAll(t, mal.do("keys add "+stranger.publicLine()), "Added the key")
	as := func(user string) *client { return s.dialSSH(sshVisit{user: user, keys: []ssh.Signer{stranger}}).client }
	answering := func(user, answer string) *client {
		c := as(user)
		c.expect(question)
		c.send("look", answer)
		return c
	}

	as(anyUser).expect(nameQuestion)
	// The stranger's own account may have the character's name.
	answering("mal", "no").signUpByKey("Sue").quit()
	as(anyUser).expectWelcomeBack("Sue").quit()
	answering("Mal", "no").expectWelcomeBack("Sue").quit()
	wantAll(t, mal.do("look"), "Exits:")

	answering("mal", "yes").expectWelcomeBack("Mal").quit()
	wantNone(t, as("mal").expect("Welcome back, Mal"), question)
}
