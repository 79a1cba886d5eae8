// Package msg is what the world says: styled text and typed facts, which each
// transport renders its own way. A message never changes once it is sent, so any
// number of goroutines may share it.
package msg

import "strings"

// Message is one thing said to one listener.
type Message interface {
	// Size is about how many bytes the message holds, for bounding queues.
	Size() int
}

// overhead stands for a message's headers, so that none counts as free.
const overhead = 32

// small is embedded by a message that holds little besides its headers.
type small struct{}

func (small) Size() int { return overhead }

// Style says what a span is. The transport decides how that looks.
type Style uint8

// The styles.
const (
	Plain    Style = iota
	Title          // a place's name or a heading
	Exit           // a direction
	Item           // something to pick up
	Name           // a living player
	Soul           // a lost soul
	Good           // a success
	Danger         // harm, or a warning of it
	Faint          // labels, hints and asides
	Command        // something to type
	Question       // a question that waits for an answer
	Verse          // the inscription and whispers
	Share          // a line to copy for friends
)

// Span is a run of text in one style. Text is never parsed for markup.
type Span struct {
	Text  string
	Style Style
	// Command is what a click on the span types, if anything.
	Command string
}

// Line is a paragraph, wrapped by the transport. Leading spaces are kept, and a
// line with no spans is blank.
type Line struct {
	Spans []Span
	// Hang indents the rows after the first by this many columns.
	Hang int
	// Story marks what a player has written in an adventure. Every row of it is set apart,
	// so that it cannot pass for the game's words or a player's speech.
	Story bool
	// Scope, if set, lets its links work only while the Offers have the same.
	Scope string
	// Under is set on the title that starts a place, to the player's prompt. Some mappers
	// know a title only by its standing under that.
	Under *Prompt
}

// Text returns a line of one span.
func Text(style Style, text string) Line {
	return Line{Spans: []Span{{Text: text, Style: style}}}
}

// String returns the line's words without their styles.
func (l Line) String() string {
	var b strings.Builder
	for _, s := range l.Spans {
		b.WriteString(s.Text)
	}
	return b.String()
}

// Size implements Message.
func (l Line) Size() int {
	n := overhead
	for _, s := range l.Spans {
		n += len(s.Text)
	}
	return n
}

// Art is a picture in fixed-width text. It is never wrapped.
type Art struct {
	Rows []string
	// Words stand in for the picture where it cannot be seen.
	Words string
	Style Style
	// Story is as a Line's.
	Story bool
}

// Size implements Message.
func (a Art) Size() int {
	n := overhead + len(a.Words)
	for _, row := range a.Rows {
		n += len(row)
	}
	return n
}

// Prompt invites the next line. Exactly one that is not a Refresh answers each
// join and each line.
type Prompt struct {
	Text string
	// Secret keeps the answer out of echo and history.
	Secret bool
	// Field is set if a client with forms should ask this in one.
	Field Field
	// Asks marks a new question: what was typed before it counts as early.
	Asks bool
	// Refresh replaces the standing prompt without answering a line.
	Refresh bool
	// More means that the line has more commands. Such a prompt is not shown: the session
	// counts a command against the rate, and one of talk too if Talk is set, and then asks
	// the world to go on.
	More, Talk bool
}

// Size implements Message.
func (p Prompt) Size() int { return overhead + len(p.Text) }

// Field is one of the questions of signing in or changing a password.
type Field string

// The fields.
const (
	FieldName     Field = "name"
	FieldPassword Field = "password"
	FieldChoose   Field = "choose"
	FieldRepeat   Field = "repeat"
)

// ScrollOpen starts the barn's scroll: the lines up to ScrollClose are shown
// and then taken away again.
type ScrollOpen struct{ small }

// ScrollClose ends the barn's scroll.
type ScrollClose struct{ small }
