package world

import (
	"slices"
	"time"

	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// ownSoulAge keeps dying from being a way to bank.
const ownSoulAge = 24 * time.Hour

func (s *souls) release(p *player, name string) {
	if name == "" {
		s.say(p, teach(msg.Plain, "Release whom? `souls` lists the lost."))
		return
	}
	if !s.mayRelease(p) {
		return
	}
	resume := s.suspend(p)
	// Releases take turns, so that two lanterns cannot both find one soul still
	// wandering and bank its treasure twice.
	s.releases = append(s.releases, func() {
		folded := naming.Fold(name)
		read(s.kernel, func(a Reader) (*record.Soul, error) { return a.Wandering(folded) }, func(soul *record.Soul, soulOK bool) {
			s.withCharacter(folded, func(owner *record.Character, ownerOK bool) {
				switch {
				case !resume():
				case !soulOK || !ownerOK:
					s.say(p, msg.Text(msg.Danger, unreadableNotice))
				case s.mayRelease(p):
					s.layToRest(p, name, soul, owner)
				}
				if s.releases = s.releases[1:]; len(s.releases) > 0 {
					s.releases[0]()
				}
			})
		})
	})
	if len(s.releases) == 1 {
		s.releases[0]()
	}
}

func (s *souls) mayRelease(p *player) bool {
	switch {
	case !p.Lantern:
		s.say(p, worded(msg.Plain, s.atlas.Words.NoLantern, "You need a lantern to light a soul home."))
	case s.atlas.Bank == nil: // a reload has taken it away meanwhile
		s.say(p, text("There is nowhere to lay a soul to rest."))
	case p.room != s.atlas.Bank:
		s.say(p, worded(msg.Plain, s.atlas.Words.NoRelease, "A soul can be laid to rest only in: "+s.atlas.Bank.Title+"."))
	default:
		return true
	}
	return false
}

func (s *souls) tooSoonToRelease(p *player, soul *record.Soul) bool {
	return soul.Player == p.ID && s.now.Sub(soul.Lost) < ownSoulAge
}

func (s *souls) layToRest(p *player, name string, soul *record.Soul, owner *record.Character) {
	switch {
	case soul == nil || soul.Player != 0 && (owner == nil || owner.ID != soul.Player):
		s.say(p, text(`No wandering soul answers to "`+excerpt(name)+`". Your lantern burns on.`))
		return
	case s.tooSoonToRelease(p, soul):
		s.say(p, text("Your own soul will not come to you until it is a day old. A friend could call it now."))
		return
	}
	p.Lantern = false
	p.Released++
	s.changed(p)
	s.save(record.ReleaseSoul{Soul: soul.ID, Release: record.Release{Player: p.ID, At: s.timestamp()}})
	s.traces.noteDeed(p, record.Trace{Kind: record.TraceRelease, Soul: soul.ID, Released: soul.Owner()})
	s.say(p, line(span(msg.Good, "You release "), span(msg.Soul, soul.Name),
		plain(". The soul comes in out of the dark, warms its hands at your lantern, and both go out together.")))
	s.announce(p, "lifts a lantern, and the soul of "+soul.Name+" is at rest.")
	if soul.Player != 0 {
		s.repay(owner, p, soul)
	}
	s.haunts = slices.DeleteFunc(s.haunts, func(h *haunt) bool { return h.soul.ID == soul.ID })
	// An older soul of the same name may take its place.
	s.rereadHaunts(func() {})
}

// repay banks a released soul's treasure, and tells its owner now or later.
func (s *souls) repay(owner *record.Character, releaser *player, soul *record.Soul) {
	s.standing.deposit(owner, soul.Treasure)
	note := record.Note{Time: s.timestamp(), Releaser: releaser.ID, ReleaserName: releaser.ShownName(), Text: "released your soul, and it is at rest."}
	switch {
	case owner.ID == releaser.ID:
		note.Releaser, note.Text = 0, "Your soul is at rest."
	case owner.Ignores(releaser.ID):
		note.Releaser, note.Text = 0, "Someone "+note.Text
	}
	if len(soul.Treasure) > 0 {
		note.Text += " What it carried is in your bank: " + theTreasure(soul.Treasure) + "."
	}
	s.talk.deliverNote(owner, note)
	s.saveAndTell(owner, "")
}
