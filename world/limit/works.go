package limit

import "time"

// Players' own adventures.
const (
	// Works bounds what one character keeps in the store, drafts included.
	Works = 10
	// WorkBytes and WorkRooms are ample for anything written by hand, and bound the cost of a check.
	WorkBytes = 256 << 10
	WorkRooms = 500
)

// Keeping, finding, loading and saving them.
const (
	// Drafts are the earlier ones of a work that are kept, for undoing.
	Drafts = 50
	// DraftBytes bounds their text.
	DraftBytes = 2 * WorkBytes
	// IntroLetters of an introduction are kept beside a work's title, for lists and its page.
	IntroLetters = 2000
	// SearchWords of a search are looked for.
	SearchWords = 8
	// SearchEntries are the works that it looks among, which takes a millisecond or two.
	SearchEntries = 20_000
	// NewestWorks follow the world's own adventures, so that the list still fits a screen.
	NewestWorks = 5
	// SourceLines of a file are shown in the game, which a listener's queue has room for.
	SourceLines = 200
	// LoadedWorkBytes is the text of all the works that may be played at once. Each takes
	// some times its text's size in memory.
	LoadedWorkBytes = 32 << 20
	// WorkIdle is how often the works that nobody is in are dropped from memory.
	WorkIdle = 30 * time.Second
	// DraftSaves a second, after DraftSaveBurst, keep one author's typing from filling the
	// commits. A save of DraftSaveBytes counts as one more.
	DraftSaves     = 4
	DraftSaveBurst = 40
	DraftSaveBytes = 32 << 10
	// LargeSaveBytesPerSecond is for all saves of DraftSaveBytes or more together, so that no
	// commit has many. One that would wait over LargeSaveWait is refused.
	LargeSaveBytesPerSecond = 1 << 20
	LargeSaveWait           = 20 * time.Second
	// WorkFileBytes is as much of a file as is read. It is enough to find one in UTF-16 too large.
	WorkFileBytes = 2*WorkBytes + 4
	// Upload is how long a client may take to send a file.
	Upload = time.Minute
)

// One request from the page for building.
const (
	// ChangeBytes holds the largest text, in which JSON may spell each byte with two, and its ops.
	ChangeBytes = 3 * WorkBytes
	// ChangeOps is more than one press of a button makes.
	ChangeOps = 8
)

// Changing a draft by a form or a building command.
const (
	// EditsAtOnce is more changes than one form makes, and more items and flags than one
	// command names. Each may have to look through a whole file.
	EditsAtOnce = 20
	// EditIndent is far deeper than anyone indents. Each new line is indented as its neighbour is.
	EditIndent = 200
)
