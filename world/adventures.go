package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// adventures takes players into and out of adventures, and ends their runs.
type adventures struct {
	*kernel
	barn    *barn
	errands *errands
	journal *journal
	lives   *lives
	logins  *logins
	moves   *moves
	nights  *nights
	parties *parties
	sight   *sight
	traces  *traces
	works   *works
	// advising holds those for whom a guide is at work, so that nobody has two.
	advising map[record.PlayerID]bool
}

// PlaySolo begins the one adventure of a solo atlas, with a character that nobody
// will save. It is answered as a Line is.
type PlaySolo struct{ Session SessionID }

func (in PlaySolo) apply(w *World) {
	a := w.atlas.Adventures[0]
	c := record.Character{ID: 1, Name: "You", Life: record.Life{Room: a.Start.ID, Health: record.MaxHealth}}
	p := w.logins.addPlayer(Login{Session: in.Session}, c)
	w.adventures.show(p, true)
}

func (ad *adventures) play(p *player, what string) {
	name := strings.ToLower(what)
	a := ad.atlas.Adventure(name)
	if i := slices.IndexFunc(ad.atlas.Adventures, func(a *atlas.Adventure) bool { return strings.EqualFold(a.Title, what) }); a == nil && i >= 0 {
		a = ad.atlas.Adventures[i]
	}
	switch night, isNight := ad.nights.named(what); {
	case a != nil:
		ad.start(p, a)
	case isNight:
		ad.nights.play(p, night)
	case strings.Contains(what, "/"):
		ad.works.play(p, what)
	case ad.barn.isMeant(what):
		ad.barn.play(p)
	case what == "" && ad.atlas.Barn != nil:
		ad.say(p, teach(msg.Plain, "Play what? `adventures` lists them, and `play barn` is the legend on its own."))
	case what == "":
		ad.unknown(p, what)
	default:
		ad.works.play(p, what)
	}
}

// start takes p to an adventure from anywhere.
func (ad *adventures) start(p *player, a *atlas.Adventure) {
	if a == p.room.Adventure {
		ad.say(p, teach(msg.Plain, "You are in it now. `restart` begins afresh, and `leave` goes back."))
		return
	}
	from := p.Room
	if p.room.Adventure != nil {
		from = ad.wayBack(p).ID
		ad.park(p, p.room)
	}
	ad.enter(p, a, from, "sets out on an adventure.", "steps out of the mist.")
}

// enter starts or resumes p's run, to go back to from. From is empty for one who walks
// in by the entrance.
func (ad *adventures) enter(p *player, a *atlas.Adventure, from record.RoomID, leaving, arriving string) {
	to, fresh := a.Start, p.RunOf(a.Name) == nil
	if len(p.Runs) == 0 {
		p.Moves = 0
	}
	if left := p.RunOf(a.Name); left != nil && left.Room != "" {
		switch room := ad.room(left.Room); {
		case room == nil || room.Adventure != a || isVillains(room):
			ad.say(p, msg.Text(msg.Question, changedNotice))
			ad.dropRun(p, a)
			fresh = true
		case from != "" || !a.Annex:
			to = room
		default:
			// An annex's door always opens on its start, which is no fair short cut.
			left.Helped = left.Helped || room != a.Start
		}
	}
	if run := p.RunOf(a.Name); !a.Annex || from != "" || len(p.Runs) > 1 || len(p.Runs) == 1 && (run == nil || run.From != "" || run.Room != "") {
		run = ad.keepRun(p, a)
		run.From, run.Room = from, ""
		ad.forgetOldestRun(p)
	}
	ad.relocate(p, to, leaving, arriving)
	p.nudged = false
	ad.noteTry(p, false)
	if ad.show(p, fresh || to == a.Start && a.Annex); fresh {
		ad.setOut(p, a)
	} else {
		ad.regroup(p)
	}
	ad.checkVersion(p)
}

func (ad *adventures) forgetOldestRun(p *player) {
	if len(p.Runs) > limit.Runs {
		i := oldest(p.Runs, func(r record.Run) string { return r.Adventure })
		id, _ := record.WorkOf(p.Runs[i].Adventure)
		where := either(id == 0, p.Runs[i].Adventure, "a player's adventure")
		ad.say(p, aside("You can keep "+counted(limit.Runs, "run", "runs")+", so the oldest, in "+where+", is forgotten."))
		p.Runs = slices.Delete(p.Runs, i, i+1)
	}
}

// oldest returns the index of the run or result to forget first: the oldest in a player's
// work but for the latest, as anyone can make many of those, or else the oldest of all.
func oldest[T record.Run | record.Result](all []T, adventure func(T) string) int {
	return max(0, slices.IndexFunc(all[:len(all)-1], func(one T) bool {
		id, _ := record.WorkOf(adventure(one))
		return id != 0
	}))
}

// show describes where p stands, with the adventure's introduction if it is wanted.
// An annex is a place first, so its own comes after.
func (ad *adventures) show(p *player, introduce bool) {
	a := p.room.Adventure
	if lw := ad.loadedAs(a); lw != nil && lw.use == record.Building {
		ad.works.introduceDraft(p, lw)
	} else if !a.Annex {
		title := line(span(msg.Question, a.Title))
		if lw != nil {
			// The file's own "by" could name anyone.
			title.Spans = append(title.Spans, span(msg.Faint, either(lw.use == record.Trying, ", a draft", "")+", by "+lw.work.By.Name))
		} else if a.By != "" {
			title.Spans = append(title.Spans, span(msg.Faint, ", by "+a.By))
		}
		if ad.sayStory(p, title); introduce {
			ad.introduce(p, a)
		}
		ad.say(p, teach(msg.Faint, "`hint` helps, `restart` begins afresh, and `leave` stops."))
		ad.say(p, blank)
	}
	ad.sight.showPlace(p)
	if ad.sight.showNewPicture(p); !a.Annex || !introduce {
		return
	}
	if ad.say(p, blank); p.welcomed != a {
		p.welcomed = a
		ad.introduce(p, a)
		return
	}
	// An annex is entered again and again, so its welcome is given in full only once.
	first, _, _ := strings.Cut(a.Intro, "\n")
	ad.say(p, joined(text(first), teach(msg.Faint, " `goal` tells the rest again.")))
}

func (ad *adventures) introduce(p *player, a *atlas.Adventure) {
	for row := range strings.Lines(a.Intro) {
		row = strings.TrimSuffix(row, "\n")
		l := text(row)
		if a.Villain != nil && a.Villain.Name != "" && strings.Contains(row, a.Villain.Name) {
			before, after, _ := strings.Cut(row, a.Villain.Name)
			l = line(plain(before), span(msg.Danger, a.Villain.Name), plain(after))
		}
		if !ad.sayStory(p, l) {
			return
		}
	}
	if a.Words.Checklist != "" && a.Villain != nil {
		needed := ad.newListing(a.Words.Checklist + " ")
		for _, fact := range a.Villain.Needs {
			if fact.IsItem {
				needed.add(span(msg.Item, fact.Name))
			}
		}
		if !needed.empty() {
			ad.sayStory(p, needed.line())
		}
	}
	if a.Words.Lesson != "" {
		ad.sayStory(p, marked(p, msg.Faint, a.Words.Lesson))
	}
}

// park notes where p leaves off. One who walks out of the start has nothing to note.
func (ad *adventures) park(p *player, at *atlas.Room) {
	ad.noteTry(p, false)
	if at != at.Adventure.Start {
		ad.keepRun(p, at.Adventure).Room = at.ID
	}
}

// wayBack returns the room that p goes to on leaving the adventure that they are in.
func (ad *adventures) wayBack(p *player) *atlas.Room {
	var ids []record.RoomID
	if run := p.run(); run != nil {
		ids = append(ids, run.From)
	}
	if entrance := p.room.Adventure.Entrance; entrance != nil {
		ids = append(ids, entrance.From)
	}
	for _, id := range ids {
		if room := ad.atlas.Room(id); room != nil && room.Adventure == nil && !ad.isBarn(room) {
			return room
		}
	}
	return ad.atlas.Refuge
}

func (ad *adventures) leave(p *player, _ string) {
	switch {
	case ad.atlas.Solo:
		ad.logins.quit(p, "")
	case p.room.Adventure != nil:
		ad.say(p, line(plain("You leave "+p.room.Adventure.Title+". To go on where you were: "), command(ad.playCommand(p, p.room.Adventure))))
		ad.park(p, p.room)
		ad.goBack(p, ad.wayBack(p))
	default:
		ad.say(p, joined(text("You are in nothing that can be left but by walking."+ad.moves.choiceOfExits(p)), teach(msg.Plain, " `quit` leaves the game.")))
	}
}

const (
	notPlaying    = "You are not in an adventure. `adventures` lists them, and `goal` says what else there is to do."
	changedNotice = "This adventure has been changed, and your run could not go on, so it starts again."
)

func (ad *adventures) goBack(p *player, to *atlas.Room) {
	ad.say(p, blank)
	ad.relocate(p, to, "fades into the mist.", "is back from an adventure.")
	ad.changed(p)
	ad.sight.showPlace(p)
	ad.errands.arrive(p)
}

func (ad *adventures) restart(p *player, _ string) {
	if p.room.Adventure == nil {
		ad.say(p, teach(msg.Plain, notPlaying))
		return
	}
	a, old, moves := p.room.Adventure, *ad.keepRun(p, p.room.Adventure), p.Moves
	ad.say(p, aside("You begin afresh."))
	if ad.startAgain(p, "begins afresh."); a.Annex {
		return
	}
	run := p.run()
	// Scouting ahead must not be free, while a night's one run for the board is to come.
	if run.Left = old.Team; ad.nights.isUnranked(p, a) {
		p.Moves, run.Helped, run.With = moves, old.Helped, old.With
	}
	ad.setOut(p, a)
}

// startAgain puts p at the start of the adventure that they are in, with a new run.
func (ad *adventures) startAgain(p *player, arriving string) {
	a := p.room.Adventure
	resetRun(p, a)
	ad.changed(p)
	ad.say(p, blank)
	ad.relocate(p, a.Start, "is gone.", arriving)
	ad.show(p, true)
}

// resetRun gives p a new run, with the way back of the old one. The caller saves p.
func resetRun(p *player, a *atlas.Adventure) {
	var from record.RoomID
	if run := p.RunOf(a.Name); run != nil {
		from = run.From
	}
	if p.eraseRun(a); !a.Annex || from != "" || len(p.Runs) > 0 {
		putRunLast(&p.Character, a).From = from
	}
	p.nudged = false
}

// loseAnnexRuns goes with the loss of a life, which holds their items.
func (ad *adventures) loseAnnexRuns(p *player) {
	for _, run := range slices.Clone(p.Runs) {
		if a := ad.atlas.Adventure(run.Adventure); a != nil && a.Annex {
			ad.dropRun(p, a)
		}
	}
}
