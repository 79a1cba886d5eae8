package world

import (
	"strings"

	"barnmud/world/msg"
	"barnmud/world/naming"
)

func (s *sight) lookAtPlayer(p *player, target string) bool {
	other := s.byName[naming.Fold(target)]
	if strings.EqualFold(target, "me") {
		other = p
	}
	if other == nil || other.room != p.room {
		return false
	}
	s.reveal(other.savedIn)
	condition := [...]string{1: " can barely stand.", 2: " looks shaken.", 3: " looks hale."}[other.Health]
	s.say(p, line(span(msg.Name, other.Name), plain(condition)))
	s.sayListing(p, listBriefly("Carrying: ", other))
	return true
}
