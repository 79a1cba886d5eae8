package source_test

import (
	"strings"
	"testing"
)

func TestEveryRoomIsReachedAndLeft(t *testing.T) {
	files := withTunnel(t, copyWorld(t), 3)
	edit(t, files[tunnel], "east: Tunnel 2", "")
	edit(t, files[tunnel], "west: t0", "west: t1")
	problems := mustFail(t, files)
	wantProblem(t, problems, tunnel, 16, `"Tunnel 1" has no way back`)
	wantProblem(t, problems, tunnel, 19, `"Tunnel 2" cannot be reached`)
}

func TestArmourIsHadWithoutMeetingTheGhost(t *testing.T) {
	files := copyWorld(t)
	edit(t, files[house], "north: Garage", "north: Hallway")
	edit(t, files[house], "west: Living Room", "west: Living Room\n      north: Garage")
	if got := mustFail(t, files).Error(); !strings.Contains(got, `"Iron Cuisse" cannot be had without entering the Basement`) {
		t.Errorf("got:\n%s", got)
	}
}

func TestMermaidQuotesTitlesAndPairsExits(t *testing.T) {
	files := withTunnel(t, copyWorld(t), 2)
	edit(t, files[tunnel], "title: Tunnel 1", `title: 'The "End" <b>'`)
	edit(t, files[tunnel], "east: Tunnel 1", "east: t1")
	edit(t, files[tunnel], "west: t0", "north: Village")
	chart := mustLoad(t, files).Mermaid()
	for _, want := range []string{
		`subgraph area3["Tunnel"]`, `r1001["The #34;End#34; #60;b#62;"]`,
		"r115 <-->|east / west| r1000\n", "r1000 -->|east| r1001\n", "r1001 -->|north| r105\n",
	} {
		if !strings.Contains(chart, want) {
			t.Errorf("no %q in:\n%s", want, chart)
		}
	}
	if strings.Contains(chart, "|west") {
		t.Errorf("a two-way exit is drawn twice:\n%s", chart)
	}
}
