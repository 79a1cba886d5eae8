package world

import (
	"net/netip"
	"slices"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

// Announce tells every player something.
type Announce struct{ Text string }

func (d Announce) carryOut(o order) {
	var m msg.Message = msg.Text(msg.Question, "Announcement: "+d.Text)
	for _, p := range o.everyone.players {
		o.notify(p, m)
	}
	o.done("announce", "Announced to "+counted(o.Online(), "player", "players")+": "+d.Text)
}

// SetMOTD sets the message of the day, or clears it with empty text.
type SetMOTD struct{ Text string }

func (d SetMOTD) carryOut(o order) {
	o.realm.MOTD = d.Text
	o.saveRealm()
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

func (d SetSignups) carryOut(o order) {
	o.realm.SignupsClosed = !d.Open
	o.saveRealm()
	if d.Open {
		o.done("signups", "Signups are on.")
		return
	}
	o.done("signups", "Signups are off.")
}

func (w *World) forgetEndedBans() {
	w.realm.Bans = slices.DeleteFunc(w.realm.Bans, func(b Ban) bool { return !b.InForce(w.now) })
}

func (w *World) saveRealm() {
	w.forgetEndedBans()
	saved := w.realm
	saved.Bans = slices.Clone(saved.Bans)
	w.save(PutRealm{saved})
}

// Kick closes a player's connection.
type Kick struct{ Name, Reason string }

func (d Kick) carryOut(o order) {
	o.withNamed(d.Name, func(c *Character) {
		p := o.playerOf(c)
		if p == nil {
			o.fail(c.Name + " is not online")
			return
		}
		reason := Sanction{Reason: d.Reason}.Term()
		o.dismiss(p, "An admin has kicked you out"+reason+".")
		o.done("kick", "Kicked "+c.Name+reason+".")
	})
}

// Mute stops a player from talking. Its Since is set by the world.
type Mute struct {
	Name string
	Sanction
}

func (d Mute) carryOut(o order) {
	o.withNamed(d.Name, func(c *Character) {
		d.Sanction = d.startingAt(o.timestamp())
		c.Muted = d.Sanction
		o.saveAndTell(c, "An admin has muted you"+d.Term()+".")
		o.done("mute", "Muted "+c.Name+d.Term()+".")
	})
}

// Unmute undoes Mute.
type Unmute struct{ Name string }

func (d Unmute) carryOut(o order) {
	o.withNamed(d.Name, func(c *Character) {
		if !c.Muted.InForce(o.now) {
			o.fail(c.Name + " is not muted")
			return
		}
		c.Muted = Sanction{}
		o.saveAndTell(c, "You may speak again.")
		o.done("unmute", "Unmuted "+c.Name+".")
	})
}

// Target is a player's name, or else a range of addresses.
type Target struct {
	Name  string
	Range netip.Prefix
}

// withTarget gives then a ban on the target, with no term, and words for it.
// The character is nil for a range.
func (o order) withTarget(t Target, then func(ban Ban, whom string, c *Character)) {
	if t.Range.IsValid() {
		then(Ban{Range: t.Range}, t.Range.String(), nil)
		return
	}
	o.withNamed(t.Name, func(c *Character) { then(Ban{Player: c.ID}, c.Name, c) })
}

// liftBan reports whether the same target was under a ban.
func (w *World) liftBan(like Ban) bool {
	before := len(w.realm.Bans)
	w.realm.Bans = slices.DeleteFunc(w.realm.Bans, func(b Ban) bool {
		return b.Player == like.Player && b.Range == like.Range && b.InForce(w.now)
	})
	return len(w.realm.Bans) < before
}

// Banish bans a target, and closes its connections. Its Since is set by the
// world.
type Banish struct {
	Target
	Sanction
}

func (d Banish) carryOut(o order) {
	o.withTarget(d.Target, func(ban Ban, whom string, c *Character) {
		o.forgetEndedBans()
		if !o.liftBan(ban) && len(o.realm.Bans) >= limit.Bans {
			o.fail(limit.Spell(limit.Bans) + " bans are in force, which is the limit; unban some, or ban a range")
			return
		}
		if c != nil {
			c.endTokens(endedByBan, 0)
			o.saveAndTell(c, "")
		}
		ban.Sanction = d.startingAt(o.timestamp())
		o.realm.Bans = append(o.realm.Bans, ban)
		o.saveRealm()
		outcome := "Banned " + whom + ban.Term() + "."
		o.audit("ban", outcome)
		var banned []*player
		for _, p := range o.everyone.players {
			if ban.covers(p.ID, p.address) {
				banned = append(banned, p)
			}
		}
		o.inSlices(banned, func(p *player) {
			p.endTokens(endedByBan, 0)
			o.dismiss(p, ban.Notice())
		}, func() { o.answer(outcome) })
	})
}

// Unban undoes Banish.
type Unban struct{ Target }

func (d Unban) carryOut(o order) {
	o.withTarget(d.Target, func(ban Ban, whom string, _ *Character) {
		if !o.liftBan(ban) {
			o.fail("there is no ban on " + whom)
			return
		}
		o.saveRealm()
		o.done("unban", "Lifted the ban on "+whom+".")
	})
}
