package msg

// The messages in this file are for the session, and are never shown.

// Entered says that a join succeeded.
type Entered struct {
	Player uint64
	Name   string
}

// Size implements Message.
func (Entered) Size() int { return overhead }

// Refused answers a join that failed. The reason has been said already.
type Refused struct{}

// Size implements Message.
func (Refused) Size() int { return overhead }

// Close ends the connection once everything before it has been shown.
type Close struct{}

// Size implements Message.
func (Close) Size() int { return overhead }

// AskPassword has the session ask for a new password, so that the world never
// sees one.
type AskPassword struct{}

// Size implements Message.
func (AskPassword) Size() int { return overhead }

// ReadKey has the session make sense of an SSH public key. Empty text means
// the key that the session signed in with.
type ReadKey struct{ Text string }

// Size implements Message.
func (r ReadKey) Size() int { return overhead + len(r.Text) }

// Verdict answers an admin's order: what was done, or why nothing was.
type Verdict struct {
	Text   string
	Failed bool
}

// Size implements Message.
func (Verdict) Size() int { return overhead }

// Token gives a door's client the means to resume without a password.
type Token struct{ Secret string }

// Size implements Message.
func (Token) Size() int { return overhead }
