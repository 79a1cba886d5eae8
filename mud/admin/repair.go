package admin

import (
	"crypto/rand"
	"errors"
	"strings"

	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/limit"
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

func (c *resetPasswordCommand) run(e *env) error {
	const letters = 16 // 80 bits
	password := strings.ToLower(rand.Text()[:letters])
	hash, err := e.server.HashPassword(e.ctx, password)
	if err != nil {
		return err
	}
	result, err := e.server.Order(e.by, world.ResetPassword{Name: c.Name, Hash: hash})
	if err != nil {
		return err
	}
	return e.report(outcome{Result: result, Password: password})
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
