package world

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
	"barnmud/world/source"
	"barnmud/world/spell"
)

// withPublic gives then the public work that typed names, as "mia/moon" does, or tells p
// why none. A name alone will do if only one has it.
func (ws *works) withPublic(p *player, typed string, then func(*record.Listing)) {
	author, name, isPath := strings.Cut(strings.ToLower(typed), "/")
	if !isPath {
		name = author
	}
	author, name = strings.TrimSpace(author), strings.TrimSuffix(strings.TrimSpace(name), ".yaml")
	readFor(ws.kernel, p, func(r Reader) ([]record.Listing, error) {
		if !isPath {
			return worksCalled(r, name)
		}
		work, err := r.WorkNamed(naming.Fold(author), name)
		if work == nil {
			return nil, err
		}
		return []record.Listing{*work}, nil
	}, func(found []record.Listing) {
		switch {
		case len(found) > 1:
			ws.say(p, text("More than one adventure has that name:"))
			ws.showListings(p, found)
		case len(found) == 1 && found[0].IsPublic():
			then(&found[0])
		case len(found) == 1 && found[0].Author == p.ID:
			ws.balk(p, named(teach(msg.Plain, "It is not open to players. `build try {name}` plays your draft."), name))
		default:
			ws.adventures.unknown(p, typed)
		}
	})
}

// worksCalled returns the public works that have a name, and then those that have it for a title.
func worksCalled(r Reader, name string) ([]record.Listing, error) {
	search := record.Search{Words: spell.Words(name), MostWon: true}
	alike, err := r.Catalogue(search)
	named := alike
	if search.Name = name; err == nil && alike.More {
		// Others with the same words may have filled the page.
		named, err = r.Catalogue(search)
	}
	return slices.Concat(
		slices.DeleteFunc(slices.Clone(named.Works), func(l record.Listing) bool { return l.Name != name }),
		slices.DeleteFunc(alike.Works, func(l record.Listing) bool { return l.Name == name || !strings.EqualFold(l.Open.Title, name) }),
	), err
}

func (ws *works) play(p *player, typed string) {
	ws.withPublic(p, typed, func(work *record.Listing) {
		ws.loadFor(p, work.ID, record.Playing, func(lw *loadedWork) { ws.adventures.start(p, lw.adventure) })
	})
}

// loadFor is load while p waits. It tells p if the work cannot be had.
func (ws *works) loadFor(p *player, id record.WorkID, use record.Use, then func(*loadedWork)) {
	resume := ws.suspend(p)
	ws.load(p.ID, id, use, func(lw *loadedWork, err error) {
		var broken brokenDraft
		switch {
		case !resume():
		case errors.As(err, &broken) && use != record.Playing:
			ws.balk(p, text("The draft has mistakes that keep anyone from standing in it:"))
			ws.showProblems(p, broken.Problems)
			ws.say(p, teach(msg.Faint, "`build undo` takes back the last change. Or mend the file, in the browser or by publishing it over SSH."))
		case errors.As(err, &broken):
			ws.balk(p, text("That adventure cannot be loaded. Its author must publish it again."))
		case err != nil:
			ws.balk(p, text(sentenceOf(err)))
		case p.Pending.Stage != record.StageNone || ws.inBarn(p):
			// An admin has moved p meanwhile.
		default:
			then(lw)
		}
	})
}

func (ws *works) showProblems(p *player, problems source.Problems) {
	for _, problem := range problems[:min(len(problems), limit.Named)] {
		where := either(problem.Line > 0, "line "+strconv.Itoa(problem.Line)+": ", "") + either(problem.Level == source.Warning, "warning: ", "")
		ws.say(p, msg.Line{Hang: 4, Spans: []msg.Span{span(msg.Faint, "  "+where), plain(problem.Text)}})
	}
	if more := len(problems) - limit.Named; more > 0 {
		ws.say(p, aside("  and "+strconv.Itoa(more)+" more"))
	}
}

// mayWalk reports whether p may be in a draft: its author may, and their party, unless they are muted.
func (ws *works) mayWalk(p *player, author record.PlayerID) bool {
	return p.ID == author || slices.ContainsFunc(p.mates(), func(mate *player) bool { return mate.ID == author && !mate.Muted.InForce(ws.now) })
}

// checkAccess takes p out of a draft that is no longer theirs to see, and reports whether p stays.
func (ws *works) checkAccess(p *player) bool {
	lw := ws.loadedAs(p.room.Adventure)
	if lw == nil || lw.use == record.Playing || ws.mayWalk(p, lw.work.Author) {
		return true
	}
	ws.notify(p, text("A draft is only for its author's party, so you leave it."))
	back := ws.adventures.wayBack(p)
	ws.dropRun(p, lw.adventure)
	ws.adventures.goBack(p, back)
	return false
}

// checkAccessOfAll follows a change to a party. One who has logged out is checked on coming back.
func (ws *works) checkAccessOfAll(players []*player) {
	for _, p := range players {
		if !p.gone {
			ws.checkAccess(p)
		}
	}
}

func (ws *works) introduceDraft(p *player, lw *loadedWork) {
	ws.say(p, line(span(msg.Question, "Building "+lw.work.Path()), span(msg.Faint, ". Nothing is won or lost here.")))
	if lw.work.Author == p.ID {
		ws.say(p, teach(msg.Faint, "`dig north TITLE` makes a room, `describe WORDS` says what is in this one, and `item NAME` leaves something to find. "+
			"`check` says what it still needs, `undo` takes a change back, `build help` lists the rest, and `leave` stops. All is saved as you go."))
	}
	ws.say(p, blank)
}

// showLair says where the villain would be, in a draft that is being built without it.
func (k *kernel) showLair(p *player) {
	if lw := k.loadedAs(p.room.Adventure); lw != nil && lw.lair == p.room {
		k.say(p, aside("In play, "+the(lw.villain)+lw.villain+" waits here, and to walk in ends the run."))
	}
}

// endTrial follows the end of a run in a draft, which no board counts.
func (ws *works) endTrial(p *player, a *atlas.Adventure, won bool) {
	lw := ws.loadedAs(a)
	if won {
		ws.say(p, text("You took "+counted(p.Moves, "move", "moves")+"."))
	}
	if lw.work.Author == p.ID {
		ws.say(p, named(teach(msg.Faint, "`build {name}` goes on building, and `build publish {name}` opens it to everyone."), lw.work.Name))
	}
}

// typedName is what a player types for an adventure.
func (k *kernel) typedName(a *atlas.Adventure) string {
	if day, ok := k.nightOf(a); ok && day == k.today() {
		return tonight
	}
	if lw := k.loadedAs(a); lw != nil {
		return lw.work.Path()
	}
	return a.Name
}

// playCommand is what takes p into an adventure.
func (k *kernel) playCommand(p *player, a *atlas.Adventure) string {
	switch lw := k.loadedAs(a); {
	case lw == nil || lw.use == record.Playing:
		return "play " + k.typedName(a)
	case lw.work.Author != p.ID:
		return "build with " + lw.work.By.Name
	default:
		return "build " + either(lw.use == record.Trying, "try ", "") + lw.work.Name
	}
}

// placeSeenBy names a room for p. A player's own titles are only for those who have chosen
// to be among them, or they would be a way to talk to everyone.
func (k *kernel) placeSeenBy(p *player, room *atlas.Room) string {
	switch lw := k.loadedAs(room.Adventure); {
	case lw == nil || room.Adventure == p.room.Adventure:
		return room.Title
	case lw.use == record.Playing:
		return lw.work.Path()
	}
	return "a draft"
}

// noteTry tells the author of the work that p is in how far p has got.
func (k *kernel) noteTry(p *player, won bool) {
	if lw := k.loadedAs(p.room.Adventure); lw != nil && lw.use == record.Playing && lw.work.Author != p.ID {
		k.save(record.NoteTry{Try: record.Try{Work: lw.work.ID, Player: p.ID, Room: either(won, "", p.room.Title)}})
	}
}

// searchIn reads what follows "adventures", and returns its words without the page.
func searchIn(typed string) (s record.Search, rest string) {
	words := strings.Fields(strings.ToLower(typed))
	s.Page = 1
	if last := len(words) - 1; last > 0 {
		if page, err := strconv.Atoi(words[last]); err == nil && page > 0 {
			s.Page, words = min(page, limit.SearchEntries), words[:last]
		}
	}
	rest = strings.Join(words, " ")
	for i := 0; i < len(words); i++ {
		switch word := words[i]; {
		case word == "by" && i+1 < len(words):
			i++
			s.Author = naming.Fold(words[i])
		case isOneOf(word, "won", "best", "popular", "top"):
			s.MostWon = true
		case !isOneOf(word, "most", "new", "newest", "latest", "all", "search", "find", "page", "the"):
			s.Words = append(s.Words, spell.Words(word)...)
		}
	}
	return s, rest
}

// search lists a page of the players' adventures.
func (ws *works) search(p *player, typed string) {
	s, rest := searchIn(typed)
	readFor(ws.kernel, p, func(r Reader) (record.Found, error) { return r.Catalogue(s) }, func(found record.Found) {
		if len(found.Works) == 0 && !found.More {
			ws.say(p, teach(msg.Plain, "No player's adventure fits that. `adventures newest` lists them all, and `build` makes one."))
			return
		}
		ws.say(p, msg.Text(msg.Title, "By players, "+either(s.MostWon, "most won", "newest")+" first"+either(s.Page > 1, ", page "+strconv.Itoa(s.Page), "")+":"))
		if ws.showListings(p, found.Works); found.More {
			ws.say(p, line(span(msg.Faint, "More: "), command("adventures "+rest+" "+strconv.Itoa(s.Page+1))))
		}
	})
}

// showNewest follows the list of the world's own adventures.
func (ws *works) showNewest(p *player) {
	readFor(ws.kernel, p, func(r Reader) (record.Found, error) { return r.Catalogue(record.Search{}) }, func(found record.Found) {
		if len(found.Works) == 0 {
			ws.say(p, teach(msg.Faint, "`build` makes an adventure of your own."))
			return
		}
		ws.say(p, msg.Text(msg.Title, "The newest by players:"))
		ws.showListings(p, found.Works[:min(len(found.Works), limit.NewestWorks)])
		ws.say(p, teach(msg.Faint, "More: `adventures newest`, `adventures most won`, `adventures by NAME` or `adventures WORDS`. `build` makes your own."))
	})
}

func (ws *works) showListings(p *player, found []record.Listing) {
	for _, l := range found {
		if !p.Ignores(l.Author) {
			about := ": " + l.Open.Title + ". Par " + strconv.Itoa(l.Open.Par) + "." + either(l.Plays.Won > 0, " Won by "+strconv.Itoa(l.Plays.Won)+".", "")
			ws.say(p, listed(l.Path(), about+progressIn(p, l.ID.Adventure(record.Playing))))
		}
	}
}
