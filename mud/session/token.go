package session

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
	"time"

	"barnmud/world/msg"
	"barnmud/world/record"
)

// A token is a player's id, a full stop and 130 random bits. Only its hash is
// stored, so a backup lets nobody in.

func hashOfSecret(secret string) string {
	if secret == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// renewToken readies a token, and returns the hash for the world to keep, or "" if
// the client has no use for one.
func (s *Session) renewToken() string {
	if s.visitor.WantsToken {
		s.secret, s.newSecret = rand.Text(), true
	}
	return hashOfSecret(s.secret)
}

// giveToken is called once the world has saved a new token.
func (s *Session) giveToken() {
	if s.newSecret {
		s.unshown, s.newSecret = append(s.unshown, msg.Token{Secret: fmt.Sprintf("%d.%s", s.player, s.secret)}), false
	}
}

// useToken returns the character that the visitor's token resumes. If there is none, it has the
// client forget the token.
func (s *Session) useToken() (*record.Account, error) {
	c, secret, refusal, err := s.host.tokensAccount(s.visitor.Token)
	if err != nil {
		return nil, err
	}
	if refusal != "" {
		s.visitor.Notice, s.unshown = refusal, append(s.unshown, msg.Token{})
		return nil, nil
	}
	s.secret, s.newSecret = secret, false
	return c, nil
}

// tokensAccount returns whose a token is, and its secret, or else why it lets nobody in.
func (h *Host) tokensAccount(token string) (c *record.Account, secret, refusal string, err error) {
	number, secret, _ := strings.Cut(token, ".")
	id, _ := strconv.ParseUint(number, 10, 32)
	if c, err = h.accounts.WithID(record.PlayerID(id)); c == nil {
		return nil, "", "Your sign-in has ended, because that character is no longer there.", err
	}
	return c, secret, c.RefuseToken(hashOfSecret(secret), time.Now()), nil
}
