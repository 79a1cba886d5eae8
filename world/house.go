package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// house has the haunted house's rules.
type house struct {
	*kernel
	lives *lives
	sight *sight
}

var houseLesson msg.Message = teach(msg.Faint, "Move with `go north`, `go south`, `go east` and `go west`. "+
	"`get ITEM` picks a thing up, and `inventory` shows what you have.")

func (h *house) welcome(p *player) {
	h.say(p, blank)
	h.say(p, line(plain("Welcome to the haunted house. A "), span(msg.Danger, "Ghost"), plain(" waits below.")))
	six := newListing("To end it you need all six: ", len(h.atlas.Armour))
	for _, item := range h.atlas.Armour {
		six.add(span(msg.Item, item.Name))
	}
	h.sayListing(p, six)
	h.say(p, houseLesson)
}

func (h *house) isArmour(name string) bool {
	return slices.ContainsFunc(h.atlas.Armour, func(item *atlas.Item) bool { return item.Name == name })
}

func (h *house) missingArmour(p *player) []string {
	var missing []string
	for _, item := range h.atlas.Armour {
		if !slices.Contains(p.Items, item.Name) {
			missing = append(missing, item.Name)
		}
	}
	return missing
}

// meetGhost ends a run, one way or the other.
func (h *house) meetGhost(p *player) {
	missing := h.missingArmour(p)
	p.Items = slices.DeleteFunc(p.Items, h.isArmour)
	h.changed(p)
	h.say(p, blank)
	h.say(p, art(&h.atlas.Pictures.Ghost, msg.Soul))
	h.say(p, blank)
	arriving := "comes up from below, smelling of smoke and victory."
	if len(missing) == 0 {
		h.defeatGhost(p)
	} else {
		arriving = "is flung in from below, white as chalk."
		h.say(p, msg.Text(msg.Danger, "The Ghost overwhelms you. Its cold finds the gap where the "+
			series(missing, "and")+" should have been."))
		if !h.lives.wound(p, record.CauseGhost) {
			return
		}
	}
	h.say(p, aside("The house takes back its iron, and sets you down at its door."))
	h.say(p, blank)
	h.relocate(p, h.atlas.Entrance, "is gone.", arriving)
	h.sight.showPlace(p)
	h.welcome(p)
}

func (h *house) defeatGhost(p *player) {
	p.Wins++
	h.say(p, msg.Text(msg.Good, "You defeat the Ghost! Its fingers skid off the iron, the sword takes light, "+
		"and it burns away like a cobweb."))
	h.say(p, text("You have "+counted(p.Wins, "win", "wins")+" to your name."))
	if p.LastWin != h.today() {
		p.LastWin = h.today()
		p.WinDays++
	} else {
		h.say(p, aside("The boards count one win a day, and you have had today's."))
	}
	if p.Lantern {
		h.say(p, text("It leaves a lantern, but one is all that will follow you."))
		return
	}
	p.Lantern = true
	h.say(p, teach(msg.Good, "It leaves you its lantern. At the church, `release NAME` will light one lost soul home."))
}
