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

// door is one way in.
type door struct {
	flag    string
	address string
	// paste is what to type in order to use the door, with {host} and {port}.
	paste    string
	serve    func(net.Listener) error
	listener net.Listener
	bound    net.TCPAddr
}

const off, localOnly = "off", "127.0.0.1"

func isOff(address string) bool { return address == "" || strings.EqualFold(address, off) }

// openDoors listens at every door that is not off, or at none.
func (c *serveCommand) openDoors(host *session.Host, db *store.Store, figures *metrics.Metrics) ([]*door, error) {
	hostKeys, err := c.Data.HostKeys()
	if err != nil {
		return nil, err
	}
	secure, err := c.tlsConfig(host.Log())
	if err != nil {
		return nil, err
	}
	admins, err := admin.NewDoor(host, db, c.Data, c.Assets)
	if err != nil {
		return nil, err
	}
	adminDoor := &door{flag: "admin", address: withHost(localOnly, c.Admin), serve: admins.Serve,
		paste: "ssh -p {port} {host} status (with a key in admin_keys), or: barnmud admin --data " + string(c.Data) + " status"}
	webDoor, scheme := &web.Door{Host: host}, "http"
	for _, proxy := range c.TrustedProxy {
		addresses, err := gate.ParseRange(proxy)
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxy: %w", err)
		}
		webDoor.Proxies = append(webDoor.Proxies, addresses)
	}
	if secure != nil {
		scheme = "https"
	}
	telnetDoor := &telnet.Door{Host: host}
	plainTelnet := &door{flag: "telnet", address: c.forPlayers(c.Telnet, "4000"), paste: "telnet {host} {port}",
		serve: func(l net.Listener) error { return telnetDoor.Serve(l, nil) }}
	secureTelnet := &door{flag: "telnet-tls", address: c.forPlayers(c.TelnetTLS, off), paste: "openssl s_client -quiet -connect {host}:{port}",
		serve: func(l net.Listener) error { return telnetDoor.Serve(l, secure) }}
	var open []*door
	for _, d := range []*door{
		{flag: "ssh", address: c.forPlayers(c.SSH, "2222"), paste: "ssh -p {port} {host}",
			serve: func(l net.Listener) error { return sshd.Serve(host, l, hostKeys) }},
		plainTelnet,
		secureTelnet,
		{flag: "web", address: c.forPlayers(c.Web, "8080"), paste: scheme + "://{host}:{port}/",
			serve: func(l net.Listener) error { return webDoor.Serve(l, secure) }},
		adminDoor,
		{flag: "metrics", address: withHost(localOnly, c.Metrics), paste: "http://{host}:{port}/metrics",
			serve: func(l net.Listener) error { return figures.Serve(l, host.Server, db) }},
	} {
		if isOff(d.address) {
			continue
		}
		if err := d.listen(); err != nil {
			closeDoors(open)
			return nil, err
		}
		open = append(open, d)
	}
	telnetDoor.Port, telnetDoor.TLSPort = plainTelnet.bound.Port, secureTelnet.bound.Port
	note := admin.Note{Assets: c.Assets}
	if adminDoor.listener != nil {
		note.Door = adminDoor.listener.Addr().String()
	}
	return open, c.Data.Prepare(note)
}

// forPlayers returns the address of a door that --public moves.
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

func (d *door) listen() (err error) {
	d.listener, err = net.Listen("tcp", d.address)
	remedy := fmt.Sprintf("give another with --%s HOST:PORT, or shut this door with --%[1]s off", d.flag)
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		return fmt.Errorf("the address %s is already in use; stop what is using it, %s", d.address, remedy)
	case err != nil:
		return fmt.Errorf("cannot use the address %q (%w); %s", d.address, err, remedy)
	}
	if bound, ok := d.listener.Addr().(*net.TCPAddr); ok {
		d.bound = *bound
	}
	return nil
}

func (d *door) invitation() string {
	host := d.bound.IP.String()
	switch {
	case host == localOnly:
		host = "localhost"
	case d.bound.IP.IsUnspecified():
		if host, _ = os.Hostname(); host == "" {
			host = "localhost"
		}
	}
	port := strconv.Itoa(d.bound.Port)
	return strings.NewReplacer("{host}:{port}", net.JoinHostPort(host, port), "{host}", host, "{port}", port).Replace(d.paste)
}

func closeDoors(doors []*door) {
	for _, d := range doors {
		_ = d.listener.Close() // it has no buffer to lose
	}
}
