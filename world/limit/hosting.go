package limit

import "time"

// Load balancers.
const (
	// ProxyHeader is how long a balancer has to say whom a connection is from. It does so at
	// once, so this is only room for a packet to be sent again.
	ProxyHeader = 5 * time.Second
)

// Certificates that the server gets for itself.
const (
	// ACMEAttempt ends an attempt at an authority that has stalled.
	ACMEAttempt = 2 * time.Minute
	// ACMERetries is how often one request is sent again within an attempt.
	ACMERetries = 5
	// ShortestACMEPause follows the first failed attempt. The pause doubles up to LongestACMEPause,
	// as an authority shuts out a name that fails too often.
	ShortestACMEPause = time.Minute
	LongestACMEPause  = time.Hour
)
