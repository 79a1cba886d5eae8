package edit

import (
	"fmt"

	"barnmud/world/limit"
)

// Refusal is a sentence that tells an author why nothing has changed.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// SyntaxError is a file that cannot be read as YAML.
type SyntaxError struct{ Line int }

func (e SyntaxError) Error() string {
	return fmt.Sprintf("Line %d of the file cannot be read. Mend it, or undo the change that broke it.", e.Line)
}

// ErrUnknown is Command's answer to a first word that is none of its own.
const ErrUnknown Refusal = "That is no building command."

const (
	errNoRoom Refusal = "That room is no longer there."
	errNoPart Refusal = "That is no longer there."
	errDamage Refusal = "That change cannot be made safely in the way this file is laid out, so nothing has changed. Make it in the file's text."
)

var errTooManyRooms = Refusal(fmt.Sprintf("An adventure may have at most %d rooms.", limit.WorkRooms))
