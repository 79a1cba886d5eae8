package limit

// Changing a draft by a form or a building command.
const (
	// EditsAtOnce is more changes than one form makes, and more items and flags than one
	// command names. Each may have to look through a whole file.
	EditsAtOnce = 20
	// EditIndent is far deeper than anyone indents. Each new line is indented as its neighbour is.
	EditIndent = 200
)
