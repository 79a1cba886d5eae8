package limit

// EditsAtOnce is more changes than one form of the builder's page makes. Each may have to
// look through a whole file.
const EditsAtOnce = 20
