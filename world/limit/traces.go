package limit

import "time"

// What players leave for each other. All of it is kept in memory, so these also bound
// what a start reads and what a login looks through.
const (
	// ChatKept lines fit in half a listener's queue, and ChatShown on one screen.
	ChatKept  = 100
	ChatShown = 15
	// Notices of NoticeLetters keep the board to a screen or two.
	Notices       = 20
	NoticeLetters = 200
	// NoticesEach keeps a few players from filling the board.
	NoticesEach = 2
	// NoticeLife clears the board of what is stale, and NoticeSafe is how long a
	// player's only notice stays up, however many others want its place.
	NoticeLife = 30 * 24 * time.Hour
	NoticeSafe = 3 * 24 * time.Hour
	// Deeds are the wins and releases kept for the news, and DeedsEach keeps one
	// player from crowding out the rest.
	Deeds     = 60
	DeedsEach = 4
	// NewsNames in a sentence, and NewsAdventures with a sentence each, keep the news
	// to a few lines.
	NewsNames      = 4
	NewsAdventures = 2
	// Lately is how far back the news goes for a newcomer.
	Lately = 30 * 24 * time.Hour
	// WinnersShown is one page of a visitors' book.
	WinnersShown = 10
)
