package world

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// SoulsPerPage is the length of one page of the roll.
const SoulsPerPage = 20

func pagesOf(souls int) int { return (souls + SoulsPerPage - 1) / SoulsPerPage }

func (w *World) showSouls(p *player, which string) {
	total := int(w.lastSoul)
	if total == 0 {
		w.say(p, text("No soul has been lost. Yet."))
		return
	}
	page, err := strconv.Atoi(which)
	more := strings.EqualFold(which, "more") || strings.EqualFold(which, "next")
	if which == "" {
		page, err = 1, nil
	} else if more {
		page, err = p.soulsPage+1, nil
	}
	// The next page goes on from the last one shown, whoever has died since.
	top := total
	if p.soulsPage > 0 && (more || page == p.soulsPage+1 && page <= pagesOf(p.soulsTop)) {
		top = p.soulsTop
	}
	pages := pagesOf(top)
	if err != nil || page < 1 || page > pages {
		w.revealAll()
		w.say(p, text("The roll has "+counted(pages, "page", "pages")+". Ask for one by its number."))
		return
	}
	p.soulsPage, p.soulsTop = page, top
	newest := record.SoulID(top - (page-1)*SoulsPerPage)
	readFor(w, p, func(a Reader) ([]record.Soul, error) { return a.SoulsFrom(newest, SoulsPerPage) }, func(souls []record.Soul) {
		w.say(p, msg.Text(msg.Title, fmt.Sprintf("The lost: %s, page %d of %d", counted(total, "life", "lives"), page, pages)))
		for i := range souls {
			w.say(p, epitaph(p, &souls[i]))
		}
		if page < pages {
			w.say(p, line(span(msg.Faint, "Older: "), command("souls "+strconv.Itoa(page+1))))
		}
	})
}

// lookAtSoul tells the story of a name's newest soul, wherever that is.
func (w *World) lookAtSoul(p *player, name string) {
	key, newest := naming.Fold(name), w.lastSoul
	// The soul in sight is the one that still wanders.
	if i := slices.IndexFunc(w.haunts, func(h *haunt) bool { return h.folded == key }); i >= 0 {
		newest = w.haunts[i].soul.ID
	}
	if newest == 0 {
		w.notHere(p, name)
		return
	}
	readFor(w, p, func(a Reader) ([]record.Soul, error) { return a.SoulsNamed(key, newest, 1) }, func(souls []record.Soul) {
		if len(souls) == 0 || souls[0].Nameless() {
			w.notHere(p, name)
			return
		}
		soul := &souls[0]
		w.say(p, text(either(soul.Wandering(), "It is the colour of breath on glass, and it remembers:", "Only a name on the roll remains:")))
		w.say(p, epitaph(p, soul))
		if soul.Wandering() {
			w.sayListing(p, carried("It clutches: ", nil, soul.Treasure))
			w.say(p, teach(msg.Faint, "With the Ghost's lantern, `release NAME` at the church would lay it to rest."))
		}
	})
}

func epitaph(reader *player, s *record.Soul) msg.Line {
	story := ", " + s.Fate() + " on " + s.Lost.Format("2 Jan 2006")
	if total := s.Treasure.Total(); total > 0 {
		story += " with " + counted(total, "treasure", "treasures")
	}
	if !s.Release.At.IsZero() {
		story += "; at rest, released by " + s.ShownReleaser()
	}
	spans := []msg.Span{plain("  "), span(msg.Soul, s.ShownName()), plain(story + ".")}
	if s.ShownWords() != "" && !reader.Ignores(s.Player) {
		spans = append(spans, span(msg.Verse, ` "`+s.ShownWords()+`"`))
	}
	return msg.Line{Spans: spans, Hang: 4}
}
