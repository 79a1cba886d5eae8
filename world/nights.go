package world

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
)

// nights has the house that stands anew each night. Each is an adventure of its own, a
// guest, so a run in one outlasts its night.
type nights struct {
	*kernel
	adventures *adventures

	build NightBuilder
	// waiting are those who want a house that is being built.
	waiting map[record.Day][]func(*atlas.Adventure)
}

// NightBuilder returns a night's house, under its record.NightName. It is called on
// goroutines of its own.
type NightBuilder func(record.Day) (*atlas.Adventure, error)

// BuildNightsWith lets a world that wants a nightly house have one.
func (w *World) BuildNightsWith(build NightBuilder) {
	w.nights.build, w.nights.waiting = build, map[record.Day][]func(*atlas.Adventure){}
}

const tonight = "tonight"

// stand reports whether this world has them. A host's own file of that name comes first.
func (n *nights) stand() bool {
	return n.atlas.Tonight && n.build != nil && n.atlas.Adventure(tonight) == nil
}

func (n *nights) isKept(day record.Day) bool { return record.IsNightKept(day, n.today()) }

// named returns the night that typed means: "tonight", "last night" or a house's own name.
func (n *nights) named(typed string) (record.Day, bool) {
	if !n.stand() {
		return 0, false
	}
	switch phrase := parse.Phrase(typed); phrase {
	case tonight, "tonights", "tonights house", "today", "daily":
		return n.today(), true
	case "last night", "last nights", "last nights house", "yesterday":
		return n.today() - 1, true
	default:
		if a := n.guests[record.NightName(n.today())]; a != nil && parse.Phrase(a.Title) == phrase {
			return n.today(), true
		}
	}
	return record.NightOf(strings.ToLower(typed))
}

// nightOf returns the night of a nightly house, or false for any other adventure.
func (k *kernel) nightOf(a *atlas.Adventure) (record.Day, bool) {
	day, ok := record.NightOf(a.Name)
	return day, ok && k.guests[a.Name] == a
}

// withHouse gives then a night's house, at once if it stands, or nil if it cannot be built.
func (n *nights) withHouse(day record.Day, then func(*atlas.Adventure)) {
	if a := n.guests[record.NightName(day)]; a != nil {
		then(a)
		return
	}
	if n.waiting[day] = append(n.waiting[day], then); len(n.waiting[day]) > 1 {
		return
	}
	build := n.build
	compute(n.kernel, func() *atlas.Adventure {
		a, _ := build(day) // the builder logs why
		return a
	}, func(a *atlas.Adventure) {
		for _, old := range n.guests {
			if night, ok := n.nightOf(old); ok && !n.isKept(night) {
				n.dismissGuest(old)
			}
		}
		if a != nil {
			n.guests[a.Name] = a
		}
		n.serve(day, a)
	})
}

// serve lets in those who wait a few at a time, as thousands may at midnight.
func (n *nights) serve(day record.Day, a *atlas.Adventure) {
	waiting := n.waiting[day]
	served := waiting[:min(len(waiting), limit.PlayersPerStep)]
	if n.waiting[day] = waiting[len(served):]; len(served) == len(waiting) {
		delete(n.waiting, day)
	} else {
		n.whenSaved(func() { n.serve(day, a) })
	}
	for _, then := range served {
		then(a)
	}
}

// withHouseFor is withHouse while p waits.
func (n *nights) withHouseFor(p *player, day record.Day, then func(*atlas.Adventure)) {
	resume := n.suspend(p)
	n.withHouse(day, func(a *atlas.Adventure) {
		switch {
		case !resume():
		case a == nil:
			n.balk(p, msg.Text(msg.Danger, unreadableNotice))
		default:
			then(a)
		}
	})
}

// isAwaitedBy reports whether a character stands in a house that must be built before
// they can come in.
func (n *nights) isAwaitedBy(c *record.Character) (record.Day, bool) {
	day, ok := record.NightOf(string(c.Room))
	return day, ok && n.stand() && n.isKept(day) && n.room(c.Room) == nil && n.guests[record.NightName(day)] == nil
}

func (n *nights) play(p *player, day record.Day) {
	if day != n.today() && (!n.isKept(day) || p.RunOf(record.NightName(day)) == nil) {
		n.balk(p, teach(msg.Plain, "That house is not standing. Only a run that you began in it could go on. `play tonight` enters the one that is."))
		return
	}
	n.withHouseFor(p, day, func(a *atlas.Adventure) {
		var unfinished string
		for _, run := range slices.Clone(p.Runs) {
			switch night, ok := record.NightOf(run.Adventure); {
			case !ok || night == day || n.atlas.Adventure(run.Adventure) != nil:
			case n.isKept(night):
				unfinished = run.Adventure
			case p.room.Adventure == nil || p.room.Adventure.Name != run.Adventure:
				n.dropRun(p, &atlas.Adventure{Name: run.Adventure})
			}
		}
		if p.room.Adventure != a && p.RunOf(a.Name) == nil {
			n.say(p, aside(either(record.FinishOf(p.Nights, a.Name) == nil,
				"This house is the same for everyone, until 00:00 UTC. Your first finished run goes on its board, with every move that you make, restarts and all.",
				"You have had your run for the board, so this one is for its own sake.")))
			if unfinished != "" {
				n.say(p, named(teach(msg.Faint, "An earlier night's run can still be finished: `play {name}`."), unfinished))
			}
		}
		n.adventures.start(p, a)
	})
}

// isUnranked reports whether p has yet to finish a run in a nightly house.
func (n *nights) isUnranked(p *player, a *atlas.Adventure) bool {
	_, ok := n.nightOf(a)
	return ok && record.FinishOf(p.Nights, a.Name) == nil
}

// finish puts p's first finished run on the night's board, and counts a win in p's streak.
func (n *nights) finish(p *player, a *atlas.Adventure, won bool) {
	day, _ := n.nightOf(a)
	run := n.keepRun(p, a)
	if won {
		p.Streak.Add(day)
	}
	if !n.isUnranked(p, a) {
		n.say(p, text(either(won, tookMoves(p, a)+" ", "")+"The board keeps your first run."))
		return
	}
	first := record.Finish{Adventure: a.Name, Moves: p.Moves, At: n.timestamp(), Lost: !won, Helped: run.Helped}
	if won {
		first.With = run.With
	}
	p.Nights = append(slices.DeleteFunc(p.Nights, func(f record.Finish) bool {
		night, _ := record.NightOf(f.Adventure)
		return !n.isKept(night)
	}), first)
	board := named(teach(msg.Plain, "It is on the board: `top {name}`."), n.typedName(a))
	if run.Helped {
		board = text("You had help, so it is not on the board.")
	}
	n.say(p, joined(text(either(won, tookMoves(p, a), "That was your first run.")+" "), board))
	if !won {
		n.say(p, aside("A win on another try still keeps your streak."))
	}
	n.showShareLine(p, a)
}

// showShareLine gives a line to paste to friends, which gives nothing away.
func (n *nights) showShareLine(p *player, a *atlas.Adventure) {
	day, _ := n.nightOf(a)
	first := record.FinishOf(p.Nights, a.Name)
	how := "won in " + counted(first.Moves, "move", "moves")
	switch {
	case first.Lost:
		how = "lost after " + counted(first.Moves, "move", "moves")
	case first.Helped:
		how += " with help"
	case len(first.With) > 0:
		how += " by a party of " + strconv.Itoa(len(first.With))
	}
	how += ", par " + strconv.Itoa(a.Par)
	if streak := p.Streak.On(n.today()); streak > 0 {
		how += ", streak " + strconv.Itoa(streak)
	}
	n.say(p, aside("A line for your friends:"))
	share := msg.Text(msg.Share, n.atlas.Name+" "+day.Start().Format(time.DateOnly)+": "+how)
	if n.site.Web != "" {
		// It is a span of its own, as the browser's page puts its own address there.
		share.Spans = append(share.Spans, plain(" "+n.site.Web+"tonight"))
	}
	n.say(p, share)
}

// nightBoards is what a night's "top" reads.
type nightBoards struct {
	record.Finishes
	streaks []record.Placing
}

func (n *nights) showBoard(p *player, day record.Day) {
	if !n.isKept(day) {
		n.say(p, text("Only the boards of the last "+strconv.Itoa(limit.Nights)+" nights are kept."))
		return
	}
	// Streaks are known only as they stand now.
	isTonight := day == n.today()
	n.withHouseFor(p, day, func(a *atlas.Adventure) {
		readFor(n.kernel, p, func(r Reader) (boards nightBoards, err error) {
			if boards.Finishes, err = r.Finishes(a.Name); err == nil && isTonight {
				boards.streaks, err = r.Streaks()
			}
			return boards, err
		}, func(boards nightBoards) {
			n.showPlacings(p, "First runs in "+a.Title+", "+day.Start().Format("2 Jan 2006")+" (par "+strconv.Itoa(a.Par)+")", boards.FirstRuns, inMoves)
			n.showParties(p, boards.Parties)
			if len(boards.streaks) > 0 {
				n.showPlacings(p, "Longest streaks", boards.streaks, inNights)
			}
			if _, stands := n.nightOf(a); stands && !n.isUnranked(p, a) {
				n.showShareLine(p, a)
			}
		})
	})
}

// showInList heads the list of adventures.
func (n *nights) showInList(p *player) {
	about := ": a new house each night, the same for everyone."
	switch first := record.FinishOf(p.Nights, record.NightName(n.today())); {
	case first != nil:
		about += either(first.Lost, " You lost your first run.", " You won it in "+inMoves(first.Moves)+".")
	case p.RunOf(record.NightName(n.today())) != nil:
		about += " You have begun it."
	}
	n.say(p, listed(tonight, about))
}

// remind tells one who comes back of a house that they have yet to win.
func (n *nights) remind(p *player) {
	if !n.stand() || p.Streak.Nights > 0 && p.Streak.Latest == n.today() || p.RunOf(record.NightName(n.today())) != nil || p.takesAnyText() || n.inBarn(p) {
		return
	}
	news := teach(msg.Faint, "A new house stands tonight: `play tonight`.")
	if streak := p.Streak.On(n.today()); streak > 0 {
		news = joined(news, aside(" A win would take your streak to "+strconv.Itoa(streak+1)+"."))
	}
	n.say(p, news)
}
