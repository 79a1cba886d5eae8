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
		name: "journal", aliases: []string{"j", "secrets", "threads"}, kind: shows, group: adventuring, args: "[threads|secrets|all|NAME]",
		lacks: (story == nil || story.Journal.IsEmpty()) && j.atlas.Errands == nil, run: j.show, offers: fixed("threads", "secrets", "all"),
		help: "See what to do next. `journal threads` has every open thread, `journal secrets` what is found and where more lie, and `journal all` the whole book. " +
			"Name a thread or a secret to read it, or a place for its clues.",
	}}
}

func (j *journal) show(p *player, about string) {
	// The files may have changed, or an admin have granted something.
	k := j.tellNews(p, knowledgeOf(p.Items, p.Flags))
	if verb, _ := parse.FirstWord(p.command); about == "" && isOneOf(verb, "threads", "secrets") {
		about = verb
	}
	said := len(j.effects.Say)
	switch {
	case about == "":
		j.showNext(p, k)
		j.showTally(p, k)
	case isOneOf(about, "threads", "errands"):
		j.showThreads(p, k)
	case isOneOf(about, "secrets", "found"):
		j.showSecrets(p, k, false)
	case isOneOf(about, "all"):
		j.showThreads(p, k)
		j.showSecrets(p, k, true)
	default:
		j.showPart(p, k, about)
	}
	if len(j.effects.Say) == said {
		j.say(p, text(either(about == "", "There is nothing in your journal yet.", "There is nothing in that part of your journal.")))
	}
}

// showNext gives the errands and the first few threads, and only names the rest, so
// that the journal fits one screen.
func (j *journal) showNext(p *player, k knowledge) {
	steps, open := j.errands.nextSteps(p), j.openThreads(k)
	if len(steps)+len(open) == 0 {
		return
	}
	j.say(p, msg.Text(msg.Title, "What to do next"))
	for _, step := range steps {
		j.say(p, step)
	}
	first := min(len(open), max(0, limit.JournalNext-len(steps)))
	for _, thread := range open[:first] {
		j.showEntry(p, thread.Name, thread.Text)
	}
	rest := open[first:]
	names := j.newListing("Also open: ")
	for _, thread := range rest[:min(len(rest), limit.JournalNamed)] {
		names.add(entryLink(thread.Name))
	}
	if names.more(len(rest) - limit.JournalNamed); !names.empty() {
		all := names.line()
		all.Spans = append(all.Spans, teach(msg.Faint, ". `journal threads` has them all.").Spans...)
		j.say(p, all)
	}
}

// showTally counts the secrets, and gives one clue to this room's.
func (j *journal) showTally(p *player, k knowledge) {
	if len(j.entries().Secrets) == 0 {
		return
	}
	j.showCount(p, k)
	if clues := j.clues(k, p.room); len(clues) > 0 {
		j.showClue(p, clues[0])
	}
	j.say(p, teach(msg.Faint, "`journal secrets` lists those that you have found, and says where more lie."))
}

func (j *journal) showCount(p *player, k knowledge) {
	j.say(p, msg.Text(msg.Title, "Secrets: "+j.tally(len(j.found(k)))))
	if finale := j.entries().Finale; finale != nil && k.Has(finale.Flag) {
		j.say(p, line(span(msg.Good, "You have earned a name: "), entryLink(finale.Flag.Name), span(msg.Good, ".")))
	}
}

func (j *journal) showThreads(p *player, k knowledge) {
	j.errands.showOpen(p)
	if open := j.openThreads(k); len(open) > 0 {
		j.say(p, msg.Text(msg.Title, "Open threads"))
		for _, thread := range open {
			j.showEntry(p, thread.Name, thread.Text)
		}
	}
}

func (j *journal) showEntry(p *player, name, words string) {
	entry := joined(line(span(msg.Item, "  "+name), plain(either(words == "", "", ": "))), j.withPlaces(p, worded(msg.Plain, words)))
	entry.Hang = 4
	j.say(p, entry)
}

func (j *journal) showSecrets(p *player, k knowledge, inFull bool) {
	if len(j.entries().Secrets) == 0 {
		return
	}
	j.showCount(p, k)
	found := j.found(k)
	names := j.newListing("Found: ")
	for _, s := range found {
		if inFull {
			j.showEntry(p, s.Flag.Name, s.Text)
		} else {
			names.add(entryLink(s.Flag.Name))
		}
	}
	if j.sayListing(p, names); !inFull && len(found) > 0 {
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
	places := j.newListing("Still hidden at: ")
	for _, room := range rooms[:min(len(rooms), limit.JournalPlaces)] {
		places.add(msg.Span{Text: times(room.Title, hidden[room]), Style: msg.Exit, Command: either(p.inOwnWorld(), "journal ", "go to ") + room.Title})
	}
	places.more(len(rooms) - limit.JournalPlaces)
	j.sayListing(p, places)
	j.showClues(p, k, p.room)
}

// hintHere gives the clues to what p has yet to find in this room, and reports whether there are any.
func (j *journal) hintHere(p *player) bool {
	return !j.entries().IsEmpty() && j.showClues(p, knowledgeOf(nil, p.Flags), p.room)
}

// clues returns a room's secrets that have a clue, and are yet to be found.
func (j *journal) clues(k knowledge, room *atlas.Room) (hidden []*atlas.Secret) {
	for _, s := range j.entries().Secrets {
		if s.Room == room && s.Clue != "" && !k.Has(s.Flag) {
			hidden = append(hidden, s)
		}
	}
	return hidden
}

func (j *journal) showClues(p *player, k knowledge, room *atlas.Room) (shown bool) {
	clues := j.clues(k, room)
	for _, s := range clues {
		j.showClue(p, s)
	}
	return len(clues) > 0
}

func (j *journal) showClue(p *player, s *atlas.Secret) {
	clue := joined(aside(either(s.Room == p.room, "A clue, here: ", "A clue, there: ")), j.withPlaces(p, worded(msg.Plain, s.Clue)))
	clue.Hang = 2
	j.say(p, clue)
}

// showPart shows the entry or place that fits some words best.
func (j *journal) showPart(p *player, k knowledge, about string) {
	words := parse.Words(about)
	words = words[:min(len(words), limit.NounWords)]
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
	j.say(p, j.withPlaces(p, msg.Text(msg.Title, "Secrets of "+room.Title)))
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
