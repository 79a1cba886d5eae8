package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// setOldSouls takes the old souls from the atlas. They are in no store and on no list,
// and each player meets them afresh.
func (s *souls) setOldSouls() {
	if s.old = nil; s.atlas.Errands != nil {
		for _, old := range s.atlas.Errands.OldSouls {
			s.old = append(s.old, &haunt{folded: naming.Fold(old.Name), soul: record.Soul{Name: old.Name}, old: old})
		}
	}
}

func (s *souls) oldNamed(name string) *haunt {
	if i := slices.IndexFunc(s.old, func(h *haunt) bool { return h.soul.Name == name }); i >= 0 {
		return s.old[i]
	}
	return nil
}

// waitsFor reports whether an old soul is in p's room, with an errand that p has yet to take on.
func (s *souls) waitsFor(p *player, h *haunt) bool {
	return slices.Contains(h.old.Haunts, p.room) && s.isNewTo(p, h) && s.roomOf(h) == p.room
}

func (s *souls) isNewTo(p *player, h *haunt) bool {
	return !p.HasKeepsakeOf(h.ref()) && p.ErrandFor(h.ref()) == nil
}

// roomOf returns where a soul is, or nil. An old one goes round its haunts by the day,
// and keeps out of the day's hazards.
func (s *souls) roomOf(h *haunt) *atlas.Room {
	if h.old == nil {
		return h.room
	}
	rooms := h.old.Haunts
	for i := range rooms {
		if room := rooms[(uint(s.today())+uint(i))%uint(len(rooms))]; s.hazards.in(room) == nil {
			return room
		}
	}
	return nil
}
