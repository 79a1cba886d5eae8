package record

import (
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"
)

// ReportID numbers the reports from 1.
type ReportID uint64

// Report is what a player sent to the admins.
type Report struct {
	// ID is its key in the store.
	ID   ReportID  `json:"-"`
	Time time.Time `json:"time"`
	From string    `json:"from"`
	// Player is 0 in a report of format 1.
	Player PlayerID `json:"player,omitempty"`
	Room   RoomID   `json:"room"`
	Text   string   `json:"text"`
	Closed Closing  `json:"closed,omitzero"`
}

// Closing says who closed a report. It is zero while the report is open.
type Closing struct {
	Time time.Time `json:"time"`
	By   string    `json:"by"`
	Note string    `json:"note,omitempty"`
}

// IsOpen reports whether the report has yet to be dealt with.
func (r *Report) IsOpen() bool { return r.Closed.Time.IsZero() }

// Said is one line of talk, as a listener was shown it.
type Said struct {
	Time    time.Time `json:"time"`
	Speaker PlayerRef `json:"speaker"`
	Channel string    `json:"channel"`
	Text    string    `json:"text"`
}

// Evidence is the talk that came with a report, oldest first. It is erased sooner than the report.
type Evidence struct {
	Report ReportID  `json:"report"`
	Time   time.Time `json:"time"`
	Talk   []Said    `json:"talk"`
}

// Validate refuses talk that nobody could have been shown.
func (e *Evidence) Validate() error {
	if slices.ContainsFunc(e.Talk, func(s Said) bool {
		return s.Speaker.ID == 0 || strings.ContainsFunc(s.Speaker.Name+s.Channel+s.Text, unicode.IsControl)
	}) {
		return errors.New("a line of talk has no speaker, or has a control character")
	}
	return nil
}

// Case is a report with its talk, as it is read.
type Case struct {
	Report
	Talk []Said
	// Names are those that its author and speakers have now. One who is deleted has none.
	Names map[PlayerID]string
}

// Who gives the name that a player had at the time, and what has become of it.
func (c *Case) Who(then PlayerRef) string {
	switch now := c.Names[then.ID]; {
	case then.ID == 0 || now == then.Name:
		return then.Name
	case now == "":
		return then.Name + " (deleted)"
	default:
		return then.Name + " (now " + now + ")"
	}
}

// Author is Who for the report's own.
func (c *Case) Author() string { return c.Who(PlayerRef{c.Player, c.From}) }

// OpenReports is how many are open, and the newest of them.
type OpenReports struct {
	Count  int
	Newest []Report
}

// AddReport adds to the players' reports, under the next number.
type AddReport struct {
	Report Report
	Talk   []Said
}

func (AddReport) change() {}

// CloseReport closes a report, unless it is closed already.
type CloseReport struct {
	Report  ReportID
	Closing Closing
}

func (CloseReport) change() {}

// EraseReport takes away a report's author, words and talk, and leaves its number.
type EraseReport struct{ Report ReportID }

func (EraseReport) change() {}
