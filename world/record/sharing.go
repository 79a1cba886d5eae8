package record

import "slices"

// Sharing is how a run stands with those of a party. Each player keeps a whole copy of a
// shared run, so whoever leaves has the progress so far.
type Sharing struct {
	// Team is the same in all copies of one shared run, and 0 if it never was shared.
	Team uint64 `json:"team,omitempty"`
	// Party were in the party as the run began, and may join it. With have shared it, in order.
	Party []PlayerID `json:"party,omitempty"`
	With  []PlayerID `json:"with,omitempty"`
	// Left is the Team that the player left by beginning afresh.
	Left uint64 `json:"left,omitempty"`
}

// IsBare reports whether nothing has been found or done yet.
func (r *Run) IsBare() bool { return len(r.Items)+len(r.Gone)+len(r.Flags) == 0 }

// InStepWith reports whether two runs are copies of one, and still alike.
func (r *Run) InStepWith(other *Run) bool {
	return r.Team != 0 && r.Team == other.Team &&
		slices.Equal(r.Items, other.Items) && slices.Equal(r.Gone, other.Gone) && slices.Equal(r.Flags, other.Flags)
}

// Includes reports whether a run has come by all that another has.
func (r *Run) Includes(other *Run) bool {
	within := func(names []string, lists ...[]string) bool {
		all := slices.Concat(lists...)
		return !slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(all, name) })
	}
	return within(other.Items, r.Items, r.Gone) && within(other.Gone, r.Gone) && within(other.Flags, r.Flags)
}

// Follow makes a run a copy of another, but for where its player is.
func (r *Run) Follow(lead *Run) {
	r.Items, r.Gone, r.Flags = slices.Clone(lead.Items), slices.Clone(lead.Gone), slices.Clone(lead.Flags)
	r.Sharing, r.Helped = lead.Sharing, lead.Helped
}
