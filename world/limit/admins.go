package limit

import "time"

// Admins' commands.
const (
	// Granted keeps a slip of the finger from flooding the world with a treasure.
	Granted = 10_000
	// SanctionDays keeps a length given in days from overflowing.
	SanctionDays = 100_000
	// AdminDial is ample for a handshake with a server on the same machine.
	AdminDial = 5 * time.Second
	// StoreWait outlasts a server's start or stop, and another admin's short command.
	StoreWait = 3 * time.Second
	// FolderWait outlasts a server that is on its way out.
	FolderWait = 750 * time.Millisecond
	// HashKiB and HashPasses refuse an imported hash that would take the server's
	// memory, or keep every other login waiting.
	HashKiB    = 256 * 1024
	HashPasses = 16
)
