package limit

const (
	// Runs bounds the size of a player's record. Past it, the oldest is forgotten.
	Runs = 50
	// Results is the same for the adventures that a player has won.
	Results = 500
	// PartyBests is the same for those won with a party.
	PartyBests = 50
	// Nights is for how many nights a nightly house keeps its board, and a run in it can
	// be finished. That many may be in memory.
	Nights = 7
	// PicturesRemembered is how many rooms' pictures are not shown again on walking in.
	PicturesRemembered = 16
	// AdventuresPerPage fits a page of the list on one screen.
	AdventuresPerPage = 20
	// HazardTrials is how many rooms are tried for a day's hazards, as each trial is a
	// search of the land.
	HazardTrials = 9
)
