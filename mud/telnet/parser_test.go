package telnet

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// eventLog spells out events, so that it does not matter how text was split.
type eventLog struct{ strings.Builder }

func (e *eventLog) typed(text []byte)    { e.Write(text) }
func (e *eventLog) command(command byte) { fmt.Fprintf(e, "<%x>", command) }

func (e *eventLog) negotiation(verb byte, option optionCode) { fmt.Fprintf(e, "<%x %x>", verb, option) }

func (e *eventLog) subnegotiation(option optionCode, payload []byte) {
	fmt.Fprintf(e, "<sub %x %x>", option, payload)
}

func parse(stream []byte, packetSize func() int) string {
	var p parser
	var events eventLog
	for len(stream) > 0 {
		n := min(packetSize(), len(stream))
		if err := p.feed(stream[:n], &events); err != nil {
			return events.String() + "<too long>"
		}
		stream = stream[n:]
	}
	return events.String()
}

func whole() int { return 1 << 20 }

func TestParser(t *testing.T) {
	for _, c := range []struct{ name, stream, want string }{
		{"text", "look\r\n", "look\r\n"},
		{"a doubled IAC", "a\xff\xffb", "a\xffb"},
		{"a command", "a\xff\xf1b", "a<f1>b"},
		{"a negotiation", "\xff\xfd\xffa", "<fd ff>a"},
		{"NAWS of 255 x 80", "\xff\xfa\x1f\x00\xff\xff\x00\x50\xff\xf0", "<sub 1f 00ff0050>"},
		{"an empty subnegotiation", "\xff\xfa\xff\xf0a", "a"},
		{"a broken subnegotiation", "\xff\xfa\x1f\x00\xff\xfb\x18a", "<fb 18>a"},
		{"a stray end", "\xff\xf0a", "a"},
		{"an endless subnegotiation", "\xff\xfa" + strings.Repeat("a", 9000), "<too long>"},
	} {
		if got := parse([]byte(c.stream), whole); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAnySplitGivesTheSameEvents(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	alphabet := []byte{iac, iac, iac, subBegin, subEnd, will, wont, do, dont, goAhead, 0, 31, 201, 'a', '\r', '\n'}
	for range 5000 {
		stream := make([]byte, random.IntN(60))
		for i := range stream {
			stream[i] = alphabet[random.IntN(len(alphabet))]
		}
		if got, want := parse(stream, func() int { return 1 + random.IntN(5) }), parse(stream, whole); got != want {
			t.Fatalf("%x: split gives %q, whole gives %q", stream, got, want)
		}
	}
}

func TestAWindowSizeIsReadWithOrWithoutDoubling(t *testing.T) {
	sizes := []uint16{0, 24, 240, 255, 256, 511, 0xfff0, 0xff00, 0xffff}
	for _, width := range sizes {
		for _, height := range sizes {
			size := binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(nil, width), height)
			for _, frame := range []string{string(appendSubnegotiation(nil, optionNAWS, size)), "\xff\xfa\x1f" + string(size) + "\xff\xf0"} {
				got := parse([]byte(frame+"look"), whole)
				possible := width < 1000 && height < 1000
				if !strings.HasSuffix(got, "look") || possible && got != fmt.Sprintf("<sub 1f %x>look", size) {
					t.Errorf("%x gives %q", frame, got)
				}
			}
		}
	}
}
