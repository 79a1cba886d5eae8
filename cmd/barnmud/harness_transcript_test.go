package main

import (
	"bytes"
	"strings"
	"sync"
	"testing"
	"time"
)

// patience bounds every wait. Only a failing test uses it up.
const patience = 45 * time.Second

// transcript gathers output as it comes, for a test to wait on.
type transcript struct {
	mu  sync.Mutex
	raw []byte
	// words is raw without its CSI escape codes, and with every run of white
	// space as one space, so that neither colour nor wrapping splits a phrase.
	words    []byte
	inEscape bool
	ended    bool
	// changed is closed, and replaced, at each change.
	changed chan struct{}
}

func newTranscript() *transcript { return &transcript{changed: make(chan struct{})} }

func (tr *transcript) Write(p []byte) (int, error) {
	tr.change(func() {
		tr.raw = append(tr.raw, p...)
		for _, b := range p {
			switch {
			case b == 0x1b:
				tr.inEscape = true
			case tr.inEscape:
				tr.inEscape = b == '[' || b < '@'
			case b != ' ' && b != '\r' && b != '\n':
				tr.words = append(tr.words, b)
			case !bytes.HasSuffix(tr.words, []byte(" ")):
				tr.words = append(tr.words, ' ')
			}
		}
	})
	return len(p), nil
}

func (tr *transcript) end() { tr.change(func() { tr.ended = true }) }

func (tr *transcript) change(edit func()) {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	edit()
	close(tr.changed)
	tr.changed = make(chan struct{})
}

// String returns every byte so far.
func (tr *transcript) String() string {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	return string(tr.raw)
}

func (tr *transcript) tail() string {
	all := tr.String()
	return strings.ReplaceAll(all[max(0, len(all)-3000):], "\x1b", "␛")
}

// await waits until met, which is called under the lock, returns true.
func (tr *transcript) await(t *testing.T, what string, met func() bool) {
	t.Helper()
	for timeout := time.After(patience); ; {
		tr.mu.Lock()
		done, ended, changed := met(), tr.ended, tr.changed
		tr.mu.Unlock()
		if done {
			return
		}
		if ended {
			t.Fatalf("the output ended before %q:\n%s", what, tr.tail())
		}
		select {
		case <-changed:
		case <-timeout:
			t.Fatalf("waited %v for %q:\n%s", patience, what, tr.tail())
		}
	}
}

// awaitPhrase returns the words from an offset to the end of the phrase.
func (tr *transcript) awaitPhrase(t *testing.T, from int, phrase string) (passed string) {
	t.Helper()
	searched := from
	tr.await(t, phrase, func() bool {
		at := bytes.Index(tr.words[searched:], []byte(phrase))
		if at < 0 {
			searched = max(from, len(tr.words)-len(phrase))
			return false
		}
		passed = string(tr.words[from : searched+at+len(phrase)])
		return true
	})
	return passed
}

func (tr *transcript) awaitEnd(t *testing.T) {
	t.Helper()
	tr.await(t, "the end of the output", func() bool { return tr.ended })
}

func wantCount(t *testing.T, text, phrase string, want int) {
	t.Helper()
	if got := strings.Count(text, phrase); got != want {
		t.Errorf("%q comes %d times, want %d, in %q", phrase, got, want, text[max(0, len(text)-3000):])
	}
}

func wantAll(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is missing from %q", phrase, text)
		}
	}
}

func wantNone(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		wantCount(t, text, phrase, 0)
	}
}

// eventually reports whether a condition came true within patience.
func eventually(met func() bool) bool {
	for deadline := time.Now().Add(patience); !met(); time.Sleep(15 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
