// Package web is the transport for browsers: the game's page and its WebSocket, the page
// for building, and the public pages of lost souls, tonight's house and players' adventures.
// It knows messages, and none of the rules. Each connection runs on its own goroutines.
package web

import (
	"crypto/tls"
	"embed"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"path"
	"strings"

	"golang.org/x/time/rate"

	"barnmud/mud/gate"
	"barnmud/mud/session"
	"barnmud/world/limit"
)

//go:embed page
var page embed.FS

// Transport lets browsers in.
type Transport struct {
	Host *session.Host
	// Proxies are believed when they say whom a request is from.
	Proxies gate.Ranges

	originWarnings, proxyWarnings, fullWarnings, soulsWarnings, nightWarnings, buildWarnings rate.Sometimes
	stays                                                                                    stays
}

// Serve answers browsers until the listener is closed. With a config it speaks
// TLS.
func (t *Transport) Serve(listener net.Listener, config *tls.Config) error {
	for _, warnings := range []*rate.Sometimes{&t.originWarnings, &t.proxyWarnings, &t.fullWarnings, &t.soulsWarnings, &t.nightWarnings, &t.buildWarnings} {
		warnings.Interval = limit.WarningInterval
	}
	return t.serve(listener, config, t.routes())
}

// ServeRedirect sends browsers that come by plain HTTP on to the page. The requests
// of a certificate authority go to proofs, if that is not nil.
func (t *Transport) ServeRedirect(listener net.Listener, proofs http.Handler) error {
	routes := http.NewServeMux()
	if proofs != nil {
		routes.Handle("GET /.well-known/acme-challenge/", proofs)
	}
	routes.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		if t.Host.Site.Web == "" {
			http.NotFound(w, r)
			return
		}
		// Not a permanent redirect, which a browser would keep after the page had moved.
		http.Redirect(w, r, t.Host.Site.Web+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusFound) //nolint:gosec // it stays under the site's own address
	})
	return t.serve(listener, nil, routes)
}

func (t *Transport) serve(listener net.Listener, config *tls.Config, routes http.Handler) error {
	listener = t.Host.Gate.Listen(listener, gate.Config{Refusal: unavailable, TLS: config, Proxies: t.Proxies})
	if config != nil {
		listener = tls.NewListener(listener, config)
	}
	server := &http.Server{
		Handler:     routes,
		ReadTimeout: limit.Handshake, WriteTimeout: limit.Handshake, IdleTimeout: limit.KeepAlive,
		MaxHeaderBytes: limit.HeaderBytes,
		ConnContext:    withSocket,
		// Every port scan fails a TLS handshake.
		ErrorLog: slog.NewLogLogger(t.Host.Log().Handler(), slog.LevelDebug),
	}
	defer func() { _ = server.Close() }() // it only repeats that the listener is closed
	return server.Serve(listener)
}

// unavailable is a whole HTTP response, for a socket that no server has seen.
func unavailable(reason string) string {
	return fmt.Sprintf("HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nContent-Length: %d\r\nConnection: close\r\n\r\n%s",
		len(reason), reason)
}

// contentPolicy allows the page's own files and socket, and nothing else. With
// Trusted Types required and no policy for them, no string can become markup.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

func (t *Transport) routes() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", t.serveGame)
	for extension, contentType := range map[string]string{".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"} {
		files, _ := fs.Glob(page, "page/*"+extension) // fails only for a bad pattern
		for _, file := range files {
			name := path.Base(file)
			routes.HandleFunc("GET /"+name, serveFile(name, contentType))
		}
	}
	routes.HandleFunc("GET /map.xml", t.serveMap)
	routes.HandleFunc("GET /souls", t.serveSouls)
	routes.HandleFunc("GET /tonight", t.serveTonight)
	routes.HandleFunc("GET /adventures", t.serveAdventures)
	routes.HandleFunc("GET /adventures/{author}/{name}", t.serveAdventure)
	t.routeBuilding(routes)
	routes.HandleFunc("GET /ws", t.serveSocket)
	routes.HandleFunc("POST /ws", t.serveAdmission)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		// Under no-referrer a browser may blank the Origin of the page's own POST.
		w.Header().Set("Referrer-Policy", "same-origin")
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
