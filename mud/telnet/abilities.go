package telnet

import (
	"encoding/binary"
	"strconv"
	"strings"

	"barnmud/mud/term"
)

// The first byte of a TTYPE or CHARSET subnegotiation.
const (
	ttypeIs   byte = 0
	ttypeSend byte = 1

	charsetRequest       byte = 1
	charsetAccepted      byte = 2
	charsetRejected      byte = 3
	charsetTable         byte = 4
	charsetTableRejected byte = 5
)

// The bits of an MTTS answer.
const (
	mttsANSI         = 1
	mttsUTF8         = 4
	mtts256Colours   = 8
	mttsScreenReader = 64
	mttsTrueColour   = 256
)

// ttypeRounds is how often to ask: for the client, its terminal, and MTTS.
const ttypeRounds = 3

var charsetOffer = []byte("\x01;UTF-8;US-ASCII;ASCII")

// abilities is what a client has said that it can do. One that says nothing
// gets UTF-8 with no escape codes.
type abilities struct {
	profile     term.Profile
	ttypeHeard  int
	lastTTYPE   string
	charsetSaid bool
	// charsetOffered means that our offer awaits its answer.
	charsetOffered bool
}

func (a *abilities) hearWindow(payload []byte) {
	if len(payload) == 4 {
		a.profile.Width = int(binary.BigEndian.Uint16(payload))
		a.profile.Height = int(binary.BigEndian.Uint16(payload[2:]))
	}
}

// hearTTYPE takes one answer, and reports whether to ask for another.
func (a *abilities) hearTTYPE(name string) (askAgain bool) {
	a.ttypeHeard++
	if number, isMTTS := strings.CutPrefix(strings.ToUpper(name), "MTTS "); isMTTS {
		if bits, err := strconv.ParseUint(strings.TrimSpace(number), 10, 32); err == nil {
			a.hearMTTS(bits)
		}
		return false
	}
	a.hearClient(name)
	// A client with no more to say repeats itself.
	if name == a.lastTTYPE {
		return false
	}
	a.lastTTYPE, a.profile.Colour = name, term.ColourOf(name)
	return a.ttypeHeard < ttypeRounds
}

// hearClient takes what may be the client's name, with or without its version.
func (a *abilities) hearClient(name string) {
	if strings.HasPrefix(strings.ToLower(name), "mudlet") {
		a.profile.TextMapper = true
	}
}

func (a *abilities) hearMTTS(bits uint64) {
	switch {
	case bits&mttsTrueColour != 0:
		a.profile.Colour = term.TrueColour
	case bits&mtts256Colours != 0:
		a.profile.Colour = term.Colour256
	case bits&mttsANSI != 0:
		a.profile.Colour = term.Colour16
	default:
		a.profile.Colour = term.NoColour
	}
	a.profile.ScreenReader = bits&mttsScreenReader != 0
	if !a.charsetSaid {
		a.profile.ASCII = bits&mttsUTF8 == 0
	}
}

// hearCharset takes an answer to our offer, or the client's own offer, to which
// it returns the reply.
func (a *abilities) hearCharset(verb byte, text string) (reply []byte) {
	switch verb {
	case charsetAccepted:
		a.useCharset(text)
	case charsetRejected:
		a.useCharset("ASCII")
	case charsetTable:
		a.charsetOffered = false
		return []byte{charsetTableRejected}
	case charsetRequest:
		// When two offers cross, RFC 2066 has the server's stand.
		if a.charsetOffered {
			return []byte{charsetRejected}
		}
		// A client may first say which version of translation tables it takes.
		if rest, found := strings.CutPrefix(text, "[TTABLE]"); found && rest != "" {
			text = rest[1:]
		}
		// The list starts with its own separator.
		offered := strings.Split(text, text[:min(1, len(text))])
		for _, wanted := range []string{"UTF-8", "US-ASCII", "ASCII"} {
			for _, name := range offered {
				if strings.EqualFold(name, wanted) {
					a.useCharset(name)
					return append([]byte{charsetAccepted}, name...)
				}
			}
		}
		a.useCharset("ASCII")
		return []byte{charsetRejected}
	}
	return nil
}

func (a *abilities) useCharset(name string) {
	a.charsetSaid, a.charsetOffered = true, false
	a.profile.ASCII = !strings.EqualFold(name, "UTF-8") && !strings.EqualFold(name, "UTF8")
}
