package source

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/scanner"
	"github.com/goccy/go-yaml/token"

	"barnmud/world/limit"
	"barnmud/world/textfile"
)

// piece is a part of a file that is YAML by itself.
type piece struct {
	file, text string
	// lines has the number in the file of each line of text.
	lines []int32
	// roomRow is the index in lines at which its room begins.
	roomRow int
	// roomless is true for the whole of a file that is not meant to have rooms.
	roomless bool
	// soundTokens is how many tokens it has, until it is found to have a mistake.
	soundTokens int
	// examined is set once it has been searched for a typo, and explained if it has one.
	examined, explained bool
	parsed              bool
	rows                []string
}

// row returns a line of the piece, counted from 0.
func (p *piece) row(i int) string {
	if p.rows == nil {
		p.rows = strings.Split(p.text, "\n")
	}
	return p.rows[min(max(i, 0), len(p.rows)-1)]
}

// at returns the position in the file of a line of the piece, counted from 1.
func (p *piece) at(line int) position {
	if len(p.lines) == 0 {
		return position{file: p.file}
	}
	return position{p.file, int(p.lines[min(max(line, 1), len(p.lines))-1])}
}

// start returns the position that stands for the whole piece.
func (p *piece) start() position { return p.at(p.roomRow + 1) }

// readWhole reads a file that has no rooms, and so is one piece.
func (l *loader) readWhole(file, label string, f *form) mapping {
	text, ok := l.readYAML(file)
	if !ok || l.reportFence(file, text) {
		return nil
	}
	p := outlineOf(text, l.most.rooms).frame(file)
	p.roomless = true
	return l.mapping(l.parse(p, label), f)
}

// endWhole follows such a file, in which nothing can hide a name of the areas.
func (l *loader) endWhole() { l.lostName, l.lostRoom, l.reading = false, false, nil }

// parse returns the one document in a piece, or an absent value.
func (l *loader) parse(p piece, label string) value {
	tokens, ok := l.scan(&p)
	if !ok {
		return value{}
	}
	tree, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		line := syntax.GetToken().Position.Line
		l.reportSyntax(&p, line, fmt.Sprintf(`the line %s is not valid YAML (%s); line it up with its neighbours, and put "quotes" around text that has marks in it`,
			backticked(p.row(line-1)), syntax.GetMessage()))
		return value{}
	} else if err != nil {
		l.reportSyntax(&p, p.roomRow+1, "is not valid YAML: "+err.Error())
		return value{}
	}
	docs := slices.DeleteFunc(tree.Docs, func(doc *ast.DocumentNode) bool { return doc.Body == nil })
	if len(docs) == 0 {
		l.report(position{file: p.file}, "is empty; it must hold one YAML document, that describes "+label)
		return value{}
	} else if len(docs) > 1 {
		l.reportSyntax(&p, docs[1].Body.GetToken().Position.Line, `must hold one YAML document; delete the "---" or "..." above this line`)
		return value{}
	}
	p.parsed = true
	l.warnOfCuts(&p, tokens)
	return value{piece: &p}.child(docs[0].Body, label, docs[0].Body)
}

// scan returns the tokens of a piece, and whether they are fit for the parser.
func (l *loader) scan(p *piece) (token.Tokens, bool) {
	l.reading = nil
	if l.faultyTokens > limit.FaultyTokens {
		l.stopForMistakes(p.start())
		return nil, false
	}
	if len(p.text) > limit.PartBytes {
		l.reportLargeRoom(p, limit.SpellBytes(limit.PartBytes))
		return nil, false
	}
	if offset, found := textfile.SlowYAML(p.text); found {
		l.report(p.at(1+strings.Count(p.text[:offset], "\n")), fmt.Sprintf("repeats a mark over the limit of %d times", limit.RepeatedMarks))
		return nil, false
	}
	var s scanner.Scanner
	s.Init(p.text)
	// A failure is also the last token, which the parser reports.
	scanned, _ := s.Scan()
	l.reading, p.soundTokens = p, len(scanned)
	if !l.spendTokens(p.start(), len(scanned)) {
		return nil, false
	}
	if unfit, why := firstUnfit(scanned); unfit != nil {
		l.reportSyntax(p, unfit.Position.Line, why)
		return nil, false
	}
	if len(scanned) > limit.RoomTokens {
		l.reportLargeRoom(p, limit.Spell(limit.RoomTokens)+" keys, values and marks")
		return nil, false
	}
	tokens := make(token.Tokens, 0, len(scanned))
	tokens.Add(scanned...)
	return tokens, true
}

func (l *loader) reportLargeRoom(p *piece, amount string) {
	// A quote or a bracket that is left open makes one piece of all the rooms after it.
	if l.explain(p) {
		return
	}
	if p.roomless {
		l.addError(kindLimit, position{file: p.file}, "is over the limit of "+amount)
		return
	}
	l.addError(kindLimit, p.start(), "what begins here is not a list of rooms, or has a room over the limit of "+amount)
}
