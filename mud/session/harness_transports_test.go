package session_test

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"

	"github.com/coder/websocket"
	"golang.org/x/crypto/ssh"

	"barnmud/mud/session"
	"barnmud/mud/sshd"
	"barnmud/mud/sshhost"
	"barnmud/mud/telnet"
	"barnmud/mud/web"
)

// transport is a way in, from both sides.
type transport struct {
	name  string
	serve func(*site, net.Listener) error
	// shake does a client's part of the handshake.
	shake func(*site, net.Conn) (link, error)
}

// link is a client's side of a connection, past the handshake.
type link struct {
	send    func(line string) error
	receive func() (text string, err error)
}

var (
	sshTransport = transport{"ssh", serveSSH, func(_ *site, socket net.Conn) (link, error) {
		return shakeSSH(socket, noKey, false)
	}}
	// A terminal has its own line editor, and so its own limit on a line.
	sshTerminalTransport = transport{"ssh-terminal", serveSSH, func(_ *site, socket net.Conn) (link, error) {
		return shakeSSH(socket, noKey, true)
	}}
	telnetTransport = transport{
		"telnet",
		func(s *site, l net.Listener) error { return (&telnet.Transport{Host: s.server}).Serve(l, nil) },
		func(_ *site, socket net.Conn) (link, error) { return streamLink(socket, socket), nil },
	}
	telnetTLSTransport = transport{
		"telnet-tls",
		func(s *site, l net.Listener) error { return (&telnet.Transport{Host: s.server}).Serve(l, s.serverTLS) },
		func(s *site, socket net.Conn) (link, error) {
			secure := tls.Client(socket, s.clientTLS)
			return streamLink(secure, secure), secure.Handshake()
		},
	}
	webTransport = transport{
		"web",
		func(s *site, l net.Listener) error { return (&web.Transport{Host: s.server}).Serve(l, nil) },
		shakeWeb,
	}
	adminPort = transport{name: "admin", serve: func(s *site, l net.Listener) error { return s.admins.Serve(l) }}

	playerTransports = []transport{sshTransport, sshTerminalTransport, telnetTransport, telnetTLSTransport, webTransport}
	allTransports    = append([]transport{adminPort}, playerTransports...)
)

func serveSSH(s *site, l net.Listener) error {
	return sshd.Serve(s.server, l, &sshhost.Keys{Main: s.hostKey})
}

var noKey = ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })

func signInSSH(socket net.Conn, auth ssh.AuthMethod) (*ssh.Client, error) {
	conn, channels, requests, err := ssh.NewClientConn(socket, siteName, &ssh.ClientConfig{
		User: session.NewUser, Auth: []ssh.AuthMethod{auth}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		// The cheapest exchange, as there are hundreds to make.
		Config: ssh.Config{KeyExchanges: []string{ssh.KeyExchangeCurve25519}},
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(conn, channels, requests), nil
}

func shakeSSH(socket net.Conn, auth ssh.AuthMethod, terminal bool) (link, error) {
	client, err := signInSSH(socket, auth)
	if err != nil {
		return link{}, err
	}
	session, err := client.NewSession()
	if err == nil && terminal {
		err = session.RequestPty("dumb", 24, 80, nil)
	}
	if err != nil {
		return link{}, err
	}
	in, inErr := session.StdinPipe()
	out, outErr := session.StdoutPipe()
	return streamLink(out, in), errors.Join(inErr, outErr, session.Shell())
}

func streamLink(from io.Reader, to io.Writer) link {
	buffer := make([]byte, 4096)
	return link{
		send: func(line string) error {
			_, err := io.WriteString(to, line+"\r\n")
			return err
		},
		receive: func() (string, error) {
			n, err := from.Read(buffer)
			return string(buffer[:n]), err
		},
	}
}

func upgrade(socket net.Conn) (*websocket.Conn, error) {
	transport := &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return socket, nil }}
	//nolint:bodyclose // the library owns the body
	ws, _, err := websocket.Dial(context.Background(), "ws://localhost/ws", &websocket.DialOptions{HTTPClient: &http.Client{Transport: transport}})
	return ws, err
}

func shakeWeb(_ *site, socket net.Conn) (link, error) {
	ws, err := upgrade(socket)
	if err != nil {
		return link{}, err
	}
	ws.SetReadLimit(-1)
	request := func(field, value string) error {
		data, err := json.Marshal(map[string]string{field: value})
		return errors.Join(err, ws.Write(context.Background(), websocket.MessageText, data))
	}
	return link{
		send:    func(line string) error { return request("line", line) },
		receive: func() (string, error) { return receiveEvents(ws) },
	}, request("hello", "")
}

func receiveEvents(ws *websocket.Conn) (string, error) {
	_, data, err := ws.Read(context.Background())
	if err != nil {
		return "", err
	}
	var events []struct {
		Line   struct{ Spans []struct{ Text string } }
		Prompt struct{ Text string }
	}
	err = json.Unmarshal(data, &events)
	var text strings.Builder
	for _, e := range events {
		for _, span := range e.Line.Spans {
			text.WriteString(span.Text)
		}
		text.WriteString(e.Prompt.Text + "\n")
	}
	return text.String(), err
}
