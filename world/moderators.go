package world

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
)

// SetModerator makes a player a moderator, or undoes that.
type SetModerator struct {
	Name      string
	Moderator bool
}

func (d SetModerator) carryOut(o admin) {
	o.withNamed(d.Name, func(c *record.Character) {
		if c.Moderator == d.Moderator {
			o.fail(c.Name + either(d.Moderator, " is a moderator already", " is not a moderator"))
			return
		}
		c.Moderator = d.Moderator
		news := either(d.Moderator, "An admin has made you a moderator. Type 'mod' to see what you can do.", "You are no longer a moderator.")
		o.talk.deliverNote(c, record.Note{Time: o.timestamp(), Text: news})
		o.saveAndTell(c, "")
		o.done(either(d.Moderator, "add-moderator", "remove-moderator"), c.Name+either(d.Moderator, " is now", " is no longer")+" a moderator.")
	})
}

// modWord starts each of a moderator's commands. It is in no table of verbs, so other
// players cannot learn of it, and it takes no word from builders, aliases or names.
const modWord = "mod"

// power is one thing that a moderator can do.
type power struct {
	name, args, help string
	// order is given the first word that follows the name, and the rest.
	order func(first, rest string, now time.Time) (Order, error)
}

var errUsage = errors.New("the arguments do not fit")

var powers = []power{
	{"reports", "", "List the open reports.", func(first, _ string, _ time.Time) (Order, error) {
		return listReports{}, usageUnless(first == "")
	}},
	{"report", "NUMBER", "Read one, with the talk that its author was shown.", func(number, rest string, _ time.Time) (Order, error) {
		id, err := strconv.ParseUint(number, 10, 64)
		return readReport{record.ReportID(id)}, usageUnless(err == nil && rest == "")
	}},
	{"close", "NUMBER [NOTE]", "Mark a report as dealt with.", func(number, note string, _ time.Time) (Order, error) {
		id, err := strconv.ParseUint(number, 10, 64)
		return CloseReport{record.ReportID(id), note}, usageUnless(err == nil)
	}},
	{"kick", "NAME [REASON]", "Close a player's connection.", func(name, reason string, _ time.Time) (Order, error) {
		return Kick{name, reason}, nil
	}},
	{"mute", "NAME [TIME] [REASON]", "Stop a player from talking, for a time such as 90m, 12h or 7d, or else until it is undone.", muteOrder},
	{"unmute", "NAME", "Undo that.", func(name, rest string, _ time.Time) (Order, error) {
		return Unmute{name}, usageUnless(rest == "")
	}},
	{"hide", "NAME [name|words]", "Hide a player's name, or what they have written, or both.", hideOrder(true)},
	{"unhide", "NAME [name|words]", "Undo that.", hideOrder(false)},
	{"withdraw", "AUTHOR/NAME [REASON]", "Close a player's adventure, until an admin approves it.", func(path, reason string, _ time.Time) (Order, error) {
		return WithdrawWork{path, reason}, nil
	}},
}

func usageUnless(fits bool) error {
	if fits {
		return nil
	}
	return errUsage
}

func muteOrder(name, rest string, now time.Time) (Order, error) {
	first, reason := parse.FirstWord(rest)
	if first == "" || !strings.ContainsAny(first[:1], "0123456789-") {
		return Mute{Name: name, Sanction: record.Sanction{Reason: rest}}, nil
	}
	length, ok := ParseLength(strings.ToLower(first))
	return Mute{Name: name, Sanction: record.Sanction{Until: now.Add(length), Reason: reason}}, usageUnless(ok && length > 0)
}

func hideOrder(hidden bool) func(name, part string, _ time.Time) (Order, error) {
	return func(name, part string, _ time.Time) (Order, error) {
		return Hide{Name: name, Names: !isOneOf(part, "words"), Words: !isOneOf(part, "name"), Hidden: hidden}, usageUnless(isOneOf(part, "", "name", "words"))
	}
}

// powerIn returns the power that a line calls on, or nil, and what follows its name.
func powerIn(typed string) (_ *power, args string) {
	word, rest := parse.FirstWord(typed)
	if !strings.EqualFold(word, modWord) {
		return nil, ""
	}
	name, args := parse.FirstWord(rest)
	if i := slices.IndexFunc(powers, func(p power) bool { return strings.EqualFold(p.name, name) }); i >= 0 {
		return &powers[i], args
	}
	return nil, ""
}

// callsOnPower is true of a command that must never be a link or a button, where a builder
// could have a moderator click it.
func callsOnPower(command string) bool {
	power, _ := powerIn(strings.TrimSpace(command))
	return power != nil
}

// moderate runs a moderator's line, and reports whether it was one of their commands. Only
// the start of a typed line counts, so nothing that a builder writes can catch or cause one.
func (w *World) moderate(p *player, typed string) bool {
	power, args := powerIn(typed)
	if power == nil {
		word, rest := parse.FirstWord(typed)
		asks := strings.EqualFold(word, modWord) || isOneOf(word, "help", "?") && isOneOf(rest, modWord, "moderator", "moderators", "moderation")
		if !asks || p.takesAnyText() || p.expand(typed) != "" || w.turns.literally(p, typed) != nil {
			return false
		}
		w.explainPowers(p)
		return true
	}
	p.last, p.query = "", nil
	first, rest := parse.FirstWord(args)
	order, err := power.order(first, rest, w.timestamp())
	if err != nil || first == "" && power.args != "" {
		w.explainPower(p, power)
		return true
	}
	if o := (admin{World: w, by: p.Name + " (moderator)", moderator: p, resume: w.suspend(p)}); o.mayActOn(nil) {
		order.carryOut(o)
	}
	return true
}

func (k *kernel) explainPowers(p *player) {
	k.say(p, msg.Text(msg.Title, "As a moderator you can type these. The admins see a record of each."))
	for i := range powers {
		k.explainPower(p, &powers[i])
	}
}

func (k *kernel) explainPower(p *player, power *power) {
	k.say(p, msg.Line{Hang: 4, Spans: []msg.Span{
		plain("  "), span(msg.Command, strings.TrimSpace(modWord+" "+power.name+" "+power.args)), plain(": " + power.help),
	}})
}

// modVerb is what Tab is told of a moderator's commands.
func (c *commands) modVerb(args string) *verb {
	if strings.Contains(strings.TrimLeft(args, " "), " ") {
		return &verb{kind: shows, offers: c.playerNames}
	}
	var names []string
	for _, power := range powers {
		names = append(names, power.name)
	}
	return &verb{kind: shows, offers: fixed(names...)}
}

// mayActOn reports whether an order may go on, and if not fails it. The character may be nil.
// It is asked after each read, as an admin may have stepped in meanwhile.
func (o admin) mayActOn(c *record.Character) bool {
	switch m := o.moderator; {
	case m == nil:
		return true
	case m.gone || !m.Moderator:
		o.fail("you are no longer a moderator")
	case m.Muted.InForce(o.now):
		o.fail("you cannot moderate while you are muted")
	case c != nil && c.Moderator:
		o.fail(c.Name + " is a moderator, so only an admin can do that")
	default:
		return true
	}
	return false
}

// actor is who players are told has acted.
func (o admin) actor() string { return either(o.moderator == nil, "An admin", "A moderator") }
