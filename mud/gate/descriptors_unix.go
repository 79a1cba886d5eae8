//go:build unix

package gate

import (
	"math"
	"syscall"
)

// descriptorLimit is how many files the process may have open. Go has already
// raised that as far as it is allowed to.
func descriptorLimit() int {
	var open syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &open) != nil {
		return math.MaxInt32
	}
	return int(min(open.Cur, math.MaxInt32))
}
