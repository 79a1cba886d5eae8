package studio

import (
	"fmt"

	"barnmud/mud/checks"
	"barnmud/world"
	"barnmud/world/limit"
)

// Refusal is an error that is a sentence for the author. Any other is the server's own.
type Refusal = world.Refusal

// Busy is a sentence from the queue of checks. Rework returns one for a request that may
// simply be sent again.
type Busy = checks.Refusal

// The refusals that callers tell apart.
const (
	ErrNoSuchWork = world.ErrNoSuchWork
	// ErrConflict comes with the draft as it is now.
	ErrConflict = world.ErrConflict
)

// ErrTooFast refuses a change that may simply be sent again in a moment.
var ErrTooFast = Refusal(fmt.Sprintf("Changes are saved at %d a second, and large ones more slowly, which is the limit. Try again in a moment.", limit.DraftSaves))
