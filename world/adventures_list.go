package world

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

func (ad *adventures) list(p *player, which string) {
	all := ad.atlas.Adventures
	pages := max(1, (len(all)+limit.AdventuresPerPage-1)/limit.AdventuresPerPage)
	page, err := strconv.Atoi(cmp.Or(which, "1"))
	if err != nil {
		ad.works.search(p, either(isOneOf(which, "mine", "my"), "by "+p.Name, which))
		return
	}
	if page < 1 || page > pages {
		ad.say(p, text("The list has "+counted(pages, "page", "pages")+". Ask for one by its number."))
		return
	}
	count := len(all)
	if ad.nights.stand() {
		count++
	}
	ad.say(p, msg.Text(msg.Title, counted(count, "adventure", "adventures")+either(pages > 1, fmt.Sprintf(", page %d of %d", page, pages), "")+":"))
	if ad.nights.stand() && page == 1 {
		ad.nights.showInList(p)
	}
	for _, a := range all[(page-1)*limit.AdventuresPerPage : min(len(all), page*limit.AdventuresPerPage)] {
		about := ": " + a.Title + either(a.By != "", ", by "+a.By, "") + either(a.Par > 0, ". Par "+strconv.Itoa(a.Par)+".", ".")
		ad.say(p, listed(a.Name, about+progressIn(p, a.Name)))
	}
	if page < pages {
		ad.say(p, line(span(msg.Faint, "More: "), command("adventures "+strconv.Itoa(page+1))))
	}
	ad.say(p, teach(msg.Faint, "`play NAME` starts one or goes on with it, and `top NAME` shows its board."))
	if page == 1 {
		ad.works.showNewest(p)
	}
}

// progressIn is what a list says of p's own doings in an adventure.
func progressIn(p *player, adventure string) (about string) {
	switch result, shared := p.ResultOf(adventure), record.FinishOf(p.PartyBests, adventure); {
	case result != nil && result.Moves > 0:
		about = " Your best is " + inMoves(result.Moves) + "."
	case shared != nil:
		about = " Your party's best is " + inMoves(shared.Moves) + "."
	case result != nil:
		about = " You have won it with help."
	}
	// A win in an annex starts its next run at once.
	run := p.RunOf(adventure)
	return about + either(run != nil && (about == "" || run.Moves > 0 && run != p.run() || run == p.run() && p.Moves > 0), " You have begun it.", "")
}

func listed(name, about string) msg.Line {
	return msg.Line{Hang: 4, Spans: []msg.Span{plain("  "), {Text: name, Style: msg.Command, Command: "play " + name}, plain(about)}}
}

func (ad *adventures) names(*player) []string {
	names := make([]string, len(ad.atlas.Adventures), len(ad.atlas.Adventures)+1)
	for i, a := range ad.atlas.Adventures {
		names[i] = a.Name
	}
	if ad.nights.stand() {
		names = append(names, tonight)
	}
	return names
}

func (ad *adventures) playable(p *player) []string {
	if ad.atlas.Barn != nil {
		return append(ad.names(p), "barn")
	}
	return ad.names(p)
}

func (ad *adventures) unknown(p *player, name string) {
	if name == "" {
		ad.say(p, teach(msg.Plain, "Play what? `adventures` lists them."))
		return
	}
	ad.say(p, joined(text(`No adventure is named "`+excerpt(name)+`". `), teach(msg.Plain, "`adventures` lists all that can be played.")))
}

func (ad *adventures) showBoard(p *player, name string) {
	a := ad.atlas.Adventure(strings.ToLower(name))
	if night, isNight := ad.nights.named(name); isNight && a == nil {
		ad.nights.showBoard(p, night)
		return
	}
	if a == nil {
		ad.works.withPublic(p, name, func(l *record.Listing) { ad.showBoardOf(p, l.ID.Adventure(record.Playing), l.Open.Title, l.Open.Par) })
		return
	}
	ad.showBoardOf(p, a.Name, a.Title, a.Par)
}

func (ad *adventures) showBoardOf(p *player, adventure, title string, par int) {
	readFor(ad.kernel, p, func(r Reader) (boards record.Finishes, err error) {
		if boards, err = r.Finishes(adventure); err == nil {
			boards.FirstRuns, err = r.FewestMoves(adventure)
		}
		return boards, err
	}, func(boards record.Finishes) {
		ad.showPlacings(p, "Fewest moves in "+title+either(par > 0, " (par "+strconv.Itoa(par)+")", ""), boards.FirstRuns, inMoves)
		ad.showParties(p, boards.Parties)
	})
}

func (k *kernel) showParties(p *player, places []record.Placing) {
	if len(places) > 0 {
		k.showPlacings(p, "Parties, by all their moves together", places, inMoves)
	}
}

// inMoves words a run's score, which is 0 if it was lost.
func inMoves(score int) string { return either(score == 0, "lost", counted(score, "move", "moves")) }

func inNights(score int) string { return counted(score, "night", "nights") }
