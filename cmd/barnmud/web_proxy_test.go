package main

import (
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"barnmud/world/limit"
)

func TestOnlyThePagesOwnOriginMayConnect(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	if _, err := s.openSocket(http.Header{"Origin": {"http://elsewhere.example"}}); err == nil || !strings.Contains(err.Error(), "403") {
		t.Errorf("another origin got %v, want 403", err)
	}
	s.dialWebWith("", http.Header{"Origin": {"http://" + s.address("web")}}).expect(nameQuestion)
}

func TestForwardedAddressesAreBelievedOnlyFromATrustedProxy(t *testing.T) {
	t.Parallel()
	forwarded := http.Header{"X-Forwarded-For": {"198.51.100.1, 203.0.113.9"}}
	direct := startServer(t)
	direct.dialWebWith("", forwarded).signUp("Ann")
	wantAll(t, direct.admin("who"), loopback)

	proxied := startServer(t, "--trusted-proxy", "127.0.0.0/8")
	proxied.dialWebWith("", forwarded).signUp("Ann")
	wantAll(t, proxied.admin("who"), "203.0.113.9")
	for range limit.ConnectionsPerAddress - 1 {
		proxied.dialWebWith("", forwarded).expect(nameQuestion)
	}
	if _, err := proxied.openSocket(forwarded); err == nil || !strings.Contains(err.Error(), "503") {
		t.Errorf("one connection too many got %v, want 503", err)
	}
}

// wantAdmission asks as the page does, by socket and then by POST, and returns
// the second answer. Both go to the test's server, whatever host they name.
func (s *testServer) wantAdmission(host string, header http.Header, wantStatus int) string {
	t := s.t
	t.Helper()
	url := "http://" + s.address("web") + "/ws"
	socket, upgrade, err := websocket.Dial(t.Context(), url, &websocket.DialOptions{Host: host, HTTPHeader: header})
	if err == nil {
		_ = socket.CloseNow()
	} else if upgrade != nil {
		_ = upgrade.Body.Close()
	}
	if (err == nil) != (wantStatus == http.StatusNoContent) {
		t.Errorf("Host %s, %v: the socket got %v, where a POST should get %d", host, header, err, wantStatus)
	}
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, url, nil)
	check(t, err)
	request.Host, request.Header, request.Close = host, header, true
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	body, err := io.ReadAll(response.Body)
	check(t, err)
	check(t, response.Body.Close())
	if response.StatusCode != wantStatus {
		t.Errorf("Host %s, %v: status %d, want %d", host, header, response.StatusCode, wantStatus)
	}
	return string(body)
}

func TestAProxyMayRespellTheHost(t *testing.T) {
	t.Parallel()
	unnamed, named := startServer(t), startServer(t, "--trusted-proxy", loopback)
	for _, c := range []struct {
		origin, host string
		status       int
	}{
		{"https://mud.example:8443", "mud.example", http.StatusNoContent},
		{"https://mud.example", "MUD.example:443", http.StatusNoContent},
		{"http://[2001:db8::1]:8000", "[2001:db8::1]", http.StatusNoContent},
		{"https://mud.example:8443", "mud.example:8444", http.StatusForbidden},
		{"https://other.example", "mud.example", http.StatusForbidden},
		{"null", "mud.example", http.StatusForbidden},
	} {
		unnamed.wantAdmission(c.host, http.Header{"Origin": {c.origin}}, c.status)
		named.wantAdmission(c.host, http.Header{"Origin": {c.origin}}, c.status)
	}
	rewritten := http.Header{"Origin": {"https://mud.example"}, "X-Forwarded-Host": {"mud.example"}}
	named.wantAdmission("", rewritten, http.StatusNoContent)
	wantAll(t, unnamed.wantAdmission("", rewritten, http.StatusForbidden), "https://mud.example", unnamed.address("web"), "Host header")
	unnamed.expectLog("refusing a page from another site")
	unnamed.expectLog("Host header")
}

func TestANamedProxySaysWhetherTheBrowserIsEncrypted(t *testing.T) {
	t.Parallel()
	unnamed, named := startServer(t), startServer(t, "--trusted-proxy", loopback)
	warned := func(s *testServer, scheme string) bool {
		c := s.dialWebWith("", http.Header{"X-Forwarded-Proto": {scheme}})
		c.expect(nameQuestion)
		c.send("Ann")
		return strings.Contains(c.expect("Choose a password:"), "encrypted")
	}
	for scheme, want := range map[string]bool{"https": false, "wss": false, "HTTPS": false, "WSS , http": false, "ws": true, "http, https": true, "": true} {
		if got := warned(named, scheme); got != want {
			t.Errorf("%q: warned is %v, want %v", scheme, got, want)
		}
	}
	if !warned(unnamed, "https") {
		t.Error("an unnamed proxy was believed")
	}
}

func TestBrowsersThatAProxyDoesNotTellApartCountAsOneAddress(t *testing.T) {
	t.Parallel()
	for remedy, c := range map[string]struct {
		flags  []string
		header http.Header
	}{
		"--trusted-proxy " + loopback: {nil, http.Header{"X-Forwarded-For": {"203.0.113.9"}}},
		"send X-Forwarded-For":        {[]string{"--trusted-proxy", loopback}, http.Header{"X-Forwarded-Proto": {"https"}}},
	} {
		s := startServer(t, c.flags...)
		for range limit.ConnectionsPerAddress {
			s.dialWebWith("", c.header).expect(nameQuestion)
		}
		wantAll(t, s.wantAdmission("", c.header, http.StatusServiceUnavailable), "your address is at its limit")
		s.wantAdmission("mud.example", http.Header{}, http.StatusServiceUnavailable)
		s.expectLog(remedy)
		// A browser on the server's own machine is still spared.
		s.wantAdmission("", http.Header{}, http.StatusNoContent)
	}
}

func TestAnUnnamedProxyKeepsTheLimitOnNewCharacters(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	from := func(host int) webClient {
		return s.dialWebWith("", http.Header{"X-Forwarded-For": {fmt.Sprint("203.0.113.", host)}})
	}
	for i := range limit.SignupsPerWindow {
		from(i).signUp("Guest" + string(rune('a'+i)))
	}
	late := from(99)
	late.expect(nameQuestion)
	late.send("Ann")
	late.expect("which is the limit")
	s.dialWeb("").signUp("Ann")
}

func TestASharedAddressLetsAWholeClassIn(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--trusted-proxy", loopback, "--shared-address", "203.0.113.0/24")
	school := http.Header{"X-Forwarded-For": {"203.0.113.9"}}
	for pupil := range max(limit.ConnectionsPerAddress, limit.SignupsPerWindow) + 1 {
		c := s.dialWebWith("", school)
		c.expect(nameQuestion)
		c.send("Pupil" + strconv.Itoa(pupil))
		c.expect("password")
	}
}
