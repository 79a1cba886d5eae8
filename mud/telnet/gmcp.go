package telnet

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"barnmud/world/msg"
)

// gmcpModule is a family of GMCP packages that a client may turn off.
type gmcpModule uint8

const (
	moduleChar gmcpModule = iota
	moduleCharItems
	moduleRoom
	moduleCommChannel
)

var gmcpModules = [...]string{"Char", "Char.Items", "Room", "Comm.Channel"}

// gmcp is one client's GMCP state. Every package is sent unless the client
// removes it: Mudlet's stock list leaves out the talk that its users want.
type gmcp struct{ removed [len(gmcpModules)]bool }

// hear takes a message from the client, and appends any reply.
func (g *gmcp) hear(out []byte, payload []byte) []byte {
	name, body, _ := strings.Cut(string(payload), " ")
	switch strings.ToLower(name) {
	case "core.ping":
		return appendSubnegotiation(out, optionGMCP, []byte("Core.Ping"))
	case "core.supports.set":
		*g = gmcp{}
	case "core.supports.add":
		g.setRemoved(body, false)
	case "core.supports.remove":
		g.setRemoved(body, true)
	}
	return out
}

func (g *gmcp) setRemoved(body string, removed bool) {
	var entries []string
	if json.Unmarshal([]byte(body), &entries) != nil {
		return
	}
	for _, entry := range entries {
		name, _, _ := strings.Cut(entry, " ")
		if i := slices.IndexFunc(gmcpModules[:], func(m string) bool { return strings.EqualFold(m, name) }); i >= 0 {
			g.removed[i] = removed
		}
	}
}

type roomPlayer struct {
	Name string `json:"name"`
}

// appendFact appends the frame for a message, if it is a fact.
func (g *gmcp) appendFact(out []byte, m msg.Message, ascii bool) []byte {
	var (
		module gmcpModule
		name   string
		body   []byte
	)
	// Plain structs of strings and numbers always encode.
	switch m := m.(type) {
	case msg.Vitals:
		module, name = moduleChar, "Vitals"
		body, _ = json.Marshal(m)
	case msg.Items:
		module, name = moduleCharItems, "List"
		body, _ = json.Marshal(m)
	case msg.Room:
		module, name = moduleRoom, "Info"
		body, _ = json.Marshal(m)
	case msg.Players:
		players := make([]roomPlayer, len(m.Names))
		for i := range players {
			players[i].Name = m.Names[i]
		}
		module, name = moduleRoom, "Players"
		body, _ = json.Marshal(players)
	case msg.Channel:
		module, name = moduleCommChannel, "Text"
		body, _ = json.Marshal(m)
	}
	if name == "" || g.removed[module] {
		return out
	}
	if ascii {
		body = escapeToASCII(body)
	}
	return appendSubnegotiation(out, optionGMCP, append([]byte(gmcpModules[module]+"."+name+" "), body...))
}

// escapeToASCII rewrites JSON so that it means the same in any encoding.
func escapeToASCII(text []byte) []byte {
	escaped := make([]byte, 0, len(text))
	for _, r := range string(text) {
		if r <= unicode.MaxASCII {
			escaped = append(escaped, byte(r))
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
	return escaped
}
