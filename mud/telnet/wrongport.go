package telnet

import (
	"bytes"
	"errors"
)

// firstBytes are the first that are typed, which give away a client that has come to
// the wrong port. A web page could otherwise have a browser play here.
type firstBytes struct {
	typed [len("OPTIONS /")]byte
	count int
}

func (f *firstBytes) check(text []byte) error {
	if f.count == len(f.typed) {
		return nil
	}
	f.count += copy(f.typed[f.count:], text)
	opensWith := func(prefix string) bool { return bytes.HasPrefix(f.typed[:f.count], []byte(prefix)) }
	for _, request := range []string{"GET /", "HEAD /", "POST /", "PUT /", "DELETE /", "PATCH /", "OPTIONS /", "CONNECT ", "PRI * "} {
		if opensWith(request) {
			return errors.New("this port speaks telnet, not HTTP: use a telnet or MUD client")
		}
	}
	switch {
	case opensWith("\x16\x03"):
		return errors.New("this port speaks telnet, and your client opened with TLS: turn that off, or use the TLS port")
	case opensWith("SSH-2.0-"):
		return errors.New("this port speaks telnet, not SSH: use the SSH port")
	}
	return nil
}
