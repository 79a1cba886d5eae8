package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"barnmud/world/naming"
)

// LastIDs are the highest ids that have been given out.
type LastIDs struct {
	Player PlayerID `json:"last_player"`
	Soul   SoulID   `json:"last_soul"`
	Work   WorkID   `json:"last_adventure,omitempty"`
}

var stages = []Stage{StageNone, StageRolled, StageRecall, StageAgain, StageLastWords}

// Validate says which of the game's invariants the character breaks, if any.
func (c *Character) Validate(last LastIDs) error {
	switch pending := c.Pending; {
	case c.ID == 0 || c.ID > last.Player:
		return fmt.Errorf("player id %d is not between 1 and the last one given out, %d", c.ID, last.Player)
	case naming.Fold(c.Name) == "":
		return fmt.Errorf("player %d has no name", c.ID)
	case strings.ContainsFunc(c.Name, unicode.IsControl):
		return fmt.Errorf("the name %q has a control character", c.Name)
	case strings.ContainsFunc(c.Description, unicode.IsControl):
		return fmt.Errorf("%s has a control character in their description", c.Name)
	case c.Room == "":
		return fmt.Errorf("%s is in no room", c.Name)
	case c.MutedWith >= c.ID:
		return fmt.Errorf("%s is muted along with player %d, who is no older", c.Name, c.MutedWith)
	case c.Wins < 0:
		return fmt.Errorf("%s has %d wins", c.Name, c.Wins)
	case !slices.Contains(stages, pending.Stage):
		return fmt.Errorf("%s is at the unknown stage %q", c.Name, pending.Stage)
	case pending.Stage == StageRolled && (pending.Roll < 1 || pending.Roll > DieFaces):
		return fmt.Errorf("%s has rolled %d, which no die shows", c.Name, pending.Roll)
	case pending.Soul > last.Soul || pending.Stage == StageLastWords && pending.Soul == 0:
		return fmt.Errorf("%s owes last words to soul %d, which is missing", c.Name, pending.Soul)
	}
	for i, key := range c.Keys {
		if key.Fingerprint == "" || c.Key(key.Fingerprint) != &c.Keys[i] {
			return fmt.Errorf("%s has a blank or repeated key", c.Name)
		}
	}
	if err := errors.Join(c.Adventuring.validate(), c.Finery.validate(c.BankWorth), c.Errands.validate(last.Soul)); err != nil {
		return fmt.Errorf("%s has %w", c.Name, err)
	}
	return c.Playable()
}

func (a *Adventuring) validate() error {
	for i, run := range a.Runs {
		if run.Adventure == "" || a.RunOf(run.Adventure) != &a.Runs[i] || run.Moves < 0 {
			return errors.New("a blank, repeated or negative run")
		}
	}
	for i, result := range a.Results {
		if result.Adventure == "" || a.ResultOf(result.Adventure) != &a.Results[i] || result.Moves < 0 || result.Wins < 0 {
			return errors.New("a blank, repeated or negative result")
		}
	}
	return errors.Join(validateFinishes(a.PartyBests), validateFinishes(a.Nights))
}

// Playable is the part of Validate without which the rules would panic.
func (c *Character) Playable() error {
	if c.Health < 1 || c.Health > MaxHealth {
		return fmt.Errorf("%s has health %d, which is not between 1 and %d", c.Name, c.Health, MaxHealth)
	}
	return errors.Join(c.Treasure.validate(), c.Bank.validate())
}

// CouldHaveReleased reports whether a soul released at that time may be their work.
func (c *Character) CouldHaveReleased(at time.Time) bool {
	return c.Released > 0 && !c.Created.After(at)
}

// Validate says which of the game's invariants the soul breaks, if any.
func (s *Soul) Validate(last LastIDs) error {
	switch {
	case s.ID == 0 || s.ID > last.Soul:
		return fmt.Errorf("soul id %d is not between 1 and the last one given out, %d", s.ID, last.Soul)
	case !slices.Contains(Causes, s.Cause):
		return fmt.Errorf("soul %d has the unknown cause %q", s.ID, s.Cause)
	case s.Steps < 0:
		return fmt.Errorf("soul %d has had %d steps of its errand done", s.ID, s.Steps)
	case strings.ContainsFunc(s.Name+s.LastWords, unicode.IsControl):
		return fmt.Errorf("soul %d has a control character in its name or last words", s.ID)
	}
	return s.Treasure.validate()
}

// Validate refuses a floor that would never have been saved.
func (f *Floor) Validate() error {
	if f.Room == "" || len(f.Treasure) == 0 {
		return errors.New("a floor needs a room and some treasure")
	}
	return f.Treasure.validate()
}

// Validate refuses a ban on nobody.
func (r *Realm) Validate() error {
	if slices.ContainsFunc(r.Bans, func(b Ban) bool { return b.Player == 0 && !b.Range.IsValid() }) {
		return errors.New("a ban names neither a player nor a range")
	}
	if !slices.Contains([]Publishing{PublishingOpen, PublishingReview, PublishingOff}, r.Publishing) {
		return fmt.Errorf("publishing cannot be %q", r.Publishing)
	}
	return nil
}

func (ps Piles) validate() error {
	for i, pile := range ps {
		if i > 0 && ps[i-1].Name >= pile.Name {
			return fmt.Errorf("the treasure %q is repeated, or is not in order by name", pile.Name)
		}
		if pile.Name == "" || pile.Count < 1 {
			return fmt.Errorf("a pile of treasure holds %d of %q", pile.Count, pile.Name)
		}
	}
	return nil
}
