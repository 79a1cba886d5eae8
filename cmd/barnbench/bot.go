package main

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"barnmud/world/atlas"
)

// transport is a way of connecting to the server.
type transport string

const (
	telnetTransport transport = "telnet"
	sshTransport    transport = "ssh"
)

// kind is a kind of command.
type kind int

const (
	move kind = iota
	look
	inventory
	saved
	say
	// step is a command in an adventure, which may be saved.
	step
	kinds
)

const (
	prompt   = "HP:3/3 > "
	password = "straw-and-rafters"
	treasure = "silver chalice"
	// saying is followed by when it was due, as a time since epoch.
	saying = "The time is "
	// botPrefix starts every line that one bot hears of another.
	botPrefix = "Bot"
)

var epoch = time.Now()

func botName(index int) string { return fmt.Sprintf("%s%05d", botPrefix, index) }

func kindOf(line string) kind {
	switch verb, _, _ := strings.Cut(strings.TrimSpace(line), " "); verb {
	case floorStep:
		return step
	case "look":
		return look
	case "inventory":
		return inventory
	case "get", "drop":
		return saved
	case "say":
		return say
	}
	return move
}

// order is a command that waits for its reply.
type order struct {
	kind kind
	due  time.Time
	// expected is what the reply to the line must hold.
	line, expected string
}

// bot is one player on a real connection.
type bot struct {
	swarm  *swarm
	name   string
	socket net.Conn
	to     io.Writer
	dice   *rand.Rand

	// way is the adventure that the bot plays over and over, if any.
	way []string
	// echoed is set if the server echoes what is typed.
	echoed bool
	// bare is scratch space for hear.
	bare []byte

	mu      sync.Mutex
	steps   int
	room    *atlas.Room
	holding bool
	pending []order
	tally   tally
}

// connect logs in, and returns once the first prompt has come.
func (b *bot) connect(via transport) error {
	var err error
	address := b.swarm.server.addresses[via]
	if b.socket, err = net.Dial("tcp", address); err != nil {
		return err
	}
	if err := b.socket.SetDeadline(time.Now().Add(2 * time.Minute)); err != nil {
		return err
	}
	var from io.Reader
	if via == sshTransport {
		from, err = b.openSSH(address)
	} else {
		from, err = b.openTelnet()
	}
	if err != nil {
		return err
	}
	replies := bufio.NewScanner(from)
	replies.Buffer(make([]byte, 2048), 1<<20)
	replies.Split(upToPrompt)
	if !replies.Scan() {
		return errors.Join(errors.New("no prompt came"), replies.Err())
	}
	go b.listen(replies)
	return b.socket.SetDeadline(time.Time{})
}

func (b *bot) openSSH(address string) (io.Reader, error) {
	secure, channels, requests, err := ssh.NewClientConn(b.socket, address, b.swarm.sshConfig(b.name))
	if err != nil {
		return nil, err
	}
	session, sessionRequests, err := ssh.NewClient(secure, channels, requests).OpenChannel("session", nil)
	if err != nil {
		return nil, err
	}
	go ssh.DiscardRequests(sessionRequests)
	b.to, b.echoed = session, true
	pty := struct {
		Terminal                     string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}{Terminal: "xterm-256color", Columns: 80, Rows: 24}
	if _, err := session.SendRequest("pty-req", true, ssh.Marshal(pty)); err != nil {
		return nil, err
	}
	_, err = session.SendRequest("shell", true, nil)
	return session, err
}

func (b *bot) openTelnet() (io.Reader, error) {
	const askForMCCP2, compressionStarts = "\xff\xfd\x56", "\xff\xfa\x56\xff\xf0"
	b.to = b.socket
	if b.swarm.onFloor {
		return b.socket, nil
	}
	login := b.name + "\r\n" + password + "\r\n"
	if !b.swarm.compressed {
		_, err := io.WriteString(b.socket, login)
		return b.socket, err
	}
	from := bufio.NewReader(b.socket)
	_, err := io.WriteString(b.socket, askForMCCP2+login)
	for seen := ""; err == nil && !strings.HasSuffix(seen, compressionStarts); {
		seen, err = from.ReadString(compressionStarts[len(compressionStarts)-1])
	}
	if err != nil {
		return nil, err
	}
	return zlib.NewReader(from)
}

func upToPrompt(data []byte, _ bool) (int, []byte, error) {
	if at := bytes.Index(data, []byte(prompt)); at >= 0 {
		return at + len(prompt), data[:at+len(prompt)], nil
	}
	return 0, nil, nil
}

// listen checks all that comes, until the connection ends.
func (b *bot) listen(replies *bufio.Scanner) {
	for replies.Scan() {
		if err := b.hear(replies.Bytes()); err != nil {
			b.swarm.fail(fmt.Errorf("%s: %w", b.name, err))
		}
	}
	b.swarm.fail(errors.Join(fmt.Errorf("%s was cut off", b.name), replies.Err()))
}

// hear takes the text up to a prompt: news of other bots, a reply, or both.
func (b *bot) hear(text []byte) error {
	size := 0
	b.bare = b.bare[:0]
	for raw := range bytes.Lines(text[:len(text)-len(prompt)]) {
		start := len(b.bare)
		// The mark that ended the last prompt comes first.
		b.bare = appendBare(b.bare, bytes.TrimPrefix(raw, []byte("\xff\xf9")))
		switch line := b.bare[start:]; {
		case size == 0 && (len(line) == 0 || b.isEcho(line)):
		case !bytes.HasPrefix(line, []byte(botPrefix)):
			size += len(raw)
		case bytes.Contains(line, []byte(saying)):
			if err := b.overhear(line); err != nil {
				return err
			}
		}
	}
	if size == 0 {
		return nil
	}
	b.mu.Lock()
	if len(b.pending) == 0 || !bytes.Contains(b.bare, []byte(b.pending[0].expected)) {
		defer b.mu.Unlock()
		return fmt.Errorf("waiting for %+v, got %q", b.pending, text)
	}
	answered := b.pending[0]
	b.pending = slices.Delete(b.pending, 0, 1)
	b.tally.add(answered.kind, time.Since(answered.due), size+len(prompt))
	b.mu.Unlock()
	b.swarm.answered(b, answered.kind)
	return nil
}

func (b *bot) isEcho(line []byte) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.echoed && slices.ContainsFunc(b.pending, func(o order) bool { return o.line == string(line) })
}

// appendBare appends a line without its escape codes and its end. It must be quick, as
// the floor sends no such codes, and the bots share the server's cores.
func appendBare(dst, line []byte) []byte {
	for len(line) > 0 && line[len(line)-1] <= '\r' {
		line = line[:len(line)-1]
	}
	for line = bytes.TrimLeft(line, "\r"); len(line) > 0; {
		at := bytes.IndexByte(line, '\x1b')
		if at < 0 {
			return append(dst, line...)
		}
		dst = append(dst, line[:at]...)
		// A code is a bracket, numbers and then a letter.
		at += 2
		for at < len(line) && line[at] < 'A' {
			at++
		}
		line = line[min(at+1, len(line)):]
	}
	return dst
}

func (b *bot) overhear(line []byte) error {
	_, stamp, _ := bytes.Cut(line, []byte(saying))
	due, err := time.ParseDuration(string(bytes.TrimRight(stamp, "\"\r\n")))
	b.mu.Lock()
	b.tally.overheard = append(b.tally.overheard, hearing{due, time.Since(epoch) - due})
	b.mu.Unlock()
	b.swarm.heardSay()
	return err
}

// send types one command of a kind, which was due at the given time.
func (b *bot) send(k kind, due time.Time) {
	b.swarm.unanswered.Add(1)
	b.mu.Lock()
	line, expected := b.compose(k, due)
	if b.swarm.onFloor {
		if expected = floorPhrase; k == step {
			line = floorStep
		}
	}
	b.pending = append(b.pending, order{k, due, line, expected})
	// A terminal's Enter is a return alone.
	if line += "\r"; !b.echoed {
		line += "\n"
	}
	b.mu.Unlock()
	if _, err := io.WriteString(b.to, line); err != nil {
		b.swarm.fail(fmt.Errorf("%s: %w", b.name, err))
	}
}

func (b *bot) compose(k kind, due time.Time) (line, expected string) {
	switch k {
	case move:
		for {
			way := atlas.Directions[b.dice.IntN(len(atlas.Directions))]
			if exit := b.swarm.atlas.Exit(b.room, way); exit != nil && slices.Contains(b.swarm.rooms, exit.To) {
				b.room = exit.To
				return way.String(), exit.To.Title
			}
		}
	case look:
		return "look", b.room.Title
	case inventory:
		return "inventory", "You have 3 health points."
	case saved:
		if b.holding = !b.holding; b.holding {
			return "get chalice", "You pick up the " + treasure
		}
		return "drop chalice", "You drop the " + treasure
	case step:
		// Any step that goes wrong shows at the last.
		line = b.way[b.steps%len(b.way)]
		if b.steps++; b.steps%len(b.way) == 0 {
			expected = "You have won!"
		}
		return line, expected
	default:
		return "say " + saying + due.Sub(epoch).String(), "You say"
	}
}
