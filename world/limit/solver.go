package limit

// The solver counts positions and steps, never seconds, so that every machine gives
// the same verdict. A step is one move tried, or a few names that a move looks at.
const (
	// SolverPositions is the size of adventure up to which the solver is exact.
	SolverPositions = 1_000_000
	// SolverSteps ends, within seconds, the exact search of a file that has hundreds of
	// moves in each position, or hundreds of names in each rule.
	SolverSteps = 200_000_000
	// SolverMoves bounds the moves between positions that a search holds, at 4 bytes each.
	SolverMoves = 32_000_000
	// SolverStateBytes bounds what a search holds of items and flags, as a file may
	// have thousands.
	SolverStateBytes = 64 << 20
	// QuickPositions and QuickSteps bound a search of some milliseconds, which need
	// not wait its turn.
	QuickPositions = 30_000
	QuickSteps     = 500_000
	// ReducedSteps bounds each question about a larger adventure to about a second.
	ReducedSteps = 40_000_000
	// ShorteningSteps is spent on making a way through a larger adventure shorter, and
	// leaves it proven well within a second.
	ShorteningSteps = 6_000_000
	// CommandsShown is how much of the way to a dead end a message spells out, as it
	// may be thousands of moves long.
	CommandsShown = 200
)
