package atlas

// Shop is what treasure buys.
type Shop struct {
	Room   *Room
	Seller string
	// Change is the treasure, worth 1, in which change is given.
	Change string
	// The game has a plain sentence for any of these that is empty. Backticks mark a command.
	Greeting, Sold, TooDear, Elsewhere string
	// Penniless says how treasure is come by, and may be empty.
	Penniless string
	// Sets names the flags of the areas that a purchase sets.
	Sets []string
	// Wares are numbered from 1. Titles come first, and those of one slot are together.
	Wares []Ware
}

// Ware is a title, or a thing to wear.
type Ware struct {
	Name string
	// Slot is empty for a title.
	Slot        string
	Price       int
	Description Text
}
