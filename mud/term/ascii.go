package term

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// asciiSpellings covers what Unicode does not decompose into ASCII and accents.
var asciiSpellings = map[rune]string{
	'‘': "'", '’': "'", '‚': "'", '′': "'", '´': "'",
	'“': `"`, '”': `"`, '„': `"`, '″': `"`, '«': `"`, '»': `"`,
	'‐': "-", '‑': "-", '–': "-", '−': "-", '—': "--", '―': "--",
	'•': "*", '·': ".", '×': "x", '÷': "/", '¡': "!", '¿': "?",
	'←': "<-", '→': "->", '‹': "<", '›': ">", '─': "-", '│': "|",
	'ß': "ss", 'æ': "ae", 'Æ': "AE", 'œ': "oe", 'Œ': "OE", 'þ': "th", 'Þ': "Th",
	'ø': "o", 'Ø': "O", 'ł': "l", 'Ł': "L", 'đ': "d", 'Đ': "D", 'ð': "d", 'Ð': "D", 'ı': "i",
}

// appendASCIILetter appends the nearest ASCII to a letter, or `?` if it has none.
func appendASCIILetter(dst, letter []byte) []byte {
	base, _ := utf8.DecodeRune(letter)
	if base < utf8.RuneSelf {
		return append(dst, byte(base))
	}
	if spelling, ok := asciiSpellings[base]; ok {
		return append(dst, spelling...)
	}
	start := len(dst)
	for parts := norm.NFKD.Properties(letter).Decomposition(); len(parts) > 0; {
		part, size := utf8.DecodeRune(parts)
		parts = parts[size:]
		if part < utf8.RuneSelf {
			dst = append(dst, byte(part))
		} else if !unicode.IsMark(part) {
			return append(dst[:start], '?')
		}
	}
	if len(dst) == start {
		return append(dst, '?')
	}
	return dst
}
