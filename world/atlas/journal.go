package atlas

// Journal is what there is to follow up and find out in the areas.
type Journal struct {
	Threads []*Thread
	Secrets []*Secret
	// Finale is found with the last of the secrets, and may be nil.
	Finale *Secret
}

// IsEmpty reports whether the areas have nothing for a journal.
func (j *Journal) IsEmpty() bool { return len(j.Threads)+len(j.Secrets) == 0 }

// Thread is open while its condition holds. Those that share a name are the stages of
// one, of which the first that holds is shown.
type Thread struct {
	Name string
	Condition
	// Backticks in Text mark a command.
	Text string
}

// Secret is found for good once its flag is set: by a rule, or by the journal when its
// condition, if it has one, first holds.
type Secret struct {
	Flag *Fact
	Condition
	// Clue is told in Room until it is found, and Text is kept in the journal after.
	// Backticks in either mark a command.
	Room       *Room
	Clue, Text string
	// Picture is a finale's, and may be nil.
	Picture *Picture
}
