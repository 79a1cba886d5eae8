package limit

// What one line may ask for.
const (
	// CommandsPerLine bounds how long a line can run, as it cannot be interrupted.
	CommandsPerLine = 60
	// CommandBytes is longer than any command but talk, and bounds the cost of parsing one.
	CommandBytes = 240
	// NounsPerCommand bounds the searches that one command makes.
	NounsPerCommand = 8
	// Joints is how many commas and "and"s of a line are tried as the end of a command.
	Joints = 2 * NounsPerCommand
	// NounWords is more than any name needs, and bounds the cost of matching.
	NounWords = 12
	// VerbWords is the length of the longest way to say a verb.
	VerbWords = 6
	// CompoundLetters is the shortest half of a word that can stand for it, so that "body"
	// is part of "platebody" and "ring" is not of "earring".
	CompoundLetters = 4
	// Aliases and AliasLetters bound the size of a player's record.
	Aliases      = 30
	AliasLetters = 200
	// KindsSearched is how many kinds of treasure, on a floor or in hand, are compared
	// with part of a name. A full name finds any.
	KindsSearched = 200
	// MentionBytes is how much of a room's prose is searched for a word that names no thing.
	MentionBytes = 8 << 10
	// PlacesKnown is how many of the nearest rooms "go to" compares with part of a title,
	// and PlacesKnownWell how many of those it also knows by what stands in them.
	PlacesKnown     = 500
	PlacesKnownWell = 40
)

// PhrasesCompared is how many of a room's actions can be put in other words. Any can be
// typed as its builder wrote it.
const PhrasesCompared = 200

// GuessWords is how many words, not counting small ones, are taken for an answer to a riddle
// when they are said to nobody. More are likelier to be chat, or a command.
const GuessWords = 2
