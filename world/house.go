package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
)

var houseLesson msg.Message = teach(msg.Faint, "Move with `go north`, `go south`, `go east` and `go west`. "+
	"`get ITEM` picks a thing up, and `inventory` shows what you have.")

func (w *World) welcomeToHouse(p *player) {
	w.say(p, blank)
	w.say(p, line(plain("Welcome to the haunted house. A "), span(msg.Danger, "Ghost"), plain(" waits below.")))
	six := newListing("To end it you need all six: ", len(w.atlas.Armour))
	for _, item := range w.atlas.Armour {
		six.add(span(msg.Item, item.Name))
	}
	w.sayListing(p, six)
	w.say(p, houseLesson)
}

func (w *World) isArmour(name string) bool {
	return slices.ContainsFunc(w.atlas.Armour, func(item *atlas.Item) bool { return item.Name == name })
}

func (w *World) missingArmour(p *player) []string {
	var missing []string
	for _, item := range w.atlas.Armour {
		if !slices.Contains(p.Items, item.Name) {
			missing = append(missing, item.Name)
		}
	}
	return missing
}

// meetGhost ends a run, one way or the other.
func (w *World) meetGhost(p *player) {
	missing := w.missingArmour(p)
	p.Items = slices.DeleteFunc(p.Items, w.isArmour)
	w.changed(p)
	w.say(p, blank)
	w.say(p, art(&w.atlas.Pictures.Ghost, msg.Soul))
	w.say(p, blank)
	arriving := "comes up from below, smelling of smoke and victory."
	if len(missing) == 0 {
		w.defeatGhost(p)
	} else {
		arriving = "is flung in from below, white as chalk."
		w.say(p, msg.Text(msg.Danger, "The Ghost overwhelms you. Its cold finds the gap where the "+
			series(missing, "and")+" should have been."))
		if !w.wound(p, record.CauseGhost) {
			return
		}
	}
	w.say(p, aside("The house takes back its iron, and sets you down at its door."))
	w.say(p, blank)
	w.relocate(p, w.atlas.Entrance, "is gone.", arriving)
	w.showPlace(p)
	w.welcomeToHouse(p)
}

func (w *World) defeatGhost(p *player) {
	p.Wins++
	w.say(p, msg.Text(msg.Good, "You defeat the Ghost! Its fingers skid off the iron, the sword takes light, "+
		"and it burns away like a cobweb."))
	w.say(p, text("You have "+counted(p.Wins, "win", "wins")+" to your name."))
	if p.LastWin != w.today() {
		p.LastWin = w.today()
		p.WinDays++
	} else {
		w.say(p, aside("The boards count one win a day, and you have had today's."))
	}
	if p.Lantern {
		w.say(p, text("It leaves a lantern, but one is all that will follow you."))
		return
	}
	p.Lantern = true
	w.say(p, teach(msg.Good, "It leaves you its lantern. At the church, `release NAME` will light one lost soul home."))
}
