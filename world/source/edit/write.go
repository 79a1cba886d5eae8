package edit

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// splice replaces a range of the text. Its lines end with \n.
type splice struct {
	start, end int
	text       string
}

// writer finds the splices that make a file's text say what its tree does.
type writer struct {
	*file
	splices []splice
}

// write returns the file's new text, once that has been read back and found right.
func (f *file) write() (string, error) {
	w := &writer{file: f}
	w.whole()
	if len(w.splices) == 0 {
		return f.prefix + f.text, nil
	}
	slices.SortStableFunc(w.splices, func(a, b splice) int { return cmp.Or(a.start-b.start, a.end-b.end) })
	var out strings.Builder
	out.WriteString(f.prefix)
	at, ending := 0, f.lineEnding()
	for _, s := range w.splices {
		if s.start < at {
			return "", errDamage
		}
		out.WriteString(f.text[at:s.start])
		out.WriteString(strings.ReplaceAll(s.text, "\n", ending))
		at = s.end
	}
	out.WriteString(f.text[at:])
	again, err := parseFile(out.String())
	if _, unreadable := errors.AsType[SyntaxError](err); err != nil && !unreadable {
		return "", err
	}
	if err != nil || !again.root().says(f.root()) || !slices.Equal(again.sortedComments(), f.sortedComments()) {
		return "", errDamage
	}
	return out.String(), nil
}

// lineEnding is how the file's first line ends.
func (f *file) lineEnding() string {
	rest := f.text[lineEnd(f.text, 0):]
	if strings.HasPrefix(rest, "\r\n") {
		return "\r\n"
	}
	return cmp.Or(rest[:min(1, len(rest))], "\n")
}

func (f *file) sortedComments() []string {
	notes := make([]string, len(f.comments))
	for i, c := range f.comments {
		notes[i] = f.text[c.start:c.end]
	}
	slices.Sort(notes)
	return notes
}

// commentAt returns the index of the first comment that starts at an offset or after it.
func (f *file) commentAt(offset int) int {
	i, _ := slices.BinarySearchFunc(f.comments, offset, func(c span, offset int) int { return c.start - offset })
	return i
}

func (f *file) commentsIn(start, end int) []span {
	return f.comments[f.commentAt(start):f.commentAt(end)]
}

func (f *file) lineStart(offset int) int { return strings.LastIndexAny(f.text[:offset], "\r\n") + 1 }

// tail returns the end of an entry's last line, or of the comments that are indented under it.
func (f *file) tail(e *entry) int {
	end := lineEnd(f.text, e.end)
	for _, c := range f.comments[f.commentAt(end):] {
		if strings.TrimSpace(f.text[end:c.start]) != "" || c.start-f.lineStart(c.start) <= e.column {
			break
		}
		end = c.end
	}
	return end
}

// cut replaces a range, and moves the comments in it to home, which is the start of a line above.
func (w *writer) cut(start, end int, text string, home int) {
	for _, c := range w.commentsIn(start, end) {
		line := w.text[home:]
		indent := line[:len(line)-len(strings.TrimLeft(line, " "))]
		w.splices = append(w.splices, splice{home, home, indent + w.text[c.start:c.end] + "\n"})
	}
	w.splices = append(w.splices, splice{start, end, text})
}

func (w *writer) whole() {
	root, home := w.root(), w.lineStart(w.top.start)
	switch end := len(w.text); {
	case w.top.old == nil && len(root.entries) == 0:
	case w.top.old == nil && w.lineStart(end) < end:
		w.cut(end, end, "\n"+spellBlock(root, 0)+"\n", end)
	case w.top.old == nil:
		w.cut(end, end, spellBlock(root, 0)+"\n", end)
	case isMendable(root, false):
		w.mend(root, home)
	default:
		w.cut(root.start, w.tail(w.top), spellBlock(root, w.top.column), home)
	}
}

func isOld(e *entry) bool { return e.old != nil }

// isMendable reports whether the text of a value can be changed entry by entry.
func isMendable(n *node, inBrackets bool) bool {
	switch {
	case n.flow && !inBrackets && hasVerse(n):
		return false
	case slices.Equal(n.entries, n.was):
		return true
	}
	return !n.unbraced && slices.ContainsFunc(n.entries, isOld)
}

// mend brings the text of a list or a mapping up to date. Its old entries are still in order.
func (w *writer) mend(n *node, home int) {
	if len(n.was) == 0 {
		return
	}
	first := slices.IndexFunc(n.entries, isOld)
	if !n.flow && n.was[0].leads {
		home = n.was[0].start - n.was[0].column
	}
	next := slices.Index(n.was, n.entries[first])
	if first > 0 || next > 0 {
		var text strings.Builder
		for _, e := range n.entries[:first] {
			text.WriteString(spellIn(n, e) + separator(n, n.was[0]))
		}
		w.cut(n.was[0].start, n.was[next].start, text.String(), home)
	}
	for i, e := range n.entries[first:] {
		if !isOld(e) {
			w.insert(n, n.was[next-1], e)
			continue
		}
		for ; n.was[next] != e; next++ {
			w.remove(n, next, home)
		}
		if next++; i > 0 && !n.flow {
			home = e.start - e.column
		}
		w.update(n, e, home)
	}
	for ; next < len(n.was); next++ {
		w.remove(n, next, home)
	}
}

func spellIn(n *node, e *entry) string {
	if n.flow {
		return spellFlowEntry(e, n.shape)
	}
	return spellEntry(e, n.shape, n.was[0].column)
}

// separator is what parts a new entry from an old neighbour.
func separator(n *node, neighbour *entry) string {
	switch {
	case !n.flow:
		return newLine(neighbour.column)
	case neighbour.leads:
		return "," + newLine(neighbour.column)
	}
	return ", "
}

func (w *writer) insert(n *node, after, e *entry) {
	at, text := after.end, separator(n, after)+spellIn(n, e)
	if !n.flow {
		if at = w.tail(after); w.isSpaced(n) {
			text = "\n" + text
		}
	}
	w.splices = append(w.splices, splice{at, at, text})
}

// isSpaced reports whether a list has blank lines between its entries.
func (w *writer) isSpaced(n *node) bool {
	if n.shape != list || len(n.was) < 2 {
		return n.spaced
	}
	before, last := n.was[len(n.was)-2], n.was[len(n.was)-1]
	return last.Line-before.LastLine-1 > len(w.commentsIn(lineEnd(w.text, before.end), last.start))
}

// remove takes out an old entry that is not the first, and what parts it from the one before.
func (w *writer) remove(n *node, i, home int) {
	before, e := n.was[i-1], n.was[i]
	if n.flow {
		w.cut(before.end, e.end, "", home)
		return
	}
	start, end := lineEnd(w.text, before.end), w.tail(e)
	if above := w.commentsIn(start, e.start); len(above) > 0 {
		start = above[len(above)-1].end
	}
	var notes strings.Builder
	for _, c := range w.commentsIn(start, end) {
		notes.WriteString(newLine(e.column) + w.text[c.start:c.end])
	}
	w.splices = append(w.splices, splice{start, end, notes.String()})
}

// update brings the value of an old entry up to date.
func (w *writer) update(n *node, e *entry, home int) {
	if e.value == e.old && isMendable(e.value, n.flow) {
		w.mend(e.value, home)
		return
	}
	var text string
	switch {
	case n.flow && n.shape == list:
		text = spellFlow(e.value)
	case e.lacksColon:
		text = ": " + spellFlow(e.value)
	case n.flow:
		text = " " + spellFlow(e.value)
	default:
		text = spellValue(e.value, n.shape, e.column, e.column+e.mark-e.start)
	}
	switch {
	case strings.Contains(text, "\n"):
		// A comment that followed would be read as part of a text.
		w.cut(e.mark, w.tail(e), text, home)
	case e.old.start > e.mark && e.old.Line == e.Line:
		w.cut(e.old.start, e.end, strings.TrimPrefix(text, " "), home)
	default:
		w.cut(e.mark, e.end, text, home)
	}
}
