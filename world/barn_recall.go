package world

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
	"barnmud/world/spell"
)

const (
	scrollLength   = 10
	scrollTime     = 3 * time.Second
	slowScrollTime = 10 * time.Second
	// warningPause lets the warning be read before the scroll covers it.
	warningPause = 1500 * time.Millisecond
)

// showHoard begins the memory game.
func (b *barn) showHoard(p *player) {
	b.say(p, art(b.atlas.Barn.Hoard, msg.Item))
	b.say(p, blank)
	b.say(p, msg.Text(msg.Danger, "Treasure, heaped to the rafters! The barn shakes as if it will fall."))
	b.say(p, msg.Text(msg.Danger, "You have "+either(p.Settings.SlowScroll, "ten", "three")+" seconds to study the hoard before you must flee."))
	b.pause(p, warningPause, func() {
		if !b.inBarn(p) {
			return
		}
		// Saved as the scroll begins, so that it is never shown twice.
		b.setPending(p, record.Pending{Stage: record.StageRecall, Roll: record.TreasureRoll, Shown: b.drawTreasures()})
		p.scrolling = true
		b.say(p, msg.ScrollOpen{})
		b.scroll(p, 0)
	})
}

// drawTreasures picks the scroll's treasures, all different.
func (b *barn) drawTreasures() []string {
	drawn := make([]string, 0, scrollLength)
	for len(drawn) < scrollLength {
		if name := b.atlas.Treasures[b.dice(PickTreasure, len(b.atlas.Treasures))].Name; !slices.Contains(drawn, name) {
			drawn = append(drawn, name)
		}
	}
	return drawn
}

func (b *barn) scroll(p *player, next int) {
	if !b.inBarn(p) {
		b.endScroll(p)
		return
	}
	if next == scrollLength {
		b.endScroll(p)
		b.say(p, text("You throw yourself out of the door as the beams come down."))
		b.askRecall(p)
		return
	}
	b.say(p, msg.Text(msg.Item, "  * "+p.Pending.Shown[next]))
	length := scrollTime
	if p.Settings.SlowScroll {
		length = slowScrollTime
	}
	b.pause(p, length/scrollLength, func() { b.scroll(p, next+1) })
}

func (b *barn) endScroll(p *player) {
	if p.scrolling {
		b.say(p, msg.ScrollClose{})
		b.releaseKept(p)
	}
}

func (b *barn) askRecall(p *player) {
	b.say(p, aside("Name what you saw, one a line or with commas between. An empty line ends it."))
	b.say(p, msg.Text(msg.Question, "What do you remember?"))
	p.asked = true
}

func (b *barn) answerRecall(p *player, typed string) {
	if typed == "" {
		b.endRecall(p)
		b.ask(p)
		return
	}
	guesses := b.splitGuesses(p, typed)
	// Talk, and a look at the help or at one's winnings, cost no guess.
	word, _ := parse.FirstWord(typed)
	if v, args, _ := b.commands.verbs.parse(typed); v != nil && parseAnswer(typed) == noAnswer && isGamesOwn(v, word) &&
		(v.kind == talks || v.kind == shows && args == "") && b.recognise(p, spell.Bare(guesses[0])) == "" {
		if b.commands.perform(p, v, args); v.name == "look" {
			b.say(p, aside("The barn is still listening for what you remember. An empty line gives up."))
		}
		return
	}
	guesses = slices.DeleteFunc(guesses, func(guess string) bool { return strings.TrimSpace(guess) == "" })
	for i, guess := range guesses {
		if i == limit.NamesPerLine && len(p.Pending.Guessed) < limit.Guesses {
			b.say(p, aside("You can name "+strconv.Itoa(limit.NamesPerLine)+" things in one breath. The rest went unheard."))
			break
		}
		if parseAnswer(guess).closes() || b.isMeant(guess) && b.doorAnswer(p, strings.TrimSpace(guess)).closes() {
			b.endRecall(p)
			b.answer(p, strings.TrimSpace(guess))
			return
		}
		if len(p.Pending.Guessed) < limit.Guesses {
			b.guess(p, strings.TrimSpace(guess))
		}
	}
	switch {
	case len(p.Pending.Shown) == 0:
		b.say(p, msg.Text(msg.Good, "That is every one of them."))
	case len(p.Pending.Guessed) == limit.Guesses:
		b.say(p, text("That was the last of your "+counted(limit.Guesses, "guess", "guesses")+"."))
	default:
		return
	}
	b.endRecall(p)
	b.ask(p)
}

// splitGuesses cuts a line at its commas, and at a semicolon or an "and" that is in no treasure's name.
func (b *barn) splitGuesses(p *player, typed string) (guesses []string) {
	for i, part := range strings.Split(typed, ",") {
		if i < limit.NamesPerLine && (strings.Contains(part, ";") || strings.Contains(part, " and ")) && b.recognise(p, spell.Bare(part)) == "" {
			guesses = append(guesses, strings.Split(strings.ReplaceAll(part, " and ", ";"), ";")...)
		} else {
			guesses = append(guesses, part)
		}
	}
	return guesses
}

// isGamesOwn reports whether a word is the very name or mark of a verb that every world
// has. A synonym or a gesture may well be a guess.
func isGamesOwn(v *verb, word string) bool {
	own := vocabulary.byWord[strings.ToLower(word)]
	return own != nil && own.name == v.name && !v.unlisted || strings.HasPrefix(word, "'") || strings.HasPrefix(word, ":")
}

func (b *barn) guess(p *player, typed string) {
	bare := spell.Bare(typed)
	if bare == "" {
		return
	}
	name := b.recognise(p, bare)
	if name != "" {
		bare = spell.Bare(name)
	}
	bare = excerpt(bare)
	pending := &p.Pending
	if slices.Contains(pending.Guessed, bare) {
		b.say(p, aside("You have named that already."))
		return
	}
	pending.Guessed = append(pending.Guessed, bare)
	b.changed(p)
	i := slices.Index(pending.Shown, name)
	if i < 0 {
		b.say(p, aside("No, you saw nothing like that."))
		return
	}
	pending.Shown = slices.Delete(pending.Shown, i, i+1)
	p.Treasure.Add(name, 1)
	b.say(p, line(span(msg.Good, "Yes! "), plain("The "), span(msg.Item, name), plain(" is in your pocket.")))
}

// recognise returns the treasure that a guess means, or "". A slip of one
// letter is forgiven, unless it spells another treasure.
func (b *barn) recognise(p *player, bare string) string {
	// Even with a slip, no name is this long.
	if utf8.RuneCountInString(bare) > 3*limit.WorldNameLetters {
		return ""
	}
	meant := func(slips int) int {
		return slices.IndexFunc(p.Pending.Shown, func(name string) bool { return spell.Within(slips, bare, spell.Bare(name)) })
	}
	if i := meant(0); i >= 0 {
		return p.Pending.Shown[i]
	}
	if treasure := b.atlas.Treasure(b.atlas.ThingNamed(bare)); treasure != nil {
		return treasure.Name
	}
	if i := meant(1); i >= 0 {
		return p.Pending.Shown[i]
	}
	// A slip in one that was named before is a repeat.
	for _, guessed := range p.Pending.Guessed {
		if !spell.Within(1, bare, guessed) {
			continue
		}
		if treasure := b.atlas.Treasure(b.atlas.ThingNamed(guessed)); treasure != nil {
			return treasure.Name
		}
	}
	return ""
}

// endRecall closes the question, and shows all of p's treasures.
func (b *barn) endRecall(p *player) {
	recalled := scrollLength - len(p.Pending.Shown)
	b.setPending(p, record.Pending{Stage: record.StageAgain, Roll: record.TreasureRoll})
	haul := counted(recalled, "treasure", "treasures")
	b.say(p, text("You got away with "+haul+". Behind you the barn stands as if it had never moved."))
	b.announce(p, "gets away with "+haul+".")
	if len(p.Treasure) == 0 {
		b.say(p, aside("Your treasures: none"))
	}
	b.sayListing(p, b.listCarried("Your treasures: ", nil, p.Treasure))
	if recalled > 0 {
		b.hint(p, hintTreasure)
	}
}
