package main

import (
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"testing"
	"time"
)

// Pebble must be told its ports beforehand, so each has a loopback address of its own, where these are free.
const directoryPort, managementPort, dnsPort, dnsManagementPort, tlsProofPort, httpProofPort = "14000", "14001", "14002", "14003", "14443", "14080"

// pebble is a real certificate authority, with a name server that gives its address for every name.
type pebble struct {
	t                 *testing.T
	ip                string
	certFile, keyFile string
	// trusting is for a client of the servers that it has vouched for, over all its starts.
	trusting *tls.Config
	log      *transcript
	stop     func()
}

// startPebble makes an authority whose certificates last so many seconds.
func startPebble(t *testing.T, life int) *pebble {
	t.Helper()
	var random [3]byte
	_, _ = rand.Read(random[:]) // never fails
	p := &pebble{t: t, ip: fmt.Sprintf("127.%d.%d.%d", 1+random[0]%250, random[1], 1+random[2]%250)}
	p.trusting = &tls.Config{RootCAs: x509.NewCertPool(), ServerName: publicName}
	p.certFile, p.keyFile = selfSigned(t, &x509.Certificate{IPAddresses: []net.IP{net.ParseIP(p.ip)}})
	log, _ := runBeside(t, "pebble-challtestsrv", []string{"-dns01", p.at(dnsPort), "-management", p.at(dnsManagementPort),
		"-defaultIPv4", p.ip, "-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01="}, nil)
	awaitListening(t, p.at(dnsPort), log)
	p.start(life)
	return p
}

func (p *pebble) at(port string) string { return p.ip + ":" + port }

// start begins afresh, with a new root and no accounts.
func (p *pebble) start(life int) {
	t := p.t
	t.Helper()
	config := writeFile(t, t.TempDir(), "pebble.json", fmt.Sprintf(`{"pebble": {"listenAddress": %q, "managementListenAddress": %q,
		"certificate": %q, "privateKey": %q, "tlsPort": %s, "httpPort": %s, "certificateValidityPeriod": %d, "domainBlocklist": ["blocked.test"]}}`,
		p.at(directoryPort), p.at(managementPort), p.certFile, p.keyFile, tlsProofPort, httpProofPort, life))
	p.log, p.stop = runBeside(t, "pebble", []string{"-strict", "-config", config, "-dnsserver", p.at(dnsPort)},
		[]string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_AUTHZREUSE=0", "PEBBLE_WFE_NONCEREJECT=0"})
	awaitListening(t, p.at(directoryPort), p.log)
	awaitListening(t, p.at(managementPort), p.log)
	own, err := readRoots(p.certFile)
	check(t, err)
	_, _, root := fetch(t, p.at(managementPort), "https://"+p.at(managementPort)+"/roots/0", &tls.Config{RootCAs: own})
	if !p.trusting.RootCAs.AppendCertsFromPEM([]byte(root)) {
		t.Fatalf("pebble's root is %q", root)
	}
}

// flags have a server ask this authority, and listen where it looks. Those given override them.
func (p *pebble) flags(more ...string) []string {
	return append([]string{"--host", publicName, "--acme", "--acme-directory", "https://" + p.at(directoryPort) + "/dir", "--acme-ca", p.certFile,
		"--web", p.at(tlsProofPort), "--http", p.at(httpProofPort), "--telnet-tls", anyLocalPort}, more...)
}

// awaitListening is for a program that says that it listens before it does.
func awaitListening(t *testing.T, address string, log *transcript) {
	t.Helper()
	for began := time.Now(); time.Since(began) < patience; time.Sleep(10 * time.Millisecond) {
		if socket, err := net.Dial("tcp", address); err == nil {
			check(t, socket.Close())
			return
		}
	}
	t.Fatalf("nothing listens at %s:\n%s", address, log.tail())
}
