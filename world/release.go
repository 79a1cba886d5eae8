package world

import (
	"time"

	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

const (
	lantern = "lantern"
	// ownSoulAge keeps dying from being a way to bank.
	ownSoulAge = 24 * time.Hour
)

func (w *World) release(p *player, name string) {
	if name == "" {
		w.say(p, teach(msg.Plain, "Release whom? `souls` lists the lost."))
		return
	}
	if !w.mayRelease(p) {
		return
	}
	resume := w.suspend(p)
	// Releases take turns, so that two lanterns cannot both find one soul still
	// wandering and bank its treasure twice.
	w.releases = append(w.releases, func() {
		key := naming.Fold(name)
		read(w, func(a Reader) (*record.Soul, error) { return a.Wandering(key) }, func(soul *record.Soul, soulOK bool) {
			w.withCharacter(key, func(owner *record.Character, ownerOK bool) {
				switch {
				case !resume():
				case !soulOK || !ownerOK:
					w.say(p, msg.Text(msg.Danger, unreadableNotice))
				case w.mayRelease(p):
					w.layToRest(p, name, soul, owner)
				}
				if w.releases = w.releases[1:]; len(w.releases) > 0 {
					w.releases[0]()
				}
			})
		})
	})
	if len(w.releases) == 1 {
		w.releases[0]()
	}
}

func (w *World) mayRelease(p *player) bool {
	switch {
	case !p.Lantern:
		w.say(p, teach(msg.Plain, "You need a lantern to light a soul home, and the Ghost has them: `travel house`."))
	case p.room != w.atlas.Church:
		w.say(p, teach(msg.Plain, "A soul can be laid to rest only in the church: `travel church`."))
	default:
		return true
	}
	return false
}

func (w *World) tooSoonToRelease(p *player, soul *record.Soul) bool {
	return soul.Player == p.ID && w.now.Sub(soul.Lost) < ownSoulAge
}

func (w *World) layToRest(p *player, name string, soul *record.Soul, owner *record.Character) {
	switch {
	case soul == nil || soul.Player != 0 && (owner == nil || owner.ID != soul.Player):
		w.say(p, text(`No wandering soul answers to "`+excerpt(name)+`". Your lantern burns on.`))
		return
	case w.tooSoonToRelease(p, soul):
		w.say(p, text("Your own soul will not come to you until it is a day old. A friend could call it now."))
		return
	}
	p.Lantern = false
	p.Released++
	w.changed(p)
	w.save(record.ReleaseSoul{Soul: soul.ID, Release: record.Release{Player: p.ID, At: w.timestamp()}})
	w.say(p, line(span(msg.Good, "You release "), span(msg.Soul, soul.Name),
		plain(". The soul comes in out of the dark, warms its hands at your lantern, and both go out together.")))
	w.announce(p, "lifts a lantern, and the soul of "+soul.Name+" is at rest.")
	if soul.Player != 0 {
		w.repay(owner, p, soul)
	}
	w.dropHaunt(soul.ID)
	// An older soul of the same name may take its place.
	w.rereadHaunts(func() {})
}

// repay banks a released soul's treasure, and tells its owner now or later.
func (w *World) repay(owner *record.Character, releaser *player, soul *record.Soul) {
	w.deposit(owner, soul.Treasure)
	note := record.Note{Time: w.timestamp(), Releaser: releaser.ID, ReleaserName: releaser.ShownName(), Text: "released your soul, and it is at rest."}
	switch {
	case owner.ID == releaser.ID:
		note.Releaser, note.Text = 0, "Your soul is at rest."
	case owner.Ignores(releaser.ID):
		note.Releaser, note.Text = 0, "Someone "+note.Text
	}
	if len(soul.Treasure) > 0 {
		note.Text += " What it carried is in your bank: " + theTreasure(soul.Treasure) + "."
	}
	w.deliverNote(owner, note)
	w.saveAndTell(owner, "")
}
