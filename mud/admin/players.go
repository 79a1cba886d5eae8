package admin

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"barnmud/world"
	"barnmud/world/record"
)

// playerRow is a character without its secrets.
type playerRow struct {
	ID     record.PlayerID `json:"id"`
	Name   string          `json:"name"`
	Room   string          `json:"room"`
	RoomID record.RoomID   `json:"room_id"`
	Health int             `json:"health"`
	// Inventory is the items. Treasures names a kind once for each one carried.
	Inventory   []string        `json:"inventory"`
	Treasures   []string        `json:"treasures"`
	Bank        []string        `json:"bank"`
	BankWorth   int             `json:"bank_worth"`
	Lantern     bool            `json:"lantern"`
	Released    int             `json:"released"`
	Wins        int             `json:"wins"`
	Question    record.Stage    `json:"question,omitempty"`
	Created     time.Time       `json:"created"`
	LastSeen    time.Time       `json:"last_seen"`
	HasPassword bool            `json:"has_password"`
	Keys        []string        `json:"keys"`
	Muted       record.Sanction `json:"muted,omitzero"`

	treasure, bank record.Piles
}

func (e *env) playerRow(c record.Character) playerRow {
	r := playerRow{
		ID: c.ID, Name: c.Name, Room: e.title(c.Room), RoomID: c.Room, Health: c.Health,
		Inventory: append([]string{}, c.Items...), Treasures: eachOf(c.Treasure), treasure: c.Treasure,
		Bank: eachOf(c.Bank), bank: c.Bank, BankWorth: c.BankWorth, Lantern: c.Lantern, Released: c.Released,
		Wins: c.Wins, Question: c.Pending.Stage, Created: c.Created, LastSeen: c.LastSeen,
		HasPassword: c.Password != "", Keys: []string{},
	}
	for _, key := range c.Keys {
		r.Keys = append(r.Keys, key.Fingerprint)
	}
	if c.Muted.InForce(time.Now()) {
		r.Muted = c.Muted
	}
	return r
}

// title falls back on the id of a room that this world does not have.
func (e *env) title(id record.RoomID) string {
	if room := e.atlas().Room(id); room != nil {
		return room.Title
	}
	adventure, room, _ := strings.Cut(string(id), "/")
	if name := e.adventureName(adventure); name != adventure {
		return name + ": " + room
	}
	return string(id)
}

func eachOf(piles record.Piles) []string {
	names := []string{}
	for _, pile := range piles {
		names = append(names, slices.Repeat([]string{pile.Name}, max(pile.Count, 0))...)
	}
	return names
}

func (r playerRow) cells() []string {
	return []string{
		r.Name, r.Room, strconv.Itoa(r.Health), strconv.Itoa(len(r.Inventory)), strconv.Itoa(len(r.Treasures)),
		strconv.Itoa(r.Wins), when(r.LastSeen),
	}
}

type playersCommand struct{ limited }

func (c *playersCommand) run(e *env) error {
	return list(e, c.Limit, "NAME|ROOM|HEALTH|ITEMS|TREASURES|WINS|LAST SEEN", mapped(e.store.Players(), e.playerRow))
}

type presenceRow struct{ world.Presence }

func (r presenceRow) cells() []string {
	return []string{r.Name, r.Room, strconv.Itoa(r.Health), r.Address.String(), when(r.Since)}
}

type whoCommand struct{ limited }

func (c *whoCommand) run(e *env) error {
	var online []world.Presence
	if e.server != nil {
		online = e.server.Who()
	}
	slices.SortFunc(online, func(a, b world.Presence) int { return cmp.Compare(a.Name, b.Name) })
	return list(e, c.Limit, "NAME|ROOM|HEALTH|ADDRESS|SINCE", mapped(all(online), func(p world.Presence) presenceRow { return presenceRow{p} }))
}
