package telnet

import (
	"bytes"
	"errors"

	"barnmud/world/limit"
)

// Commands, each of which follows an IAC.
const (
	endOfRecord byte = 239
	subEnd      byte = 240
	noOperation byte = 241
	interrupt   byte = 244
	areYouThere byte = 246
	eraseLetter byte = 247
	eraseLine   byte = 248
	goAhead     byte = 249
	subBegin    byte = 250
	will        byte = 251
	wont        byte = 252
	do          byte = 253
	dont        byte = 254
	iac         byte = 255
)

// listener is told what a parser finds. No slice outlives the call.
type listener interface {
	typed(text []byte)
	command(command byte)
	negotiation(verb byte, option optionCode)
	subnegotiation(option optionCode, payload []byte)
}

type parserState uint8

const (
	inText parserState = iota
	afterIAC
	afterVerb
	inSub
	inSubAfterIAC
)

var errLongSubnegotiation = errors.New("your client sent a telnet subnegotiation that is over the limit of " + limit.SpellBytes(limit.FrameBytes))

// parser splits a telnet stream, which may be cut at any byte.
type parser struct {
	state parserState
	verb  byte
	// sub is the option and payload of the subnegotiation under way.
	sub []byte
	// subSent is how many bytes it has taken on the wire.
	subSent int
}

// feed parses the next bytes. After an error the stream is beyond saving.
func (p *parser) feed(data []byte, to listener) error {
	for len(data) > 0 {
		if p.state == inText && data[0] != iac {
			end := bytes.IndexByte(data, iac)
			if end < 0 {
				end = len(data)
			}
			to.typed(data[:end])
			data = data[end:]
			continue
		}
		p.step(data[0], to)
		if len(p.sub) > 1+limit.FrameBytes {
			return errLongSubnegotiation
		}
		data = data[1:]
	}
	return nil
}

func (p *parser) step(b byte, to listener) {
	switch p.state {
	case inText:
		p.state = afterIAC
	case afterIAC:
		p.command(b, to)
	case afterVerb:
		p.state = inText
		to.negotiation(p.verb, optionCode(b))
	case inSub, inSubAfterIAC:
		p.stepInSub(b, to)
	}
}

// stepInSub forgives a window size whose 255s are not doubled, as its length is
// known.
func (p *parser) stepInSub(b byte, to listener) {
	// undoubledWindow is the option, a width, a height, IAC and SE.
	const undoubledWindow = 7
	p.subSent++
	window := len(p.sub) > 0 && optionCode(p.sub[0]) == optionNAWS
	escaped := p.state == inSubAfterIAC
	switch {
	case b == subEnd && (escaped || window && p.subSent == undoubledWindow && p.sub[len(p.sub)-1] == iac):
		if len(p.sub) > 0 {
			to.subnegotiation(optionCode(p.sub[0]), p.sub[1:])
		}
		p.state, p.sub = inText, nil
	case !escaped && b == iac:
		p.state = inSubAfterIAC
	case !escaped || b == iac:
		p.state, p.sub = inSub, append(p.sub, b)
	case window && b < subEnd && p.subSent <= undoubledWindow-2:
		p.state, p.sub = inSub, append(p.sub, iac, b)
	default:
		// Any other command breaks a subnegotiation off, and is obeyed.
		p.sub = nil
		p.command(b, to)
	}
}

func (p *parser) command(b byte, to listener) {
	p.state = inText
	switch b {
	case iac:
		to.typed([]byte{iac})
	case will, wont, do, dont:
		p.state, p.verb = afterVerb, b
	case subBegin:
		p.state, p.subSent = inSub, 0
	case subEnd:
	default:
		to.command(b)
	}
}

// appendSubnegotiation frames a payload, doubling each IAC in it.
func appendSubnegotiation(out []byte, option optionCode, payload []byte) []byte {
	out = append(out, iac, subBegin, byte(option))
	for _, b := range payload {
		if out = append(out, b); b == iac {
			out = append(out, iac)
		}
	}
	return append(out, iac, subEnd)
}
