package world

import (
	"cmp"
	"slices"
	"time"

	"barnmud/world/limit"
)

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

const (
	endedBySignOut  TokenEnd = "sign-out"
	endedByPassword TokenEnd = "password"
	endedByReset    TokenEnd = "reset"
	endedByBan      TokenEnd = "ban"
	endedByOthers   TokenEnd = "crowded-out"
)

var tokenEnds = map[TokenEnd]string{
	endedBySignOut:  "you signed out",
	endedByPassword: "your password was changed",
	endedByReset:    "an admin reset your password",
	endedByBan:      "of a ban",
	endedByOthers:   "you signed in from " + limit.Spell(limit.Tokens) + " other browsers since",
}

// RefuseToken returns why the token with a hash does not let its holder in at the
// given time, or "" if it does.
func (c *Character) RefuseToken(hash string, now time.Time) string {
	i := slices.IndexFunc(c.Tokens, func(t Token) bool { return t.Hash == hash })
	because := "it was too old"
	switch {
	case i < 0:
	case c.Tokens[i].Ended != "":
		because = tokenEnds[c.Tokens[i].Ended]
	case now.Before(c.Tokens[i].Expires):
		return ""
	}
	return "Your sign-in has ended, because " + because + ". Please sign in again."
}

// endTokens ends all but the newest few.
func (c *Character) endTokens(why TokenEnd, spared int) {
	for i := range max(0, len(c.Tokens)-spared) {
		c.Tokens[i].Ended = cmp.Or(c.Tokens[i].Ended, why)
	}
}

// addToken makes room by ending the oldest.
func (w *World) addToken(c *Character, hash string) {
	c.Tokens = append(c.Tokens[max(0, len(c.Tokens)+1-2*limit.Tokens):], Token{Hash: hash, Expires: w.timestamp().Add(limit.TokenLife)})
	c.endTokens(endedByOthers, limit.Tokens)
}
