package telnet

import (
	"bytes"
	"io"
	"log/slog"
	"net"
	"path/filepath"
	"testing"

	"barnmud/assets/assettest"
	"barnmud/mud"
	"barnmud/mud/session"
	"barnmud/store"
	"barnmud/world/msg"
	"barnmud/world/source"
)

// tape is a connection that plays back packets, and records what is written.
type tape struct {
	net.Conn
	in         []byte
	packetSize int
	out        bytes.Buffer
}

func (t *tape) Write(p []byte) (int, error) { return t.out.Write(p) }

func (t *tape) Read(p []byte) (int, error) {
	if len(t.in) == 0 {
		return 0, io.EOF
	}
	n := copy(p[:min(len(p), t.packetSize)], t.in)
	t.in = t.in[n:]
	return n, nil
}

func idleHost(f *testing.F) *session.Host {
	atlas, err := source.Load(assettest.World(f))
	if err != nil {
		f.Fatal(err)
	}
	db, err := store.OpenOrCreate(filepath.Join(f.TempDir(), store.FileName))
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { _ = db.Close() })
	server, err := mud.New(mud.Config{Store: db, Atlas: atlas, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		f.Fatal(err)
	}
	return session.NewHost(server, db.Accounts(), 0)
}

// FuzzTelnet covers the parser and every option's own payload.
func FuzzTelnet(f *testing.F) {
	transport := &Transport{Host: idleHost(f)}
	for _, seed := range []string{
		"\xff\xfb\x18\xff\xfa\x18\x00MTTS 333\xff\xf0look\r\n", "\xff\xfa\x1f\x00\xff\xff\x00\x50\xff\xf0",
		"\xff\xfd\x2a\xff\xfa\x2a\x01;UTF-8\xff\xf0", "\xff\xfd\x56\xff\xfd\x46\xff\xfe\x56\xff\xfd\x01",
		"\xff\xfd\xc9\xff\xfa\xc9Core.Supports.Remove [\"Room 1\"]\xff\xf0",
		"\xff\xfd\xc9Ann\r\n\xff\xfa\xc9Char.Login.Credentials {\"account\":\"Ann\",\"password\":\"straw\"}\xff\xf0look\r\n",
	} {
		f.Add([]byte(seed), uint8(2))
	}
	f.Fuzz(func(t *testing.T, stream []byte, size uint8) {
		packetSize := 1 + int(size)
		if got, want := parse(stream, func() int { return packetSize }), parse(stream, whole); got != want {
			t.Fatalf("split gives %q, whole gives %q", got, want)
		}
		wire := &tape{in: stream, packetSize: packetSize}
		c := newConn(transport, wire, wire, func() {})
		for buffer := make([]byte, 512); ; {
			n, err := c.Read(buffer)
			for _, offer := range c.Offered() {
				if offer.After > n {
					t.Fatalf("an offer comes after %d of %d bytes", offer.After, n)
				}
			}
			if err != nil {
				break
			}
		}
		// MSSP's is the longest answer to the shortest request.
		if wire.out.Len() > 100*len(stream) {
			t.Fatalf("%d bytes drew %d in reply", len(stream), wire.out.Len())
		}
		if err := c.Show([]msg.Message{msg.Text(msg.Title, "Café 日本"), msg.Vitals{}, msg.Prompt{Text: "> "}, msg.Close{}}); err != nil {
			t.Fatal(err)
		}
	})
}
