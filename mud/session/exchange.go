package session

import (
	"errors"
	"io"
	"time"
	"unicode/utf8"

	"barnmud/mud"
	"barnmud/mud/term"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// This file holds the three ways in which a session waits: for a line, for the
// world, and for its turn. During all of them output flows, input is gathered,
// and a client that has gone is noticed.

// readLine shows a prompt and returns the next line, cleaned. Early is true if
// the line was typed before the latest question was shown.
func (s *Session) readLine(prompt *msg.Message) (text string, early bool, err error) {
	for {
		if err := s.collect(); err != nil {
			return "", false, err
		}
		if err := s.show(*prompt); err != nil {
			return "", false, err
		}
		line, early := s.input.takeLine(s.conn)
		switch {
		case line.Outcome == term.Closed:
			return "", false, errHungUp
		case line.Outcome == term.TooLong:
			s.say(msg.Danger, "That line is too long (the limit is "+limit.SpellBytes(limit.LineBytes)+"), so none of it was used.")
		case line.Outcome == term.Unfinished:
			if _, err := s.wait(nil); err != nil {
				return "", false, err
			}
		case !utf8.ValidString(line.Text):
			s.say(msg.Danger, "That line is not UTF-8, so none of it was used. Set your client's encoding to UTF-8.")
		default:
			return msg.Clean(line.Text), early, nil
		}
	}
}

// awaitPrompt waits for the world to answer. The end of the answer is left for
// readLine, to go out in one write with the prompt.
func (s *Session) awaitPrompt() error {
	for s.awaiting = true; ; {
		if err := s.collect(); err != nil || !s.awaiting {
			return err
		}
		if err := s.flush(); err != nil {
			return err
		}
		if _, err := s.wait(nil); err != nil {
			return err
		}
	}
}

// waitFor returns nil once done is closed. It first lets out any echo that is held back.
func (s *Session) waitFor(done <-chan struct{}) error {
	if err := s.conn.Show(nil); err != nil {
		return err
	}
	for {
		if err := errors.Join(s.collect(), s.flush()); err != nil {
			return err
		}
		if over, err := s.wait(done); over || err != nil {
			return err
		}
	}
}

// wait blocks until there is output or input, or done is closed.
func (s *Session) wait(done <-chan struct{}) (over bool, err error) {
	input := s.input.wanted()
	var probeDue <-chan time.Time
	if input == nil {
		probeDue = time.After(limit.Probe)
	}
	select {
	case <-s.link.Wake():
	case chunk, open := <-input:
		s.input.receive(chunk, open)
		if !open && !errors.Is(s.input.err, io.EOF) {
			return false, s.input.err
		}
	case <-probeDue:
		return false, s.conn.Probe()
	case <-done:
		return true, nil
	}
	return false, nil
}

// collect empties the outbox: it acts on what is meant for the session, and
// lines up the rest to be shown.
func (s *Session) collect() error {
	s.taken = s.link.Take(s.taken)
	defer func() { s.taken = recycle(s.taken) }()
	var outcome error
	for _, message := range s.taken {
		switch m := message.(type) {
		case msg.Prompt:
			if s.prompt, s.awaiting = message, s.awaiting && m.Refresh; !m.Refresh {
				s.more, s.moreTalk = m.More, m.Talk
			}
			if m.Asks {
				s.input.early = len(s.input.typed)
			}
		case msg.Entered:
			s.player, s.name = record.PlayerID(m.Player), m.Name
			s.completesFor.Store(uint64(s.player))
			s.watch()
			s.giveToken()
			s.unshown = append(s.unshown, message)
		case wantFacts:
			s.facts = true
			s.watch()
		case msg.AskPassword, msg.ReadKey:
			s.handoff = message
		case msg.Refused:
			outcome = errRefused
		case mud.Rejoin:
			outcome = errRejoin
		case msg.Close:
			s.closing = m
			return errClosed
		default:
			s.unshown = append(s.unshown, message)
		}
	}
	return outcome
}

// say lines up a sentence of the session's own.
func (s *Session) say(style msg.Style, text string) {
	s.unshown = append(s.unshown, msg.Text(style, text))
}

// show sends all that is lined up, and last after it.
func (s *Session) show(last msg.Message) error {
	s.unshown = append(s.unshown, last)
	return s.flush()
}

func (s *Session) flush() error {
	if len(s.unshown) == 0 {
		return nil
	}
	err := s.conn.Show(s.unshown)
	s.unshown = recycle(s.unshown)
	return err
}

// recycle empties a slice for reuse, unless a burst has made it large.
func recycle(messages []msg.Message) []msg.Message {
	const worthKeeping = 64
	if cap(messages) > worthKeeping {
		return nil
	}
	clear(messages)
	return messages[:0]
}
