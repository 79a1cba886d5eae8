package world

import (
	"slices"
	"strings"
)

// Hoard is a count of each kind of treasure, sorted by name.
type Hoard []Pile

// Pile is one or more treasures of one kind.
type Pile struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Total counts the treasures of every kind.
func (h Hoard) Total() int {
	total := 0
	for _, pile := range h {
		total += pile.Count
	}
	return total
}

// String lists the kinds, as in "opal ring, silver chalice (x2)".
func (h Hoard) String() string {
	kinds := make([]string, len(h))
	for i, pile := range h {
		kinds[i] = times(pile.Name, pile.Count)
	}
	return strings.Join(kinds, ", ")
}

func (h Hoard) names() []string {
	names := make([]string, len(h))
	for i, pile := range h {
		names[i] = pile.Name
	}
	return names
}

func (h Hoard) count(name string) int {
	if i, found := h.find(name); found {
		return h[i].Count
	}
	return 0
}

func (h Hoard) find(name string) (int, bool) {
	return slices.BinarySearchFunc(h, name, func(p Pile, name string) int { return strings.Compare(p.Name, name) })
}

// moveTo moves part of the hoard to another, making and losing none. The part
// must not share memory with either.
func (h *Hoard) moveTo(to *Hoard, part Hoard) {
	for _, pile := range part {
		h.add(pile.Name, -pile.Count)
		to.add(pile.Name, pile.Count)
	}
}

// add changes the count of one kind, and forgets a kind that reaches none.
func (h *Hoard) add(name string, count int) {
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
