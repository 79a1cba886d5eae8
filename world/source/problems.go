package source

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/spell"
)

// Level is how grave a problem is.
type Level string

// An error keeps a world or an adventure from loading, and a warning does not.
const (
	Error   Level = "error"
	Warning Level = "warning"
)

// The kinds of problem, besides the solver's verdicts.
const (
	kindSyntax      = "syntax"
	kindInvalid     = "invalid"
	kindUnknownName = "unknown-name"
	kindLimit       = "limit"
	kindUnreachable = "unreachable"
	kindNoWayOut    = "no-way-out"
	kindUnused      = "unused"
	kindOdd         = "odd"
)

// Problem is one mistake or oddity in a world's files.
type Problem struct {
	File string
	// Line counts from 1, and is 0 when no one line is at fault.
	Line  int
	Level Level
	Kind  string
	Text  string
	// Shown is the line itself, fit to print, or empty.
	Shown string
}

// String gives the problem as "file:line: text", which editors can jump to.
func (p Problem) String() string {
	if p.Level == Warning {
		return fmt.Sprintf("%s: warning: %s", position{p.File, p.Line}, p.Text)
	}
	return fmt.Sprintf("%s: %s", position{p.File, p.Line}, p.Text)
}

// Problems are ordered by file and line, with the world's before its adventures'.
// Where a check gave up, its last problem says why.
type Problems []Problem

// Errors returns the problems that are not warnings.
func (ps Problems) Errors() Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return p.Level == Warning })
}

// Error lists the problems, one a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// position is a line of a file, or the whole file if line is 0.
type position struct {
	file string
	line int
}

func (p position) String() string {
	if p.line == 0 {
		return p.file
	}
	return fmt.Sprintf("%s:%d", p.file, p.line)
}

// onDisk gives a position the path that an editor would open.
func (l *loader) onDisk(at position) position {
	if l.dir != "" {
		at.file = filepath.Join(l.dir, at.file)
	}
	return at
}

func (l *loader) problem(level Level, kind string, at position, text string) Problem {
	// A file's name may hold anything, and texts repeat such names.
	return Problem{
		File: msg.Clean(l.onDisk(at).file), Line: at.line, Level: level, Kind: kind,
		Text: msg.Clean(fmt.Sprintf("%.*s", limit.ProblemLetters, text)),
	}
}

func (l *loader) report(at position, text string) { l.reportAs(kindInvalid, at, text) }

func (l *loader) reportAs(kind string, at position, text string) {
	if p := l.reading; p == nil || p.file != at.file || !l.explain(p) {
		l.addError(kind, at, text)
	}
}

func (l *loader) reportWordless(at position, name string) {
	l.report(at, fmt.Sprintf("%q has no word for a player to type", name))
}

func (l *loader) addError(kind string, at position, text string) {
	if l.errors == l.most.errors {
		l.stopForMistakes(at)
	}
	if l.stopped == nil {
		l.errors++
		l.noteMistake()
		l.problems = append(l.problems, l.problem(Error, kind, at, text))
	}
}

func (l *loader) warn(kind string, at position, text string) {
	if l.warnings++; l.warnings == l.most.warnings {
		text += "; no more warnings are listed"
	}
	if l.warnings <= l.most.warnings {
		l.warnAlways(kind, at, text)
	}
}

// warnAlways is for a warning that no number of lesser ones may crowd out.
func (l *loader) warnAlways(kind string, at position, text string) {
	if l.stopped == nil {
		l.problems = append(l.problems, l.problem(Warning, kind, at, text))
	}
}

func (l *loader) failed() bool { return l.errors > 0 || l.stopped != nil }

// findings returns the problems in order, each with its line.
func (l *loader) findings() Problems {
	problems := slices.Clone(l.problems)
	slices.SortStableFunc(problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	var at position
	var line, rest string
	for i, p := range problems {
		if p.File != at.file {
			at, line, rest = position{file: p.File}, "", l.texts[p.File]
		}
		for ; at.line < p.Line; at.line++ {
			line, rest, _ = strings.Cut(rest, "\n")
		}
		problems[i].Shown = excerpt(spaceTabs(line))
	}
	if l.stopped != nil {
		problems = append(problems, *l.stopped)
	}
	return problems
}

// excerpt cuts a long line short.
func excerpt(line string) string {
	if short := fmt.Sprintf("%.*s", limit.ShownLetters, line); len(short) < len(line) {
		return short + "..."
	}
	return strings.Clone(line)
}

// suggest returns an ending for a problem's text that names the known word
// nearest to word, or "" if none is near.
func (l *loader) suggest(word string, known []string) string {
	return didYouMean(l.nearest(word, known))
}

// nearest returns the known word nearest to word, or "" if none is near.
func (l *loader) nearest(word string, known []string) string {
	// What it costs to take up a word at all.
	const stepsPerWord = 50
	for _, candidate := range known {
		if l.suggestionSteps += stepsPerWord + len(word)*len(candidate); l.suggestionSteps > l.most.suggestionSteps {
			return ""
		}
	}
	nearest, _ := spell.Nearest(word, known)
	return nearest
}

func didYouMean(word string) string {
	if word == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", word)
}

// firstTime reports whether this is the first call with the key.
func (l *loader) firstTime(key string) bool {
	first := !l.said[key]
	l.said[key] = true
	return first
}
