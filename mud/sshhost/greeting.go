package sshhost

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"log/slog"
	"net"
	"time"

	"golang.org/x/crypto/ssh"

	"barnmud/world/limit"
)

// Greeting is a client's socket at either SSH port, past the exchange of
// versions. The library must be given it in place of the socket.
//
// The client picks among the host keys on offer, and many would pick another
// over the one that they have on record. So the server hears which kinds a client
// knows before the library makes its offer, and then replays what it heard.
type Greeting struct {
	net.Conn
	// CutOff closes the socket, unless it is stopped once the client has a session.
	CutOff *time.Timer
	// hostKeyKinds is empty if the client did not say in time.
	hostKeyKinds []string
	heard        []byte
	versionSeen  bool
}

// Greet starts CutOff, and waits for the client's version.
// Whatever goes wrong is left for the library to find again.
func Greet(socket net.Conn, version string) *Greeting {
	// The timer may outlive the connection, so it must hold nothing but the socket.
	g := &Greeting{Conn: socket, CutOff: time.AfterFunc(limit.SSHHandshake, func() { _ = socket.Close() })}
	var heard bytes.Buffer
	from := bufio.NewReader(io.TeeReader(io.LimitReader(socket, limit.SSHPacketBytes), &heard))
	_, _ = io.WriteString(socket, "SSH-2.0-"+version+"\r\n")
	if line, _ := from.ReadSlice('\n'); bytes.HasPrefix(line, []byte("SSH-")) {
		_ = socket.SetReadDeadline(time.Now().Add(limit.SSHOffer))
		g.hostKeyKinds = readHostKeyKinds(from)
		_ = socket.SetReadDeadline(time.Time{})
	}
	g.heard = heard.Bytes()
	return g
}

// readHostKeyKinds reads a client's first packet, which is never encrypted: see
// RFC 4253, sections 6 and 7.1.
func readHostKeyKinds(from io.Reader) []string {
	var length uint32
	if binary.Read(from, binary.BigEndian, &length) != nil {
		return nil
	}
	packet, err := io.ReadAll(io.LimitReader(from, int64(length)))
	var offer struct {
		Cookie                 [16]byte `sshtype:"20"`
		KeyExchanges, HostKeys []string
		Rest                   []byte `ssh:"rest"`
	}
	// The first byte is the length of the padding.
	if err != nil || len(packet) == 0 || ssh.Unmarshal(packet[1:], &offer) != nil {
		return nil
	}
	return offer.HostKeys
}

var errLongPacket = errors.New("an SSH packet is over the limit")

func (g *Greeting) Read(p []byte) (int, error) {
	// The library asks for all the rest of a packet at once. It would take packets
	// of 256 KiB, and queue a hundred of them for a client that does not read.
	if len(p) > limit.SSHPacketBytes {
		return 0, errLongPacket
	}
	if len(g.heard) == 0 {
		return g.Conn.Read(p)
	}
	n := copy(p, g.heard)
	if g.heard = g.heard[n:]; len(g.heard) == 0 {
		g.heard = nil
	}
	return n, nil
}

// Write drops the library's first write, which is the version again.
func (g *Greeting) Write(p []byte) (int, error) {
	if !g.versionSeen {
		g.versionSeen = true
		return len(p), nil
	}
	return g.Conn.Write(p)
}

// Config returns the settings for one client. The caller adds the main host key.
func (g *Greeting) Config(keys *Keys, log *slog.Logger) *ssh.ServerConfig {
	config := &ssh.ServerConfig{MaxAuthTries: limit.SSHAuthTries, Config: ssh.Config{KeyExchanges: keyExchanges, MACs: macs}}
	spare, err := keys.spareFor(g.hostKeyKinds)
	if err != nil {
		log.Error("no host key for an SSH client", "cause", err)
	} else if spare != nil {
		config.AddHostKey(spare)
	}
	g.hostKeyKinds = nil
	return config
}

// These are the library's defaults, without SHA-1.
var (
	keyExchanges = []string{
		ssh.KeyExchangeMLKEM768X25519, ssh.KeyExchangeCurve25519,
		ssh.KeyExchangeECDHP256, ssh.KeyExchangeECDHP384, ssh.KeyExchangeECDHP521, ssh.KeyExchangeDH14SHA256,
	}
	macs = []string{ssh.HMACSHA256ETM, ssh.HMACSHA512ETM, ssh.HMACSHA256, ssh.HMACSHA512}
)
