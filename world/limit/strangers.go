package limit

// What one command may cost in an adventure that a player wrote.
const (
	// StoryBytes of its prose are shown in one step. That is several screens, and a small
	// part of a listener's queue.
	StoryBytes = 16 << 10
	// WorkItems, WorkFacts (items and flags) and WorkFactBytes (their names) bound a saved
	// run, and the search of what is carried.
	WorkItems     = WorkRooms
	WorkFacts     = 2 * WorkRooms
	WorkFactBytes = 24 << 10
	// CarriedSearched of the latest items are compared with part of a name. A full name finds any.
	CarriedSearched = 60
	// RoomNames counts all that a room's items, things and creatures answer to, and
	// RoomPhrases those of its actions and topics. A command is compared with each.
	RoomNames   = 200
	RoomPhrases = 500
	// WorkNameLetters keeps a name or a title to a row, and too short for a message.
	WorkNameLetters = 80
)
