package world

import (
	"regexp"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
)

// placeLink names a room, and a click on it goes there.
func placeLink(room *atlas.Room) msg.Span {
	return msg.Span{Text: room.Title, Style: msg.Exit, Command: "go to " + room.Title}
}

var wordPattern = regexp.MustCompile(`[\pL\pM\pN]+`)

// withPlaces makes a link of each title of an area's room in a line. There is no way
// to them from an adventure that is a world of its own.
func (k *kernel) withPlaces(p *player, l msg.Line) msg.Line {
	if p.inOwnWorld() {
		return l
	}
	var spans []msg.Span
	for _, s := range l.Spans {
		for s.Command == "" && s.Style != msg.Command {
			at, words, room := k.firstPlaceIn(s.Text)
			if room == nil {
				break
			}
			if at > 0 {
				spans = append(spans, span(s.Style, s.Text[:at]))
			}
			link := placeLink(room)
			link.Text = words
			spans, s.Text = append(spans, link), s.Text[at+len(words):]
		}
		if s.Text != "" {
			spans = append(spans, s)
		}
	}
	l.Spans = spans
	return l
}

// firstPlaceIn finds the longest title that starts first. Its capitals must match, which
// tells the Castle from any castle, unless it is an article that lacks one.
func (k *kernel) firstPlaceIn(prose string) (at int, title string, room *atlas.Room) {
	words := wordPattern.FindAllStringIndex(prose, -1)
	for i, first := range words {
		for last := min(i+limit.NounWords, len(words)) - 1; last >= i; last-- {
			title = prose[first[0]:words[last][1]]
			room = k.atlas.RoomNamed(title)
			if room != nil && room.Adventure == nil && room.Title == either(the(title) == "", capitalised(title), title) {
				return first[0], title, room
			}
		}
	}
	return 0, "", nil
}
