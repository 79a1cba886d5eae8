package source

import (
	"fmt"
	"slices"
	"strings"

	"barnmud/world/limit"
)

// typo is a line that is not the YAML that its author meant, and what to type instead.
type typo struct {
	row          int
	line, advice string
	// runsOn is true if it swallows the lines after it.
	runsOn bool
}

// proofreader reads a faulty piece as a person would, a line at a time. The parser's
// own complaints are in its own terms, and often about a later line.
type proofreader struct {
	*piece
	lines []string
	// row is the line in hand, and open the keys and dashes that it may belong to.
	row  int
	open []mark
	// shift is how far the line in hand would have to move to line up with the row other.
	other, shift int
}

// mark is a key or a dash.
type mark struct {
	row, column int
	// key is empty for a dash.
	key string
	// filled is true if a value follows it, and text if that is unquoted text.
	filled, text bool
}

// proofread returns the first typo in a piece.
func proofread(p *piece) (typo, bool) {
	// A piece that is over the limit is read only as far as that.
	text := p.text[:min(len(p.text), limit.PartBytes)]
	r := &proofreader{piece: p, lines: strings.Split(text[:strings.LastIndexByte(text, '\n')+1], "\n")}
	t := r.firstTypo()
	if r.shift != 0 && r.otherSlipped() {
		other := r.lines[r.other]
		t = typo{row: r.other, line: other, advice: r.lineUp(indentOf(other), indentOf(other)-r.shift, t.row)}
	}
	cutOff := len(text) < len(p.text) && r.row >= len(r.lines)-2
	return t, t.advice != "" && !cutOff
}

// firstTypo returns one with no advice if there is none.
func (r *proofreader) firstTypo() typo {
	for ; r.row < len(r.lines) && len(r.open) <= limit.Nesting; r.row++ {
		row := r.row
		if advice, runsOn := r.check(r.lines[row]); advice != "" {
			if !runsOn {
				row = r.row
			}
			return typo{row, r.lines[row], advice, runsOn}
		}
	}
	return typo{row: len(r.lines)}
}

// otherSlipped reports whether, of two lines that should line up, the first is at
// fault: moving it mends more, or as much and it then stands as is usual.
func (r *proofreader) otherSlipped() bool {
	soundAfter := func(row, shift int) int {
		lines, indent := slices.Clone(r.lines), indentOf(r.lines[row])
		if indent+shift < 0 {
			return -1
		}
		lines[row] = strings.Repeat(" ", indent+shift) + lines[row][indent:]
		return (&proofreader{piece: r.piece, lines: lines}).firstTypo().row
	}
	this, other := soundAfter(r.row, r.shift), soundAfter(r.other, -r.shift)
	if other != this {
		return other > this
	}
	// The lines under this one show where it belongs.
	if next := r.row + 1; strings.HasSuffix(r.lines[r.row], ":") && next < len(r.lines) && indentOf(r.lines[next]) == r.usualIndent(next)+r.shift {
		return false
	}
	return indentOf(r.lines[r.other])-r.shift == r.usualIndent(r.other)
}

// usualIndent is that of the line above a row, or two more if that line has opened something.
func (r *proofreader) usualIndent(row int) int {
	for _, line := range slices.Backward(r.lines[:row]) {
		if line != "" && strings.IndexByte(":|>", line[len(line)-1]) >= 0 {
			return afterDashes(line) + 2
		} else if line != "" {
			return afterDashes(line)
		}
	}
	return 0
}

// misaligned notes that the line in hand, which begins in a column, should line up with a mark.
func (r *proofreader) misaligned(column int, with mark) string {
	r.other, r.shift = with.row, with.column-column
	indent := indentOf(r.lines[r.row])
	return r.lineUp(indent, max(indent+r.shift, 0), with.row)
}

func (r *proofreader) lineUp(has, wants, row int) string {
	return fmt.Sprintf("has %s in front; type %s, to line it up with line %d", spaces(has), spaces(wants), r.at(row+1).line)
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// afterDashes returns the column of what follows a line's dashes.
func afterDashes(line string) int {
	i := indentOf(line)
	for i < len(line) && line[i] == '-' && endsWord(line, i) {
		i += 1 + indentOf(line[i+1:])
	}
	return i
}

// cutKey parts an unquoted key from its value.
func cutKey(words string) (key, rest string, ok bool) {
	key, rest, ok = strings.Cut(words+" ", ": ")
	ok = ok && key != "" && !strings.ContainsAny(key[:1], `"'[{`) && !strings.Contains(key, " #")
	return strings.TrimSpace(key), strings.TrimSpace(rest), ok
}

func (r *proofreader) check(line string) (advice string, runsOn bool) {
	indent, column := indentOf(line), afterDashes(line)
	words := line[column:]
	if indent == len(line) || line[indent] == '#' || strings.HasPrefix(line, "---") || line == "..." {
		return "", false
	}
	key, rest, isKey := cutKey(words)
	if n := len(r.open); n > 0 && r.open[n-1].text && indent > r.open[n-1].column && (!isKey || !isKnownKey(key)) {
		if isKey {
			return fmt.Sprintf(`has a colon in a text that began on line %d; type > where that text begins, and move the text onto the lines below`, r.lineOf(r.open[n-1])), false
		}
		return "", false
	}
	if advice := adviceOnKey(line[indent:column], words, isKey, r.continues(indent)); advice != "" && !r.awaitsText(indent, column) {
		return advice, false
	}
	if column > indent {
		if advice := r.place(mark{row: r.row, column: indent}, key); advice != "" {
			return advice, false
		}
	}
	if !isKey {
		return r.checkKeyless(line[indent:column], words, column)
	}
	if advice := r.place(mark{row: r.row, column: column, key: key}, key); advice != "" {
		return advice, false
	}
	return r.checkValue(line[indent:len(line)-len(rest)], rest)
}

// checkKeyless checks words that begin in a column, and have no key before them.
func (r *proofreader) checkKeyless(dashes, words string, column int) (advice string, runsOn bool) {
	switch n := len(r.open); {
	case strings.HasPrefix(words, "? ") || strings.Contains(words, `":`) || strings.Contains(words, `':`) || n == 0 && strings.HasPrefix(words, "{") || n == 0 && strings.HasPrefix(words, "["):
		// Explicit and quoted keys, and whole files in brackets, are written by programs.
		r.row = len(r.lines)
		return "", false
	case n > 0 && !r.open[n-1].filled && column > r.open[n-1].column:
		return r.checkValue(dashes, words)
	}
	return `is not a "key: value"; if it goes on from the line above, type more spaces in front of it, and if it is a note, start it with #`, false
}

// awaitsText reports whether a line is the value of a key that takes prose.
func (r *proofreader) awaitsText(indent, column int) bool {
	for _, m := range slices.Backward(r.open) {
		if m.key != "" && (m.column < indent || m.column == indent && column > indent) {
			return !m.filled && !holdsKeys(m.key)
		}
	}
	return false
}

// holdsKeys reports whether a key's value may have keys of its own.
func holdsKeys(key string) bool {
	return takesList(key) || exitsForm.has(key) ||
		slices.Contains([]string{"exits", "villain", "goal", "entrance", "prize", "finale", "words", "travel", "at"}, strings.ToLower(key))
}

func takesList(key string) bool {
	return slices.Contains([]string{
		"rooms", "items", "things", "creatures", "topics", "threads", "secrets", "socials", "titles",
		"actions", "entering", "hearing", "lines", "looking", "talking",
	}, strings.ToLower(key))
}

// adviceOnKey finds a key that lacks its colon, or a space after its colon or its dash.
func adviceOnKey(dashes, words string, isKey, hasMore bool) string {
	if key, rest, ok := strings.Cut(words, ":"); ok && rest != "" && rest[0] != ' ' && isKnownKey(key) {
		return fmt.Sprintf("needs a space after its colon; type: %s%s: %s", dashes, key, excerpt(rest))
	}
	if rest, dashed := strings.CutPrefix(words, "-"); dashed && dashes == "" && rest != "" && rest[0] != '-' {
		return "needs a space after its dash; type: - " + excerpt(rest)
	}
	for _, bullet := range []string{"– ", "— ", "• ", "* "} {
		if rest, ok := strings.CutPrefix(words, bullet); ok && dashes == "" {
			return "must start with a plain dash; type: - " + excerpt(rest)
		}
	}
	end := strings.IndexAny(words+" ", " ;=")
	key, rest := words[:end], strings.TrimLeft(words[end:], " ;=")
	bracketed := strings.HasPrefix(rest, "{") || strings.HasPrefix(rest, "[")
	// After a dash, a line by itself is as likely to be a name.
	if len(key) > 1 && isKnownKey(key) && (!isKey || bracketed) && (dashes == "" || hasMore || key == "title") {
		return strings.TrimSpace(fmt.Sprintf("needs a colon after %q; type: %s%s: %s", key, dashes, key, excerpt(rest)))
	}
	return ""
}

func (r *proofreader) lineOf(m mark) int { return r.at(m.row + 1).line }

// place opens a mark, or says how it should line up. key is the first on its line.
func (r *proofreader) place(m mark, key string) string {
	dash := m.key == ""
	kept := len(r.open)
	for kept > 0 && (r.open[kept-1].column > m.column || r.open[kept-1].column == m.column && r.open[kept-1].key == "" && !dash) {
		kept--
	}
	fits := len(r.open) == 0
	if kept > 0 {
		top := r.open[kept-1]
		inside := kept == len(r.open) && !top.filled
		if fits = inside; top.column == m.column && (top.key == "") == dash {
			fits, kept = true, kept-1
		}
	}
	if !dash && kept > 0 && strings.EqualFold(key, "rooms") {
		return r.misaligned(m.column, r.open[0])
	}
	if fits {
		r.open = append(r.open[:kept], m)
		return ""
	}
	if dash && kept > 0 && kept < len(r.open) && r.open[kept].key != "" && r.open[kept].column == m.column+2 && takesList(r.open[kept-1].key) {
		// The list's first entry has lost its dash.
		for r.row = r.open[kept-1].row + 1; r.lines[r.row] == ""; {
			r.row++
		}
		return "starts an entry of a list, so it needs a dash; type: - " + excerpt(strings.TrimSpace(r.lines[r.row]))
	}
	return r.misplaced(m, key)
}

// misplaced takes the nearest mark of its kind for what a mark was meant to stand under.
func (r *proofreader) misplaced(m mark, key string) string {
	dash := m.key == ""
	like, gap := -1, 0
	for i, other := range r.open {
		away := max(other.column-m.column, m.column-other.column)
		if (other.key == "") == dash && (like < 0 || away < gap || away == gap && r.belongsUnder(i, key)) {
			like, gap = i, away
		}
	}
	if dash && strings.EqualFold(key, "title") {
		like, gap = slices.IndexFunc(r.open, func(other mark) bool { return other.key == "" }), 0
	}
	if like < 0 || dash && gap > 1 && r.open[len(r.open)-1].filled {
		return "starts with a dash, but no list is open here; take the dash away, or put the line under a key with nothing after its colon"
	}
	return r.misaligned(m.column, r.open[like])
}

// belongsUnder reports whether a key suits the open mark i better than one further out.
func (r *proofreader) belongsUnder(i int, key string) bool {
	if r.open[i].key == "" {
		return !strings.EqualFold(key, "title") && !strings.EqualFold(key, "id")
	}
	return slices.ContainsFunc(allForms, func(f *form) bool { return f.has(key) && f.has(r.open[i].key) })
}

func spaces(count int) string {
	switch count {
	case 0:
		return "no spaces"
	case 1:
		return "1 space"
	}
	return fmt.Sprint(count, " spaces")
}
