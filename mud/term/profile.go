package term

import (
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

// Colour is how many colours a client can show.
type Colour uint8

// The colour depths.
const (
	NoColour Colour = iota
	Colour16
	Colour256
	TrueColour
)

// Profile is what a client says it can do. The zero value is a plain pipe.
type Profile struct {
	// Width and Height are 0 when unknown.
	Width, Height int
	Colour        Colour
	// Cursor means that the client obeys cursor movement and has an alternate
	// screen.
	Cursor bool
	// ASCII means that the client cannot show UTF-8.
	ASCII bool
	// ScreenReader puts words in place of art.
	ScreenReader bool
	// BareLF ends lines with LF alone, as a pipe expects, instead of CR LF.
	BareLF bool
	// TextMapper means that the client maps by reading the text, as Mudlet does: it takes the
	// first words after a prompt for a place's title.
	TextMapper bool
}

// with lets a player's own settings outrank their client's word.
func (p Profile) with(d msg.Display) Profile {
	if d.Width != 0 {
		p.Width = d.Width
	}
	if d.ScreenReader != msg.Auto {
		p.ScreenReader = d.ScreenReader == msg.On
	}
	switch d.Colour {
	case msg.Off:
		p.Colour = NoColour
	case msg.On:
		p.Colour = max(p.Colour, Colour16)
	case msg.Auto:
	}
	return p
}

// ColourOf returns how many colours a terminal of the given type has.
func ColourOf(terminalType string) Colour {
	switch name := strings.ToLower(terminalType); {
	case name == "", name == "dumb", name == "unknown":
		return NoColour
	case strings.Contains(name, "truecolor"), strings.HasSuffix(name, "-direct"):
		return TrueColour
	case strings.Contains(name, "256color"):
		return Colour256
	}
	return Colour16
}

// AbilitiesOf returns what a terminal can do, by its type and its NAME=value variables.
func AbilitiesOf(terminalType string, environment []string) Profile {
	p := Profile{Colour: ColourOf(terminalType)}
	p.Cursor = p.Colour != NoColour
	for _, variable := range environment {
		switch name, value, _ := strings.Cut(variable, "="); {
		case name == "NO_COLOR" && value != "":
			return Profile{Cursor: p.Cursor}
		case name == "COLORTERM" && p.Cursor && (value == "truecolor" || value == "24bit"):
			p.Colour = TrueColour
		}
	}
	return p
}

const (
	defaultWidth = 80
	// defaultHeight errs on the tall side, as it is used to push text out of sight.
	defaultHeight = 50
)

// columns is the width that text is wrapped to.
func (p Profile) columns() int {
	if p.Width <= 0 {
		return defaultWidth
	}
	return min(max(p.Width, limit.NarrowestWindow), limit.WidestWindow)
}

// editColumns follows a window below limit.NarrowestWindow, since a row that wrapped could
// not be redrawn. The floor leaves room for a wide letter and the cursor.
func (p Profile) editColumns() int {
	if p.Width > 0 && p.Width < limit.NarrowestWindow {
		return max(p.Width, 4)
	}
	return p.columns()
}

func (p Profile) rows() int {
	if p.Height <= 0 {
		return defaultHeight
	}
	return min(p.Height, limit.WidestWindow)
}
