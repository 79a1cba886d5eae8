package limit

// Completions keeps Tab in a crowd from filling the screen.
const Completions = 60

// Who keeps the list of who is playing to a few screens.
const Who = 50

const (
	// Haunts is how many souls are kept in memory to be seen.
	Haunts = 30
	// HauntsInSight is how many of them one place names.
	HauntsInSight = 3
)

// ReleaseOffers keeps the buttons to what a phone has room for.
const ReleaseOffers = 3

// NarrowestWindow and WidestWindow bound the width that a player may set.
const NarrowestWindow, WidestWindow = 20, 500

// MapReachX and MapReachY: a map reaches this far from the player, which takes in the whole kingdom.
const MapReachX, MapReachY = 4, 3

// TrappedShown is how many names the barn shows to one it has trapped.
const TrappedShown = 20

// SoulsPerPage is the length of one page of the roll.
const SoulsPerPage = 20
