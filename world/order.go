package world

import (
	"fmt"

	"barnmud/world/msg"
)

// Order is an admin's command. It is answered by one msg.Verdict.
type Order struct {
	Session SessionID
	// By names the admin in the audit log.
	By   string
	Deed Deed
}

// Deed is what an Order asks for. Its text has been cleaned by msg.Clean.
type Deed interface{ carryOut(order) }

func (in Order) apply(w *World) { in.Deed.carryOut(order{w, in.Session, in.By}) }

// order is an Order being carried out.
type order struct {
	*World
	session SessionID
	by      string
}

// done records a deed in the audit log, and reports it in the same words.
func (o order) done(action, outcome string) {
	o.audit(action, outcome)
	o.answer(outcome)
}

func (o order) audit(action, outcome string) {
	o.save(AddAudit{AuditEntry{Time: o.timestamp(), By: o.by, Action: action, Detail: outcome}})
}

func (o order) answer(outcome string) { o.sayTo(o.session, msg.Verdict{Text: outcome}) }

// fail reports why nothing was done.
func (o order) fail(reason string) {
	o.revealAll()
	o.sayTo(o.session, msg.Verdict{Text: reason, Failed: true})
}

// withNamed gives then the character with a name, online or not, or fails.
func (o order) withNamed(name string, then func(*Character)) {
	o.withCharacter(KeyOf(name), func(c *Character, ok bool) {
		if c == nil {
			o.fail(noPlayerNamed(name, ok))
			return
		}
		then(c)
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

func (SaveAll) carryOut(o order) { o.savePositions(0, func() { o.answer("") }) }

// FinishChores is answered once no earlier order has work left to do.
type FinishChores struct{}

func (FinishChores) carryOut(o order) { o.finishChores(func(bool) { o.answer("") }) }
