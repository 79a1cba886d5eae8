package store

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"barnmud/world"
)

type soulRecord world.Soul

func (s *soulRecord) key() []byte { return idKey(s.ID) }

func (s *soulRecord) add(w writer) error { return w.addSoul((*world.Soul)(s)) }

func (s *soulRecord) vet(v View, h *header) error {
	switch {
	case s.ID == 0 || s.ID > h.LastSoul:
		return fmt.Errorf("soul id %d is not between 1 and the last one given out, %d", s.ID, h.LastSoul)
	case !slices.Contains(world.Causes, s.Cause):
		return fmt.Errorf("soul %d has the unknown cause %q", s.ID, s.Cause)
	case strings.ContainsFunc(s.Name+s.LastWords, unicode.IsControl):
		return fmt.Errorf("soul %d has a control character in its name or last words", s.ID)
	case s.Player != 0 && !bytes.Equal(v.bucket(names).Get([]byte(world.KeyOf(s.Name))), idKey(s.Player)):
		return fmt.Errorf("soul %d belongs to player %d, but no such player is named %q", s.ID, s.Player, s.Name)
	}
	return vetHoard(s.Treasure)
}

func (s *soulRecord) derived() []derivedEntry {
	if s.Name == "" {
		return nil
	}
	return []derivedEntry{{soulNames, pairKey(world.KeyOf(s.Name), s.ID), []byte(s.Cause)}}
}
