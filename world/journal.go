package world

import (
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/rules"
)

// journal has the threads and secrets of the areas.
type journal struct {
	*kernel
	errands *errands
}

const hintJournal record.Hint = "journal"

// knowledge is a copy of what is true of a player in the areas. It answers at once,
// where the player's own lists must be searched.
type knowledge map[knownFact]bool

type knownFact struct {
	folded string
	isItem bool
}

func knowledgeOf(items, flags []string) knowledge {
	k := make(knowledge, len(items)+len(flags))
	for _, name := range items {
		k[knownFact{strings.ToLower(name), true}] = true
	}
	for _, name := range flags {
		k[knownFact{strings.ToLower(name), false}] = true
	}
	return k
}

func (k knowledge) Has(f *atlas.Fact) bool { return k[knownFact{strings.ToLower(f.Name), f.IsItem}] }

func (k knowledge) Gone(*atlas.Fact) bool { return false }

func (k knowledge) Put(f *atlas.Fact, has, _ bool) {
	k[knownFact{strings.ToLower(f.Name), f.IsItem}] = has
}

func (j *journal) entries() *atlas.Journal { return &j.atlas.Story.Journal }

// openThreads returns the stage that each open thread is at.
func (j *journal) openThreads(k knowledge) (open []*atlas.Thread) {
	for _, thread := range j.entries().Threads {
		if rules.Holds(thread.Condition, k) && stageOf(thread, open) == nil {
			open = append(open, thread)
		}
	}
	return open
}

// stageOf returns the one among some threads that has this one's name, or nil.
func stageOf(thread *atlas.Thread, among []*atlas.Thread) *atlas.Thread {
	if i := slices.IndexFunc(among, func(other *atlas.Thread) bool { return other.Name == thread.Name }); i >= 0 {
		return among[i]
	}
	return nil
}

func (j *journal) found(k knowledge) []*atlas.Secret {
	return slices.DeleteFunc(slices.Clone(j.entries().Secrets), func(s *atlas.Secret) bool { return !k.Has(s.Flag) })
}

// belongings are a copy of a player's items and flags in the areas, from before something
// that may change them.
type belongings struct{ items, flags []string }

func (b *belongings) copyFrom(p *player) {
	b.items, b.flags = append(b.items[:0], p.Items...), append(b.flags[:0], p.Flags...)
}

// notice tells p what follows from any change since the copy was made.
func (j *journal) notice(p *player, before belongings) {
	if !j.entries().IsEmpty() && (!slices.Equal(before.items, p.Items) || !slices.Equal(before.flags, p.Flags)) {
		j.tellNews(p, knowledgeOf(before.items, before.flags))
	}
}

// noteWin sets the areas' flags that winning an adventure sets.
func (j *journal) noteWin(p *player, a *atlas.Adventure) { j.setFlags(p, a.Sets) }

// setFlags sets those of some flags that the areas know, and tells what follows.
func (j *journal) setFlags(p *player, names []string) {
	var before belongings
	before.copyFrom(p)
	defer j.notice(p, before)
	for _, name := range names {
		if flag := j.atlas.Story.Flag(name); flag != nil {
			(*areaState)(p).Put(flag, true, false)
		}
	}
}

// settle sets the flag of each secret whose condition holds, and of the finale.
func (j *journal) settle(p *player) knowledge {
	k, entries := knowledgeOf(p.Items, p.Flags), j.entries()
	find := func(s *atlas.Secret) {
		k.Put(s.Flag, true, false)
		(*areaState)(p).Put(s.Flag, true, false)
		j.changed(p)
	}
	// One secret may be what another needs.
	for more := true; more; {
		more = false
		for _, s := range entries.Secrets {
			if s.IsSet() && !k.Has(s.Flag) && rules.Holds(s.Condition, k) {
				find(s)
				more = true
			}
		}
	}
	if all := len(entries.Secrets); entries.Finale != nil && !k.Has(entries.Finale.Flag) && all > 0 && len(j.found(k)) == all {
		find(entries.Finale)
	}
	return k
}

// tellNews tells p how the journal differs from before, and returns what p knows now.
func (j *journal) tellNews(p *player, before knowledge) knowledge {
	now, said := j.settle(p), len(j.effects.Say)
	count := len(j.found(before))
	for _, s := range j.found(now) {
		if !before.Has(s.Flag) {
			count++
			j.notify(p, line(span(msg.Good, "A secret! "), entryLink(s.Flag.Name), span(msg.Faint, " ("+j.tally(count)+")")))
		}
	}
	was, is := j.openThreads(before), j.openThreads(now)
	for _, thread := range was {
		if stageOf(thread, is) == nil {
			j.notify(p, aside("A thread is tied off: "+thread.Name+"."))
		}
	}
	for _, thread := range is {
		if old := stageOf(thread, was); old != thread {
			j.notify(p, line(span(msg.Faint, either(old == nil, "A new thread: ", "A thread leads on: ")), entryLink(thread.Name), span(msg.Faint, ".")))
		}
	}
	if len(j.effects.Say) > said && j.introduce(p) {
		j.notify(p, teach(msg.Faint, "`journal` keeps your threads and secrets, and says where more lie."))
	}
	if finale := j.entries().Finale; finale != nil && now.Has(finale.Flag) && !before.Has(finale.Flag) {
		j.showFinale(p, finale)
		j.announce(p, "has found the last of the secrets.")
	}
	return now
}

// introduce reports whether this is the first that p has heard of the journal.
func (j *journal) introduce(p *player) bool {
	first := !slices.Contains(p.Hints, hintJournal)
	if first {
		p.Hints = append(p.Hints, hintJournal)
		j.changed(p)
	}
	return first
}

func (j *journal) tally(found int) string {
	return strconv.Itoa(found) + " of " + strconv.Itoa(len(j.entries().Secrets))
}

func entryLink(name string) msg.Span {
	return msg.Span{Text: name, Style: msg.Item, Command: "journal " + name}
}
