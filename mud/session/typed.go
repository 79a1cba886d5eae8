package session

import (
	"io"
	"slices"

	"barnmud/mud/term"
	"barnmud/world/limit"
)

// chunkBytes is the most that one read takes.
const chunkBytes = 256

// chunk is what one read brought.
type chunk struct {
	typed  []byte
	offers []Offer
}

// typedInput is what a client has typed and the session has not used yet.
type typedInput struct {
	chunks chan chunk
	done   chan struct{}
	// err is why chunks was closed. It may be read once that has been seen.
	err   error
	ended bool
	typed []byte
	// early is how much of typed came before the latest question.
	early int
	// offers wait for what was typed before them, and then go to auto.
	offers []Offer
	auto   autoLogin
}

// start reads the connection on a goroutine of its own.
func (in *typedInput) start(s *Session) {
	in.chunks, in.done, in.auto.session = make(chan chunk), make(chan struct{}), s
	offerer, _ := s.conn.(Offerer)
	go func() {
		defer close(in.chunks)
		defer s.containPanic()
		// The session is done with one buffer by the time that it takes the other.
		for buffer, spare := make([]byte, chunkBytes), make([]byte, chunkBytes); in.err == nil; {
			var n int
			n, in.err = s.conn.Read(buffer)
			read := chunk{typed: buffer[:n]}
			if offerer != nil {
				read.offers = offerer.Offered()
			}
			if n == 0 && len(read.offers) == 0 {
				continue
			}
			select {
			case in.chunks <- read:
				buffer, spare = spare, buffer
			case <-in.done:
				return
			}
		}
	}()
}

// wanted returns the channel to take more from, or nil while there is enough.
func (in *typedInput) wanted() <-chan chunk {
	if in.ended || len(in.typed) >= limit.TypedAheadBytes || len(in.offers) >= limit.OffersAhead {
		return nil
	}
	return in.chunks
}

func (in *typedInput) receive(read chunk, open bool) {
	for _, offer := range read.offers {
		offer.After += len(in.typed)
		in.offers = append(in.offers, offer)
	}
	if in.typed = append(in.typed, read.typed...); open {
		return
	}
	if in.ended = true; in.err == nil {
		in.err = io.ErrClosedPipe
	}
}

// takeLine returns the next line, or Closed once there will be no more. An offer that
// is to be tried ends the standing question as an empty line would.
func (in *typedInput) takeLine(conn Conn) (line term.Line, early bool) {
	for len(in.typed) > 0 || len(in.offers) > 0 {
		typed := in.typed
		if len(in.offers) > 0 {
			typed = typed[:in.offers[0].After]
		}
		if len(typed) == 0 {
			offer := in.offers[0]
			if in.offers = slices.Delete(in.offers, 0, 1); in.auto.hear(offer) {
				return term.Line{Outcome: term.Entered}, false
			}
			continue
		}
		line = conn.TakeLine(typed)
		early = line.Used <= in.early
		in.discard(line.Used)
		if line.Outcome != term.Unfinished && !in.auto.swallows(line) {
			return line, early
		}
	}
	if !in.ended {
		return term.Line{}, false
	}
	if line = conn.Remainder(); line.Outcome == term.Unfinished || in.auto.swallows(line) {
		line = term.Line{Outcome: term.Closed}
	}
	return line, early
}

// discard drops the first bytes typed. It keeps their memory, unless a paste has
// made that large.
func (in *typedInput) discard(count int) {
	in.early = max(0, in.early-count)
	for i := range in.offers {
		in.offers[i].After -= count
	}
	if cap(in.typed) <= chunkBytes {
		in.typed = slices.Delete(in.typed, 0, count)
	} else if in.typed = in.typed[count:]; len(in.typed) == 0 {
		in.typed = nil
	}
}
