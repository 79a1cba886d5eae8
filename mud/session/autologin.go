package session

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"barnmud/mud/term"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
)

// autoLogin is signing in by an Offer. A client that makes one may also type the same name
// and password, before it or after, and neither must be taken for anything else.
type autoLogin struct {
	session *Session
	// asking is the question of signing in that stands, if any, and claimed the name
	// whose password it asks.
	asking  msg.Field
	claimed string
	// due is the offer that askName is to try.
	due *Offer
	// offered is the mark of the last password offered, and accepted that of the one which let the player in.
	offered, accepted passwordMark
	// nameMayFollow is true from an offer's success until the next line.
	nameMayFollow bool
}

// passwordMark knows a password again without keeping it. 0 is for none.
type passwordMark uint64

var markSeed = maphash.MakeSeed()

func markOf(password string) passwordMark { return passwordMark(maphash.String(markSeed, password)) }

func sameName(typed, name string) bool {
	return naming.Fold(strings.TrimSpace(typed)) == naming.Fold(name)
}

// hear reports whether an offer is now due, and otherwise answers it.
func (a *autoLogin) hear(offer Offer) bool {
	s := a.session
	if strings.TrimSpace(offer.Password) != "" {
		a.offered = markOf(offer.Password)
	}
	var result msg.SignInResult
	switch {
	case offer.Name == "" || offer.Password == "" || max(len(offer.Name), len(offer.Password)) > limit.LineBytes:
		result.Message = "Your client must send a name and a password, each as UTF-8 text of at most " + limit.SpellBytes(limit.LineBytes) + "."
	case s.player != 0 && markOf(offer.Password) == a.accepted && sameName(offer.Name, s.name):
		result.Success = true
	case s.player != 0:
		result.Message = "You are already playing " + s.name + "."
	case a.asking == msg.FieldName, a.asking == msg.FieldPassword && sameName(offer.Name, a.claimed):
		a.due = &offer
		return true
	default:
		result.Message = "You have typed a name, so go on with its password."
	}
	_ = s.show(result) // the next write fails too
	return false
}

// swallows reports whether a line is only the client typing what it has offered.
func (a *autoLogin) swallows(line term.Line) bool {
	if a.offered == 0 || line.Outcome != term.Entered {
		return false
	}
	isName := a.nameMayFollow && sameName(line.Text, a.session.name)
	a.nameMayFollow = false
	if mark := markOf(line.Text); mark != a.offered && mark != a.accepted || a.asking != "" && a.asking != msg.FieldName {
		return isName
	}
	a.session.link.Post(msg.Text(msg.Faint, "That line is the password that your client sent, so it was not used."))
	return true
}

// tryOffer makes one try at getting in by the offer that is due, and tells the client how it went.
func (s *Session) tryOffer() error {
	auto := &s.input.auto
	offer := *auto.due
	auto.due = nil
	err := s.signInBy(offer)
	if err == nil {
		auto.accepted, auto.nameMayFollow = markOf(offer.Password), true
		s.unshown = append(s.unshown, msg.SignInResult{Success: true})
	} else {
		s.unshown = append(s.unshown, msg.SignInResult{Message: cmp.Or(s.lastWarning(), "You could not be signed in.")})
	}
	return err
}

// signInBy makes no character, or a slip in a client's settings would.
func (s *Session) signInBy(offer Offer) error {
	c, err := s.host.accounts.Named(strings.TrimSpace(msg.Clean(offer.Name)))
	switch {
	case err != nil:
		return err
	case c == nil:
		return s.refuse("No character has the name that your client sent. Type a name to make one.")
	case c.Password == "":
		return s.refuse(keyOnlyNotice(c))
	}
	s.say(msg.Plain, "Your client has sent a password for "+c.Name+".")
	if right, err := s.tryPassword(c, msg.Clean(offer.Password)); err != nil || !right {
		return cmp.Or(err, errRefused)
	}
	return s.join(c)
}

// lastWarning returns the reason for a refusal, which the session or the world has just lined up.
func (s *Session) lastWarning() string {
	for _, m := range slices.Backward(s.unshown) {
		if line, ok := m.(msg.Line); ok && len(line.Spans) > 0 && line.Spans[0].Style == msg.Danger {
			return line.String()
		}
	}
	return ""
}
