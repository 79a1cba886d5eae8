package term

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

// completeLine extends the text before the cursor as far as all its
// completions agree. If that is no further, it returns them to be listed.
func completeLine(line *lineBuffer, complete func(before string) []string) []string {
	before := string(line.text[:line.cursor])
	choices := complete(before)
	if len(choices) == 0 {
		return nil
	}
	shared := commonPrefix(choices...)
	extends := len(shared) > len(before) && commonPrefix(before, shared) == before
	if len(choices) > 1 && !extends {
		return choices
	}
	line.replaceBeforeCursor(string(appendClean(nil, shared)))
	return nil
}

// commonPrefix returns the start of the first text that all share, ignoring case.
func commonPrefix(texts ...string) string {
	prefix := texts[0]
	for _, text := range texts[1:] {
		end := 0
		for end < len(prefix) {
			_, ours := utf8.DecodeRuneInString(prefix[end:])
			_, theirs := utf8.DecodeRuneInString(text)
			if !strings.EqualFold(prefix[end:end+ours], text[:theirs]) {
				break
			}
			end, text = end+ours, text[theirs:]
		}
		prefix = prefix[:end]
	}
	return prefix
}

// choiceList names the choices, without the whole words that they all start with.
func choiceList(choices []string) msg.Line {
	sharedWords := strings.Count(commonPrefix(choices...), " ")
	var names []string
	for _, choice := range choices[:min(len(choices), limit.ListedChoices)] {
		rest := strings.SplitN(choice, " ", sharedWords+1)[sharedWords]
		if rest == "" {
			rest = choice
		}
		names = append(names, strings.TrimSpace(rest))
	}
	if more := len(choices) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("(%d more)", more))
	}
	return msg.Text(msg.Faint, strings.Join(names, "  "))
}
