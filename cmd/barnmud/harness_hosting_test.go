package main

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"math/big"
	"net"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"testing"
	"time"
)

const publicName = "mud.barn.test"

var listeningAt = regexp.MustCompile(`msg=listening door=(\S+) at=127[\d.]+:(\d+)`)

// startNamed starts a server that has a public name, whose ports only the log gives.
func (s *testServer) startNamed() *testServer {
	s.t.Helper()
	s.launch()
	s.ports = map[string]string{}
	s.awaitPort("admin")
	s.expectLog("msg=listening door=ssh")
	// The log is written apart from the printed lines, so it may be behind them.
	doors := len(regexp.MustCompile(`(?m)^  (ssh|telnet|telnet-tls|web|http): `).FindAllString(s.log.String(), -1))
	s.log.await(s.t, "each door's address", func() bool {
		found := listeningAt.FindAllSubmatch(s.log.raw, -1)
		for _, door := range found {
			s.ports[string(door[1])] = string(door[2])
		}
		return len(found) == doors
	})
	return s
}

// runBeside runs a program until the test ends or stop is called. It is given the files from descriptor 3 on.
func runBeside(t *testing.T, program string, args, environment []string, files ...*os.File) (log *transcript, stop func()) {
	t.Helper()
	process, log := exec.Command(need(t, program), args...), newTranscript()
	process.Stdout, process.Stderr, process.Env, process.ExtraFiles = log, log, append([]string{}, environment...), files
	check(t, process.Start())
	go func() {
		_ = process.Wait() // it is ended by a kill
		log.end()
	}()
	stop = func() {
		_ = process.Process.Kill() // it may have ended already
		log.awaitEnd(t)
	}
	t.Cleanup(func() {
		if stop(); t.Failed() {
			t.Logf("%s's log:\n%s", program, log.tail())
		}
	})
	return log, stop
}

func listenLocally(t *testing.T) (listener *net.TCPListener, port string) {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.ParseIP(loopback)})
	check(t, err)
	t.Cleanup(func() { _ = listener.Close() }) // it may be closed already
	return listener, strconv.Itoa(int(listener.Addr().(*net.TCPAddr).AddrPort().Port()))
}

func selfSigned(t *testing.T, template *x509.Certificate) (certFile, keyFile string) {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	check(t, err)
	template.SerialNumber, template.NotAfter = big.NewInt(1), time.Now().Add(time.Hour)
	certDER, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	check(t, err)
	keyDER, err := x509.MarshalPKCS8PrivateKey(key)
	check(t, err)
	folder := t.TempDir()
	return writeFile(t, folder, "cert.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certDER}))),
		writeFile(t, folder, "key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyDER})))
}

// tlsFlags makes a certificate, and returns the flags that serve it and a
// client's config that trusts it.
func tlsFlags(t *testing.T) ([]string, *tls.Config) {
	t.Helper()
	certFile, keyFile := selfSigned(t, &x509.Certificate{IPAddresses: []net.IP{net.ParseIP(loopback)}})
	roots, err := readRoots(certFile)
	check(t, err)
	return []string{"--tls-cert", certFile, "--tls-key", keyFile}, &tls.Config{RootCAs: roots}
}

func (s *testServer) dialTelnetTLS(trusting *tls.Config) telnetClient {
	s.t.Helper()
	socket, err := tls.Dial("tcp", s.address("telnet-tls"), trusting)
	check(s.t, err)
	return s.speakTelnet(socket, "")
}
