package world

import (
	"strings"

	"barnmud/world/msg"
)

// withSearch makes a link of "search the tureen" in a builder's prose, if p's room has such
// an action. The words stay as they are, and a stranger's are never links.
func withSearch(p *player, style msg.Style, prose string) msg.Line {
	const lead = "search the "
	if before, rest, found := strings.Cut(prose, lead); found && !p.amongStrangers() {
		end := strings.IndexAny(rest+".", ".,;:!?")
		if typed := lead + rest[:end]; actionPhrased(p.room, typed) != nil {
			return line(span(style, before), msg.Span{Text: typed, Style: style, Command: typed}, span(style, rest[end:]))
		}
	}
	return msg.Text(style, prose)
}
