package main

import (
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"syscall"

	"barnmud/mud/admin"
	"barnmud/mud/gate"
	"barnmud/mud/metrics"
	"barnmud/mud/session"
	"barnmud/mud/sshd"
	"barnmud/mud/telnet"
	"barnmud/mud/web"
	"barnmud/store"
)

// endpoint is an address to listen at: a transport's, the admin port or the metrics'.
type endpoint struct {
	flag    string
	address string
	// paste is what to type in order to use the endpoint, with {host} and {port}.
	paste    string
	serve    func(net.Listener) error
	listener net.Listener
	bound    net.TCPAddr
}

const off, localOnly = "off", "127.0.0.1"

func isOff(address string) bool { return address == "" || strings.EqualFold(address, off) }

// openEndpoints listens at every endpoint that is not off, or at none.
func (c *serveCommand) openEndpoints(host *session.Host, db *store.Store, assets *admin.Assets, figures *metrics.Metrics) ([]*endpoint, error) {
	hostKeys, err := c.Data.HostKeys()
	if err != nil {
		return nil, err
	}
	secure, err := c.tlsConfig(host.Log())
	if err != nil {
		return nil, err
	}
	admins, err := admin.NewPort(host, db, c.Data, assets)
	if err != nil {
		return nil, err
	}
	adminPort := &endpoint{flag: "admin", address: withHost(localOnly, c.Admin), serve: admins.Serve,
		paste: "ssh -p {port} {host} status (with a key in admin_keys), or: barnmud admin --data " + string(c.Data) + " status"}
	browsers, scheme := &web.Transport{Host: host}, "http"
	if browsers.Proxies, err = parseRanges("--trusted-proxy", c.TrustedProxy); err != nil {
		return nil, err
	}
	if secure != nil {
		scheme = "https"
	}
	telnets := &telnet.Transport{Host: host}
	plainTelnet := &endpoint{flag: "telnet", address: c.forPlayers(c.Telnet, "4000"), paste: "telnet {host} {port}",
		serve: func(l net.Listener) error { return telnets.Serve(l, nil) }}
	secureTelnet := &endpoint{flag: "telnet-tls", address: c.forPlayers(c.TelnetTLS, off), paste: "openssl s_client -quiet -connect {host}:{port}",
		serve: func(l net.Listener) error { return telnets.Serve(l, secure) }}
	var open []*endpoint
	for _, e := range []*endpoint{
		{flag: "ssh", address: c.forPlayers(c.SSH, "2222"), paste: "ssh -p {port} {host}",
			serve: func(l net.Listener) error { return sshd.Serve(host, l, hostKeys) }},
		plainTelnet,
		secureTelnet,
		{flag: "web", address: c.forPlayers(c.Web, "8080"), paste: scheme + "://{host}:{port}/",
			serve: func(l net.Listener) error { return browsers.Serve(l, secure) }},
		adminPort,
		{flag: "metrics", address: withHost(localOnly, c.Metrics), paste: "http://{host}:{port}/metrics",
			serve: func(l net.Listener) error { return figures.Serve(l, host.Server, db) }},
	} {
		if isOff(e.address) {
			continue
		}
		if err := e.listen(); err != nil {
			closeEndpoints(open)
			return nil, err
		}
		open = append(open, e)
	}
	telnets.Port, telnets.TLSPort = plainTelnet.bound.Port, secureTelnet.bound.Port
	note := admin.Note{Assets: c.Assets}
	if adminPort.listener != nil {
		note.Address = adminPort.listener.Addr().String()
	}
	return open, c.Data.Prepare(note)
}

// forPlayers returns the address of an endpoint that --public moves.
func (c *serveCommand) forPlayers(given, defaultPort string) string {
	if given == "" {
		given = defaultPort
	}
	if c.Public {
		return withHost("", given)
	}
	return withHost(localOnly, given)
}

// withHost completes an address that is only a port number.
func withHost(host, address string) string {
	if _, err := strconv.Atoi(address); err == nil {
		return net.JoinHostPort(host, address)
	}
	return address
}

// windowsAddressInUse is WSAEADDRINUSE, which Go does not take for EADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

func (e *endpoint) listen() (err error) {
	e.listener, err = net.Listen("tcp", e.address)
	remedy := fmt.Sprintf("give another with --%s HOST:PORT, or shut this door with --%[1]s off", e.flag)
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		return fmt.Errorf("the address %s is already in use; stop what is using it, %s", e.address, remedy)
	case err != nil:
		return fmt.Errorf("cannot use the address %q (%w); %s", e.address, err, remedy)
	}
	if bound, ok := e.listener.Addr().(*net.TCPAddr); ok {
		e.bound = *bound
	}
	return nil
}

func (e *endpoint) invitation() string {
	host := e.bound.IP.String()
	switch {
	case host == localOnly:
		host = "localhost"
	case e.bound.IP.IsUnspecified():
		if host, _ = os.Hostname(); host == "" {
			host = "localhost"
		}
	}
	port := strconv.Itoa(e.bound.Port)
	return strings.NewReplacer("{host}:{port}", net.JoinHostPort(host, port), "{host}", host, "{port}", port).Replace(e.paste)
}

func closeEndpoints(endpoints []*endpoint) {
	for _, e := range endpoints {
		_ = e.listener.Close() // it has no buffer to lose
	}
}

// parseRanges reads a flag's list, which may be parted by spaces as well as commas.
func parseRanges(flag string, list []string) (ranges gate.Ranges, _ error) {
	for text := range strings.FieldsSeq(strings.Join(list, " ")) {
		addresses, err := gate.ParseRange(text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", flag, err)
		}
		ranges = append(ranges, addresses)
	}
	return ranges, nil
}
