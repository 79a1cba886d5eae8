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
	folded := naming.Fold(name)
	s.inTurn(p, func(r Reader) (*record.Soul, error) { return r.Wandering(folded) }, folded, func(soul *record.Soul, owner *record.Character) {
		if s.mayRelease(p) {
			s.layToRest(p, name, soul, owner)
		}
	})
}

// inTurn finds a soul, and the character with a name or else with the soul's, and gives
// them to then if p is still there. All who would lay a soul to rest take turns, so
// that two cannot both find it still wandering and bank its treasure twice.
func (s *souls) inTurn(p *player, find func(Reader) (*record.Soul, error), name naming.Folded, then func(*record.Soul, *record.Character)) {
	resume := s.suspend(p)
	s.releases = append(s.releases, func() {
		read(s.kernel, find, func(soul *record.Soul, soulOK bool) {
			if name == "" && soul != nil {
				name = naming.Fold(soul.Name)
			}
			s.withCharacter(name, func(owner *record.Character, ownerOK bool) {
				switch {
				case !resume():
				case !soulOK || !ownerOK:
					s.say(p, msg.Text(msg.Danger, unreadableNotice))
				default:
					then(soul, owner)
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
	s.say(p, line(span(msg.Good, "You release "), span(msg.Soul, soul.Name),
		plain(". The soul comes in out of the dark, warms its hands at your lantern, and both go out together.")))
	s.announce(p, "lifts a lantern, and the soul of "+soul.Name+" is at rest.")
	s.rest(p, soul, owner, "released your soul, and it is at rest.", "")
}

// rest lays a soul to rest for p, in its turn. The owner is told p's deed, and then the story.
func (s *souls) rest(p *player, soul *record.Soul, owner *record.Character, deed, story string) {
	p.Released++
	s.changed(p)
	release := record.Release{Player: p.ID, At: s.timestamp()}
	s.save(record.ReleaseSoul{Soul: soul.ID, Release: release})
	s.traces.noteDeed(p, record.Trace{Kind: record.TraceRelease, Soul: soul.ID, Released: soul.Owner()})
	s.errands.noteRest(p, soul.ID, release)
	if soul.Player != 0 {
		s.repay(owner, p, soul, deed, story)
	}
	s.haunts = slices.DeleteFunc(s.haunts, func(h *haunt) bool { return h.soul.ID == soul.ID })
	// An older soul of the same name may take its place.
	s.rereadHaunts(func() {})
}

// repay banks a released soul's treasure, and tells its owner now or later.
func (s *souls) repay(owner *record.Character, releaser *player, soul *record.Soul, deed, story string) {
	s.standing.deposit(owner, soul.Treasure)
	note := record.Note{Time: s.timestamp(), Releaser: releaser.ID, ReleaserName: releaser.ShownName(), Text: deed}
	switch {
	case owner.ID == releaser.ID:
		note.Releaser, note.Text = 0, "Your soul is at rest."
	case owner.Ignores(releaser.ID):
		note.Releaser, note.Text = 0, "Someone "+note.Text
	}
	if story != "" {
		note.Text += " " + story
	}
	if len(soul.Treasure) > 0 {
		note.Text += " What it carried is in your bank: " + theTreasure(soul.Treasure) + "."
	}
	s.talk.deliverNote(owner, note)
	s.saveAndTell(owner, "")
}
