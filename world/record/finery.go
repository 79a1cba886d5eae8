package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Finery is what a player has bought. No death takes it.
type Finery struct {
	// Spent is how much of BankWorth has been paid out. It is kept apart so that
	// standing never falls.
	Spent int        `json:"spent,omitempty"`
	Owned []Purchase `json:"owned,omitempty"`
}

// Purchase has all that is needed to wear a ware which is no longer sold.
type Purchase struct {
	Name string `json:"name"`
	// Slot is empty for a title.
	Slot string `json:"slot,omitempty"`
	Worn bool   `json:"worn,omitempty"`
}

// Purse is the banked worth that has yet to be spent.
func (c *Character) Purse() int { return c.BankWorth - c.Spent }

// Bought returns the purchase with a name, in any letter case, or nil.
func (f *Finery) Bought(name string) *Purchase {
	if i := slices.IndexFunc(f.Owned, func(own Purchase) bool { return strings.EqualFold(own.Name, name) }); i >= 0 {
		return &f.Owned[i]
	}
	return nil
}

// WornIn returns what is worn in a slot, or nil.
func (f *Finery) WornIn(slot string) *Purchase {
	if i := slices.IndexFunc(f.Owned, func(own Purchase) bool { return own.Worn && own.Slot == slot }); i >= 0 {
		return &f.Owned[i]
	}
	return nil
}

// Title is the one that the player goes by, or "".
func (f *Finery) Title() string {
	if title := f.WornIn(""); title != nil {
		return title.Name
	}
	return ""
}

// Wearing names the things that are worn, without the title.
func (f *Finery) Wearing() (names []string) {
	for _, own := range f.Owned {
		if own.Worn && own.Slot != "" {
			names = append(names, own.Name)
		}
	}
	return names
}

func (f Finery) clone() Finery { return Finery{f.Spent, slices.Clone(f.Owned)} }

func (f *Finery) validate(bankWorth int) error {
	if f.Spent < 0 || f.Spent > max(bankWorth, 0) {
		return fmt.Errorf("spent %d of a bank worth %d", f.Spent, bankWorth)
	}
	for i, own := range f.Owned {
		switch {
		case own.Name == "" || f.Bought(own.Name) != &f.Owned[i]:
			return errors.New("a blank or repeated purchase")
		case strings.ContainsFunc(own.Name+own.Slot, unicode.IsControl):
			return errors.New("a control character in a purchase")
		case own.Worn && f.WornIn(own.Slot) != &f.Owned[i]:
			return fmt.Errorf("both %q and %q on at once", f.WornIn(own.Slot).Name, own.Name)
		}
	}
	return nil
}
