package record

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"barnmud/world/limit"
)

// TraceID numbers the traces of all kinds, in the order they were left.
type TraceID uint64

// TraceKind is what sort of thing a trace is. Its value is part of the store's format.
type TraceKind string

// The kinds. A win and a release are deeds, which make the news.
const (
	TraceChat    TraceKind = "chat"
	TraceNotice  TraceKind = "notice"
	TraceWin     TraceKind = "win"
	TraceRelease TraceKind = "release"
)

// Trace is something that a player has left for those who come later. Only the
// latest few are kept, and they go with their player.
type Trace struct {
	ID     TraceID   `json:"id"`
	Kind   TraceKind `json:"kind"`
	Player PlayerID  `json:"player"`
	Time   time.Time `json:"time"`
	// Text is a line of chat or a notice, Adventure the name of the one that was won,
	// and Soul the one that was released.
	Text      string `json:"text,omitempty"`
	Adventure string `json:"adventure,omitempty"`
	Soul      SoulID `json:"soul,omitempty"`

	// The store fills these in from the player and the soul as they are now.
	Author   Author    `json:"-"`
	Released SoulOwner `json:"-"`
}

// Author is what a trace shows of its player.
type Author struct {
	Name                    string
	NameHidden, WordsHidden bool
}

// Author is how the character's traces are signed.
func (c *Character) Author() Author { return Author{c.Name, c.NameHidden, c.WordsHidden} }

// ShownName is the name as players may see it.
func (a Author) ShownName() string {
	if a.NameHidden {
		return HiddenName
	}
	return a.Name
}

// IsDeed reports whether the trace is something done, and not something written.
func (t *Trace) IsDeed() bool { return t.Kind == TraceWin || t.Kind == TraceRelease }

// Lapsed reports whether the trace is a notice that has had its time.
func (t *Trace) Lapsed(now time.Time) bool {
	return t.Kind == TraceNotice && now.Sub(t.Time) >= limit.NoticeLife
}

// Validate says which of the game's invariants the trace breaks, if any.
func (t *Trace) Validate(last LastIDs) error {
	switch {
	case !slices.Contains([]TraceKind{TraceChat, TraceNotice, TraceWin, TraceRelease}, t.Kind):
		return fmt.Errorf("trace %d is of the unknown kind %q", t.ID, t.Kind)
	case !t.IsDeed() && t.Text == "", t.Kind == TraceWin && t.Adventure == "":
		return fmt.Errorf("trace %d is blank", t.ID)
	case len(t.Text) > limit.LineBytes || strings.ContainsFunc(t.Text, unicode.IsControl):
		return fmt.Errorf("trace %d is longer than a line, or has a control character", t.ID)
	case t.Soul > last.Soul || t.Kind == TraceRelease && t.Soul == 0:
		return fmt.Errorf("trace %d is of soul %d, which is missing", t.ID, t.Soul)
	}
	return nil
}
