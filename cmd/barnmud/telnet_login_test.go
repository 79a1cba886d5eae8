package main

import (
	"encoding/json"
	"strings"
	"testing"

	"barnmud/world/limit"
)

const (
	loginOffered  = `<SB c9 Char.Login.Default {"type":["password-credentials"]}>`
	loginAccepted = `<SB c9 Char.Login.Result {"success":true}>`
	loginRefused  = `<SB c9 Char.Login.Result {"success":false,"message":"`
	acceptsGMCP   = sendDo + optGMCP
	notUsed       = "so it was not used"
)

func credentials(account, password string) string {
	body, _ := json.Marshal(map[string]string{"account": account, "password": password}) // strings always encode
	return sendSub(optGMCP, "Char.Login.Credentials "+string(body))
}

func TestSigningInByGMCP(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	for _, test := range []struct {
		name, player string
		run          func(t *testing.T, s *testServer, name string)
	}{
		{"at the name question, and again afterwards", "Ann", credentialsAtTheQuestion},
		{"among typed lines", "Bea", credentialsAmongLines},
		{"with the client typing them too", "Cal", credentialsAndTyping},
		{"in the midst of typed questions", "Dot", credentialsMidQuestion},
		{"empty, malformed or for nobody", "Eve", unusableCredentials},
		{"wrong ones count with typed ones", "Fay", wrongCredentials},
		{"banned", "Gus", bannedCredentials},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := *s
			s.t = t
			s.dialTelnet("").signUp(test.player).quit()
			test.run(t, &s, test.player)
		})
	}
	s.terminate()
	wantAll(t, s.log.String(), "wrong password")
	wantNone(t, s.log.String(), goodPassword, "not-the-one")
}

func credentialsAtTheQuestion(t *testing.T, s *testServer, name string) {
	c := s.dialTelnet(acceptsGMCP)
	c.wire.expect(loginOffered)
	c.expect(nameQuestion)
	c.write(credentials(strings.ToLower(name), goodPassword))
	c.wire.expect("Welcome back, "+name, loginAccepted, healthPrompt)
	c.write(credentials(name, goodPassword) + credentials(name, "not-the-one") + credentials("Zed", goodPassword))
	c.wire.expect(loginAccepted, loginRefused+"You are already playing "+name, loginRefused+"You are already playing "+name)
	c.write(sendDont + optGMCP + acceptsGMCP)
	c.do()
	wantCount(t, c.wire.output.String(), loginOffered, 1)
	wantCount(t, c.wire.output.String(), "Welcome back", 1)
	wantNone(t, c.wire.output.String(), goodPassword, "<WILL 01>")

	late := s.dialTelnet("")
	late.logIn(name, goodPassword).write(acceptsGMCP)
	wantNone(t, late.wire.expect("Char.Vitals"), "Char.Login")
}

func credentialsAmongLines(_ *testing.T, s *testServer, name string) {
	c := s.dialTelnet(acceptsGMCP + "help\r\n" + credentials(name, goodPassword) + credentials(name, goodPassword) + "say first\r\n")
	c.wire.expect("Type a new name", loginAccepted, loginAccepted, `You say, "first"`)

	// Whoever is typed first is the one who plays.
	s.dialTelnet("").signUp("Other").quit()
	c = s.dialTelnet(acceptsGMCP + "Other\n" + goodPassword + "\n" + credentials(name, "not-the-one"))
	c.wire.expect("Welcome back, Other", loginRefused+"You are already playing Other")

	c = s.dialTelnet(acceptsGMCP)
	for _, b := range []byte(credentials(name, goodPassword)) {
		c.write(string([]byte{b}))
	}
	c.wire.expect(loginAccepted)
}

func credentialsAndTyping(t *testing.T, s *testServer, name string) {
	c := s.dialTelnet(acceptsGMCP + credentials(name, goodPassword))
	c.wire.expect(loginAccepted)
	c.expect("Exits:", healthPrompt)
	typed := c.do(name, goodPassword, goodPassword)
	wantCount(t, typed, notUsed, 2)
	wantCount(t, typed, "I don't know", 1)
	wantNone(t, c.wire.output.String(), goodPassword, "straw")

	// Asking for the password is the one place where it is wanted.
	c.send("password", goodPassword, "")
	c.expect("Your present password:", "Choose a password:", "Your password is unchanged.")

	// A password that could be a name would be shown as one.
	c = s.dialTelnet(acceptsGMCP + credentials("all", "Hunter22") + "all\nHunter22\n")
	c.expect("No character has", "That name won't do", notUsed, nameQuestion)
	wantNone(t, c.wire.output.String(), "Hunter22")
}

func credentialsMidQuestion(_ *testing.T, s *testServer, name string) {
	c := s.dialTelnet(acceptsGMCP + name + "\n")
	c.wire.expect("<WILL 01>", "Password:")
	c.write(credentials("Zed", "not-the-one"))
	c.wire.expect(loginRefused + "You have typed a name")
	c.write(credentials(name, goodPassword))
	c.wire.expect("Welcome back, "+name, loginAccepted, "<WONT 01>", healthPrompt)

	c = s.dialTelnet(acceptsGMCP + "Newt\n")
	c.expect("Choose a password:")
	c.write(credentials(name, goodPassword))
	c.wire.expect(loginRefused + "You have typed a name")
	c.send(goodPassword)
	c.expect("Repeat the password:")
	c.write(credentials("Newt", goodPassword))
	c.wire.expect(loginRefused + "You have typed a name")
	c.send(goodPassword)
	c.expect("Welcome, Newt")
}

func unusableCredentials(t *testing.T, s *testServer, name string) {
	c := s.dialTelnet(acceptsGMCP + sendSub(optGMCP, "Char.Login.Credentials {}") + sendSub(optGMCP, "Char.Login.Credentials") + "help\n")
	wantNone(t, c.wire.expect("Type a new name"), "Char.Login.Result")
	for _, body := range []string{
		`{"account":"Eve"}`, `{"password":"not-the-one"}`, `{"account":"Eve","password":7}`, `["Eve","not-the-one"]`,
		`{"account":"Eve","password":"not-the-one`, "{\"account\":\"Eve\",\"password\":\"caf\xe9-caf\xe9\"}",
		`{"account":"Eve","password":"` + strings.Repeat("a", limit.LineBytes+1) + `"}`,
	} {
		c.write(sendSub(optGMCP, "Char.Login.Credentials "+body))
		c.wire.expect(loginRefused + "Your client must send a name and a password")
	}
	c.write(credentials("Nobody\x1b[2J", "not-the-one"))
	c.wire.expect(loginRefused+"No character has the name", nameQuestion)
	c.send(name, goodPassword)
	c.expectWelcomeBack(name)
	wantNone(t, c.wire.output.String(), "not-the-one", "Nobody")

	keyed, _ := s.newPlayer("Keyed")
	keyed.quit()
	s.dialTelnet(acceptsGMCP+credentials("Keyed", goodPassword)).wire.expect(loginRefused+"The name Keyed is taken. It has no password", nameQuestion)
}

func wrongCredentials(_ *testing.T, s *testServer, name string) {
	s.dialTelnet(name + "\nnot-the-one\n").expect("Wrong password.")
	c := s.dialTelnet(acceptsGMCP + strings.Repeat(credentials(name, "not-the-one"), limit.WrongPasswords-1) + credentials(name, goodPassword))
	for range limit.WrongPasswords - 1 {
		c.wire.expect(loginRefused + `Wrong password."}>`)
	}
	c.wire.expect(loginRefused+"Too many wrong passwords", nameQuestion)
}

func bannedCredentials(t *testing.T, s *testServer, name string) {
	s.admin("ban", name)
	c := s.dialTelnet(acceptsGMCP + credentials(name, goodPassword))
	c.wire.expect(loginRefused, "banned")
	c.expectClosed()
	wantNone(t, c.wire.output.String(), "Welcome back", loginAccepted)
}
