package textfile

import (
	"regexp"
	"strings"

	"barnmud/world/limit"
)

var (
	longArrow  = strings.Repeat("<", limit.RepeatedMarks+1)
	manyZeros  = strings.Repeat("0", limit.RepeatedMarks+1)
	longIndent = regexp.MustCompile("[|>][-+]*" + manyZeros)
)

// SlowYAML finds what would cost the YAML scanner the square of its length, and so must
// never be given to it. The scanner looks along a run of < from each of them, and reads
// the number after | or > again at each letter of the text below.
func SlowYAML(text string) (offset int, found bool) {
	if offset = strings.Index(text, longArrow); offset >= 0 {
		return offset, true
	}
	if strings.Contains(text, manyZeros) {
		if match := longIndent.FindStringIndex(text); match != nil {
			return match[0], true
		}
	}
	return 0, false
}
