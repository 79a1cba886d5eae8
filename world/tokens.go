package world

import (
	"slices"
	"time"

	"barnmud/world/limit"
)

// Token lets a browser back in without the password. Quitting, a ban and a
// change of password each end all of a character's.
type Token struct {
	Hash    string    `json:"hash"`
	Expires time.Time `json:"expires"`
}

// HasToken reports whether a token with the hash is good at the given time.
func (c *Character) HasToken(hash string, now time.Time) bool {
	return slices.ContainsFunc(c.Tokens, func(t Token) bool { return t.Hash == hash && now.Before(t.Expires) })
}

// addToken makes room by ending the oldest.
func (w *World) addToken(c *Character, hash string) {
	c.Tokens = slices.DeleteFunc(c.Tokens, func(t Token) bool { return !w.now.Before(t.Expires) })
	c.Tokens = append(c.Tokens[max(0, len(c.Tokens)+1-limit.Tokens):], Token{hash, w.timestamp().Add(limit.TokenLife)})
}
