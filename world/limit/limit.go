// Package limit holds every bound that the server enforces, each with its
// reason, and spells them for messages. It has no state, so any package may
// import it.
package limit

// The game.
const (
	// Crowd is how many players a place holds before it stops announcing
	// strangers, which would cost the square of their number.
	Crowd = 20
	// Named is how many of a crowd, or of the kinds on a floor, are named.
	Named = 12
	// Guesses keeps a pasted catalogue of treasures from paying.
	Guesses = 15
	// WaitingTells and Ignored bound the size of a player's record.
	WaitingTells = 50
	Ignored      = 100
	// Party stays below Crowd, so that a party can see itself come and go.
	Party = 8
	// ReportsPerDay, for one player, keeps the store from being filled by them.
	ReportsPerDay = 20
	// LastWordsLetters keeps an epitaph to what others will bear to reread.
	LastWordsLetters = 200
)
