package world

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
)

// task is one step of one soul's errand.
type task struct {
	*atlas.ErrandStep
	haunt *haunt
	place *atlas.Room
	// reason is empty for an old soul, and treasure is the best that the soul carries.
	reason   atlas.Reason
	treasure string
	// done counts the steps before this one, of all.
	done, all int
}

// plan returns a soul's whole errand. It follows from the life and the world's files
// alone, so it is the same for every helper, and nothing of it is saved.
func (e *errands) plan(h *haunt) (tasks []task) {
	if h.old != nil {
		for _, step := range h.old.Steps {
			tasks = append(tasks, task{ErrandStep: step, haunt: h, place: step.At})
		}
		return tasks
	}
	if e.atlas.Errands == nil {
		return nil
	}
	soul := &h.soul
	reasons := []atlas.Reason{atlas.ForCause(soul.Cause), atlas.ForNothing, atlas.ForSilence}
	if len(soul.Treasure) > 0 {
		reasons[1] = atlas.ForTreasure
	} else if e.luck(soul, len(reasons), 3) == 0 {
		reasons[1] = "" // not every soul minds its empty pockets
	}
	if soul.LastWords != "" {
		reasons[2] = atlas.ForWords
	}
	for i, reason := range reasons {
		if t, ok := e.choose(h, reason, i, tasks); ok {
			tasks = append(tasks, t)
		}
	}
	return tasks
}

// luck is one of a soul's own numbers, below n.
func (e *errands) luck(soul *record.Soul, which, n int) int {
	return int(scatter(uint64(soul.ID), uint64(soul.Lost.Unix())+uint64(which)) % uint64(n))
}

// choose picks a step for a reason: if it can, one that leads somewhere new.
func (e *errands) choose(h *haunt, reason atlas.Reason, which int, earlier []task) (t task, ok bool) {
	steps := e.atlas.Errands.Steps[reason]
	for i := range steps {
		step := steps[(e.luck(&h.soul, which, len(steps))+i)%len(steps)]
		t = task{ErrandStep: step, haunt: h, place: step.At, reason: reason}
		if t.place == nil {
			t.place = e.deathPlace(&h.soul)
		}
		if !slices.ContainsFunc(earlier, func(other task) bool { return other.place == t.place }) {
			break
		}
	}
	if reason == atlas.ForTreasure {
		worth := e.standing.worth
		t.treasure = slices.MaxFunc(h.soul.Treasure, func(a, b record.Pile) int { return cmp.Compare(worth(a.Name), worth(b.Name)) }).Name
	}
	return t, len(steps) > 0
}

// deathPlace is as near to where a life ended as anyone can walk.
func (e *errands) deathPlace(soul *record.Soul) *atlas.Room {
	room := e.atlas.Room(soul.Room)
	near := []*atlas.Room{room}
	switch hazards := e.atlas.Hazards; {
	case soul.Cause == record.CauseBarn:
		near = []*atlas.Room{e.souls.home()}
	case soul.Cause == record.CauseGhost:
		near = []*atlas.Room{e.souls.threshold(), room}
	case soul.Cause == record.CauseHazard && len(hazards) > 0:
		// One that has kept no room goes by what it thinks it remembers.
		near = append(near, hazards[e.luck(soul, 4, len(hazards))])
	}
	if room != nil && room.Adventure != nil && room.Adventure.Entrance != nil {
		near = append(near, e.atlas.Room(room.Adventure.Entrance.From))
	}
	for _, room := range near {
		if e.atlas.Errands.IsOpen(room) {
			return room
		}
	}
	return e.atlas.Refuge
}

// taskOf returns the next step of a soul's errand, if it has one.
func (e *errands) taskOf(p *player, h *haunt) (task, bool) {
	tasks, done := e.plan(h), h.soul.Steps
	if len(tasks) == 0 {
		return task{}, false
	}
	if errand := p.ErrandFor(h.ref()); h.old != nil && errand != nil {
		done = errand.Done
	}
	// A reload may have made the errand shorter.
	done = max(0, min(done, len(tasks)-1))
	t := tasks[done]
	t.done, t.all = done, len(tasks)
	return t, true
}

// words are the soul's last, if p may read them.
func (t task) words(p *player) string {
	return either(p.Ignores(t.haunt.soul.Player), "", t.haunt.soul.ShownWords())
}

// fill puts the life into a sentence, in one pass, so that players' text stays text.
func (t task) fill(sentence, words string) string {
	return strings.NewReplacer(
		atlas.SoulMark, t.haunt.soul.Name, atlas.PlaceMark, the(t.place.Title)+t.place.Title, atlas.TreasureMark, t.treasure,
		atlas.WordsMark, either(words == "", "something too faint to catch.", `"`+words+`"`),
	).Replace(sentence)
}

func (t task) ask(p *player) msg.Line { return text(t.fill(t.Ask, t.words(p))) }

// stand returns where a task can be done today: its place, or if a hazard lies there,
// a safe room beside it.
func (e *errands) stand(t task) *atlas.Room {
	if e.hazards.in(t.place) == nil {
		return t.place
	}
	for _, room := range e.atlas.Errands.Approaches[t.place.ID] {
		if e.hazards.in(room) == nil && room.Adventure == nil {
			return room
		}
	}
	return e.atlas.Refuge
}

// directions says plainly what p is to do.
func (e *errands) directions(p *player, t task) msg.Line {
	var wording ownText
	switch stand := e.stand(t); {
	case p.room == t.place && len(t.Do) > 0:
		wording = "this is the place. Now `{deed}`."
	case p.room == t.place || p.room == stand:
		wording = "you have brought it far enough, and need only tell it so: `lead {name}`."
	case stand != t.place:
		wording = "there is danger at {place} tonight, but it is enough to come near: `go to {stand}`."
	case len(t.Do) > 0:
		wording = "`go to {stand}`, and there `{deed}`."
	default:
		wording = "`go to {stand}`."
	}
	if e.inBarn(p) || p.inOwnWorld() {
		wording = "`leave` first; " + wording
	}
	return joined(aside(fmt.Sprintf("Step %d of %d: ", t.done+1, t.all)), filled(teach(msg.Plain, wording),
		"{deed}", cmp.Or(t.Do...), "{name}", t.haunt.soul.Name, "{place}", the(t.place.Title)+t.place.Title, "{stand}", strings.ToLower(e.stand(t).Title)))
}

// isMeant reports whether a command is a task's deed. Last words may also simply be said.
func (t task) isMeant(p *player, typed string) bool {
	s := parse.Parse(typed)
	if words := parse.Phrase(t.words(p)); t.reason == atlas.ForWords && s.Verb == "say" && words != "" && strings.HasSuffix(parse.Phrase(s.Raw), words) {
		return true
	}
	return isDeed(t.Do, s) || slices.ContainsFunc(t.Do, func(phrase string) bool { return parse.Phrase(phrase) == parse.Phrase(typed) })
}

// isDeed reports whether a sentence has the verb of one of some phrases, or a synonym,
// and all that the phrase names but for the words that go without saying.
func isDeed(phrases []string, s parse.Sentence, implied ...string) bool {
	given := append(parse.Words(s.Rest), implied...)
	isLacking := func(word string) bool { return !parse.IsSmall(word) && !parse.Has(given, word) }
	return slices.ContainsFunc(phrases, func(phrase string) bool {
		deed := parse.Parse(phrase)
		return deed.Verb == s.Verb && (deed.Rest != "" || s.Rest == "") && !slices.ContainsFunc(parse.Words(deed.Rest), isLacking)
	})
}

// deedsHere returns the tasks that wait for p to do something where p stands.
func (e *errands) deedsHere(p *player) (tasks []task) {
	for _, h := range e.walking(p) {
		if t, ok := e.taskOf(p, h); ok && t.place == p.room && len(t.Do) > 0 {
			tasks = append(tasks, t)
		}
	}
	return tasks
}
