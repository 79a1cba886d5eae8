package record

import (
	"cmp"
	"slices"
	"time"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

// SignIn is how a character's owner proves who they are.
type SignIn struct {
	// Password is an argon2id hash, or empty.
	Password string  `json:"password,omitempty"`
	Keys     []Key   `json:"keys,omitempty"`
	Tokens   []Token `json:"tokens,omitempty"`
	// Revoked is when an admin last took keys away.
	Revoked time.Time `json:"revoked,omitzero"`
}

// Key returns the character's key with the given fingerprint, or nil.
func (in *SignIn) Key(fingerprint string) *Key {
	for i := range in.Keys {
		if in.Keys[i].Fingerprint == fingerprint {
			return &in.Keys[i]
		}
	}
	return nil
}

// Key is an SSH public key that may play a character.
type Key struct {
	Fingerprint string `json:"fingerprint"`
	Comment     string `json:"comment,omitempty"`
	// Proven is true once the key has signed in as this character. Anyone can
	// paste anyone's public key, so an unproven one counts for less.
	Proven bool `json:"proven,omitempty"`
}

// Token lets a browser back in without the password. Quitting, a ban and a
// change of password each end all of a character's.
type Token struct {
	Hash    string    `json:"hash"`
	Expires time.Time `json:"expires"`
	// Ended is set if the token was ended early. It is kept, to tell its holder why.
	Ended TokenEnd `json:"ended,omitempty"`
}

// TokenEnd is why a token was ended. Its value is part of the store's format.
type TokenEnd string

// The reasons.
const (
	EndedBySignOut  TokenEnd = "sign-out"
	EndedByPassword TokenEnd = "password"
	EndedByReset    TokenEnd = "reset"
	EndedByRevoking TokenEnd = "revoked"
	EndedByBan      TokenEnd = "ban"
	EndedByOthers   TokenEnd = "crowded-out"
)

var tokenEnds = map[TokenEnd]string{
	EndedBySignOut:  "you signed out",
	EndedByPassword: "your password was changed",
	EndedByReset:    "an admin reset your password",
	EndedByRevoking: "an admin revoked your keys",
	EndedByBan:      "of a ban",
	EndedByOthers:   "you signed in from " + limit.Spell(limit.Tokens) + " other browsers since",
}

// RefuseToken returns why the token with a hash does not let its holder in at the
// given time, or "" if it does.
func (in *SignIn) RefuseToken(hash string, now time.Time) string {
	i := slices.IndexFunc(in.Tokens, func(t Token) bool { return t.Hash == hash })
	because := "it was too old"
	switch {
	case i < 0:
	case in.Tokens[i].Ended != "":
		because = tokenEnds[in.Tokens[i].Ended]
	case now.Before(in.Tokens[i].Expires):
		return ""
	}
	return "Your sign-in has ended, because " + because + ". Please sign in again."
}

// EndTokens ends all but the newest few.
func (in *SignIn) EndTokens(why TokenEnd, spared int) {
	for i := range max(0, len(in.Tokens)-spared) {
		in.Tokens[i].Ended = cmp.Or(in.Tokens[i].Ended, why)
	}
}

// Account is what signing in needs of a character, and all that a session may read.
type Account struct {
	ID   PlayerID
	Name string
	SignIn
	Display msg.Display
}
