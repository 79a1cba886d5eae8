package limit

// How much is shown at once.
const (
	// Completions and Who keep Tab, and the list of who is playing, to a few screens.
	Completions = 100
	Who         = 50
	// Haunts is how many souls are kept in memory to be seen, and HauntsInSight how
	// many of them one place names.
	Haunts        = 30
	HauntsInSight = 3
	// ReleaseOffers keeps the buttons to what a phone has room for.
	ReleaseOffers = 3
	// A player may set a width from NarrowestWindow to WidestWindow.
	NarrowestWindow = 20
	WidestWindow    = 500
	// A map reaches this far from the player, which takes in the whole kingdom.
	MapReachX = 4
	MapReachY = 3
	// TrappedShown is how many names the barn shows to one it has trapped.
	TrappedShown = 20
	// Excerpt is how many letters of what a player typed are quoted back.
	Excerpt = 40
	// SoulsPerPage fits a page of the lost on one screen.
	SoulsPerPage = 20
)

// PhrasebookBytes bounds the lines that are kept to be sent again. It holds what a few
// hundred rooms show.
const PhrasebookBytes = 256 << 10
