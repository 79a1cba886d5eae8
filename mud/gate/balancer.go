package gate

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"time"

	"github.com/pires/go-proxyproto"
	"golang.org/x/time/rate"

	"barnmud/world/limit"
)

// balancedListener reads each balancer's PROXY header on a goroutine of its own, so that
// a slow one holds up nobody. The library's listener would read it on the caller's.
type balancedListener struct {
	*listener
	admitted       chan net.Conn
	closed         chan struct{}
	headerWarnings rate.Sometimes
}

func (l *listener) behindBalancers() net.Listener {
	b := &balancedListener{l, make(chan net.Conn), make(chan struct{}), rate.Sometimes{Interval: limit.WarningInterval}}
	go b.acceptAll()
	return b
}

func (b *balancedListener) Accept() (net.Conn, error) {
	select {
	case conn := <-b.admitted:
		return conn, nil
	case <-b.closed:
		return nil, net.ErrClosed
	}
}

// acceptAll runs until the listener is closed.
func (b *balancedListener) acceptAll() {
	defer close(b.closed)
	for {
		conn, err := b.next()
		if err != nil {
			return
		}
		if !b.gate.Balancers.Contain(AddressOf(conn.RemoteAddr())) {
			b.pass(conn)
		} else if free, ok := b.holdPlace(); ok {
			go b.hearOut(conn, free)
		} else {
			_ = conn.Close()
		}
	}
}

// holdPlace counts a connection that has no address yet. A full server still reads a
// few headers at a time, as a refusal can only follow one.
func (b *balancedListener) holdPlace() (free func(), ok bool) {
	free, err := b.gate.take(&b.gate.open, Client{}, false)
	if err == nil {
		return free, true
	}
	b.warn(err)
	select {
	case b.refusing <- struct{}{}:
		return func() { <-b.refusing }, true
	default:
		return nil, false
	}
}

func (b *balancedListener) hearOut(socket net.Conn, free func()) {
	conn, err := readHeader(socket)
	free()
	switch {
	case err == nil:
		b.pass(conn)
	case errors.Is(err, errHungUp):
		_ = socket.Close() // a health check that only connects
	default:
		b.headerWarnings.Do(func() {
			b.gate.log.Warn("refusing a proxy's connection", "proxy", AddressOf(socket.RemoteAddr()).String(), "at", b.Addr().String(), "cause", err,
				"remedy", "have it send a PROXY header to this port, or take it out of --trusted-proxy")
		})
		b.turnAway(conn, "Sorry: the server takes this address for its proxy, and expected a PROXY header.")
	}
}

func (b *balancedListener) pass(conn net.Conn) {
	if conn, ok := b.admit(conn); ok {
		select {
		case b.admitted <- conn:
		case <-b.closed:
			_ = conn.Close()
		}
	}
}

var errHungUp = errors.New("it hung up without a word")

// headerBuffer holds any header of version 1. The library reads up to 4 KiB of version 2 through it.
const headerBuffer = 256

// readHeader returns a connection even with an error, for the refusal.
func readHeader(socket net.Conn) (*balancedConn, error) {
	conn, in := &balancedConn{Conn: socket, client: socket.RemoteAddr()}, bufio.NewReaderSize(socket, headerBuffer)
	_ = socket.SetReadDeadline(time.Now().Add(limit.ProxyHeader)) // the read fails if this does
	defer func() {
		_ = socket.SetReadDeadline(time.Time{})
		conn.early, _ = in.Peek(in.Buffered())
	}()
	if _, err := in.Peek(1); errors.Is(err, os.ErrDeadlineExceeded) {
		return conn, fmt.Errorf("it sent nothing in %v", limit.ProxyHeader)
	} else if err != nil {
		return conn, errHungUp
	}
	awaitWholeLine(in)
	header, err := proxyproto.Read(in)
	if err != nil {
		return conn, err
	}
	// A header with no client, such as a health check's, leaves the balancer's own address.
	if client, _, ok := header.TCPAddrs(); ok && header.Command.IsProxy() {
		conn.client = client
	}
	extras, _ := header.TLVs() // faulty ones say nothing
	conn.encrypted = slices.ContainsFunc(extras, saysTLS)
	return conn, nil
}

// awaitWholeLine is for a header of version 1, which the library refuses if it comes in pieces.
func awaitWholeLine(in *bufio.Reader) {
	for size := 1; ; size++ {
		start, err := in.Peek(size)
		if err != nil || start[size-1] == '\n' || !bytes.HasPrefix(proxyproto.SIGV1, start[:min(size, len(proxyproto.SIGV1))]) {
			return
		}
	}
}

func saysTLS(extra proxyproto.TLV) bool {
	const clientUsedTLS = 0x01
	return extra.Type == proxyproto.PP2_TYPE_SSL && len(extra.Value) > 0 && extra.Value[0]&clientUsedTLS != 0
}

// balancedConn is a balancer's connection, past its header.
type balancedConn struct {
	net.Conn
	client    net.Addr
	encrypted bool
	// early is what was read along with the header.
	early []byte
}

func (c *balancedConn) RemoteAddr() net.Addr { return c.client }

func (c *balancedConn) Read(p []byte) (int, error) {
	if len(c.early) == 0 {
		return c.Conn.Read(p)
	}
	n := copy(p, c.early)
	c.early = c.early[n:]
	return n, nil
}

func (c *balancedConn) CloseWrite() error {
	CloseWrite(c.Conn)
	return nil
}

// Balanced reports whether a connection from Listen came through a balancer, and whether
// that said that the client reached it over TLS.
func Balanced(conn net.Conn) (balanced, encrypted bool) {
	if counted, ok := conn.(*countedConn); ok {
		conn = counted.Conn
	}
	through, balanced := conn.(*balancedConn)
	return balanced, balanced && through.encrypted
}
