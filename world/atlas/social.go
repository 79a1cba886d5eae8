package atlas

// Social is a gesture, with a sentence for each onlooker. In a sentence, {name} stands
// for whoever makes it, and {target} for whom or what it is made at.
type Social struct {
	// Names are the words that make it. The first is the one that is listed.
	Names []string
	// You and Others are for a gesture made at nobody. Both are empty if it needs a target.
	You, Others string
	// The rest are for one made at a target. All are empty if it takes none.
	YouAt, Target, OthersAt string
}
