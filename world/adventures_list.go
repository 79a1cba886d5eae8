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
	pages := (len(all) + limit.AdventuresPerPage - 1) / limit.AdventuresPerPage
	page, err := strconv.Atoi(cmp.Or(which, "1"))
	if err != nil || page < 1 || page > pages {
		ad.say(p, text("The list has "+counted(pages, "page", "pages")+". Ask for one by its number."))
		return
	}
	ad.say(p, msg.Text(msg.Title, counted(len(all), "adventure", "adventures")+either(pages > 1, fmt.Sprintf(", page %d of %d", page, pages), "")+":"))
	for _, a := range all[(page-1)*limit.AdventuresPerPage : min(len(all), page*limit.AdventuresPerPage)] {
		about := ": " + a.Title + either(a.By != "", ", by "+a.By, "") + either(a.Par > 0, ". Par "+strconv.Itoa(a.Par)+".", ".")
		if result := p.ResultOf(a.Name); result != nil {
			about += either(result.Moves > 0, " Your best is "+strconv.Itoa(result.Moves)+".", " You have won it with help.")
		}
		if p.RunOf(a.Name) != nil {
			about += " You have begun it."
		}
		ad.say(p, msg.Line{Hang: 4, Spans: []msg.Span{plain("  "), {Text: a.Name, Style: msg.Command, Command: "play " + a.Name}, plain(about)}})
	}
	if page < pages {
		ad.say(p, line(span(msg.Faint, "More: "), command("adventures "+strconv.Itoa(page+1))))
	}
	ad.say(p, teach(msg.Faint, "`play NAME` starts one or goes on with it, and `top NAME` shows its board."))
}

func (ad *adventures) names(*player) []string {
	names := make([]string, len(ad.atlas.Adventures), len(ad.atlas.Adventures)+1)
	for i, a := range ad.atlas.Adventures {
		names[i] = a.Name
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
	ad.say(p, line(append([]msg.Span{plain(`No adventure is named "` + excerpt(name) + `". `)}, teach(msg.Plain, "`adventures` lists them.").Spans...)...))
}

func (ad *adventures) showBoard(p *player, name string) {
	a := ad.atlas.Adventure(strings.ToLower(name))
	if a == nil {
		ad.unknown(p, name)
		return
	}
	readFor(ad.kernel, p, func(r Reader) ([]record.Placing, error) { return r.FewestMoves(a.Name) }, func(places []record.Placing) {
		ad.showPlacings(p, "Fewest moves in "+a.Title+either(a.Par > 0, " (par "+strconv.Itoa(a.Par)+")", ""), places)
	})
}

func (k *kernel) showPlacings(p *player, title string, places []record.Placing) {
	k.say(p, msg.Text(msg.Title, title))
	if len(places) == 0 {
		k.say(p, aside("  Nobody yet."))
	}
	for i, placing := range places {
		k.say(p, line(plain(fmt.Sprintf("%3d. ", i+1)), span(msg.Name, placing.Name), plain(": "+strconv.Itoa(placing.Score))))
	}
}
