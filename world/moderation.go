package world

import (
	"net/netip"
	"slices"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// moderation holds what admins have set for everyone.
type moderation struct {
	*kernel
	realm record.Realm
}

// Announce tells every player something.
type Announce struct{ Text string }

func (d Announce) carryOut(o admin) {
	o.notifyAll(msg.Text(msg.Question, "Announcement: "+d.Text))
	o.done("announce", "Announced to "+counted(o.Online(), "player", "players")+": "+d.Text)
}

// SetMOTD sets the message of the day, or clears it with empty text.
type SetMOTD struct{ Text string }

func (d SetMOTD) carryOut(o admin) {
	o.moderation.realm.MOTD = d.Text
	o.moderation.saveRealm()
	if d.Text == "" {
		o.done("motd", "Cleared the message of the day.")
		return
	}
	o.done("motd", "Set the message of the day: "+d.Text)
}

// SetSignups allows or forbids new characters.
type SetSignups struct{ Open bool }

// SignupsClosedNotice is what a newcomer is told while they are forbidden.
const SignupsClosedNotice = "This server is not taking new characters at present."

func (d SetSignups) carryOut(o admin) {
	o.moderation.realm.SignupsClosed = !d.Open
	o.moderation.saveRealm()
	if d.Open {
		o.done("signups", "Signups are on.")
		return
	}
	o.done("signups", "Signups are off.")
}

func (m *moderation) forgetEndedBans() {
	m.realm.Bans = slices.DeleteFunc(m.realm.Bans, func(b record.Ban) bool { return !b.InForce(m.now) })
}

func (m *moderation) saveRealm() {
	m.forgetEndedBans()
	saved := m.realm
	saved.Bans = slices.Clone(saved.Bans)
	m.save(record.PutRealm{Realm: saved})
}

// Kick closes a player's connection.
type Kick struct{ Name, Reason string }

func (d Kick) carryOut(o admin) {
	o.withNamed(d.Name, func(c *record.Character) {
		p := o.playerOf(c)
		if p == nil {
			o.fail(c.Name + " is not online")
			return
		}
		reason := record.Sanction{Reason: d.Reason}.Term()
		o.logins.dismiss(p, o.actor()+" has kicked you out"+reason+".")
		o.done("kick", "Kicked "+c.Name+reason+".")
	})
}

// Target is a player's name, or else a range of addresses.
type Target struct {
	Name  string
	Range netip.Prefix
}

// withTarget gives then a ban on the target, with no term, and words for it.
// The character is nil for a range.
func (o admin) withTarget(t Target, then func(ban record.Ban, whom string, c *record.Character)) {
	if t.Range.IsValid() {
		then(record.Ban{Range: t.Range}, t.Range.String(), nil)
		return
	}
	o.withNamed(t.Name, func(c *record.Character) { then(record.Ban{Player: c.ID}, c.Name, c) })
}

// liftBan reports whether the same target was under a ban.
func (m *moderation) liftBan(like record.Ban) bool {
	before := len(m.realm.Bans)
	m.realm.Bans = slices.DeleteFunc(m.realm.Bans, func(b record.Ban) bool {
		return b.Player == like.Player && b.Range == like.Range && b.InForce(m.now)
	})
	return len(m.realm.Bans) < before
}

// Ban bans a target, and closes its connections. Its Since is set by the
// world.
type Ban struct {
	Target
	record.Sanction
}

func (d Ban) carryOut(o admin) {
	o.withTarget(d.Target, func(ban record.Ban, whom string, c *record.Character) {
		o.moderation.forgetEndedBans()
		if !o.moderation.liftBan(ban) && len(o.moderation.realm.Bans) >= limit.Bans {
			o.fail(limit.Spell(limit.Bans) + " bans are in force, which is the limit; unban some, or ban a range")
			return
		}
		if c != nil {
			c.EndTokens(record.EndedByBan, 0)
			o.saveAndTell(c, "")
		}
		ban.Sanction = d.StartingAt(o.timestamp())
		o.moderation.realm.Bans = append(o.moderation.realm.Bans, ban)
		o.moderation.saveRealm()
		outcome := "Banned " + whom + ban.Term() + "."
		o.audit("ban", outcome)
		var banned []*player
		for _, p := range o.everyone.players {
			if ban.Covers(p.ID, p.address) {
				banned = append(banned, p)
			}
		}
		o.inSlices(banned, func(p *player) {
			p.EndTokens(record.EndedByBan, 0)
			o.logins.dismiss(p, ban.Notice())
		}, func() { o.answer(outcome) })
	})
}

// Unban undoes Ban.
type Unban struct{ Target }

func (d Unban) carryOut(o admin) {
	o.withTarget(d.Target, func(ban record.Ban, whom string, _ *record.Character) {
		if !o.moderation.liftBan(ban) {
			o.fail("there is no ban on " + whom)
			return
		}
		o.moderation.saveRealm()
		o.done("unban", "Lifted the ban on "+whom+".")
	})
}
