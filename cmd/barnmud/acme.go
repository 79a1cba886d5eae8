package main

import (
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strconv"

	"barnmud/mud/autotls"
)

// acmeFlags have the server get its own certificate.
type acmeFlags struct {
	ACME          bool   `name:"acme" help:"Get and renew a certificate for --host, accepting the authority's terms. It implies --public, and moves the defaults to --web 443, --http 80 and --telnet-tls 4001."`
	ACMEDirectory string `name:"acme-directory" placeholder:"URL" help:"The certificate authority's ACME directory (default Let's Encrypt's)."`
	ACMECA        string `name:"acme-ca" placeholder:"FILE" help:"The root certificates, in PEM, by which to trust a private --acme-directory."`
}

// acmeConfig checks the flags, and calls nobody. It returns nil without --acme.
func (c *serveCommand) acmeConfig(log *slog.Logger) (config *autotls.Config, err error) {
	if err := c.checkACME(); err != nil || !c.ACME {
		return nil, err
	}
	config = &autotls.Config{
		Name: c.Host, Directory: cmp.Or(c.ACMEDirectory, autotls.LetsEncrypt), Folder: filepath.Join(string(c.Data), "acme"),
		ByTLS: c.isOn("web"), ByHTTP: c.isOn("http"), Log: log,
	}
	// A private authority may be told to look at other ports.
	if c.ACMEDirectory == "" {
		config.ByTLS, config.ByHTTP = c.isPublicAt("web", 443), c.isPublicAt("http", 80)
	}
	if !config.ByTLS && !config.ByHTTP {
		return nil, errors.New("--acme needs port 443 or 80, where the authority looks for the server; give --web 443 or --http 80, " +
			"or --public-port web=443 if a router or proxy passes that port on")
	}
	if c.ACMECA != "" {
		config.Roots, err = readRoots(c.ACMECA)
	}
	return config, err
}

func (c *serveCommand) checkACME() error {
	_, notAnAddress := netip.ParseAddr(c.Host)
	directory, err := url.Parse(c.ACMEDirectory)
	switch {
	case !c.ACME && c.ACMEDirectory+c.ACMECA != "":
		return errors.New("--acme-directory and --acme-ca do nothing without --acme; add that, or leave them out")
	case !c.ACME:
		return nil
	case c.Host == "":
		return errors.New("--acme needs the name to get a certificate for; give it with --host, as in --host mud.example.org")
	case notAnAddress == nil:
		return fmt.Errorf("--acme needs a name, and --host %s is an address; give a name that points at it", c.Host)
	case c.TLSCert+c.TLSKey != "":
		return errors.New("--acme gets a certificate, and --tls-cert and --tls-key give one; leave out one or the other")
	case c.ACMEDirectory != "" && (err != nil || directory.Scheme != "https" || directory.Hostname() == ""):
		return fmt.Errorf("--acme-directory %q is not an https address; give one such as https://ca.example.org/directory", c.ACMEDirectory)
	case c.ACMECA != "" && c.ACMEDirectory == "":
		return errors.New("--acme-ca is for a private authority; give its address with --acme-directory, or leave out --acme-ca")
	case !c.isOn("web") && !c.isOn("telnet-tls"):
		return errors.New("--acme has nothing to secure, as --web and --telnet-tls are off; give one an address, or leave out --acme")
	}
	return nil
}

// isPublicAt reports whether the public finds a door at a port.
func (c *serveCommand) isPublicAt(door string, port uint16) bool {
	if given := c.PublicPort[door]; given != 0 {
		return given == port
	}
	if page, err := url.Parse(c.WebURL); door == "web" && err == nil && page.Hostname() == c.Host {
		return page.Scheme == "https" && cmp.Or(page.Port(), "443") == strconv.Itoa(int(port))
	}
	address, _ := c.playersAddress(door)
	_, bound, _ := net.SplitHostPort(address) // a faulty address has no port
	return bound == strconv.Itoa(int(port))
}

func readRoots(path string) (*x509.CertPool, error) {
	file, err := os.ReadFile(path) //nolint:gosec // the host names it
	roots := x509.NewCertPool()
	if err == nil && !roots.AppendCertsFromPEM(file) {
		err = errors.New("it holds no certificate")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use --acme-ca %s (%w); give the authority's root certificate as a PEM file", path, err)
	}
	return roots, nil
}

// keepCertificate calls ready once the start has gone well, and then renews until ctx ends.
// Only the lack of a first certificate stops the start: a world is not shut for a late renewal.
func (c *serveCommand) keepCertificate(ctx context.Context, keeper *autotls.Keeper, ready func()) error {
	if keeper == nil {
		ready()
		return nil
	}
	if !keeper.HasCertificate() {
		err := keeper.Obtain(ctx)
		switch failure, failed := errors.AsType[*autotls.Failure](err); {
		case ctx.Err() != nil:
			return nil //nolint:nilerr // a start that is called off is no failure
		case failed && failure.Unreached && len(c.TrustedProxy) > 0:
			// A balancer passes nothing on until the server has been up for some health checks.
			keeper.LogFailure(err)
		case err != nil:
			return fmt.Errorf("cannot get a certificate: %w", err)
		}
	}
	ready()
	keeper.Renew(ctx)
	return nil
}
