package world

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/source"
	"barnmud/world/source/edit"
)

// edited is what a building command comes to.
type edited struct {
	edit.Result
	err error
}

// edit runs one of package edit's commands on the draft that p stands in.
func (b *builders) edit(p *player, stale *loadedWork, typed string) {
	b.works.loadFor(p, stale.work.ID, record.Building, func(lw *loadedWork) {
		room, author, workshop := slices.Index(lw.adventure.Rooms, p.room), p.ID, b.works.workshop
		if room < 0 {
			b.balk(p, text("You are no longer in the draft."))
			return
		}
		before, name, base, resume := lw.text, lw.work.Name, lw.work.Revision, b.suspend(p)
		compute(b.kernel, func() (e edited) {
			err := workshop.Run(author, len(before), func() { e = editDraft(name, before, room, typed) })
			e.err = cmp.Or(err, e.err)
			return e
		}, func(e edited) {
			switch {
			case !resume():
			case errors.Is(e.err, edit.ErrUnknown):
				b.balk(p, teach(msg.Plain, "That is no building command. `build help` lists them."))
			case e.err != nil:
				b.balk(p, text(sentenceOf(e.err)))
			case e.Text == before:
				b.showEdit(p, lw, e.Result)
			default:
				b.change(p, name, WriteDraft{Text: e.Text, Base: base}, func(done WorkChanged) {
					b.works.loadFor(p, done.Work.ID, record.Building, func(now *loadedWork) {
						b.announce(p, "changes the draft.")
						b.showEdit(p, now, e.Result)
					})
				})
			}
		})
	})
}

// editDraft refuses a change that would leave its author with nothing to stand in.
func editDraft(name, text string, room int, typed string) (e edited) {
	if e.Result, e.err = edit.Command(text, room, typed); e.err != nil || e.Text == text {
		return e
	}
	if a, problems := source.LoadWork(name, e.Text); a == nil {
		e.err = Refusal("That is left undone: " + problems.Errors()[0].Text + ".")
	}
	return e
}

func (b *builders) showEdit(p *player, lw *loadedWork, done edit.Result) {
	for row := range strings.Lines(done.Said) {
		b.say(p, text(strings.TrimRight(row, "\r\n")))
	}
	rooms := lw.adventure.Rooms
	if p.room.Adventure == lw.adventure && done.Room >= 0 && done.Room < len(rooms) && rooms[done.Room] != p.room {
		for _, walker := range append([]*player{p}, b.parties.followers(p, p.room)...) {
			b.bring(walker, rooms[done.Room])
		}
	}
}

func (b *builders) bring(p *player, to *atlas.Room) {
	b.notify(p, blank)
	b.relocate(p, to, "goes to another part of the draft.", "is suddenly here.")
	b.sight.showPlace(p)
}

func (b *builders) undo(p *player, work *record.Work) { b.step(p, work, -1) }

func (b *builders) redo(p *player, work *record.Work) { b.step(p, work, 1) }

func (b *builders) step(p *player, work *record.Work, by int) {
	b.change(p, work.Name, StepDraft{By: by, Base: AnyRevision}, func(done WorkChanged) {
		b.say(p, text(done.Said))
		if lw := b.ownDraft(p); lw != nil && lw.work.ID == work.ID {
			b.works.loadFor(p, work.ID, record.Building, func(*loadedWork) { b.sight.showPlace(p) })
		}
	})
}

func (b *builders) try(p *player, work *record.Work) { b.enter(p, work.ID, record.Trying) }

func (b *builders) withText(p *player, work *record.Work, then func(string)) {
	id, number := work.ID, work.Present().Text
	readFor(b.kernel, p, func(r Reader) (*string, error) {
		// It may have been changed elsewhere since it was read.
		if now, err := r.Work(id); now == nil || !now.Uses(number) {
			return nil, err
		}
		file, err := r.WorkText(id, number)
		return &file, err
	}, func(file *string) {
		if file == nil {
			b.balk(p, text(errOvertaken.Error()))
			return
		}
		then(*file)
	})
}

// withVerdict checks a draft and shows its mistakes.
func (b *builders) withVerdict(p *player, work *record.Work, then func(source.Verdict)) {
	type checked struct {
		source.Verdict
		err error
	}
	b.withText(p, work, func(file string) {
		author, name, workshop, resume := p.ID, work.Name, b.works.workshop, b.suspend(p)
		compute(b.kernel, func() (c checked) {
			c.Verdict, c.err = workshop.Check(author, name, file)
			return c
		}, func(c checked) {
			switch {
			case !resume():
			case c.err != nil:
				b.balk(p, text(sentenceOf(c.err)))
			default:
				b.works.showProblems(p, c.Problems)
				style := msg.Danger
				if c.Publishable {
					style = msg.Good
				}
				b.say(p, msg.Text(style, name+": "+c.Summary()))
				then(c.Verdict)
			}
		})
	})
}

func (b *builders) check(p *player, work *record.Work) {
	b.withVerdict(p, work, func(v source.Verdict) {
		if v.Publishable {
			b.say(p, teach(msg.Faint, "`build try` plays it, and `build publish` opens it to everyone."))
		} else if mistakes := v.Problems.Errors(); len(mistakes) > 0 && strings.Contains(mistakes[0].Text, "add a villain") {
			b.say(p, teach(msg.Faint, "`build villain NAME` or `build goal` gives it a way to win, and `build help` lists the other commands."))
		}
	})
}

func (b *builders) publish(p *player, work *record.Work) {
	if err := MayPublish(b.moderation.realm.Publishing, p.Muted, b.now); err != nil {
		b.balk(p, text(sentenceOf(err)))
		return
	}
	b.withVerdict(p, work, func(v source.Verdict) {
		if !v.Publishable {
			b.balk(p, text("It is not published."+either(work.IsOpen(), " The last good version stays open.", "")))
			return
		}
		b.change(p, work.Name, PublishDraft{Work: work.ID, Draft: work.Present(), Verdict: v}, func(done WorkChanged) {
			said, play, _ := strings.Cut(done.Said, ": ")
			b.say(p, line(span(msg.Good, said+either(play == "", "", ": ")), command(play)))
			if path, isOpen := strings.CutPrefix(play, "play "); isOpen {
				for _, invitation := range b.site.Invitations(path) {
					b.say(p, text(invitation))
				}
			}
		})
	})
}

func (b *builders) showPlays(p *player, work *record.Work) {
	b.say(p, msg.Text(msg.Title, work.Name+": "+standingOf(work)))
	if work.Plays.Tried == 0 {
		b.say(p, text("Nobody else has tried it yet."))
	}
	if stops := work.Plays.Stops; len(stops) > 0 {
		b.say(p, text("Where the rest gave up, or have got to so far:"))
		for _, stop := range stops[:min(len(stops), limit.Named)] {
			b.say(p, text("  "+stop.Room+": "+strconv.Itoa(stop.Players)))
		}
	}
}

func (b *builders) showSource(p *player, work *record.Work) {
	b.withText(p, work, func(file string) {
		number := 0
		for row := range strings.Lines(file) {
			if number++; number > limit.SourceLines {
				b.say(p, aside("It goes on. '"+b.site.SSHCommand()+" source "+work.Name+"' and the browser's "+cmp.Or(b.site.Web, "/")+"build give all of it."))
				break
			}
			row = fmt.Sprintf("%.*s", limit.LineBytes/4, strings.TrimRight(row, "\r\n"))
			b.say(p, msg.Line{Hang: 6, Spans: []msg.Span{span(msg.Faint, fmt.Sprintf("%3d ", number)), plain(msg.Clean(row))}})
		}
	})
}

func (b *builders) unpublish(p *player, work *record.Work) {
	b.change(p, work.Name, Unpublish{}, func(done WorkChanged) { b.say(p, text(done.Said)) })
}

// discard wants "for good" typed out, as there is no undoing it.
func (b *builders) discard(p *player, work *record.Work) {
	if !strings.HasSuffix(p.command, " for good") {
		b.balk(p, line(plain("That cannot be undone. To delete "+work.Name+" and all its drafts, type: "), span(msg.Command, "build delete "+work.Name+" for good")))
		return
	}
	b.change(p, work.Name, DiscardWork{}, func(done WorkChanged) { b.say(p, text(done.Said)) })
}
