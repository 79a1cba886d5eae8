package limit

// The store, and its upkeep.
const (
	// RecentSouls is enough to find a good many different names among them.
	RecentSouls = 200
	// ListingPage is how many items a listing reads in one transaction, during
	// which the file's pages cannot be reused.
	ListingPage = 128
	// RecordsPerCommit bounds a transaction of upkeep, which bbolt holds in memory.
	RecordsPerCommit = 10_000
	// BytesPerCommit does the same where the records are adventures' texts.
	BytesPerCommit = 16 << 20
	// ChoreSlicesPerCommit spares the disk while no player can be waiting for it.
	ChoreSlicesPerCommit = 50
	// ExportLineBytes is far more than any record, and little enough to hold.
	ExportLineBytes = 16 << 20
	// StoreProblems is enough to show that a store needs restoring.
	StoreProblems = 100
	// UnfoldedBytes is a quarter of a minute of 3,000 players' saves. Folding it holds up the next save.
	UnfoldedBytes = 4 << 20
	// JournalledPlayers bounds what is remembered in order to journal their saves. It is several full servers.
	JournalledPlayers = 4 * Connections
	// MappedBytes of address space are more than a store is likely to grow to.
	MappedBytes = 16 << 30
)

// Anyone may search the lost, and a search must read past the souls whose names
// are hidden, of which there may be any number.
const (
	// SearchReads is how many souls and names one search reads, in a few
	// milliseconds.
	SearchReads = 1000
	// SearchMissesPerName keeps one hidden name from using up a search.
	SearchMissesPerName = 200
)
