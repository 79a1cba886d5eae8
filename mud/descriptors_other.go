//go:build !unix

package mud

import "math"

// descriptorLimit is no limit where sockets are not file descriptors.
func descriptorLimit() int { return math.MaxInt32 }
