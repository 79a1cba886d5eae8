package world

import (
	"cmp"
	"fmt"
	"strings"

	"barnmud/world/naming"
	"barnmud/world/record"
	"barnmud/world/source"
)

// SetPublishing says whether players may publish. What is open stays so.
type SetPublishing struct{ Mode record.Publishing }

func (d SetPublishing) carryOut(o admin) {
	o.moderation.realm.Publishing = d.Mode
	o.moderation.saveRealm()
	o.done("publishing", "Publishing is "+either(d.Mode == record.PublishingReview, "by review", d.Mode.String())+".")
}

// adminChange is a change that only an admin can make.
type adminChange func(*desk) (string, error)

func (c adminChange) makeAt(d *desk) (string, error) { return c(d) }

// changeWork carries out an order on the work with a path, and leaves its author a note.
func (o admin) changeWork(action, path, note string, change adminChange) {
	author, name, _ := strings.Cut(path, "/")
	name = strings.ToLower(name)
	missing := Refusal(fmt.Sprintf("there is no adventure named %q; name one as AUTHOR/NAME", path))
	o.withCharacter(naming.Fold(author), func(c *record.Character, _ bool) {
		if c == nil {
			o.fail(missing.Error())
			return
		}
		if !o.mayActOn(c) {
			return
		}
		author, path := c.Ref(), record.WorkPath(c.Name, name)
		o.works.change(author.ID, name, adminChange(func(d *desk) (string, error) {
			// A moderator is not to learn of a draft.
			if d.work == nil || o.moderator != nil && d.work.State() == "draft" {
				return "", missing
			}
			return change(d)
		}), func(done WorkChanged) {
			if done.Err != nil {
				o.fail(done.Err.Error())
				return
			}
			o.done(action, strings.Replace(done.Said, "{path}", path, 1))
			o.tellAuthor(author, strings.Replace(note, "{path}", path, 1))
		})
	})
}

func (o admin) tellAuthor(author record.PlayerRef, news string) {
	o.withCharacter(naming.Fold(author.Name), func(c *record.Character, _ bool) {
		if c != nil && c.ID == author.ID {
			o.talk.deliverNote(c, record.Note{Time: o.timestamp(), Text: news})
			o.saveAndTell(c, "")
		}
	})
}

// ApproveWork opens a work that waits, or one that was withdrawn.
type ApproveWork struct {
	Path string
	// Version, if set, is the one that the admin has read.
	Version string
}

func (order ApproveWork) carryOut(o admin) {
	o.changeWork("approve", order.Path, "An admin has approved {path}, and anyone can play it.", func(d *desk) (string, error) {
		w := d.work
		switch version := cmp.Or(w.Waiting, w.Open).Version; {
		case !w.Waiting.Exists() && (!w.IsWithdrawn() || !w.Open.Exists()):
			return "", Refusal(order.Path + " has nothing that waits for approval")
		case !strings.HasPrefix(version, order.Version):
			return "", Refusal("the version that waits is now " + version + "; read it first")
		}
		d.open()
		return "Approved {path}.", nil
	})
}

// WithdrawWork closes a work, and turns down any version that waits.
type WithdrawWork struct{ Path, Reason string }

func (order WithdrawWork) carryOut(o admin) {
	because := either(order.Reason == "", "", " ("+order.Reason+")")
	note := o.actor() + " has withdrawn {path}" + because + ". If you publish it again, it waits for approval."
	o.changeWork("withdraw", order.Path, note, func(d *desk) (string, error) {
		d.work.Waiting, d.work.Withdrawn = record.Edition{}, record.Sanction{Reason: order.Reason}.StartingAt(d.timestamp())
		return "Withdrew {path}" + because + ".", nil
	})
}

// DeleteWork deletes a work for good.
type DeleteWork struct{ Path string }

func (order DeleteWork) carryOut(o admin) {
	o.changeWork("delete-adventure", order.Path, "An admin has deleted {path}.", func(d *desk) (string, error) {
		d.deleted = true
		return "Deleted {path}.", nil
	})
}

// AddWork publishes a text under a player's name, whatever the mode and however many they have.
type AddWork struct {
	// Name has passed source.WorkName, and Verdict is the text's.
	Author, Name, Text string
	Verdict            source.Verdict
}

func (order AddWork) carryOut(o admin) {
	if !order.Verdict.Publishable {
		o.fail(order.Verdict.Summary())
		return
	}
	o.withNamed(order.Author, func(c *record.Character) {
		path := record.WorkPath(c.Name, order.Name)
		o.works.change(c.ID, order.Name, adminChange(func(d *desk) (string, error) {
			if d.work == nil {
				d.begin()
			}
			d.text = d.work.Write(order.Text, false, d.timestamp())
			d.work.Waiting = d.edition(d.work.Present(), order.Verdict)
			d.open()
			return "", nil
		}), func(done WorkChanged) {
			if done.Err != nil {
				o.fail(done.Err.Error())
				return
			}
			o.done("add-adventure", "Published "+path+".")
		})
	})
}
