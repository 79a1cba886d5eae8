package admin

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"barnmud/mud/gate"
	"barnmud/store"
	"barnmud/world"
	"barnmud/world/msg"
	"barnmud/world/record"
)

type announceCommand struct {
	changes
	Text words `arg:""`
}

func (c *announceCommand) run(e *env) error {
	if c.Text.String() == "" {
		return errors.New("there is nothing to announce")
	}
	return e.order(world.Announce{Text: c.Text.String()})
}

type motdCommand struct {
	Text  words `arg:"" optional:""`
	Clear bool  `env:"-" help:"Remove the message."`
}

func (c *motdCommand) changesStore() bool { return c.Clear || len(c.Text) > 0 }

func (c *motdCommand) run(e *env) error {
	switch {
	case c.Clear && len(c.Text) > 0:
		return errors.New("give a message or --clear, not both")
	case c.changesStore():
		return e.order(world.SetMOTD{Text: c.Text.String()})
	}
	realm, err := store.Get(e.store, store.View.Realm)
	if err != nil {
		return err
	}
	return e.report(outcome{Result: realm.MOTD})
}

type signupsCommand struct {
	changes
	State string `arg:"" enum:"on,off" help:"on or off."`
}

func (c *signupsCommand) run(e *env) error { return e.order(world.SetSignups{Open: c.State == "on"}) }

type kickCommand struct {
	named
	Reason words `arg:"" optional:"" help:"What they are told."`
}

func (c *kickCommand) run(e *env) error {
	return e.order(world.Kick{Name: c.Name, Reason: c.Reason.String()})
}

// sanctionFlags is embedded by a command that sets a sanction.
type sanctionFlags struct {
	Reason words  `arg:"" optional:"" help:"What they are told."`
	Until  string `env:"-" xor:"end" placeholder:"DATE" help:"Through this day (2030-10-31, UTC), or to this time. With no end, it lasts until undone."`
	For    string `env:"-" xor:"end" placeholder:"TIME" help:"For this long: 90m, 12h, 7d."`
}

func (f sanctionFlags) sanction() (record.Sanction, error) {
	_, until, err := parseDate("--until", f.Until)
	if f.For != "" {
		length, ok := world.ParseLength(f.For)
		if !ok {
			return record.Sanction{}, fmt.Errorf("--for must be a length of time such as 90m, 12h or 7d, not %q", f.For)
		}
		until = time.Now().UTC().Add(length).Truncate(time.Millisecond)
	}
	if err == nil && !until.IsZero() && !until.After(time.Now()) {
		err = errors.New("that end has passed already")
	}
	return record.Sanction{Until: until, Reason: f.Reason.String()}, err
}

type muteCommand struct {
	named
	sanctionFlags
	Alone bool `env:"-" help:"Let new characters at their address, or with their key, talk at once."`
}

func (c *muteCommand) run(e *env) error {
	sanction, err := c.sanction()
	if err != nil {
		return err
	}
	return e.order(world.Mute{Name: c.Name, Sanction: sanction, Alone: c.Alone})
}

type unmuteCommand struct{ named }

func (c *unmuteCommand) run(e *env) error { return e.order(world.Unmute{Name: c.Name}) }

// targeted is embedded by ban and unban.
type targeted struct {
	changes
	Target string `arg:"" help:"A player, an address, or a range such as 192.0.2.0/24."`
}

func (t targeted) target() (world.Target, error) {
	if !strings.ContainsAny(t.Target, ".:/") {
		return world.Target{Name: t.Target}, nil
	}
	addresses, err := gate.ParseRange(t.Target)
	return world.Target{Range: addresses}, err
}

type banCommand struct {
	targeted
	sanctionFlags
}

func (c *banCommand) run(e *env) error {
	target, targetErr := c.target()
	sanction, sanctionErr := c.sanction()
	if err := errors.Join(targetErr, sanctionErr); err != nil {
		return err
	}
	return e.order(world.Ban{Target: target, Sanction: sanction})
}

type unbanCommand struct{ targeted }

func (c *unbanCommand) run(e *env) error {
	target, err := c.target()
	if err != nil {
		return err
	}
	return e.order(world.Unban{Target: target})
}

// hiding is embedded by hide and unhide.
type hiding struct {
	changes
	Soul  string `arg:"" help:"A soul's id, or a name for its player and all of its souls."`
	Name  bool   `env:"-" help:"Only the name."`
	Words bool   `env:"-" help:"Only the words: last words, and a player's description, notices and past chat."`
}

func (h hiding) order(hidden bool) world.Hide {
	order := world.Hide{Names: h.Name || !h.Words, Words: h.Words || !h.Name, Hidden: hidden}
	if id, err := strconv.ParseUint(h.Soul, 10, 64); err == nil && id > 0 {
		order.Soul = record.SoulID(id)
	} else {
		order.Name = msg.Clean(h.Soul)
	}
	return order
}

type hideCommand struct{ hiding }

func (c *hideCommand) run(e *env) error { return e.order(c.order(true)) }

type unhideCommand struct{ hiding }

func (c *unhideCommand) run(e *env) error { return e.order(c.order(false)) }
