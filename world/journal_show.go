package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
)

func (j *journal) verbs() []verb {
	story := j.atlas.Story
	return []verb{{
		name: "journal", aliases: []string{"j", "secrets", "threads"}, kind: shows, group: adventuring, args: "[all|SECRET|PLACE]",
		lacks: (story == nil || story.Journal.IsEmpty()) && j.atlas.Errands == nil, run: j.show, offers: fixed("all"),
		help: "See your open threads, the secrets that you have found, and where more lie. Name a secret to read it again, or a place for its clues.",
	}}
}

func (j *journal) show(p *player, about string) {
	// The files may have changed, or an admin have granted something.
	k := j.tellNews(p, knowledgeOf(p.Items, p.Flags))
	if about != "" {
		j.showPart(p, k, about)
		return
	}
	said := len(j.effects.Say)
	if open := j.openThreads(k); len(open) > 0 {
		j.say(p, msg.Text(msg.Title, "Open threads"))
		for _, thread := range open {
			j.showEntry(p, thread.Name, thread.Text)
		}
	}
	if len(j.entries().Secrets) > 0 {
		j.showSecrets(p, k)
	}
	if j.errands.showOpen(p); len(j.effects.Say) == said {
		j.say(p, text("There is nothing in your journal yet."))
	}
}

func (j *journal) showEntry(p *player, name, words string) {
	entry := joined(line(span(msg.Item, "  "+name), plain(either(words == "", "", ": "))), worded(msg.Plain, words))
	entry.Hang = 4
	j.say(p, entry)
}

func (j *journal) showSecrets(p *player, k knowledge) {
	found := j.found(k)
	j.say(p, msg.Text(msg.Title, "Secrets: "+j.tally(len(found))))
	if finale := j.entries().Finale; finale != nil && k.Has(finale.Flag) {
		j.say(p, line(span(msg.Good, "You have earned a name: "), entryLink(finale.Flag.Name), span(msg.Good, ".")))
	}
	names := newListing("Found: ", len(found))
	for _, s := range found {
		names.add(entryLink(s.Flag.Name))
	}
	if j.sayListing(p, names); len(found) > 0 {
		j.say(p, teach(msg.Faint, "`journal all` has what you learnt from each."))
	}
	var rooms []*atlas.Room
	hidden := map[*atlas.Room]int{}
	for _, s := range j.entries().Secrets {
		if !k.Has(s.Flag) {
			if hidden[s.Room]++; hidden[s.Room] == 1 {
				rooms = append(rooms, s.Room)
			}
		}
	}
	places := newListing("Still hidden at: ", limit.JournalPlaces)
	for _, room := range rooms[:min(len(rooms), limit.JournalPlaces)] {
		places.add(msg.Span{Text: times(room.Title, hidden[room]), Style: msg.Exit, Command: "journal " + room.Title})
	}
	places.more(len(rooms) - limit.JournalPlaces)
	j.sayListing(p, places)
	j.showClues(p, k, p.room)
}

// hintHere gives the clues to what p has yet to find in this room, and reports whether there are any.
func (j *journal) hintHere(p *player) bool {
	return !j.entries().IsEmpty() && j.showClues(p, knowledgeOf(nil, p.Flags), p.room)
}

func (j *journal) showClues(p *player, k knowledge, room *atlas.Room) (shown bool) {
	for _, s := range j.entries().Secrets {
		if s.Room == room && s.Clue != "" && !k.Has(s.Flag) {
			clue := joined(aside(either(room == p.room, "A clue, here: ", "A clue, there: ")), worded(msg.Plain, s.Clue))
			clue.Hang, shown = 2, true
			j.say(p, clue)
		}
	}
	return shown
}

// showPart shows all the secrets that p has found, or the entry or place that fits some words best.
func (j *journal) showPart(p *player, k knowledge, about string) {
	words, found := parse.Words(about), j.found(k)
	words = words[:min(len(words), limit.NounWords)]
	if isOneOf(about, "all", "secrets", "found") {
		j.say(p, msg.Text(msg.Title, "Secrets: "+j.tally(len(found))))
		for _, s := range found {
			j.showEntry(p, s.Flag.Name, s.Text)
		}
		return
	}
	best := parse.None
	show := func() {
		j.balk(p, joined(text(`Your journal has nothing on "`+excerpt(about)+`". `), teach(msg.Plain, "`journal` shows what it has.")))
	}
	offer := func(name string, own func()) {
		if fit := parse.Fits(words, parse.Slip, name); fit > best {
			best, show = fit, own
		}
	}
	for _, thread := range j.openThreads(k) {
		offer(thread.Name, func() { j.showEntry(p, thread.Name, thread.Text) })
	}
	for _, s := range j.entries().Secrets {
		offer(s.Room.Title, func() { j.showPlace(p, k, s.Room) })
		if k.Has(s.Flag) {
			offer(s.Flag.Name, func() { j.showEntry(p, s.Flag.Name, s.Text) })
		}
	}
	if finale := j.entries().Finale; finale != nil && k.Has(finale.Flag) {
		offer(finale.Flag.Name, func() { j.showFinale(p, finale) })
	}
	show()
}

func (j *journal) showPlace(p *player, k knowledge, room *atlas.Room) {
	j.say(p, msg.Text(msg.Title, "Secrets of "+room.Title))
	for _, s := range j.found(k) {
		if s.Room == room {
			j.showEntry(p, s.Flag.Name, s.Text)
		}
	}
	if !j.showClues(p, k, room) {
		more := slices.ContainsFunc(j.entries().Secrets, func(s *atlas.Secret) bool { return s.Room == room && !k.Has(s.Flag) })
		j.say(p, aside(either(more, "There is more to be found there.", "It has nothing more to hide.")))
	}
}

func (j *journal) showFinale(p *player, finale *atlas.Secret) {
	if j.say(p, blank); finale.Picture != nil {
		j.say(p, art(finale.Picture, msg.Good))
		j.say(p, blank)
	}
	j.say(p, msg.Text(msg.Title, finale.Flag.Name))
	j.say(p, worded(msg.Good, finale.Text, "You have found every secret."))
}
