package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"syscall"

	"barnmud/mud/admin"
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
	// paste gives what to type in order to use the endpoint.
	paste      func(host string, port int) string
	serve      func(net.Listener) error
	forPlayers bool
	// publicHost and publicPort, if set, are what players use in place of those that are bound.
	publicHost string
	publicPort int

	listener net.Listener
	bound    net.TCPAddr
}

const off, localOnly = "off", "127.0.0.1"

func isOff(address string) bool { return address == "" || strings.EqualFold(address, off) }

// openEndpoints listens at every endpoint that is not off, or at none.
func (c *serveCommand) openEndpoints(host *session.Host, network *network, db *store.Store, assets *admin.Assets, figures *metrics.Metrics) ([]*endpoint, error) {
	hostKeys, err := c.Data.HostKeys(db)
	if err != nil {
		return nil, err
	}
	admins, err := admin.NewPort(host, db, c.Data, assets)
	if err != nil {
		return nil, err
	}
	adminPort := &endpoint{flag: "admin", address: withHost(localOnly, c.Admin), serve: admins.Serve,
		paste: func(host string, port int) string {
			return sshLine(host, port) + " status (with a key in admin_keys), or: barnmud admin --data " + string(c.Data) + " status"
		}}
	browsers, secure, scheme := &web.Transport{Host: host, Proxies: network.webProxies}, network.secure, "http"
	if secure != nil {
		scheme = "https"
	}
	telnets := &telnet.Transport{Host: host}
	sshPort := c.playersEndpoint("ssh", sshLine, func(l net.Listener) error { return sshd.Serve(host, l, hostKeys) })
	plainTelnet := c.playersEndpoint("telnet", telnetLine, func(l net.Listener) error { return telnets.Serve(l, nil) })
	secureTelnet := c.playersEndpoint("telnet-tls", opensslLine, func(l net.Listener) error { return telnets.Serve(l, secure) })
	webPort := c.playersEndpoint("web", func(host string, port int) string { return cmp.Or(c.WebURL, pageAt(scheme, host, port)) },
		func(l net.Listener) error { return browsers.Serve(l, secure) })
	redirect := c.playersEndpoint("http", func(host string, port int) string { return pageAt("http", host, port) },
		func(l net.Listener) error { return browsers.ServeRedirect(l, network.proofs) })
	var open []*endpoint
	for _, e := range []*endpoint{
		sshPort, plainTelnet, secureTelnet, webPort, redirect, adminPort,
		{flag: "metrics", address: withHost(localOnly, c.Metrics), paste: func(host string, port int) string { return pageAt("http", host, port) + "metrics" },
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
	telnets.Port, telnets.TLSPort = plainTelnet.port(), secureTelnet.port()
	c.tellSite(host, sshPort, webPort, open)
	adminAddress := ""
	if adminPort.listener != nil {
		adminAddress = adminPort.listener.Addr().String()
	}
	return open, c.Data.Prepare(db, assets, adminAddress)
}

func sshLine(host string, port int) string { return fmt.Sprintf("ssh -p %d %s", port, host) }

func telnetLine(host string, port int) string { return fmt.Sprintf("telnet %s %d", host, port) }

func opensslLine(host string, port int) string {
	return "openssl s_client -quiet -connect " + net.JoinHostPort(host, strconv.Itoa(port))
}

func (c *serveCommand) playersEndpoint(flag string, paste func(string, int) string, serve func(net.Listener) error) *endpoint {
	address, _ := c.playersAddress(flag)
	return &endpoint{flag: flag, address: address, paste: paste, serve: serve, forPlayers: true, publicHost: c.Host, publicPort: int(c.PublicPort[flag])}
}

// playersAddress returns the address of an endpoint that --public moves, if the flag is of one.
func (c *serveCommand) playersAddress(flag string) (address string, known bool) {
	telnetTLS, page, redirect := off, "8080", off
	if c.ACME {
		telnetTLS, page, redirect = "4001", "443", "80"
	}
	address, known = map[string]string{
		"ssh": cmp.Or(c.SSH, "2222"), "telnet": cmp.Or(c.Telnet, "4000"), "telnet-tls": cmp.Or(c.TelnetTLS, telnetTLS),
		"web": cmp.Or(c.Web, page), "http": cmp.Or(c.HTTP, redirect),
	}[flag]
	if c.Public || c.ACME {
		return withHost("", address), known
	}
	return withHost(localOnly, address), known
}

func (c *serveCommand) isOn(playersFlag string) bool {
	address, _ := c.playersAddress(playersFlag)
	return !isOff(address)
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
	case errors.Is(err, syscall.EACCES):
		return fmt.Errorf("this user may not listen at %s; allow ports below 1024 with 'setcap cap_net_bind_service=+ep' on the program, "+
			"or AmbientCapabilities=CAP_NET_BIND_SERVICE under systemd, or else %s", e.address, remedy)
	case err != nil:
		return fmt.Errorf("cannot use the address %q (%w); %s", e.address, err, remedy)
	}
	if bound, ok := e.listener.Addr().(*net.TCPAddr); ok {
		e.bound = *bound
	}
	return nil
}

// port is the one that people are told of, or 0 if the endpoint is off.
func (e *endpoint) port() int { return cmp.Or(e.publicPort, e.bound.Port) }

func (e *endpoint) invitation() string {
	host := e.bound.IP.String()
	switch {
	case e.publicHost != "":
		host = e.publicHost
	case host == localOnly:
		host = "localhost"
	case e.bound.IP.IsUnspecified():
		if host, _ = os.Hostname(); host == "" {
			host = "localhost"
		}
	}
	return e.paste(host, e.port())
}

func closeEndpoints(endpoints []*endpoint) {
	for _, e := range endpoints {
		_ = e.listener.Close() // it has no buffer to lose
	}
}

// pageAt leaves out the scheme's usual port.
func pageAt(scheme, host string, port int) string {
	usual := map[string]string{"http": ":80", "https": ":443"}[scheme]
	return scheme + "://" + strings.TrimSuffix(net.JoinHostPort(host, strconv.Itoa(port)), usual) + "/"
}
