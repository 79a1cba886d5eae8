package naming

import (
	"unicode"
)

// script is the letters of one way of writing.
type script []*unicode.RangeTable

func (s script) has(r rune) bool { return unicode.In(r, s...) }

// japanese counts as one script, with its mark for a long vowel.
var japanese = script{
	unicode.Han, unicode.Hiragana, unicode.Katakana, {R16: []unicode.Range16{{Lo: 'ー', Hi: 'ー', Stride: 1}}},
}

// sameScript spares most look-alikes, which are Latin, the search of every script.
func sameScript(a, b rune) bool {
	if latin := unicode.Is(unicode.Latin, a); latin || unicode.Is(unicode.Latin, b) {
		return latin && unicode.Is(unicode.Latin, b)
	}
	return scriptOf(a).has(b)
}

func scriptOf(r rune) script {
	if japanese.has(r) {
		return japanese
	}
	// Scripts do not overlap, so the order of the map does not matter.
	for _, table := range unicode.Scripts {
		if unicode.Is(table, r) {
			return script{table}
		}
	}
	return nil
}
