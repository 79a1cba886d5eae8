package limit

// HouseDraws is how often a house is drawn before the stock is taken to be broken. A
// sound stock needs a few dozen draws, of which most end before the solver is asked.
const HouseDraws = 10_000

// A generated house is a short evening's play, with enough locks behind locks to need thought.
const (
	HouseLeastPar, HouseMostPar     = 20, 60
	HouseLeastRooms, HouseMostRooms = 12, 20
	HouseLeastGates, HouseMostGates = 3, 5
	HouseLeastDepth, HouseMostDepth = 2, 4
)
