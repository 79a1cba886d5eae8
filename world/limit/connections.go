package limit

import "time"

// Input.
const (
	// LineBytes is longer than anyone types, and short enough to broadcast.
	LineBytes = 1024
	// FrameBytes, for a telnet subnegotiation or a WebSocket message, is far
	// more than any client needs.
	FrameBytes = 8 << 10
	// TypedAheadBytes is how much waiting input a session holds. The rest
	// stays in the socket, so nothing is dropped.
	TypedAheadBytes = 16 << 10
	// CommandRate and CommandBurst let a pasted house run go through at once,
	// and keep one script from crowding out the others.
	CommandRate  = 10
	CommandBurst = 30
	// TalkRate and TalkBurst are lower, as every line reaches many people.
	TalkRate  = 1
	TalkBurst = 5
)

// QueueBytes is the output that may wait for one listener. One who is further
// behind has stopped reading, and is dropped.
const QueueBytes = 256 << 10

// Time. Each frees what an absent client holds.
const (
	Handshake = 20 * time.Second
	Login     = 2 * time.Minute
	Idle      = time.Hour
	// IdleWarning is how long before Idle ends that the player is warned.
	IdleWarning = 5 * time.Minute
	// Goodbye is how long a closing connection has to take its last output.
	Goodbye = 2 * time.Second
)

// Connections. Loopback has no per-address limits, and an IPv6 /64 is one
// address.
const (
	// Connections leaves room above the 10,000 players the server is sized for.
	Connections = 12_000
	// ConnectionsPerAddress fits a household, and keeps one host from taking
	// every seat.
	ConnectionsPerAddress = 16
	// TLSRefusalsAtOnce bounds the handshakes that are made only to say no.
	TLSRefusalsAtOnce = 8
	// SSHAuthTries lets an agent with many keys reach the right one.
	SSHAuthTries = 30
)
