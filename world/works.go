package world

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"barnmud/world/limit"
	"barnmud/world/record"
	"barnmud/world/source"
)

// works has the adventures that players write. They are kept in the store, and each is in
// memory only while it is being changed or played.
type works struct {
	*kernel
	adventures *adventures
	facts      *facts
	moderation *moderation
	reloads    *reloads
	sight      *sight

	workshop Workshop
	last     record.WorkID
	// desks holds the changes that wait, for each author who has one under way.
	desks map[record.PlayerID][]func(*desk)
	// loads holds those who wait for the next load of an adventure, while one is under way.
	loads    map[string][]func(*loadedWork, error)
	sweeping bool
}

// Workshop is where players' texts are parsed and proven, each in its turn. It is called on
// goroutines of its own, and an error is a sentence for the player.
type Workshop interface {
	// Run does some work on a text of some size. Player 0 has no pace to keep.
	Run(player record.PlayerID, bytes int, work func()) error
	Check(author record.PlayerID, name, text string) (source.Verdict, error)
}

// UseWorkshop has the world queue what it would otherwise do at once.
func (w *World) UseWorkshop(workshop Workshop) { w.works.workshop = workshop }

type noQueue struct{}

func (noQueue) Run(_ record.PlayerID, _ int, work func()) error {
	work()
	return nil
}

func (noQueue) Check(_ record.PlayerID, name, text string) (source.Verdict, error) {
	return source.CheckWork(name, text, nil)
}

// Refusal is why an author's change was not made, as a sentence for them.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals that callers tell apart.
const (
	ErrNoSuchWork Refusal = "You have no adventure of that name."
	ErrConflict   Refusal = "The draft has been changed somewhere else meanwhile."
	ErrRevoked    Refusal = "An admin has just revoked this character's keys, so that was not done."
	errUnreadable Refusal = unreadableNotice
	errOvertaken  Refusal = "The draft changed meanwhile. Try again."
)

// ChangeWork is an author's change to one of their works, from outside the game. It is
// answered by one WorkChanged.
type ChangeWork struct {
	Session SessionID
	Author  record.PlayerID
	// Name has passed source.WorkName.
	Name   string
	Change WorkChange
}

// WorkChanged is how a work stands after a change, or after one was refused.
type WorkChanged struct {
	Work record.Work
	// Said is a sentence for the author, and may be empty.
	Said string
	Err  error
}

// Size implements msg.Message.
func (WorkChanged) Size() int { return 1 }

func (in ChangeWork) apply(w *World) {
	w.works.change(in.Author, in.Name, in.Change, func(done WorkChanged) {
		w.revealAll()
		w.sayTo(in.Session, done)
	})
}

// WorkChange is one thing that can be done to a work.
type WorkChange interface {
	// makeAt changes the desk's work, or else leaves it as it was and says why.
	makeAt(*desk) (said string, err error)
}

// desk is an author's works as they are saved. Only one is out at a time for each author,
// so that no change is made to an old copy.
type desk struct {
	*works
	// author is nil if they are gone.
	author *record.Character
	all    []record.Work
	// name is that of the work to change, which is nil if there is none yet.
	name string
	work *record.Work
	// text is a new one to save, and deleted is set to have the work forgotten.
	text    record.WorkText
	deleted bool
}

func (ws *works) withDesk(author record.PlayerID, then func(*desk)) {
	waiting, isOut := ws.desks[author]
	if ws.desks[author] = append(waiting, then); !isOut {
		ws.openDesk(author)
	}
}

func (ws *works) openDesk(author record.PlayerID) {
	read(ws.kernel, func(r Reader) (d desk, err error) {
		if d.author, err = r.Character(author); err == nil {
			d.all, err = r.WorksBy(author)
		}
		return d, err
	}, func(d desk, ok bool) {
		if d.works = ws; !ok {
			d.author = nil
		}
		ws.desks[author][0](&d)
		if ws.desks[author] = ws.desks[author][1:]; len(ws.desks[author]) > 0 {
			ws.openDesk(author)
		} else {
			delete(ws.desks, author)
		}
	})
}

// change makes a change, saves it, and brings those who are in the work up to date.
func (ws *works) change(author record.PlayerID, name string, change WorkChange, then func(WorkChanged)) {
	ws.withDesk(author, func(d *desk) {
		if d.author == nil {
			then(WorkChanged{Err: errUnreadable})
			return
		}
		d.name = name
		if i := slices.IndexFunc(d.all, func(w record.Work) bool { return w.Name == name }); i >= 0 {
			d.work = &d.all[i]
		}
		said, err := change.makeAt(d)
		switch {
		case err != nil:
		case d.deleted:
			ws.save(record.DeleteWork{Work: d.work.ID})
		default:
			ws.save(record.PutWork{Work: *d.work, Text: d.text})
		}
		if err == nil {
			ws.refreshWork(d.work.ID)
		}
		then(WorkChanged{*cmp.Or(d.work, &record.Work{}), said, err})
	})
}

// AnyRevision is the base of a change that may go on top of whatever draft there is.
const AnyRevision = -1

// WriteDraft saves a text as the draft. Base is the revision that it was made from, or 0
// for a work that is new.
type WriteDraft struct {
	Text string
	Base int
	// Amends takes the place of the last draft, so that one undo takes back a burst of typing.
	Amends bool
}

func (c WriteDraft) makeAt(d *desk) (string, error) {
	switch {
	case len(c.Text) > limit.WorkBytes:
		return "", Refusal("An adventure may have " + limit.SpellBytes(limit.WorkBytes) + ", which is the limit.")
	case d.work == nil && c.Base > 0:
		return "", ErrNoSuchWork
	case d.work == nil && len(d.all) >= limit.Works:
		return "", Refusal(fmt.Sprintf("You have %d adventures, which is the limit. Delete one to make room: 'build delete NAME' in the game.", limit.Works))
	case d.work == nil:
		d.begin()
	case c.Base != AnyRevision && c.Base != d.work.Revision:
		return "", ErrConflict
	}
	d.text = d.work.Write(c.Text, c.Amends, d.timestamp())
	return "", nil
}

func (d *desk) begin() {
	d.last++
	d.work = &record.Work{ID: d.last, Author: d.author.ID, Name: d.name, Created: d.timestamp()}
}

// StepDraft undoes a change with -1, and redoes it with 1.
type StepDraft struct{ By, Base int }

func (c StepDraft) makeAt(d *desk) (string, error) {
	switch {
	case d.work == nil:
		return "", ErrNoSuchWork
	case c.Base != AnyRevision && c.Base != d.work.Revision:
		return "", ErrConflict
	case !d.work.Step(c.By, d.timestamp()):
		return "", Refusal("There is nothing to " + either(c.By < 0, "undo.", "redo."))
	}
	return either(c.By < 0, "Undone.", "Redone."), nil
}

// PublishDraft opens a draft that has been found publishable, or has it wait for an admin.
type PublishDraft struct {
	// Work tells it from a later work of the same name, whose texts have the same numbers.
	Work    record.WorkID
	Draft   record.Draft
	Verdict source.Verdict
	// Revoked, if set, is the author's as it was before the check. One who is in the game needs
	// none, as revoking puts them out.
	Revoked *time.Time
}

func (c PublishDraft) makeAt(d *desk) (string, error) {
	mode := d.moderation.realm.Publishing
	if err := MayPublish(mode, d.author.Muted, d.now); err != nil {
		return "", err
	}
	switch {
	case d.work == nil:
		return "", ErrNoSuchWork
	case c.Revoked != nil && !c.Revoked.Equal(d.author.Revoked):
		return "", ErrRevoked
	case !c.Verdict.Publishable:
		return "", Refusal(c.Verdict.Summary())
	case d.work.ID != c.Work || !d.work.Uses(c.Draft.Text):
		return "", errOvertaken
	}
	path := record.WorkPath(d.author.Name, d.name)
	if d.work.Waiting = d.edition(c.Draft, c.Verdict); mode == record.PublishingReview || d.work.IsWithdrawn() {
		return path + " is waiting for an admin to approve it." + either(d.work.IsOpen(), " The last version stays open until then.", ""), nil
	}
	d.open()
	return "You have published " + path + ". Anyone can play it: play " + path, nil
}

// MayPublish says why a player cannot publish at present, if they cannot.
func MayPublish(mode record.Publishing, muted record.Sanction, now time.Time) error {
	switch {
	case mode == record.PublishingOff:
		return Refusal("Publishing is off on this server. Your draft is kept.")
	case muted.InForce(now):
		return Refusal("You are muted" + muted.Term() + ", so you cannot publish. Your draft is kept.")
	}
	return nil
}

func (d *desk) edition(draft record.Draft, v source.Verdict) record.Edition {
	return record.Edition{
		Draft: draft, Version: v.Version, Title: v.Title, Intro: fmt.Sprintf("%.*s", limit.IntroLetters, v.Intro),
		Par: v.Par, Rooms: v.Rooms, Published: d.timestamp(),
	}
}

// open lets players have the edition that waits, or else the one that was withdrawn.
func (d *desk) open() {
	w := d.work
	w.Open, w.Waiting, w.Withdrawn = cmp.Or(w.Waiting, w.Open), record.Edition{}, record.Sanction{}
	if w.Opened.IsZero() {
		w.Opened = d.timestamp()
	}
}

// Unpublish closes a work, and keeps its draft.
type Unpublish struct{}

func (Unpublish) makeAt(d *desk) (string, error) {
	switch {
	case d.work == nil:
		return "", ErrNoSuchWork
	case !d.work.Open.Exists() && !d.work.Waiting.Exists():
		return "", Refusal("It is not published.")
	}
	d.work.Open, d.work.Waiting = record.Edition{}, record.Edition{}
	return record.WorkPath(d.author.Name, d.name) + " is closed to players. Its draft is kept.", nil
}

// DiscardWork deletes a work, with all its drafts.
type DiscardWork struct{}

func (DiscardWork) makeAt(d *desk) (string, error) {
	switch {
	case d.work == nil:
		return "", ErrNoSuchWork
	case d.work.IsWithdrawn():
		// Or it could be published afresh, with nobody to approve it.
		return "", Refusal("An admin has withdrawn it, so only an admin can delete it.")
	}
	d.deleted = true
	return record.WorkPath(d.author.Name, d.name) + " is deleted.", nil
}

// sentenceOf words an error for a player.
func sentenceOf(err error) string {
	if refusal := Refusal(""); errors.As(err, &refusal) {
		return refusal.Error()
	}
	return capitalised(err.Error())
}
