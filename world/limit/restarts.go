package limit

import "time"

// Stopping and starting again.
const (
	// ShortestStop lets the admin's answer, and the reason for players, go out first.
	ShortestStop = time.Second
	// LongestStop keeps a slip from setting a stop that everyone has forgotten when it comes.
	LongestStop = 24 * time.Hour
	// StopWait outlasts the farewells to a full server.
	StopWait = time.Minute
	// PartyReunion is how long a party that has formed again takes its old members back.
	PartyReunion = time.Hour
)
