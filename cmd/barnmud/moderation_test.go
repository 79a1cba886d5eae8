package main

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

func TestRevokingKeysShutsOutAThief(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	thief, stolen := s.newPlayer("Ann")
	s.dialSSH(sshVisit{user: "new", keys: []ssh.Signer{stolen}}).signUpByKey("Annie")
	thief.send("password")
	thief.choosePassword(goodPassword)
	thief.expect("Your password is set")
	browser := s.dialWeb("")
	browser.logIn("Ann", goodPassword)
	token := browser.token()

	// The thief has signed in to publish, and holds the file back. All that is sent is more than
	// the window takes, so the server has begun to read it.
	upload, err := s.connectSSH(sshVisit{user: "Ann", keys: []ssh.Signer{stolen}}).NewSession()
	check(t, err)
	file, err := upload.StdinPipe()
	check(t, err)
	var complaint strings.Builder
	upload.Stderr = &complaint
	check(t, upload.Start("publish moon"))
	_, err = io.WriteString(file, moonFile+strings.Repeat("# padding, and more padding\n", 6000))
	check(t, err)

	var revoked struct{ Result, Password string }
	check(t, json.Unmarshal([]byte(s.admin("revoke-keys", "Ann", "--json")), &revoked))
	wantAll(t, revoked.Result, ssh.FingerprintSHA256(stolen.PublicKey()), "still plays Annie")
	browser.expect("revoked this character's keys")
	if check(t, file.Close()); upload.Wait() == nil {
		t.Error("the upload succeeded")
	}
	wantAll(t, complaint.String(), "revoked")
	s.admin("revoke-keys", "Annie")
	wantAll(t, s.runSSH(stolen, moonFile, 1, "publish", "moon"), "no character")
	wantNone(t, s.admin("adventures"), "moon")
	s.dialWeb(token).expect("an admin revoked your keys")
	wantNone(t, s.dialByKey(stolen).expect(nameQuestion), "Welcome back")

	owner := s.dialTelnet("")
	owner.expect(nameQuestion)
	owner.send("Ann", goodPassword)
	owner.expect("Wrong password")
	owner.send(revoked.Password)
	fresh := newKey(t)
	owner.expectWelcomeBack("Ann").do("keys add " + fresh.publicLine())
	s.dialSSH(sshVisit{user: "Ann", keys: []ssh.Signer{fresh}}).expectWelcomeBack("Ann")
	wantAll(t, s.runSSH(fresh, moonFile, 0, "publish", "moon"), "published ann/moon")
	wantNone(t, s.log.String()+s.admin("audit"), revoked.Password)
}

func TestAModeratorActsOnAReportFromInsideTheGame(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--metrics", anyLocalPort)
	s.awaitPort("metrics")
	ann, _ := s.newPlayer("Ann")
	pest := s.dialTelnet("").signUp("Pest")
	mia := s.dialWeb("").signUp("Mia")
	s.admin("moderators", "add", "mia")
	wantAll(t, s.admin("moderators"), "Mia")
	pest.do("tell ann turnips")
	ann.do("report parsnips", "report swedes")
	mia.expect("A report has come from Ann")
	mia.send("mod report 1", "mod mute pest 1h rude", "mod kick pest", "mod close 1 dealt with")
	wantNone(t, mia.expect("parsnips", "turnips", "Closed report 1"), loopback)
	pest.expectDismissal("A moderator has kicked you out")
	wantAll(t, s.admin("audit"), "Mia (moderator)")
	s.wantAudit("add-moderator read-report mute kick close-report")

	wantAll(t, s.admin("status", "--json"), `"reports":2`, `"open_reports":1`)
	wantAll(t, s.fetchFrom("metrics", "/metrics", http.StatusOK), "barnmud_reports_total 2", "barnmud_reports_open 1")

	s.admin("rename", "Pest", "Lamb")
	s.kill()
	wantAll(t, s.log.String(), "a report has come", "report=2 player=Ann")
	wantNone(t, s.log.String(), "turnips", "parsnips")
	wantNone(t, s.admin("reports"), "parsnips")
	wantAll(t, s.admin("reports", "--all"), "parsnips", "by Mia (moderator) (dealt with)")
	wantAll(t, s.admin("reports", "show", "1"), "Pest (now Lamb)", `Pest tells you, "turnips"`)
	wantAll(t, s.admin("reports", "--limit", "1", "--json"), `"from":"Ann"`, `"text":"swedes"`, `"speaker":"Pest"`)
	s.admin("reports", "close", "2")
	s.admin("reports", "erase", "1")
	s.admin("moderators", "remove", "Mia")
	wantNone(t, s.admin("reports")+s.admin("reports", "show", "1")+s.admin("moderators"), "swedes", "turnips", "parsnips", "Mia  ")
	s.admin("check")
}

func TestAMuteReachesNewcomersAndAddressesLapse(t *testing.T) {
	t.Parallel()
	const home, school = "203.0.113.9", "198.51.100.1"
	s := startServer(t, "--trusted-proxy", loopback, "--shared-address", school)
	from := func(address string) webClient { return s.dialWebWith("", http.Header{"X-Forwarded-For": {address}}) }
	from(home).signUp("Pest")
	from(school).signUp("Pupil")
	s.newPlayer("Local")
	for _, name := range []string{"Pest", "Pupil", "Local"} {
		s.admin("mute", name)
	}
	again := from(home).signUp("Sock")
	neighbour, _ := s.newPlayer("Neighbour")
	// The last is relayed by the proxy with no address of its own.
	for _, c := range []*client{from(school).signUp("Classmate"), neighbour, s.dialWeb("").signUp("Unnamed")} {
		c.send("shout hello")
		c.expect("You shout")
	}
	again.send("shout hello")
	again.expect("You are muted until", "someone at your address is muted")
	wantAll(t, s.admin("player", "Sock"), "along with Pest", "Last address:", home, "also seen from it: Pest")
	wantAll(t, s.admin("player", "Pest", "--json"), `"last_address":"`+home, `"name":"Sock"`)
	s.admin("unmute", "Sock")
	again.send("shout hello")
	again.expect("You shout")
	s.admin("delete", "Pest")
	wantNone(t, s.admin("player", "Sock"), "Pest")

	// Years pass, in which nobody comes back.
	s.terminate()
	path := filepath.Join(t.TempDir(), "export")
	aged := regexp.MustCompile(`("address":"[^"]+","time":")\d+-\d+-\d+`).ReplaceAllString(s.admin("export"), "${1}2001-01-01")
	check(t, os.WriteFile(path, []byte(aged), 0o600))
	s.admin("import", path)
	wantNone(t, s.admin("player", "Sock"), home)
	wantAll(t, s.admin("export"), home)
	s.start()
	s.newPlayer("Later")
	s.terminate()
	wantNone(t, s.admin("export")+s.admin("dump", "households")+s.admin("dump", "address_ages"), home, school)
	s.admin("check")
}
