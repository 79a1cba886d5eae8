package limit

const (
	// Runs bounds the size of a player's record. Past it, the oldest is forgotten.
	Runs = 50
	// Results is the same for the adventures that a player has won.
	Results = 500
	// AdventuresPerPage fits a page of the list on one screen.
	AdventuresPerPage = 20
	// HazardTrials is how many rooms are tried for a day's hazards, as each trial is a
	// search of the land.
	HazardTrials = 9
)
