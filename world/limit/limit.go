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
	// NamesPerLine bounds a line of guesses, as a repeat costs no guess.
	NamesPerLine = 2 * Guesses
	// CompletedWords is the longest name, in words, that Tab can finish.
	CompletedWords = 6
	// PlacesPassed is how many places a journey names, as one may cross thousands.
	PlacesPassed = 30
	// Bans bounds the one record that holds them all, which every login reads.
	Bans = 2000
	// WaitingTells and Ignored bound the size of a player's record.
	WaitingTells = 50
	Ignored      = 100
	// WaitingNotes leaves room for news, and for tells that a broken link gave back.
	WaitingNotes = 2 * WaitingTells
	// Party stays below Crowd, so that a party can see itself come and go.
	Party = 8
	// ReportsPerDay, for one player, keeps the store from being filled by them.
	ReportsPerDay = 20
	// LastWordsLetters keeps an epitaph to what others will bear to reread.
	LastWordsLetters = 200
)

// Work on many things is cut into slices, so that others' commands and saves get
// their turns in between.
const (
	// PlayersPerStep is how many players one step of a reload or a ban deals with.
	PlayersPerStep = 32
	// SoulsPerCommit is how many souls one commit adds or changes for an admin.
	// Each may lie on pages of its own.
	SoulsPerCommit = 100
	// StagedPerCommit is how many names of a list one commit sets aside. They lie
	// side by side, so they cost far less.
	StagedPerCommit = 5000
)
