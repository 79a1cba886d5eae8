package world

// nouns finds what a player's words name.
type nouns struct {
	*kernel
	sight *sight
}

// nameOf returns the creature or thing that typed means, as in "the sexton", or
// tells p why none.
func (n *nouns) nameOf(p *player, typed string) (string, bool) {
	names, _ := n.sight.sights(p)
	found := matching(names, typed)
	if len(found) == 0 {
		n.notHere(p, typed)
		return "", false
	}
	return the(names[found[0]]) + names[found[0]], true
}
