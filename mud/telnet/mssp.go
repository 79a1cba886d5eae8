package telnet

import "strconv"

// statusRequest is the line by which a crawler that speaks no telnet asks.
const statusRequest = "MSSP-REQUEST"

func (d *Door) appendStatus(out []byte) []byte {
	return appendSubnegotiation(out, optionMSSP, d.appendVariables(nil, "\x01", "\x02"))
}

func (d *Door) appendPlainStatus(out []byte) []byte {
	out = d.appendVariables(append(out, "\r\nMSSP-REPLY-START"...), "\r\n", "\t")
	return append(out, "\r\nMSSP-REPLY-END\r\n"...)
}

// appendVariables appends what MUD lists and clients are told about the server.
func (d *Door) appendVariables(out []byte, beforeName, beforeValue string) []byte {
	add := func(name, value string) { out = append(out, beforeName+name+beforeValue+value...) }
	add("NAME", "barnmud")
	add("PLAYERS", strconv.Itoa(d.Host.Online()))
	add("UPTIME", strconv.FormatInt(d.Host.Started().Unix(), 10))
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
	return out
}
