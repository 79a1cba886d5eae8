package source

import (
	"fmt"
	"path/filepath"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/spell"
)

// Problem is one mistake in a world's files.
type Problem struct {
	File string
	// Line counts from 1, and is 0 when no one line is at fault.
	Line int
	Text string
}

// String gives the problem as "file:line: text", which editors can jump to.
func (p Problem) String() string {
	return fmt.Sprintf("%s: %s", position{p.File, p.Line}, p.Text)
}

// Problems is every mistake that Load found, ordered by file and line. If it gave
// up, the last says why.
type Problems []Problem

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

func (l *loader) problem(at position, text string) Problem {
	return Problem{File: l.onDisk(at).file, Line: at.line, Text: fmt.Sprintf("%.*s", limit.ProblemLetters, text)}
}

func (l *loader) report(at position, text string) {
	if len(l.problems) == limit.Problems {
		l.stopForMistakes(at)
	}
	if l.stopped == nil {
		l.noteMistake()
		l.problems = append(l.problems, l.problem(at, text))
	}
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
		if l.suggestionSteps += stepsPerWord + len(word)*len(candidate); l.suggestionSteps > limit.SuggestionSteps {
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
