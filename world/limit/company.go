package limit

// What players write of themselves.
const (
	// DescriptionLetters keeps a description to a few rows, and a player's record small.
	DescriptionLetters = 300
	// AFKNoteLetters keeps a note short enough to stand in the list of who is playing.
	AFKNoteLetters = 60
	// ShortestNameStart keeps a stray letter from standing for a player.
	ShortestNameStart = 2
)
