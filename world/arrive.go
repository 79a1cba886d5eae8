package world

import (
	"net/netip"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// Opening is what every connection is shown first.
func Opening(a *atlas.Atlas) []msg.Message {
	opening := []msg.Message{art(&a.Pictures.Opening, msg.Soul), blank, aside("Cut into the village church wall:")}
	return append(append(opening, inscription(a)...), blank)
}

func inscription(a *atlas.Atlas) []msg.Message {
	verse := make([]msg.Message, len(a.Inscription))
	for i, row := range a.Inscription {
		verse[i] = msg.Line{Spans: []msg.Span{span(msg.Verse, "  "+row)}, Hang: 4}
	}
	return verse
}

// Shortcut is something to do straight after logging in.
type Shortcut uint8

// The errands.
const (
	NoShortcut Shortcut = iota
	PlayBarn
	TravelHouse
)

// Login is what the world is told of a session that wants in.
type Login struct {
	Session  SessionID
	Address  netip.Addr
	Shortcut Shortcut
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
	Login
	Player record.PlayerID
	Name   string
	// Fingerprint is the key that signed, or Token the hash of the token shown,
	// if that was the proof.
	Fingerprint, Token string
	// Yields is for a client that came back by itself, and so must not take the
	// character from wherever its player has gone on to.
	Yields bool
}

func (in Join) apply(w *World) {
	w.admit(in.Session, in.Name, func(c *record.Character) {
		if c == nil || c.ID != in.Player {
			w.refuse(in.Session, "That character is no longer there.")
			return
		}
		if w.turnAwayBanned(in.Login, c.ID) {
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
		p := w.embody(in.Login, c.Clone())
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
	Login
	// Name has passed ParseName.
	Name string
	// One of Password, a hash, and Fingerprint, a key that signed, is set.
	Password    string
	Fingerprint string
}

func (in Create) apply(w *World) {
	w.admit(in.Session, in.Name, func(taken *record.Character) {
		switch {
		case w.turnAwayBanned(in.Login, 0):
			return
		case w.realm.SignupsClosed:
			w.refuse(in.Session, SignupsClosedNotice)
			return
		case taken != nil || w.heldNames[naming.Fold(in.Name)]:
			w.refuse(in.Session, "Someone has just taken that name.")
			return
		}
		w.lastPlayer++
		c := record.Character{
			ID: w.lastPlayer, Name: in.Name, Created: w.timestamp(),
			SignIn: record.SignIn{Password: in.Password},
			Life:   record.Life{Room: w.startSquare().ID, Health: record.MaxHealth},
		}
		if in.Fingerprint != "" {
			c.Keys = []record.Key{{Fingerprint: in.Fingerprint, Proven: true}}
		}
		p := w.embody(in.Login, c)
		p.namedIn = w.commit
		w.say(p, line(plain("Welcome, "), span(msg.Name, p.Name), plain(". Dusk is falling on the kingdom.")))
		w.showNews(p)
		w.showNewLife(p)
		w.runErrand(p)
	})
}

// admit gives then the record under a name, unless the session ends first:
// nothing would ever take away a body made after that.
func (w *World) admit(session SessionID, name string, then func(*record.Character)) {
	w.arriving[session] = true
	w.withCharacter(naming.Fold(name), func(c *record.Character, ok bool) {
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

func (w *World) turnAwayBanned(login Login, id record.PlayerID) bool {
	ban := w.realm.BanOn(id, login.Address, w.now)
	if ban != nil {
		w.sayTo(login.Session, msg.Text(msg.Danger, ban.Notice()))
		w.sayTo(login.Session, msg.Close{})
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
func (w *World) startSquare() *atlas.Room {
	centre := [...]int{5, 6, 9, 10}
	return w.atlas.Squares[centre[w.dice.IntN(len(centre))]]
}

// embody gives a character a body for a session, taking it over from any other.
func (w *World) embody(login Login, c record.Character) *player {
	p := &player{Character: c, folded: naming.Fold(c.Name), session: login.Session, address: login.Address, shortcut: login.Shortcut, since: w.timestamp(), owedPrompt: true}
	if login.Facts {
		p.told = &facts{panels: login.Panels}
	}
	if login.NewToken != "" {
		w.addToken(&p.Character, login.NewToken)
	}
	old := w.byName[p.folded]
	if old != nil {
		w.sendAway(old, "You have logged in from somewhere else, so this connection is closed.", msg.Close{})
		p.namedIn = old.namedIn
		inheritParty(p, old)
		w.remove(old)
		// The new body carries everything that the old one had yet to save.
		old.unsaved, old.moved = false, false
	}
	displaced := !w.findFooting(p)
	w.bySession[p.session], w.byName[p.folded] = p, p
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
	if p.Pending.Stage == record.StageLastWords {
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
	shortcut := p.shortcut
	p.shortcut = NoShortcut
	switch shortcut {
	case PlayBarn:
		w.say(p, blank)
		w.play(p, "barn")
	case TravelHouse:
		w.say(p, blank)
		w.travel(p, "house")
	case NoShortcut:
	}
}
