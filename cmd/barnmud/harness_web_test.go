package main

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"
)

// webClient speaks the page's protocol. Its output is the text of the events,
// with a token as "<token T>" and the socket's end as "<closed REASON>".
type webClient struct {
	*client
	socket *websocket.Conn
}

func (s *testServer) openSocket(header http.Header) (*websocket.Conn, error) {
	socket, response, err := websocket.Dial(s.t.Context(), "ws://"+s.address("web")+"/ws", &websocket.DialOptions{HTTPHeader: header})
	if response != nil && response.Body != nil {
		_ = response.Body.Close()
	}
	return socket, err
}

func (s *testServer) dialWeb(token string) webClient { return s.dialWebWith(token, nil) }

func (s *testServer) dialWebWith(token string, header http.Header) webClient {
	s.t.Helper()
	socket, err := s.openSocket(header)
	check(s.t, err)
	socket.SetReadLimit(1 << 20)
	check(s.t, socket.Write(s.t.Context(), websocket.MessageText, fmt.Appendf(nil, `{"hello":%q}`, token)))
	text, toText := io.Pipe()
	go func() {
		defer func() { _ = toText.Close() }()
		for {
			_, data, err := socket.Read(context.Background())
			if err != nil {
				fmt.Fprintf(toText, "<closed %v>", err)
				return
			}
			fmt.Fprint(toText, eventsAsText(data))
		}
	}()
	return webClient{newClient(s.t, text, lineSender{socket}, func() { _, _ = socket.CloseNow(), text.Close() }), socket}
}

func eventsAsText(data []byte) string {
	type text struct{ Text string }
	var events []struct {
		Line         *struct{ Spans []text }
		Prompt, Echo *text
		Token        *string
	}
	if err := json.Unmarshal(data, &events); err != nil {
		return "<BROKEN " + err.Error() + ">"
	}
	var out strings.Builder
	for _, e := range events {
		switch {
		case e.Line != nil:
			for _, span := range e.Line.Spans {
				out.WriteString(span.Text)
			}
			out.WriteString("\n")
		case e.Prompt != nil:
			out.WriteString(e.Prompt.Text)
		case e.Echo != nil:
			out.WriteString(e.Echo.Text + "\n")
		case e.Token != nil:
			out.WriteString("<token " + *e.Token + ">")
		}
	}
	return out.String()
}

// lineSender sends each whole line that it is given as one message.
type lineSender struct{ socket *websocket.Conn }

func (l lineSender) Write(p []byte) (int, error) {
	for line := range strings.Lines(string(p)) {
		quoted, _ := json.Marshal(strings.TrimRight(line, "\r\n"))
		if err := l.socket.Write(context.Background(), websocket.MessageText, fmt.Appendf(nil, `{"line":%s}`, quoted)); err != nil {
			return 0, err
		}
	}
	return len(p), nil
}

func (l lineSender) Close() error { return l.socket.CloseNow() }

// token returns the one that the client was given at login.
func (c webClient) token() string {
	_, rest, _ := strings.Cut(c.output.String(), "<token ")
	token, _, _ := strings.Cut(rest, ">")
	return token
}

// fetch asks one address for a URL, whatever host that names, and follows no redirect.
func fetch(t *testing.T, address, url string, trusting *tls.Config) (status int, header http.Header, body string) {
	t.Helper()
	transport := &http.Transport{TLSClientConfig: trusting, DisableKeepAlives: true,
		DialContext: func(context.Context, string, string) (net.Conn, error) { return net.Dial("tcp", address) }}
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	check(t, err)
	response, err := transport.RoundTrip(request)
	check(t, err)
	text, err := io.ReadAll(response.Body)
	check(t, err)
	check(t, response.Body.Close())
	return response.StatusCode, response.Header, string(text)
}

// fetchFrom requires a status of one of the server's plain HTTP ports, and returns the body.
func (s *testServer) fetchFrom(flag, path string, wantStatus int) string {
	s.t.Helper()
	status, _, body := fetch(s.t, s.address(flag), "http://"+s.address(flag)+path, nil)
	if status != wantStatus {
		s.t.Fatalf("%s: status %d, want %d", path, status, wantStatus)
	}
	return body
}

func (s *testServer) fetchSite(path string, wantStatus int) string {
	s.t.Helper()
	return s.fetchFrom("web", path, wantStatus)
}
