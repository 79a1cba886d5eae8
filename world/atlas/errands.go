package atlas

// Errands is what wandering souls may ask for.
type Errands struct{}
