package record

import (
	"errors"
	"slices"
	"strings"
	"unicode"
)

// Errands is what a player has done for the lost souls.
type Errands struct {
	// Leading are the errands that the player has taken on, oldest first.
	Leading []Errand `json:"errands,omitempty"`
	// Keepsakes are oldest first.
	Keepsakes []Keepsake `json:"keepsakes,omitempty"`
}

// SoulRef names a player's soul by its id, or else an old soul of the world's own. It
// holds no player's name, so that renaming, hiding or deleting one changes none.
type SoulRef struct {
	Soul SoulID `json:"soul,omitempty"`
	Old  string `json:"old,omitempty"`
}

// Errand is a player's part in one soul's unfinished business.
type Errand struct {
	SoulRef
	// Done counts the steps that the player has had a hand in.
	Done int `json:"done,omitempty"`
}

// Keepsake is a thing that a soul has left to one who helped it.
type Keepsake struct {
	SoulRef
	Thing string `json:"thing"`
}

// ErrandFor returns the player's errand for a soul, or nil.
func (e *Errands) ErrandFor(soul SoulRef) *Errand {
	if i := slices.IndexFunc(e.Leading, func(errand Errand) bool { return errand.SoulRef == soul }); i >= 0 {
		return &e.Leading[i]
	}
	return nil
}

// HasKeepsakeOf reports whether the player has seen a soul's errand to its end.
func (e *Errands) HasKeepsakeOf(soul SoulRef) bool {
	return slices.ContainsFunc(e.Keepsakes, func(k Keepsake) bool { return k.SoulRef == soul })
}

func (e Errands) clone() Errands { return Errands{slices.Clone(e.Leading), slices.Clone(e.Keepsakes)} }

func (e *Errands) validate(last SoulID) error {
	for i, errand := range e.Leading {
		if !errand.isSound(last) || errand.Done < 0 || e.ErrandFor(errand.SoulRef) != &e.Leading[i] {
			return errors.New("an errand that is repeated, negative or for a missing soul")
		}
	}
	for _, k := range e.Keepsakes {
		if !k.isSound(last) || k.Thing == "" || strings.ContainsFunc(k.Thing, unicode.IsControl) {
			return errors.New("a keepsake that is blank, has a control character or is of a missing soul")
		}
	}
	return nil
}

func (r SoulRef) isSound(last SoulID) bool {
	return (r.Soul == 0) != (r.Old == "") && r.Soul <= last && !strings.ContainsFunc(r.Old, unicode.IsControl)
}
