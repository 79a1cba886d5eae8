package admin

import (
	"time"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/record"
)

type moderatorsCommands struct {
	List   listModeratorsCommand  `cmd:"" default:"withargs" help:"List the moderators."`
	Add    addModeratorCommand    `cmd:"" help:"Let a player kick, mute, hide, withdraw adventures and deal with reports, from inside the game."`
	Remove removeModeratorCommand `cmd:"" help:"Undo add."`
}

type moderatorRow struct {
	ID       record.PlayerID `json:"id"`
	Name     string          `json:"name"`
	LastSeen time.Time       `json:"last_seen"`
}

func (r moderatorRow) cells() []string { return []string{r.Name, when(r.LastSeen)} }

type listModeratorsCommand struct{}

func (*listModeratorsCommand) run(e *env) error {
	moderators, err := store.Get(e.store, store.View.Moderators)
	if err != nil {
		return err
	}
	return list(e, 0, "NAME|LAST SEEN", mapped(all(moderators), func(c record.Character) moderatorRow { return moderatorRow{c.ID, c.Name, c.LastSeen} }))
}

type addModeratorCommand struct{ named }

func (c *addModeratorCommand) run(e *env) error {
	return e.order(world.SetModerator{Name: c.Name, Moderator: true})
}

type removeModeratorCommand struct{ named }

func (c *removeModeratorCommand) run(e *env) error { return e.order(world.SetModerator{Name: c.Name}) }
