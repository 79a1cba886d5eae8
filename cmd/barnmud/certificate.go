package main

import (
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"

	"golang.org/x/time/rate"

	"barnmud/world/limit"
)

// tlsConfig returns nil if no certificate was given. The files are read again now
// and then, so that renewing it needs no restart.
func (c *serveCommand) tlsConfig(log *slog.Logger) (*tls.Config, error) {
	switch {
	case c.TLSCert == "" && c.TLSKey == "" && isOff(c.TelnetTLS):
		return nil, nil
	case c.TLSCert == "" || c.TLSKey == "":
		return nil, errors.New("TLS needs both --tls-cert and --tls-key, each a PEM file")
	}
	var current atomic.Pointer[tls.Certificate]
	reading := rate.Sometimes{Interval: limit.CertificateAge}
	readIfDue := func() (err error) {
		reading.Do(func() {
			if pair, cause := tls.LoadX509KeyPair(c.TLSCert, c.TLSKey); cause != nil {
				err = fmt.Errorf("cannot use --tls-cert %s with --tls-key %s: %w", c.TLSCert, c.TLSKey, cause)
			} else {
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
