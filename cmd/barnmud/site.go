package main

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"barnmud/mud/session"
)

// siteFlags say how the public reaches the server.
type siteFlags struct {
	Host       string            `placeholder:"NAME" help:"The public host name, for the printed lines, links and MUD lists."`
	Contact    string            `placeholder:"EMAIL" help:"Where to write to the admins, for MUD lists."`
	WebURL     string            `name:"web-url" placeholder:"URL" help:"The page's public address, where a proxy or router changes it."`
	PublicPort map[string]uint16 `mapsep:"," placeholder:"DOOR=PORT" help:"The public port of ssh, telnet, telnet-tls or web, where a proxy or router changes it."`
}

var hostName = regexp.MustCompile(`^([a-z0-9_]([a-z0-9_-]{0,61}[a-z0-9])?\.)*[a-z]([a-z0-9_-]{0,61}[a-z0-9])?$`)

// checkSite also puts the flags in their usual form.
func (c *serveCommand) checkSite() error {
	given := c.Host
	c.Host = strings.ToLower(strings.Trim(strings.TrimSuffix(given, "."), "[]"))
	if address, err := netip.ParseAddr(c.Host); err == nil && (address.IsUnspecified() || address.Zone() != "") {
		return fmt.Errorf("--host %s is no address that players could use; give the server's public name, and --public to listen on every interface", given)
	} else if err != nil && given != "" && !hostName.MatchString(c.Host) {
		return fmt.Errorf("--host %q is not a host name; give one such as mud.example.org, in ASCII and with no scheme or port", given)
	}
	if !utf8.ValidString(c.Contact) || strings.ContainsFunc(c.Contact, unicode.IsControl) {
		return fmt.Errorf("--contact %q is not one line of text; give an address such as admin@example.org", c.Contact)
	}
	for _, door := range slices.Sorted(maps.Keys(c.PublicPort)) {
		switch address, known := c.playersAddress(door); {
		case !known || c.PublicPort[door] == 0:
			return fmt.Errorf("--public-port %s=%d names no door and port; give ssh, telnet, telnet-tls or web, as in ssh=22", door, c.PublicPort[door])
		case isOff(address):
			return fmt.Errorf("--public-port names %s, which is off; give --%[1]s an address, or leave it out of --public-port", door)
		}
	}
	return c.checkWebURL()
}

func (c *serveCommand) checkWebURL() error {
	if c.WebURL == "" {
		return nil
	}
	page, err := url.Parse(c.WebURL)
	switch address, _ := c.playersAddress("web"); {
	case err != nil || page.Scheme != "http" && page.Scheme != "https" || page.Hostname() == "" || page.User != nil || strings.ContainsAny(c.WebURL, "?#"):
		return fmt.Errorf("--web-url %q is not the address of a page; give one such as https://mud.example.org/", c.WebURL)
	case isOff(address):
		return errors.New("--web-url names the page, but --web is off; give --web an address, or leave out --web-url")
	case c.PublicPort["web"] != 0:
		return errors.New("--web-url and --public-port both give the page's port; leave web out of --public-port")
	}
	c.WebURL = strings.TrimSuffix(page.String(), "/") + "/"
	return nil
}

// site is known once the doors are open.
func (c *serveCommand) site(ssh, web *endpoint, open []*endpoint) session.Site {
	site := session.Site{Name: c.Host, Contact: c.Contact, IsPublic: c.Host != "" || c.WebURL != ""}
	if ssh.listener != nil && c.Host != "" {
		site.SSH = ssh.invitation()
	}
	// With no public name, localhost serves only if every player is on this machine.
	allLocal := len(c.TrustedProxy) == 0 && !slices.ContainsFunc(open, func(e *endpoint) bool { return e.forPlayers && !e.bound.IP.IsLoopback() })
	oneInterface := !web.bound.IP.IsUnspecified() && !web.bound.IP.IsLoopback()
	if web.listener != nil && (site.IsPublic || allLocal || oneInterface) {
		site.Web = web.invitation()
	}
	return site
}

// pageAt leaves out the scheme's usual port.
func pageAt(scheme, host string, port int) string {
	usual := map[string]string{"http": ":80", "https": ":443"}[scheme]
	return scheme + "://" + strings.TrimSuffix(net.JoinHostPort(host, strconv.Itoa(port)), usual) + "/"
}
