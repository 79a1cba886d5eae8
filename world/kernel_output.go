package world

import (
	"cmp"
	"slices"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// say sends p the outcome of p's own doings.
func (k *kernel) say(p *player, m msg.Message) {
	if p.amongStrangers() {
		if l, isLine := m.(msg.Line); isLine {
			m = scoped(p, l)
		}
	}
	k.sayTo(p.session, m)
}

func (k *kernel) sayTo(session SessionID, m msg.Message) {
	k.effects.Say = append(k.effects.Say, Delivery{session, m})
}

// notify sends p something that others did, which waits out the scroll.
func (k *kernel) notify(p *player, m msg.Message) {
	if !p.scrolling {
		k.say(p, m)
		return
	}
	// Half the queue, so that letting it all go cannot drop the player.
	if p.keptBytes += m.Size(); p.keptBytes <= limit.QueueBytes/2 {
		p.kept = append(p.kept, m)
	}
}

func (k *kernel) notifyAll(m msg.Message) {
	for _, p := range k.everyone.players {
		k.notify(p, m)
	}
}

// releaseKept sends what notify kept back.
func (k *kernel) releaseKept(p *player) {
	// It may tell of a change that is not yet on disk, so it waits for a save.
	if len(p.kept) > 0 {
		k.changed(p)
	}
	for _, m := range p.kept {
		k.say(p, m)
	}
	if p.keptBytes > limit.QueueBytes/2 {
		k.say(p, aside("More was said than you could take in."))
	}
	p.scrolling, p.kept, p.keptBytes = false, nil, 0
}

// announce tells the others in p's place that p did something. In a crowd only
// p's party notices.
func (k *kernel) announce(p *player, deed string) { k.announceExcept(p, nil, deed) }

func (k *kernel) announceExcept(p, except *player, deed string) {
	here := k.place(p.room)
	onlookers := here.players
	if here.crowded() {
		onlookers = p.mates()
	}
	if len(onlookers) < 2 {
		return
	}
	var m msg.Message = line(span(msg.Name, p.Name), plain(" "+deed))
	for _, other := range onlookers {
		if other != p && other != except && other.room == p.room && !other.Ignores(p.ID) {
			k.notify(other, m)
		}
	}
}

// hint gives p a piece of advice, once in all their lives.
func (k *kernel) hint(p *player, h record.Hint) {
	// Where `hint` is in use, a line that starts with "Hint:" must be a command.
	if run := p.run(); p.inOwnWorld() || run != nil && run.Helped {
		return
	}
	if !slices.Contains(p.Hints, h) {
		var advice string
		switch words := &k.atlas.Words; {
		case h == hintItem:
			advice = "`inventory` shows what you carry, and `map` the rooms around you."
		case h == hintTreasure && k.atlas.Bank != nil:
			advice = cmp.Or(words.TreasureHint, "treasure is lost with your life unless you `bank` it, in: "+k.atlas.Bank.Title+".")
		case h == hintWound && k.atlas.Rest != nil:
			advice = cmp.Or(words.WoundHint, "at 0 health a life ends. `rest` heals you, in: "+k.atlas.Rest.Title+".")
		default:
			return
		}
		p.Hints = append(p.Hints, h)
		k.changed(p)
		k.notify(p, worded(msg.Faint, "Hint: "+advice))
	}
}

const (
	hintItem     record.Hint = "item"
	hintTreasure record.Hint = "treasure"
	hintWound    record.Hint = "wound"
)
