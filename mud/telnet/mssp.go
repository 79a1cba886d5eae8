package telnet

import (
	"strconv"
	"strings"

	"barnmud/world/msg"
)

// statusRequest is the line by which a crawler that speaks no telnet asks.
const statusRequest = "MSSP-REQUEST"

// crawlersChoice leaves it to each crawler how often to ask, as an answer costs next to nothing.
const crawlersChoice = "-1"

func (t *Transport) appendPlainStatus(out []byte) []byte {
	out = t.appendVariables(append(out, "\r\nMSSP-REPLY-START"...), "\r\n", "\t")
	return append(out, "\r\nMSSP-REPLY-END\r\n"...)
}

// appendVariables appends what MUD lists and clients are told about the server.
func (t *Transport) appendVariables(out []byte, beforeName, beforeValue string) []byte {
	add := func(name, value string) { out = append(out, beforeName+name+beforeValue+value...) }
	// A control character would end the value, in either form. UTF-8 has no IAC.
	addText := func(name, value string) {
		if value = msg.Clean(strings.Join(strings.Fields(value), " ")); value != "" {
			add(name, value)
		}
	}
	addText("NAME", t.Host.Atlas().Name)
	add("PLAYERS", strconv.Itoa(t.Host.Online()))
	add("UPTIME", strconv.FormatInt(t.Host.Started().Unix(), 10))
	addText("HOSTNAME", t.Host.Site.Name)
	addText("CONTACT", t.Host.Site.Contact)
	if t.Host.Site.IsPublic {
		addText("WEBSITE", t.Host.Site.Web)
	}
	// The last of a variable's values is its default.
	add("CHARSET", "ASCII"+beforeValue+"UTF-8")
	add("CRAWL DELAY", crawlersChoice)
	add("CODEBASE", "barnmud")
	add("LANGUAGE", "English")
	add("GENRE", "Horror")
	if t.Port != 0 {
		add("PORT", strconv.Itoa(t.Port))
	}
	if t.TLSPort != 0 {
		// Clients differ in which of the two they read.
		add("TLS", strconv.Itoa(t.TLSPort))
		add("SSL", strconv.Itoa(t.TLSPort))
	}
	for _, ability := range []string{"ANSI", "XTERM 256 COLORS", "XTERM TRUE COLORS", "UTF-8", "GMCP", "MCCP"} {
		add(ability, "1")
	}
	return out
}
