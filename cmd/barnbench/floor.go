package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/charmbracelet/ssh"
	"github.com/charmbracelet/wish"
	gossh "golang.org/x/crypto/ssh"
)

// floorCommand is the least that any server of barnmud's shape must do: read a
// line, pass it through one central goroutine, and write to each listener.
type floorCommand struct {
	HostKey string
	// Sizes are the bytes in the reply to each kind of command.
	Sizes []int
	// Audiences are how many others hear each say, in turn.
	Audiences []int
}

// floorPhrase is in each of the floor's replies, and floorStep stands for any command in an adventure.
const floorPhrase, floorStep = "floor", "step"

type floorRequest struct {
	from *floorPlayer
	line string
	join bool
}

type floorPlayer struct{ out chan floorReply }

// floorReply goes out in one write.
type floorReply struct {
	echo string
	text []byte
}

func (c *floorCommand) Run(ctx context.Context) error {
	requests := make(chan floorRequest, 1024)
	go c.answer(requests)
	server, err := wish.NewServer(
		wish.WithHostKeyPath(c.HostKey),
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		func(s *ssh.Server) error {
			s.ChannelHandlers = map[string]ssh.ChannelHandler{"session": func(_ *ssh.Server, _ *gossh.ServerConn, offered gossh.NewChannel, _ ssh.Context) {
				channel, asked, err := offered.Accept()
				if err != nil {
					return
				}
				for r := range asked {
					if _ = r.Reply(true, nil); r.Type == "shell" {
						playFloor(channel, requests, true)
					}
				}
			}}
			return nil
		})
	secure, secureErr := net.Listen("tcp", anyLocalPort)
	plain, plainErr := net.Listen("tcp", anyLocalPort)
	if err := errors.Join(err, secureErr, plainErr); err != nil {
		return err
	}
	fmt.Printf("  ssh: %s\n  telnet: %s\n", secure.Addr(), plain.Addr())
	// Both end with the process.
	go func() { _ = server.Serve(secure) }()
	go func() {
		for conn, err := plain.Accept(); err == nil; conn, err = plain.Accept() {
			go playFloor(conn, requests, false)
		}
	}()
	<-ctx.Done()
	return nil
}

func playFloor(conn io.ReadWriteCloser, requests chan<- floorRequest, echo bool) {
	p := &floorPlayer{out: make(chan floorReply, 64)}
	requests <- floorRequest{from: p, join: true}
	go func() {
		for lines := bufio.NewReaderSize(conn, 512); ; {
			line, err := lines.ReadString('\r')
			if err != nil {
				return
			}
			requests <- floorRequest{from: p, line: strings.TrimSpace(line)}
		}
	}()
	var echoed []byte
	for reply := range p.out {
		if echo && reply.echo != "" {
			echoed = append(append(append(echoed[:0], reply.echo...), "\r\n"...), reply.text...)
			reply.text = echoed
		}
		if _, err := conn.Write(reply.text); err != nil {
			return
		}
	}
}

func (c *floorCommand) answer(requests <-chan floorRequest) {
	var replies [kinds][]byte
	for k := range replies {
		// It is in lines, as the game's are, which a bot takes as long to read.
		filler := strings.Repeat(strings.Repeat(".", 58)+"\r\n", c.Sizes[k])[:max(0, c.Sizes[k]-len(floorPhrase)-len(prompt)-2)]
		replies[k] = []byte(floorPhrase + filler + "\r\n" + prompt)
	}
	var players []*floorPlayer
	says, listener := 0, 0
	send := func(to *floorPlayer, reply floorReply) {
		select {
		case to.out <- reply:
		default: // its bot will miss the reply, and fail the run
		}
	}
	for r := range requests {
		if r.join {
			players = append(players, r.from)
			send(r.from, floorReply{text: replies[look]})
			continue
		}
		k := kindOf(r.line)
		send(r.from, floorReply{r.line, replies[k]})
		if k != say || len(c.Audiences) == 0 {
			continue
		}
		heard := []byte("\r\n" + botName(0) + ` says, "` + strings.TrimSpace(strings.TrimPrefix(r.line, "say")) + `"` + "\r\n" + prompt)
		for left := min(c.Audiences[says%len(c.Audiences)], len(players)-1); left > 0; listener++ {
			if other := players[listener%len(players)]; other != r.from {
				send(other, floorReply{text: heard})
				left--
			}
		}
		says++
	}
}
