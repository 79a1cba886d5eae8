package limit

// The journal, and what the people suggest.
const (
	// JournalEntries bounds the threads and secrets of a world, and JournalConditions the
	// names that each may test. All are tried whenever a player's items or flags change.
	JournalEntries    = 300
	JournalConditions = 12
	// JournalBytes bounds the text of one, which lets a whole journal be queued for a player.
	JournalBytes = 500
	// JournalNext is how many errands and threads the journal opens with, and JournalNamed
	// how many more it names, so that it fits a screen of 24 lines.
	JournalNext  = 4
	JournalNamed = 5
	// JournalPlaces is how many rooms with secrets are named, which takes in the kingdom.
	JournalPlaces = 20
	// TopicsOffered at once are few enough that the newest are not buried.
	TopicsOffered = 9
	// Cues is how many words in one speech can be marked as topics. CuesHeard is how many of
	// the latest a player is remembered to have heard.
	Cues      = 20
	CuesHeard = 100
)
