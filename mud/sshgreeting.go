package mud

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"time"

	"golang.org/x/crypto/ssh"

	"barnmud/world/limit"
)

// SSHGreeting is a client's socket at either SSH door, past the exchange of
// versions. The library must be given it in place of the socket.
//
// The client picks among the host keys on offer, and many would pick another
// over the one that they have on record. So the server hears which kinds a client
// knows before the library makes its offer, and then replays what it heard.
type SSHGreeting struct {
	net.Conn
	// hostKeyKinds is empty if the client did not say in time.
	hostKeyKinds []string
	heard        []byte
	versionSeen  bool
}

// GreetSSH waits for the client's version for as long as the socket is open.
// Whatever goes wrong is left for the library to find again.
func GreetSSH(socket net.Conn, version string) *SSHGreeting {
	g := &SSHGreeting{Conn: socket}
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

func (g *SSHGreeting) Read(p []byte) (int, error) {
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
func (g *SSHGreeting) Write(p []byte) (int, error) {
	if !g.versionSeen {
		g.versionSeen = true
		return len(p), nil
	}
	return g.Conn.Write(p)
}

// SSHConfig returns the settings for one client. The door adds the main host key.
func (s *Server) SSHConfig(g *SSHGreeting, keys *HostKeys) *ssh.ServerConfig {
	config := &ssh.ServerConfig{MaxAuthTries: limit.SSHAuthTries, Config: ssh.Config{KeyExchanges: sshKeyExchanges, MACs: sshMACs}}
	spare, err := keys.spareFor(g.hostKeyKinds)
	if err != nil {
		s.log.Error("no host key for an SSH client", "cause", err)
	} else if spare != nil {
		config.AddHostKey(spare)
	}
	g.hostKeyKinds = nil
	return config
}

// These are the library's defaults, without SHA-1.
var (
	sshKeyExchanges = []string{
		ssh.KeyExchangeMLKEM768X25519, ssh.KeyExchangeCurve25519,
		ssh.KeyExchangeECDHP256, ssh.KeyExchangeECDHP384, ssh.KeyExchangeECDHP521, ssh.KeyExchangeDH14SHA256,
	}
	sshMACs = []string{ssh.HMACSHA256ETM, ssh.HMACSHA512ETM, ssh.HMACSHA256, ssh.HMACSHA512}
)
