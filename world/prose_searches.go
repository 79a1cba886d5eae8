package world

import (
	"strings"

	"barnmud/world/msg"
)

// searchLink makes a link of "search the tureen" in a builder's prose, if p's room has such
// an action. The words stay as they are, and a stranger's are never links.
func searchLink(p *player, style msg.Style, prose string) (_ msg.Line, hasLink bool) {
	const lead = "search the "
	if before, rest, found := strings.Cut(prose, lead); found && !p.amongStrangers() {
		end := strings.IndexAny(rest+".", ".,;:!?")
		if typed := lead + rest[:end]; actionPhrased(p.room, typed) != nil {
			return line(span(style, before), msg.Span{Text: typed, Style: style, Command: typed}, span(style, rest[end:])), true
		}
	}
	return msg.Line{}, false
}
