package world

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"barnmud/world/limit"
	"barnmud/world/msg"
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
func (w *World) showHoard(p *player) {
	w.say(p, art(&w.atlas.Pictures.Hoard, msg.Item))
	w.say(p, blank)
	w.say(p, msg.Text(msg.Danger, "Treasure, heaped to the rafters! The barn shakes as if it will fall."))
	w.say(p, msg.Text(msg.Danger, "You have "+either(p.Settings.SlowScroll, "ten", "three")+" seconds to study the hoard before you must flee."))
	w.pause(p, warningPause, func() {
		// Saved as the scroll begins, so that it is never shown twice.
		w.setOrdeal(p, record.Pending{Stage: record.StageRecall, Roll: record.TreasureRoll, Shown: w.drawTreasures()})
		p.scrolling = true
		w.say(p, msg.ScrollOpen{})
		w.scroll(p, 0)
	})
}

// drawTreasures picks the scroll's treasures, all different.
func (w *World) drawTreasures() []string {
	drawn := make([]string, 0, scrollLength)
	for len(drawn) < scrollLength {
		if name := w.atlas.Treasures[w.dice.IntN(len(w.atlas.Treasures))].Name; !slices.Contains(drawn, name) {
			drawn = append(drawn, name)
		}
	}
	return drawn
}

func (w *World) scroll(p *player, next int) {
	if next == scrollLength {
		w.endScroll(p)
		w.say(p, text("You throw yourself out of the door as the beams come down."))
		w.askRecall(p)
		return
	}
	w.say(p, msg.Text(msg.Item, "  * "+p.Pending.Shown[next]))
	length := scrollTime
	if p.Settings.SlowScroll {
		length = slowScrollTime
	}
	w.pause(p, length/scrollLength, func() { w.scroll(p, next+1) })
}

func (w *World) endScroll(p *player) {
	if p.scrolling {
		w.say(p, msg.ScrollClose{})
		w.releaseKept(p)
	}
}

func (w *World) askRecall(p *player) {
	w.say(p, aside("Name what you saw, one a line or with commas between. An empty line ends it."))
	w.say(p, msg.Text(msg.Question, "What do you remember?"))
	p.asked = true
}

func (w *World) answerRecall(p *player, typed string) {
	if typed == "" {
		w.endRecall(p)
		w.askBarn(p)
		return
	}
	guesses := strings.Split(typed, ",")
	// Talk, and a look at the help or at one's winnings, cost no guess.
	if v, args := parseCommand(typed); v != nil && parseAnswer(typed) == noAnswer &&
		(v.kind == talks || v.kind == shows && args == "") && w.recognise(p, spell.Bare(guesses[0])) == "" {
		w.perform(p, v, args)
		return
	}
	guesses = slices.DeleteFunc(guesses, func(guess string) bool { return strings.TrimSpace(guess) == "" })
	for i, guess := range guesses {
		if i == limit.NamesPerLine && len(p.Pending.Guessed) < limit.Guesses {
			w.say(p, aside("You can name "+strconv.Itoa(limit.NamesPerLine)+" things in one breath. The rest went unheard."))
			break
		}
		if parseAnswer(guess).closes() {
			w.endRecall(p)
			w.answerBarn(p, strings.TrimSpace(guess))
			return
		}
		if len(p.Pending.Guessed) < limit.Guesses {
			w.guess(p, strings.TrimSpace(guess))
		}
	}
	switch {
	case len(p.Pending.Shown) == 0:
		w.say(p, msg.Text(msg.Good, "That is every one of them."))
	case len(p.Pending.Guessed) == limit.Guesses:
		w.say(p, text("That was the last of your "+counted(limit.Guesses, "guess", "guesses")+"."))
	default:
		return
	}
	w.endRecall(p)
	w.askBarn(p)
}

func (w *World) guess(p *player, typed string) {
	bare := spell.Bare(typed)
	if bare == "" {
		return
	}
	name := w.recognise(p, bare)
	if name != "" {
		bare = spell.Bare(name)
	}
	bare = excerpt(bare)
	pending := &p.Pending
	if slices.Contains(pending.Guessed, bare) {
		w.say(p, aside("You have named that already."))
		return
	}
	pending.Guessed = append(pending.Guessed, bare)
	w.changed(p)
	i := slices.Index(pending.Shown, name)
	if i < 0 {
		w.say(p, aside("No, you saw nothing like that."))
		return
	}
	pending.Shown = slices.Delete(pending.Shown, i, i+1)
	p.Treasure.Add(name, 1)
	w.say(p, line(span(msg.Good, "Yes! "), plain("The "), span(msg.Item, name), plain(" is in your pocket.")))
}

// recognise returns the treasure that a guess means, or "". A slip of one
// letter is forgiven, unless it spells another treasure.
func (w *World) recognise(p *player, bare string) string {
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
	if treasure := w.atlas.Treasure(w.atlas.ThingNamed(bare)); treasure != nil {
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
		if treasure := w.atlas.Treasure(w.atlas.ThingNamed(guessed)); treasure != nil {
			return treasure.Name
		}
	}
	return ""
}

// endRecall closes the question, and shows all of p's treasures.
func (w *World) endRecall(p *player) {
	recalled := scrollLength - len(p.Pending.Shown)
	w.setOrdeal(p, record.Pending{Stage: record.StageAgain, Roll: record.TreasureRoll})
	haul := counted(recalled, "treasure", "treasures")
	w.say(p, text("You got away with "+haul+". Behind you the barn stands as if it had never moved."))
	w.announce(p, "gets away with "+haul+".")
	if len(p.Treasure) == 0 {
		w.say(p, aside("Your treasures: none"))
	}
	w.sayListing(p, carried("Your treasures: ", nil, p.Treasure))
	if recalled > 0 {
		w.hint(p, hintTreasure)
	}
}
