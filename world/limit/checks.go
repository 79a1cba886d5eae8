package limit

import "time"

// What the check of one player's adventure may read, hold and say.
const (
	// WorkTokens is over twice what WorkBytes of the densest real adventure has.
	WorkTokens = 120_000
	// WorkProblems, of errors and again of warnings, is several screens full. A verdict
	// is sent to an editor at every pause in typing.
	WorkProblems = 50
	// WorkSolverMoves and WorkSolverStateBytes stand for SolverMoves and SolverStateBytes,
	// as the search runs beside a live game.
	WorkSolverMoves      = 12_000_000
	WorkSolverStateBytes = 16 << 20
	// PauseSteps is a fraction of a millisecond of a search.
	PauseSteps = 4000
)

// The queue of checks.
const (
	// CheckBurst and ChecksPerSecond are more than an editor asks for as its author types.
	CheckBurst      = 40
	ChecksPerSecond = 4
	// CheckTimePerMinute is how much of the checker's time one author may have. It is
	// enough for several of the longest searches.
	CheckTimePerMinute = 20 * time.Second
	// ReadBytesPerSecond and ReadBurstBytes pace the edits and loads of one author's
	// files. Each counts as ReadLeastBytes or more.
	ReadBytesPerSecond = 512 << 10
	ReadBurstBytes     = 8 << 20
	ReadLeastBytes     = 16 << 10
	// WaitingChecks bounds the texts that the queue holds, and WaitingForAuthor how many
	// of them may be one author's.
	WaitingChecks    = 200
	WaitingForAuthor = 8
	// QuickCheck is far longer than a first adventure takes to check. One that takes
	// longer makes way, and joins the long ones.
	QuickCheck = 25 * time.Millisecond
	// RestPerCollection is how many times as long as a collection of its garbage took a long
	// check then rests, up to LongestRest. Collections slow every player, so they must be rare.
	RestPerCollection = 60
	LongestRest       = 2 * time.Second
	// KeptVerdicts is how many authors' last verdicts are remembered.
	KeptVerdicts = 256
)
