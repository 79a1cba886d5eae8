package session

import (
	"cmp"
	"errors"
	"log/slog"
	"unicode/utf8"

	"golang.org/x/crypto/ssh"

	"barnmud/mud/passhash"
	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// askOwnPassword returns nil once the visitor gives c's password, and
// errRefused if they give up or run out of tries.
func (s *Session) askOwnPassword(c *record.Account, prompt string) error {
	for {
		password, err := s.ask(msg.Prompt{Text: prompt, Secret: true, Field: msg.FieldPassword})
		if err != nil || password == "" {
			return cmp.Or(err, errRefused)
		}
		if right, err := s.tryPassword(c, password); right || err != nil {
			return err
		}
	}
}

// tryPassword tells the visitor if the password is wrong. It returns errRefused
// if they have run out of tries.
func (s *Session) tryPassword(c *record.Account, password string) (right bool, err error) {
	who, result := s.asker(c.ID), tooManyGuesses
	if !s.host.guesses.spent(who) {
		err = s.inHashingTurn(who, func() { result = s.host.guess(who, c, password) })
	}
	if result == wrongGuess {
		s.log(slog.LevelWarn, "wrong password", slog.String("for", c.Name))
	}
	switch {
	case err != nil:
		return false, err
	case result == tooManyGuesses:
		return false, s.refuse(tooManyGuessesNotice)
	case result == rightGuess:
		return true, s.confirmUnchanged(c)
	}
	s.say(msg.Danger, "Wrong password.")
	return false, nil
}

// guessResult is what came of trying a password.
type guessResult uint8

const (
	tooManyGuesses guessResult = iota
	wrongGuess
	rightGuess
)

var tooManyGuessesNotice = "Too many wrong passwords: the limit is " + limit.Spell(limit.WrongPasswords) + " in " +
	limit.SpellTime(limit.WrongPasswordWindow) + ". Try again later."

// guess is called in a hashing turn. Guesses are counted there, so that many connections at
// once gain nothing, and one that is only waiting costs the owner nothing.
func (h *Host) guess(who asker, c *record.Account, password string) guessResult {
	switch {
	case h.guesses.spent(who):
		return tooManyGuesses
	case passhash.Matches(c.Password, password):
		return rightGuess
	}
	h.guesses.take(who)
	return wrongGuess
}

func (s *Session) asker(player record.PlayerID) asker {
	address, _ := s.visitor.Household()
	return asker{player, address}
}

// confirmUnchanged keeps a prompt left open from outliving its password.
func (s *Session) confirmUnchanged(c *record.Account) error {
	now, err := s.host.accounts.WithID(c.ID)
	if err == nil && (now == nil || now.Password != c.Password) {
		return s.refuse("That password has just been changed.")
	}
	return err
}

// choosePassword returns the hash of a new password, or errRefused if the
// visitor gives up.
func (s *Session) choosePassword() (string, error) {
	if s.visitor.Unencrypted {
		s.say(msg.Danger, "This connection is not encrypted: pick a password that you use nowhere else.")
	}
	for {
		password, err := s.ask(msg.Prompt{Text: "Choose a password: ", Secret: true, Field: msg.FieldChoose})
		switch {
		case err != nil, password == "":
			return "", cmp.Or(err, errRefused)
		case utf8.RuneCountInString(password) < limit.PasswordLetters:
			s.say(msg.Danger, "That is too short: a password has "+limit.Spell(limit.PasswordLetters)+" characters or more.")
			continue
		}
		repeated, err := s.ask(msg.Prompt{Text: "Repeat the password: ", Secret: true, Field: msg.FieldRepeat})
		if err != nil {
			return "", err
		}
		if repeated != password {
			s.say(msg.Danger, "The two do not match.")
			continue
		}
		var hash string
		err = s.inHashingTurn(s.asker(s.player), func() { hash = passhash.Usual.Hash(password) })
		return hash, err
	}
}

// serveHandoff does what the world asked of the session.
func (s *Session) serveHandoff() error {
	handoff := s.handoff
	s.handoff = nil
	if key, ok := handoff.(msg.ReadKey); ok {
		return s.addKey(key.Text)
	}
	err := s.changePassword()
	if errors.Is(err, errRefused) {
		s.say(msg.Plain, "Your password is unchanged.")
		return nil
	}
	return err
}

func (s *Session) changePassword() error {
	c, err := s.host.accounts.WithID(s.player)
	if err != nil || c == nil {
		return err
	}
	// A key is proof enough, and is the way back from a forgotten password.
	if c.Password != "" && !s.byKey {
		if err := s.askOwnPassword(c, "Your present password: "); err != nil {
			return err
		}
	}
	hash, err := s.choosePassword()
	if err != nil {
		return err
	}
	err = s.send(world.SetPassword{Session: s.link.ID, Hash: hash, NewToken: s.renewToken()})
	if err == nil {
		s.giveToken()
	}
	s.newSecret = false
	return err
}

func (s *Session) addKey(text string) error {
	key := record.Key{Fingerprint: s.visitor.Fingerprint, Proven: true}
	if text != "" {
		key = record.Key{}
		if public, comment, _, _, err := ssh.ParseAuthorizedKey([]byte(text)); err == nil {
			key = record.Key{Fingerprint: ssh.FingerprintSHA256(public), Comment: comment}
		}
	}
	if key.Fingerprint == "" {
		s.say(msg.Plain, "That needs an SSH public key: 'keys add', then the line from a file such as ~/.ssh/id_ed25519.pub.")
		return nil
	}
	return s.send(world.AddKey{Session: s.link.ID, Key: key})
}
