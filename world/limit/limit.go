// Package limit holds every bound that the server enforces, each with its
// reason, and spells them for messages. It has no state, so any package may
// import it.
package limit

import "time"

// Input.
const (
	// LineBytes is longer than anyone types, and short enough to broadcast.
	LineBytes = 1024
	// FrameBytes, for a telnet subnegotiation or a WebSocket message, is far
	// more than any client needs.
	FrameBytes = 8 << 10
	// TypedAheadBytes is how much waiting input a session holds. The rest
	// stays in the socket, so nothing is dropped.
	TypedAheadBytes = 16 << 10
	// CommandRate and CommandBurst let a pasted house run go through at once,
	// and keep one script from crowding out the others.
	CommandRate  = 10
	CommandBurst = 30
	// TalkRate and TalkBurst are lower, as every line reaches many people.
	TalkRate  = 1
	TalkBurst = 5
)

// FileBytes bounds a world's file or a list of souls. It is far more than anyone
// writes, and little enough to hold in memory.
const FileBytes = 8 << 20

// Nesting in an area's YAML is far deeper than the six levels that an area
// needs, and shallow enough to keep the parser quick.
const Nesting = 32

// QueueBytes is the output that may wait for one listener. One who is further
// behind has stopped reading, and is dropped.
const QueueBytes = 256 << 10

// Time. Each frees what an absent client holds.
const (
	Handshake = 20 * time.Second
	Login     = 2 * time.Minute
	Idle      = time.Hour
	// IdleWarning is how long before Idle ends that the player is warned.
	IdleWarning = 5 * time.Minute
	// Goodbye is how long a closing connection has to take its last output.
	Goodbye = 2 * time.Second
)

// Connections. Loopback has no per-address limits, and an IPv6 /64 is one
// address.
const (
	// Connections leaves room above the 10,000 players the server is sized for.
	Connections = 12_000
	// ConnectionsPerAddress fits a household, and keeps one host from taking
	// every seat.
	ConnectionsPerAddress = 16
	// TLSRefusalsAtOnce bounds the handshakes that are made only to say no.
	TLSRefusalsAtOnce = 8
	// SSHAuthTries lets an agent with many keys reach the right one.
	SSHAuthTries = 30
)

// Accounts.
const (
	// SignupsPerWindow keeps one address from squatting on names.
	SignupsPerWindow = 10
	SignupWindow     = time.Hour
	// WrongPasswords, for one name from one address, makes guessing hopeless
	// without letting a stranger lock the owner out.
	WrongPasswords      = 5
	WrongPasswordWindow = 5 * time.Minute
	// ShortestName and LongestName, in letters, keep a name easy to type and list.
	ShortestName = 2
	LongestName  = 20
	// LongestSoulName is for imported souls, whose names are never typed.
	LongestSoulName = 40
	// PasswordLetters is the shortest password.
	PasswordLetters = 8
	// HashesAtOnce keeps a flood of logins to one core and one hash's memory.
	HashesAtOnce = 1
	// Tokens and TokenLife bound the browsers that can resume one character.
	Tokens    = 5
	TokenLife = 30 * 24 * time.Hour
	// Keys bounds the size of a player's record.
	Keys = 20
)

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
