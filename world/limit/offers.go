package limit

// OffersAhead is how many sign-ins that a client sends by itself may wait their turn
// before reading stops. A real client sends one, or two by mistake.
const OffersAhead = 8
