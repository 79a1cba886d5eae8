package main

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"

	"barnmud/world/limit"
)

// balancerAddress is not the tests' own, from which a server is reached directly.
const balancerAddress, farAddress = "127.0.0.2", "203.0.113.9"

func startBalanced(t *testing.T, flags ...string) *testServer {
	t.Helper()
	probe, err := net.Listen("tcp", balancerAddress+":0")
	if err != nil {
		t.Skipf("this system has no second loopback address: %v", err)
	}
	check(t, probe.Close())
	return startServer(t, append(flags, "--proxy-protocol", "--trusted-proxy", balancerAddress)...)
}

func runHAProxy(t *testing.T, sections string, sockets ...*os.File) *transcript {
	t.Helper()
	config := "global\n maxconn 100\n nbthread 1\ndefaults\n mode tcp\n timeout connect 45s\n timeout client 5m\n timeout server 5m\n source " + balancerAddress + "\n"
	log, _ := runBeside(t, "haproxy", []string{"-db", "-f", writeFile(t, t.TempDir(), "haproxy.cfg", config+sections)}, nil, sockets...)
	return log
}

// putHAProxyBefore has the test's clients reach these doors through it, and seem to come from farAddress.
func (s *testServer) putHAProxyBefore(bindOptions, serverOptions string, doors ...string) {
	s.t.Helper()
	var sections strings.Builder
	var sockets []*os.File
	for i, door := range doors {
		listener, port := listenLocally(s.t)
		socket, err := listener.File()
		check(s.t, err)
		s.t.Cleanup(func() { check(s.t, socket.Close()) })
		fmt.Fprintf(&sections, "listen %s\n bind fd@%d %s\n tcp-request connection set-src ipv4(%s)\n server game %s %s\n",
			door, 3+i, bindOptions, farAddress, s.address(door), serverOptions)
		sockets, s.ports[door] = append(sockets, socket), port
	}
	runHAProxy(s.t, sections.String(), sockets...)
}

// dialAsBalancer sends each piece by itself.
func (s *testServer) dialAsBalancer(door string, pieces ...string) net.Conn {
	s.t.Helper()
	socket, err := (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(balancerAddress)}}).Dial("tcp", s.address(door))
	check(s.t, err)
	s.t.Cleanup(func() { _ = socket.Close() })
	for _, piece := range pieces {
		_, err := io.WriteString(socket, piece)
		check(s.t, err)
	}
	return socket
}

func headerFor(address string) string { return "PROXY TCP4 " + address + " 192.0.2.1 50000 4000\r\n" }

func TestBehindHAProxyEveryDoorKnowsTheRealAddress(t *testing.T) {
	t.Parallel()
	for _, version := range []string{"send-proxy", "send-proxy-v2"} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			flags, trusting := tlsFlags(t)
			s := startBalanced(t, append(flags, "--telnet-tls", anyLocalPort)...)
			s.awaitPort("telnet-tls")
			s.putHAProxyBefore("", version+" check", "ssh", "telnet", "telnet-tls", "web")
			s.openSSH(anyUser, newKey(t)).signUpByKey("Ann")
			s.dialTelnet("").signUp("Bob")
			s.dialTelnetTLS(trusting).signUp("Cat")
			wantCount(t, s.admin("who"), farAddress, 3)
			s.expectLog("address=" + farAddress)

			// A page's request takes a place among its address's connections too.
			for range limit.ConnectionsPerAddress - 3 {
				s.dialTelnet("").wire.expect("<WILL")
			}
			status, _, body := fetch(t, s.address("web"), "https://"+loopback+"/", trusting)
			if status != http.StatusServiceUnavailable || !strings.Contains(body, "your address is at its limit") {
				t.Errorf("one connection too many got %d, %.200q", status, body)
			}
			wantNone(t, s.log.String(), "refusing a proxy")
		})
	}
}

func TestABrowserBehindHAProxyCannotChooseItsAddress(t *testing.T) {
	t.Parallel()
	// The browser's real address is a trusted proxy's too.
	s := startBalanced(t, "--trusted-proxy", farAddress)
	s.putHAProxyBefore("", "send-proxy-v2", "web", "telnet")
	claims := http.Header{"X-Forwarded-For": {"198.51.100.1"}, "X-Forwarded-Proto": {"https"}}
	ann := s.dialWebWith("", claims).signUp("Ann")
	wantAll(t, ann.output.String(), "not encrypted")
	wantAll(t, s.admin("who"), farAddress)
	s.admin("ban", farAddress)
	s.dialWebWith("", claims).expect("banned")
	s.dialTelnet("").expect("banned")
	s.newPlayer("Bob")
	wantNone(t, s.log.String(), "198.51.100.1", "count as one address")
}

func TestHAProxyMaySayThatItsClientHasTLS(t *testing.T) {
	t.Parallel()
	certFile, keyFile := selfSigned(t, &x509.Certificate{IPAddresses: []net.IP{net.ParseIP(loopback)}})
	check(t, os.Rename(keyFile, certFile+".key"))
	roots, err := readRoots(certFile)
	check(t, err)
	s := startBalanced(t)
	s.putHAProxyBefore("ssl crt "+certFile, "send-proxy-v2-ssl", "telnet")
	s.ports["telnet-tls"] = s.ports["telnet"]
	wantNone(t, s.dialTelnetTLS(&tls.Config{RootCAs: roots}).signUp("Ann").output.String(), "not encrypted")
}

func TestOnlyABalancerIsBelievedAndItMustSpeak(t *testing.T) {
	t.Parallel()
	s := startBalanced(t)
	var silent []telnetClient
	for range 2 * limit.ConnectionsPerAddress {
		silent = append(silent, s.speakTelnet(s.dialAsBalancer("telnet"), ""))
	}
	unfinished := s.speakTelnet(s.dialAsBalancer("telnet", "PROXY TCP4 "), "")

	// A stranger's header is only a poor name.
	ann := s.dialTelnet(headerFor("198.51.100.1"))
	ann.expect(nameQuestion)
	ann.signUp("Ann")
	s.speakTelnet(s.dialAsBalancer("telnet", strings.Split("PROXY TCP6 2001:db8::7 2001:db8::1 50000 4000\r\n", "")...), "").signUp("Bob")
	const version2 = "\r\n\r\n\x00\r\nQUIT\n"
	// A LOCAL header's addresses mean nothing.
	s.speakTelnet(s.dialAsBalancer("telnet", version2+"\x20\x11\x00\x0c\xc6\x33\x64\x01\xc0\x00\x02\x01\x00\x01\x00\x02"), "").signUp("Cat")
	who := s.admin("who")
	wantAll(t, who, loopback, "2001:db8::7", balancerAddress)
	wantNone(t, who, "198.51.100.1")
	s.speakTelnet(s.dialAsBalancer("telnet", "PROXY UNKNOWN\r\n"), "").expect(nameQuestion)
	s.speakTelnet(s.dialAsBalancer("telnet", headerFor(farAddress)+"Dan\r\n"), "").expect("password")

	for door, opening := range map[string]string{
		"ssh": "SSH-2.0-client\r\n", "web": "GET / HTTP/1.1\r\n\r\n", "telnet": version2 + "\x21\x11\xff\xff",
	} {
		refused := s.speakTelnet(s.dialAsBalancer(door, opening), "")
		refused.expect("expected a PROXY header")
		refused.expectClosed()
	}
	s.expectLog("have it send a PROXY header to this port, or take it out of --trusted-proxy")
	for _, c := range append(silent, unfinished) {
		c.expect("expected a PROXY header")
		c.expectClosed()
	}
	s.dialAsBalancer("web")
	s.terminate()
}

func TestAFullServerTellsThoseBehindABalancer(t *testing.T) {
	t.Parallel()
	s := startBalanced(t)
	s.terminate()
	const files = 100
	s.ulimit = fmt.Sprint("-n ", files)
	s.start()
	for i := range files / 2 {
		s.speakTelnet(s.dialAsBalancer("telnet", headerFor(fmt.Sprint("203.0.113.", i))), "").wire.expect("<WILL")
	}
	s.speakTelnet(s.dialAsBalancer("telnet", headerFor("198.51.100.1")), "").expect("the server is full")
}
