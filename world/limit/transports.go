package limit

import "time"

// Sockets.
const (
	// SpareDescriptors are kept from players: for the store, the listeners, admins
	// and their backups, and for accepting a newcomer in order to say no.
	SpareDescriptors = 64
	// SSHVariables and SSHVariableBytes bound the environment kept for an SSH client.
	SSHVariables     = 32
	SSHVariableBytes = 256
	// The opening is art, which a screen reader must be spared and a narrow window
	// needs cropped, so a telnet client gets this long to introduce itself.
	SilentGrace  = 150 * time.Millisecond
	TalkingGrace = 450 * time.Millisecond
)

// HTTP.
const (
	// KeepAlive is short, as an idle connection counts against its address.
	KeepAlive = 5 * time.Second
	// HeaderBytes leaves room for the cookies of other sites on the same host.
	HeaderBytes = 4 * FrameBytes
	// QuotedHeader is how many letters of a stranger's header are logged.
	QuotedHeader = 100
	// PageSilence is how long a page may leave pings unanswered.
	PageSilence = 3 * Ping
	// SearchLetters is past the end of any name, even with two accents on each letter.
	SearchLetters = 3 * LongestSoulName
	// CertificateAge is how soon a renewed TLS certificate is taken up.
	CertificateAge = time.Minute
)

// The line editor.
const (
	// HistoryLines and HistoryBytes both bound a history, as every player has one.
	HistoryLines = 100
	HistoryBytes = 4 << 10
	// ListedChoices keeps a Tab in a crowd from filling the screen.
	ListedChoices = 40
	// LetterBytes is above the size of any real letter. It keeps the cost of a
	// backspace from growing with the line.
	LetterBytes = 64
)

// OffersAhead is how many sign-ins that a client sends by itself may wait their turn
// before reading stops. A real client sends one, or two by mistake.
const OffersAhead = 8
