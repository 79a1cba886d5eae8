// Package session owns a connection from the opening to the farewell: signing in, pacing, and
// the exchange with the world. Of the store it reads accounts alone. A transport hands a Conn
// to a Session, which runs on the goroutine that calls Play. Any goroutine may call the Host.
package session

import (
	"golang.org/x/time/rate"

	"barnmud/mud"
	"barnmud/mud/gate"
	"barnmud/mud/studio"
	"barnmud/store"
	"barnmud/world/limit"
	"barnmud/world/record"
)

// Host is what the sessions of one server share.
type Host struct {
	*mud.Server
	Gate   *gate.Gate
	Studio *studio.Studio
	// Site is set before any transport serves.
	Site Site

	accounts store.Accounts
	signups  *quota[gate.Household]
	guesses  *quota[asker]
	hasher   hasher
	paces    paces
}

// NewHost allows each player commandRate commands a second. 0 lifts that, and the
// limits on talk and Tab.
func NewHost(server *mud.Server, accounts store.Accounts, commandRate float64) *Host {
	return &Host{
		Server: server, Gate: gate.New(server.Log()), Studio: studio.New(server), accounts: accounts,
		signups: newQuota[gate.Household](limit.SignupsPerWindow, limit.SignupWindow),
		guesses: newQuota[asker](limit.WrongPasswords, limit.WrongPasswordWindow),
		paces:   paces{commandRate: rate.Limit(max(0, commandRate)), byPlayer: map[record.PlayerID]*pace{}},
	}
}
