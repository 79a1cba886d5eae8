package msg

import (
	"regexp"
	"strings"
	"unicode"
)

// escapeCode matches a control sequence, a control string with its end, or any
// other escape code, in their 7-bit and 8-bit forms.
var escapeCode = regexp.MustCompile(`(?:\x1b\[|\x{9b})[0-?]*[ -/]*[@-~]` +
	`|(?:\x1b[\]PX^_]|[\x{90}\x{98}\x{9d}-\x{9f}])[^\x07\x1b\x{9c}]*(?:\x07|\x1b\\|\x{9c})` +
	`|\x1b[ -/]*[0-~]`)

// Clean returns text without anything that a terminal would obey or that would
// reorder the text around it. Tabs and line breaks become spaces.
func Clean(text string) string {
	text = strings.ToValidUTF8(text, "\uFFFD")
	if !strings.ContainsFunc(text, IsControl) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case !IsControl(r):
			return r
		case unicode.IsSpace(r):
			return ' '
		}
		return -1
	}, escapeCode.ReplaceAllString(text, ""))
}

// IsControl reports whether r would steer a terminal, or reorder or break its text.
func IsControl(r rune) bool {
	if r <= unicode.MaxLatin1 {
		return unicode.IsControl(r)
	}
	return r == '\uFEFF' || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
