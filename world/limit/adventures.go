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

// HouseDraws is how often a house is drawn before the stock is taken to be broken. A
// sound stock needs a few dozen draws, of which most end before the solver is asked.
const HouseDraws = 10_000

// A generated house is a short evening's play, with enough locks behind locks to need thought.
const (
	HouseLeastPar   = 20
	HouseMostPar    = 60
	HouseLeastRooms = 12
	HouseMostRooms  = 20
	HouseLeastGates = 3
	HouseMostGates  = 5
	HouseLeastDepth = 2
	HouseMostDepth  = 4
)
