package mud

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
	"time"

	"barnmud/world"
)

// A token is a player's id, a full stop and 130 random bits. Only its hash is
// stored, so a backup lets nobody in.

func newTokenSecret() string { return rand.Text() }

func hashOfSecret(secret string) string {
	if secret == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

func (s *Session) token() string { return fmt.Sprintf("%d.%s", s.player, s.secret) }

// tokensCharacter returns the character that the visitor's token resumes, or nil.
func (s *Session) tokensCharacter() (*world.Character, error) {
	number, secret, _ := strings.Cut(s.visitor.Token, ".")
	id, _ := strconv.ParseUint(number, 10, 32)
	c, err := s.server.character(world.PlayerID(id))
	if c == nil || !c.HasToken(hashOfSecret(secret), time.Now()) {
		return nil, err
	}
	s.secret, s.newSecret = secret, false
	return c, nil
}
