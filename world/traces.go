package world

import (
	"slices"
	"time"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// traces keeps what players leave for those who come later. There are few enough to
// hold in memory, so showing them reads nothing.
type traces struct {
	*kernel
	souls *souls
	talk  *talk
	// Each list is oldest first.
	chat, notices, deeds traceList
	last                 record.TraceID
}

// tracesState is what traces keeps of a player who is online.
type tracesState struct {
	// The player was away between these times. A newcomer has no awayFrom.
	awayFrom, awayUntil time.Time
}

type traceList struct {
	all []*record.Trace
	// savedIn is the commit of the latest change to them, or to their authors.
	savedIn Commit
}

func (t *traces) verbs() []verb {
	solo, noBoard := t.atlas.Solo, t.atlas.Solo || t.atlas.Noticeboard == nil
	return []verb{
		// One who is muted may still read it and turn it off.
		{name: "chat", lacks: solo, kind: talks, whole: true, evenMuted: true, group: company, args: "[WORDS|history|off|on]",
			run: t.chatVerb, offers: fixed("history", "off", "on"),
			help: "Speak to everyone, and to those who come later. Alone, it shows the latest lines, and 'chat history' all that are kept."},
		{name: "news", lacks: solo, kind: shows, group: company, run: t.newsVerb,
			help: "Hear who has won, been lost or been released since you were last here."},
		{name: "notices", lacks: noBoard, kind: shows, group: company, run: t.noticesVerb,
			help: "Read the noticeboard, or learn where it is."},
		{name: "post", lacks: noBoard, kind: talks, whole: true, group: company, args: "WORDS", run: t.post,
			help: "Pin a notice to the noticeboard, for all who pass."},
		{name: "unpost", lacks: noBoard, group: company, args: "[NUMBER|all]", run: t.unpost, offers: fixed("all"),
			help: "Take a notice of yours off the noticeboard."},
	}
}

// show follows the description of a thing that shows traces.
func (t *traces) show(p *player, what atlas.Showing) {
	switch what {
	case atlas.Notices:
		t.showNotices(p)
	case atlas.Winners:
		t.showWinners(p)
	}
}

func (t *traces) start(saved record.Saved) {
	t.last = saved.LastTrace
	for _, trace := range saved.Traces {
		t.keep(&trace)
	}
}

func (t *traces) lists() []*traceList { return []*traceList{&t.chat, &t.notices, &t.deeds} }

// leave saves a new trace of p's.
func (t *traces) leave(p *player, trace record.Trace) {
	t.last++
	trace.ID, trace.Player, trace.Time, trace.Author = t.last, p.ID, t.timestamp(), p.Author()
	t.save(record.AddTrace{Trace: trace})
	t.keep(&trace)
}

// keep adds a trace to its list, in place of the oldest if that is full.
func (t *traces) keep(trace *record.Trace) {
	list, most := &t.deeds, limit.Deeds
	switch trace.Kind {
	case record.TraceChat:
		list, most = &t.chat, limit.ChatKept
	case record.TraceNotice:
		list, most = &t.notices, limit.Notices
	case record.TraceWin, record.TraceRelease:
	}
	if list.all, list.savedIn = append(list.all, trace), t.commit; len(list.all) > most {
		t.remove(list, list.all[0])
	}
}

func (t *traces) remove(list *traceList, traces ...*record.Trace) {
	for _, trace := range traces {
		t.save(record.RemoveTrace{Trace: trace.ID})
		i := slices.Index(list.all, trace)
		list.all, list.savedIn = slices.Delete(list.all, i, i+1), t.commit
	}
}

// where returns some of a list, for a player to be told of.
func (t *traces) where(list *traceList, wanted func(*record.Trace) bool) (found []*record.Trace) {
	t.reveal(list.savedIn)
	for _, trace := range list.all {
		if wanted(trace) {
			found = append(found, trace)
		}
	}
	return found
}

// readable returns the lines of chat, or the notices, that p may read.
func (t *traces) readable(p *player, list *traceList) []*record.Trace {
	return t.where(list, func(trace *record.Trace) bool {
		return !trace.Author.WordsHidden && !trace.Lapsed(t.now) && !p.Ignores(trace.Player)
	})
}

// noteShown remembers the newest of some traces, which are oldest first.
func (t *traces) noteShown(p *player, shown []*record.Trace) {
	for _, trace := range shown[max(0, len(shown)-limit.LinesHeard):] {
		t.noteRead(p, trace.Time, record.PlayerRef{ID: trace.Player, Name: trace.Author.Name}, string(trace.Kind), trace.Text)
	}
}

func (t *traces) showWritten(p *player, shown []*record.Trace) {
	for _, trace := range shown {
		t.say(p, msg.Line{Hang: 4, Spans: []msg.Span{
			plain("  "), span(msg.Name, trace.Author.ShownName()), span(msg.Faint, ", "+ago(t.now.Sub(trace.Time))+": "), plain(trace.Text),
		}})
	}
}

func ago(age time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case age < time.Minute:
		return "just now"
	case age < time.Hour:
		return counted(int(age/time.Minute), "minute", "minutes") + " ago"
	case age < day:
		return counted(int(age/time.Hour), "hour", "hours") + " ago"
	}
	return counted(int(age/day), "day", "days") + " ago"
}

// updateAuthor follows a change to c's name, or to what is hidden of c. The store
// needs no telling, as it keeps neither with a trace.
func (t *traces) updateAuthor(c *record.Character) {
	for _, list := range t.lists() {
		list.savedIn = t.commit
		for _, trace := range list.all {
			if trace.Player == c.ID {
				trace.Author = c.Author()
			}
		}
	}
}

// forget does in memory what record.DeleteCharacter does in the store.
func (t *traces) forget(id record.PlayerID) {
	for _, list := range t.lists() {
		list.all = slices.DeleteFunc(list.all, func(trace *record.Trace) bool { return trace.Player == id })
		list.savedIn = t.commit
	}
}
