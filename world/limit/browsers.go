package limit

import "time"

// A browser's session outlasts its socket, so that a poor link loses nothing.
const (
	// HeldAfterDrop rides out a tunnel or a change of network. As many sessions can
	// be held as there can be connections, in all and for an address.
	HeldAfterDrop = 2 * time.Minute
	// HeldAfterUnload is for a page that is being reloaded, or may have been closed.
	HeldAfterUnload = 20 * time.Second
	// EndRemembered is how long a page that comes back can learn how its session ended.
	EndRemembered = time.Hour
	// Ping is how often a page hears from the server. Three missed end the socket.
	Ping = 10 * time.Second
	// UnseenBytes is the output that is kept for replay. Any more waits in the queue.
	UnseenBytes = 64 << 10
	// UnansweredLines is how far ahead a page may send. It holds back the rest.
	UnansweredLines = 64
)
