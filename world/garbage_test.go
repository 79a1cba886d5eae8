package world_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
	"barnmud/world/solve"
)

// throng is a world full of players and with no store, as barnbench's bots fill it. It makes
// no garbage of its own, but for the boxing of each line.
type throng struct {
	t      testing.TB
	world  *world.World
	atlas  *atlas.Atlas
	rooms  []*atlas.Room
	bots   []bot
	dice   *rand.Rand
	now    time.Time
	commit world.Commit
	timers []timer
	reader joinerReader
	// wins counts the adventures that have been won.
	wins int
}

type bot struct {
	session world.SessionID
	room    *atlas.Room
	holding bool
	// way is the adventure that the bot plays over and over, if any.
	way   []string
	steps int
}

// joinerReader holds only the character who is joining.
type joinerReader struct {
	emptyReader
	joining *record.Character
}

func (s *joinerReader) CharacterNamed(naming.Folded) (*record.Character, error) {
	return s.joining, nil
}

func newThrong(t testing.TB, players int) *throng {
	a := loadAtlas(t)
	g := &throng{t: t, atlas: a, rooms: []*atlas.Room{a.Rest}, dice: rand.New(rand.NewPCG(1, 0)), now: time.Date(2030, time.October, 31, 12, 0, 0, 0, time.UTC)}
	for room := range a.AllRooms() {
		switch in := room.Adventure; {
		case room == a.Rest, room == a.Barn.Room, slices.Contains(a.Hazards, room):
		case in == nil, in.Annex && in.Villain.Room != room:
			g.rooms = append(g.rooms, room)
		}
	}
	saved := record.Saved{LastPlayer: record.PlayerID(players)}
	for _, room := range g.rooms {
		saved.Floors = append(saved.Floors, record.Floor{Room: room.ID, Treasure: record.Piles{{Name: "silver chalice", Count: 100_000}}})
	}
	g.world = world.New(a, saved, world.FairDice(g.dice.IntN))
	for i := range players {
		b := bot{session: world.SessionID(i + 1), room: g.rooms[i%len(g.rooms)]}
		c := &record.Character{
			ID: record.PlayerID(i + 1), Name: fmt.Sprintf("Bot%05d", i), Created: g.now, LastSeen: g.now,
			SignIn: record.SignIn{Keys: []record.Key{{Fingerprint: "SHA256:bot", Proven: true}}},
			Life:   record.Life{Room: b.room.ID, Health: record.MaxHealth},
		}
		g.reader.joining = c
		g.step(world.Join{Login: world.Login{Session: b.session}, Player: c.ID, Name: c.Name})
		g.bots = append(g.bots, b)
	}
	return g
}

func (g *throng) step(in world.Input) {
	g.world.Synced(g.commit)
	g.commit++
	effects := g.world.Step(g.now, g.commit, in)
	record.Recycle(effects.Save)
	for _, said := range effects.Say {
		if l, ok := said.Message.(msg.Line); ok && len(l.Spans) > 0 && strings.HasPrefix(l.Spans[0].Text, "You have won") {
			g.wins++
		}
	}
	for _, asked := range effects.Timers {
		g.timers = append(g.timers, timer{g.now.Add(asked.After), asked.Input})
	}
	for _, read := range slices.Clone(effects.Reads) {
		answer, err := read(&g.reader)
		if err != nil {
			g.t.Fatal(err)
		}
		g.step(answer)
	}
}

func (g *throng) wait(span time.Duration) {
	g.now = g.now.Add(span)
	if i := slices.IndexFunc(g.timers, func(t timer) bool { return !t.due.After(g.now) }); i >= 0 {
		due := g.timers[i].input
		g.timers = slices.Delete(g.timers, i, i+1)
		g.step(due)
	}
}

func (g *throng) send(b *bot, line string) { g.step(world.Line{Session: b.session, Text: line}) }

func (g *throng) look(b *bot) { g.send(b, "look") }

func (g *throng) move(b *bot) {
	for {
		exits := g.atlas.Exits(b.room)
		if exit := exits[g.dice.IntN(len(exits))]; slices.Contains(g.rooms, exit.To) {
			b.room = exit.To
			g.send(b, exit.Way.String())
			return
		}
	}
}

// mix sends the nth command of barnbench's paced mix.
func (g *throng) mix(n int, b *bot) {
	const saysASecond = 10
	switch share := g.dice.IntN(100); {
	case n%(len(g.bots)/saysASecond|1) == 0:
		g.send(b, "say The time is 1m2.345678s")
	case b.way != nil:
		g.send(b, b.way[b.steps%len(b.way)])
		b.steps++
	case share < 50:
		g.move(b)
	case share < 75:
		g.look(b)
	case share < 85:
		g.send(b, "inventory")
	case b.holding:
		b.holding = false
		g.send(b, "drop chalice")
	default:
		b.holding = true
		g.send(b, "get chalice")
	}
}

// BenchmarkPacedMix has 3,000 players send a command a second, and a tenth of them play adventures.
func BenchmarkPacedMix(b *testing.B) {
	const players, adventurerEvery = 3000, 10
	g := newThrong(b, players)
	var ways [][]string
	for _, a := range g.atlas.Adventures {
		if !a.Annex {
			ways = append(ways, append([]string{"play " + a.Name}, solve.Prove(a).Way...))
		}
	}
	for i := 0; i < players; i += adventurerEvery {
		g.bots[i].way = ways[i/adventurerEvery%len(ways)]
	}
	turns, n := g.dice.Perm(players), 0
	b.ReportAllocs()
	for ; b.Loop(); n++ {
		g.wait(time.Second / players)
		g.mix(n, &g.bots[turns[n%players]])
	}
	if n > 2*players*len(ways[0]) && g.wins == 0 {
		b.Error("nobody won an adventure")
	}
}

func BenchmarkCrowd(b *testing.B) {
	g := newThrong(b, 3000)
	run := func(name string, send func(*bot)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for n := 0; b.Loop(); n++ {
				send(&g.bots[n%len(g.bots)])
			}
		})
	}
	run("look", g.look)
	run("move", g.move)
}

// The ceilings count the line that is stepped, and leave room for a crowd's changing list of names.
func TestLookingAndWalkingInACrowdMakeLittleGarbage(t *testing.T) {
	const players = 1000
	g := newThrong(t, players)
	for _, c := range []struct {
		name string
		send func(*bot)
		most float64
	}{{"look", g.look, 2}, {"a move", g.move, 4}} {
		each := testing.AllocsPerRun(5, func() {
			for i := range g.bots {
				c.send(&g.bots[i])
			}
		}) / players
		if each > c.most {
			t.Errorf("%s allocates %.1f times, and may %v", c.name, each, c.most)
		}
		t.Logf("%s allocates %.2f times", c.name, each)
	}
}

func TestRememberingTalkAllocatesNothingForAListener(t *testing.T) {
	allocations := func(listeners int) float64 {
		s := newSandbox(t, loadAtlas(t))
		for i := range listeners + 1 {
			s.step(world.Create{Login: world.Login{Session: world.SessionID(i + 1)}, Name: fmt.Sprint("Extra", i), Password: "hash"})
		}
		return testing.AllocsPerRun(20, func() {
			said := s.world.Step(time.Unix(2e9, 0), 1, world.Line{Session: 1, Text: "shout hello"}).Say
			if l, _ := said[listeners].Message.(msg.Line); !strings.Contains(l.String(), "shouts") {
				t.Fatalf("the last listener was told %v", said[listeners].Message)
			}
		})
	}
	if few, many := allocations(2), allocations(300); many > few {
		t.Errorf("a shout allocates %v times for 2 listeners, and %v for 300", few, many)
	}
}
