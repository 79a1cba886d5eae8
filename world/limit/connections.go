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
	// CompletionRate and CompletionBurst are more Tabs than anyone presses. One
	// past them completes nothing.
	CompletionRate  = 10
	CompletionBurst = 30
	// PaceMemory is how long a player's use of these three is kept. Each has
	// filled again well within it.
	PaceMemory = time.Minute
	// SSHWindowBytes is what an SSH client may send ahead of TypedAheadBytes. It
	// keeps the rest itself. Sent a byte a packet, this takes 384 KiB to hold.
	SSHWindowBytes = 8 << 10
	// SSHPacketBytes is the size that RFC 4253 has every server accept.
	SSHPacketBytes = 35_000
)

// QueueBytes is the output that may wait for one listener. One who is further
// behind has stopped reading, and is dropped.
const QueueBytes = 256 << 10

// Time. Each frees what an absent client holds.
const (
	Handshake = 20 * time.Second
	// SSHHandshake is longer, as it includes a person's answers to ssh's
	// questions about the host key and a passphrase.
	SSHHandshake = 2 * time.Minute
	// SSHOffer is how long an SSH client has to say which host keys it knows. One
	// that waits for the server to speak first is then offered the main key.
	SSHOffer = 2 * time.Second
	// Login does not count time spent waiting for a password's hash.
	Login = 2 * time.Minute
	Idle  = time.Hour
	// Probe is how often a waiting session asks whether its client is still
	// there, when reading cannot tell it.
	Probe = 250 * time.Millisecond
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
	// SSHRefusalsAtOnce bounds the channels that wait to be told no, for a client
	// that asks and does not read. One more closes its connection.
	SSHRefusalsAtOnce = 32
)
