package mud

import (
	"bytes"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"barnmud/assets"
	"barnmud/store"
	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/source"
)

var embeddedAtlas = sync.OnceValues(func() (*atlas.Atlas, error) { return source.Load(assets.FS) })

func newTestServer(t testing.TB, log *slog.Logger) *Server {
	t.Helper()
	atlas, err := embeddedAtlas()
	if err != nil {
		t.Fatal(err)
	}
	db, err := store.OpenOrCreate(filepath.Join(t.TempDir(), store.FileName))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	s, err := New(Config{Store: db, Atlas: atlas, Log: log})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// handLoop is a world goroutine whose commits finish only when the test says so.
type handLoop struct {
	*loop
	t   testing.TB
	log bytes.Buffer
}

func newHandLoop(t testing.TB) *handLoop {
	h := &handLoop{t: t}
	h.loop = newTestServer(t, slog.New(slog.NewTextHandler(&h.log, nil))).loop
	return h
}

func (h *handLoop) commitAll() {
	h.t.Helper()
	for h.commits.start(); h.commits.busy; h.commits.start() {
		h.finishOne()
	}
}

func (h *handLoop) finishOne() {
	h.t.Helper()
	if err := h.finishCommit(h.commits.perform(<-h.commits.batches)); err != nil {
		h.t.Fatal(err)
	}
}

// inHallway makes a character, and walks it to the Iron Greaves.
func (h *handLoop) inHallway(id world.SessionID, name string) *outbox {
	o := newOutbox(func() {})
	h.listen(id, o, world.Create{Login: world.Login{Session: id}, Name: name, Fingerprint: "key"})
	h.commitAll()
	h.line(id, "travel house")
	h.line(id, "east")
	h.commitAll()
	return o
}

func (h *handLoop) saved(id record.PlayerID) (*record.Character, error) {
	return store.Get(h.server.store, func(v store.View) (*record.Character, error) { return v.Character(id) })
}

func (h *handLoop) line(id world.SessionID, text string) {
	h.handle(request{input: world.Line{Session: id, Text: text}})
}

// told empties an outbox, and returns the text that was ready.
func told(o *outbox) string {
	var text strings.Builder
	for _, m := range o.take(nil) {
		if line, ok := m.(msg.Line); ok {
			text.WriteString(line.String() + "\n")
		}
	}
	return text.String()
}

func TestNobodyIsToldUntilItIsSaved(t *testing.T) {
	h := newHandLoop(t)
	ann, bob, cy := h.inHallway(1, "Ann"), h.inHallway(2, "Bob"), h.inHallway(3, "Cy")
	h.line(3, "west")
	told(ann)
	told(bob)
	told(cy)

	h.line(1, "get greaves")
	h.line(2, "say well done")
	h.line(3, "look")
	if early := told(ann) + told(bob); early != "" {
		t.Fatalf("told before the commit: %q", early)
	}
	if got := told(cy); !strings.Contains(got, "Entrance Room") {
		t.Errorf("a player elsewhere waited for the commit, and saw %q", got)
	}

	h.commitAll()
	if got := told(ann); !strings.HasPrefix(got, "You pick up the Iron Greaves.\n") || !strings.HasSuffix(got, "Bob says, \"well done\"\n") {
		t.Errorf("Ann saw %q, want her pick-up and then Bob's words", got)
	}
	if got, want := told(bob), "Ann picks up the Iron Greaves.\nYou say, \"well done\"\n"; got != want {
		t.Errorf("Bob saw %q, want %q", got, want)
	}
	if saved, err := h.saved(1); err != nil || len(saved.Items) != 1 {
		t.Errorf("the store holds %+v, %v", saved, err)
	}
}

func TestNobodySeesWhatIsNotYetSaved(t *testing.T) {
	for _, c := range []struct{ ann, bob, sight string }{
		{"drop chalice", "east", "silver chalice"},
		{"get greaves", "east; look Ann", "Carrying: Iron Greaves"},
		{"", "who", "Zed"},
	} {
		// Whether or not the commit has begun.
		for _, begun := range []bool{false, true} {
			h := newHandLoop(t)
			h.inHallway(1, "Ann")
			bob := h.inHallway(2, "Bob")
			h.line(2, "west")
			h.step(world.AdminOrder{Order: world.Grant{Name: "Ann", Thing: "silver chalice", Count: 1}})
			h.commitAll()
			if h.line(1, c.ann); c.ann == "" {
				h.step(world.Create{Login: world.Login{Session: 3}, Name: "Zed", Fingerprint: "key"})
				h.commits.start()
				h.finishOne()
			}
			if begun {
				h.commits.start()
			}
			for line := range strings.SplitSeq(c.bob, "; ") {
				h.line(2, line)
			}
			if early := told(bob); strings.Contains(early, c.sight) {
				t.Errorf("before %q was saved, Bob saw %q", c.ann, early)
			}
			h.commitAll()
			if got := told(bob); !strings.Contains(got, c.sight) {
				t.Errorf("after %q was saved, Bob saw %q", c.ann, got)
			}
			if h.line(2, "look"); told(bob) == "" {
				t.Error("a look waits though all is saved")
			}
		}
	}
}

func TestAnInspectionWaitsForWhatItSaw(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHandLoop(t)
		h.inHallway(1, "Ann")
		h.line(1, "get greaves")
		found := make(chan []string, 1)
		go func() { found <- inspect(h.server, func(w *world.World) []string { return w.Complete(1, "drop ir") }) }()
		h.handle(<-h.server.inbox)
		if synctest.Wait(); len(found) > 0 {
			t.Fatalf("Tab gave %q before the commit", <-found)
		}
		if h.commitAll(); len(<-found) != 1 {
			t.Error("Tab gave nothing after the commit")
		}
	})
}

func TestAListenerIsDroppedJustPastItsQueue(t *testing.T) {
	aborted := make(chan struct{})
	o := newOutbox(func() { close(aborted) })
	o.Post(msg.Text(msg.Plain, strings.Repeat("a", limit.QueueBytes-msg.Line{}.Size())))
	if o.retire() {
		t.Fatal("dropped at the limit")
	}
	o.Post(msg.Line{})
	<-aborted
	if !o.retire() || told(o) != "" {
		t.Error("not dropped past the limit")
	}
}
