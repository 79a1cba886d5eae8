package telnet

import "strconv"

// appendStatus appends what MUD lists and clients are told about the server.
func (d *Door) appendStatus(out []byte) []byte {
	const variable, value = "\x01", "\x02"
	var status []byte
	add := func(name, text string) { status = append(status, variable+name+value+text...) }
	add("NAME", "barnmud")
	add("PLAYERS", strconv.Itoa(d.Server.Online()))
	add("UPTIME", strconv.FormatInt(d.Server.Started().Unix(), 10))
	add("CODEBASE", "barnmud")
	add("LANGUAGE", "English")
	add("GENRE", "Horror")
	if d.Port != 0 {
		add("PORT", strconv.Itoa(d.Port))
	}
	if d.TLSPort != 0 {
		// Clients differ in which of the two they read.
		add("TLS", strconv.Itoa(d.TLSPort))
		add("SSL", strconv.Itoa(d.TLSPort))
	}
	for _, ability := range []string{"ANSI", "XTERM 256 COLORS", "XTERM TRUE COLORS", "UTF-8", "GMCP", "MCCP"} {
		add(ability, "1")
	}
	return appendSubnegotiation(out, optionMSSP, status)
}
