package limit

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
