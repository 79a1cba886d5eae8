package world

import (
	"slices"
	"time"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// noteDeed keeps one of p's deeds for the news, in place of any that tells the same.
func (t *traces) noteDeed(p *player, deed record.Trace) {
	if t.atlas.Solo {
		return
	}
	t.remove(&t.deeds, t.where(&t.deeds, func(old *record.Trace) bool {
		return old.Player == p.ID && old.Kind == record.TraceWin && old.Adventure == deed.Adventure
	})...)
	if own := t.where(&t.deeds, func(old *record.Trace) bool { return old.Player == p.ID }); len(own) >= limit.DeedsEach {
		t.remove(&t.deeds, own[0])
	}
	t.leave(p, deed)
}

// rereadReleased brings the names of released souls into line with the store.
func (t *traces) rereadReleased() {
	var ids []record.SoulID
	for _, deed := range t.deeds.all {
		if deed.Soul != 0 {
			ids = append(ids, deed.Soul)
		}
	}
	if len(ids) == 0 {
		return
	}
	read(t.kernel, func(r Reader) (owners []record.SoulOwner, _ error) {
		for _, id := range ids {
			owners = append(owners, r.SoulOwner(id))
		}
		return owners, nil
	}, func(owners []record.SoulOwner, _ bool) {
		for _, deed := range t.deeds.all {
			if i := slices.Index(ids, deed.Soul); i >= 0 {
				deed.Released = owners[i]
			}
		}
	})
}

// welcome gives the news to one who logs in, if there is any.
func (t *traces) welcome(p *player) {
	p.awayFrom, p.awayUntil = p.LastSeen, t.timestamp()
	t.showNews(p, p.awayFrom)
}

func (t *traces) newsVerb(p *player, _ string) {
	if !t.showNews(p, p.awayFrom) && !t.showNews(p, time.Time{}) {
		t.say(p, text("There is no news of anyone else."))
	}
}

// showNews tells what others have done since a time, or lately if that is zero, and
// reports whether they have done anything.
func (t *traces) showNews(p *player, since time.Time) bool {
	heading := "Since you were last here:"
	if since.IsZero() {
		heading, since = "Lately:", t.now.Add(-limit.Lately)
	}
	deeds := t.where(&t.deeds, func(deed *record.Trace) bool {
		return deed.Time.After(since) && !deed.Author.NameHidden && isNewsTo(p, deed.Player)
	})
	slices.Reverse(deeds)
	news := slices.Concat(t.winNews(deeds), t.lossNews(p, since), releaseNews(p, deeds), t.writtenNews(p, since))
	if len(news) > 0 {
		t.say(p, aside(heading))
	}
	for _, item := range news {
		t.say(p, msg.Line{Hang: 4, Spans: append([]msg.Span{plain("  ")}, item.Spans...)})
	}
	return len(news) > 0
}

func isNewsTo(p *player, of record.PlayerID) bool { return of != p.ID && !p.Ignores(of) }

// foe names the villain of an adventure that all know by it, or is empty.
func foe(a *atlas.Adventure) string {
	if !a.Annex || a.Villain == nil || a.Villain.Name == "" {
		return ""
	}
	return the(a.Villain.Name) + a.Villain.Name
}

// feat is what an adventure's winners did, to follow their names.
func feat(a *atlas.Adventure) string { return either(foe(a) != "", "beat "+foe(a), "won "+a.Title) }

// roster names the first few, and counts the rest.
func roster(names []string) string {
	if rest := len(names) - limit.NewsNames; rest > 0 {
		names = append(slices.Clone(names[:limit.NewsNames]), counted(rest, "other", "others"))
	}
	return series(names, "and")
}

func withName(names []string, name string) []string {
	if slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}

// winNews gives the adventures most lately won a line each, and the rest one between them.
func (t *traces) winNews(deeds []*record.Trace) (news []msg.Line) {
	var won []*atlas.Adventure
	var winners [limit.NewsAdventures + 1][]string
	for _, deed := range deeds {
		if a := t.atlas.Adventure(deed.Adventure); a != nil {
			if !slices.Contains(won, a) {
				won = append(won, a)
			}
			i := min(slices.Index(won, a), limit.NewsAdventures)
			winners[i] = withName(winners[i], deed.Author.Name)
		}
	}
	for i := range min(len(won), len(winners)) {
		did := either(i == limit.NewsAdventures && len(won) > len(winners), "won other adventures", feat(won[i]))
		news = append(news, line(span(msg.Name, roster(winners[i])), plain(" "+did+".")))
	}
	return news
}

// lossNews goes by the haunts, which have each name once and follow what admins do.
func (t *traces) lossNews(p *player, since time.Time) []msg.Line {
	var names []string
	var fate string
	for _, h := range t.souls.haunts {
		if soul := &h.soul; soul.Player != 0 && soul.Lost.After(since) && isNewsTo(p, soul.Player) {
			t.reveal(h.savedIn)
			fate = either(names == nil || fate == soul.Fate(), soul.Fate(), "lost")
			names = append(names, soul.Name)
		}
	}
	if names == nil {
		return nil
	}
	return []msg.Line{line(span(msg.Soul, roster(names)), plain(either(len(names) == 1, " was ", " were ")+fate+"."))}
}

func releaseNews(p *player, deeds []*record.Trace) []msg.Line {
	var releasers, released []string
	for _, deed := range deeds {
		if deed.Released.Name != "" && isNewsTo(p, deed.Released.Player) {
			releasers, released = withName(releasers, deed.Author.Name), withName(released, deed.Released.Name)
		}
	}
	if released == nil {
		return nil
	}
	return []msg.Line{line(
		span(msg.Name, roster(releasers)), plain(either(len(released) == 1, " laid to rest the soul of ", " laid to rest the souls of ")),
		span(msg.Soul, roster(released)), plain("."),
	)}
}

// writtenNews counts what waits to be read. Chat since p came back was heard as it was said.
func (t *traces) writtenNews(p *player, since time.Time) []msg.Line {
	count := func(list *traceList, until time.Time) (n int) {
		for _, trace := range t.readable(p, list) {
			if trace.Player != p.ID && trace.Time.After(since) && !trace.Time.After(until) {
				n++
			}
		}
		return n
	}
	var waiting []string
	if n := count(&t.notices, t.now); n > 0 && t.atlas.Noticeboard != nil {
		waiting = append(waiting, counted(n, "notice", "notices")+" (`notices`)")
	}
	if n := count(&t.chat, p.awayUntil); n > 0 && !p.Settings.ChatOff {
		waiting = append(waiting, counted(n, "line", "lines")+" of chat (`chat`)")
	}
	if waiting == nil {
		return nil
	}
	return []msg.Line{worded(msg.Plain, "Others have left "+series(waiting, "and")+".")}
}
