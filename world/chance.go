package world

// Dice are the world's only source of chance. They return a uniform number from 0
// to n-1, and are told what it is for, so that a test can load one use alone.
type Dice func(use DiceUse, n int) int

// FairDice draws for every use from one source, such as (*rand.Rand).IntN.
func FairDice(intN func(n int) int) Dice { return func(_ DiceUse, n int) int { return intN(n) } }

// DiceUse is one thing that chance decides.
type DiceUse uint8

// The uses.
const (
	PickStart DiceUse = iota
	PickFace
	PickMood
	PickTreasure
)

// scatter mixes two numbers into one that looks random (SplitMix64). It is for what must
// come out the same each time that it is asked, and so cannot use the dice.
func scatter(a, b uint64) uint64 {
	x := (a<<32 ^ b) + 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
