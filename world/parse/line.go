package parse

import (
	"regexp"
	"strconv"
	"strings"

	"barnmud/world/limit"
)

// Cut returns a line's first command, and the rest. A semicolon or "then" always parts
// two commands. A comma, a full stop or "and" does so only before a verb, as in
// "get sword and go north", for it may also join two things.
func Cut(line string, startsWithVerb func(string) bool) (first, rest string) {
	first, rest, _ = strings.Cut(line, ";")
	for at, tries := 0, 0; tries < limit.Joints; tries++ {
		start, end, isThen := nextJoint(first, at)
		if start < 0 {
			break
		}
		if next := line[end:]; isThen || !openers[key(first[:start])] && !isPair(first[:start], next) && startsWithVerb(next) {
			return strings.TrimSpace(first[:start]), next
		}
		at = end
	}
	return strings.TrimSpace(first), strings.TrimLeft(rest, "; ")
}

// isPair reports whether a joint is the "and" of "jump up and down".
func isPair(before, after string) bool {
	word, _ := FirstWord(after)
	return strings.EqualFold(word, "down") && strings.HasSuffix(strings.ToLower(before), " up") && Parse(before).Verb != "go"
}

// nextJoint finds the next run of commas, full stops, "and" and "then" that has words on
// both sides. Start is -1 if there is none.
func nextJoint(text string, from int) (start, end int, isThen bool) {
	for start = max(from, 1); start < len(text); start++ {
		isJoint := false
		for end = start; end < len(text); {
			switch ahead := text[end:]; {
			case ahead[0] == ',', strings.HasPrefix(ahead, ". "), strings.HasPrefix(ahead, "! "):
				end, isJoint = end+1, true
			case len(ahead) > 5 && strings.EqualFold(ahead[:5], " and "):
				end, isJoint = end+4, true
			case len(ahead) > 6 && strings.EqualFold(ahead[:6], " then "):
				end, isJoint, isThen = end+5, true, true
			case ahead[0] == ' ':
				end++
			case isJoint:
				return start, end, isThen
			default:
				start, end = end, len(text)
			}
		}
		if isJoint {
			break
		}
	}
	return -1, 0, false
}

var (
	countFirst = regexp.MustCompile(`^#?(\d{1,4})\s*([^\d\s.].*)$`)
	countLast  = regexp.MustCompile(`(?i)^(.+?)\s+(?:(\d{1,4}|[a-z]+) times|x ?(\d{1,4})|(twice))[.!]?$`)
	speedwalk  = regexp.MustCompile(`(?i)^(?:\d{0,4}[nsewud])+$`)
	speedstep  = regexp.MustCompile(`(?i)^\d{0,4}[nsewud]`)
	diagonal   = regexp.MustCompile(`(?i)^\d+[ns][ew]$`)
)

// Repeats reads "3n", "3 north", "north twice" and "go north 3 times" as a command and
// how often it is wanted. Of a speedwalk such as "2n3e" it reads the first leg, and
// returns the rest. Any other command is wanted once.
func Repeats(typed string) (command string, times int, rest string) {
	if last := strings.ToLower(typed[max(0, len(typed)-len("twice.")):]); len(typed) > limit.CommandBytes ||
		!strings.ContainsAny(typed, "0123456789") && !strings.Contains(last, "times") && !strings.Contains(last, "twice") {
		return typed, 1, ""
	}
	if speedwalk.MatchString(typed) && !diagonal.MatchString(typed) {
		leg := speedstep.FindString(typed)
		if rest = typed[len(leg):]; rest != "" && rest[0] > '9' {
			rest = "1" + rest
			// What is left must not be read as a diagonal.
			if diagonal.MatchString(rest) {
				rest = rest[:2] + "1" + rest[2:]
			}
		}
		if typed = leg; len(leg) == 1 {
			return leg, 1, rest
		}
	}
	if m := countFirst.FindStringSubmatch(typed); m != nil {
		times, _ = strconv.Atoi(m[1]) // it is all digits
		return m[2], times, rest
	}
	if m := countLast.FindStringSubmatch(typed); m != nil {
		if times, ok := number(strings.ToLower(m[2] + m[3] + m[4])); ok {
			return m[1], times, ""
		}
	}
	return typed, 1, ""
}

var numberWords = map[string]int{
	"one": 1, "two": 2, "twice": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
}

func number(word string) (int, bool) {
	if n, ok := numberWords[word]; ok {
		return n, true
	}
	// Atoi's error is costly, and most words end in a letter.
	if word == "" || word[len(word)-1] > '9' {
		return 0, false
	}
	n, err := strconv.Atoi(word)
	return n, err == nil && n > 0
}
