package source

import (
	"fmt"
	"slices"

	"barnmud/world/solve"
)

// Verdict is what the check of a player's adventure found.
type Verdict struct {
	Problems Problems
	// Publishable is set if it has no error, and is proven winnable.
	Publishable bool
	// These are as much as could be read. Par is 0 unless a win is proven.
	Version, Title, Intro string
	Par, Rooms            int
}

// Summary gives the verdict in a few words, with no capital or full stop.
func (v Verdict) Summary() string {
	has := func(kind solve.Kind) bool {
		return slices.ContainsFunc(v.Problems, func(p Problem) bool { return p.Kind == string(kind) })
	}
	switch mistakes := len(v.Problems.Errors()); {
	case v.Publishable && has(solve.DeadEnd):
		return fmt.Sprintf("winnable, par %d, but a player can get stuck", v.Par)
	case v.Publishable && has(solve.Unproven):
		return fmt.Sprintf("winnable, par %d, but a player may be able to get stuck", v.Par)
	case v.Publishable:
		return fmt.Sprintf("winnable, par %d", v.Par)
	case has(solve.Unwinnable):
		return "unwinnable: there is no way to win it yet"
	case v.Par == 0 && has(solve.Unproven):
		return "unproven: there are too many ways to play it for a win to be found"
	case mistakes == 1:
		return "1 mistake to mend"
	default:
		return fmt.Sprintf("%d mistakes to mend", mistakes)
	}
}
