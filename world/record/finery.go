package record

// Finery is what a player has bought.
type Finery struct{}

func (f Finery) clone() Finery { return f }

func (f *Finery) validate() error { return nil }
