package session

import (
	"io"
	"strings"

	"barnmud/mud/gate"
	"barnmud/mud/term"
	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
)

// Conn is a transport's side of one connection: all that a new transport must write.
// Except where it says otherwise, only the session's goroutine calls it.
type Conn interface {
	// Read returns typed bytes, on a goroutine of its own. After io.EOF the
	// lines already typed still run; any other error ends the session at once.
	io.Reader
	// TakeLine consumes typed bytes up to the end of a line. It is called only
	// while a prompt stands.
	TakeLine(typed []byte) term.Line
	// Remainder returns the unfinished line at the end of input, if it should run.
	Remainder() term.Line
	// Show sends messages in one write. A msg.Close is the last of all. The echo of a line's
	// end may be held back until then, so it is called with none before a wait for a turn or a hash.
	Show([]msg.Message) error
	// Abort cuts the connection, which frees a Read or a Show that is stuck. Any
	// goroutine may call it.
	Abort()
	// Probe returns an error if the client has gone, by the second call at the
	// latest, and shows it nothing. It is for when the session is not reading: once
	// input has ended, or while enough is typed ahead.
	Probe() error
}

// Offerer is a Conn whose client can send a name and password apart from what it types.
// It is shown a msg.SignInResult for each.
type Offerer interface {
	// Offered returns those that came with the last Read, and is called on its goroutine.
	Offered() []Offer
}

// Offer is a name and a password. Either is empty if it could not be read.
type Offer struct {
	Name, Password string
	// After is how many of the typed bytes came first.
	After int
}

// Refusal is an error from Conn.Read whose cause the client is told.
type Refusal struct{ Cause error }

func (r Refusal) Error() string { return "Closing: " + r.Cause.Error() + "." }

// Visitor is what a transport knows of whoever has connected.
type Visitor struct {
	// Transport names the transport in the log.
	Transport string
	gate.Client
	// User is the character asked for, or NewUser, or anything else.
	User string
	// Fingerprint is the SSH key that signed, if any did.
	Fingerprint string
	// Password came with the connection. It is tried if User names a character.
	Password string
	// WantsToken asks for a msg.Token at login, and Token is one from earlier.
	WantsToken bool
	Token      string
	// Yields gives way if the token's character is being played elsewhere.
	Yields bool
	// Forms is true if a prompt with a field is shown in a form.
	Forms bool
	// Panels asks for every fact, the map included, from the start.
	Panels bool
	// Unencrypted earns a warning when a password is chosen.
	Unencrypted bool
	// Notice is shown after the opening, if it is not empty.
	Notice string
	// Shortcut and Adventure come from TakeCommand, or are left as they are.
	Shortcut  world.Shortcut
	Adventure string
}

// NewUser is the user name that asks for a new character.
const NewUser = "new"

// TakeCommand reads a command that came with the connection, as in "ssh HOST barn", and
// reports whether it is a way to play.
func (v *Visitor) TakeCommand(command string) bool {
	command = strings.Join(strings.Fields(strings.ToLower(msg.Clean(command))), " ")
	switch adventure, isPlay := strings.CutPrefix(command, "play "); {
	case command == "":
	case command == "barn" || command == "play barn":
		v.Shortcut = world.PlayBarn
	case command == "house":
		v.Shortcut = world.TravelHouse
	case isPlay && len(command) <= limit.CommandBytes:
		v.Shortcut, v.Adventure = world.PlayAdventure, adventure
	default:
		return false
	}
	return true
}
