package main

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"

	"golang.org/x/time/rate"

	"barnmud/world/limit"
)

// tlsConfig returns nil if no certificate was given. The files are read again now
// and then, so that renewing it needs no restart.
func (c *serveCommand) tlsConfig(log *slog.Logger) (*tls.Config, error) {
	switch {
	case c.TLSCert == "" && c.TLSKey == "" && !c.isOn("telnet-tls"):
		return nil, nil
	case c.TLSCert == "" || c.TLSKey == "":
		return nil, errors.New("TLS needs both --tls-cert and --tls-key, each a PEM file, or else --acme")
	}
	var current atomic.Pointer[tls.Certificate]
	reading := rate.Sometimes{Interval: limit.CertificateAge}
	readIfDue := func() (err error) {
		reading.Do(func() {
			if pair, cause := tls.LoadX509KeyPair(c.TLSCert, c.TLSKey); cause != nil {
				err = fmt.Errorf("cannot use --tls-cert %s with --tls-key %s: %w; give a certificate chain and its key, as PEM files that the server may read", c.TLSCert, c.TLSKey, cause)
			} else if err = c.checkName(pair.Leaf); err == nil {
				current.Store(&pair)
			}
		})
		return err
	}
	return &tls.Config{MinVersion: tls.VersionTLS12, GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		if err := readIfDue(); err != nil {
			log.Warn("keeping the old TLS certificate", "cause", err)
		}
		return current.Load(), nil
	}}, readIfDue()
}

// checkName spares a certificate that names no host, and one that only a proxy may see.
func (c *serveCommand) checkName(leaf *x509.Certificate) error {
	if c.Host == "" || len(leaf.DNSNames) == 0 || len(c.TrustedProxy) > 0 || leaf.VerifyHostname(c.Host) == nil {
		return nil
	}
	return fmt.Errorf("--tls-cert %s is for %s, so clients would refuse it at --host %s; give one of its names, or another certificate",
		c.TLSCert, strings.Join(leaf.DNSNames, ", "), c.Host)
}
