// Package web is the door for browsers: one page, a WebSocket, and the roll of
// lost souls. It knows messages, and none of the rules. Each connection runs on
// its own goroutines.
package web

import (
	"crypto/tls"
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"barnmud/mud"
	"barnmud/world/limit"
)

//go:embed page
var page embed.FS

// Door lets browsers in.
type Door struct {
	Server *mud.Server
	// Proxies are believed when they say whom a request is from.
	Proxies mud.Ranges
}

// keepAlive is short, as an idle connection holds one of its address's seats.
const keepAlive = 5 * time.Second

// Serve answers browsers until the listener is closed. With a config it speaks
// TLS.
func (d *Door) Serve(listener net.Listener, config *tls.Config) error {
	listener = d.Server.Gate(listener, mud.GateConfig{Refusal: unavailable, TLS: config, Proxies: d.Proxies})
	if config != nil {
		listener = tls.NewListener(listener, config)
	}
	server := &http.Server{
		Handler:     d.routes(),
		ReadTimeout: limit.Handshake, WriteTimeout: limit.Handshake, IdleTimeout: keepAlive,
		MaxHeaderBytes: 4 * limit.FrameBytes,
		ConnContext:    withSocket,
		// Every port scan fails a TLS handshake.
		ErrorLog: slog.NewLogLogger(d.Server.Log().Handler(), slog.LevelDebug),
	}
	err := server.Serve(listener)
	if errors.Is(err, net.ErrClosed) {
		return server.Close()
	}
	return err
}

// unavailable is a whole HTTP response, for a socket that no server has seen.
func unavailable(reason string) string {
	return fmt.Sprintf("HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nContent-Length: %d\r\nConnection: close\r\n\r\n%s",
		len(reason), reason)
}

// contentPolicy allows the page's own files and socket, and nothing else. With
// Trusted Types required and no policy for them, no string can become markup.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

func (d *Door) routes() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", serveFile("index.html", "text/html"))
	routes.HandleFunc("GET /style.css", serveFile("style.css", "text/css"))
	routes.HandleFunc("GET /icon.svg", serveFile("icon.svg", "image/svg+xml"))
	for _, script := range []string{"play.js", "draw.js", "entry.js"} {
		routes.HandleFunc("GET /"+script, serveFile(script, "text/javascript"))
	}
	routes.HandleFunc("GET /souls", d.serveSouls)
	routes.HandleFunc("GET /ws", d.serveSocket)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Cache-Control", "no-cache")
		routes.ServeHTTP(w, r)
	})
}

// serveFile is told the type, as the system's own table may be wrong.
func serveFile(name, contentType string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", contentType+"; charset=utf-8")
		http.ServeFileFS(w, r, page, "page/"+name)
	}
}

// clientOf returns whom a request is from. Each proxy adds whom it heard from to
// the end of the list, so the first stranger from the end is the client, and all
// before that is the client's own word.
func (d *Door) clientOf(peer netip.Addr, header http.Header) netip.Addr {
	client := peer
	for _, hop := range slices.Backward(strings.Split(strings.Join(header.Values("X-Forwarded-For"), ","), ",")) {
		hop = strings.TrimSpace(hop)
		address, err := netip.ParseAddr(hop)
		if withPort, portErr := netip.ParseAddrPort(hop); portErr == nil {
			address, err = withPort.Addr(), nil
		}
		if err != nil || !d.Proxies.Contain(client) {
			break
		}
		client = address.Unmap().WithZone("")
	}
	return client
}
