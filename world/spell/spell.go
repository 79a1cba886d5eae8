// Package spell splits text into plain words and measures how alike words are, for
// suggestions and for forgiving slips. Its functions are pure, so any goroutine may call them.
package spell

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"barnmud/world/limit"

	"golang.org/x/text/unicode/norm"
)

// Distance counts the slips between a and b: a letter added, dropped, changed,
// or swapped with its neighbour.
func Distance(a, b string) int {
	s, t := []rune(a), []rune(b)
	// The rows of a short word stay on the stack.
	width := len(t) + 1
	rows := append(make([]int, 0, 64), make([]int, 3*width)...)
	older, last, row := rows[:width], rows[width:2*width], rows[2*width:]
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(s); i++ {
		older, last, row = last, row, older
		row[0] = i
		for j := 1; j <= len(t); j++ {
			change := 1
			if s[i-1] == t[j-1] {
				change = 0
			}
			row[j] = min(last[j]+1, row[j-1]+1, last[j-1]+change)
			if i > 1 && j > 1 && s[i-1] == t[j-2] && s[i-2] == t[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(t)]
}

// Within reports whether a and b are at most the given number of slips apart.
func Within(slips int, a, b string) bool {
	gap := utf8.RuneCountInString(a) - utf8.RuneCountInString(b)
	if slips == 0 || max(gap, -gap) > slips {
		return a == b
	}
	return Distance(a, b) <= slips
}

// Nearest returns the known word most like word, ignoring case, if one is
// close enough to be what was meant. The earliest wins a tie.
func Nearest(word string, known []string) (string, bool) {
	word = strings.ToLower(word)
	slips := min(1+utf8.RuneCountInString(word)/4, 4)
	best, found := "", false
	for _, candidate := range known {
		if lower := strings.ToLower(candidate); Within(slips, word, lower) {
			best, found, slips = candidate, true, Distance(word, lower)-1
		}
	}
	return best, found
}

// Words splits text into lower-case words without accents, punctuation or a
// leading article.
func Words(text string) []string { return AppendWords(nil, text) }

// AppendWords appends Words. For a plain name, as most are, it makes no garbage.
func AppendWords(to []string, text string) []string {
	hasCapital := false
	for _, b := range []byte(text) {
		if b != ' ' && (b|0x20 < 'a' || b|0x20 > 'z') {
			return append(to, unusualWords(text)...)
		}
		hasCapital = hasCapital || b != ' ' && b < 'a'
	}
	if hasCapital {
		text = strings.ToLower(text)
	}
	before := len(to)
	for text != "" {
		var word string
		if word, text, _ = strings.Cut(text, " "); word != "" {
			to = append(to, word)
		}
	}
	if len(to) > before+1 && IsArticle(to[before]) {
		return append(to[:before], to[before+1:]...)
	}
	return to
}

func unusualWords(text string) []string {
	words := strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		case unicode.Is(unicode.Mn, r), r == '\'', r == '’':
			return -1
		}
		return ' '
	}, decomposed(text)))
	if len(words) > 1 && IsArticle(words[0]) {
		return words[1:]
	}
	return words
}

// decomposed takes accents and ligatures apart. One letter may come apart into
// 18, so it stops at a length that no word of any language swells to.
func decomposed(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) && len(text) <= 2*limit.LineBytes {
		return text
	}
	parts := make([]byte, min(3*len(text), 2*limit.LineBytes)+norm.MaxSegmentSize)
	size, _, _ := norm.NFKD.Transform(parts, []byte(text), true)
	return string(parts[:size])
}

// Bare returns Words run together, so that spacing does not matter either.
func Bare(text string) string {
	// Most names are plain, and whole lists of them are compared at a time.
	plain := !strings.ContainsFunc(text, func(r rune) bool { return r != ' ' && (r < 'a' || r > 'z') })
	if first, _, _ := strings.Cut(text, " "); plain && first != "" && !IsArticle(first) {
		return strings.ReplaceAll(text, " ", "")
	}
	return strings.Join(Words(text), "")
}

// IsArticle is given a word in lower case.
func IsArticle(word string) bool { return word == "the" || word == "a" || word == "an" }
