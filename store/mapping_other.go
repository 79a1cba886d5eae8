//go:build !unix || openbsd

package store

// mapAhead is nothing on Windows, where the file would grow to the size mapped,
// and on OpenBSD, which has no limit to ask for.
func mapAhead() int { return 0 }
