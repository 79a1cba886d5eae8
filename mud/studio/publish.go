package studio

import (
	"cmp"
	"context"
	"errors"
	"time"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/record"
	"barnmud/world/source"
)

// Check gives the verdict on a text, which need not be saved.
func (s *Studio) Check(ctx context.Context, author record.PlayerRef, name, text string) (source.Verdict, error) {
	name, err := nameOf(name)
	if err != nil {
		return source.Verdict{}, err
	}
	verdict, err := s.server.Checks().Check(ctx, author.ID, name, text)
	if busy, ok := errors.AsType[Busy](err); ok {
		return verdict, Refusal(busy)
	}
	return verdict, err
}

// Outcome is what came of publishing.
type Outcome struct {
	Verdict source.Verdict
	// Published is true if it is open now, and Waiting if an admin must approve it first.
	Published, Waiting bool
	// Text says so in a sentence, or else that it is not published.
	Text string
}

// Publish checks a draft that has been saved and, if it is proven winnable, opens it.
func (s *Studio) Publish(ctx context.Context, author record.PlayerRef, d Draft) (o Outcome, err error) {
	// The world decides, but a refusal should not wait for a check.
	var revoked time.Time
	err = s.server.View(func(v store.View) (err error) {
		revoked, err = mayPublish(v, author.ID)
		return err
	})
	if err != nil {
		return o, err
	}
	if o.Verdict, err = s.Check(ctx, author, d.Work.Name, d.Text); err != nil {
		return o, err
	}
	if !o.Verdict.Publishable {
		if o.Text = "It is saved as your draft, but is not open to players."; d.Work.IsOpen() {
			o.Text = "It is saved as your draft. The last good version stays open."
		}
		return o, nil
	}
	done := s.change(author, d.Work.Name, 0, world.PublishDraft{Work: d.Work.ID, Draft: d.Work.Present(), Verdict: o.Verdict, Revoked: &revoked})
	if done.Err == nil {
		o.Text, o.Waiting, o.Published = done.Said, done.Work.Waiting.Exists(), !done.Work.Waiting.Exists()
	}
	return o, done.Err
}

// mayPublish also returns when the author's keys were last revoked.
func mayPublish(v store.View, author record.PlayerID) (revoked time.Time, err error) {
	realm, _ := v.Realm() // it has no error of its own
	c, err := v.Character(author)
	if c == nil {
		return revoked, cmp.Or[error](err, ErrNoSuchWork)
	}
	return c.Revoked, world.MayPublish(realm.Publishing, c.Muted, time.Now())
}

// Unpublish closes a work, and keeps its draft.
func (s *Studio) Unpublish(author record.PlayerRef, name string) error {
	return s.change(author, name, 0, world.Unpublish{}).Err
}
