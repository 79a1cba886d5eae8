package telnet

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"barnmud/mud/session"
	"barnmud/world/msg"
)

// gmcpModule is a family of GMCP packages that a client may turn off.
type gmcpModule uint8

const (
	moduleChar gmcpModule = iota
	moduleCharItems
	moduleCharLogin
	moduleRoom
	moduleCommChannel
)

var gmcpModules = [...]string{"Char", "Char.Items", "Char.Login", "Room", "Comm.Channel"}

// gmcp is one client's GMCP state. Every package is sent unless the client
// removes it: Mudlet's stock list leaves out the talk that its users want.
type gmcp struct {
	removed [len(gmcpModules)]bool
	// entered is true once the player is in the world.
	greeted, entered bool
}

// greet appends what a client is told once, when it accepts GMCP. Web is the page's URL, or empty.
func (g *gmcp) greet(out []byte, web string) []byte {
	if g.greeted {
		return out
	}
	g.greeted = true
	if web != "" {
		url, _ := json.Marshal(web + "map.xml") // a string always encodes
		out = appendSubnegotiation(out, optionGMCP, fmt.Appendf(nil, `Client.Map {"url":%s}`, escapeToASCII(url)))
	}
	if !g.entered {
		out = appendSubnegotiation(out, optionGMCP, []byte(`Char.Login.Default {"type":["password-credentials"]}`))
	}
	return out
}

// hearGMCP takes a message from the client.
func (r *reading) hearGMCP(payload []byte) {
	name, body, _ := strings.Cut(string(payload), " ")
	switch strings.ToLower(name) {
	case "core.hello":
		var hello struct{ Client string }
		if json.Unmarshal([]byte(body), &hello) == nil {
			r.abilities.hearClient(hello.Client)
		}
	case "core.ping":
		r.reply(optionGMCP, []byte("Core.Ping")...)
	case "core.supports.set":
		clear(r.gmcp.removed[:])
	case "core.supports.add":
		r.gmcp.setRemoved(body, false)
	case "core.supports.remove":
		r.gmcp.setRemoved(body, true)
	case "char.login.credentials":
		r.hearCredentials(body)
	}
}

// hearCredentials passes over empty ones, by which a client says that it has none.
func (r *reading) hearCredentials(body string) {
	var given struct{ Account, Password string }
	switch readable := utf8.ValidString(body) && json.Unmarshal([]byte(cmp.Or(body, "{}")), &given) == nil; {
	case !readable:
		given.Account = ""
	case given.Account == "" && given.Password == "":
		return
	}
	r.offers = append(r.offers, session.Offer{Name: given.Account, Password: given.Password, After: len(r.text)})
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
	case msg.SignInResult:
		module, name = moduleCharLogin, "Result"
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
