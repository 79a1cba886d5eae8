package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	bolt "go.etcd.io/bbolt"
)

// scriptT gives a script's own *testing.T to the harness.
type scriptT struct{ *testing.T }

func (t scriptT) Run(name string, run func(testscript.T)) {
	t.T.Run(name, func(t *testing.T) { run(scriptT{t}) })
}

func (scriptT) Verbose() bool { return testing.Verbose() }

type scriptServerKey struct{}

func TestAdminScripts(t *testing.T) {
	t.Parallel()
	seed := seedThatRolls(t, 6)
	testscript.RunT(scriptT{t}, testscript.Params{
		Dir: filepath.Join("testdata", "admin"),
		Setup: func(env *testscript.Env) error {
			own, _ := env.T().(scriptT)
			// This is the default --data, so scripts need not give it.
			data := filepath.Join(env.WorkDir, "barnmud-data")
			s := newServer(own.T, "--data", data, "--seed", seed)
			s.data = data
			env.Values[scriptServerKey{}] = s
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"admin":     scriptAdmin,
			"start":     withServer(func(s *testServer, _ []string) { s.start() }),
			"halt":      withServer(func(s *testServer, _ []string) { s.terminate() }),
			"trap":      withServer(func(s *testServer, args []string) { s.trap(args[0], args[1]).quit() }),
			"play":      withServer(scriptPlay),
			"inspect":   scriptInspect,
			"refused":   scriptRefused,
			"files":     scriptFiles,
			"restored":  scriptRestored,
			"cut":       scriptCut,
			"setformat": scriptSetFormat,
		},
	})
}

func withServer(run func(*testServer, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, _ bool, args []string) {
		s, _ := ts.Value(scriptServerKey{}).(*testServer)
		run(s, args)
	}
}

// scriptRestored is "restored ACTION EXPORT". It requires the last command's output to be the export,
// but for the audit's line about the action and the mark for the next start.
func scriptRestored(ts *testscript.TestScript, _ bool, args []string) {
	added := regexp.MustCompile(`(?m)^\{"(audit":.*"action":"` + args[0] + `"|file":\{"path":"restored"|end").*\n`)
	got, want := ts.ReadFile("stdout"), ts.ReadFile(args[1])
	if len(added.FindAllString(got, -1)) != 3 || added.ReplaceAllString(got, "") != added.ReplaceAllString(want, "") {
		ts.Fatalf("the store is not %s after a %s", args[1], args[0])
	}
}

// scriptAdmin is "admin ARG...".
func scriptAdmin(ts *testscript.TestScript, mustFail bool, args []string) {
	if err := ts.Exec(binaryPath, append([]string{"admin"}, args...)...); (err != nil) != mustFail {
		ts.Fatalf("admin %q: error %v, want a failure: %v", args, err, mustFail)
	}
}

// scriptPlay is "play NAME LINE...", as a new character with a password.
func scriptPlay(s *testServer, args []string) {
	c := s.dialTelnet("").signUp(args[0])
	c.do(args[1:]...)
	c.quit()
}

// scriptInspect is "inspect FILE [FLAG...]": every inspection, in both forms.
func scriptInspect(ts *testscript.TestScript, _ bool, args []string) {
	var all strings.Builder
	for _, command := range []string{
		"status", "players", "player bob", "souls --name ann --cause barn --since 2001-01-01 --limit 1",
		"buckets", "dump players", "check", "audit", "reports", "bans", "who", "motd",
	} {
		for _, form := range []string{"", " --json"} {
			scriptAdmin(ts, false, slices.Concat(args[1:], strings.Fields(command+form)))
			all.WriteString("$ " + command + form + "\n" + ts.ReadFile("stdout"))
		}
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(all.String()), 0o600))
}

// scriptRefused is "refused CAUSE ARG...": a failure with one line that has
// CAUSE in it, and no other output.
func scriptRefused(ts *testscript.TestScript, _ bool, args []string) {
	scriptAdmin(ts, true, args[1:])
	message := ts.ReadFile("stderr")
	if strings.Count(message, "\n") != 1 || !strings.Contains(message, args[0]) || ts.ReadFile("stdout") != "" {
		ts.Fatalf("want only one line, with %q", args[0])
	}
}

// scriptFiles is "files FOLDER", which prints the names in it.
func scriptFiles(ts *testscript.TestScript, _ bool, args []string) {
	entries, err := os.ReadDir(ts.MkAbs(args[0]))
	ts.Check(err)
	for _, entry := range entries {
		fmt.Fprintln(ts.Stdout(), entry.Name())
	}
}

// scriptCut is "cut FROM TO PERCENT", which copies the start of a file.
func scriptCut(ts *testscript.TestScript, _ bool, args []string) {
	percent, err := strconv.Atoi(args[2])
	ts.Check(err)
	whole := ts.ReadFile(args[0])
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(whole[:len(whole)*percent/100]), 0o600))
}

// scriptSetFormat is "setformat FILE BUCKET VERSION". In any bucket but meta, it
// makes a foreign bolt file or a stray record.
func scriptSetFormat(ts *testscript.TestScript, _ bool, args []string) {
	db, err := bolt.Open(ts.MkAbs(args[0]), 0o600, nil)
	ts.Check(err)
	defer func() { ts.Check(db.Close()) }()
	ts.Check(db.Update(func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists([]byte(args[1]))
		if err != nil {
			return err
		}
		return bucket.Put([]byte("format"), []byte(args[2]))
	}))
}
