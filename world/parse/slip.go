package parse

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"barnmud/world/spell"
)

// IsSlip reports whether typed is likely a mistyping of word, and not some other word.
// Short words lie close together, so in those only a finger's slips count: "kill" is
// no slip for "tell", nor "wall" for "well".
func IsSlip(typed, word string) bool {
	const long = 8
	// Most words are told apart by their first letters, which is far quicker than counting slips.
	if last, end := len(typed)-1, len(word)-1; last < 2 || end < 2 || max(last-end, end-last) > 2*utf8.UTFMax ||
		!strings.ContainsAny(typed[:2], word[:2]) && typed[0] < utf8.RuneSelf && word[0] < utf8.RuneSelf {
		return false
	}
	got, want := utf8.RuneCountInString(typed), utf8.RuneCountInString(word)
	slips := 1
	if min(got, want) >= long {
		slips = 2
	}
	if min(got, want) < 3 || typed == word || !spell.Within(slips, typed, word) || strings.ContainsFunc(word, unicode.IsDigit) {
		return false
	}
	return isLikelySlip([]rune(typed), []rune(word))
}

// isLikelySlip is given two words that differ by little.
func isLikelySlip(t, w []rune) bool {
	const short = 4
	got, want, i := len(t), len(w), 0
	for i < min(got, want) && t[i] == w[i] {
		i++
	}
	switch {
	case i > 0 && want > short:
		return true
	case got < want:
		return i > 0 || want > short+1
	case got > want:
		return i > 0 && (t[i] == t[i-1] || areNeighbours(t[i], t[i-1])) || i < want && areNeighbours(t[i], w[i])
	}
	swapped := i+1 < got && t[i] == w[i+1] && t[i+1] == w[i]
	return swapped || (i > 0 || want > short) && areNeighbours(t[i], w[i])
}

var keyboard = [...]string{"qwertyuiop", "asdfghjkl", "zxcvbnm"}

// areNeighbours reports whether two keys touch. Each row lies half a key to the right
// of the one above.
func areNeighbours(a, b rune) bool {
	place := func(r rune) (row, column int) {
		for row, keys := range keyboard {
			if column := strings.IndexRune(keys, r); column >= 0 {
				return row, 2*column + row
			}
		}
		return -1, 0
	}
	rowA, columnA := place(a)
	rowB, columnB := place(b)
	return rowA >= 0 && rowB >= 0 && max(rowA-rowB, rowB-rowA) <= 1 && max(columnA-columnB, columnB-columnA) <= 2
}

// isNounSlip forgives more than IsSlip, as a room has few names to confuse: a plural
// with a slip, or a long word spelt by ear.
func isNounSlip(typed, word string) bool {
	const long = 7
	return IsSlip(typed, word) || strings.HasSuffix(typed, "s") && IsSlip(typed[:len(typed)-1], word) ||
		min(len(typed), len(word)) >= long && typed[:2] == word[:2] && spell.Within(2, typed, word)
}
