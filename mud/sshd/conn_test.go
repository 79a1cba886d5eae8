package sshd

import (
	"io"
	"slices"
	"strings"
	"testing"

	"barnmud/mud/term"
	"barnmud/world/msg"
)

// packets records each write to a channel, as each is a packet of its own.
type packets struct {
	io.Reader
	sent []string
}

func (p *packets) Write(data []byte) (int, error) {
	p.sent = append(p.sent, string(data))
	return len(data), nil
}

func TestTheEchoOfEnterGoesOutWithTheAnswer(t *testing.T) {
	prompt := msg.Prompt{Text: "> "}
	answer, long := []msg.Message{msg.Text(msg.Plain, "Done."), prompt}, strings.Repeat("a", heldEchoBytes)
	for _, c := range []struct {
		name  string
		typed []string
		shown [][]msg.Message
		want  []string
	}{
		{"typed", []string{"g", "o", "\r"}, [][]msg.Message{answer}, []string{"g", "o", "\r\nDone.\r\n> "}},
		{"pasted", []string{"go\r"}, [][]msg.Message{answer}, []string{"go\r\nDone.\r\n> "}},
		{"too long to hold", []string{long + "\r"}, [][]msg.Message{answer}, []string{long + "\r\n", "Done.\r\n> "}},
		{"before a wait", []string{"go\r"}, [][]msg.Message{nil, nil, answer}, []string{"go\r\n", "Done.\r\n> "}},
		{"before the end", []string{"quit\r"}, [][]msg.Message{{msg.Close{}}}, []string{"quit\r\n"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			var wire packets
			tty := &terminal{channel: channel{&wire, new(connection)}, editor: term.NewEditor(nil)}
			tty.connection.size.Store(&terminalSize{80, 24})
			show := func(messages []msg.Message) {
				if err := tty.Show(messages); err != nil {
					t.Fatal(err)
				}
			}
			show([]msg.Message{prompt})
			for _, typed := range c.typed {
				tty.TakeLine([]byte(typed))
			}
			for _, messages := range c.shown {
				show(messages)
			}
			if got := wire.sent[1:]; !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
