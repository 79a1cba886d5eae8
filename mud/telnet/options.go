package telnet

// optionCode names a telnet option.
type optionCode byte

const (
	optionBinary  optionCode = 0
	optionEcho    optionCode = 1
	optionTTYPE   optionCode = 24
	optionEOR     optionCode = 25
	optionNAWS    optionCode = 31
	optionCharset optionCode = 42
	optionMSSP    optionCode = 70
	optionMCCP2   optionCode = 86
	optionGMCP    optionCode = 201
)

// option is one side's state of one option, by the rules of RFC 1143: an answer
// is never answered, and nor is a request that changes nothing, so no loop can
// start. Where the RFC queues a request behind an unanswered one, this sends it
// and counts, as many clients never answer and must still get their echo back.
type option struct {
	// agree and refuse are the verbs that we send: WILL and WONT, or DO and DONT.
	agree, refuse byte
	code          optionCode
	// onRequest means that the client may turn it on unasked.
	onRequest bool

	on, wanted bool
	unanswered int
}

func ours(code optionCode) option {
	return option{agree: will, refuse: wont, code: code, onRequest: true}
}

func theirs(code optionCode) option {
	return option{agree: do, refuse: dont, code: code, onRequest: true}
}

func (o *option) send(out []byte, on bool) []byte {
	if on {
		return append(out, iac, o.agree, byte(o.code))
	}
	return append(out, iac, o.refuse, byte(o.code))
}

// request asks to turn the option on or off.
func (o *option) request(out []byte, on bool) []byte {
	if on != o.on || o.unanswered > 0 {
		o.unanswered++
	}
	o.wanted, o.on = on, o.on && on
	return o.send(out, on)
}

// hear takes the client's word on the option, and appends any reply.
func (o *option) hear(out []byte, on bool) []byte {
	switch {
	case o.unanswered > 0:
		o.unanswered--
		o.on = on && o.wanted
	case on != o.on:
		o.on = on && (o.onRequest || o.wanted)
		out = o.send(out, o.on)
	}
	return out
}

// options are all that the transport speaks.
type options struct {
	echo, eor, charset, mssp, mccp2, gmcp, binary option
	naws, ttype, theirCharset, theirBinary        option
}

func newOptions() options {
	return options{
		// A standing WILL ECHO would make Mudlet mask all typing.
		echo: option{agree: will, refuse: wont, code: optionEcho},
		eor:  ours(optionEOR), charset: ours(optionCharset), mssp: ours(optionMSSP),
		mccp2: ours(optionMCCP2), gmcp: ours(optionGMCP), binary: ours(optionBinary),
		naws: theirs(optionNAWS), ttype: theirs(optionTTYPE), theirCharset: theirs(optionCharset),
		// Without this, GNU telnet takes some bytes of UTF-8 for its own control keys.
		theirBinary: theirs(optionBinary),
	}
}

// offer appends the transport's opening requests.
func (o *options) offer(out []byte) []byte {
	for _, offered := range []*option{&o.ttype, &o.naws, &o.eor, &o.charset, &o.mssp, &o.mccp2, &o.gmcp, &o.theirBinary} {
		out = offered.request(out, true)
	}
	return out
}

// find returns the option that the client's verb is about. For one that the
// transport does not speak, that is a fresh one which refuses.
func (o *options) find(verb byte, code optionCode) *option {
	unknown := option{agree: will, refuse: wont, code: code}
	if verb == will || verb == wont {
		unknown.agree, unknown.refuse = do, dont
	}
	for _, known := range []*option{
		&o.echo, &o.eor, &o.charset, &o.mssp, &o.mccp2, &o.gmcp, &o.binary,
		&o.naws, &o.ttype, &o.theirCharset, &o.theirBinary,
	} {
		if known.code == code && known.agree == unknown.agree {
			return known
		}
	}
	return &unknown
}
