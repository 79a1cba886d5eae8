package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestMuteKickAndMOTDReachPlayers(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann, key := s.newPlayer("Ann")
	bob, _ := s.newPlayer("Bob")
	gather(ann, bob)
	wantAll(t, s.admin("who"), "Ann", "Bob", "Village Church", loopback)
	s.admin("announce", `It's "late"; $HOME`)
	bob.expect(`Announcement: It's "late"; $HOME`)

	s.admin("mute", "Ann", "--for", "1h", "spam")
	wantAll(t, ann.do("say turnips"), "You are muted until", "(spam)")
	s.admin("unmute", "Ann")
	ann.send("say parsnips")
	wantNone(t, bob.expect("parsnips"), "turnips")

	s.admin("motd", "Mind the hay")
	s.admin("kick", "Ann", "rude")
	ann.expectDismissal("kicked you out (rude)")
	s.dialByKey(key).expectWelcomeBack("Ann").expect("Mind the hay")
	s.wantAudit("announce mute unmute motd kick")
}

func TestBansAndClosedSignupsKeepPeopleOut(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann, key := s.newPlayer("Ann")
	bob, _ := s.newPlayer("Bob")
	s.admin("ban", "Ann", "--until", "2999-01-01", "rude")
	ann.expectDismissal("banned from this server until 2999-01-02 00:00 UTC (rude)")
	s.dialByKey(key).expectDismissal("banned from this server")
	wantNone(t, bob.do("look"), "banned")
	s.admin("unban", "Ann")

	s.admin("ban", "127.0.0.0/8")
	bob.expectDismissal("banned from this server")
	s.dialTelnet("").expectDismissal("banned from this server")
	// The admin port is in the range too, and must stay open.
	s.admin("unban", "127.0.0.0/8")

	s.admin("signups", "off")
	newcomer := s.dialTelnet("")
	newcomer.expect(nameQuestion)
	newcomer.send("Cyril")
	newcomer.expect("not taking new characters")
	s.dialByKey(key).expectWelcomeBack("Ann")
	s.wantAudit("ban unban ban unban signups")
}

func TestResetPasswordAndDeleteLeaveNoSecretsInLogs(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--log-format", "json")
	ann := s.dialTelnet("").signUp("Ann")
	bob, _ := s.newPlayer("Bob")
	gather(ann, bob)
	ann.do("say turnips")
	bob.expect("turnips")
	var reset struct{ Password string }
	check(t, json.Unmarshal([]byte(s.admin("reset-password", "Ann", "--json")), &reset))
	ann.expectDismissal("reset your password")

	ann = s.dialTelnet("").client
	ann.expect(nameQuestion)
	ann.send("Ann")
	ann.expect("Password:")
	ann.send(goodPassword)
	wantNone(t, ann.expect("Password:"), "Welcome back")
	ann.send(reset.Password)
	ann.expectWelcomeBack("Ann")

	s.admin("delete", "Ann")
	ann.expectDismissal("deleted this character")
	wantNone(t, s.admin("players"), "Ann")
	s.wantAudit("reset-password delete")
	s.terminate()
	wantAll(t, s.log.String(), `"msg":"admin command"`)
	wantNone(t, s.log.String()+s.admin("audit"), goodPassword, reset.Password, "turnips", "argon2")
}

func TestControlTextReachesNoListing(t *testing.T) {
	t.Parallel()
	const typed = "red\x1b[31m\x07\u009b\u202e herring"
	s := startServer(t, "--seed", seedThatRolls(t, 6))
	s.trap("Ann", typed).do("report " + typed)
	for _, command := range []string{"souls", "reports", "dump souls", "dump reports"} {
		for _, form := range []string{"", " --json"} {
			listing := s.admin(strings.Fields(command + form)...)
			wantAll(t, listing, "herring")
			wantNone(t, listing, "\x1b", "\x07", "\u009b", "\u202e", `\u001b`, `\u0007`, `\u009b`, `\u202e`)
		}
	}
}
