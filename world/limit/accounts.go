package limit

import (
	"time"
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
	// HashesWorthMention, ahead of a login's own, are a wait of about two seconds.
	HashesWorthMention = 50
	// HashMemory is how long, at most, asking for a hash puts an address behind
	// those that have asked less. It outlasts a turn for each connection.
	HashMemory = 15 * time.Minute
	// Tokens and TokenLife bound the browsers that can resume one character.
	Tokens    = 5
	TokenLife = 30 * 24 * time.Hour
	// Keys bounds the size of a player's record.
	Keys = 20
)

// NameBytes allows each letter of a name three parts of three bytes.
const NameBytes = 9 * LongestSoulName
