package admin

import (
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
)

type reloadCommand struct{ changes }

func (*reloadCommand) run(e *env) error {
	result, err := e.assets.reload(e.store, e.server.Log(), func(loaded *atlas.Atlas) (string, error) {
		return e.server.Order(e.by, world.Reload{Atlas: loaded})
	})
	if err != nil {
		return err
	}
	return e.report(outcome{Result: result})
}

type renameCommand struct {
	named
	To string `arg:"" help:"The new name."`
}

func (c *renameCommand) run(e *env) error { return e.order(world.Rename{Name: c.Name, To: c.To}) }

type resetPasswordCommand struct{ named }

func (e *env) newPassword() (password, hash string, err error) {
	const letters = 16 // 80 bits
	password = strings.ToLower(rand.Text()[:letters])
	hash, err = e.server.HashPassword(e.ctx, password)
	return password, hash, err
}

func (c *resetPasswordCommand) run(e *env) error {
	password, hash, err := e.newPassword()
	if err != nil {
		return err
	}
	result, err := e.server.Order(e.by, world.ResetPassword{Name: c.Name, Hash: hash})
	if err != nil {
		return err
	}
	return e.report(outcome{Result: result, Password: password})
}

type revokeKeysCommand struct {
	named
	Fingerprint  string `arg:"" optional:"" help:"Only this key, as 'player' lists it: SHA256:..."`
	KeepPassword bool   `env:"-" help:"Leave the password as it is, though whoever had the key could have set it."`
}

func (c *revokeKeysCommand) run(e *env) error {
	order := world.RevokeKeys{Name: c.Name, Fingerprint: msg.Clean(c.Fingerprint)}
	others, err := store.Get(e.store, c.otherCharacters)
	var password string
	if err == nil && !c.KeepPassword {
		password, order.Hash, err = e.newPassword()
	}
	if err != nil {
		return err
	}
	result, err := e.server.Order(e.by, order)
	if err != nil {
		return err
	}
	if len(others) > 0 {
		result = "Warning: a revoked key still plays " + strings.Join(others, ", ") + ". " + result
	}
	return e.report(outcome{Result: result, Password: password})
}

// otherCharacters names those that the keys to be revoked can also play.
func (c *revokeKeysCommand) otherCharacters(v store.View) (names []string, err error) {
	owner, err := v.CharacterNamed(naming.Fold(c.Name))
	if owner == nil {
		return nil, err
	}
	for _, key := range owner.Keys {
		if c.Fingerprint == "" || c.Fingerprint == key.Fingerprint {
			names = append(names, v.PlayedBy(key.Fingerprint)...)
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == owner.Name }), nil
}

type deleteCommand struct{ named }

func (c *deleteCommand) run(e *env) error { return e.order(world.Delete{Name: c.Name}) }

type moveCommand struct {
	named
	Room words `arg:"" help:"The room's title or id."`
}

func (c *moveCommand) run(e *env) error {
	return e.order(world.Move{Name: c.Name, Room: c.Room.String()})
}

type healCommand struct{ named }

func (c *healCommand) run(e *env) error { return e.order(world.Heal{Name: c.Name}) }

// transfer is embedded by grant and take.
type transfer struct {
	named
	Thing words `arg:"" help:"The item or treasure."`
	Count int   `env:"-" default:"1" help:"How many of a treasure."`
}

func (t transfer) Validate() error {
	if t.Count < 1 || t.Count > limit.Granted {
		return errors.New("--count must be from 1 to " + limit.Spell(limit.Granted))
	}
	return nil
}

func (t transfer) order() world.Grant {
	return world.Grant{Name: t.Name, Thing: t.Thing.String(), Count: t.Count}
}

type grantCommand struct{ transfer }

func (c *grantCommand) run(e *env) error { return e.order(c.order()) }

type takeCommand struct{ transfer }

func (c *takeCommand) run(e *env) error { return e.order(world.Take(c.order())) }
