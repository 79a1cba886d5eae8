package world

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/rules"
)

// missing names the items that the villain needs, and p lacks.
func missing(p *player, villain *atlas.Villain) (names []string) {
	for _, fact := range villain.Needs {
		if fact.IsItem && !p.stateIn(p.room).Has(fact) {
			names = append(names, fact.Name)
		}
	}
	return names
}

// withMissing names what p lacks in a villain's words. A stranger's may ask for that only
// a few times, or they could swell to gigabytes.
func withMissing(p *player, words atlas.Text) atlas.Text {
	most := -1
	if p.amongStrangers() {
		most = limit.Named
	}
	return strings.Replace(words, "{missing}", series(missing(p, p.room.Adventure.Villain), "and"), most)
}

// end finishes p's run, one way or the other. A win is the whole team's, and a loss p's alone.
func (ad *adventures) end(p *player, turn *rules.Turn) {
	a, team, where := p.room.Adventure, teammates(p), p.room.Title
	if !turn.End.Won {
		team = nil
	}
	// A loss that takes the life has been told as a death.
	if died := ad.finish(p, turn); !died && len(team) == 0 {
		ad.parties.tellMates(p, outcome(a, turn.End.Won))
		return
	}
	for _, mate := range p.mates() {
		if slices.Contains(team, mate) {
			mate.queue = nil
			ad.say(mate, line(span(msg.Name, p.Name), plain(" has done it"), span(msg.Faint, " ("+where+")"), plain(".")))
			ad.finish(mate, turn)
		} else if team != nil && mate != p && !mate.Ignores(p.ID) {
			ad.notify(mate, line(span(msg.Name, p.Name), plain(" "+outcome(a, true))))
		}
	}
}

// finish ends one player's run, and reports whether that has taken the life.
func (ad *adventures) finish(p *player, turn *rules.Turn) (died bool) {
	a, won := p.room.Adventure, turn.End.Won
	ad.tellEnding(p, turn)
	back := ad.wayBack(p)
	ad.changed(p)
	ad.noteTry(p, won)
	switch _, isNight := ad.nightOf(a); {
	case ad.isDraft(a):
		ad.works.endTrial(p, a, won)
	case isNight:
		ad.nights.finish(p, a, won)
	case won:
		ad.win(p, a)
	case a.Deadly && a.Prize == atlas.Lantern:
		ad.lives.wound(p, record.CauseGhost)
	case a.Deadly:
		ad.lives.wound(p, record.CauseAdventure)
	}
	switch died = p.room.Adventure != a; {
	case died:
		ad.dropRun(p, a)
	case ad.atlas.Solo && won:
		ad.logins.dismiss(p, "Thank you for playing.")
	case a.Annex || ad.atlas.Solo:
		ad.say(p, aside(cmp.Or(a.Words.Again, "You are back where you began.")))
		ad.startAgain(p, cmp.Or(either(won, a.Words.WonSeen, a.Words.LostSeen), "is back at the start."))
	default:
		ad.dropRun(p, a)
		ad.say(p, line(span(msg.Faint, "To play it again: "), command(ad.playCommand(p, a))))
		ad.goBack(p, back)
	}
	return died
}

// outcome is how a run has ended, to follow its player's name.
func outcome(a *atlas.Adventure, won bool) string {
	if foe(a) != "" {
		return either(won, "has beaten ", "has lost to ") + foe(a) + "."
	}
	return either(won, "has won ", "has lost in ") + a.Title + "."
}

func (ad *adventures) tellEnding(p *player, turn *rules.Turn) {
	a, style, words := p.room.Adventure, msg.Danger, turn.End.Text
	if turn.End.Won {
		style = msg.Good
	}
	ad.say(p, blank)
	if turn.ByVillain {
		if a.Villain.Picture != nil {
			ad.say(p, pictureFor(p, a.Villain.Picture, msg.Soul))
			ad.say(p, blank)
		}
		words = withMissing(p, words)
		if words == "" && a.Villain.Name != "" {
			words = titled(a.Villain.Name) + either(turn.End.Won, " is no match for you.", " is too much for you.")
		}
	}
	// An annex's own words must say which it is.
	if ad.sayText(p, style, words); !a.Annex || words == "" {
		ad.say(p, msg.Text(style, either(turn.End.Won, "You have won!", "You have lost.")))
	}
}

// win puts the run on the board, among the winners and in the news, and gives the prize.
func (ad *adventures) win(p *player, a *atlas.Adventure) {
	run := ad.keepRun(p, a)
	helped, shared := run.Helped, len(run.With) > 0
	if p.ResultOf(a.Name) == nil {
		if p.Results = append(p.Results, record.Result{Adventure: a.Name}); len(p.Results) > limit.Results {
			i := oldest(p.Results, func(r record.Result) string { return r.Adventure })
			p.Results = slices.Delete(p.Results, i, i+1)
		}
	}
	result := p.ResultOf(a.Name)
	best := !helped && !shared && (result.Moves == 0 || p.Moves < result.Moves)
	if best {
		result.Moves, result.At = p.Moves, ad.timestamp()
	}
	if a.Prize == atlas.Lantern {
		result.Wins += p.EarlyWins()
		result.Lantern = true
	}
	result.Wins, result.Latest = result.Wins+1, ad.timestamp()
	// Anyone can write one that is won in a move, and fill the news with it.
	if !a.ByPlayer {
		ad.traces.noteDeed(p, record.Trace{Kind: record.TraceWin, Adventure: a.Name})
	}
	if !a.Annex {
		switch summary := tookMoves(p, a); {
		case shared:
			ad.winShared(p, a, run)
		case ad.atlas.Solo:
			ad.say(p, text(summary))
		case helped:
			ad.say(p, text(summary+" You had help, so it is not on the board."))
		default:
			ad.say(p, line(plain(summary+either(best, " That is your best.", "")+" The board: "), command("top "+ad.typedName(a))))
		}
	}
	defer ad.journal.noteWin(p, a)
	switch {
	case a.Prize == atlas.Lantern:
		ad.winLantern(p)
	case a.Prize != "" && result.Prize == ad.today():
		ad.say(p, aside("The prize is given once a day, and you have had today's."))
	case a.Prize != "":
		result.Prize = ad.today()
		p.Treasure.Add(a.Prize, 1)
		ad.say(p, line(span(msg.Good, "A prize! "), plain("You are given "+the(a.Prize)), span(msg.Item, a.Prize), plain(".")))
		ad.hint(p, hintTreasure)
	}
}

func tookMoves(p *player, a *atlas.Adventure) string {
	return "You took " + counted(p.Moves, "move", "moves") + either(a.Par > 0, ", and par is "+strconv.Itoa(a.Par)+".", ".")
}

func (ad *adventures) winLantern(p *player) {
	p.Wins++
	ad.say(p, text("You have "+counted(p.Wins, "win", "wins")+" to your name."))
	if p.LastWin != ad.today() {
		p.LastWin = ad.today()
		p.WinDays++
	} else {
		ad.say(p, aside("The boards count one win a day, and you have had today's."))
	}
	if p.Lantern {
		ad.say(p, text("It leaves a lantern, but one is all that will follow you."))
		return
	}
	p.Lantern = true
	ad.say(p, worded(msg.Good, ad.atlas.Words.LanternWon, "You are given a lantern, to light one lost soul home."))
	ad.errands.noteLantern(p)
}
