package admin

import (
	"fmt"
	"strings"
	"time"

	"barnmud/store"
	"barnmud/world/limit"
	"barnmud/world/record"
)

// addressRow is one address that a player has lately logged in from.
type addressRow struct {
	record.Sighting
	// Others are the latest of the other characters seen from it, and More counts the rest.
	Others []record.Neighbour `json:"others"`
	More   int                `json:"more,omitempty"`
}

// addressRows has the latest first.
func addressRows(v store.View, id record.PlayerID) []addressRow {
	rows, now := []addressRow{}, time.Now()
	for _, seen := range v.Addresses(id, now) {
		others := v.Neighbours(id, seen.Address, now)
		shown := min(len(others), limit.NeighboursShown)
		rows = append(rows, addressRow{seen, append([]record.Neighbour{}, others[:shown]...), len(others) - shown})
	}
	return rows
}

func (r addressRow) String() string {
	var names []string
	for _, other := range r.Others {
		names = append(names, other.Name)
	}
	return r.Address.String() + ", " + when(r.Time) + either(names == nil, "", "; also seen from it: "+strings.Join(names, ", ")) +
		either(r.More == 0, "", fmt.Sprintf(" and %d more", r.More))
}
