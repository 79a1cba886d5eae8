package gate

import (
	"io"
	"net"
	"time"

	"barnmud/world/limit"
)

// CloseWrite tells the other end that no more is coming, and goes on reading.
func CloseWrite(conn net.Conn) {
	if counted, ok := conn.(*countedConn); ok {
		conn = counted.Conn
	}
	if half, ok := conn.(interface{ CloseWrite() error }); ok {
		_ = half.CloseWrite() // fails only if the other end has gone
	}
}

// HangUp lets the client finish first: closing a socket with unread input
// resets it, and that can destroy the farewell on its way.
func HangUp(socket net.Conn) {
	CloseWrite(socket)
	if socket.SetDeadline(time.Now().Add(limit.Goodbye)) == nil {
		_, _ = io.Copy(io.Discard, socket)
	}
	_ = socket.Close()
}
