package main

import (
	"net"
	"slices"
	"testing"

	"golang.org/x/crypto/ssh"
)

func TestAClientThatOffersOnlyAPasswordGetsIn(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.dialSSH(sshVisit{password: "anything"}).signUp("Ann").quit()
	wantNone(t, s.dialSSH(sshVisit{user: "ann", password: goodPassword}).expect("Welcome back, Ann"), nameQuestion)

	mistaken := s.dialSSH(sshVisit{user: "Ann", password: "not-the-password"})
	mistaken.expect("Wrong password.")
	mistaken.logIn("Ann", goodPassword)

	s.newPlayer("Bob")
	s.dialSSH(sshVisit{user: "Bob", password: goodPassword}).expect(nameQuestion)
}

// shownHostKey returns nil if the transport and the client have nothing in common.
func (s *testServer) shownHostKey(transport string, config ssh.ClientConfig) (shown ssh.PublicKey) {
	config.HostKeyCallback = func(_ string, _ net.Addr, key ssh.PublicKey) error {
		shown = key
		return net.ErrClosed
	}
	_, _ = ssh.Dial("tcp", s.address(transport), &config) // ends at the host key
	return shown
}

func TestOnlyAClientThatKnowsNoEd25519IsShownAnotherHostKey(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	shown := func() (keys []string) {
		for _, known := range [][]string{
			{ssh.KeyAlgoRSASHA256, ssh.KeyAlgoECDSA256, ssh.KeyAlgoED25519},
			{ssh.KeyAlgoRSASHA256, ssh.KeyAlgoECDSA256},
			{ssh.KeyAlgoRSA, ssh.KeyAlgoRSASHA256},
		} {
			for _, transport := range []string{"ssh", "admin"} {
				key := s.shownHostKey(transport, ssh.ClientConfig{HostKeyAlgorithms: known})
				if key == nil {
					t.Fatalf("%s has no host key among %v", transport, known)
				}
				keys = append(keys, ssh.FingerprintSHA256(key))
			}
		}
		return slices.Compact(keys)
	}
	first := shown()
	if len(first) != 3 || first[0] != ssh.FingerprintSHA256(s.hostKey()) {
		t.Errorf("want the main key and two spares, each at both ports: %v", first)
	}
	if s.restart(); !slices.Equal(first, shown()) {
		t.Error("a restart changed a host key")
	}
	s.openSSHWith(nil, "-o", "HostKeyAlgorithms=ecdsa-sha2-nistp256", anyUser+"@"+loopback).signUp("Ann")
}

func TestNeitherSSHPortOffersSHA1(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	for _, transport := range []string{"ssh", "admin"} {
		withMACs := func(macs ...string) ssh.PublicKey {
			return s.shownHostKey(transport, ssh.ClientConfig{Config: ssh.Config{Ciphers: []string{ssh.CipherAES128CTR}, MACs: macs}})
		}
		if withMACs(ssh.HMACSHA256) == nil {
			t.Errorf("%s has no SHA-2 MAC", transport)
		}
		if withMACs(ssh.HMACSHA1, ssh.InsecureHMACSHA196) != nil {
			t.Errorf("%s has a SHA-1 MAC", transport)
		}
		if s.shownHostKey(transport, ssh.ClientConfig{Config: ssh.Config{KeyExchanges: ssh.InsecureAlgorithms().KeyExchanges}}) != nil {
			t.Errorf("%s has a SHA-1 key exchange", transport)
		}
	}
}

func TestAGarbledRequestForAPtyIsRefused(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	connection, err := ssh.Dial("tcp", s.address("ssh"), &ssh.ClientConfig{
		User: anyUser, HostKeyCallback: ssh.FixedHostKey(s.hostKey()), Timeout: patience, Auth: []ssh.AuthMethod{ssh.PublicKeys(newKey(t))},
	})
	check(t, err)
	defer func() { _ = connection.Close() }()
	session, err := connection.NewSession()
	check(t, err)
	agreed, err := session.SendRequest("pty-req", true, []byte{0xff, 0xff, 0xff, 0xff, 'x'})
	check(t, err)
	if agreed {
		t.Error("the server agreed to a pty with a garbled name")
	}
	check(t, session.RequestPty("xterm", 24, 80, nil))
}
