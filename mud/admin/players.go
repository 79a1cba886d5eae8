package admin

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/naming"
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
	if adventure, room, _ := strings.Cut(string(id), "/"); e.adventureName(adventure) != adventure {
		return e.adventureName(adventure) + ": " + room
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

// playerCard is a playerRow in full.
type playerCard struct {
	playerRow
	// Flags are those that the areas' rules have set.
	Flags   []string    `json:"flags"`
	Runs    []runRow    `json:"runs"`
	Results []resultRow `json:"results"`
	// Errands and Keepsakes name a player's soul by its id.
	Errands   []record.Errand   `json:"errands,omitempty"`
	Keepsakes []record.Keepsake `json:"keepsakes,omitempty"`

	// Purse is the part of BankWorth that has not been Spent.
	Purse   int      `json:"purse"`
	Spent   int      `json:"spent"`
	Title   string   `json:"title"`
	Wearing []string `json:"wearing"`
	Owned   []string `json:"owned"`

	Description string `json:"description"`
	NameHidden  bool   `json:"name_hidden,omitempty"`
	WordsHidden bool   `json:"words_hidden,omitempty"`

	Moderator bool `json:"moderator"`
	// MutedWith names the player whose mute has reached this one.
	MutedWith   string       `json:"muted_with,omitempty"`
	LastAddress netip.Addr   `json:"last_address,omitzero"`
	Addresses   []addressRow `json:"addresses"`
}

const playerLabels = "Name|Id|Room|Health|Inventory|Treasures|Bank|Bank worth|Lantern|Souls released|Wins|Open question|Created|Last seen|Password|Keys|Muted|Flags|Description|Hidden|Purse|Title|Wearing|Owned|Moderator|Last address"

func (r playerCard) cells() []string {
	var muted string
	if !r.Muted.Since.IsZero() {
		muted = "yes" + r.Muted.Term() + either(r.MutedWith == "", "", ", along with "+r.MutedWith)
	}
	cells := []string{
		r.Name, fmt.Sprint(r.ID), r.Room, strconv.Itoa(r.Health), strings.Join(r.Inventory, ", "), r.treasure.String(),
		r.bank.String(), strconv.Itoa(r.BankWorth), either(r.Lantern, "yes", "no"), strconv.Itoa(r.Released),
		strconv.Itoa(r.Wins), string(r.Question), when(r.Created), when(r.LastSeen), either(r.HasPassword, "set", "none"),
		strings.Join(r.Keys, " "), muted, strings.Join(r.Flags, ", "), r.Description,
		either(r.NameHidden, "name", "") + either(r.NameHidden && r.WordsHidden, ", ", "") + either(r.WordsHidden, "words", ""),
		strconv.Itoa(r.Purse), r.Title, strings.Join(r.Wearing, ", "), strings.Join(r.Owned, ", "), either(r.Moderator, "yes", "no"),
	}
	for _, address := range r.Addresses {
		cells = append(cells, address.String())
	}
	if len(r.Addresses) == 0 {
		cells = append(cells, "")
	}
	for _, run := range r.Runs {
		cells = append(cells, run.String())
	}
	for _, result := range r.Results {
		cells = append(cells, result.String())
	}
	for _, errand := range r.Errands {
		cells = append(cells, soulLabel(errand.SoulRef))
	}
	for _, k := range r.Keepsakes {
		cells = append(cells, k.Thing+", from "+soulLabel(k.SoulRef))
	}
	return cells
}

func soulLabel(soul record.SoulRef) string { return cmp.Or(soul.Old, fmt.Sprint("soul ", soul.Soul)) }

type playerCommand struct {
	Name string `arg:""`
}

func (c *playerCommand) run(e *env) error {
	found, err := store.Get(e.store, func(v store.View) (*record.Character, error) { return v.CharacterNamed(naming.Fold(c.Name)) })
	switch {
	case err != nil:
		return err
	case found == nil:
		return fmt.Errorf("there is no player named %q", c.Name)
	}
	card := playerCard{
		e.playerRow(*found), append([]string{}, found.Flags...), e.runRows(found), e.resultRows(found), found.Leading, found.Keepsakes,
		found.Purse(), found.Spent, found.Title(), append([]string{}, found.Wearing()...), []string{},
		found.Description, found.NameHidden, found.WordsHidden, found.Moderator, "", netip.Addr{}, nil,
	}
	err = e.store.View(func(v store.View) error {
		if card.Addresses = addressRows(v, found.ID); len(card.Addresses) > 0 {
			card.LastAddress = card.Addresses[0].Address
		}
		if found.Muted.InForce(time.Now()) {
			card.MutedWith = v.NameOf(found.MutedWith)
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, own := range found.Owned {
		card.Owned = append(card.Owned, own.Name)
	}
	return show(e, playerLabels+strings.Repeat("|Earlier address", max(0, len(card.Addresses)-1))+
		strings.Repeat("|Run", len(card.Runs))+strings.Repeat("|Best", len(card.Results))+
		strings.Repeat("|Errand", len(card.Errands))+strings.Repeat("|Keepsake", len(card.Keepsakes)), card)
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
