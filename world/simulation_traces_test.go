package world_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// mark starts the words of a line of chat or a notice, and the step's number ends
// them, so that whoever hears them can be held to where they came from.
const mark = "mark#"

// written is a marked trace, which may have gone since.
type written struct {
	record.Trace
	savedIn int
}

// useTraces has a player leave a trace, read them, or gather a party to hear their news.
func (s *simulation) useTraces() {
	c := s.atLeisure()
	if c == nil {
		return
	}
	live, words := s.world.Body(c.id), mark+strconv.Itoa(s.steps)
	line := pick(s, "chat "+words, "chat "+words, "chat", "chat history", "chat off", "news")
	if live.Room == s.world.Atlas().Noticeboard.ID {
		line = pick(s, "post "+words, "post "+words, "notices", "notices", "unpost 1")
	}
	if guest := s.atLeisure(); guest != nil && guest != c && s.oneIn(3) {
		s.ask(c, world.Line{Session: c.id, Text: "invite " + s.world.Body(guest.id).Name})
		c, line = guest, "join"
	}
	s.ask(c, world.Line{Session: c.id, Text: line})
}

// atLeisure picks a client, and returns nil unless it could give any command now.
func (s *simulation) atLeisure() *client {
	if c := s.seats[s.chance.IntN(seatCount)]; c != nil && !c.closed && !c.waiting {
		if live := s.world.Body(c.id); live != nil && s.openQuestion(live) == askedNothing {
			return c
		}
	}
	return nil
}

// someTrace is most often one that is kept.
func (s *simulation) someTrace() record.TraceID {
	ids := append(slices.Sorted(maps.Keys(s.issued.traces)), 0)
	return ids[s.chance.IntN(len(ids))]
}

func (s *simulation) noteTrace(trace record.Trace) {
	s.reached["trace "+string(trace.Kind)]++
	if _, repeated := s.written[trace.Text]; strings.HasPrefix(trace.Text, mark) && !repeated {
		s.written[trace.Text] = written{trace, s.disk.next.number}
	}
	if author := s.issued.characters[trace.Player]; !trace.IsDeed() && author.Muted.InForce(s.now()) {
		s.fail(fmt.Sprintf("%s is muted, and left %+v", author.Name, trace))
	}
}

// checkTraceHeard returns the batch that a line with a marked trace rests on, or 0.
func (s *simulation) checkTraceHeard(c *client, l msg.Line) int {
	if len(l.Spans) == 0 {
		return 0
	}
	last := l.Spans[len(l.Spans)-1].Text
	before, number, marked := strings.Cut(last, mark)
	// A report's talk is what another was shown, and outlasts the trace.
	if !marked || listsEvidence(l) {
		return 0
	}
	trace, saved := s.written[mark+strings.TrimSuffix(number, `"`)]
	listener, author := s.world.Body(c.id), s.issued.characters[trace.Player]
	// "Again" may have left the same words twice.
	kept := slices.ContainsFunc(slices.Collect(maps.Values(s.issued.traces)), func(other record.Trace) bool { return other.Text == trace.Text })
	switch {
	case !saved:
		s.fail(fmt.Sprintf("%q was never saved", l))
	case listener == nil:
	case listener.Ignores(trace.Player):
		s.fail(fmt.Sprintf("%s ignores its author, and was told %q", listener.Name, l))
	case strings.HasSuffix(before, ` chats, "`):
		if s.reached["chat heard"]++; listener.Settings.ChatOff {
			s.fail(fmt.Sprintf("%s has chat off, and was told %q", listener.Name, l))
		}
	case before == "":
		s.reached["trace read"]++
		if !kept || author.WordsHidden || l.Spans[1].Text != author.Author().ShownName() {
			s.fail(fmt.Sprintf("%s read %q, which has gone, is hidden or is not by that name", listener.Name, l))
		}
	}
	return trace.savedIn
}

// checkTraces compares those in memory or in the store with a ledger.
func (s *simulation) checkTraces(traces []*record.Trace, want *ledger) {
	if len(traces) != len(want.traces) || len(traces) > limit.ChatKept+limit.Notices+limit.Deeds {
		s.fail(fmt.Sprintf("there are %d traces, and %d are saved", len(traces), len(want.traces)))
	}
	for _, trace := range traces {
		saved, author := want.traces[trace.ID], want.characters[trace.Player]
		if author != nil {
			saved.Author, saved.Released = author.Author(), trace.Released
		}
		if author == nil || *trace != saved {
			s.fail(fmt.Sprintf("the trace %+v is saved as %+v", *trace, saved))
		}
	}
}

func (s *simulation) checkStoredTraces(saved record.Saved) {
	var traces []*record.Trace
	for _, trace := range saved.Traces {
		traces = append(traces, &trace)
	}
	s.checkTraces(traces, s.durable)
	winners, err := store.Get(s.store, func(v store.View) ([]record.Winner, error) { return v.Winners("house", len(cast)+1) })
	s.must(err)
	unlisted := map[record.PlayerID]int{}
	for id, c := range s.durable.characters {
		unlisted[id] = c.Wins
	}
	for _, w := range winners {
		unlisted[w.Player] -= w.Wins
	}
	if maps.DeleteFunc(unlisted, func(_ record.PlayerID, wins int) bool { return wins == 0 }); len(unlisted) > 0 {
		s.fail(fmt.Sprint("the visitors' book is out by these wins: ", unlisted))
	}
}
