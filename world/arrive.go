package world

import (
	"net/netip"

	"barnmud/world/content"
	"barnmud/world/msg"
)

// Opening is what every connection is shown first.
func Opening(atlas *content.Atlas) []msg.Message {
	opening := []msg.Message{art(&atlas.Pictures.Opening, msg.Soul), blank, aside("Cut into the village church wall:")}
	return append(append(opening, inscription(atlas)...), blank)
}

func inscription(atlas *content.Atlas) []msg.Message {
	verse := make([]msg.Message, len(atlas.Inscription))
	for i, row := range atlas.Inscription {
		verse[i] = msg.Line{Spans: []msg.Span{span(msg.Verse, "  "+row)}, Hang: 4}
	}
	return verse
}

// Errand is something to do straight after logging in.
type Errand uint8

// The errands.
const (
	NoErrand Errand = iota
	PlayBarn
	TravelHouse
)

// Visit is what the world is told of a session that wants in.
type Visit struct {
	Session SessionID
	Address netip.Addr
	Errand  Errand
	// Facts is as if Watch had come first.
	Facts bool
	// Panels adds the map, the offers and what makes delivery sure.
	Panels bool
	// NewToken is the hash of a token to add to the character's, if any.
	NewToken string
}

// Join brings in a character whose owner has proved who they are. It is
// answered by msg.Entered and a prompt, or by msg.Refused.
type Join struct {
	Visit
	Player PlayerID
	Name   string
	// Fingerprint is the key that signed, or Token the hash of the token shown,
	// if that was the proof.
	Fingerprint, Token string
	// Yields is for a client that came back by itself, and so must not take the
	// character from wherever its player has gone on to.
	Yields bool
}

func (in Join) apply(w *World) {
	w.admit(in.Session, in.Name, func(c *Character) {
		if c == nil || c.ID != in.Player {
			w.refuse(in.Session, "That character is no longer there.")
			return
		}
		if w.turnAwayBanned(in.Visit, c.ID) {
			return
		}
		if reason := c.RefuseToken(in.Token, w.now); in.Token != "" && reason != "" {
			w.refuse(in.Session, reason)
			return
		}
		if in.Yields && w.playerOf(c) != nil {
			w.sayTo(in.Session, text("You are playing somewhere else, so this connection is closed."))
			w.sayTo(in.Session, msg.Close{})
			return
		}
		p := w.embody(in.Visit, c.clone())
		if key := p.Key(in.Fingerprint); key != nil {
			key.Proven = true
		}
		w.say(p, line(plain("Welcome back, "), span(msg.Name, p.Name), plain(".")))
		w.showNews(p)
		w.showNotes(p)
		w.say(p, blank)
		w.resume(p)
	})
}

// Create makes a character and brings it in. It is answered as Join is.
type Create struct {
	Visit
	// Name has passed ParseName.
	Name string
	// One of Password, a hash, and Fingerprint, a key that signed, is set.
	Password    string
	Fingerprint string
}

func (in Create) apply(w *World) {
	w.admit(in.Session, in.Name, func(taken *Character) {
		switch {
		case w.turnAwayBanned(in.Visit, 0):
			return
		case w.realm.SignupsClosed:
			w.refuse(in.Session, SignupsClosedNotice)
			return
		case taken != nil || w.heldNames[KeyOf(in.Name)]:
			w.refuse(in.Session, "Someone has just taken that name.")
			return
		}
		w.lastPlayer++
		c := Character{
			ID: w.lastPlayer, Name: in.Name, Created: w.timestamp(), Password: in.Password,
			Room: w.startSquare().ID, Health: MaxHealth,
		}
		if in.Fingerprint != "" {
			c.Keys = []Key{{Fingerprint: in.Fingerprint, Proven: true}}
		}
		p := w.embody(in.Visit, c)
		p.namedIn = w.commit
		w.say(p, line(plain("Welcome, "), span(msg.Name, p.Name), plain(". Dusk is falling on the kingdom.")))
		w.showNews(p)
		w.showNewLife(p)
		w.runErrand(p)
	})
}

// admit gives then the record under a name, unless the session ends first:
// nothing would ever take away a body made after that.
func (w *World) admit(session SessionID, name string, then func(*Character)) {
	w.arriving[session] = true
	w.withCharacter(KeyOf(name), func(c *Character, ok bool) {
		if !w.arriving[session] {
			return
		}
		delete(w.arriving, session)
		w.entering = session
		// Even a refusal tells of a ban or a name.
		w.revealAll()
		if ok {
			then(c)
		} else {
			w.refuse(session, unreadableNotice)
		}
	})
}

func (w *World) turnAwayBanned(visit Visit, id PlayerID) bool {
	ban := w.realm.BanOn(id, visit.Address, w.now)
	if ban != nil {
		w.sayTo(visit.Session, msg.Text(msg.Danger, ban.Notice()))
		w.sayTo(visit.Session, msg.Close{})
	}
	return ban != nil
}

func (w *World) showNews(p *player) {
	if w.realm.MOTD != "" {
		w.say(p, msg.Text(msg.Question, w.realm.MOTD))
	}
}

func (w *World) refuse(session SessionID, reason string) {
	w.sayTo(session, msg.Text(msg.Danger, reason))
	w.sayTo(session, msg.Refused{})
}

// startSquare picks one of the four centre squares for a new life.
func (w *World) startSquare() *content.Room {
	centre := [...]int{5, 6, 9, 10}
	return w.atlas.Squares[centre[w.dice.IntN(len(centre))]]
}

// embody gives a character a body for a session, taking it over from any other.
func (w *World) embody(visit Visit, c Character) *player {
	p := &player{Character: c, key: KeyOf(c.Name), session: visit.Session, address: visit.Address, errand: visit.Errand, since: w.timestamp(), owedPrompt: true}
	if visit.Facts {
		p.told = &facts{panels: visit.Panels}
	}
	if visit.NewToken != "" {
		w.addToken(&p.Character, visit.NewToken)
	}
	old := w.byName[p.key]
	if old != nil {
		w.sendAway(old, "You have logged in from somewhere else, so this connection is closed.", msg.Close{})
		p.namedIn = old.namedIn
		inheritParty(p, old)
		w.remove(old)
		// The new body carries everything that the old one had yet to save.
		old.unsaved, old.moved = false, false
	}
	displaced := !w.findFooting(p)
	w.bySession[p.session], w.byName[p.key] = p, p
	w.everyone.add(p)
	w.stepIn(p)
	if old == nil {
		w.announce(p, "steps out of the mist.")
	}
	w.changed(p)
	w.say(p, msg.Entered{Player: uint64(p.ID), Name: p.Name})
	if p.Settings.Display != (msg.Display{}) {
		w.say(p, p.Settings.Display)
	}
	if displaced {
		w.tellDisplaced(p)
	}
	return p
}

// showNewLife tells a player where their life starts, and how to play.
func (w *World) showNewLife(p *player) {
	w.say(p, blank)
	w.showPlace(p)
	w.say(p, blank)
	w.showInventory(p, "")
	w.say(p, teach(msg.Faint, "Walk with `north`, `south`, `east` and `west`, or go straight to the legend with "+
		"`travel barn` and to the Ghost's door with `travel house`. `map` shows the land, `say WORDS` talks, and `help` lists the rest."))
}

// resume puts a returning player back to where, and what, they left.
func (w *World) resume(p *player) {
	if p.Ordeal.Stage == StageLastWords {
		w.resumeLastWords(p)
		return
	}
	if p.room == w.atlas.Barn {
		w.resumeBarn(p)
		return
	}
	w.showPlace(p)
	w.runErrand(p)
}

func (w *World) runErrand(p *player) {
	errand := p.errand
	p.errand = NoErrand
	switch errand {
	case PlayBarn:
		w.say(p, blank)
		w.play(p, "barn")
	case TravelHouse:
		w.say(p, blank)
		w.travel(p, "house")
	case NoErrand:
	}
}
