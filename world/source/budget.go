package source

import (
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"barnmud/world/limit"
)

// allowance is the most that a world, or one adventure, may use.
type allowance struct {
	whose                                 string
	bytes, tokens, rooms, suggestionSteps int
	errors, warnings                      int
}

var (
	worldAllowance     = allowance{"world", limit.WorldBytes, limit.WorldTokens, limit.Rooms, limit.SuggestionSteps, limit.Problems, limit.Warnings}
	adventureAllowance = allowance{"adventure", limit.AdventureBytes, limit.AdventureTokens, limit.AdventureRooms, limit.SuggestionSteps / 10, limit.Problems, limit.Warnings}
)

// budget is what has been used of an allowance.
type budget struct {
	most                                         allowance
	rooms                                        int
	bytes, tokens, faultyTokens, suggestionSteps int
	// reading is the piece of YAML in hand.
	reading *piece
	// stopped is why the check was given up, or nil. Nothing more is then read or
	// reported.
	stopped *Problem
	// pause may be nil. Its error is kept in halted, and stops the check.
	pause  func() error
	halted error
}

// rest gives way to other work.
func (l *loader) rest() error {
	if l.pause != nil && l.halted == nil {
		if l.halted = l.pause(); l.halted != nil {
			l.stop(position{}, l.halted.Error())
		}
	}
	return l.halted
}

func (l *loader) stop(at position, why string) {
	if l.stopped == nil {
		l.stopped = new(l.problem(Error, kindLimit, at, why))
	}
}

// spendBytes and spendTokens report whether loading may go on.
func (l *loader) spendBytes(at position, count int) bool {
	if l.rest() != nil {
		return false
	}
	if l.bytes += count; l.bytes > l.most.bytes {
		l.stopOverLimit(at, limit.SpellBytes(l.most.bytes))
	}
	return l.stopped == nil
}

func (l *loader) spendTokens(at position, count int) bool {
	if l.rest() != nil {
		return false
	}
	if l.tokens += count; l.tokens > l.most.tokens {
		l.stopOverLimit(at, limit.Spell(l.most.tokens)+" keys, values, marks and lines of art")
	}
	return l.stopped == nil
}

func (l *loader) stopOverLimit(at position, amount string) {
	l.stop(at, "takes the "+l.most.whose+" over its limit of "+amount)
}

func (l *loader) stopForMistakes(at position) {
	l.stop(at, "the check stops here; mend the mistakes above, and check again")
}

// noteMistake counts the piece that is being read as faulty, once.
func (l *loader) noteMistake() {
	if l.reading != nil {
		l.faultyTokens += l.reading.soundTokens
		l.reading.soundTokens = 0
	}
}

// fitLetters reports whether a text has no more than the most letters.
func (l *loader) fitLetters(at position, label, text string, most int) bool {
	fits := utf8.RuneCountInString(text) <= most
	if !fits {
		l.report(at, fmt.Sprintf("%s is longer than the limit of %d letters", label, most))
	}
	return fits
}

// fitName reports whether a name is short enough.
func (l *loader) fitName(at position, label, name string) bool {
	if !l.fitLetters(at, label, name, limit.WorldNameLetters) {
		return false
	}
	// Names are matched in this form, in which one letter may become eighteen.
	return l.spendBytes(at, max(len(norm.NFKD.String(name))-len(name), 0))
}
