package world

import (
	"fmt"
	"strconv"
	"strings"

	"barnmud/world/msg"
)

// SoulsPerPage is the length of one page of the roll.
const SoulsPerPage = 20

func (w *World) showSouls(p *player, which string) {
	total := int(w.lastSoul)
	pages := (total + SoulsPerPage - 1) / SoulsPerPage
	if total == 0 {
		w.say(p, text("No soul has been lost. Yet."))
		return
	}
	page, err := strconv.Atoi(which)
	if which == "" {
		page, err = 1, nil
	} else if strings.EqualFold(which, "more") || strings.EqualFold(which, "next") {
		page, err = p.soulsPage+1, nil
	}
	if err != nil || page < 1 || page > pages {
		w.say(p, text("The roll has "+counted(pages, "page", "pages")+". Ask for one by its number."))
		return
	}
	p.soulsPage = page
	newest := SoulID(total - (page-1)*SoulsPerPage)
	readFor(w, p, func(a Archive) ([]Soul, error) { return a.SoulsFrom(newest, SoulsPerPage) }, func(souls []Soul) {
		w.say(p, msg.Text(msg.Title, fmt.Sprintf("The lost: %s, page %d of %d", counted(total, "life", "lives"), page, pages)))
		for i := range souls {
			w.say(p, epitaph(&souls[i]))
		}
		if page < pages {
			w.say(p, line(span(msg.Faint, "Older: "), command("souls "+strconv.Itoa(page+1))))
		}
	})
}

// Fate says how the life ended, to follow its name.
func (s *Soul) Fate() string {
	if s.Cause == CauseGhost {
		return "taken by the Ghost"
	}
	return "trapped in the barn"
}

// ShownName is the soul's name as players may see it.
func (s *Soul) ShownName() string {
	if s.Nameless() {
		return "A nameless soul"
	}
	return s.Name
}

// ShownWords are the soul's last words as players may see them.
func (s *Soul) ShownWords() string {
	if s.WordsHidden {
		return ""
	}
	return s.LastWords
}

func epitaph(s *Soul) msg.Line {
	story := ", " + s.Fate() + " on " + s.Lost.Format("2 Jan 2006")
	if total := s.Treasure.Total(); total > 0 {
		story += " with " + counted(total, "treasure", "treasures")
	}
	spans := []msg.Span{plain("  "), span(msg.Soul, s.ShownName()), plain(story + ".")}
	if s.ShownWords() != "" {
		spans = append(spans, span(msg.Verse, ` "`+s.ShownWords()+`"`))
	}
	return msg.Line{Spans: spans, Hang: 4}
}
