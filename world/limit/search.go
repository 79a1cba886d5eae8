package limit

// Anyone may search the lost, and a search must read past the souls whose names
// are hidden, of which there may be any number.
const (
	// SearchReads is how many souls and names one search reads, in a few
	// milliseconds.
	SearchReads = 1000
	// SearchMissesPerName keeps one hidden name from using up a search.
	SearchMissesPerName = 200
)
