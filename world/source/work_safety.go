package source

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/parse"
	"barnmud/world/solve"
)

// This file keeps a work from reaching outside itself. Its prose is marked as story wherever
// it is shown, but its names and phrases stand in the game's own sentences and links, so
// they must not pass for anything else.

// hostKeys are those at the top of an adventure that reach outside it, with the reason
// that a player's may not.
var hostKeys = map[string]string{
	"entrance": "a player's adventure is entered with play, and adds no exit to the world",
	"prize":    "a player's adventure gives no prize",
	"deadly":   "a player's adventure cannot hurt anyone",
	"annex":    "a player's adventure stands apart from the world, and its items stay in it",
	"haunted":  "the world's souls keep out of a player's adventure",
	"sets":     "a player's adventure changes nothing outside itself",
}

// withoutHostKeys refuses them in a player's file, and returns the other keys.
func (l *loader) withoutHostKeys(fields mapping) mapping {
	if !l.byPlayer {
		return fields
	}
	return slices.DeleteFunc(slices.Clone(fields), func(f field) bool {
		why, found := hostKeys[f.key]
		if found {
			l.refuse(f.at, f.key, why)
		}
		return found
	})
}

// refuse reports a key that is left without effect. That keeps a work from being
// published, but not from being checked to the end or walked.
func (l *loader) refuse(at position, key, why string) {
	if l.refusals++; l.refusals <= l.most.errors && l.stopped == nil {
		l.problems = append(l.problems, l.problem(Error, kindInvalid, at, fmt.Sprintf("%q is only for the host's own files, as %s; delete it", key, why)))
	}
}

// disguises are what a name may not look like, once it is unmasked.
var disguises = []struct {
	shape *regexp.Regexp
	what  string
}{
	{regexp.MustCompile(`[,:] ?"|\b(says|shouts|chats|whispers|tells)( to)?( the)?( \S+)? ?[,:"]`), "a player's speech; leave out the comma, colon or quotes"},
	{regexp.MustCompile(`[:>]$|pass ?(word|phrase) ?[:>?]|your (\S+ )?pass ?(word|phrase)`), "a prompt; put such words in a description"},
	{regexp.MustCompile(`\||\b(announcement|exits|here|hint|hp|story|you see|you carry) ?:`), "the game's own words; leave out the colon or bar"},
}

var lookAlikeMarks = strings.NewReplacer(
	"“", `"`, "”", `"`, "„", `"`, "‟", `"`, "«", `"`, "»", `"`, "ʺ", `"`, "ˮ", `"`, "〃", `"`, "״", `"`, "''", `"`, "’’", `"`, "‘‘", `"`, "′′", `"`,
	"‚", ",", "،", ",", "、", ",", "∶", ":", "꞉", ":", "ː", ":", "˸", ":", "։", ":", "׃", ":", "ꓽ", ":", "›", ">", "˃", ">", "│", "|", "ǀ", "|", "∣", "|",
)

// unmasked returns a name as it looks: in lower case, without what cannot be seen, and
// with plain letters and marks for those that resemble them.
func unmasked(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII || r == '\'' }) {
		return strings.ToLower(name)
	}
	words := strings.Fields(strings.Map(func(r rune) rune {
		if r == '\u2800' {
			return ' ' // an empty Braille cell
		}
		if unicode.In(r, unicode.M, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, norm.NFKD.String(name)))
	for i, word := range words {
		words[i] = string(naming.Fold(lookAlikeMarks.Replace(word)))
	}
	return strings.Join(words, " ")
}

// checkWorkName is given every name, title and phrase of a work as it is read.
func (l *loader) checkWorkName(at position, name string) {
	if !l.byPlayer || !l.firstTime("name "+name) {
		return
	}
	// One letter may stand for eighteen.
	if utf8.RuneCountInString(norm.NFKC.String(name)) > limit.WorkNameLetters {
		l.reportAs(kindLimit, at, fmt.Sprintf("%q is over the limit of %d letters for a name, a title or a phrase; put the rest in a description", excerpt(name), limit.WorkNameLetters))
		return
	}
	seen := unmasked(name)
	if !strings.ContainsAny(seen, `,:">?|`) && !strings.Contains(seen, "pass") {
		return
	}
	for _, disguise := range disguises {
		if disguise.shape.MatchString(seen) {
			l.report(at, fmt.Sprintf("%q could pass for %s", name, disguise.what))
			return
		}
	}
}

// guardWork follows the linking of a work. It refuses what would make a command costly or a
// link mean two commands, and removes the phrases that are the player's own.
func (l *loader) guardWork(d *draft) {
	l.checkWorkCounts(d)
	l.checkLinkable(d.plot.at, d.adventure.Title)
	if villain := d.adventure.Villain; villain != nil {
		l.checkLinkable(d.plot.at, villain.Name)
	}
	for _, item := range d.adventure.Items {
		l.checkLinkable(d.itemsAt[item], item.Name)
	}
	for _, e := range d.entries {
		if l.rest() != nil {
			return
		}
		l.checkRoomCounts(e)
		l.checkLinkable(e.where("title"), e.Title)
		for i, exit := range e.Exits {
			l.checkLinkable(e.targets[i].at, exit.Door)
		}
		for _, thing := range e.Things {
			l.checkLinkable(e.where("things"), thing.Names...)
		}
		e.Actions = l.withoutKept(d, e.Actions)
		for _, c := range e.Creatures {
			l.checkLinkable(e.where("creatures"), c.Name)
			c.Topics = l.withoutKept(d, c.Topics)
		}
	}
}

func (l *loader) checkLinkable(at position, names ...string) {
	for _, name := range names {
		if (strings.Contains(name, ";") || parse.HidesCommand("look "+name)) && l.firstTime("link "+name) {
			l.report(at, fmt.Sprintf(`a player who typed %q would give two commands; leave out the ";", "then", "and", comma or full stop, or type "&"`, name))
		}
	}
}

// keptPhrase is one that was removed, though its rules do more than say something.
type keptPhrase struct {
	at  position
	why string
}

func (l *loader) withoutKept(d *draft, commands []*atlas.Command) []*atlas.Command {
	var removed []*atlas.Command
	commands = slices.DeleteFunc(commands, func(c *atlas.Command) bool {
		// A question may be put to a creature in its topic's bare words, which hide no more.
		isKept := parse.IsKept(c.Typed) || strings.HasPrefix(c.Typed, "ask ") && parse.HidesCommand("ask about "+c.Phrase)
		if isKept {
			removed = append(removed, c)
		}
		return isKept
	})
	if len(removed) == 0 {
		return commands
	}
	reached := map[*atlas.Rule]bool{}
	for _, c := range commands {
		for _, rule := range c.Rules {
			reached[rule] = true
		}
	}
	for _, c := range removed {
		why := fmt.Sprintf(`%q would be taken for two commands, so it sets nothing off; leave out the ";", "then", "and" or comma`, c.Typed)
		verb := parse.KeptVerb(c.Typed)
		if verb != "" {
			why = fmt.Sprintf(`%q is the command %q, which always stays the player's, so it sets nothing off; start it with another verb, such as "use" or "say"`, c.Typed, verb)
		}
		// Where other phrases do the same, one warning makes the point.
		if l.firstTime("kept "+verb) || slices.ContainsFunc(c.Rules, func(rule *atlas.Rule) bool { return !reached[rule] }) {
			l.warn(kindOdd, d.commandsAt[c], why)
		}
		if slices.ContainsFunc(c.Rules, func(rule *atlas.Rule) bool { return !reached[rule] && couldHelp(rule) }) {
			d.kept = append(d.kept, keptPhrase{d.commandsAt[c], why})
		}
	}
	return commands
}

func couldHelp(rule *atlas.Rule) bool {
	return len(rule.Take)+len(rule.Give)+len(rule.Clear)+len(rule.Set) > 0 || rule.Move != nil || rule.End != nil && rule.End.Won
}

// blameKept makes errors of the removed phrases of a work that cannot be won without them.
func (l *loader) blameKept(d *draft) {
	const kind = string(solve.Unwinnable)
	for _, phrase := range d.kept {
		l.problems = slices.DeleteFunc(l.problems, func(p Problem) bool { return p.Level == Warning && p.Text == phrase.why })
		l.reportAs(kind, phrase.at, kind+": "+phrase.why)
	}
}
