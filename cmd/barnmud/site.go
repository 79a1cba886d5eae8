package main

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"barnmud/mud/session"
	"barnmud/world"
)

// siteFlags say how the public reaches the server.
type siteFlags struct {
	Host       string            `placeholder:"NAME" help:"The public host name, for the printed lines, links and MUD lists."`
	Contact    string            `placeholder:"EMAIL" help:"Where to write to the admins, for MUD lists."`
	WebURL     string            `name:"web-url" placeholder:"URL" help:"The page's public address, where a proxy or router changes it."`
	PublicPort map[string]uint16 `mapsep:"," placeholder:"DOOR=PORT" help:"The public port of ssh, telnet, telnet-tls, web or http, where a proxy or router changes it."`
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
		switch _, known := c.playersAddress(door); {
		case !known || c.PublicPort[door] == 0:
			return fmt.Errorf("--public-port %s=%d names no door and port; give ssh, telnet, telnet-tls, web or http, as in ssh=22", door, c.PublicPort[door])
		case !c.isOn(door):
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
	switch {
	case err != nil || page.Scheme != "http" && page.Scheme != "https" || page.Hostname() == "" || page.User != nil || strings.ContainsAny(c.WebURL, "?#"):
		return fmt.Errorf("--web-url %q is not the address of a page; give one such as https://mud.example.org/", c.WebURL)
	case !c.isOn("web"):
		return errors.New("--web-url names the page, but --web is off; give --web an address, or leave out --web-url")
	case c.PublicPort["web"] != 0:
		return errors.New("--web-url and --public-port both give the page's port; leave web out of --public-port")
	}
	c.WebURL = strings.TrimSuffix(page.String(), "/") + "/"
	return nil
}

// tellSite gives the host and the world their public address, which is known once the doors are open.
func (c *serveCommand) tellSite(host *session.Host, ssh, web *endpoint, open []*endpoint) {
	site := session.Site{Name: c.Host, Contact: c.Contact, IsPublic: c.Host != "" || c.WebURL != ""}
	// With no public name, localhost serves only if every player is on this machine.
	allLocal := len(c.TrustedProxy) == 0 && !slices.ContainsFunc(open, isOpenToOthers)
	oneInterface := !web.bound.IP.IsUnspecified() && !web.bound.IP.IsLoopback()
	if web.listener != nil && (site.IsPublic || allLocal || oneInterface) {
		site.Web = web.invitation()
	}
	var links world.Site
	if site.IsPublic {
		links.Web = site.Web
	}
	if ssh.listener != nil && c.Host != "" {
		links.SSH = ssh.invitation()
	}
	host.Site = site
	host.GoPublic(links)
}

// logDoors says where the players' doors really are, if the printed lines do not, and why those may not work.
func (c *serveCommand) logDoors(log *slog.Logger, open []*endpoint) {
	if c.Host+c.WebURL == "" && len(c.PublicPort) == 0 {
		return
	}
	for _, e := range open {
		if e.forPlayers {
			log.Info("listening", "door", e.flag, "at", e.bound.String())
		}
	}
	isLocal := c.Host == "" || c.Host == "localhost" || net.ParseIP(c.Host).IsLoopback()
	switch proxied := len(c.TrustedProxy) > 0; {
	case isLocal:
	case !proxied && !slices.ContainsFunc(open, isOpenToOthers):
		log.Warn("only this machine can reach the players' doors", "remedy", "add --public, unless a proxy or tunnel passes players on")
	case proxied && c.isOn("web") && c.WebURL == "" && c.PublicPort["web"] == 0 && !c.isPublicAt("web", 443):
		log.Warn("links lead to the server's own web port", "remedy", "if the proxy has another port or scheme, give the page's address with --web-url")
	}
}

func isOpenToOthers(e *endpoint) bool { return e.forPlayers && !e.bound.IP.IsLoopback() }
