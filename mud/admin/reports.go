package admin

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/record"
)

type reportsCommands struct {
	List  listReportsCommand `cmd:"" default:"withargs" help:"List the open reports, newest first."`
	Show  showReportCommand  `cmd:"" help:"Show one, with the talk that its author was shown."`
	Close closeReportCommand `cmd:"" help:"Mark one as dealt with."`
	Erase eraseReportCommand `cmd:"" help:"Close one, and take away its author, words and talk for good."`
}

type reportRow struct {
	ID     record.ReportID `json:"id"`
	Time   time.Time       `json:"time"`
	From   string          `json:"from"`
	Room   string          `json:"room"`
	Text   string          `json:"text"`
	Player record.PlayerID `json:"player,omitempty"`
	Closed record.Closing  `json:"closed,omitzero"`
	Talk   []saidRow       `json:"talk,omitempty"`

	author string
}

type saidRow struct {
	Time    time.Time       `json:"time"`
	Speaker string          `json:"speaker"`
	Player  record.PlayerID `json:"player"`
	// NameNow is empty if the speaker has been deleted.
	NameNow string `json:"name_now"`
	Channel string `json:"channel"`
	Text    string `json:"text"`

	who string
}

func (r saidRow) cells() []string { return []string{when(r.Time), r.who, r.Channel, r.Text} }

func (e *env) reportRow(c record.Case) reportRow {
	r := reportRow{c.ID, c.Time, c.From, e.title(c.Room), c.Text, c.Player, c.Closed, nil, c.Author()}
	// A stopped server has erased nothing.
	if time.Since(c.Time) < limit.EvidenceLife {
		for _, said := range c.Talk {
			by := said.Speaker
			r.Talk = append(r.Talk, saidRow{said.Time, by.Name, by.ID, c.Names[by.ID], said.Channel, said.Text, c.Who(by)})
		}
	}
	return r
}

func (r reportRow) cells() []string {
	return []string{fmt.Sprint(r.ID), when(r.Time), r.author, r.Room, r.Text}
}

// reportState is a reportRow that says whether it is closed.
type reportState struct{ reportRow }

func (r reportState) cells() []string {
	var closed string
	if c := r.Closed; !c.Time.IsZero() {
		closed = when(c.Time) + " by " + c.By + record.Sanction{Reason: c.Note}.Term()
	}
	return []string{fmt.Sprint(r.ID), when(r.Time), r.author, r.Room, closed, r.Text}
}

func (r reportState) fields() []field { return labelled("Id|Time|From|Room|Closed|Text", r) }

type listReportsCommand struct {
	All bool `env:"-" help:"Those that are closed too."`
	limited
}

func (c *listReportsCommand) run(e *env) error {
	if !c.All {
		return list(e, c.Limit, "ID|TIME|FROM|ROOM|TEXT", mapped(e.store.OpenReports(), e.reportRow))
	}
	return list(e, c.Limit, "ID|TIME|FROM|ROOM|CLOSED|TEXT", mapped(e.store.Reports(), func(c record.Case) reportState { return reportState{e.reportRow(c)} }))
}

// numbered is embedded by a command on one report.
type numbered struct {
	ID string `arg:"" help:"Its id, as reports lists it."`
}

func (n numbered) id() (record.ReportID, error) {
	id, err := strconv.ParseUint(n.ID, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not an id; 'reports' lists them", n.ID)
	}
	return record.ReportID(id), nil
}

type showReportCommand struct{ numbered }

func (c *showReportCommand) run(e *env) error {
	id, err := c.id()
	if err != nil {
		return err
	}
	found, err := store.Get(e.store, func(v store.View) (*record.Case, error) { return v.Case(id) })
	if found == nil {
		return cmp.Or(err, fmt.Errorf("there is no report %d", id))
	}
	r := e.reportRow(*found)
	if err := show(e, reportState{r}); err != nil || e.json || len(r.Talk) == 0 {
		return err
	}
	if _, err := fmt.Fprintln(e.out); err != nil {
		return err
	}
	return list(e, 0, "TIME|SPEAKER|CHANNEL|SHOWN", all(r.Talk))
}

type closeReportCommand struct {
	changes
	numbered
	Note words `arg:"" optional:"" help:"What was done, for other admins and moderators."`
}

func (c *closeReportCommand) run(e *env) error {
	id, err := c.id()
	if err != nil {
		return err
	}
	return e.order(world.CloseReport{Report: id, Note: c.Note.String()})
}

type eraseReportCommand struct {
	changes
	numbered
}

func (c *eraseReportCommand) run(e *env) error {
	id, err := c.id()
	if err != nil {
		return err
	}
	return e.order(world.EraseReport{Report: id})
}
