package term

import "barnmud/world/msg"

// Printer renders messages, for Plain and for Editor. The zero value is ready to
// use.
type Printer struct {
	prompt string
	// standing means that prompt is unanswered and the last thing printed.
	standing bool
	// midRow means that a prompt's row has not been ended.
	midRow bool
	// underPrompt means that only blank rows have followed the prompt.
	underPrompt bool
	altScreen   bool
	display     msg.Display
	advised     bool
}

// Append appends the bytes that show m. It appends nothing for a message it
// does not know, nor for a Prompt with the text of the one still standing.
func (pr *Printer) Append(dst []byte, m msg.Message, p Profile) []byte {
	p = p.with(pr.display)
	switch m := m.(type) {
	case msg.Display:
		pr.display = m
	case msg.Prompt:
		return pr.appendPrompt(dst, m.Text, p)
	case msg.Close:
		return pr.finish(dst, p)
	case msg.Barred:
		if p.TextMapper {
			return pr.Append(dst, msg.Text(msg.Faint, "You can't go that way."), p)
		}
	}
	if !pr.prints(m, p) {
		return dst
	}
	dst = pr.leavePrompt(dst, p)
	if p.TextMapper {
		dst = pr.keepTitleUnderPrompt(dst, m, p)
	}
	switch m := m.(type) {
	case msg.Line:
		if advice := m.ReaderAdvice(); advice != "" && p.ScreenReader && !pr.advised {
			dst, pr.advised = appendParagraph(dst, msg.Text(msg.Plain, advice), p), true
		}
		dst = appendParagraph(dst, m, p)
	case msg.Art:
		if p.ScreenReader {
			return appendParagraph(dst, msg.Line{Spans: []msg.Span{{Text: m.Words, Style: m.Style}}, Story: m.Story}, p)
		}
		if m.Story {
			return appendInGutter(dst, p, func(dst []byte, width int) []byte { return appendArt(dst, m, width, p) })
		}
		dst = appendArt(dst, m, p.columns(), p)
	case msg.Map:
		if p.ScreenReader {
			return appendParagraph(dst, msg.Text(msg.Plain, m.Words()), p)
		}
		for _, line := range mapLines(m, p) {
			dst = appendParagraph(dst, line, p)
		}
	case msg.ScrollOpen:
		pr.altScreen = true
		dst = append(dst, enterAltScreen...)
	case msg.ScrollClose:
		dst = pr.closeScroll(dst, p)
	}
	return dst
}

// keepTitleUnderPrompt repeats the prompt before a place's title, if other words have come
// between them. That row is ended like any other, as it invites nothing.
func (pr *Printer) keepTitleUnderPrompt(dst []byte, m msg.Message, p Profile) []byte {
	line, isLine := m.(msg.Line)
	if line.Under != nil && (!pr.underPrompt || pr.prompt != line.Under.Text) {
		dst = appendLineEnd(appendPrompt(dst, line.Under.Text, p.columns(), p), p)
	}
	pr.underPrompt = pr.underPrompt && isLine && len(line.Spans) == 0 && !line.Story
	return dst
}

// finish appends what hands the terminal back: on its main screen, at the
// start of a row.
func (pr *Printer) finish(dst []byte, p Profile) []byte {
	dst = pr.leavePrompt(dst, p)
	if pr.altScreen {
		dst = pr.closeScroll(dst, p)
	}
	return dst
}

// prints reports whether m is output that displaces a prompt.
func (pr *Printer) prints(m msg.Message, p Profile) bool {
	switch m := m.(type) {
	case msg.Line, msg.Map:
		return true
	case msg.Art:
		if p.ScreenReader {
			return m.Words != ""
		}
		return len(m.Rows) > 0
	case msg.ScrollOpen:
		return p.Cursor && !pr.altScreen
	case msg.ScrollClose:
		return pr.altScreen || !p.Cursor
	}
	return false
}

func (pr *Printer) appendPrompt(dst []byte, text string, p Profile) []byte {
	if pr.standing && text == pr.prompt {
		return dst
	}
	dst = pr.leavePrompt(dst, p)
	pr.prompt, pr.standing, pr.midRow, pr.underPrompt = text, true, text != "", true
	return appendPrompt(dst, text, p.columns(), p)
}

func (pr *Printer) leavePrompt(dst []byte, p Profile) []byte {
	if pr.midRow {
		dst = appendLineEnd(dst, p)
	}
	pr.standing, pr.midRow = false, false
	return dst
}

func (pr *Printer) closeScroll(dst []byte, p Profile) []byte {
	if pr.altScreen {
		pr.altScreen = false
		return append(dst, leaveAltScreen...)
	}
	for range p.rows() {
		dst = appendLineEnd(dst, p)
	}
	return dst
}

func appendParagraph(dst []byte, line msg.Line, p Profile) []byte {
	if line.Story {
		return appendInGutter(dst, p, func(dst []byte, width int) []byte { return appendLineEnd(appendWrapped(dst, line, width, p), p) })
	}
	return appendLineEnd(appendWrapped(dst, line, p.columns(), p), p)
}
