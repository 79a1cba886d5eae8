package source_test

import (
	"strings"
	"testing"

	"barnmud/world/source"
)

func TestARoomThatIsNotReachedOrLeftIsAWarning(t *testing.T) {
	files := withTunnel(t, copyWorld(t), 3)
	edit(t, files[tunnel], "east: Tunnel 2", "")
	edit(t, files[tunnel], "west: t0", "west: t1")
	a, problems := check(files)
	wantProblem(t, problems, tunnel, 16, `"Tunnel 1" has no way out`)
	wantProblem(t, problems, tunnel, 19, `"Tunnel 2" cannot be reached`)
	if a == nil || len(problems) != 2 || !strings.HasPrefix(problems[0].String(), tunnel+":16: warning: ") {
		t.Errorf("got:\n%v", problems)
	}
}

func TestMermaidMarksDoorsAndTheVillain(t *testing.T) {
	a, _ := solo(t, crypt(t))
	chart := source.Mermaid(a)
	for _, want := range []string{`-.->|"down, grating, needs Iron Key"|`, `{{"Tomb, villain Wight"}}`, "<-->|northeast / southwest|", "-->|up|"} {
		if !strings.Contains(chart, want) {
			t.Errorf("no %q in:\n%s", want, chart)
		}
	}
}

func TestMermaidQuotesTitlesAndPairsExits(t *testing.T) {
	files := withTunnel(t, copyWorld(t), 2)
	edit(t, files[tunnel], "title: Tunnel 1", `title: 'The "End" <b>'`)
	edit(t, files[tunnel], "east: Tunnel 1", "east: t1")
	edit(t, files[tunnel], "west: t0", "north: Village")
	chart := source.Mermaid(mustLoad(t, files))
	for _, want := range []string{
		`subgraph area2["Tunnel"]`, `r1001["The #34;End#34; #60;b#62;"]`,
		"r115 <-->|east / west| r1000\n", "r1000 -->|east| r1001\n", "r1001 -->|north| r105\n",
	} {
		if !strings.Contains(chart, want) {
			t.Errorf("no %q in:\n%s", want, chart)
		}
	}
	if strings.Contains(chart, "r1000 -->|west") || strings.Contains(chart, "r1000 <-->|west") {
		t.Errorf("a two-way exit is drawn twice:\n%s", chart)
	}
}
