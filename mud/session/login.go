package session

import (
	"cmp"
	"errors"
	"log/slog"
	"strings"
	"time"

	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// logIn shows the opening and returns once the visitor is in the world.
func (s *Session) logIn() error {
	resumed, doubtful, err := s.resumable()
	if err != nil {
		return err
	}
	if resumed != nil {
		// Ahead of the opening, which is art.
		s.unshown = append(s.unshown, resumed.Display)
	}
	s.unshown = append(s.unshown, world.Opening(s.host.Atlas())...)
	if s.visitor.Notice != "" {
		s.say(msg.Danger, s.visitor.Notice)
	}
	realm, err := s.host.accounts.Realm()
	if err != nil {
		return err
	}
	if ban := realm.BanOn(0, s.visitor.Address, time.Now()); ban != nil {
		s.say(msg.Danger, ban.Notice())
		return errClosed
	}
	switch {
	case doubtful != nil:
		err = s.askWhetherMeant(doubtful, resumed)
	case resumed != nil:
		err = s.resume(resumed)
	default:
		err = s.tryGivenPassword()
	}
	for errors.Is(err, errRefused) || errors.Is(err, errRejoin) {
		err = s.askName()
	}
	return err
}

func (s *Session) worldLogin() world.Login {
	v := &s.visitor
	login := world.Login{Session: s.link.ID, Address: v.Address, Shortcut: v.Shortcut, Adventure: v.Adventure, Facts: s.facts, Panels: v.Panels}
	if s.newSecret {
		login.NewToken = hashOfSecret(s.secret)
	}
	return login
}

func (s *Session) join(c *record.Account) error {
	join := world.Join{Login: s.worldLogin(), Player: c.ID, Name: c.Name}
	if s.byKey {
		join.Fingerprint = s.visitor.Fingerprint
	}
	if s.player == 0 && !s.newSecret {
		join.Token, join.Yields = hashOfSecret(s.secret), s.visitor.Yields
	}
	return s.enter(join)
}

// enter is send for a Join or a Create.
func (s *Session) enter(in world.Input) error {
	s.link.Enter(in)
	return s.awaitPrompt()
}

// rejoin follows a rebuilding of the world, which has forgotten the session.
func (s *Session) rejoin() error {
	s.handoff, s.visitor.Shortcut = nil, world.NoShortcut
	s.say(msg.Danger, "Something went wrong in the world, and it has been put back as it was last saved.")
	c, err := s.host.accounts.WithID(s.player)
	if err != nil || c == nil {
		return cmp.Or(err, errClosed)
	}
	return s.join(c)
}

func (s *Session) ask(prompt msg.Prompt) (string, error) {
	s.input.auto.asking = prompt.Field
	text, _, err := s.readLine(new(msg.Message(prompt)))
	s.input.auto.asking = ""
	return text, err
}

// askName makes one try at getting in. It returns errRefused to be asked again.
func (s *Session) askName() error {
	s.byKey = false
	s.renewToken()
	if s.input.auto.due != nil {
		return s.tryOffer()
	}
	typed, err := s.ask(msg.Prompt{Text: "What is your name? ", Field: msg.FieldName})
	if err != nil {
		return err
	}
	typed = strings.TrimSpace(typed)
	switch strings.ToLower(typed) {
	case "":
		return errRefused
	case "quit":
		s.say(msg.Plain, "Wise, perhaps. Farewell.")
		return errClosed
	case "help", "?":
		s.say(msg.Plain, "Type a new name to make a character, or your own to come back to it. "+
			"A name is "+limit.Spell(limit.ShortestName)+" to "+limit.Spell(limit.LongestName)+" letters, with digits, - or ' after the first. 'quit' leaves.")
		return errRefused
	}
	// Looked up first, so that a name stays usable if it later becomes a verb.
	c, err := s.host.accounts.Named(typed)
	if err != nil {
		return err
	}
	if c != nil {
		return s.claim(c)
	}
	name, err := world.ParseName(typed)
	if err != nil {
		return s.refuse("That name won't do: " + err.Error() + ".")
	}
	return s.signUp(name)
}

func (s *Session) refuse(reason string) error {
	s.say(msg.Danger, reason)
	return errRefused
}

// claim lets the visitor into a taken name, if they know its password.
func (s *Session) claim(c *record.Account) error {
	if c.Password == "" {
		return s.refuse(keyOnlyNotice(c))
	}
	s.input.auto.claimed = c.Name
	if s.visitor.Forms {
		s.say(msg.Plain, "Good evening, "+c.Name+". Give your password, or another name if this one is not yours.")
	} else {
		s.say(msg.Plain, takenNotice(c)+" If it is yours, give its password. An empty line goes back.")
	}
	if err := s.askOwnPassword(c, "Password: "); err != nil {
		return err
	}
	return s.join(c)
}

func takenNotice(c *record.Account) string { return "The name " + c.Name + " is taken." }

func keyOnlyNotice(c *record.Account) string {
	return takenNotice(c) + " It has no password, so only its SSH key can play it. If it is yours, come in by that key (ssh " +
		c.Name + "@HOST) and type 'password' to set one."
}

func (s *Session) signUp(name string) error {
	realm, err := s.host.accounts.Realm()
	if err != nil {
		return err
	}
	if realm.SignupsClosed {
		return s.refuse(world.SignupsClosedNotice)
	}
	address, limited := s.host.Gate.Household(s.visitor.Client)
	if limited && !s.host.signups.take(address) {
		return s.refuse("Your address has made " + limit.Spell(limit.SignupsPerWindow) + " new characters in " +
			limit.SpellTime(limit.SignupWindow) + ", which is the limit. Try again later.")
	}
	create := world.Create{Login: s.worldLogin(), Name: name, Fingerprint: s.visitor.Fingerprint, SharedAddress: s.sharesAddress()}
	if s.byKey = create.Fingerprint != ""; !s.byKey {
		wayBack := "; an empty line goes back."
		if s.visitor.Forms {
			wayBack = "."
		}
		s.say(msg.Plain, name+" is a new name. A password will keep it yours"+wayBack)
		create.Password, err = s.choosePassword()
	}
	if err == nil {
		err = s.enter(create)
	}
	if s.player != 0 {
		s.log(slog.LevelInfo, "made a character")
	} else if limited {
		s.host.signups.giveBack(address)
	}
	return err
}

// sharesAddress reports whether the visitor's address is that of many people: a school's, this
// machine's, or a proxy's that does not name them. Anyone can claim to be a proxy, so a public
// address is not taken for one.
func (s *Session) sharesAddress() bool {
	v := s.visitor.Client
	_, limited := s.host.Gate.Household(v)
	return !limited || v.Relayed && (v.Address.IsLoopback() || v.Address.IsPrivate())
}
