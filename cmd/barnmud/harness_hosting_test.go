package main

import (
	"context"
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"testing"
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

// fetch asks one address for a URL, whatever host that names, and follows no redirect.
func fetch(t *testing.T, address, url string, trusting *tls.Config) (status int, header http.Header, body string) {
	t.Helper()
	transport := &http.Transport{TLSClientConfig: trusting, DisableKeepAlives: true,
		DialContext: func(context.Context, string, string) (net.Conn, error) { return net.Dial("tcp", address) }}
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	check(t, err)
	response, err := transport.RoundTrip(request)
	check(t, err)
	text, err := io.ReadAll(response.Body)
	check(t, err)
	check(t, response.Body.Close())
	return response.StatusCode, response.Header, string(text)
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
