package record

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"barnmud/world/limit"
	"barnmud/world/naming"
)

// WorkID names a work for good, whatever it or its author is called.
type WorkID uint64

// Work is one of a player's own adventures. Its texts are stored apart, by their numbers.
type Work struct {
	ID      WorkID    `json:"id"`
	Author  PlayerID  `json:"author"`
	Name    string    `json:"name"`
	Created time.Time `json:"created"`
	// Revision counts the changes of draft, so that one made on an older draft can be refused.
	Revision int       `json:"revision"`
	Changed  time.Time `json:"changed"`
	// Drafts are oldest first, and At is the index of the present one. Those after it were undone.
	Drafts []Draft `json:"drafts"`
	At     int     `json:"at"`
	// Open is what players play, and Waiting what an admin has yet to approve.
	Open    Edition `json:"open,omitzero"`
	Waiting Edition `json:"waiting,omitzero"`
	// Opened is when it was first open, which publishing again does not change.
	Opened time.Time `json:"opened,omitzero"`
	// Withdrawn keeps it closed until an admin approves it.
	Withdrawn Sanction `json:"withdrawn,omitzero"`
	// Plays is kept by the store: see NoteTry.
	Plays Plays `json:"plays,omitzero"`
}

// Draft is one of a work's texts.
type Draft struct {
	Text  int `json:"text"`
	Bytes int `json:"bytes"`
}

// Edition is a text that has been proven winnable. The zero value is none.
type Edition struct {
	Draft
	Version   string    `json:"version"`
	Title     string    `json:"title"`
	Intro     string    `json:"intro,omitempty"`
	Par       int       `json:"par"`
	Rooms     int       `json:"rooms"`
	Published time.Time `json:"published"`
}

// Exists is false of the zero value.
func (e Edition) Exists() bool { return e.Text != 0 }

// Plays counts the players, other than its author, who have tried a work.
type Plays struct {
	Tried int `json:"tried"`
	Won   int `json:"won"`
	// Stops says where those who have not won were last, the commonest first.
	Stops []Stop `json:"stops,omitempty"`
}

// Stop is a room's title, and how many got no further.
type Stop struct {
	Room    string `json:"room"`
	Players int    `json:"players"`
}

// Try is how far one player has got in a work.
type Try struct {
	Work   WorkID   `json:"work"`
	Player PlayerID `json:"player"`
	// Room is a title, and is empty once they have won.
	Room string `json:"room,omitempty"`
}

// Count takes in a player's try, in place of their last, which is nil for their first.
func (p *Plays) Count(old *Try, now Try) {
	if old == nil {
		p.Tried++
	} else {
		p.stop(old.Room, -1)
	}
	if now.Room == "" {
		p.Won++
	} else {
		p.stop(now.Room, 1)
	}
	p.Stops = slices.DeleteFunc(p.Stops, func(s Stop) bool { return s.Players < 1 })
	slices.SortStableFunc(p.Stops, func(a, b Stop) int { return b.Players - a.Players })
	p.Stops = p.Stops[:min(len(p.Stops), limit.WorkRooms)]
}

func (p *Plays) stop(room string, players int) {
	if i := slices.IndexFunc(p.Stops, func(s Stop) bool { return s.Room == room }); i >= 0 {
		p.Stops[i].Players += players
	} else {
		p.Stops = append(p.Stops, Stop{room, players})
	}
}

// WorkText is a text of a work's.
type WorkText struct {
	Work   WorkID `json:"work"`
	Number int    `json:"number"`
	Text   string `json:"text"`
}

// Present is the draft that is being written.
func (w *Work) Present() Draft { return w.Drafts[w.At] }

// CanUndo reports whether an earlier draft is kept.
func (w *Work) CanUndo() bool { return w.At > 0 }

// CanRedo reports whether an undone draft is kept.
func (w *Work) CanRedo() bool { return w.At < len(w.Drafts)-1 }

// IsOpen reports whether players may play it.
func (w *Work) IsOpen() bool { return w.Open.Exists() && !w.IsWithdrawn() }

// IsWithdrawn reports whether an admin has closed it.
func (w *Work) IsWithdrawn() bool { return !w.Withdrawn.Since.IsZero() }

// State is one word for how it stands.
func (w *Work) State() string {
	switch {
	case w.Waiting.Exists():
		return "waiting"
	case w.IsWithdrawn():
		return "withdrawn"
	case w.IsOpen():
		return "open"
	}
	return "draft"
}

// Write makes a text the present draft, and returns it for saving. One that amends takes
// the last one's place in the history.
func (w *Work) Write(text string, amends bool, now time.Time) WorkText {
	kept := min(w.At+1, len(w.Drafts))
	if amends && kept > 1 {
		kept--
	}
	w.Revision, w.Changed = w.Revision+1, now
	w.Drafts = append(slices.Clone(w.Drafts[:kept]), Draft{w.Revision, len(text)})
	first, bytes := len(w.Drafts)-1, 0
	for ; first > 0 && len(w.Drafts)-first <= limit.Drafts && bytes+w.Drafts[first-1].Bytes <= limit.DraftBytes; first-- {
		bytes += w.Drafts[first-1].Bytes
	}
	w.Drafts = w.Drafts[first:]
	w.At = len(w.Drafts) - 1
	return WorkText{w.ID, w.Revision, text}
}

// Step goes back through the drafts, or forward, and reports whether there is one to go to.
func (w *Work) Step(by int, now time.Time) bool {
	if w.At+by < 0 || w.At+by >= len(w.Drafts) {
		return false
	}
	w.At, w.Revision, w.Changed = w.At+by, w.Revision+1, now
	return true
}

// Uses reports whether a text is one that must be kept.
func (w *Work) Uses(text int) bool { return slices.Contains(w.Texts(), text) }

// Texts returns the numbers of all its texts.
func (w *Work) Texts() (numbers []int) {
	for _, d := range append(slices.Clip(w.Drafts), w.Open.Draft, w.Waiting.Draft) {
		if d.Text != 0 {
			numbers = append(numbers, d.Text)
		}
	}
	return numbers
}

// Validate says which invariant the work breaks, if any.
func (w *Work) Validate(last LastIDs) error {
	switch {
	case w.ID == 0 || w.ID > last.Work:
		return fmt.Errorf("adventure id %d is not between 1 and the last one given out, %d", w.ID, last.Work)
	case w.Name == "" || strings.ContainsAny(w.Name, "/: ") || strings.ContainsFunc(w.Name+w.Open.Title+w.Waiting.Title, unicode.IsControl):
		return fmt.Errorf("adventure %d has a name or a title that it cannot have", w.ID)
	case slices.ContainsFunc(w.Texts(), func(text int) bool { return text < 0 || text > w.Revision }):
		return fmt.Errorf("adventure %d has a text from after its last revision", w.ID)
	case w.Plays.Won < 0 || w.Plays.Won > w.Plays.Tried:
		return fmt.Errorf("adventure %d has been won by %d of %d", w.ID, w.Plays.Won, w.Plays.Tried)
	}
	return w.Usable()
}

// Usable is the part of Validate without which the game would panic.
func (w *Work) Usable() error {
	if w.At < 0 || w.At >= len(w.Drafts) {
		return errors.New("an adventure has no present draft")
	}
	return nil
}

// Use is what a work is loaded for.
type Use string

// A draft that is being built has no villain or goal, so that its author can stand anywhere.
const (
	Playing  Use = ""
	Building Use = "-build"
	Trying   Use = "-try"
)

// Adventure is the name that runs, rooms and boards know it by. No file can have such a name.
func (id WorkID) Adventure(use Use) string {
	return "#" + strconv.FormatUint(uint64(id), 10) + string(use)
}

// WorkOf undoes Adventure, for the name or for the id of one of its rooms. The id is 0 for any other.
func WorkOf(name string) (WorkID, Use) {
	name, isWork := strings.CutPrefix(name, "#")
	if !isWork {
		return 0, Playing
	}
	name, _, _ = strings.Cut(name, "/")
	digits, _, _ := strings.Cut(name, "-")
	id, _ := strconv.ParseUint(digits, 10, 64) // 0 for what is no number
	return WorkID(id), Use(name[len(digits):])
}

// Listing is a work with its author as they are now.
type Listing struct {
	Work
	By Author
}

// Path is what players call it, such as "mia/moon".
func (l *Listing) Path() string { return WorkPath(l.By.Name, l.Name) }

// WorkPath joins an author's name and a work's.
func WorkPath(author, name string) string { return strings.ToLower(author) + "/" + name }

// IsPublic reports whether anyone may see and play it.
func (l *Listing) IsPublic() bool { return l.IsOpen() && !l.By.NameHidden && !l.By.WordsHidden }

// Search asks for a page of the public works.
type Search struct {
	// MostWon orders them by their winners, and not newest first.
	MostWon bool
	// Author, if set, is whose they must be. Each of Words must start a word of a work's
	// title or name, or be its author's name.
	Author naming.Folded
	Words  []string
	// Name, if set, is the whole name that they must have.
	Name string
	// Page counts from 1.
	Page int
}

// Found is a page of works.
type Found struct {
	Works []Listing
	More  bool
}

// Publishing is whether players may publish.
type Publishing string

// The zero value is open.
const (
	PublishingOpen   Publishing = ""
	PublishingReview Publishing = "review"
	PublishingOff    Publishing = "off"
)

func (p Publishing) String() string {
	if p == PublishingOpen {
		return "open"
	}
	return string(p)
}

// PutWork saves a work, but for its Plays, and forgets the texts that it no longer uses.
// Text is new if its Number is not 0.
type PutWork struct {
	Work Work
	Text WorkText
}

func (PutWork) change() {}

// DeleteWork forgets a work, with its texts and tries.
type DeleteWork struct{ Work WorkID }

func (DeleteWork) change() {}

// NoteTry counts a try in its work's Plays. A win is never taken back.
type NoteTry struct{ Try Try }

func (NoteTry) change() {}
