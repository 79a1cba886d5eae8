package world

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// souls has the lives that have ended.
type souls struct {
	*kernel
	errands  *errands
	hazards  *hazards
	standing *standing
	talk     *talk
	traces   *traces
	last     record.SoulID
	haunts   []*haunt
	old      []*haunt
	drifting bool // a tick is set
	drifts   int
	// releases wait their turn; the first is under way.
	releases []func()
	chores   chores
}

func pagesOf(souls int) int { return (souls + limit.SoulsPerPage - 1) / limit.SoulsPerPage }

func (s *souls) list(p *player, which string) {
	total := int(s.last)
	if total == 0 {
		s.say(p, text("No soul has been lost. Yet."))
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
		s.revealAll()
		s.say(p, text("The roll has "+counted(pages, "page", "pages")+". Ask for one by its number."))
		return
	}
	p.soulsPage, p.soulsTop = page, top
	newest := record.SoulID(top - (page-1)*limit.SoulsPerPage)
	readFor(s.kernel, p, func(r Reader) ([]record.Soul, error) { return r.SoulsFrom(newest, limit.SoulsPerPage) }, func(souls []record.Soul) {
		s.say(p, msg.Text(msg.Title, fmt.Sprintf("The lost: %s, page %d of %d", counted(total, "life", "lives"), page, pages)))
		for i := range souls {
			s.say(p, epitaph(p, &souls[i]))
		}
		if page < pages {
			s.say(p, line(span(msg.Faint, "Older: "), command("souls "+strconv.Itoa(page+1))))
		}
	})
}

// lookAt tells the story of a name's newest soul, wherever that is.
func (s *souls) lookAt(p *player, name string) {
	folded, newest := naming.Fold(name), s.last
	// The soul in sight is the one that still wanders.
	known := slices.Concat(s.inSight(p), s.haunts)
	i := slices.IndexFunc(known, func(h *haunt) bool { return h.folded == folded })
	switch {
	case i >= 0 && known[i].old != nil:
		s.say(p, text(strings.ReplaceAll(known[i].old.Description, atlas.SoulMark, known[i].soul.Name)))
		s.pointToErrand(p, known[i].ref())
		return
	case i >= 0:
		newest = known[i].soul.ID
	case s.errands.lookAt(p, name):
		return
	}
	if newest == 0 {
		s.notHere(p, name)
		return
	}
	readFor(s.kernel, p, func(r Reader) ([]record.Soul, error) { return r.SoulsNamed(folded, newest, 1) }, func(souls []record.Soul) {
		if len(souls) == 0 || souls[0].Nameless() {
			s.notHere(p, name)
			return
		}
		soul := &souls[0]
		s.say(p, text(either(soul.Wandering(), "It is the colour of breath on glass, and it remembers:", "Only a name on the roll remains:")))
		s.say(p, epitaph(p, soul))
		if soul.Wandering() {
			s.sayListing(p, s.listCarried("It clutches: ", nil, soul.Treasure))
			if s.atlas.Bank != nil {
				s.say(p, worded(msg.Faint, s.atlas.Words.SoulHint, "With a lantern, `release NAME` would lay it to rest, in: "+s.atlas.Bank.Title+"."))
			}
			s.pointToErrand(p, record.SoulRef{Soul: soul.ID})
		}
	})
}

func (s *souls) pointToErrand(p *player, soul record.SoulRef) {
	for _, h := range s.inSight(p) {
		if h.ref() == soul && len(s.errands.plan(h)) > 0 {
			s.say(p, line(span(msg.Faint, "It has unfinished business: '"), command(s.errands.talkTo(p, h)), span(msg.Faint, "'.")))
		}
	}
}

// setLastWords gives a soul its last words, wherever it is kept.
func (s *souls) setLastWords(id record.SoulID, words string) {
	s.save(record.SetLastWords{Soul: id, Words: words})
	if h := s.hauntOf(id); h != nil {
		h.soul.LastWords, h.savedIn = words, s.commit
	}
	s.errands.reread([]record.SoulID{id}, func() {})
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
