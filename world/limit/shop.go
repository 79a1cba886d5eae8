package limit

// The shop.
const (
	// Wares keeps the list of a shop to a few screens.
	Wares = 100
	// WareLetters, for a ware's name or slot, keeps a line of the list of who is playing short.
	WareLetters = 40
	// WaresOwned bounds the size of a player's record, however often the stock changes.
	WaresOwned = 2 * Wares
	// WornInWho is how many of a player's things the list of who is playing names.
	WornInWho = 5
)
