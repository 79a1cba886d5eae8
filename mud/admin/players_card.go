package admin

import (
	"cmp"
	"fmt"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"barnmud/store"
	"barnmud/world/naming"
	"barnmud/world/record"
)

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

func (e *env) playerCard(c *record.Character) (playerCard, error) {
	player := playerCard{
		playerRow: e.playerRow(*c), Flags: append([]string{}, c.Flags...), Runs: e.runRows(c), Results: e.resultRows(c),
		Errands: c.Leading, Keepsakes: c.Keepsakes,
		Purse: c.Purse(), Spent: c.Spent, Title: c.Title(), Wearing: append([]string{}, c.Wearing()...), Owned: []string{},
		Description: c.Description, NameHidden: c.NameHidden, WordsHidden: c.WordsHidden, Moderator: c.Moderator,
	}
	for _, own := range c.Owned {
		player.Owned = append(player.Owned, own.Name)
	}
	err := e.store.View(func(v store.View) error {
		if player.Addresses = addressRows(v, c.ID); len(player.Addresses) > 0 {
			player.LastAddress = player.Addresses[0].Address
		}
		if c.Muted.InForce(time.Now()) {
			player.MutedWith = v.NameOf(c.MutedWith)
		}
		return nil
	})
	return player, err
}

func (c playerCard) fields() []field {
	var muted string
	if !c.Muted.Since.IsZero() {
		muted = "yes" + c.Muted.Term() + either(c.MutedWith == "", "", ", along with "+c.MutedWith)
	}
	fields := []field{
		{"Name", c.Name},
		{"Id", fmt.Sprint(c.ID)},
		{"Room", c.Room},
		{"Health", strconv.Itoa(c.Health)},
		{"Inventory", strings.Join(c.Inventory, ", ")},
		{"Treasures", c.treasure.String()},
		{"Bank", c.bank.String()},
		{"Bank worth", strconv.Itoa(c.BankWorth)},
		{"Lantern", either(c.Lantern, "yes", "no")},
		{"Souls released", strconv.Itoa(c.Released)},
		{"Wins", strconv.Itoa(c.Wins)},
		{"Open question", string(c.Question)},
		{"Created", when(c.Created)},
		{"Last seen", when(c.LastSeen)},
		{"Password", either(c.HasPassword, "set", "none")},
		{"Keys", strings.Join(c.Keys, " ")},
		{"Muted", muted},
		{"Flags", strings.Join(c.Flags, ", ")},
		{"Description", c.Description},
		{"Hidden", either(c.NameHidden, "name", "") + either(c.NameHidden && c.WordsHidden, ", ", "") + either(c.WordsHidden, "words", "")},
		{"Purse", strconv.Itoa(c.Purse)},
		{"Title", c.Title},
		{"Wearing", strings.Join(c.Wearing, ", ")},
		{"Owned", strings.Join(c.Owned, ", ")},
		{"Moderator", either(c.Moderator, "yes", "no")},
	}
	if len(c.Addresses) == 0 {
		fields = append(fields, field{"Last address", ""})
	}
	for i, address := range c.Addresses {
		fields = append(fields, field{either(i == 0, "Last address", "Earlier address"), address.String()})
	}
	for _, run := range c.Runs {
		fields = append(fields, field{"Run", run.String()})
	}
	for _, result := range c.Results {
		fields = append(fields, field{"Best", result.String()})
	}
	for _, errand := range c.Errands {
		fields = append(fields, field{"Errand", soulLabel(errand.SoulRef)})
	}
	for _, k := range c.Keepsakes {
		fields = append(fields, field{"Keepsake", k.Thing + ", from " + soulLabel(k.SoulRef)})
	}
	return fields
}

func soulLabel(soul record.SoulRef) string { return cmp.Or(soul.Old, fmt.Sprint("soul ", soul.Soul)) }

type playerCommand struct {
	Name string `arg:""`
}

func (c *playerCommand) run(e *env) error {
	found, err := store.Get(e.store, func(v store.View) (*record.Character, error) { return v.CharacterNamed(naming.Fold(c.Name)) })
	if found == nil {
		return cmp.Or(err, fmt.Errorf("there is no player named %q", c.Name))
	}
	player, err := e.playerCard(found)
	if err != nil {
		return err
	}
	return show(e, player)
}
