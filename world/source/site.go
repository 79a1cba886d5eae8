package source

import (
	"cmp"
	"fmt"
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/record"
	"barnmud/world/spell"
)

// site is a world that adventures are being added to, and what is taken in it.
type site struct {
	*atlas.Atlas
	areas   *draft
	ids     map[record.RoomID]bool
	numbers map[int]bool
	// things says what has each name, as spell.Bare leaves it, and prizes spells those
	// that can be won.
	things, prizes map[string]string
	// entrances has the name of the adventure that each leads to.
	entrances map[atlas.Entrance]string
	// lifted is the name of the annex that came out of the areas, if one did.
	lifted string
}

func newSite(a *atlas.Atlas, land *areas) *site {
	s := &site{
		Atlas: a, areas: land.draft, ids: map[record.RoomID]bool{}, numbers: map[int]bool{},
		things: map[string]string{}, prizes: map[string]string{atlas.Lantern: atlas.Lantern}, entrances: map[atlas.Entrance]string{},
	}
	for _, treasure := range a.Treasures {
		bare := spell.Bare(treasure.Name)
		s.things[bare], s.prizes[bare] = fmt.Sprintf("the treasure %q", treasure.Name), treasure.Name
	}
	for _, d := range land.drafts() {
		s.add(d)
	}
	if land.annex != nil {
		s.lifted = land.annex.adventure.Name
	}
	return s
}

func (s *site) add(d *draft) {
	for _, e := range d.entries {
		s.ids[e.ID], s.numbers[e.Number] = true, true
	}
	a := d.adventure
	if a == nil || a.Annex {
		for _, item := range d.story.Items {
			s.things[spell.Bare(item.Name)] = fmt.Sprintf("the world's item %q", item.Name)
		}
	}
	if a != nil {
		s.Adventures = append(s.Adventures, a)
	}
	if a != nil && a.OwnPrize != nil {
		s.things[spell.Bare(a.OwnPrize.Name)] = fmt.Sprintf("the prize of the adventure %q", a.Name)
	}
	if a != nil && a.Entrance != nil {
		s.entrances[*a.Entrance] = a.Name
	}
}

// place adds a revision to the world and returns it, or nil if it does not fit. One
// that players may be in is made afresh if it has to change.
func (s *site) place(world *loader, r *revision) (*revision, Problems) {
	l, d := world.forAdventure(), r.draft
	l.keepText(r.file, r.text)
	s.checkNames(l, r)
	l.checkSets(s.Story, d.plot.sets, "a win")
	entrance, prize := s.entrance(l, d.plot), s.prize(l, d)
	if l.failed() {
		return nil, l.findings()
	}
	numbers := d.chooseNumbers(s.numbers)
	a := d.adventure
	same := a.Prize == prize && *cmp.Or(a.Entrance, &atlas.Entrance{}) == *cmp.Or(entrance, &atlas.Entrance{}) &&
		slices.EqualFunc(d.entries, numbers, func(room *roomEntry, number int) bool { return room.Number == number })
	if r.settled && !same {
		if r = world.newRevision(r.name, r.file, r.text); r.draft == nil {
			return nil, r.problems
		}
	}
	if !r.settled {
		r.draft.adventure.Entrance, r.draft.adventure.Prize, r.settled = entrance, prize, true
		r.draft.setNumbers(numbers)
	}
	s.add(r.draft)
	return r, l.findings()
}

// checkNames checks what an adventure shares with the world. Numbers in one that is no
// annex are its own affair, so it is given others if they are taken.
func (s *site) checkNames(l *loader, r *revision) {
	d, annex := r.draft, r.draft.adventure.Annex
	if r.name == s.lifted || r.name == "barn" && s.Barn != nil {
		l.report(position{file: r.file}, fmt.Sprintf(`"play %s" already means something in this world; give the file another name`, r.name))
		return
	}
	for _, room := range d.entries {
		if s.ids[room.ID] {
			l.report(room.where("id"), fmt.Sprintf(`the id %q is already used in this world; give this room another "id"`, room.ID))
		} else if annex && s.numbers[room.number] {
			l.report(room.where("number"), fmt.Sprintf("the number %d is already used in this world; remove it, to have one chosen", room.number))
		}
	}
	if !annex {
		return
	}
	for _, item := range d.story.Items {
		if other := s.things[spell.Bare(item.Name)]; other != "" {
			l.report(d.itemsAt[item], fmt.Sprintf("%q reads the same as %s, and an annex shares the world's names; give it another", item.Name, other))
		}
	}
}

func (s *site) entrance(l *loader, p plot) *atlas.Entrance {
	from := l.room(s.areas, p.entrance)
	if from == nil {
		return nil
	}
	entrance := atlas.Entrance{From: from.ID, Way: p.way}
	taken := slices.ContainsFunc(from.Exits, func(exit *atlas.Exit) bool { return exit.Way == p.way }) ||
		slices.ContainsFunc(from.Actions, func(c *atlas.Command) bool {
			way, ok := wayOf(c)
			return ok && way == p.way
		})
	switch other := s.entrances[entrance]; {
	case s.Barn != nil && from == s.Barn.Room:
		l.report(p.entrance.at, fmt.Sprintf("%q is the barn, which has just one exit; choose another room", from.Title))
	case taken:
		l.report(p.entrance.at, fmt.Sprintf("%q already has a way %s; choose a direction that is free", from.Title, p.way))
	case other != "":
		l.report(p.entrance.at, fmt.Sprintf("%s from %q already leads to the adventure %q; choose a direction that is free", p.way, from.Title, other))
	}
	return &entrance
}

func (s *site) prize(l *loader, d *draft) string {
	r := d.plot.prize
	if d.adventure.OwnPrize != nil {
		bare := spell.Bare(r.name)
		other := s.things[bare]
		if d.adventure.Annex && slices.ContainsFunc(d.story.Items, func(item *atlas.Item) bool { return spell.Bare(item.Name) == bare }) {
			other = "one of this annex's items"
		}
		if other != "" {
			l.report(r.at, fmt.Sprintf("%q reads the same as %s; give it another name", r.name, other))
		}
		return r.name
	}
	prize := s.prizes[spell.Bare(r.name)]
	if prize == "" && r.given() {
		var known []string
		for _, treasure := range s.Treasures {
			known = append(known, treasure.Name)
		}
		l.reportAs(kindUnknownName, r.at, fmt.Sprintf("there is no treasure %q%s", r.name,
			cmp.Or(l.suggest(r.name, known), fmt.Sprintf(`; add "%s: 10" to %s`, r.name, treasuresFile))))
	}
	return prize
}
