package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

func TestTelnetOptions(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name string
		run  func(*testing.T, *testServer)
	}{
		{"a silent client gets plain text and GA", silentClient},
		{"EOR once agreed", endOfRecord},
		{"ECHO only around passwords", echoAroundPasswords},
		{"no request that changes nothing is answered", noNegotiationLoop},
		{"PuTTY's opening", puttyOpening},
		{"NAWS", windowSize},
		{"TTYPE and MTTS", terminalTypes},
		{"CHARSET", charsets},
		{"crossed CHARSET offers", crossedCharsets},
		{"BINARY", binaryBothWays},
		{"AYT, EL and IP", plainCommands},
		{"MSSP", serverStatus},
		{"MSSP as plain text", plainServerStatus},
		{"MCCP2", compression},
		{"GMCP", gmcpFacts},
		{"GMCP turned on late, and a module removed", lateGMCP},
		{"commands split at every byte", splitCommands},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			test.run(t, startServer(t))
		})
	}
}

func silentClient(t *testing.T, s *testServer) {
	c := s.dialTelnet("")
	c.signUp("Ann").do("look")
	c.wire.expect("<DO 18><DO 1f><WILL 19><WILL 2a><WILL 46><WILL 56><WILL c9><DO 00>",
		nameQuestion+" <GA>", "Choose a password: <GA>", "Repeat the password: <GA>", healthPrompt+" <GA>")
	wantNone(t, c.wire.output.String(), "\x1b", "<EOR>", "<SB")
	wantCount(t, c.output.String(), "not encrypted", 1)
	wantCount(t, c.output.String(), "\n", strings.Count(c.output.String(), "\r\n"))
}

func endOfRecord(t *testing.T, s *testServer) {
	c := s.dialTelnet(sendDo + optEOR + introducing(0))
	c.signUp("Ann")
	bob, _ := s.newPlayer("Bob")
	gather(c.client, bob)
	bob.send("say hello")
	c.wire.expect(nameQuestion+" <EOR>", `Bob says, "hello" `+healthPrompt+" <EOR>")
	wantNone(t, c.wire.output.String(), "<GA>")
}

func echoAroundPasswords(t *testing.T, s *testServer) {
	first := s.dialTelnet("")
	first.signUp("Ann")
	first.wire.expect("<WILL 01>", "Choose a password:", "Repeat the password:", "<WONT 01>", healthPrompt)
	wantCount(t, first.wire.output.String(), " 01>", 2)
	first.quit()
	c := s.dialTelnet("")
	c.send("Ann")
	c.wire.expect("<WILL 01>", "Password: <GA>")
	c.write(sendDo + optEcho + "wrong\r\n")
	c.wire.expect("Wrong password.", "Password:")
	c.write(strings.Repeat("a", 2000) + "\r\n")
	c.wire.expect("too long", "Password:")
	c.send("")
	c.wire.expect("<WONT 01>", nameQuestion)
	c.send("Ann")
	c.wire.expect("<WILL 01>", "Password:")
	s.terminate()
	c.wire.expect("shutting down", "<WONT 01>")
	wantCount(t, c.wire.output.String(), "<WILL 01>", 2)
	wantCount(t, c.wire.output.String(), "<WONT 01>", 2)
}

func noNegotiationLoop(t *testing.T, s *testServer) {
	c := s.dialTelnet("")
	c.wire.expect(nameQuestion + " <GA>")
	c.write(strings.Repeat(sendDo+optEOR+sendDont+optGMCP+sendWont+optNAWS+sendWont+"\x63"+sendDont+"\x63", 3))
	c.write(sendDont + optEOR + sendDont + optEOR + sendDo + "\x63" + sendWill + "\x63")
	if got, want := c.wire.expect("<DONT 63>"), "<WONT 19><WONT 63><DONT 63>"; got != want {
		t.Errorf("the server answered %q, want %q", got, want)
	}
}

func puttyOpening(t *testing.T, s *testServer) {
	c := s.dialTelnet("\xff\xfb\x1f\xff\xfb\x20\xff\xfb\x18\xff\xfb\x27\xff\xfd\x01\xff\xfb\x03\xff\xfd\x03")
	c.wire.expect("<DONT 20><SB 18 \x01><DONT 27><WONT 01><DONT 03><WONT 03>")
	for _, packet := range []string{"Ann", "\r\n", goodPassword, "\r\n", goodPassword, "\r\n"} {
		c.write(packet)
	}
	wantCount(t, c.expect("Welcome, Ann"), nameQuestion, 1)
}

func windowSize(t *testing.T, s *testServer) {
	c := s.dialTelnet(sendWill + optNAWS)
	c.signUp("Ann")
	for _, size := range []struct {
		naws string
		want int
	}{
		{"\x00\x28\x00\x18", 40}, {"\x00\xff\xff\x00\x50", 255}, {"\x00\x00\x00\x00", 80},
		{"\x00\x32\x00\xff", 50}, {"\x00\xff\x00\x32", 255}, {"\x00\x01\x00\x01", 20}, {"\xfe\x00\xfe\x00", 500},
	} {
		before := len(c.output.String())
		c.write(sendSub(optNAWS, size.naws))
		c.do("say " + strings.Repeat("a ", 400))
		if got := widestRow(c.output.String()[before:]); got > size.want || got < size.want-1 {
			t.Errorf("NAWS %x: the widest row has %d columns, want %d", size.naws, got, size.want)
		}
	}
}

func terminalTypes(t *testing.T, s *testServer) {
	const artRow = "/|\\"
	named := func(name string) string {
		return sendWill + optTTYPE + strings.Repeat(sendSub(optTTYPE, "\x00"+name), 2)
	}
	for i, test := range []struct {
		opening    string
		want, none []string
	}{
		{introducing(4), []string{"café", artRow}, []string{"\x1b"}},
		{introducing(1), []string{"\x1b[", `"cafe"`}, []string{"38;5", "38;2", "é"}},
		{introducing(1 + 4 + 8), []string{"38;5;"}, []string{"38;2"}},
		{introducing(1 + 4 + 8 + 256), []string{"38;2;"}, []string{"38;5"}},
		{introducing(4 + 64), []string{"barn"}, []string{artRow}},
		{named("XTERM-256COLOR"), []string{"38;5;", "café"}, nil},
		{named("DUMB"), nil, []string{"\x1b"}},
		{sendWont + optTTYPE, nil, []string{"\x1b"}},
	} {
		c := s.dialTelnet(test.opening + fmt.Sprintf("Ann%d\n%s\n%[2]s\n", i, goodPassword))
		c.do("say café")
		c.quit()
		wantAll(t, c.output.String(), test.want...)
		wantNone(t, c.output.String(), test.none...)
	}
	c := s.dialTelnet(sendWill + optTTYPE)
	for _, name := range []string{"one", "two", "three"} {
		c.wire.expect("<SB 18 \x01>")
		c.write(sendSub(optTTYPE, "\x00"+name))
	}
	c.signUp("Bob")
	wantCount(t, c.wire.output.String(), "<SB 18 ", 3)
}

func charsets(t *testing.T, s *testServer) {
	c := s.dialTelnet(sendDo + optCharset)
	c.wire.expect("<SB 2a \x01;UTF-8;US-ASCII")
	c.signUp("Ann")
	for _, test := range []struct{ sent, want string }{
		{"\x03", "cafe"}, {"\x02UTF-8", "café"}, {"\x02US-ASCII", "cafe"}, {"\x01 LATIN1 utf-8", "café"}, {"\x01;KOI8-R", "cafe"},
		{"\x01[TTABLE]\x01;UTF-8", "café"}, {"\x04\x01table", "café"},
	} {
		c.write(sendSub(optCharset, test.sent))
		wantAll(t, c.do("say café"), `You say, "`+test.want+`"`)
	}
	c.wire.expect("<SB 2a \x02utf-8>", "<SB 2a \x03>", "<SB 2a \x02UTF-8>", "<SB 2a \x05>")
}

func crossedCharsets(t *testing.T, s *testServer) {
	c := s.dialTelnet(sendDo + optCharset + sendWill + optCharset + sendSub(optCharset, "\x01;US-ASCII"))
	c.wire.expect("<SB 2a \x01;UTF-8", "<SB 2a \x03>")
	wantAll(t, c.signUp("Ann").do("say café"), `You say, "café"`)
	c.write(sendSub(optCharset, "\x02UTF-8") + sendSub(optCharset, "\x01;US-ASCII"))
	c.wire.expect("<SB 2a \x02US-ASCII>")
}

func binaryBothWays(t *testing.T, s *testServer) {
	c := s.dialTelnet(sendWill + optBinary + sendDo + optBinary)
	wantAll(t, c.signUp("Ann").do("say моя"), `You say, "моя"`)
	c.wire.expect("<DO 00>", "<WILL 00>", "You say")
	wantCount(t, c.wire.output.String(), " 00>", 2)
}

func plainCommands(t *testing.T, s *testServer) {
	const areYouThere, eraseLine, interrupt = "\xff\xf6", "\xff\xf8", "\xff\xf4"
	c := s.dialTelnet("").signUp("Ann")
	c.write("say o" + areYouThere)
	c.expect("[Yes]")
	wantAll(t, c.do("ne", "quit"+eraseLine+"say two", strings.Repeat("a", 2000)+interrupt+"say three"), `"one"`, `"two"`, `"three"`)
}

func plainServerStatus(t *testing.T, s *testServer) {
	wantAll(t, s.dialTelnet("").signUp("Bob").do("MSSP-REQUEST"), "I don't know")
	c := s.dialTelnet("\r\nMSSP-REQUEST\r\n")
	c.expectClosed()
	wantAll(t, c.output.String(), "\r\nMSSP-REPLY-START\r\nNAME\tbarnmud\r\nPLAYERS\t1\r\nUPTIME\t", "\r\nMSSP-REPLY-END\r\n")
	wantNone(t, c.output.String(), "password")
}

func serverStatus(t *testing.T, s *testServer) {
	s.newPlayer("Bob")
	status := s.dialTelnet(sendDo+optMSSP).wire.expect("<SB 46 ", ">")
	wantAll(t, status, "\x01NAME\x02barnmud", "\x01PLAYERS\x021\x01", "\x01PORT\x02"+s.ports["telnet"])
	wantNone(t, status, "TLS")
	started, err := strconv.ParseInt(regexp.MustCompile("UPTIME\x02(\\d*)").FindStringSubmatch(status)[1], 10, 64)
	if age := time.Since(time.Unix(started, 0)); err != nil || age < 0 || age > time.Hour {
		t.Errorf("UPTIME is %d (%v), want the time of the start", started, err)
	}
}

func compression(t *testing.T, s *testServer) {
	c := s.dialTelnet(sendDo + optMCCP2)
	c.signUp("Ann")
	c.write(sendDont + optMCCP2)
	wantAll(t, c.do("look"), "Exits:")
	c.write(sendDo + optMCCP2)
	c.quit()
	c.wire.expect("<SB 56 >", "Welcome, Ann", "<WONT 56><END OF ZLIB>", "Exits:", "<WILL 56><SB 56 >", "Farewell.", "<END OF ZLIB>")
	wantNone(t, c.wire.output.String(), "<BROKEN")
}

func gmcpFacts(t *testing.T, s *testServer) {
	c := s.dialTelnet(sendDo + optGMCP + sendSub(optGMCP, `Core.Hello {"client":"t"}`) +
		sendSub(optGMCP, `Core.Supports.Set ["Char 1", "Room 1"]`) + sendSub(optGMCP, `Core.Supports.Add not JSON`))
	c.signUp("Ann")
	c.wire.expect(`<SB c9 Char.Vitals {"hp":3,"maxhp":3}>`)
	c.send("travel house", "east", "get greaves")
	c.wire.expect(
		`<SB c9 Room.Info {"num":201,"name":"Hallway","area":"The Haunted House","exits":{"n":`, `"w":200},"coords":{"x":`,
		`Char.Items.List {"location":"room","items":[{"name":"Iron Greaves","count":1}]}`,
		`Char.Items.List {"location":"room","items":[]}`,
		`Char.Items.List {"location":"inv","items":[{"name":"Iron Greaves","count":1}]}`)
	bob, _ := s.newPlayer("Bob")
	long := strings.Repeat("word ", 40) + "end"
	bob.do("travel house", "east", "say "+controlText+"m"+long, "west")
	c.wire.expect(`Room.Players [{"name":"Bob"}]`, `Comm.Channel.Text {"channel":"say","talker":"Bob"`, `Room.Players []`)
	wantAll(t, c.wire.output.String(), `"text":"Bob says, \"`+long+`\""}>`)
	c.send("south", "east")
	c.wire.expect(`Char.Vitals {"hp":2,"maxhp":3}`)
	wantNoControlText(t, c.wire.output)
	wantNone(t, c.wire.output.String(), `\u001b`, `\u202e`)
}

func lateGMCP(t *testing.T, s *testServer) {
	c := s.dialTelnet("")
	c.signUp("Ann")
	c.write(sendDo + optGMCP)
	c.wire.expect("Room.Info", "Char.Vitals")
	c.write(sendSub(optGMCP, `Core.Supports.Remove ["Comm.Channel"]`))
	c.do("say one")
	c.write(sendSub(optGMCP, `core.supports.add ["comm.channel 1"]`))
	c.do("say two")
	wantCount(t, c.wire.expect(`\"two\"`), "Comm.Channel.Text", 1)
}

func splitCommands(t *testing.T, s *testServer) {
	c := s.dialTelnet("")
	c.signUp("Ann")
	for _, b := range []byte("say \xc3" + sendDo + optEOR + "\xa0" + sendSub(optNAWS, "\x00\xff\xff\x00\x50") + "x\xff\xf7b\r\xff\xf1\n") {
		c.write(string([]byte{b}))
	}
	c.wire.expect(`You say, "àb" ` + healthPrompt + " <EOR>")
	wantCount(t, c.do(), "You say", 1)
}

func TestTheScrollIsPushedAwayAndStaysOutOfGMCP(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--seed", seedThatRolls(t, 5))
	c := s.dialTelnet(sendDo + optGMCP + sendSub(optNAWS, "\x00\x50\x00\x1e"))
	c.signUp("Ann").send("travel barn", "enter")
	c.wire.expect("three seconds")
	scroll := c.wire.expect("What do you remember?")
	wantCount(t, scroll, " * ", 10)
	wantNone(t, scroll, "<SB")
	wantAll(t, c.wire.output.String(), strings.Repeat("\r\n", 31))
}
