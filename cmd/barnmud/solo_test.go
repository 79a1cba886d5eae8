package main

import (
	"os"
	"strings"
	"testing"
)

func TestTheSolversWayWinsThroughAPipe(t *testing.T) {
	t.Parallel()
	in := t.TempDir()
	writeFile(t, in, "crypt.yaml", crypt(t))
	way, complaints := runIn(t, in, "", 0, "world", "solve", "crypt.yaml")
	if wantCount(t, way, "\n", len(cryptRun)); complaints != "" {
		t.Errorf("solve also said %q", complaints)
	}
	for _, typed := range []string{way, strings.TrimSpace(way), "\uFEFF" + strings.ReplaceAll(way, "\n", "\r\n")} {
		played, _ := runIn(t, in, typed, 0, "play", "crypt.yaml")
		wantAll(t, played, "The Bell Crypt", "back to sleep", "You have won", "You took 8 moves, and par is 8.")
		wantNone(t, played, "\x1b", "\r", nameQuestion)
	}
	if files, err := os.ReadDir(in); len(files) != 1 {
		t.Errorf("playing left %v (%v)", files, err)
	}
}

func TestEveryPipedLineRuns(t *testing.T) {
	t.Parallel()
	in := t.TempDir()
	writeFile(t, in, "crypt.yaml", crypt(t))
	typed := strings.Repeat("east\n", 500) + strings.Repeat("x", 5000) + "\n\xff\nup\nhint\nhint\npull rope\ndown\neast\ndown\ntalk to sexton\n"
	played, _ := runIn(t, in, typed, 0, "play", "crypt.yaml")
	wantCount(t, played, "The gate is locked.", 500)
	wantAll(t, played, "too long", "not UTF-8", "\nHint: pull rope\n", "You have lost", "Try the bell rope.")

	played, _ = runIn(t, in, "quit\nup\n", 0, "play", "crypt.yaml")
	wantNone(t, played, "Belfry")
}

func TestNoCommandTripsASoloGame(t *testing.T) {
	t.Parallel()
	in := t.TempDir()
	writeFile(t, in, "crypt.yaml", crypt(t))
	var typed strings.Builder
	for verb := range strings.FieldsSeq(`look read get drop give bank inventory adventures play restart talk ask say tell who
		souls release rest score top set password keys help travel open go map enter`) {
		typed.WriteString(verb + "\n" + verb + " Bob\n" + verb + " inscription\n")
	}
	played, _ := runIn(t, in, typed.String()+strings.Join(cryptRun, "\n"), 0, "play", "crypt.yaml")
	wantAll(t, played, "You have won")
}

func TestASoloGameEditsLinesAndGivesTheTerminalBack(t *testing.T) {
	t.Parallel()
	for name, ending := range map[string]string{"Ctrl-C": "half a li\x03", "Ctrl-D": "\x04", "quit": "quit\r"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newServer(t)
			writeFile(t, s.home, "crypt.yaml", crypt(t, "Moths, mostly.", strings.Repeat("Moths. ", 20)))
			shell := "stty rows 24 cols 40; a=$(stty -g); " + binaryPath + ` play crypt.yaml && [ "$a" = "$(stty -g)" ] && echo as it was`
			c := s.runClient("script", "-qec", shell, os.DevNull)
			c.expect("Nave", healthPrompt)
			c.write("nx\x7fe\rget can\t\r")
			c.expect("Vestry", "You pick up the Candle")
			c.write(ending)
			c.expect("as it was")
			if played := c.output.String(); !colourCode.MatchString(played) || widestRow(played) > 40 {
				t.Errorf("want colour, and 40 columns at most: %q", played)
			}
		})
	}
}
