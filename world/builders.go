package world

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
	"barnmud/world/record"
	"barnmud/world/source"
	"barnmud/world/source/edit"
)

// builders has the verb "build", with which an author changes a draft from inside it.
type builders struct {
	*kernel
	adventures *adventures
	moderation *moderation
	parties    *parties
	sight      *sight
	turns      *turns
	works      *works
}

// workCommand is a part of "build" that is done to a whole work. The rest are package edit's.
type workCommand struct {
	edit.CommandHelp
	run func(b *builders, p *player, work *record.Work)
}

var workCommands = []workCommand{
	{edit.CommandHelp{Name: "undo", Help: "Take back the last change, wherever it was made.", Bare: true}, (*builders).undo},
	{edit.CommandHelp{Name: "redo", Help: "Make it again.", Bare: true}, (*builders).redo},
	{edit.CommandHelp{Name: "check", Help: "Hear whether it can be won.", Bare: true}, (*builders).check},
	{edit.CommandHelp{Name: "try", Help: "Play the draft from its start."}, (*builders).try},
	{edit.CommandHelp{Name: "publish", Help: "Check it, and open it to everyone.", Bare: true}, (*builders).publish},
	{edit.CommandHelp{Name: "stats", Help: "See how many have tried and won, and where the rest gave up."}, (*builders).showPlays},
	{edit.CommandHelp{Name: "source", Help: "Read its file."}, (*builders).showSource},
	{edit.CommandHelp{Name: "unpublish", Help: "Close it, and keep the draft."}, (*builders).unpublish},
	{edit.CommandHelp{Name: "delete", Args: "NAME", Help: "Delete it for good."}, (*builders).discard},
}

func buildCommands() []edit.CommandHelp {
	all := slices.Clone(edit.Commands)
	for _, c := range workCommands {
		all = append(all, c.CommandHelp)
	}
	return all
}

func (b *builders) words(*player) []string {
	words := []string{"new", "with", "help"}
	for _, c := range buildCommands() {
		words = append(words, c.Name)
	}
	return words
}

// ownDraft returns the draft that p is building and stands in, or nil.
func (b *builders) ownDraft(p *player) *loadedWork {
	if lw := b.loadedAs(p.room.Adventure); lw != nil && lw.use == record.Building && lw.work.Author == p.ID {
		return lw
	}
	return nil
}

// prefixed puts "build" before a command that an author may type without it.
func (b *builders) prefixed(p *player, typed string) string {
	if b.ownDraft(p) == nil {
		return typed
	}
	word, rest := parse.FirstWord(typed)
	next, _ := cutName(rest)
	i := slices.IndexFunc(buildCommands(), func(c edit.CommandHelp) bool {
		return c.Bare && strings.EqualFold(c.Name, word) && (c.Args != "" || rest == "")
	})
	// The room's own "dig hole" comes first, so that it can be tried.
	if i < 0 || isOneOf(word, "describe") && meansSelf(next) || b.turns.literally(p, typed) != nil {
		return typed
	}
	return "build " + typed
}

func (b *builders) build(p *player, typed string) {
	word, rest := parse.FirstWord(typed)
	word = strings.ToLower(word)
	i := slices.IndexFunc(workCommands, func(c workCommand) bool { return c.Name == word })
	isEdit := slices.ContainsFunc(edit.Commands, func(c edit.CommandHelp) bool { return c.Name == word })
	switch {
	case word == "" || typed == "list":
		b.list(p)
	case word == "help":
		b.showHelp(p, strings.ToLower(rest))
	case word == "new":
		b.begin(p, rest)
	case word == "with":
		b.accompany(p, rest)
	case word == "delete" && rest == "":
		b.balk(p, teach(msg.Plain, "Delete which? `build delete NAME` deletes a whole adventure, and `build remove` a part of one."))
	case i >= 0 && (word != "delete" || b.ownDraft(p) == nil || !strings.Contains(strings.TrimSuffix(rest, " for good"), " ")):
		b.withWork(p, strings.TrimSuffix(rest, " for good"), func(work *record.Work) { workCommands[i].run(b, p, work) })
	case b.ownDraft(p) != nil && (isEdit || rest != ""):
		b.edit(p, b.ownDraft(p), typed)
	case isEdit && rest != "":
		b.balk(p, teach(msg.Plain, "That is done from inside your draft. `build NAME` takes you in, and `build new NAME` starts one."))
	default:
		b.withWork(p, typed, func(work *record.Work) { b.enter(p, work.ID, record.Building) })
	}
}

// withWork gives then the work of p's that typed names. With no name, that is the one that p
// is in, or else the one last changed.
func (b *builders) withWork(p *player, typed string, then func(*record.Work)) {
	author, inside := p.ID, cmp.Or(b.loadedAs(p.room.Adventure), &loadedWork{}).work
	whose, bare, isPath := strings.Cut(typed, "/")
	if isPath && naming.Fold(strings.TrimSpace(whose)) != p.folded {
		b.balk(p, teach(msg.Plain, "That is only for your own adventures. `build` lists them."))
		return
	}
	name, _ := source.WorkName(either(isPath, bare, parse.Head(typed)))
	readFor(b.kernel, p, func(r Reader) ([]record.Work, error) { return r.WorksBy(author) }, func(all []record.Work) {
		slices.SortStableFunc(all, func(x, y record.Work) int { return y.Changed.Compare(x.Changed) })
		i := slices.IndexFunc(all, func(w record.Work) bool {
			return w.Name == name || typed == "" && (w.ID == inside.ID || inside.Author != author)
		})
		switch {
		case i >= 0:
			then(&all[i])
		case name != "" && !strings.HasPrefix(name, "a-"):
			b.suggest(p, text(`You have no adventure named "`+excerpt(name)+`". `), "build new "+name, "")
		default:
			b.balk(p, teach(msg.Plain, "`build` is for writing adventures of your own. `build new NAME` starts one."))
		}
	})
}

func (b *builders) list(p *player) {
	author := p.ID
	readFor(b.kernel, p, func(r Reader) ([]record.Work, error) { return r.WorksBy(author) }, func(all []record.Work) {
		if len(all) == 0 {
			b.say(p, teach(msg.Plain, "You can write an adventure of your own, and have friends in it a minute later. `build new NAME` starts one, such as `build new moon`."))
			return
		}
		b.say(p, msg.Text(msg.Title, "Your adventures ("+strconv.Itoa(len(all))+" of "+strconv.Itoa(limit.Works)+"):"))
		for _, w := range all {
			b.say(p, msg.Line{Hang: 4, Spans: []msg.Span{plain("  "), {Text: w.Name, Style: msg.Command, Command: "build " + w.Name}, plain(": " + standingOf(&w))}})
		}
		b.say(p, teach(msg.Faint, "`build NAME` goes on with one, `build new NAME` starts another, and `build help` lists the rest."))
	})
}

func standingOf(w *record.Work) string {
	var how string
	switch {
	case w.IsWithdrawn():
		how = "withdrawn by an admin" + w.Withdrawn.Term() + "."
	case w.IsOpen():
		how = "published" + either(w.Open.Draft == w.Present(), ".", ", and changed since.")
	default:
		how = "a draft."
	}
	if w.Waiting.Exists() {
		how += " It is waiting for approval."
	}
	if w.Plays.Tried > 0 {
		how += " Tried by " + strconv.Itoa(w.Plays.Tried) + ", won by " + strconv.Itoa(w.Plays.Won) + "."
	}
	return how
}

func (b *builders) showHelp(p *player, about string) {
	all := append([]edit.CommandHelp{
		{Name: "new", Args: "NAME", Help: "Start an adventure, and stand in it. 'build NAME' goes back in."},
		{Name: "with", Args: "NAME", Help: "Walk the draft that someone of your party is in."},
	}, buildCommands()...)
	if slices.ContainsFunc(all, func(c edit.CommandHelp) bool { return c.Name == about }) {
		all = slices.DeleteFunc(all, func(c edit.CommandHelp) bool { return c.Name != about })
	}
	for _, c := range all {
		usage := strings.TrimSpace(either(c.Bare, "", "build ") + c.Name + " " + c.Args)
		b.say(p, msg.Line{Hang: 4, Spans: []msg.Span{span(msg.Command, usage), plain(" - " + c.Help)}})
	}
	if c := all[0]; len(all) > 1 {
		b.say(p, teach(msg.Faint, "`build help COMMAND` gives an example."))
	} else if c.Example != "" {
		b.say(p, line(span(msg.Faint, "For example: "), span(msg.Command, "build "+c.Name+" "+c.Example)))
	}
	if len(all) == 1 && strings.Contains(all[0].Args, "PART") {
		b.say(p, aside("A part is one of: needs, unless, give, take (items); set, clear (flags); move (a room); else, win, lose (words)."))
	}
}

func (b *builders) begin(p *player, typed string) {
	name, err := source.WorkName(parse.Head(typed))
	switch {
	case typed == "":
		b.balk(p, teach(msg.Plain, "Give it a name, such as `build new moon`."))
	case err != nil:
		b.balk(p, text(sentenceOf(err)))
	case slices.Contains(b.words(p), name):
		b.balk(p, text(`"`+name+`" is one of build's own words. Choose another name.`))
	default:
		title := capitalised(strings.NewReplacer("-", " ", "_", " ").Replace(strings.TrimSuffix(typed, ".yaml")))
		b.change(p, name, WriteDraft{Text: edit.Blank(title, p.Name)}, func(done WorkChanged) { b.enter(p, done.Work.ID, record.Building) })
	}
}

// change makes a change while p waits, and tells p if it is refused.
func (b *builders) change(p *player, name string, change WorkChange, then func(WorkChanged)) {
	resume := b.suspend(p)
	b.works.change(p.ID, name, change, func(done WorkChanged) {
		write, _ := change.(WriteDraft)
		switch {
		case !resume():
		case errors.Is(done.Err, ErrConflict) && write.Base == 0:
			b.suggest(p, text("You have one of that name. "), "build "+name, "")
		case done.Err != nil:
			b.balk(p, text(sentenceOf(done.Err)))
		default:
			then(done)
		}
	})
}

// enter takes p into a draft. A trial is always from the start.
func (b *builders) enter(p *player, id record.WorkID, use record.Use) {
	b.works.loadFor(p, id, use, func(lw *loadedWork) {
		switch a := lw.adventure; {
		case p.room.Adventure == a && use == record.Trying:
			b.adventures.restart(p, "")
		case p.room.Adventure == a:
			b.adventures.show(p, false)
		default:
			if use == record.Trying {
				b.dropRun(p, a)
			}
			b.adventures.start(p, a)
		}
	})
}

func (b *builders) accompany(p *player, typed string) {
	mate := b.byName[naming.Fold(bareName(typed))]
	if mate == nil || mate == p || !b.works.mayWalk(p, mate.ID) {
		b.balk(p, teach(msg.Plain, "You can walk the draft of someone in your party: `build with NAME`. `invite NAME` makes a party."))
		return
	}
	lw := b.loadedAs(mate.room.Adventure)
	if lw == nil || lw.use == record.Playing || lw.work.Author != mate.ID {
		b.balk(p, text(mate.Name+" is not in a draft of their own."))
		return
	}
	if b.adventures.start(p, lw.adventure); lw.use == record.Building && p.room != mate.room {
		b.bring(p, mate.room)
	}
}
