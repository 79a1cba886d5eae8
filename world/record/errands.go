package record

// Errands is what a player has done for the lost souls.
type Errands struct{}

func (e Errands) clone() Errands { return e }

func (e *Errands) validate() error { return nil }
