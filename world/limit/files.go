package limit

// FileBytes bounds a world's file or a list of souls. It is far more than anyone
// writes, and little enough to hold in memory.
const FileBytes = 8 << 20

// Nesting in an area's YAML is far deeper than the six levels that an area
// needs, and shallow enough to keep the parser quick.
const Nesting = 32
