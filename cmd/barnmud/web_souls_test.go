package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func fetchPage(t *testing.T, browser *http.Client, url string, wantStatus int) (string, http.Header) {
	t.Helper()
	response, err := browser.Get(url)
	check(t, err)
	body, err := io.ReadAll(response.Body)
	check(t, err)
	check(t, response.Body.Close())
	if response.StatusCode != wantStatus {
		t.Fatalf("%s: status %d, want %d", url, response.StatusCode, wantStatus)
	}
	return string(body), response.Header
}

func TestTheSoulsPageOverTLS(t *testing.T) {
	t.Parallel()
	flags, trusting := tlsFlags(t)
	s := startServer(t, flags...)
	var names strings.Builder
	for i := range 25 {
		fmt.Fprintf(&names, "Soul%02d\n", i+1)
	}
	check(t, os.WriteFile(filepath.Join(s.home, "souls.txt"), []byte(names.String()), 0o600))
	s.admin("souls", "import", "souls.txt")
	s.admin("hide", "Soul24")
	browser := &http.Client{Transport: &http.Transport{TLSClientConfig: trusting, DisableKeepAlives: true}}
	site := "https://" + s.address("web")

	first, header := fetchPage(t, browser, site+"/souls", http.StatusOK)
	wantAll(t, first, "Soul25", "A nameless soul", "Soul06", "?page=2", "Bank worth")
	wantNone(t, first, "Soul24", "Soul05")
	wantAll(t, header.Get("Content-Security-Policy"), "default-src 'none'", "script-src 'self';")
	second, _ := fetchPage(t, browser, site+"/souls?page=2", http.StatusOK)
	wantAll(t, second, "Soul05", "Soul01", "?page=1")
	fetchPage(t, browser, site+"/souls?page=3", http.StatusNotFound)
	fetchPage(t, browser, site+"/souls?page=x", http.StatusBadRequest)
}
