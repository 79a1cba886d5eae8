package admin

import (
	"bufio"
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

type publishingCommand struct {
	Mode string `arg:"" optional:"" enum:"open,review,off," default:"" help:"open, review or off. With none, say which it is."`
}

func (c *publishingCommand) changesStore() bool { return c.Mode != "" }

func (c *publishingCommand) run(e *env) error {
	if c.Mode != "" {
		return e.order(world.SetPublishing{Mode: record.Publishing(strings.TrimPrefix(c.Mode, "open"))})
	}
	realm, err := store.Get(e.store, store.View.Realm)
	if err != nil {
		return err
	}
	return e.report(outcome{Result: realm.Publishing.String()})
}

type worksCommands struct {
	List     listWorksCommand    `cmd:"" default:"withargs" help:"List the adventures that players have written, oldest first."`
	Show     showWorkCommand     `cmd:"" help:"Show one, with its file: the version that waits, or else the open one, or else the draft."`
	Approve  approveWorkCommand  `cmd:"" help:"Open one that waits for approval, or that was withdrawn."`
	Withdraw withdrawWorkCommand `cmd:"" help:"Close one. If its author publishes it again, it waits for approval."`
	Delete   deleteWorkCommand   `cmd:"" help:"Delete one, with all its drafts."`
	Add      addWorksCommand     `cmd:"" help:"Check a folder of files, publish those that can be won, and print a table of verdicts."`
}

type workRow struct {
	Name   string `json:"name"`
	Author string `json:"author"`
	State  string `json:"state"`
	// These four are of the version that waits, or else of the one that was last open.
	Title     string    `json:"title,omitempty"`
	Par       int       `json:"par,omitempty"`
	Version   string    `json:"version,omitempty"`
	Published time.Time `json:"published,omitzero"`
	Tried     int       `json:"tried"`
	Won       int       `json:"won"`
	Reason    string    `json:"reason,omitempty"`
	Hidden    bool      `json:"hidden,omitempty"`
}

func newWorkRow(l record.Listing) workRow {
	edition := cmp.Or(l.Waiting, l.Open)
	return workRow{
		l.Path(), l.By.Name, l.State(), edition.Title, edition.Par, edition.Version, edition.Published,
		l.Plays.Tried, l.Plays.Won, l.Withdrawn.Reason, l.By.NameHidden || l.By.WordsHidden,
	}
}

func (r workRow) cells() []string {
	published, par := "", ""
	if !r.Published.IsZero() {
		published, par = when(r.Published), strconv.Itoa(r.Par)
	}
	return []string{r.Name, r.State + either(r.Hidden, " (hidden)", ""), published, par, strconv.Itoa(r.Tried), strconv.Itoa(r.Won), r.Title}
}

type listWorksCommand struct {
	By    string `env:"-" placeholder:"NAME" help:"Only this player's."`
	State string `env:"-" enum:"draft,waiting,open,withdrawn," default:"" placeholder:"STATE" help:"Only those that are draft, waiting, open or withdrawn."`
	limited
}

func (c *listWorksCommand) run(e *env) error {
	return list(e, c.Limit, "NAME|STATE|PUBLISHED|PAR|TRIED|WON|TITLE", func(yield func(workRow, error) bool) {
		for l, err := range e.store.Works() {
			isWanted := (c.By == "" || naming.Fold(c.By) == naming.Fold(l.By.Name)) && (c.State == "" || c.State == l.State())
			if (err != nil || isWanted) && !yield(newWorkRow(l), err) {
				return
			}
		}
	})
}

// namedWork is embedded by a command on one work.
type namedWork struct {
	Name string `arg:"" help:"As AUTHOR/NAME."`
}

type showWorkCommand struct{ namedWork }

type workCard struct {
	workRow
	Stops []record.Stop `json:"stops"`
	Text  string        `json:"text"`
}

func (d workCard) fields() []field {
	var stops []string
	for _, stop := range d.Stops {
		stops = append(stops, fmt.Sprintf("%s (%d)", stop.Room, stop.Players))
	}
	return append(labelled("Name|State|Published|Par|Tried|Won|Title", d.workRow),
		field{"Version", d.Version}, field{"Withdrawn for", d.Reason}, field{"Gave up in", strings.Join(stops, ", ")})
}

func (c *showWorkCommand) run(e *env) error {
	details, err := store.Get(e.store, func(v store.View) (d workCard, err error) {
		author, name, _ := strings.Cut(c.Name, "/")
		l, err := v.WorkNamed(naming.Fold(author), strings.ToLower(name))
		if l == nil {
			return d, cmp.Or(err, fmt.Errorf("there is no adventure named %q; name one as AUTHOR/NAME", c.Name))
		}
		d.workRow, d.Stops = newWorkRow(*l), append([]record.Stop{}, l.Plays.Stops...)
		d.Text, err = v.WorkText(l.ID, cmp.Or(l.Waiting.Text, l.Open.Text, l.Present().Text))
		return d, err
	})
	if err != nil {
		return err
	}
	if err := show(e, details); err != nil || e.json {
		return err
	}
	out := bufio.NewWriter(e.out)
	fmt.Fprintln(out)
	for line := range strings.Lines(details.Text) {
		// Only its indent is kept as it is, as a stranger's file may hold anything.
		words := strings.TrimLeft(line, " ")
		fmt.Fprintln(out, line[:len(line)-len(words)]+msg.Clean(strings.TrimRight(words, "\r\n")))
	}
	return out.Flush()
}

type approveWorkCommand struct {
	changes
	namedWork
	Version string `name:"only-version" env:"-" placeholder:"VERSION" help:"Refuse unless this, as 'show' gave it, is still the version that waits."`
}

func (c *approveWorkCommand) run(e *env) error {
	return e.order(world.ApproveWork{Path: msg.Clean(c.Name), Version: c.Version})
}

type withdrawWorkCommand struct {
	changes
	namedWork
	Reason words `arg:"" optional:"" help:"What its author is told."`
}

func (c *withdrawWorkCommand) run(e *env) error {
	return e.order(world.WithdrawWork{Path: msg.Clean(c.Name), Reason: c.Reason.String()})
}

type deleteWorkCommand struct {
	changes
	namedWork
}

func (c *deleteWorkCommand) run(e *env) error {
	return e.order(world.DeleteWork{Path: msg.Clean(c.Name)})
}

// adventureName gives a player's adventure the name that players know it by.
func (e *env) adventureName(stored string) string {
	id, use := record.WorkOf(stored)
	if id == 0 {
		return stored
	}
	l, _ := store.Get(e.store, func(v store.View) (*record.Listing, error) { return v.Work(id) }) // check reports one that cannot be read
	if l == nil {
		return stored + " (deleted)"
	}
	return l.Path() + either(use == record.Playing, "", " (draft)")
}
