package record

import (
	"time"

	"barnmud/world/msg"
)

// Account is what signing in needs of a character, and all that a session may read.
type Account struct {
	ID   PlayerID
	Name string
	SignIn
	Display msg.Display
}

// Key is Character's.
func (a *Account) Key(fingerprint string) *Key {
	return (&Character{SignIn: a.SignIn}).Key(fingerprint)
}

// RefuseToken is Character's.
func (a *Account) RefuseToken(hash string, now time.Time) string {
	return (&Character{SignIn: a.SignIn}).RefuseToken(hash, now)
}
