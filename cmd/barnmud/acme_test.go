package main

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"barnmud/mud/autotls"
)

// Every server here is given --acme-directory, so that none can call a real authority.

const aDay = 24 * 60 * 60

// unjudging takes any certificate and asks for no name, as many MUD clients do.
var unjudging = &tls.Config{InsecureSkipVerify: true}

func (s *testServer) servedCertificate() *x509.Certificate {
	s.t.Helper()
	socket, err := tls.Dial("tcp", s.address("telnet-tls"), unjudging)
	check(s.t, err)
	defer func() { _ = socket.Close() }()
	return socket.ConnectionState().PeerCertificates[0]
}

func (s *testServer) acmeFile(name string) string {
	s.t.Helper()
	found, _ := filepath.Glob(filepath.Join(s.data, "acme", "*", name)) // fails only for a bad pattern
	if len(found) != 1 {
		s.t.Fatalf("the data folder has %q for %s", found, name)
	}
	return found[0]
}

func TestACMEGetsACertificateAndKeepsIt(t *testing.T) {
	t.Parallel()
	ca := startPebble(t, aDay)
	s := newServer(t, ca.flags()...).startNamed()
	page := "https://" + publicName + ":" + tlsProofPort + "/"
	wantAll(t, s.log.String(), page, "-connect "+publicName+":"+s.ports["telnet-tls"])

	ann := s.dialTelnetTLS(ca.trusting).signUp("Ann")
	wantNone(t, ann.output.String(), "not encrypted")
	asBrowser := ca.trusting.Clone()
	asBrowser.NextProtos = []string{"h2", "http/1.1"}
	if status, _, _ := fetch(t, ca.at(tlsProofPort), page+"souls", asBrowser); status != http.StatusOK {
		t.Errorf("the page's status is %d", status)
	}
	if _, header, _ := fetch(t, ca.at(httpProofPort), "http://elsewhere.test/souls?page=2", nil); header.Get("Location") != page+"souls?page=2" {
		t.Errorf("plain HTTP leads to %q", header.Get("Location"))
	}
	first := s.servedCertificate()
	check(t, first.VerifyHostname(publicName))
	for _, name := range []string{"account.key", publicName + ".pem"} {
		if info, err := os.Stat(s.acmeFile(name)); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("%s is not private: %v, %v", name, info, err)
		}
	}

	s.kill()
	s.startNamed()
	if !s.servedCertificate().Equal(first) {
		t.Error("a restart changed the certificate")
	}
	s.terminate()
	wantNone(t, s.log.String(), "asking for a certificate")

	check(t, os.WriteFile(s.acmeFile(publicName+".pem"), []byte("spoilt"), 0o600))
	s.startNamed().expectLog("replacing a certificate that cannot be used")
	s.dialTelnetTLS(ca.trusting).expect(nameQuestion)
	s.terminate()
	wantCount(t, ca.log.String(), "accounts in memory", 1)

	check(t, os.WriteFile(s.acmeFile("account.key"), []byte("spoilt"), 0o600))
	wantNoStart(t, s.flags, "account.key holds no key", "remove it")
}

func TestACMEFallsBackOnPort80(t *testing.T) {
	t.Parallel()
	ca := startPebble(t, aDay)
	newServer(t, ca.flags("--web", anyLocalPort)...).startNamed().dialTelnetTLS(ca.trusting).expect(nameQuestion)
}

func TestACMERenewsUnderPlayersAndOutlastsAnOutage(t *testing.T) {
	t.Parallel()
	ca := startPebble(t, 3)
	s := newServer(t, ca.flags("--http", "off")...).startNamed()
	// A certificate this brief may run out before a slow client has judged it.
	ann, first := s.dialTelnetTLS(unjudging).signUp("Ann"), s.servedCertificate()
	if !eventually(func() bool { return s.servedCertificate().NotAfter.After(first.NotAfter) }) {
		t.Fatal("the certificate is not renewed")
	}

	ca.stop()
	s.expectLog("cannot renew the certificate")
	s.expectLog("check that this machine can reach https://" + ca.ip)
	wantAll(t, ann.do("who"), "Ann")
	// Nor does the outage stop a start.
	s.terminate()
	s.startNamed().expectLog("cannot renew the certificate")
	if s.servedCertificate().Equal(first) {
		t.Error("the renewed certificate was not kept")
	}

	ca.start(aDay)
	s.expectLog("got a certificate")
	s.dialTelnetTLS(ca.trusting).expect(nameQuestion)
}

func TestNoFirstCertificateStopsTheStart(t *testing.T) {
	t.Parallel()
	ca := startPebble(t, aDay)
	stranger, _ := selfSigned(t, &x509.Certificate{})
	wantNoStart(t, ca.flags("--web", anyLocalPort, "--http", "off"),
		"could not confirm that this server is "+publicName, "tls-alpn-01: ", ca.at(tlsProofPort), "A and AAAA records", "pass port 443 to --web")
	wantNoStart(t, ca.flags("--host", "blocked.test"), "the authority refused", "blocked.test", "give --host a public name")
	wantNoStart(t, ca.flags("--acme-ca", stranger), "unknown authority", "--acme-ca FILE")
	ca.stop()
	wantNoStart(t, ca.flags(), "connection refused", "--acme-directory")
}

func TestARateLimitIsToldAtOnce(t *testing.T) {
	t.Parallel()
	ca := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if w.Header().Set("Replay-Nonce", "once"); r.Method != http.MethodPost {
			_, _ = w.Write([]byte(strings.ReplaceAll(`{"newNonce": "@", "newAccount": "@", "newOrder": "@"}`, "@", "https://"+r.Host)))
			return
		}
		w.Header().Set("Retry-After", "3600")
		http.Error(w, `{"type": "urn:ietf:params:acme:error:rateLimited", "detail": "come back in an hour"}`, http.StatusTooManyRequests)
	}))
	defer ca.Close()
	root := writeFile(t, t.TempDir(), "root.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: ca.Certificate().Raw})))
	wantNoStart(t, []string{"--host", publicName, "--acme", "--acme-directory", ca.URL, "--acme-ca", root, "--http", "off", "--telnet-tls", "off"},
		"come back in an hour", "wait for as long as it asks")
}

func TestACMEBehindABalancer(t *testing.T) {
	t.Parallel()
	ca := startPebble(t, aDay)
	s := newServer(t, ca.flags("--web", ca.at("14444"), "--http", "off", "--proxy-protocol", "--trusted-proxy", balancerAddress)...).startNamed()
	s.expectLog("cannot get a certificate")
	s.newPlayer("Ann")
	s.terminate()

	log := runHAProxy(t, "listen web\n bind "+ca.at(tlsProofPort)+"\n server game "+ca.at("14444")+" send-proxy-v2\n")
	awaitListening(t, ca.at(tlsProofPort), log)
	s.startNamed().dialTelnetTLS(ca.trusting).expect(nameQuestion)
}

// The usual authority is tested only as far as the settings, which call nobody.
func TestWhatACMEAsksOfTheUsualAuthority(t *testing.T) {
	t.Parallel()
	settings := func(change func(*serveCommand)) (*serveCommand, *autotls.Config, error) {
		c := &serveCommand{siteFlags: siteFlags{Host: publicName}, acmeFlags: acmeFlags{ACME: true}}
		change(c)
		config, err := c.acmeConfig(slog.Default())
		return c, config, err
	}
	c, config, err := settings(func(*serveCommand) {})
	if check(t, err); config.Directory != autotls.LetsEncrypt || !config.ByTLS || !config.ByHTTP {
		t.Errorf("the defaults are %+v", config)
	}
	for door, want := range map[string]string{"ssh": ":2222", "telnet": ":4000", "telnet-tls": ":4001", "web": ":443", "http": ":80"} {
		if got, _ := c.playersAddress(door); got != want {
			t.Errorf("%s is at %q, want %q", door, got, want)
		}
	}
	for name, row := range map[string]struct {
		change        func(*serveCommand)
		byTLS, byHTTP bool
	}{
		"another web port": {func(c *serveCommand) { c.Web = "8443" }, false, true},
		"no web":           {func(c *serveCommand) { c.Web = off }, false, true},
		"a router":         {func(c *serveCommand) { c.Web, c.HTTP, c.PublicPort = "8443", off, map[string]uint16{"web": 443} }, true, false},
		"a page's address": {func(c *serveCommand) { c.Web, c.HTTP, c.WebURL = "8443", off, "https://"+publicName+"/" }, true, false},
	} {
		if _, config, err := settings(row.change); err != nil || config.ByTLS != row.byTLS || config.ByHTTP != row.byHTTP {
			t.Errorf("%s: %+v, %v", name, config, err)
		}
	}
	for want, change := range map[string]func(*serveCommand){
		"needs port 443 or 80":            func(c *serveCommand) { c.Web, c.HTTP = "8443", "8080" },
		"--acme-ca is for a private auth": func(c *serveCommand) { c.ACMECA = "root.pem" },
	} {
		if _, _, err := settings(change); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
