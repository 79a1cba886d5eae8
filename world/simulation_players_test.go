package world_test

import (
	"cmp"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// There are few names, so that logins, renames and deletions collide.
var cast = strings.Fields(`Ann Bob Cat Dan Eve Fay Gus Hal Ida Jon Kit Lou Max Ned Oda Pam Quin Rex Sal Tom Una Vic
	Wyn Xan Yul Zed Abe Bea Cal Dot Eli Flo Gil Hob Ivy Jed Kay Len Mab Nia Osk Pip Roy Sue Tad Uma Zoë Иван`)

// idleLines are sent at any time. A capital word stands for one picked at random.
var idleLines = strings.Split(`n|s|e|w|n|s|e|w|go up|go|look|look NAME|look THING|map|i|score|top|who|souls|souls more|souls -1|`+
	`help|help THING|read|talk|rest|bank|get all|get all|get THING|get 2 THING|get 0|drop THING|drop all|drop 99 THING|drop lantern|`+
	`give THING to NAME|give all to MATE|give all to MATE|give to|release NAME|release|say hello|'|emote waves|shout THING|`+
	`tell NAME psst|tell NAME psst|reply aye|ignore NAME|unignore NAME|report THING|invite MATE|invite MATE|join|join|join NAME|`+
	`follow MATE|follow MATE|party|party ho|part|unfollow|set scroll 10|set scroll 3|set width 7|password|keys|keys add|keys remove 1|`+
	`adventures|play moon|play crypt|play house|hint|hint|restart|up|down|ne|open gate|top moon|pull lever|ask sexton about key|`+
	`travel barn|travel house|travel church|travel NAME|play barn|enter|leave|again||,,,|xyzzy|THING, THING|get 9223372036854775807 THING|`+
	`n;s;i|3e|2n1w|!|back|go to mill pond|go to NAME|go to garage|climb stairs|enter house|out|use THING|use lever|x it|get them|drop it|`+
	`drop THING and THING|give MATE THING|bank THING|all|2|yes|wset|brief|exits|alias q drop all;get all;say done|q|2q|wear THING|hello|`+
	`travel barn;enter;again;enter|smile|wave to MATE|say to MATE, hi|whisper MATE psst|:'s hat falls|describe me as tall|afk tea|`+
	`build new den|build den|build den|dig north Hall|dig down Pit|item Key|build villain Bear|undo|redo|check|publish|build try|build with MATE|`+
	`build unpublish|build delete den for good|adventures newest|play comet|play comet|top comet|`+
	`play tonight|play last night|top tonight|journal|accept|decline|score NAME|look book|read board|`+
	strings.Repeat("ö", 300), "|")

// aim is what a player is after for a while. Lines picked blindly would hardly
// ever gather six items or recall a treasure.
type aim uint8

const (
	aimToIdle aim = iota
	aimForGhost
	aimForBarn
	aimForChurch
	aimForAdventure
	aimCount
)

func (s *simulation) takeTurn(seat int) {
	const watchOdds, passwordOdds, keyOdds = 300, 300, 300
	c := s.seats[seat]
	switch {
	case c == nil:
		s.logIn(seat)
	case c.closed || s.oneIn(250):
		if !c.closed {
			s.reached["hang-up"]++
		}
		s.seats[seat] = nil
		delete(s.clients, c.id)
		s.step(world.Leave{Session: c.id})
	case c.waiting:
	case c.more:
		s.reached["several commands"]++
		s.ask(c, world.Line{Session: c.id, More: true})
	case s.oneIn(watchOdds):
		s.step(world.Watch{Session: c.id})
	case s.oneIn(passwordOdds):
		s.ask(c, world.SetPassword{Session: c.id, Hash: "another"})
	case s.oneIn(keyOdds):
		s.ask(c, world.AddKey{Session: c.id, Key: record.Key{Fingerprint: "SHA256:" + pick(s, cast...)}})
	default:
		s.typeLine(c)
	}
}

func (s *simulation) logIn(seat int) {
	c, name := s.connect(), pick(s, cast...)
	// Most logins spare those who are playing, or nobody would get far.
	for tries := 0; tries < 3 && s.isSeated(name); tries++ {
		name = pick(s, cast...)
	}
	s.lastNamed = name
	s.seats[seat], c.aim = c, aim(s.chance.IntN(int(aimCount)))
	login := world.Login{
		Session: c.id, Address: seatAddress(seat), Facts: s.oneIn(8), Panels: s.oneIn(4),
		Shortcut: pick(s, world.NoShortcut, world.NoShortcut, world.NoShortcut, world.PlayBarn, world.TravelHouse),
	}
	if s.oneIn(10) {
		login.NewToken = strconv.Itoa(s.steps)
	}
	if id := s.durable.named[naming.Fold(name)]; id != 0 && !s.oneIn(20) {
		join := world.Join{Login: login, Player: id, Name: name}
		// One whose key has been revoked mostly comes by password.
		if keys := s.durable.characters[id].Keys; len(keys) > 0 {
			join.Fingerprint = keys[0].Fingerprint
		} else if s.oneIn(20) {
			join.Fingerprint = "SHA256:" + name
		}
		s.ask(c, join)
		return
	}
	s.ask(c, world.Create{Login: login, Name: name, Fingerprint: "SHA256:" + name})
}

func seatAddress(seat int) netip.Addr { return netip.AddrFrom4([4]byte{192, 0, 2, byte(seat)}) }

func (s *simulation) isSeated(name string) bool {
	return slices.ContainsFunc(s.seats[:], func(c *client) bool { return c != nil && c.saved != nil && c.saved.Name == name })
}

func (s *simulation) typeLine(c *client) {
	live := s.world.Body(c.id)
	if live == nil {
		// The connection is closed, but the client has yet to hear so.
		s.ask(c, world.Line{Session: c.id, Text: "drop all"})
		return
	}
	open, text := s.openQuestion(live), s.chooseLine(c, live)
	s.ask(c, world.Line{Session: c.id, Text: text, Early: s.oneIn(10)})
	if text == "leave" && open != askedNothing {
		s.checkWayOut(c, open)
	}
}

func (s *simulation) chooseLine(c *client, live *record.Character) string {
	if s.oneIn(60) {
		c.aim = aim(s.chance.IntN(int(aimCount)))
	}
	switch open := s.openQuestion(live); {
	case s.oneIn(400):
		return "quit"
	case s.oneIn(6):
		return s.idleLine(live)
	case open == askedLastWords:
		return pick(s, "", "Remember me", "leave")
	case open == askedRecall:
		return s.guesses(live.Pending.Shown)
	case open == askedBarn && c.aim == aimForBarn:
		return pick(s, "enter", "enter", "enter", "again")
	case open == askedBarn:
		return "leave"
	case s.inAdventure(live):
		return s.adventureOn(c, live)
	case c.aim == aimForAdventure:
		return s.chooseAdventure(live)
	case c.aim == aimForBarn:
		return "travel barn"
	case live.Health < record.MaxHealth && c.aim == aimForChurch:
		return s.headFor(c, s.world.Atlas().Rest, "rest")
	case c.aim == aimForGhost && !live.Lantern:
		return s.huntGhost(c, live)
	case c.aim == aimToIdle:
		return s.idleLine(live)
	case live.Room != s.world.Atlas().Bank.ID:
		return "travel church"
	case live.Lantern && len(s.issued.souls) > 0:
		// The newest few, so that lanterns compete.
		return "release " + s.issued.souls[max(0, len(s.issued.souls)-1-s.chance.IntN(4))].Name
	case len(live.Treasure) > 0:
		return s.fillIn(pick(s, "bank", "drop THING", "give THING to MATE", "give all to MATE"), live)
	}
	return s.idleLine(live)
}

func (s *simulation) idleLine(live *record.Character) string {
	return s.fillIn(pick(s, idleLines...), live)
}

func (s *simulation) fillIn(line string, live *record.Character) string {
	if strings.Contains(line, "THING") {
		line = strings.ReplaceAll(line, "THING", s.someThing(live))
	}
	if strings.Contains(line, "MATE") {
		line = strings.ReplaceAll(line, "MATE", s.someoneIn(live.Room))
	}
	return strings.ReplaceAll(line, "NAME", pick(s, cast...))
}

// someThing is most often something that the character has.
func (s *simulation) someThing(c *record.Character) string {
	switch {
	case c != nil && len(c.Treasure) > 0 && !s.oneIn(4):
		return c.Treasure[s.chance.IntN(len(c.Treasure))].Name
	case s.oneIn(4):
		return pick(s, annexItem, s.atlases[0].Adventure("house").Items[s.chance.IntN(6)].Name)
	}
	return pick(s, pick(s, s.atlases...).Treasures[:8]...).Name
}

func (s *simulation) someoneIn(room record.RoomID) string {
	first := s.chance.IntN(seatCount)
	for i := range seatCount {
		if c := s.seats[(first+i)%seatCount]; c != nil {
			if live := s.world.Body(c.id); live != nil && live.Room == room {
				return live.Name
			}
		}
	}
	return pick(s, cast...)
}

func (s *simulation) guesses(shown []string) string {
	if len(shown) == 0 || s.oneIn(4) {
		return pick(s, "", "leave", "again")
	}
	right := pick(s, shown...)
	return pick(s, right, right[1:], right+", "+right, strings.Join(shown, ","), right+", "+s.someThing(nil)+", leave")
}

func (s *simulation) inAdventure(live *record.Character) bool {
	in := s.world.Room(live.Room).Adventure
	return in != nil && !in.Annex
}

// adventureOn mostly takes the guide's advice, without asking for a hint.
func (s *simulation) adventureOn(c *client, live *record.Character) string {
	at, run := atlas.Position{Room: s.world.Room(live.Room)}, live.Runs[len(live.Runs)-1]
	for _, fact := range at.Room.Adventure.Facts {
		if slices.Contains(run.Items, fact.Name) || slices.Contains(run.Flags, fact.Name) {
			at.Has = append(at.Has, fact)
		} else if slices.Contains(run.Gone, fact.Name) {
			at.Gone = append(at.Gone, fact)
		}
	}
	switch {
	case c.aim != aimForAdventure:
		return "leave"
	case strings.HasSuffix(at.Room.Adventure.Name, string(record.Building)):
		return pick(s, buildingLines...)
	case s.oneIn(5):
		return pick(s, "down", "east", "west", "hint")
	}
	return cmp.Or(at.Room.Adventure.Guide.Advise(at).Command, "restart")
}

// huntGhost gathers the armour and goes down. Some players go without it.
func (s *simulation) huntGhost(c *client, live *record.Character) string {
	house := s.world.Atlas().Adventure("house")
	here, goal := s.world.Room(live.Room), house.Villain.Room
	hasMore := func(room *atlas.Room) bool {
		return slices.ContainsFunc(room.Items, func(item *atlas.Item) bool { return !slices.Contains(live.Items, item.Name) })
	}
	switch {
	case here.Adventure != house:
		return "travel house"
	case hasMore(here):
		return "get all"
	}
	rash := live.ID%5 == 0
	if i := slices.IndexFunc(house.Rooms, hasMore); i >= 0 && !rash {
		goal = house.Rooms[i]
	}
	return s.headFor(c, goal, "look")
}

// headFor returns the next step towards a room, or the line to type on arrival.
func (s *simulation) headFor(c *client, goal *atlas.Room, there string) string {
	if way := s.world.Way(c.id, goal); len(way) > 0 {
		return way[0].Way.String()
	}
	return there
}
