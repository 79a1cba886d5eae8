package limit

// The souls' errands.
const (
	// SoulsLed is how many one lantern leads at once, which is as many as a place names.
	SoulsLed = HauntsInSight
	// Keepsakes of players' souls are kept, the latest first, as each lengthens every
	// save of its holder. KeepsakesShown of them fit a line of the inventory.
	Keepsakes      = 50
	KeepsakesShown = 4
	// OldSouls keeps a place cheap to show, and OldSoulSteps an errand short.
	OldSouls     = 20
	OldSoulSteps = 8
	// ErrandLetters keeps a sentence to a paragraph, and a soul's story to a note.
	ErrandLetters = 700
	// ErrandPhrases is how many ways there may be to type a step, as each is compared
	// with every command.
	ErrandPhrases = 12
)
