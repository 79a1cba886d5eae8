//go:build !unix

package gate

import "math"

// descriptorLimit is no limit where sockets are not file descriptors.
func descriptorLimit() int { return math.MaxInt32 }
