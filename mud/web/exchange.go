package web

import (
	"slices"
	"strings"

	"barnmud/mud/term"
	"barnmud/world/msg"
)

// exchange is a stay's side of the session: the lines that it takes, and the
// messages that it shows.
type exchange struct {
	// unread belongs to the session's reading goroutine.
	unread []byte
	// read are the lines whose text the session has. The stay's lock guards it.
	read []typedLine

	// The rest belongs to the session's goroutine.
	reader term.LineReader
	prompt msg.Prompt
	// scene counts the changes to what a click would mean, which are those of view.
	scene int
	view  view
	// taken and done are the numbers of the last lines to be begun and finished.
	taken, done int
	// lastLine and closed are kept for a page that misses the end.
	lastLine, closed event
	entered          bool
}

type view struct {
	room     int
	question string
	waiting  bool
}

type typedLine struct {
	text          string
	number, scene int
	form          bool
}

// Read implements session.Conn.
func (st *stay) Read(p []byte) (int, error) {
	if len(st.unread) == 0 {
		select {
		case line := <-st.lines:
			// One message is one line, whatever is in it.
			st.unread, line.text = []byte(oneLine.Replace(line.text)+"\n"), ""
			st.mu.Lock()
			st.read = append(st.read, line)
			st.mu.Unlock()
		case <-st.aborted.Done():
			return 0, errEnded
		}
	}
	n := copy(p, st.unread)
	st.unread = st.unread[n:]
	return n, nil
}

var oneLine = strings.NewReplacer("\r", " ", "\n", " ")

// TakeLine echoes from this side, as only here is it known which prompt a line
// typed ahead has met. It passes over lines that were meant for something else.
func (st *stay) TakeLine(typed []byte) term.Line {
	for used := 0; ; {
		line := st.reader.TakeLine(typed[used:])
		if line.Used += used; line.Outcome == term.Unfinished {
			return line
		}
		st.mu.Lock()
		sent := st.read[0]
		st.read = st.read[1:]
		st.mu.Unlock()
		// A failure to send is met again by the next Read or Show.
		if st.taken = sent.number; st.fits(sent) {
			shown := echo{Number: sent.number, Prompt: st.prompt.Text}
			if !st.prompt.Secret {
				shown.Text = msg.Clean(line.Text)
			}
			if !sent.form {
				_ = st.sendFrame([]event{{Echo: &shown}}, nil)
			}
			return line
		}
		st.done, used = sent.number, line.Used
		_ = st.sendFrame([]event{{Dropped: sent.number}}, nil)
	}
}

// fits keeps a click to the scene that it was made in, a password from ever being
// a command, and a command from being tried as a password.
func (st *stay) fits(line typedLine) bool {
	return !st.resumable || line.form == (st.prompt.Field != "") && (line.scene == 0 || line.scene == st.scene)
}

// Remainder implements session.Conn.
func (st *stay) Remainder() term.Line { return term.Line{} }

// Show implements session.Conn.
func (st *stay) Show(messages []msg.Message) error {
	if len(messages) == 0 {
		return nil
	}
	events := make([]event, 0, len(messages)+1)
	var mail []msg.Mail
	view, done := st.view, st.done
	for _, m := range messages {
		e := eventOf(m)
		switch m := m.(type) {
		case msg.Taken:
			st.done = st.taken
		case msg.Prompt:
			st.prompt, st.done = m, st.taken
		case msg.Room:
			view.room = m.Number
		case msg.Offers:
			view.question, view.waiting = m.Question, m.Waiting
		case msg.Mail:
			mail = append(mail, m)
		case msg.Entered:
			st.entered = true
		case msg.Line:
			st.lastLine = e
		case msg.Close:
			// One that follows an abort is only the session's own ending.
			if !st.isAborted() {
				st.closed = e
			}
		}
		if e != (event{}) {
			events = append(events, e)
		}
	}
	if view != st.view {
		st.view, st.scene = view, st.scene+1
	}
	if st.done != done {
		events = slices.Insert(events, 0, event{Done: st.done})
	}
	return st.sendFrame(events, mail)
}
