package main

import (
	"crypto/tls"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"barnmud/world/limit"
)

func TestACharacterCarriesOnFromSSHToTelnet(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	bySSH := s.openSSH(anyUser, newKey(t)).signUpByKey("Ann")
	bySSH.send("travel house", "east", "get greaves", "password")
	bySSH.choosePassword(goodPassword)
	bySSH.expect("Your password is set.")
	wantNone(t, bySSH.output.String(), "not encrypted")
	bySSH.quit()

	ann := s.dialTelnet("").logIn("Ann", goodPassword)
	ann.expect("Hallway", "You carry: Iron Greaves")
	bob := s.openSSH(anyUser, newKey(t)).signUpByKey("Bob")
	bob.send("travel house", "east", "say hello")
	bob.expect("Here: Ann")
	ann.expect("Bob arrives", `Bob says, "hello"`)
	ann.send("look", "say hi")
	ann.expect("Here: Bob")
	bob.expect(`Ann says, "hi"`)
}

func TestBadBytesHarmNobodyElse(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	bob := s.dialTelnet("").signUp("Bob")
	wantCount(t, bob.do("say caf\xe9", "say \xff\xff"), "not UTF-8", 2)
	wantAll(t, bob.do("\xff\xfa\x1f\x00\xff\xf1look"), "Exits:")
	wantAll(t, bob.do(sendSub(optGMCP, strings.Repeat("a", limit.FrameBytes))+"look"), "Exits:")
	for _, test := range []struct{ opening, reason string }{
		{sendSub(optGMCP, strings.Repeat("a", limit.FrameBytes+1)), "limit of 8 KiB"},
		{"\xff\xfa\xc9" + strings.Repeat("endless", 100_000), "limit of 8 KiB"},
		{"\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03", "opened with TLS"},
		{"POST / HTTP/1.1\r\nHost: x\r\n\r\nEve\r\npassword1\r\npassword1\r\n", "not HTTP"},
		{"SSH-2.0-OpenSSH_9.2\r\n", "not SSH"},
	} {
		c := s.dialTelnet(test.opening)
		c.expect(test.reason)
		c.expectClosed()
	}
	wantAll(t, bob.do("who"), "1 player is")
}

func TestTelnetOverTLS(t *testing.T) {
	t.Parallel()
	flags, trusting := tlsFlags(t)
	s := startServer(t, append(flags, "--telnet-tls", anyLocalPort)...)
	s.awaitPort("telnet-tls")
	s.dialTelnet(sendDo + optMSSP).wire.expect("\x01TLS\x02" + s.ports["telnet-tls"] + "\x01")

	socket, err := tls.Dial("tcp", s.address("telnet-tls"), trusting)
	check(t, err)
	c := s.speakTelnet(socket, sendDo+optMCCP2+sendDo+optGMCP)
	c.signUp("Ann").quit()
	c.wire.expect("<SB 56 >", "Char.Vitals")
	wantNone(t, c.wire.output.String(), "not encrypted", "<BROKEN")

	socket2, err := net.Dial("tcp", s.address("telnet-tls"))
	check(t, err)
	s.speakTelnet(socket2, "Annabel\r\n").expect("Turn on TLS")
}

func TestRealTelnetClients(t *testing.T) {
	t.Parallel()
	for program, args := range map[string]func(port string) []string{
		"telnet": func(port string) []string { return []string{loopback, port} },
		"plink":  func(port string) []string { return []string{"-telnet", "-P", port, loopback} },
		"nc":     func(port string) []string { return []string{loopback, port} },
	} {
		t.Run(program, func(t *testing.T) {
			t.Parallel()
			s := startServer(t)
			c := s.runClient(program, args(s.ports["telnet"])...).signUp("Ann")
			wantAll(t, c.do("travel house", "east", "get greaves", "i"), "You pick up the Iron Greaves", "You carry: Iron Greaves")
			c.send("quit")
			c.expect("Farewell.")
		})
	}
}

func TestGNUTelnetInATerminalSendsUTF8Whole(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	// Only in a terminal does it have control keys. One of them is the last byte of я.
	c := s.runClient("script", "-qec", "exec "+need(t, "telnet")+" "+loopback+" "+s.ports["telnet"], os.DevNull).signUp("Ann")
	c.send("say моя")
	c.expect(`You say, "моя"`)
}

// tintinScript plays by triggers, and writes down what TinTin++ itself has made
// of the compressed stream.
const tintinScript = `#config {charset} {UTF-8}
#event {IAC WILL GMCP} {#send {\xFF\xFD\xC9\}}
#event {IAC SB GMCP Char.Vitals IAC SE} {#line log seen.txt {vitals %0}}
#event {IAC SB GMCP Room.Info IAC SE} {#line log seen.txt {room %0}}
#event {SESSION DISCONNECTED} {#gts #end}
#action {What is your name?} {#send Ann}
#action {Choose a password:} {#send straw-and-rafters}
#action {Repeat the password:} {#send straw-and-rafters}
#action {Welcome, Ann} {travel house;east;get greaves}
#action {You pick up the %1.} {#line log seen.txt {got %1};#line capture mccp {#info mccp};#line log seen.txt {$mccp};quit}
`

func TestTinTinGetsGMCPThroughMCCP2(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	script := tintinScript + "#session barn " + loopback + " " + s.ports["telnet"] + "\n"
	writeFile(t, s.home, "play.tin", script)
	// It needs a terminal, which script(1) lends it.
	tintin := need(t, "tt++")
	s.runClient("script", "-qec", "stty rows 40 cols 100; exec "+tintin+" -G play.tin", os.DevNull).expectClosed()
	seen, err := os.ReadFile(filepath.Join(s.home, "seen.txt"))
	check(t, err)
	wantAll(t, string(seen), "vitals {hp}{3}{maxhp}{3}", "room {num}{201}{name}{Hallway}", "got Iron Greaves")
	if !regexp.MustCompile(`MCCP2: TOTAL IN: +[1-9]\d{2,}`).Match(seen) {
		t.Errorf("TinTin++ inflated nothing:\n%s", seen)
	}
}
