package limit

// FileBytes bounds a world's file or a list of souls. It is far more than anyone
// writes, and little enough to hold in memory.
const FileBytes = 8 << 20

// A whole world. Together these bound the time and memory that loading takes. A
// token is a key, a value or a punctuation mark of YAML, or a line of art or verse.
const (
	// WorldBytes and WorldTokens fit 7,000 rooms as rich as the embedded ones.
	WorldBytes  = 16 << 20
	WorldTokens = 1_500_000
	// Rooms is about as many as WorldTokens allows of the barest.
	Rooms = 50_000
	// FolderEntries lets 10,000 rooms have a file each, and an editor's backup.
	FolderEntries = 25_000
	// Treasures is a hundred times the embedded number. Each guess is compared
	// with them all.
	Treasures = 10_000
)

// Adventures have limits of their own, so that none can use up the world's.
const (
	// AdventureBytes, AdventureTokens and AdventureRooms are a small share of the
	// limits on all adventures, so that one leaves room for the rest.
	AdventureBytes  = 4 << 20
	AdventureTokens = 400_000
	AdventureRooms  = 10_000
	// AllAdventureBytes and AllAdventureTokens fit 1,200 as rich as the embedded one.
	AllAdventureBytes  = 32 << 20
	AllAdventureTokens = 2_000_000
	// AdventureNameLetters keeps a name easy to type, and small in a player's record.
	AdventureNameLetters = 60
)

// The parts of a world.
const (
	// PartBytes bounds a room, a picture and the inscription. One that is larger
	// could not be queued for a player.
	PartBytes = QueueBytes
	// RoomTokens allows a thousand items. The YAML parser needs 1 KiB a token.
	RoomTokens = 10_000
	// WorldNameLetters, for an id, a title or a name, is over two rows of a
	// terminal. Names are compared letter by letter, and some are keys in the store.
	WorldNameLetters = 200
	// Nesting and KeyBytes are far more than an area needs. The YAML parser
	// copies the keys above each value.
	Nesting  = 32
	KeyBytes = 100
	// RepeatedMarks bounds a run of the marks that the YAML parser reads again
	// at every letter.
	RepeatedMarks = 64
)

const (
	// SocialNames is several times the embedded number. Each is a command that a slip
	// is compared with.
	SocialNames = 500
	// SocialLetters keeps a gesture, which a whole crowd may be sent, no longer than talk.
	SocialLetters = 200
)

// The check of a world that has mistakes.
const (
	// Problems is more than anyone corrects before checking again, and
	// ProblemLetters more than any needs.
	Problems       = 1000
	ProblemLetters = 1000
	// Warnings is as many as are listed. Unlike errors, more do not stop the check.
	Warnings = 1000
	// ShownLetters is as much of a faulty line as a message repeats.
	ShownLetters = 160
	// FaultyTokens is how much of rooms with mistakes is read. Only those can cost
	// the YAML parser the square of their size.
	FaultyTokens = 15_000
	// SuggestionSteps is how many pairs of letters may be compared to find what
	// misspelt words meant.
	SuggestionSteps = 50_000_000
)

// PrizeActions is how many actions one prize may have.
const PrizeActions = 20

// Coordinate keeps a slip of the finger from stretching a map for miles.
const Coordinate = 10_000

// Nudges is how far a room is slid along to find it a free place on a map. Without a
// bound, a crowded map would cost the square of its rooms.
const Nudges = 16

// ArtWidth is the width of a standard terminal.
const ArtWidth = 80

const (
	// FewestTreasures keeps a hoard of ten from being guessed blind.
	FewestTreasures = 60
	// Worth keeps the sum of a bank far from overflow.
	Worth = 1_000_000
)
