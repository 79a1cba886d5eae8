package world

import (
	"fmt"

	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// AdminOrder is an admin's command. It is answered by one msg.Result.
type AdminOrder struct {
	Session SessionID
	// By names the admin in the audit log.
	By    string
	Order Order
}

// Order is what an AdminOrder asks for. Its text has been cleaned by msg.Clean.
type Order interface{ carryOut(admin) }

func (in AdminOrder) apply(w *World) {
	in.Order.carryOut(admin{World: w, session: in.Session, by: in.By})
}

// admin is whoever has given the order that is being carried out.
type admin struct {
	*World
	session SessionID
	by      string
	// moderator is the player who gave the order, if any. They wait until resume is called.
	moderator *player
	resume    func() bool
}

// done records an order in the audit log, and reports it in the same words.
func (o admin) done(action, outcome string) {
	o.audit(action, outcome)
	o.answer(outcome)
}

func (o admin) audit(action, outcome string) {
	o.save(record.AddAudit{Entry: record.AuditEntry{Time: o.timestamp(), By: o.by, Action: action, Detail: outcome}})
}

func (o admin) answer(outcome string) { o.finish(msg.Result{Text: outcome}) }

func (o admin) finish(result msg.Result) {
	switch {
	case o.moderator == nil:
		o.sayTo(o.session, result)
	case !o.resume():
	case result.Failed:
		o.say(o.moderator, text("Not done: "+result.Text+"."))
	default:
		o.say(o.moderator, text(result.Text))
	}
}

// fail reports why nothing was done.
func (o admin) fail(reason string) {
	o.revealAll()
	o.finish(msg.Result{Text: reason, Failed: true})
}

// withNamed gives then the character with a name, online or not, or fails.
func (o admin) withNamed(name string, then func(*record.Character)) {
	o.withCharacter(naming.Fold(name), func(c *record.Character, ok bool) {
		if c == nil {
			o.fail(noPlayerNamed(name, ok))
		} else if o.mayActOn(c) {
			then(c)
		}
	})
}

func noPlayerNamed(name string, readable bool) string {
	if !readable {
		return fmt.Sprintf("the record of %q cannot be read; run 'barnmud admin check'", name)
	}
	return fmt.Sprintf("there is no player named %q", name)
}

// SaveAll has nothing left unsaved when it is answered, positions included.
type SaveAll struct{}

func (SaveAll) carryOut(o admin) { o.savePositions(0, func() { o.answer("") }) }

// FinishChores is answered once no earlier order has work left to do.
type FinishChores struct{}

func (FinishChores) carryOut(o admin) { o.souls.finishChores(func(bool) { o.answer("") }) }
