package record

import (
	"slices"
	"time"
)

// Adventuring is a player's progress in the adventures, and in the areas' own rules.
type Adventuring struct {
	// Flags are those that the areas' rules have set.
	Flags []string `json:"flags,omitempty"`
	// Runs are unfinished. The last is the one played most lately.
	Runs    []Run    `json:"runs,omitempty"`
	Results []Result `json:"results,omitempty"`
	// PartyBests has the best shared win of each adventure, and Nights the first finished
	// run in each of the latest nightly houses.
	PartyBests []Finish `json:"party_bests,omitempty"`
	Nights     []Finish `json:"nights,omitempty"`
	Streak     Streak   `json:"streak,omitzero"`
}

// Run is one player's way through an adventure so far.
type Run struct {
	Adventure string `json:"adventure"`
	// Version is that of the adventure's file when the run was last found winnable.
	Version string `json:"version"`
	// Room is where the player left off, and From where they go on leaving.
	Room RoomID `json:"room,omitempty"`
	From RoomID `json:"from,omitempty"`
	// An annex keeps its Items and Gone in the Life.
	Items []string `json:"items,omitempty"`
	Gone  []string `json:"gone,omitempty"`
	Flags []string `json:"flags,omitempty"`
	// Moves is out of date in the last run: see Life.
	Moves int `json:"moves,omitempty"`
	// Helped keeps the run off the board. A hint sets it, and so does an admin's hand.
	Helped bool `json:"helped,omitempty"`

	Sharing
}

// Result is what is kept of a player's wins in one adventure.
type Result struct {
	Adventure string `json:"adventure"`
	// Moves is the fewest of any win without help, and 0 if there was none. At is when.
	Moves int       `json:"moves,omitempty"`
	At    time.Time `json:"at,omitzero"`
	// Prize is the day on which the prize was last given.
	Prize Day `json:"prize,omitempty"`
	// Wins counts them all, with help or without, and Latest is when the last was.
	Wins   int       `json:"wins,omitempty"`
	Latest time.Time `json:"latest,omitzero"`
	// Lantern is set if they count in the Standing's Wins too.
	Lantern bool `json:"lantern,omitempty"`
}

// RunOf returns the player's run in an adventure, or nil.
func (a *Adventuring) RunOf(adventure string) *Run {
	for i := range a.Runs {
		if a.Runs[i].Adventure == adventure {
			return &a.Runs[i]
		}
	}
	return nil
}

// ResultOf returns nil for an adventure that the player has not won.
func (a *Adventuring) ResultOf(adventure string) *Result {
	for i := range a.Results {
		if a.Results[i].Adventure == adventure {
			return &a.Results[i]
		}
	}
	return nil
}

// EarlyWins counts the wins of a lantern that no result has, as format 1 kept none.
// The player's next such win takes them into its result.
func (c *Character) EarlyWins() int {
	if c.Wins == 0 || slices.ContainsFunc(c.Results, func(r Result) bool { return r.Lantern }) {
		return 0
	}
	return c.Wins
}

func (a Adventuring) copiedOver(old Adventuring) Adventuring {
	a.Flags, a.Results = copied(old.Flags, a.Flags), copied(old.Results, a.Results)
	// The old runs are about to be written over, so the last one's lists are kept for the new last.
	var spare Run
	if len(old.Runs) > 0 {
		spare = old.Runs[len(old.Runs)-1]
	}
	a.Runs = copied(old.Runs, a.Runs)
	for i := len(a.Runs) - 1; i >= 0; i-- {
		run := &a.Runs[i]
		run.Items, run.Gone, run.Flags = copied(spare.Items, run.Items), copied(spare.Gone, run.Gone), copied(spare.Flags, run.Flags)
		spare = Run{}
	}
	// The lists of players in these and in the runs are replaced, and never changed.
	a.PartyBests, a.Nights = slices.Clone(a.PartyBests), slices.Clone(a.Nights)
	return a
}
