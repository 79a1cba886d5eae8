package main

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"net"
)

// Telnet's bytes, for a test to send.
const (
	sendWill, sendWont, sendDo, sendDont = "\xff\xfb", "\xff\xfc", "\xff\xfd", "\xff\xfe"

	optEcho, optTTYPE, optEOR, optNAWS, optCharset = "\x01", "\x18", "\x19", "\x1f", "\x2a"
	optMSSP, optMCCP2, optGMCP, optBinary          = "\x46", "\x56", "\xc9", "\x00"
)

func sendSub(option, payload string) string { return "\xff\xfa" + option + payload + "\xff\xf0" }

// telnetClient answers nothing by itself. It shares no code with the transport.
type telnetClient struct {
	*client
	// wire sees the same text, and among it each command, spelt as "<WILL 01>",
	// "<GA>" or "<SB c9 payload>".
	wire *client
}

// dialTelnet connects, and sends first before it reads anything.
func (s *testServer) dialTelnet(first string) telnetClient {
	s.t.Helper()
	socket, err := net.Dial("tcp", s.address("telnet"))
	check(s.t, err)
	return s.speakTelnet(socket, first)
}

func (s *testServer) speakTelnet(socket net.Conn, first string) telnetClient {
	text, toText := io.Pipe()
	hangUp := func() { _ = errors.Join(socket.Close(), text.Close()) }
	c := telnetClient{newClient(s.t, text, socket, hangUp), &client{t: s.t, input: socket, output: newTranscript()}}
	c.write(first)
	go func() {
		defer c.wire.output.end()
		err := decodeTelnet(bufio.NewReader(socket), io.MultiWriter(c.wire.output, toText), c.wire.output)
		if !errors.Is(err, io.EOF) {
			fmt.Fprintf(c.wire.output, "<BROKEN %v>", err)
		}
		_ = toText.Close()
	}()
	return c
}

func decodeTelnet(in *bufio.Reader, text, commands io.Writer) error {
	for {
		if _, err := in.Peek(1); err != nil {
			return err
		}
		buffered, _ := in.Peek(in.Buffered())
		if plain, _, _ := bytes.Cut(buffered, []byte{0xff}); len(plain) > 0 {
			if _, err := io.CopyN(text, in, int64(len(plain))); err != nil {
				return err
			}
			continue
		}
		command, err := readTelnetCommand(in)
		if err != nil {
			return err
		}
		fmt.Fprint(commands, command)
		if command != "<SB 56 >" {
			continue
		}
		inflated, err := zlib.NewReader(in)
		if err != nil {
			return err
		}
		if err := decodeTelnet(bufio.NewReader(inflated), text, commands); !errors.Is(err, io.EOF) {
			return err
		}
		fmt.Fprint(commands, "<END OF ZLIB>")
	}
}

func readTelnetCommand(in *bufio.Reader) (string, error) {
	var head [2]byte
	if _, err := io.ReadFull(in, head[:]); err != nil {
		return "", err
	}
	if mark, ok := map[byte]string{0xf1: "", 0xf9: "<GA>", 0xef: "<EOR>"}[head[1]]; ok {
		return mark, nil
	}
	option, err := in.ReadByte()
	if verb, ok := map[byte]string{0xfb: "WILL", 0xfc: "WONT", 0xfd: "DO", 0xfe: "DONT"}[head[1]]; ok || err != nil {
		return fmt.Sprintf("<%s %02x>", verb, option), err
	}
	payload, err := in.ReadBytes(0xf0)
	for err == nil && !bytes.HasSuffix(payload, []byte{0xff, 0xf0}) {
		var more []byte
		more, err = in.ReadBytes(0xf0)
		payload = append(payload, more...)
	}
	return fmt.Sprintf("<SB %02x %s>", option, bytes.TrimSuffix(payload, []byte{0xff, 0xf0})), err
}

// introducing answers the three rounds of TTYPE without waiting to be asked.
func introducing(mtts int) string {
	return sendWill + optTTYPE + sendSub(optTTYPE, "\x00Tester") + sendSub(optTTYPE, "\x00XTERM") +
		sendSub(optTTYPE, fmt.Sprint("\x00MTTS ", mtts))
}
