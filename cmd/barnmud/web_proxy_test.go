package main

import (
	"net/http"
	"strings"
	"testing"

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
