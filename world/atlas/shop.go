package atlas

// Shop is what treasure buys.
type Shop struct{}
