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
	return p.Name + " (x" + strconv.Itoa(p.Count) + ")"
}

// Total counts the treasures of every kind.
func (h Piles) Total() int {
	total := 0
	for _, pile := range h {
		total += pile.Count
	}
	return total
}

// String lists the kinds, as in "opal ring, silver chalice (x2)".
func (h Piles) String() string {
	kinds := make([]string, len(h))
	for i, pile := range h {
		kinds[i] = pile.String()
	}
	return strings.Join(kinds, ", ")
}

func (h Piles) Names() []string {
	names := make([]string, len(h))
	for i, pile := range h {
		names[i] = pile.Name
	}
	return names
}

func (h Piles) Count(name string) int {
	if i, found := h.find(name); found {
		return h[i].Count
	}
	return 0
}

func (h Piles) find(name string) (int, bool) {
	return slices.BinarySearchFunc(h, name, func(p Pile, name string) int { return strings.Compare(p.Name, name) })
}

// MoveTo moves part of the hoard to another, making and losing none. The part
// must not share memory with either.
func (h *Piles) MoveTo(to *Piles, part Piles) {
	for _, pile := range part {
		h.Add(pile.Name, -pile.Count)
		to.Add(pile.Name, pile.Count)
	}
}

// Add changes the count of one kind, and forgets a kind that reaches none.
func (h *Piles) Add(name string, count int) {
	i, found := h.find(name)
	if !found {
		*h = slices.Insert(*h, i, Pile{Name: name})
	}
	(*h)[i].Count += count
	switch left := (*h)[i].Count; {
	case left == 0:
		*h = slices.Delete(*h, i, i+1)
	case left < 0:
		panic("world: took more of a treasure than there was")
	}
}
