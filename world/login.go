package world

import (
	"cmp"
	"errors"
	"net/netip"
	"time"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// logins brings characters into the world, and takes them out.
type logins struct {
	*kernel
	adventures *adventures
	barn       *barn
	errands    *errands
	lives      *lives
	moderation *moderation
	moves      *moves
	parties    *parties
	reloads    *reloads
	sight      *sight
	stops      *stops
	works      *works
	lastPlayer record.PlayerID
	arriving   map[SessionID]bool     // sessions that wait for a lookup
	heldNames  map[naming.Folded]bool // names that a rename is about to take
	// entering is the session whose join this step carries out, if any.
	entering SessionID
}

// Opening is what every connection is shown first.
func Opening(a *atlas.Atlas) []msg.Message {
	opening := []msg.Message{msg.Text(msg.Title, a.Name), blank}
	if a.Opening != nil {
		opening[0] = art(a.Opening, msg.Soul)
	}
	if len(a.Inscription) == 0 {
		return opening
	}
	if a.Words.Opening != "" {
		opening = append(opening, aside(a.Words.Opening))
	}
	return append(append(opening, inscription(a)...), blank)
}

// Shortcut is something to do straight after logging in.
type Shortcut uint8

// The shortcuts.
const (
	NoShortcut Shortcut = iota
	PlayBarn
	TravelHouse
	PlayAdventure
)

// Login is what the world is told of a session that wants in.
type Login struct {
	Session  SessionID
	Address  netip.Addr
	Shortcut Shortcut
	// Adventure is the one for PlayAdventure.
	Adventure string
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
	// waited is true once the guest that the character stands in has been asked for.
	waited bool
}

func (in Join) apply(w *World) {
	w.logins.admit(in.Session, in.Name, func(c *record.Character) {
		if c == nil || c.ID != in.Player {
			w.logins.refuse(in.Session, "That character is no longer there.")
			return
		}
		if w.logins.turnAwayBanned(in.Login, c.ID) {
			return
		}
		if reason := c.RefuseToken(in.Token, w.now); in.Token != "" && reason != "" {
			w.logins.refuse(in.Session, reason)
			return
		}
		// The key may have been taken away while its holder sat at a question.
		if in.Fingerprint != "" && c.Key(in.Fingerprint) == nil {
			w.logins.refuse(in.Session, "Your key is no longer one of "+c.Name+"'s.")
			return
		}
		if !in.waited && in.awaitGuest(w, c) {
			return
		}
		if in.Yields && w.playerOf(c) != nil {
			w.sayTo(in.Session, text("You are playing somewhere else, so this connection is closed."))
			w.sayTo(in.Session, msg.Close{})
			return
		}
		old := w.playerOf(c)
		p := w.logins.addPlayer(in.Login, c.Clone())
		if key := p.Key(in.Fingerprint); key != nil {
			key.Proven = true
		}
		w.say(p, line(plain("Welcome back, "), span(msg.Name, p.Name), plain(".")))
		w.logins.showMOTD(p)
		// One who takes over their own body has not been away.
		if old != nil {
			p.tracesState, p.heard = old.tracesState, old.heard
		} else {
			w.traces.welcome(p)
			w.nights.remind(p)
			w.parties.rejoin(p)
		}
		w.talk.showNotes(p)
		w.say(p, blank)
		w.logins.resume(p)
		w.adventures.regroup(p)
		w.reports.remind(p)
	})
}

// awaitGuest reports whether a character stands in an adventure that is not in memory. If so
// it asks for that, and joins again when it comes.
func (in Join) awaitGuest(w *World, c *record.Character) bool {
	night, isNight := w.nights.isAwaitedBy(c)
	if !isNight && !w.works.isAwaitedBy(c) {
		return false
	}
	w.logins.arriving[in.Session], in.waited = true, true
	again := func() {
		if w.logins.arriving[in.Session] {
			in.apply(w)
		}
	}
	if isNight {
		w.nights.withHouse(night, func(*atlas.Adventure) { again() })
	} else {
		w.works.loadForLogin(c, again)
	}
	return true
}

// Create makes a character and brings it in. It is answered as Join is.
type Create struct {
	Login
	// Name has passed ParseName.
	Name string
	// One of Password, a hash, and Fingerprint, a key that signed, is set.
	Password    string
	Fingerprint string
	// SharedAddress says that many people come from the address, so that it tells nothing of one.
	SharedAddress bool
}

func (in Create) apply(w *World) {
	mute := w.logins.findNearbyMute(in)
	w.logins.admit(in.Session, in.Name, func(taken *record.Character) {
		switch {
		case w.logins.turnAwayBanned(in.Login, 0):
			return
		case w.moderation.realm.SignupsClosed:
			w.logins.refuse(in.Session, SignupsClosedNotice)
			return
		case taken != nil || w.logins.heldNames[naming.Fold(in.Name)]:
			w.logins.refuse(in.Session, "Someone has just taken that name.")
			return
		}
		w.logins.lastPlayer++
		c := record.Character{
			ID: w.logins.lastPlayer, Name: in.Name, Created: w.timestamp(),
			SignIn:  record.SignIn{Password: in.Password},
			Life:    record.Life{Room: w.lives.startSquare().ID, Health: record.MaxHealth},
			Conduct: w.logins.conductUnder(*mute),
		}
		if in.Fingerprint != "" {
			c.Keys = []record.Key{{Fingerprint: in.Fingerprint, Proven: true}}
		}
		p := w.logins.addPlayer(in.Login, c)
		p.namedIn = w.commit
		w.say(p, line(plain("Welcome, "), span(msg.Name, p.Name), plain(". "+cmp.Or(w.atlas.Words.Welcome, "This is "+w.atlas.Name+"."))))
		w.logins.showMOTD(p)
		w.traces.welcome(p)
		if p.Muted.InForce(w.now) {
			w.say(p, worded(msg.Question, "You can play, but you are muted"+p.Muted.Term()+". If that is nothing to do with you, `report` it, and an admin can lift it."))
		}
		w.lives.showNewLife(p)
		w.logins.takeShortcut(p)
	})
}

// ParseName is naming.Parse for a new character, whose name must not be a word
// that means something in the game.
func ParseName(typed string) (string, error) {
	name, err := naming.Parse(typed)
	if err == nil && reserved(naming.Fold(name)) {
		return "", errors.New("that word is reserved, as it means something in the game")
	}
	return name, err
}

func reserved(folded naming.Folded) bool {
	switch folded {
	case "enter", "leave", "again", "ghost", "all", "me", "you", "new", "admin", "root":
		return true
	}
	return vocabulary.byWord[string(folded)] != nil
}

// admit gives then the record under a name, unless the session ends first:
// nothing would ever take away a body made after that.
func (l *logins) admit(session SessionID, name string, then func(*record.Character)) {
	l.arriving[session] = true
	l.withCharacter(naming.Fold(name), func(c *record.Character, ok bool) {
		if !l.arriving[session] {
			return
		}
		delete(l.arriving, session)
		l.entering = session
		// Even a refusal tells of a ban or a name.
		l.revealAll()
		if ok {
			then(c)
		} else {
			l.refuse(session, unreadableNotice)
		}
	})
}

func (l *logins) turnAwayBanned(login Login, id record.PlayerID) bool {
	ban := l.moderation.realm.BanOn(id, login.Address, l.now)
	if ban != nil {
		l.sayTo(login.Session, msg.Text(msg.Danger, ban.Notice()))
		l.sayTo(login.Session, msg.Close{})
	}
	return ban != nil
}

func (l *logins) showMOTD(p *player) {
	if l.moderation.realm.MOTD != "" {
		l.say(p, msg.Text(msg.Question, l.moderation.realm.MOTD))
	}
	if l.stops.plan != nil {
		l.say(p, l.stops.warning())
	}
}

func (l *logins) refuse(session SessionID, reason string) {
	l.sayTo(session, msg.Text(msg.Danger, reason))
	l.sayTo(session, msg.Refused{})
}

// addPlayer gives a character a body for a session, taking it over from any other.
func (l *logins) addPlayer(login Login, c record.Character) *player {
	p := &player{Character: c, folded: naming.Fold(c.Name), session: login.Session, address: login.Address, shortcut: login.Shortcut, since: l.timestamp(), owedPrompt: true}
	if p.toPlay = login.Adventure; login.Facts {
		p.told = &toldFacts{panels: login.Panels}
	}
	if login.NewToken != "" {
		l.addToken(&p.Character, login.NewToken)
	}
	old := l.byName[p.folded]
	if old != nil {
		l.sendAway(old, "You have logged in from somewhere else, so this connection is closed.", msg.Close{})
		p.namedIn = old.namedIn
		l.parties.inherit(p, old)
		l.remove(old)
		// The new body carries everything that the old one had yet to save.
		old.unsaved, old.moved = false, false
	}
	displaced := !l.reloads.locate(p)
	l.bySession[p.session], l.byName[p.folded] = p, p
	l.everyone.add(p)
	l.stepIn(p)
	l.errands.rejoin(p)
	if old == nil {
		l.announce(p, "steps out of the mist.")
	}
	if login.Address.IsValid() {
		l.save(record.NoteAddress{Player: p.ID, Sighting: record.Sighting{Address: login.Address.WithZone(""), Time: l.now.Truncate(time.Second)}})
	}
	l.changed(p)
	l.say(p, msg.Entered{Player: uint64(p.ID), Name: p.Name})
	if p.Settings.Display != (msg.Display{}) {
		l.say(p, p.Settings.Display)
	}
	if displaced {
		l.reloads.tellDisplaced(p)
	}
	return p
}

// resume puts a returning player back to where, and what, they left.
func (l *logins) resume(p *player) {
	if p.Pending.Stage == record.StageLastWords {
		l.lives.resumeLastWords(p)
		return
	}
	if l.inBarn(p) {
		l.barn.resume(p)
		return
	}
	if l.works.checkAccess(p) {
		l.sight.showPlace(p)
		l.adventures.checkVersion(p)
	}
	l.takeShortcut(p)
}

func (l *logins) takeShortcut(p *player) {
	shortcut := p.shortcut
	p.shortcut = NoShortcut
	switch shortcut {
	case PlayBarn:
		l.say(p, blank)
		l.adventures.play(p, "barn")
	case TravelHouse:
		l.say(p, blank)
		l.moves.travel(p, "house")
	case PlayAdventure:
		l.say(p, blank)
		l.adventures.play(p, p.toPlay)
	case NoShortcut:
	}
}

// addToken makes room by ending the oldest.
func (l *logins) addToken(c *record.Character, hash string) {
	c.Tokens = append(c.Tokens[max(0, len(c.Tokens)+1-2*limit.Tokens):], record.Token{Hash: hash, Expires: l.timestamp().Add(limit.TokenLife)})
	c.EndTokens(record.EndedByOthers, limit.Tokens)
}
