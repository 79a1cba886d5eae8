package record

import (
	"slices"
	"strconv"
	"strings"
)

// Piles is a count of each kind of treasure, sorted by name.
type Piles []Pile

// Pile is one or more treasures of one kind.
type Pile struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// String gives the name with its count, if that is more than one.
func (p Pile) String() string {
	if p.Count == 1 {
		return p.Name
	}
	return string(p.AppendTo(make([]byte, 0, 64)))
}

// AppendTo appends String.
func (p Pile) AppendTo(text []byte) []byte {
	if text = append(text, p.Name...); p.Count == 1 {
		return text
	}
	return append(strconv.AppendInt(append(text, " (x"...), int64(p.Count), 10), ')')
}

// Total counts the treasures of every kind.
func (ps Piles) Total() int {
	total := 0
	for _, pile := range ps {
		total += pile.Count
	}
	return total
}

// String lists the kinds, as in "opal ring, silver chalice (x2)".
func (ps Piles) String() string {
	if len(ps) == 1 {
		return ps[0].String()
	}
	kinds := make([]string, len(ps))
	for i, pile := range ps {
		kinds[i] = pile.String()
	}
	return strings.Join(kinds, ", ")
}

// Names lists the kinds.
func (ps Piles) Names() []string {
	names := make([]string, len(ps))
	for i, pile := range ps {
		names[i] = pile.Name
	}
	return names
}

// Count returns how many there are of one kind.
func (ps Piles) Count(name string) int {
	if i, found := ps.find(name); found {
		return ps[i].Count
	}
	return 0
}

func (ps Piles) find(name string) (int, bool) {
	return slices.BinarySearchFunc(ps, name, func(p Pile, name string) int { return strings.Compare(p.Name, name) })
}

// MoveTo moves part of the piles to others, making and losing none. The part
// must not share memory with either.
func (ps *Piles) MoveTo(to *Piles, part Piles) {
	for _, pile := range part {
		ps.Add(pile.Name, -pile.Count)
		to.Add(pile.Name, pile.Count)
	}
}

// Add changes the count of one kind, and forgets a kind that reaches none.
func (ps *Piles) Add(name string, count int) {
	i, found := ps.find(name)
	if !found {
		*ps = slices.Insert(*ps, i, Pile{Name: name})
	}
	(*ps)[i].Count += count
	switch left := (*ps)[i].Count; {
	case left == 0:
		*ps = slices.Delete(*ps, i, i+1)
	case left < 0:
		panic("record: took more of a treasure than there was")
	}
}

// Floor is the treasure that lies in a room.
type Floor struct {
	Room     RoomID `json:"room"`
	Treasure Piles  `json:"treasure"`
}
