package source_test

import (
	"strings"
	"testing"

	"barnmud/assets/assettest"
	"barnmud/world/source"
)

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
	files := withTunnel(t, assettest.World(t), 2)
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
