package session

import (
	"io"
	"slices"

	"barnmud/mud/term"
	"barnmud/world/limit"
)

// chunkBytes is the most that one read takes.
const chunkBytes = 256

// typedInput is what a client has typed and the session has not used yet.
type typedInput struct {
	chunks chan []byte
	done   chan struct{}
	// err is why chunks was closed. It may be read once that has been seen.
	err   error
	ended bool
	typed []byte
	// early is how much of typed came before the latest question.
	early int
}

// start reads the connection on a goroutine of its own.
func (in *typedInput) start(s *Session) {
	in.chunks, in.done = make(chan []byte), make(chan struct{})
	go func() {
		defer close(in.chunks)
		defer s.containPanic()
		// The session is done with one buffer by the time that it takes the other.
		for buffer, spare := make([]byte, chunkBytes), make([]byte, chunkBytes); in.err == nil; {
			var n int
			if n, in.err = s.conn.Read(buffer); n == 0 {
				continue
			}
			select {
			case in.chunks <- buffer[:n]:
				buffer, spare = spare, buffer
			case <-in.done:
				return
			}
		}
	}()
}

// wanted returns the channel to take more from, or nil while there is enough.
func (in *typedInput) wanted() <-chan []byte {
	if in.ended || len(in.typed) >= limit.TypedAheadBytes {
		return nil
	}
	return in.chunks
}

func (in *typedInput) receive(chunk []byte, open bool) {
	if in.typed = append(in.typed, chunk...); open {
		return
	}
	if in.ended = true; in.err == nil {
		in.err = io.ErrClosedPipe
	}
}

// takeLine returns the next line, or Closed once there will be no more.
func (in *typedInput) takeLine(conn Conn) (line term.Line, early bool) {
	if len(in.typed) > 0 {
		line = conn.TakeLine(in.typed)
		early = line.Used <= in.early
		in.discard(line.Used)
	}
	if line.Outcome == term.Unfinished && in.ended {
		if line = conn.Remainder(); line.Outcome == term.Unfinished {
			line.Outcome = term.Closed
		}
	}
	return line, early
}

// discard drops the first bytes typed. It keeps their memory, unless a paste has
// made that large.
func (in *typedInput) discard(count int) {
	in.early = max(0, in.early-count)
	if cap(in.typed) <= chunkBytes {
		in.typed = slices.Delete(in.typed, 0, count)
	} else if in.typed = in.typed[count:]; len(in.typed) == 0 {
		in.typed = nil
	}
}
