package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"barnmud/world"
	"barnmud/world/content"
)

type playerRecord struct {
	world.Character
	Room content.RoomID `json:"room"`
}

func (p *playerRecord) key() []byte { return idKey(p.ID) }

var stages = []world.Stage{world.StageNone, world.StageRolled, world.StageRecall, world.StageAgain, world.StageLastWords}

func (p *playerRecord) vet(_ View, h *header) error {
	switch ordeal := p.Ordeal; {
	case p.ID == 0 || p.ID > h.LastPlayer:
		return fmt.Errorf("player id %d is not between 1 and the last one given out, %d", p.ID, h.LastPlayer)
	case world.KeyOf(p.Name) == "":
		return fmt.Errorf("player %d has no name", p.ID)
	case strings.ContainsFunc(p.Name, unicode.IsControl):
		return fmt.Errorf("the name %q has a control character", p.Name)
	case p.Room == "":
		return fmt.Errorf("%s is in no room", p.Name)
	case vetHealth(&p.Character) != nil:
		return vetHealth(&p.Character)
	case p.Wins < 0:
		return fmt.Errorf("%s has %d wins", p.Name, p.Wins)
	case !slices.Contains(stages, ordeal.Stage):
		return fmt.Errorf("%s is at the unknown stage %q", p.Name, ordeal.Stage)
	case ordeal.Stage == world.StageRolled && (ordeal.Roll < 1 || ordeal.Roll > 6):
		return fmt.Errorf("%s has rolled %d, which no die shows", p.Name, ordeal.Roll)
	case ordeal.Soul > h.LastSoul || ordeal.Stage == world.StageLastWords && ordeal.Soul == 0:
		return fmt.Errorf("%s owes last words to soul %d, which is missing", p.Name, ordeal.Soul)
	}
	for i, key := range p.Keys {
		if key.Fingerprint == "" || p.Key(key.Fingerprint) != &p.Keys[i] {
			return fmt.Errorf("%s has a blank or repeated key", p.Name)
		}
	}
	return errors.Join(vetHoard(p.Treasure), vetHoard(p.Bank))
}

func vetHealth(c *world.Character) error {
	if c.Health < 1 || c.Health > world.MaxHealth {
		return fmt.Errorf("%s has health %d, which is not between 1 and %d", c.Name, c.Health, world.MaxHealth)
	}
	return nil
}

func (p *playerRecord) derived() []derivedEntry {
	return append(characterEntries(&p.Character), derivedEntry{positions, p.key(), []byte(p.Room)})
}

func (p *playerRecord) add(w writer) error {
	if w.bucket(players).Get(p.key()) != nil {
		return fmt.Errorf("two players have the id %d", p.ID)
	}
	p.Character.Room = p.Room
	return w.putCharacter(&p.Character)
}
