//go:build unix && !openbsd

package store

import (
	"math/bits"
	"syscall"

	"barnmud/world/limit"
)

// mapAhead is how much of the file to map from the start, because a commit that
// must remap it waits for every reader. Under ulimit -v, most of what is allowed
// is left for the heap.
func mapAhead() int {
	const share = 8
	var allowed syscall.Rlimit
	if bits.UintSize < 64 || syscall.Getrlimit(syscall.RLIMIT_AS, &allowed) != nil {
		return 0
	}
	return int(min(limit.MappedBytes, allowed.Cur/share))
}
