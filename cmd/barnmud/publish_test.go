package main

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"

	"barnmud/world/limit"
)

const moonFile = `# Mia's first game.
adventure: Moon Base
by: Mia
intro: The alarm has stopped, which is worse.
villain: {name: Robot, room: Reactor}
rooms:
  - title: Airlock   # the start
    description: Cold and bright.
    exits: {east: Galley, down: Reactor}
  - title: Galley
    exits: {west: Airlock}
    items: [Spanner]
  - title: Reactor
`

// runSSH runs one command through the real ssh, requires an exit status, and returns all that it printed.
func (s *testServer) runSSH(key testKey, input string, status int, command ...string) string {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	process := exec.CommandContext(ctx, need(s.t, "ssh"), slices.Concat(s.openSSHOptions(key), []string{"-oLogLevel=error", anyUser + "@" + loopback}, command)...)
	process.Stdin = strings.NewReader(input)
	output, _ := process.CombinedOutput() // the status says what the error would
	if got := process.ProcessState.ExitCode(); got != status {
		s.t.Fatalf("ssh %q exited with %d, want %d:\n%s", command, got, status, output)
	}
	return string(output)
}

func TestPublishingOverSSHOutlastsAKill(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	_, key := s.newPlayer("Mia")
	wantAll(t, s.runSSH(key, moonFile, 0, "publish", "moon"), "moon: winnable, par 4.", "published mia/moon")
	s.kill()
	s.start()
	if got := s.runSSH(key, "", 0, "source", "moon"); got != moonFile {
		t.Errorf("the file came back as:\n%s", got)
	}

	broken := strings.Replace(moonFile, "east: Galley", "east: Gally", 1)
	wantAll(t, s.runSSH(key, broken, 1, "publish", "moon.yaml"), "moon.yaml:9: ", `did you mean "Galley"`, "last good version stays open")
	wantAll(t, s.runSSH(key, "", 0, "source", "mia/moon"), "Gally")

	friend := s.openSSHWith([]testKey{newKey(t)}, "-tt", "new@"+loopback, "play", "mia/moon")
	friend.expect("What is your name?")
	friend.send("Ann")
	friend.expect("Moon Base", "Cold and bright.")
	wantAll(t, friend.do("east", "get spanner", "west", "down"), "You have won")
	wantAll(t, s.admin("adventures"), "mia/moon", "open", "Moon Base")
	wantAll(t, s.admin("player", "Ann"), "mia/moon: 4 moves")
}

func TestSSHCommandsNameWhatIsWrong(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	mia, key := s.newPlayer("Mia")
	_, other := s.newPlayer("Eve")
	asNotepadSaves, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(moonFile, "\n", "\r\n"))
	check(t, err)
	wantAll(t, s.runSSH(key, asNotepadSaves, 0, "publish", "Moon"), "par 4", "mia/moon")
	for _, c := range []struct {
		key            testKey
		input, command string
		want           string
	}{
		{key, "", "publish moon", "No file came"},
		{key, moonFile, "publish", "publish NAME < NAME.yaml"},
		{key, moonFile, "publish ../moon!", "letters, digits"},
		{key, moonFile + strings.Repeat("# padding\n", limit.WorkBytes/10), "publish moon", "256 KiB"},
		{key, moonFile + "prize: golden apple\n", "check moon", "moon.yaml:14: "},
		{key, "", "source sun", "only: moon"},
		{other, "", "source mia/moon", "Eve has no adventures"},
		{newKey(t), moonFile, "publish moon", "no character here yet"},
		{newKey(t), moonFile, "check moon", "PreferredAuthentications=password NAME@HOST"},
	} {
		wantAll(t, s.runSSH(c.key, c.input, 1, c.command), c.want)
	}
	wantAll(t, mia.do("build"), "moon: published.")
	s.admin("mute", "Mia")
	wantAll(t, s.runSSH(key, moonFile, 1, "publish", "moon"), "muted")
	s.admin("ban", "Mia")
	wantAll(t, s.runSSH(key, "", 1, "source", "moon"), "banned")
}

func TestAPasswordPublishesToo(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.dialTelnet("").signUp("Mia").quit()
	for password, want := range map[string]string{goodPassword: "published mia/moon", "not the password": "Wrong password"} {
		session, err := s.connectSSH(sshVisit{user: "mia", password: password}).NewSession()
		check(t, err)
		session.Stdin = strings.NewReader(moonFile)
		output, _ := session.CombinedOutput("publish moon") // the output says what the error would
		wantAll(t, string(output), want)
	}
}

func TestBuildingInTheGameKeepsTheFilesComments(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	mia, key := s.newPlayer("Mia")
	s.runSSH(key, moonFile, 0, "publish", "moon")
	mia.send("build moon", "dig up Dome", "describe All glass, and all cracked.", "item Helmet", "publish")
	mia.expect("par 7", "published mia/moon")
	s.kill()
	s.start()
	wantAll(t, s.runSSH(key, "", 0, "source", "moon"), "# Mia's first game.", "# the start", "All glass, and all cracked.")
	wantAll(t, s.dialTelnet("").signUp("Ann").do("play mia/moon", "up"), "Dome", "Helmet")
}

func TestAdminsReviewAndAddAdventures(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	mia, key := s.newPlayer("Mia")
	s.newPlayer("Tom")
	s.admin("publishing", "review")
	wantAll(t, s.runSSH(key, moonFile, 0, "publish", "moon"), "waiting for an admin")
	wantAll(t, mia.do("play mia/moon"), "not open")
	wantAll(t, s.admin("adventures", "--state", "waiting"), "mia/moon")
	wantAll(t, s.admin("adventures", "show", "mia/moon"), "waiting", "  - title: Airlock")
	s.admin("adventures", "approve", "mia/moon")
	wantAll(t, mia.do("play mia/moon"), "Cold and bright")

	folder := t.TempDir()
	check(t, os.Mkdir(filepath.Join(folder, "tom"), 0o700))
	writeFile(t, folder, "sun.yaml", moonFile)
	writeFile(t, folder, "tom/My Cave.YML", moonFile)
	writeFile(t, folder, "stuck.yaml", strings.Replace(moonFile, "east: Galley, ", "", 1))
	writeFile(t, folder, "stray.yaml", strings.Replace(moonFile, "by: Mia", "by: Nobody", 1))
	writeFile(t, folder, "void.yaml", "")
	writeFile(t, folder, "notes.txt", "no adventure")
	table := s.adminRefusal("adventures", "add", folder)
	wantAll(t, table, "mia/sun", "tom/my-cave", "unwinnable", `no player named "Nobody"`, "3 of 5")
	wantNone(t, table, "line 0")
	s.admin("adventures", "withdraw", "mia/moon", "too", "cold")
	mia.expect("has been closed")
	s.admin("adventures", "delete", "mia/sun")
	wantAll(t, s.admin("audit"), "Deleted mia/sun", "Withdrew mia/moon (too cold)", "Approved mia/moon", "Publishing is by review")
}

func TestKeepingAStoreCoversItsAdventures(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	_, key := s.newPlayer("Mia")
	s.runSSH(key, moonFile, 0, "publish", "moon")
	s.runSSH(key, moonFile, 0, "publish", "gone")
	s.admin("adventures", "delete", "mia/gone")
	ann, _ := s.newPlayer("Ann")
	ann.do("play mia/moon", "east", "leave")
	backup, export := filepath.Join(t.TempDir(), "backup"), filepath.Join(t.TempDir(), "export")
	s.admin("backup", backup)
	s.admin("export", export)
	want := s.admin("--json", "adventures", "show", "mia/moon")
	wantAll(t, want, `"stops":[{"room":"Galley","players":1}]`)
	s.terminate()
	for _, step := range [][]string{{"restore", backup}, {"import", export}, {"compact"}} {
		s.admin(step...)
		s.admin("check")
		if got := s.admin("--json", "adventures", "show", "mia/moon"); got != want {
			t.Errorf("after %s, got %s, want %s", step[0], got, want)
		}
	}
	var header struct {
		Barnmud struct {
			Last int `json:"last_adventure"`
		}
	}
	check(t, json.NewDecoder(bytes.NewBufferString(s.admin("export"))).Decode(&header))
	if header.Barnmud.Last != 2 {
		t.Errorf("the deleted adventure's id could be given out again: the last is %d", header.Barnmud.Last)
	}
	s.admin("rename", "Mia", "Zoe")
	wantAll(t, s.admin("adventures"), "zoe/moon")
	s.admin("delete", "Zoe")
	s.admin("check")
	wantNone(t, s.admin("export"), "Moon Base", "Galley")
}

func TestAnUploadThatIsCutOffIsNotSaved(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	_, key := s.newPlayer("Mia")
	// A dropped link looks at first like the end of the file, so it takes many to see a race.
	for i := range 200 {
		connection := s.connectSSH(sshVisit{keys: []ssh.Signer{key}})
		session, err := connection.NewSession()
		check(t, err)
		input, err := session.StdinPipe()
		check(t, err)
		check(t, session.Start("publish moon"))
		_, err = io.WriteString(input, moonFile)
		check(t, err)
		// Its answer shows that the server has all that was sent.
		_, err = session.SendRequest("keepalive@openssh.com", true, nil)
		if check(t, err); i%2 == 0 {
			check(t, session.Close())
			_ = session.Wait() // it has no status
		}
		check(t, connection.Close())
	}
	wantAll(t, s.runSSH(key, "", 1, "source", "moon"), "no adventures yet")
}
