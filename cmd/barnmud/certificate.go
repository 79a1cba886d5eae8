package main

import (
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"
)

// certificate is a TLS key pair that is read again now and then, so that
// renewing it needs no restart.
type certificate struct {
	certFile, keyFile string
	log               *slog.Logger

	mu     sync.Mutex
	pair   *tls.Certificate
	readAt time.Time
}

const certificateRereading = time.Minute

// tlsConfig returns nil if no certificate was given.
func (c *serveCommand) tlsConfig(log *slog.Logger) (*tls.Config, error) {
	switch {
	case c.TLSCert == "" && c.TLSKey == "" && isOff(c.TelnetTLS):
		return nil, nil
	case c.TLSCert == "" || c.TLSKey == "":
		return nil, errors.New("TLS needs both --tls-cert and --tls-key, each a PEM file")
	}
	cert := &certificate{certFile: c.TLSCert, keyFile: c.TLSKey, log: log}
	if err := cert.read(); err != nil {
		return nil, err
	}
	return &tls.Config{GetCertificate: cert.current, MinVersion: tls.VersionTLS12}, nil
}

func (c *certificate) read() error {
	c.readAt = time.Now()
	pair, err := tls.LoadX509KeyPair(c.certFile, c.keyFile)
	if err != nil {
		return fmt.Errorf("cannot use --tls-cert %s with --tls-key %s: %w", c.certFile, c.keyFile, err)
	}
	c.pair = &pair
	return nil
}

func (c *certificate) current(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.readAt) > certificateRereading {
		if err := c.read(); err != nil {
			c.log.Warn("keeping the old TLS certificate", "cause", err)
		}
	}
	return c.pair, nil
}
