package world

import (
	"barnmud/world/limit"
	"barnmud/world/record"
)

// addToken makes room by ending the oldest.
func (w *World) addToken(c *record.Character, hash string) {
	c.Tokens = append(c.Tokens[max(0, len(c.Tokens)+1-2*limit.Tokens):], record.Token{Hash: hash, Expires: w.timestamp().Add(limit.TokenLife)})
	c.EndTokens(record.EndedByOthers, limit.Tokens)
}
