package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"barnmud/mud/admin"
	"barnmud/world/atlas"
	"barnmud/world/solve"
	"barnmud/world/source"
)

type worldCheckCommand struct {
	worldPath
	JSON bool `env:"-" help:"Print a line of JSON for each problem, and nothing else."`
}

func (c *worldCheckCommand) Run() error {
	loaded, problems, err := c.load()
	if err != nil {
		return err
	}
	failed := len(problems.Errors()) > 0
	if c.JSON {
		err = printAsJSON(problems)
	} else if showProblems(problems); loaded != nil {
		report := verdicts(loaded, problems)
		if !failed {
			report += summary(loaded)
		}
		_, err = fmt.Print(report)
	}
	if err == nil && failed {
		return admin.ErrReported
	}
	return err
}

type problemRow struct {
	File    string       `json:"file"`
	Line    int          `json:"line"`
	Level   source.Level `json:"level"`
	Kind    string       `json:"kind"`
	Message string       `json:"message"`
}

func printAsJSON(problems source.Problems) error {
	out := json.NewEncoder(os.Stdout)
	out.SetEscapeHTML(false)
	for _, p := range problems {
		if err := out.Encode(problemRow{p.File, p.Line, p.Level, p.Kind, p.Text}); err != nil {
			return err
		}
	}
	return nil
}

// verdicts has a line for each adventure that can be played. The verdict on any other is
// among the problems.
func verdicts(loaded *atlas.Atlas, problems source.Problems) string {
	doubts := map[string]string{}
	for _, p := range problems {
		name := strings.ToLower(strings.TrimSuffix(filepath.Base(p.File), filepath.Ext(p.File)))
		switch solve.Kind(p.Kind) {
		case solve.DeadEnd:
			doubts[name] = ", but it has a dead end"
		case solve.Unproven:
			doubts[name] = ", but not all of it is proven"
		case solve.Unwinnable:
		}
	}
	var lines strings.Builder
	for _, a := range loaded.Adventures {
		if a.Par == 0 {
			fmt.Fprintf(&lines, "%s: %s.\n", a.Name, solve.Unproven)
		} else {
			fmt.Fprintf(&lines, "%s: winnable, par %d%s.\n", a.Name, a.Par, doubts[a.Name])
		}
	}
	return lines.String()
}

// summary counts the world itself, of which an annex is part. An adventure that is
// checked alone is its own world.
func summary(loaded *atlas.Atlas) string {
	areas, rooms, items := map[string]bool{}, 0, 0
	for room := range loaded.AllRooms() {
		if room.Adventure == nil || room.Adventure.Annex || loaded.Solo {
			areas[room.Area] = true
			rooms++
			items += len(room.Items)
		}
	}
	return fmt.Sprintf("No mistakes. Areas: %d, rooms: %d, items: %d, treasures: %d.\n", len(areas), rooms, items, len(loaded.Treasures))
}
