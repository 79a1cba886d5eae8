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
	// CarriedBytes of the latest items' names are compared with part of a name. A full name finds any.
	CarriedBytes = 2 << 10
	// ItemNames is how many other names one item may have.
	ItemNames = 20
	// WorkTitleBytes is all its rooms' titles, which "go to" compares.
	WorkTitleBytes = 24 << 10
	// RoomNames and RoomNameBytes count all that a room's items, things and creatures answer to, and
	// RoomPhrases those of its actions and topics. A command is compared with each.
	RoomNames     = 200
	RoomNameBytes = 6 << 10
	RoomPhrases   = 500
	// WorkNameLetters keeps a name or a title to a row, and too short for a message.
	WorkNameLetters = 80
)
