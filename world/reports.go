package world

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// reports carries players' complaints to the admins and moderators.
type reports struct {
	*kernel
	last record.ReportID
	// closing are those whose closing is not yet on disk, where a read would miss it.
	closing map[record.ReportID]bool
}

func (r *reports) report(p *player, words string) {
	switch {
	case words == "":
		r.say(p, teach(msg.Plain, "Report what? `report WORDS` goes to the admins and their moderators, with the latest talk that you have been shown."))
	case !p.Reported.Take(r.today(), limit.ReportsPerDay):
		r.say(p, text("You have sent "+counted(limit.ReportsPerDay, "report", "reports")+" today, which is the limit."))
	default:
		r.last++
		r.changed(p)
		talk := p.heard.inOrder()
		r.save(record.AddReport{Report: record.Report{ID: r.last, Time: r.timestamp(), From: p.Name, Player: p.ID, Room: p.Room, Text: words}, Talk: talk})
		r.say(p, text("Thank you. Your report is with the admins."))
		if len(talk) > 0 {
			r.say(p, aside("With it goes the latest talk that you were shown: "+counted(len(talk), "line", "lines")+"."))
		}
		r.tellModerators(p)
	}
}

func (r *reports) tellModerators(author *player) {
	var news msg.Message = line(span(msg.Question, "A report has come from "+author.Name+": "), span(msg.Command, fmt.Sprint("mod report ", r.last)))
	for _, p := range r.everyone.players {
		if p.Moderator && p != author && !p.Ignores(author.ID) {
			r.notify(p, news)
		}
	}
}

// remind tells a moderator who has just come in of what waits.
func (r *reports) remind(p *player) {
	if !p.Moderator {
		return
	}
	readFor(r.kernel, p, func(r Reader) (record.OpenReports, error) { return r.OpenReports(0), nil }, func(open record.OpenReports) {
		if open.Count > 0 {
			r.say(p, line(span(msg.Question, counted(open.Count, "report is", "reports are")+" open: "), span(msg.Command, "mod reports")))
		}
	})
}

// withCase gives then a report and its talk, or fails.
func (o admin) withCase(id record.ReportID, then func(*record.Case)) {
	read(&o.kernel, func(r Reader) (*record.Case, error) { return r.Case(id) }, func(c *record.Case, ok bool) {
		switch {
		case !ok:
			o.fail(fmt.Sprintf("report %d cannot be read; run 'barnmud admin check'", id))
		case c == nil:
			o.fail(fmt.Sprint("there is no report ", id))
		case o.mayActOn(nil):
			then(c)
		}
	})
}

// CloseReport marks a report as dealt with.
type CloseReport struct {
	Report record.ReportID
	Note   string
}

func (d CloseReport) carryOut(o admin) {
	o.withCase(d.Report, func(c *record.Case) {
		switch {
		case !c.IsOpen() || o.reports.closing[c.ID]:
			o.fail(fmt.Sprintf("report %d is closed already", c.ID))
		case o.moderator != nil && mentions(c.Text, o.moderator.folded):
			o.fail(fmt.Sprintf("report %d names you, so someone else must close it", c.ID))
		default:
			o.closeReport(c.ID, d.Note)
			o.done("close-report", fmt.Sprintf("Closed report %d%s.", c.ID, record.Sanction{Reason: d.Note}.Term()))
		}
	})
}

func (o admin) closeReport(id record.ReportID, note string) {
	o.save(record.CloseReport{Report: id, Closing: record.Closing{Time: o.timestamp(), By: o.by, Note: note}})
	o.reports.closing[id] = true
	o.whenSaved(func() { delete(o.reports.closing, id) })
}

func mentions(words string, name naming.Folded) bool {
	return slices.ContainsFunc(strings.FieldsFunc(strings.ReplaceAll(words, "’", "'"), func(r rune) bool {
		return r != '-' && r != '\'' && !unicode.In(r, unicode.L, unicode.M, unicode.N)
	}), func(word string) bool {
		return naming.Fold(word) == name || naming.Fold(strings.TrimSuffix(strings.Trim(word, "'-"), "'s")) == name
	})
}

// EraseReport closes a report, and takes away its author, words and talk for good.
type EraseReport struct{ Report record.ReportID }

func (d EraseReport) carryOut(o admin) {
	o.withCase(d.Report, func(c *record.Case) {
		o.closeReport(c.ID, "")
		o.save(record.EraseReport{Report: c.ID})
		o.done("erase-report", fmt.Sprintf("Erased report %d.", c.ID))
	})
}

// listReports and readReport are a moderator's. Admins read the store.
type (
	listReports struct{}
	readReport  struct{ id record.ReportID }
)

const reportTime = "2 Jan 15:04:05"

func (listReports) carryOut(o admin) {
	read(&o.kernel, func(r Reader) (record.OpenReports, error) { return r.OpenReports(limit.ReportsShown), nil }, func(open record.OpenReports, _ bool) {
		if !o.mayActOn(nil) {
			return
		}
		if open.Count == 0 {
			o.answer("No report is open.")
			return
		}
		o.say(o.moderator, msg.Text(msg.Title, "The open reports, newest first:"))
		for _, r := range open.Newest {
			o.say(o.moderator, msg.Line{Hang: 4, Spans: []msg.Span{
				plain(fmt.Sprintf("  %d. ", r.ID)), span(msg.Name, r.From), span(msg.Faint, ", "+ago(o.now.Sub(r.Time))+": "), plain(fmt.Sprintf("%.*s", limit.NoticeLetters, r.Text)),
			}})
		}
		o.done("list-reports", fmt.Sprintf("Listed %d of %s.", len(open.Newest), counted(open.Count, "open report", "open reports")))
	})
}

func (d readReport) carryOut(o admin) {
	o.withCase(d.id, func(c *record.Case) {
		p, where := o.moderator, ""
		if room := o.atlas.Room(c.Room); room != nil {
			where = ", in " + room.Title
		}
		o.say(p, msg.Text(msg.Title, fmt.Sprintf("Report %d, from %s, %s UTC%s:", c.ID, either(c.From == "", "nobody", c.Author()), c.Time.Format(reportTime), where)))
		o.say(p, msg.Line{Hang: 4, Spans: []msg.Span{span(msg.Faint, "  Words: "), plain(either(c.Text == "", "(erased)", c.Text))}})
		for _, said := range c.Talk {
			// The margin keeps a long line from passing for the next.
			o.say(p, msg.Line{Hang: 6, Spans: []msg.Span{
				span(msg.Faint, "  "+said.Time.Format(reportTime)+" "), span(msg.Name, c.Who(said.Speaker)), span(msg.Faint, ", "+said.Channel+": "), plain(said.Text),
			}})
		}
		if !c.IsOpen() {
			o.say(p, aside("It was closed "+ago(o.now.Sub(c.Closed.Time))+record.Sanction{Reason: c.Closed.Note}.Term()+"."))
		}
		o.done("read-report", fmt.Sprintf("Read report %d.", c.ID))
	})
}
