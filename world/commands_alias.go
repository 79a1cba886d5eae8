package world

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
)

// expand returns a command with its first word replaced, or "" if that is none of p's
// aliases. The rest takes the place of "$*", or else follows.
func (p *player) expand(typed string) string {
	word, rest := parse.FirstWord(typed)
	i := p.aliasIndex(word)
	if i < 0 {
		return ""
	}
	if before, after, found := strings.Cut(p.Aliases[i].Commands, "$*"); found {
		return strings.TrimSpace(before + rest + after)
	}
	return strings.TrimSpace(p.Aliases[i].Commands + " " + rest)
}

func (p *player) aliasIndex(name string) int {
	return slices.IndexFunc(p.Aliases, func(a record.Alias) bool { return strings.EqualFold(a.Name, name) })
}

func aliasNames(p *player) (names []string) {
	for _, a := range p.Aliases {
		names = append(names, a.Name)
	}
	return names
}

func (c *commands) alias(p *player, typed string) {
	name, commands := parse.FirstWord(typed)
	if before, after, found := strings.Cut(name, "="); found {
		name, commands = before, after+" "+commands
	}
	commands = strings.TrimSpace(strings.TrimPrefix(commands, "="))
	if inner, ok := strings.CutPrefix(commands, `"`); ok && strings.Count(inner, `"`) == 1 && strings.HasSuffix(inner, `"`) {
		commands = strings.TrimSpace(strings.TrimSuffix(inner, `"`))
	}
	i, taken := p.aliasIndex(name), c.verbs.byWord[strings.ToLower(name)]
	switch {
	case commands == "" && i >= 0:
		c.showAlias(p, p.Aliases[i])
	case commands == "":
		for _, a := range p.Aliases {
			c.showAlias(p, a)
		}
		c.say(p, teach(msg.Plain, "`alias WORD COMMANDS` makes a word of your own stand for one or more commands, and `unalias WORD` forgets it."))
	case name == "" || utf8.RuneCountInString(name) > limit.LongestName || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }):
		c.say(p, text("An alias is one word, of up to "+strconv.Itoa(limit.LongestName)+" letters and digits."))
	case taken != nil && vocabulary.byWord[taken.name] != nil:
		c.say(p, text(`"`+name+`" is a command already. Choose another word.`))
	case utf8.RuneCountInString(commands) > limit.AliasLetters:
		c.say(p, text("An alias may stand for "+strconv.Itoa(limit.AliasLetters)+" letters at most."))
	case i < 0 && len(p.Aliases) >= limit.Aliases:
		c.say(p, text("You may have "+counted(limit.Aliases, "alias", "aliases")+" at most. Remove one first."))
	default:
		made := record.Alias{Name: strings.ToLower(name), Commands: commands}
		if i < 0 {
			p.Aliases = append(p.Aliases, made)
		} else {
			p.Aliases[i] = made
		}
		c.changed(p)
		c.showAlias(p, made)
	}
}

func (c *commands) showAlias(p *player, a record.Alias) {
	c.say(p, msg.Line{Hang: 2, Spans: []msg.Span{span(msg.Command, a.Name), plain(" stands for: " + a.Commands)}})
}

func (c *commands) unalias(p *player, name string) {
	i := p.aliasIndex(name)
	if i < 0 {
		c.say(p, teach(msg.Plain, "You have no such alias. `alias` lists them."))
		return
	}
	c.say(p, text(`The alias "`+p.Aliases[i].Name+`" is forgotten.`))
	p.Aliases = slices.Delete(p.Aliases, i, i+1)
	c.changed(p)
}
