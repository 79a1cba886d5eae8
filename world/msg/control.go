package msg

import (
	"time"
)

// The messages in this file are for the session, and are never shown.

// Entered says that a join succeeded.
type Entered struct {
	small
	Player uint64
	Name   string
}

// Refused answers a join that failed. The reason has been said already.
type Refused struct{ small }

// Close ends the connection once everything before it has been shown.
type Close struct {
	small
	// ComeBack means that the server is stopping, so a client may return by itself.
	ComeBack bool
	// SignedOut means that the player chose to go, so a client should forget them.
	SignedOut bool
}

// AskPassword has the session ask for a new password, so that the world never
// sees one.
type AskPassword struct{ small }

// ReadKey has the session make sense of an SSH public key. Empty text means
// the key that the session signed in with.
type ReadKey struct{ Text string }

// Size implements Message.
func (r ReadKey) Size() int { return overhead + len(r.Text) }

// Result answers an admin's order: what was done, or why nothing was.
type Result struct {
	small
	Text   string
	Failed bool
}

// Taken says that a line has had its effect, and that this is saved. It goes to
// clients with panels.
type Taken struct{ small }

// Mail follows a line that must not be lost, for clients with panels. If the line
// never reaches the player, the session hands this back to the world.
type Mail struct {
	Time time.Time
	// From is 0, and Name empty, for news that has no sender.
	From       uint64
	Name, Text string
}

// Size implements Message.
func (m Mail) Size() int { return overhead + len(m.Text) }

// Token gives a transport's client the means to resume without a password. An empty
// one says that the client's own is no good.
type Token struct {
	small
	Secret string
}
