package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"barnmud/world/naming"
	"barnmud/world/record"
)

type playerRecord struct {
	record.Character
	Room record.RoomID `json:"room"`
}

func (p *playerRecord) key() []byte { return idKey(p.ID) }

var stages = []record.Stage{record.StageNone, record.StageRolled, record.StageRecall, record.StageAgain, record.StageLastWords}

func (p *playerRecord) vet(_ View, h *header) error {
	switch pending := p.Pending; {
	case p.ID == 0 || p.ID > h.LastPlayer:
		return fmt.Errorf("player id %d is not between 1 and the last one given out, %d", p.ID, h.LastPlayer)
	case naming.Fold(p.Name) == "":
		return fmt.Errorf("player %d has no name", p.ID)
	case strings.ContainsFunc(p.Name, unicode.IsControl):
		return fmt.Errorf("the name %q has a control character", p.Name)
	case p.Room == "":
		return fmt.Errorf("%s is in no room", p.Name)
	case vetHealth(&p.Character) != nil:
		return vetHealth(&p.Character)
	case p.Wins < 0:
		return fmt.Errorf("%s has %d wins", p.Name, p.Wins)
	case !slices.Contains(stages, pending.Stage):
		return fmt.Errorf("%s is at the unknown stage %q", p.Name, pending.Stage)
	case pending.Stage == record.StageRolled && (pending.Roll < 1 || pending.Roll > 6):
		return fmt.Errorf("%s has rolled %d, which no die shows", p.Name, pending.Roll)
	case pending.Soul > h.LastSoul || pending.Stage == record.StageLastWords && pending.Soul == 0:
		return fmt.Errorf("%s owes last words to soul %d, which is missing", p.Name, pending.Soul)
	}
	for i, key := range p.Keys {
		if key.Fingerprint == "" || p.Key(key.Fingerprint) != &p.Keys[i] {
			return fmt.Errorf("%s has a blank or repeated key", p.Name)
		}
	}
	return errors.Join(vetPiles(p.Treasure), vetPiles(p.Bank))
}

func vetHealth(c *record.Character) error {
	if c.Health < 1 || c.Health > record.MaxHealth {
		return fmt.Errorf("%s has health %d, which is not between 1 and %d", c.Name, c.Health, record.MaxHealth)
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
