package world_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

var moderationFeatures = []string{"report with talk", "moderator's deed", "admin close-report", "admin revoke-keys"}

func (l *ledger) applyToModeration(change record.Change) error {
	switch c := change.(type) {
	case record.AddAudit:
	case record.AddReport:
		if int(c.Report.ID) != len(l.reports)+1 {
			return fmt.Errorf("report %d follows report %d", c.Report.ID, len(l.reports))
		}
		l.reports = append(l.reports, c)
	case record.CloseReport:
		r := &l.reports[c.Report-1].Report
		if !r.IsOpen() {
			return fmt.Errorf("report %d is closed twice", c.Report)
		}
		r.Closed = c.Closing
	case record.NoteAddress:
		others := slices.DeleteFunc(slices.Clone(l.sightings[c.Player]), func(s record.Sighting) bool { return s.Address == c.Address })
		l.sightings[c.Player] = append([]record.Sighting{c.Sighting}, others[:min(len(others), limit.Addresses-1)]...)
	default:
		return l.applyToWorks(change)
	}
	return nil
}

// moderate has someone report, or try a moderator's command whether or not they are one.
func (s *simulation) moderate() {
	c := s.seats[s.chance.IntN(seatCount)]
	if c == nil || c.waiting || c.closed || c.more || c.saved == nil {
		return
	}
	name, number := pick(s, cast...), strconv.Itoa(len(s.issued.reports)+1-s.chance.IntN(3))
	switch {
	case s.oneIn(4) && !c.saved.Moderator:
		s.give(world.SetModerator{Name: c.saved.Name, Moderator: true})
	case !c.saved.Moderator && !s.oneIn(5):
		s.ask(c, world.Line{Session: c.id, Text: "report " + name})
	default:
		s.ask(c, world.Line{Session: c.id, Text: "mod " + pick(s,
			"reports", "report "+number, "close "+number, "close "+number, "kick "+name, "mute "+name+" 20s", "unmute "+name,
			"hide "+name+" words", "unhide "+name, "withdraw "+cometsAuthor+"/comet",
		)})
	}
}

func (s *simulation) checkModeration(change record.Change) {
	switch c := change.(type) {
	case record.AddReport:
		if len(c.Talk) > 0 {
			s.reached["report with talk"]++
		}
	case record.AddAudit:
		if !strings.HasSuffix(c.Entry.By, "(moderator)") {
			return
		}
		s.reached["moderator's deed"]++
		if !slices.Contains(strings.Fields("list-reports read-report close-report kick mute unmute hide unhide withdraw"), c.Entry.Action) {
			s.fail(fmt.Sprintf("a moderator has done this: %+v", c.Entry))
		}
	}
}

func (s *simulation) checkStoredModeration() {
	count := 0
	for c, err := range s.store.Reports() {
		s.must(err)
		count++
		if want := s.durable.reports[c.ID-1]; c.Report != want.Report || !slices.Equal(c.Talk, want.Talk) {
			s.fail(fmt.Sprintf("the store has the report %+v, not %+v", c, want))
		}
	}
	if count != len(s.durable.reports) {
		s.fail(fmt.Sprintf("the store has %d reports, not %d", count, len(s.durable.reports)))
	}
	s.must(s.store.View(func(v store.View) error {
		for id := range v.LastIDs().Player {
			want := slices.DeleteFunc(slices.Clone(s.durable.sightings[id+1]), func(seen record.Sighting) bool { return seen.Lapsed(s.now()) })
			if got := v.Addresses(id+1, s.now()); !slices.Equal(got, want) {
				return fmt.Errorf("the store has seen player %d at %v, not %v", id+1, got, want)
			}
		}
		return nil
	}))
}

func listsEvidence(l msg.Line) bool {
	return len(l.Spans) == 4 && l.Spans[0].Style == msg.Faint && l.Spans[1].Style == msg.Name
}
