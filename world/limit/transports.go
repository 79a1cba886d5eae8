package limit

// SpareDescriptors are kept from players: for the store, the listeners, admins
// and their backups, and for accepting a newcomer in order to say no.
const SpareDescriptors = 64
