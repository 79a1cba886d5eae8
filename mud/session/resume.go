package session

import (
	"cmp"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// This file holds the ways in that come with a connection, and so need no name
// to be typed: a token, a key and a password. Each returns errRefused to have
// the name asked after all.

// resumable returns the character that the visitor's key or token resumes, or nil.
func (s *Session) resumable() (resumed, doubtful *record.Account, err error) {
	if s.visitor.Token != "" {
		resumed, err = s.useToken()
		return resumed, nil, err
	}
	return s.host.keysAccount(s.visitor)
}

// keysAccount is resumable for a key.
//
// Anyone can add a stranger's public key to a character, and name that after the
// stranger's account, which ssh sends as the user name unbidden. So a character
// that the key has never played is doubtful, unless the name has a capital, as
// accounts seldom do, and the key has no character to be drawn away from.
func (h *Host) keysAccount(v Visitor) (resumed, doubtful *record.Account, err error) {
	key, user := v.Fingerprint, v.User
	if key == "" || strings.EqualFold(user, NewUser) {
		return nil, nil, nil
	}
	named, err := h.accounts.Named(user)
	listed := named != nil && named.Key(key) != nil
	if err != nil || listed && named.Key(key).Proven {
		return named, nil, err
	}
	resumed, err = h.accounts.LastPlayedBy(key)
	switch {
	case !listed:
		return resumed, nil, err
	case resumed == nil && user != strings.ToLower(user):
		return named, nil, err
	}
	return resumed, named, err
}

func (s *Session) resume(c *record.Account) error {
	s.byKey = s.visitor.Fingerprint != ""
	return s.join(c)
}

// askWhetherMeant resumes doubtful on a yes, and on a no the key's own character,
// if it has one.
func (s *Session) askWhetherMeant(doubtful, own *record.Account) error {
	s.say(msg.Plain, "Whoever plays "+doubtful.Name+" has added your SSH key, which has never played that character.")
	for {
		answer, err := s.ask(msg.Prompt{Text: "Is " + doubtful.Name + " yours? (yes or no) "})
		if err != nil {
			return err
		}
		switch strings.ToLower(strings.TrimSpace(answer)) {
		case "yes", "y":
			return s.resume(doubtful)
		case "no", "n":
			if own == nil {
				return errRefused
			}
			return s.resume(own)
		}
	}
}

// tryGivenPassword ignores a password that is for no character: a client that
// knows no other way in must send something.
func (s *Session) tryGivenPassword() error {
	password := s.visitor.Password
	if s.visitor.Password = ""; password == "" || len(password) > limit.LineBytes {
		return errRefused
	}
	c, err := s.host.accounts.Named(s.visitor.User)
	if err != nil || c == nil || c.Password == "" {
		return cmp.Or(err, errRefused)
	}
	if right, err := s.tryPassword(c, msg.Clean(password)); err != nil || !right {
		return cmp.Or(err, errRefused)
	}
	return s.join(c)
}

// RefuseKey is asked about a key that has proved nothing yet. If the user name is
// a character's and the key is not, it returns a banner for the handshake, and a
// Visitor.Notice for a client that gets in with no key after all.
func (h *Host) RefuseKey(user, fingerprint string) (banner, notice string) {
	owner, err := h.accounts.Named(user)
	if err != nil || owner == nil || owner.Key(fingerprint) != nil {
		return "", ""
	}
	const remedy = " For a new character, use: ssh new@HOST"
	notice = "The key you offered is not one of " + owner.Name + "'s." + remedy
	if owner.Password != "" {
		notice += ". Or give that name here, and then its password."
	}
	return "Your first key is not one of " + owner.Name + "'s; trying any others." + remedy, notice
}
