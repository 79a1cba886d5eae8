package store

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"barnmud/world/naming"
	"barnmud/world/record"
)

type soulRecord record.Soul

func (s *soulRecord) key() []byte { return idKey(s.ID) }

func (s *soulRecord) add(w writer) error {
	// Format 1 kept the releaser's name. It is theirs still if whoever has it now
	// was there at the time.
	if rest := &s.Release; rest.Player == 0 && rest.By != "" {
		c, err := w.CharacterNamed(naming.Fold(rest.By))
		if err := passOver(err); err != nil {
			return err
		}
		if c != nil && c.Released > 0 && !c.Created.After(rest.At) {
			rest.Player = c.ID
		}
	}
	return w.addSoul((*record.Soul)(s))
}

func (s *soulRecord) vet(v View, h *header) error {
	switch {
	case s.ID == 0 || s.ID > h.LastSoul:
		return fmt.Errorf("soul id %d is not between 1 and the last one given out, %d", s.ID, h.LastSoul)
	case !slices.Contains(record.Causes, s.Cause):
		return fmt.Errorf("soul %d has the unknown cause %q", s.ID, s.Cause)
	case strings.ContainsFunc(s.Name+s.LastWords, unicode.IsControl):
		return fmt.Errorf("soul %d has a control character in its name or last words", s.ID)
	case s.Player != 0 && !bytes.Equal(v.bucket(names).Get([]byte(naming.Fold(s.Name))), idKey(s.Player)) && !v.sweeping(s.Player):
		return fmt.Errorf("soul %d belongs to player %d, but no such player is named %q", s.ID, s.Player, s.Name)
	}
	return vetPiles(s.Treasure)
}

func (s *soulRecord) derived() []derivedEntry { return soulEntries((*record.Soul)(s)) }
