package limit

// HouseDraws is how often a house is drawn before the stock is taken to be broken. A
// sound stock needs a few dozen draws, of which most end before the solver is asked.
const HouseDraws = 10_000
