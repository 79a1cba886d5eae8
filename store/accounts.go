package store

import (
	"barnmud/world/naming"
	"barnmud/world/record"
)

// Accounts reads what signing in needs, as last saved, and nothing of the game.
// An account that does not exist is nil.
type Accounts struct{ store *Store }

// Accounts is the part of the store that sessions are given.
func (s *Store) Accounts() Accounts { return Accounts{s} }

// WithID returns a player's account.
func (a Accounts) WithID(id record.PlayerID) (*record.Account, error) {
	return account(a, View.Character, id)
}

// Named returns the account with a name, as it was typed.
func (a Accounts) Named(name string) (*record.Account, error) {
	return account(a, View.CharacterNamed, naming.Fold(name))
}

// LastPlayedBy returns the account that an SSH key resumes.
func (a Accounts) LastPlayedBy(fingerprint string) (*record.Account, error) {
	return account(a, View.LastPlayedBy, fingerprint)
}

// Realm has the bans, and says whether sign-ups are open.
func (a Accounts) Realm() (record.Realm, error) { return Get(a.store, View.Realm) }

func account[By any](a Accounts, find func(View, By) (*record.Character, error), by By) (*record.Account, error) {
	c, err := Get(a.store, func(v View) (*record.Character, error) { return find(v, by) })
	if c == nil {
		return nil, err
	}
	return &record.Account{ID: c.ID, Name: c.Name, SignIn: c.SignIn, Display: c.Settings.Display}, err
}
