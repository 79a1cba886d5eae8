package source

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// explain looks for a typo in a piece that has a mistake. If there is one it is
// reported, and stands for every mistake in the piece, as the rest may be its echoes.
func (l *loader) explain(p *piece) bool {
	if p.examined {
		return p.explained
	}
	p.examined = true
	t, found := proofread(p)
	// What has been parsed has left nothing open, however oddly it is laid out.
	if found = found && (!t.runsOn || !p.parsed); found {
		l.lostRoom, l.lostName, l.derailed = true, true, l.derailed || t.runsOn
		l.addError(kindSyntax, p.at(t.row+1), fmt.Sprintf("the line %s %s", backticked(t.line), t.advice))
	}
	p.explained = found
	return found
}

func backticked(line string) string { return "`" + excerpt(strings.TrimSpace(line)) + "`" }

// reportSyntax reports a piece that cannot be parsed, in the parser's words if it has
// no typo that is known.
func (l *loader) reportSyntax(p *piece, line int, words string) {
	if !l.explain(p) {
		l.derailed = true
		l.addError(kindSyntax, p.at(line), words)
	}
}

// reportFence reports a file that was copied with its Markdown.
func (l *loader) reportFence(file, text string) bool {
	at := position{file: file}
	for line := range strings.SplitSeq(text, "\n") {
		if at.line++; strings.HasPrefix(line, "```") {
			l.addError(kindSyntax, at, fmt.Sprintf("the line %s is a Markdown fence, and no part of the file; delete both lines that start with ```, and any words outside them", excerpt(line)))
			return true
		}
	}
	return false
}

// reportGlued reports a bare name that is really a key with no space after its colon.
func (l *loader) reportGlued(v value, f *form) bool {
	node, ok := v.node.(*ast.StringNode)
	if !ok || node.Token.Type != token.StringType {
		return false
	}
	key, rest, glued := strings.Cut(node.Value, ":")
	if glued = glued && f.has(key); glued {
		l.lostName = true
		l.reportAs(kindSyntax, v.at, fmt.Sprintf("a colon needs a space after it; type: %s: %s", key, excerpt(rest)))
	}
	return glued
}

// adviceOnText explains text that YAML has taken for a mapping or a list.
func adviceOnText(v value) string {
	const advice = `; if it is text with a colon or brackets, put it in quotes`
	row := v.node.GetToken().Position.Line - 1
	line := v.piece.row(row)
	words := line[afterDashes(line):]
	if key, rest, isKey := cutKey(words); isKey && isKnownKey(key) && rest != "" {
		words = rest
	}
	if v.isList() && !strings.HasPrefix(words, "[") {
		return ", not a list; take away the dashes"
	}
	return advice + ": " + quoted(words)
}

// quoted returns text as YAML that means just that.
func quoted(text string) string {
	if text = excerpt(text); !strings.ContainsAny(text, `"\`) {
		return `"` + text + `"`
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}

// unmeant matches a comment that was more likely the rest of a text.
var unmeant = regexp.MustCompile(`^([^ #]| \d)`)

// warnOfCuts warns of each unquoted text that a # has ended.
func (l *loader) warnOfCuts(p *piece, tokens token.Tokens) {
	for i, t := range tokens[min(1, len(tokens)):] {
		text := tokens[i]
		if t.Type != token.CommentType || text.Type != token.StringType || !unmeant.MatchString(t.Value) {
			continue
		}
		kept := foldSpace(text.Value)
		// A text of many lines has the position of its first.
		if before, _, _ := strings.Cut(p.row(t.Position.Line-1), " #"); strings.TrimSpace(before) == "" || strings.HasPrefix(strings.TrimSpace(before), "#") {
			continue
		}
		if whole := kept + " #" + t.Value; l.firstTime("cut " + strings.ToLower(whole)) {
			l.warn(kindOdd, p.at(t.Position.Line), fmt.Sprintf("# starts a comment, so this is read as just %q; to keep it all, type it in quotes wherever it is used: %s",
				excerpt(kept), quoted(whole)))
		}
	}
}

// warnOfSwallowed warns of a room's key that has slipped into the block of text above it.
func (l *loader) warnOfSwallowed(v value, block string) {
	for line := range strings.Lines(block) {
		key, _, isKey := cutKey(strings.TrimSpace(line))
		if isKey && key == strings.ToLower(key) && (key == "exits" || takesList(key)) {
			l.warn(kindOdd, v.at, fmt.Sprintf("the line %s is read as part of this text; if it is the room's, type fewer spaces in front of it", backticked(line)))
			return
		}
	}
}
