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
func (o order) fail(reason string) { o.sayTo(o.session, msg.Verdict{Text: reason, Failed: true}) }

// withNamed gives then the character with a name, online or not, or fails.
func (o order) withNamed(name string, then func(*Character)) {
	o.withCharacter(KeyOf(name), func(c *Character) {
		if c == nil {
			o.fail(noPlayerNamed(name))
			return
		}
		then(c)
	})
}

func noPlayerNamed(name string) string { return fmt.Sprintf("there is no player named %q", name) }

// SaveAll has nothing left unsaved when it is answered, positions included.
type SaveAll struct{}

func (SaveAll) carryOut(o order) {
	o.savePositions()
	// A read comes after every earlier write.
	read(o.World, func(Archive) (struct{}, error) { return struct{}{}, nil }, func(struct{}) { o.answer("") })
}
