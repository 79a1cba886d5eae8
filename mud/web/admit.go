package web

import (
	"cmp"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"barnmud/mud/gate"
	"barnmud/mud/session"
	"barnmud/world/limit"
)

const originRemedy = "have the proxy pass on the Host header as the browser sent it, or send X-Forwarded-Host and name the proxy with --trusted-proxy"

// admit decides whether a request may become a player's connection, and whose it
// is. It answers a refusal itself, in plain text. The caller calls release
// when the connection ends, and must not check the origin again.
func (t *Transport) admit(w http.ResponseWriter, r *http.Request) (visitor session.Visitor, release func(), ok bool) {
	from, _ := netip.ParseAddrPort(r.RemoteAddr) // the listener is TCP
	peer := from.Addr().Unmap()
	named := t.Proxies.Contain(peer)
	client, forwarded := t.clientOf(peer, r.Header)
	balanced, balancerHasTLS := gate.Balanced(socketOf(r))
	visitor = session.Visitor{Transport: "web", Client: gate.Client{Address: client}, WantsToken: true, Panels: true, Unencrypted: !balancerHasTLS && !encrypted(r, named)}
	visitor.Relayed = !forwarded && !balanced && relayed(r, peer)

	if !fromOwnPage(r, named, named || balanced || visitor.Relayed || peer.IsLoopback()) {
		origin, host := fmt.Sprintf("%.*s", limit.QuotedHeader, r.Header.Get("Origin")), fmt.Sprintf("%.*s", limit.QuotedHeader, r.Host)
		t.originWarnings.Do(func() {
			t.Host.Log().Warn("refusing a page from another site", "address", client.String(), "origin", origin, "host", host,
				"remedy", "if the site is yours, "+originRemedy)
		})
		http.Error(w, fmt.Sprintf("Sorry: this page is from %q, but the server was reached as %q. Its admin should %s.", origin, host, originRemedy),
			http.StatusForbidden)
		return visitor, nil, false
	}
	if visitor.Relayed {
		t.warnOfProxy(peer, named)
	}
	if !named && (!visitor.Relayed || !peer.IsLoopback()) {
		return visitor, func() {}, true // the gate has counted it by its address
	}
	release, err := t.Host.Gate.CountForwarded(visitor.Client)
	if err != nil {
		t.fullWarnings.Do(func() { t.Host.Log().Warn("turning newcomers away", "address", client.String(), "cause", err) })
		http.Error(w, "Sorry: "+err.Error()+". Try again later.", http.StatusServiceUnavailable)
		return visitor, nil, false
	}
	return visitor, release, true
}

// serveAdmission tells the page why its socket would be refused, as a browser
// keeps that answer from it.
func (t *Transport) serveAdmission(w http.ResponseWriter, r *http.Request) {
	if _, release, ok := t.admit(w, r); ok {
		release()
		w.WriteHeader(http.StatusNoContent)
	}
}

// warnOfProxy is silent about a public address, as anyone can claim to be a
// proxy, and the log must not advise trusting a stranger.
func (t *Transport) warnOfProxy(peer netip.Addr, named bool) {
	remedy := "if it is yours, start with --trusted-proxy " + peer.String()
	if named {
		remedy = "have it send X-Forwarded-For"
	} else if !peer.IsLoopback() && !peer.IsPrivate() {
		return
	}
	t.proxyWarnings.Do(func() {
		t.Host.Log().Warn("all browsers behind a proxy count as one address", "proxy", peer.String(), "remedy", remedy)
	})
}

// clientOf returns whom a request is from, and whether a proxy said so. Each
// proxy adds whom it heard from to the end of the list, so the first stranger
// from the end is the client, and all before that is the client's own word.
func (t *Transport) clientOf(peer netip.Addr, header http.Header) (client netip.Addr, forwarded bool) {
	client = peer
	for _, hop := range slices.Backward(strings.Split(strings.Join(header.Values("X-Forwarded-For"), ","), ",")) {
		hop = strings.TrimSpace(hop)
		address, err := netip.ParseAddr(hop)
		if withPort, portErr := netip.ParseAddrPort(hop); portErr == nil {
			address, err = withPort.Addr(), nil
		}
		if err != nil || !t.Proxies.Contain(client) {
			break
		}
		client, forwarded = address.Unmap().WithZone(""), true
	}
	return client, forwarded
}

var proxyHeaders = []string{"X-Forwarded-For", "X-Forwarded-Proto", "X-Forwarded-Host", "X-Real-Ip", "Forwarded", "Via"}

// relayed reports whether a request shows signs of a proxy: a header that only
// proxies send, or coming from this machine under a name that is not loopback's.
func relayed(r *http.Request, peer netip.Addr) bool {
	if slices.ContainsFunc(proxyHeaders, func(name string) bool { return r.Header.Get(name) != "" }) {
		return true
	}
	host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
	address, _ := netip.ParseAddr(host) // a name gives no address, which is neither of these
	local := address.IsLoopback() || address.IsUnspecified() || host == "localhost" || strings.HasSuffix(host, ".localhost")
	return peer.IsLoopback() && !local
}

// firstOf returns the first of a header's list, which is what the proxy nearest
// to the browser saw.
func firstOf(header http.Header, name string) string {
	first, _, _ := strings.Cut(header.Get(name), ",")
	return strings.ToLower(strings.TrimSpace(first))
}

// encrypted reports whether the browser's own connection is.
func encrypted(r *http.Request, namedProxy bool) bool {
	if scheme := firstOf(r.Header, "X-Forwarded-Proto"); namedProxy && scheme != "" {
		return scheme == "https" || scheme == "wss"
	}
	return r.TLS != nil
}

// fromOwnPage reports whether the page that asks was served from the host that
// it asks. A request with no Origin is from no page. Many proxies drop the port
// from Host, and then only the names can be compared.
func fromOwnPage(r *http.Request, namedProxy, portMayBeLost bool) bool {
	if r.Header.Get("Origin") == "" {
		return true
	}
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err != nil || origin.Hostname() == "" {
		return false
	}
	usualPort := "80"
	if origin.Scheme == "https" {
		usualPort = "443"
	}
	matches := func(host string) bool {
		asked := url.URL{Host: host}
		samePort := cmp.Or(asked.Port(), usualPort) == cmp.Or(origin.Port(), usualPort)
		return strings.EqualFold(asked.Hostname(), origin.Hostname()) && (samePort || portMayBeLost && asked.Port() == "")
	}
	return matches(r.Host) || namedProxy && matches(firstOf(r.Header, "X-Forwarded-Host"))
}
