package telnet

import (
	"barnmud/mud/session"
	"barnmud/mud/term"
)

// Read returns what was typed, and answers the negotiation that came with it.
func (c *conn) Read(p []byte) (int, error) {
	n, readErr := c.stream.Read(p)
	// Text only ever shrinks, so it is gathered in place.
	packet := &c.packet
	*packet = reading{conn: c, text: p[:0]}
	var refusal error
	writeErr := c.send(func(out []byte) []byte {
		packet.replies = out
		refusal = c.parser.feed(p[:n], packet)
		// The buffer is only borrowed.
		out, packet.replies = packet.replies, nil
		return out
	})
	if refusal == nil {
		refusal = c.firstBytes.check(packet.text)
	}
	if refusal != nil || writeErr != nil {
		packet.offers = nil
	}
	if len(packet.text) > 0 || readErr != nil || refusal != nil {
		c.introduce()
	}
	switch {
	case refusal != nil:
		return 0, session.Refusal{Cause: refusal}
	case writeErr != nil:
		return 0, writeErr
	}
	return len(packet.text), readErr
}

// Offered returns the credentials that came with the last Read.
func (c *conn) Offered() []session.Offer { return c.packet.offers }

// reading is the listener for one packet. It runs under the connection's lock.
type reading struct {
	*conn
	text, replies []byte
	offers        []session.Offer
}

func (r *reading) typed(text []byte) { r.text = append(r.text, text...) }

func (r *reading) command(command byte) {
	switch command {
	case eraseLetter:
		r.text = append(r.text, term.EraseLetter)
	case eraseLine, interrupt:
		r.text = append(r.text, term.EraseLine)
	case areYouThere:
		r.replies = append(r.replies, "\r\n[Yes]\r\n"...)
	}
}

func (r *reading) negotiation(verb byte, code optionCode) {
	o := r.options.find(verb, code)
	was := o.on
	r.replies = o.hear(r.replies, verb == will || verb == do)
	if o == &r.options.ttype && !o.on {
		r.introduce()
	}
	if o == &r.options.charset && was != o.on {
		r.abilities.charsetOffered = o.on
	}
	if was || !o.on {
		return
	}
	switch o {
	case &r.options.ttype:
		r.reply(optionTTYPE, ttypeSend)
	case &r.options.charset:
		r.reply(optionCharset, charsetOffer...)
	case &r.options.mssp:
		r.reply(optionMSSP, r.transport.appendVariables(nil, "\x01", "\x02")...)
	case &r.options.gmcp:
		r.wantFacts()
		r.replies = r.gmcp.greet(r.replies, r.transport.Host.Site.Web)
	}
}

func (r *reading) reply(option optionCode, payload ...byte) {
	r.replies = appendSubnegotiation(r.replies, option, payload)
}

func (r *reading) subnegotiation(option optionCode, payload []byte) {
	switch {
	case len(payload) == 0:
	case option == optionNAWS:
		r.abilities.hearWindow(payload)
	case option == optionTTYPE && payload[0] == ttypeIs:
		if r.abilities.hearTTYPE(string(payload[1:])) {
			r.reply(optionTTYPE, ttypeSend)
		} else {
			r.introduce()
		}
	case option == optionCharset:
		if answer := r.abilities.hearCharset(payload[0], string(payload[1:])); answer != nil {
			r.reply(optionCharset, answer...)
		}
	case option == optionGMCP && r.options.gmcp.on:
		r.hearGMCP(payload)
	}
}
