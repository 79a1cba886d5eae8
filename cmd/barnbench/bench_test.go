package main

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"barnmud/cmd/barnmud/servertest"
)

// This checks replies, not timings: a small run fails on any wrong or missing one.
func TestASmallRunGetsEveryReply(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("barnbench reads /proc")
	}
	binary, server := filepath.Join(t.TempDir(), "barnbench"), filepath.Join(t.TempDir(), "barnmud")
	if err := servertest.Build(server, false); err != nil {
		t.Fatal(err)
	}
	if output, err := exec.Command("go", "build", "-o", binary, "-ldflags=-w", ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	var progress bytes.Buffer
	// "Paced" differs from "busy" only in size. "Searching" differs from "reading" only in its files, which take minutes.
	run := exec.Command(binary, "--binary", server, "--players", "100", "--paced", "1s", "--brief", "1s", "--runs", "1", "--json",
		"--only", "busy,memory,peak,broadcast,logins,reading")
	run.Stderr = &progress
	output, err := run.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &progress)
	}
	rates := 0
	for line := range bytes.Lines(output) {
		var f figure
		if err := json.Unmarshal(line, &f); err != nil {
			t.Fatal(err)
		}
		if f.Unit == "/s" && f.Value > 0 && f.Basis > 0 {
			rates++
		}
	}
	if rates != 4 {
		t.Errorf("got %d rates, want 2 for each transport:\n%s", rates, output)
	}
}

func TestARefusalFailsTheRun(t *testing.T) {
	b := &bot{swarm: &swarm{}, pending: []order{{move, time.Now(), "north", "Hallway"}}}
	if err := b.hear([]byte("\xff\xf9\r\nBot00001 leaves north.\r\n" + prompt)); err != nil || len(b.pending) != 1 {
		t.Errorf("news of another bot was taken for a reply: %v", err)
	}
	if err := b.hear([]byte("\r\nYou can't go that way.\r\n" + prompt)); err == nil || !strings.Contains(err.Error(), "can't go") {
		t.Errorf("a refusal gave %v", err)
	}
}
