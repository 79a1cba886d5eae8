package term

import (
	"unicode/utf8"

	"barnmud/world/msg"
)

// Editor echoes and edits the line for a client with a pty, and prints messages
// above it.
type Editor struct {
	complete func(before string) []string
	printer  Printer
	prompt   msg.Prompt
	strokes  keystrokeDecoder
	line     lineBuffer
	history  history
	field    field
	// marking means that the terminal has been asked to mark what is pasted.
	marking bool
	pasting bool
}

// NewEditor returns an editor. On Tab, complete gets the text before the cursor
// and returns whole replacements for it. It may be nil.
func NewEditor(complete func(before string) []string) *Editor {
	return &Editor{complete: complete}
}

// Append appends the bytes that show m. Output takes the place of the prompt
// and the half-typed line, and the next Prompt brings both back. It appends
// nothing for a message it does not know, nor for the prompt still standing
// unless the window's width has changed.
func (e *Editor) Append(dst []byte, m msg.Message, p Profile) []byte {
	switch m := m.(type) {
	case msg.Prompt:
		return e.appendPrompt(e.markPastes(dst, p.Cursor), m, p)
	case msg.Display:
		return e.printer.Append(dst, m, p)
	case msg.Close:
		return e.printer.finish(e.field.leave(e.markPastes(dst, false), p), p)
	}
	if !e.printer.prints(m, p) {
		return dst
	}
	return e.printer.Append(e.field.erase(dst, p), m, p)
}

// TakeLine consumes typed up to the end of its first line, and appends the echo
// to dst. Escape sequences and control characters never become part of the line.
// A byte that is not UTF-8 is echoed as "?", and leaves the line invalid.
func (e *Editor) TakeLine(dst, typed []byte, p Profile) (Line, []byte) {
	// Drawing waits for the end of the bytes, so that a flood has little echo.
	var pressed bool
	var choices []string
	for i, b := range typed {
		stroke, strays := e.strokes.decode(b)
		for range strays {
			e.line.insertBytes(stray)
			pressed = true
		}
		switch {
		case stroke == noStroke:
			continue
		case stroke == '\r' || stroke == '\n':
			return e.endLine(e.list(dst, choices, p), i+1, p)
		case stroke == ctrlD && len(e.line.text) == 0:
			return Line{Outcome: Closed, Used: i + 1}, e.draw(dst, p)
		case stroke == ctrlL:
			dst = e.clear(dst, p)
		case stroke == '\t':
			choices = e.tab()
		default:
			e.press(stroke)
		}
		pressed = true
	}
	if pressed {
		dst = e.draw(e.list(dst, choices, p), p)
	}
	return Line{Used: len(typed)}, dst
}

func (e *Editor) markPastes(dst []byte, on bool) []byte {
	if on == e.marking {
		return dst
	}
	if e.marking = on; on {
		return append(dst, askForPasteMarks...)
	}
	return append(dst, stopPasteMarks...)
}

func (e *Editor) appendPrompt(dst []byte, prompt msg.Prompt, p Profile) []byte {
	if prompt.Secret != e.prompt.Secret {
		// Half a password must not be shown, nor half a command join one.
		e.discardLine()
	}
	if prompt.Text != e.prompt.Text {
		dst = e.field.erase(dst, p)
	}
	e.prompt = prompt
	return e.draw(dst, p)
}

func (e *Editor) press(stroke rune) {
	switch stroke {
	case strokePasteStart, strokePasteEnd:
		e.pasting = stroke == strokePasteStart
	case ctrlC:
		e.pasting = false
		e.discardLine()
	case ctrlP:
		if !e.prompt.Secret {
			e.history.older(&e.line)
		}
	case ctrlN:
		e.history.newer(&e.line)
	default:
		e.line.edit(stroke)
	}
}

// tab completes the line, or returns the choices to list.
func (e *Editor) tab() []string {
	switch {
	case e.prompt.Secret:
	case e.pasting:
		e.line.insert(' ')
	case e.complete != nil && !e.line.tooLong && utf8.Valid(e.line.text):
		return completeLine(&e.line, e.complete)
	}
	return nil
}

func (e *Editor) list(dst []byte, choices []string, p Profile) []byte {
	if len(choices) == 0 {
		return dst
	}
	return e.Append(dst, choiceList(choices), p)
}

func (e *Editor) clear(dst []byte, p Profile) []byte {
	if !p.Cursor {
		return e.field.leave(dst, p)
	}
	e.field.open = false
	return append(dst, clearScreen...)
}

func (e *Editor) discardLine() {
	e.line.set("")
	e.history.stopBrowsing()
}

func (e *Editor) endLine(dst []byte, used int, p Profile) (Line, []byte) {
	line := Line{Outcome: TooLong, Used: used}
	if !e.line.tooLong {
		line.Outcome, line.Text = Entered, string(e.line.text)
	}
	if e.prompt.Secret || e.line.tooLong {
		dst = e.draw(dst, p)
	} else {
		e.history.add(line.Text)
		dst = e.field.drawWhole(e.drawPrompt(dst, p), &e.line, p)
	}
	e.discardLine()
	return line, e.field.leave(dst, p)
}

// draw brings the screen up to date, and appends nothing if it already is.
func (e *Editor) draw(dst []byte, p Profile) []byte {
	dst = e.drawPrompt(dst, p)
	if e.prompt.Secret {
		return e.field.show(dst, nil, 0, p)
	}
	return e.field.drawLine(dst, &e.line, p)
}

func (e *Editor) drawPrompt(dst []byte, p Profile) []byte {
	if e.field.open && e.field.width == p.editColumns() {
		return dst
	}
	return e.field.drawPrompt(e.field.erase(dst, p), e.prompt.Text, p)
}
