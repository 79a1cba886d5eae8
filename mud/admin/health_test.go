package admin

import (
	"context"
	"log/slog"
	"net"
	"os"
	"strings"
	"testing"
	"time"

	"barnmud/assets/assettest"
	"barnmud/mud"
	"barnmud/mud/session"
)

// An open port is not enough: the world goroutine must be turning.
func TestHealthFollowsTheWorldGoroutine(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder, log := Folder(t.TempDir()), slog.New(slog.DiscardHandler)
	wantFailure := func(patience time.Duration, phrase string) {
		t.Helper()
		if err := folder.CheckHealth(t.Context(), patience); err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("the check gave %v, want %q", err, phrase)
		}
	}
	db, release, err := folder.OpenToServe(t.Context(), log)
	check(err)
	defer release()
	defer func() { check(db.Close()) }()
	world := t.TempDir()
	check(os.CopyFS(world, assettest.World(t)))
	assets, err := ChosenAssets(world)
	check(err)
	server, err := mud.New(mud.Config{Store: db, Atlas: assets.Atlas(), Log: log})
	check(err)
	port, err := NewPort(session.NewHost(server, db.Accounts(), 0), db, folder, assets)
	check(err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(err)
	defer func() { check(listener.Close()) }()
	go func() { _ = port.Serve(listener) }() // it reports the closing
	check(folder.Prepare(db, assets, listener.Addr().String()))

	wantFailure(300*time.Millisecond, "did not answer")

	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- server.Run(ctx) }()
	if err := folder.CheckHealth(t.Context(), time.Minute); err != nil {
		t.Error(err)
	}
	stop()
	check(<-stopped)
	wantFailure(time.Minute, "is stopping")
}
