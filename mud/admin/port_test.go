package admin

import (
	"context"
	"log/slog"
	"net"
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"barnmud/assets/assettest"
	"barnmud/mud"
	"barnmud/mud/session"
	"barnmud/store/storetest"
)

// openPort serves the admin port of a new server, whose world is not running yet.
func openPort(t *testing.T) (Folder, *mud.Server) {
	t.Helper()
	folder, log := Folder(t.TempDir()), slog.New(slog.DiscardHandler)
	db, release, err := folder.OpenToServe(t.Context(), log)
	storetest.Must(t, err)
	t.Cleanup(release)
	t.Cleanup(func() { storetest.Must(t, db.Close()) })
	world := t.TempDir()
	storetest.Must(t, os.CopyFS(world, assettest.World(t)))
	assets, err := ChosenAssets(world)
	storetest.Must(t, err)
	server, err := mud.New(mud.Config{Store: db, Atlas: assets.Atlas(), Log: log})
	storetest.Must(t, err)
	port, err := NewPort(session.NewHost(server, db.Accounts(), 0), db, folder, assets)
	storetest.Must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	storetest.Must(t, err)
	t.Cleanup(func() { storetest.Must(t, listener.Close()) })
	go func() { _ = port.Serve(listener) }() // it reports the closing
	storetest.Must(t, folder.Prepare(db, assets, listener.Addr().String()))
	return folder, server
}

func runWorld(t *testing.T, server *mud.Server) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- server.Run(ctx) }()
	return func() {
		cancel()
		storetest.Must(t, <-stopped)
	}
}

// typed sends a line to the port as ssh does, and returns all that is printed.
func typed(t *testing.T, folder Folder, line string, pty bool) string {
	t.Helper()
	port, err := folder.dial()
	storetest.Must(t, err)
	defer func() { _ = port.Close() }()
	s, err := port.NewSession()
	storetest.Must(t, err)
	if pty {
		storetest.Must(t, s.RequestPty("xterm", 24, 80, ssh.TerminalModes{}))
	}
	printed, _ := s.CombinedOutput(line) // a failure is in what is printed
	return string(printed)
}

func TestThePortTakesNoFileByItsPathOrThroughATerminal(t *testing.T) {
	folder, server := openPort(t)
	defer runWorld(t, server)()
	for _, command := range []string{"souls import", "adventures add"} {
		if got := typed(t, folder, command+" handed-in", false); !strings.Contains(got, "opens no path") {
			t.Errorf("%s with a path printed %q", command, got)
		}
		if got := typed(t, folder, command+" -", true); !strings.Contains(got, "use ssh -T") {
			t.Errorf("%s in a terminal printed %q", command, got)
		}
	}
}

func TestStatusShowsAStopWhileItIsCountedDown(t *testing.T) {
	folder, server := openPort(t)
	defer runWorld(t, server)()
	shown := regexp.MustCompile(`(?s)Stops at: +[-0-9]+ [:0-9]+ \(new rooms\)\n.*"stop":\{"at":"[-0-9T:]+Z","reason":"new rooms"\}`)
	status := func() string { return typed(t, folder, "status", false) + typed(t, folder, "status --json", false) }
	typed(t, folder, "stop --in 20m new rooms", false)
	if got := status(); !shown.MatchString(got) {
		t.Errorf("in a countdown, status printed\n%s", got)
	}
	typed(t, folder, "stop --cancel", false)
	if got := status(); !strings.Contains(got, "Open reports") || strings.Contains(strings.ToLower(got), "stop") {
		t.Errorf("with no countdown, status printed\n%s", got)
	}
}
