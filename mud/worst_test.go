package mud

import (
	"fmt"
	"io/fs"
	"math"
	"net/netip"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"barnmud/assets"
	"barnmud/store"
	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/source"
)

// The most that one input may cost everyone else.
const (
	longestStep   = 2 * time.Millisecond
	longestCommit = 50 * time.Millisecond
)

const (
	crowdSize = 10_000
	// hoarder is a player who is away, with hoarderSouls souls and a full mailbox.
	hoarder      = "Hoarder"
	hoarderSouls = 50_000
	// actor is the session of the player who types.
	actor world.SessionID = 1
)

// crowdedLoop has crowdSize players in one place, each watching for every fact.
// It notes each time that the world goroutine or the committer is held.
type crowdedLoop struct {
	*handLoop
	outboxes             []*outbox
	heldWorld, heldSaves []time.Duration
}

// crowdName is as long as a name may be, and slow to fold.
func crowdName(i int) string { return fmt.Sprintf("Жаворонокжаворо%05d", i) }

var crowdRange = netip.MustParsePrefix("192.0.2.0/24")

func newCrowdedLoop(b *testing.B) *crowdedLoop {
	c := &crowdedLoop{handLoop: newHandLoop(b)}
	var everything record.Piles
	for _, treasure := range c.server.Atlas().Treasures {
		everything = append(everything, record.Pile{Name: treasure.Name, Count: 1_000_000})
	}
	slices.SortFunc(everything, func(a, b record.Pile) int { return strings.Compare(a.Name, b.Name) })
	church := c.server.Atlas().Bank.ID
	changes := []record.Change{record.PutFloor{Floor: record.Floor{Room: church, Treasure: everything}}}
	for i := 1; i <= crowdSize+31; i++ {
		player := record.Character{ID: record.PlayerID(i), Name: crowdName(i), Life: record.Life{Room: church, Health: 3}}
		if i == int(actor) || i > crowdSize {
			player.Treasure, player.Bank, player.Lantern = everything, everything, true
			for other := range limit.Ignored - 1 {
				player.Ignoring = append(player.Ignoring, record.PlayerRef{ID: record.PlayerID(100 + other), Name: crowdName(100 + other)})
			}
		}
		// Those past the crowd are away, and lead the boards.
		if i > crowdSize {
			player.BankWorth, player.WinDays, player.Released = i, i%11, i%13
			player.Notes = slices.Repeat([]record.Note{{From: record.PlayerRef{ID: 1}, Text: strings.Repeat(`"`, 1000)}}, limit.WaitingTells-1)
		}
		if i == crowdSize+31 {
			player.Name = hoarder
		}
		changes = append(changes, player.Put())
	}
	for id := record.SoulID(1); id <= hoarderSouls+200; id++ {
		soul := record.Soul{ID: id, Player: crowdSize + 31, Name: hoarder, Cause: record.CauseBarn, NameHidden: id > 1}
		if id > hoarderSouls {
			soul = record.Soul{ID: id, Name: crowdName(int(id)), Cause: record.CauseBarn, Treasure: everything}
		}
		changes = append(changes, record.AddSoul{Soul: soul})
	}
	realm := record.Realm{Bans: slices.Repeat([]record.Ban{{Player: 2 * crowdSize, Sanction: record.Sanction{Since: time.Now(), Reason: "rude"}}}, limit.Bans-10)}
	for batch := range slices.Chunk(append(changes, record.PutRealm{Realm: realm}), 2000) {
		c.must(c.server.store.Commit(batch))
	}
	c.must(c.buildWorld())
	c.logInCrowd()
	return c
}

func (c *crowdedLoop) must(err error) {
	if err != nil {
		c.t.Fatal(err)
	}
}

// logInCrowd logs in whoever of the crowd is not playing.
func (c *crowdedLoop) logInCrowd() {
	if c.world.Online() == crowdSize {
		return
	}
	c.outboxes = nil
	for id := world.SessionID(1); id <= crowdSize; id++ {
		c.unlisten(id)
		c.outboxes = append(c.outboxes, newOutbox(func() {}))
		visit := world.Login{Session: id, Address: crowdRange.Addr(), Facts: true, Panels: true}
		c.listen(id, c.outboxes[id-1], world.Join{Login: visit, Player: record.PlayerID(id), Name: crowdName(int(id))})
	}
	c.commitAll()
}

// timed does something on the world goroutine, and all that follows from it.
func (c *crowdedLoop) timed(work func()) {
	timeStep := func(work func()) {
		began := time.Now()
		work()
		c.heldWorld = append(c.heldWorld, time.Since(began))
	}
	timeStep(work)
	for c.commits.start(); c.commits.busy; c.commits.start() {
		began := time.Now()
		result := c.commits.perform(<-c.commits.batches)
		c.heldSaves = append(c.heldSaves, time.Since(began))
		timeStep(func() { c.must(c.finishCommit(result)) })
	}
	if c.broken {
		c.t.Fatal(c.log.String())
	}
}

func (c *crowdedLoop) types(line string) {
	c.timed(func() { c.line(actor, line) })
	for slices.ContainsFunc(c.outboxes[actor-1].take(nil), func(m msg.Message) bool { prompt, ok := m.(msg.Prompt); return ok && prompt.More }) {
		c.timed(func() { c.handle(request{input: world.Line{Session: actor, More: true}}) })
	}
}

func (c *crowdedLoop) orders(order world.Order) {
	const admin = crowdSize + 1
	o := newOutbox(func() {})
	c.timed(func() { c.listen(admin, o, world.AdminOrder{Session: admin, Order: order}) })
	if len(o.take(nil)) != 1 {
		c.t.Fatalf("%T got no verdict", order)
	}
}

// longestHold takes each hold's median across the tries, so that one hiccup of
// the machine does not decide, and returns the longest.
func longestHold(tries [][]time.Duration) (longest time.Duration) {
	for i := range tries[0] {
		var holds []time.Duration
		for _, try := range tries {
			if i < len(try) {
				holds = append(holds, try[i])
			}
		}
		slices.Sort(holds)
		longest = max(longest, holds[len(holds)/2])
	}
	return longest
}

// measure fails if a try holds the others up for too long. Speech to all may hold
// the world goroutine for longer.
func (c *crowdedLoop) measure(b *testing.B, name string, speech bool, try func()) {
	b.Run(name, func(b *testing.B) {
		var steps, commits [][]time.Duration
		for b.Loop() {
			c.logInCrowd()
			for _, o := range c.outboxes {
				o.take(nil)
			}
			runtime.GC()
			c.heldWorld, c.heldSaves = nil, nil
			try()
			steps, commits = append(steps, c.heldWorld), append(commits, c.heldSaves)
		}
		step, commit := longestHold(steps), longestHold(commits)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(step.Seconds()*1000, "world-ms")
		b.ReportMetric(commit.Seconds()*1000, "saves-ms")
		if step > longestStep && !speech || commit > longestCommit {
			b.Errorf("held the world for %v, and saves for %v", step, commit)
		}
	})
}

// worstArguments fill a line with what is slowest to split, fold or match, or name
// what is slowest to read.
func worstArguments() []string {
	fill := func(piece string) string { return strings.Repeat(piece, (limit.LineBytes-20)/len(piece)) }
	var letters strings.Builder
	for first := 'a'; first < 'm'; first++ {
		for second := 'a'; second <= 'z'; second++ {
			letters.WriteString(string([]rune{first, second, ' '}))
		}
	}
	return []string{
		"", "e", "all", "all to " + crowdName(2), "1", "2500", "barn", "church", hoarder, hoarder + " " + fill(`"`), crowdName(2), crowdName(hoarderSouls + 1),
		strings.TrimSuffix(crowdName(0), "00000") + "x", fill("e "), fill("e"), fill("z,"), fill("ж"), strings.Repeat("ж", 180), strings.Repeat("\uFDFA", 120), fill("\uFDFA"), fill("ж ") + "ж", letters.String(),
		fill("ring and "), fill("look, "), strings.Repeat("silver chalise, ", limit.NounsPerCommand), "all but " + strings.Repeat("glass eyr, ", limit.NounsPerCommand-1),
		fill("ancient "), fill("to the "), "it", "silvver chalise on golden aple",
	}
}

// BenchmarkWorstInput gives every verb, Tab and every admin order its worst input
// among 10,000 players, and fails if one holds the others up for too long.
func BenchmarkWorstInput(b *testing.B) {
	c := newCrowdedLoop(b)
	c.measureVerbs(b)
	c.measureOrders(b)
}

func (c *crowdedLoop) measureVerbs(b *testing.B) {
	verbs := c.world.Complete(actor, "")
	if !slices.Contains(verbs, "who") {
		b.Fatal("Tab does not list every verb")
	}
	// reset takes the actor back to the church, with all that they had.
	reset := func(was record.Character) {
		c.unlisten(actor)
		c.commitAll()
		c.must(c.server.store.Commit([]record.Change{was.Put()}))
		c.listen(actor, c.outboxes[actor-1], world.Join{Login: world.Login{Session: actor, Facts: true, Panels: true}, Player: was.ID, Name: was.Name})
		c.commitAll()
	}
	start, err := c.saved(record.PlayerID(actor))
	c.must(err)
	for _, verb := range append(verbs, "frobnicate", "wear", "smile", "hello", "light", "explain", "please", "why", "where do you", "how do i", "sexton,", "i think") {
		c.measure(b, "verb/"+verb, slices.Contains([]string{"say", "emote", "shout", "chat", "smile", "hello", "sayto", "sexton,", "i think"}, verb), func() {
			for _, argument := range worstArguments() {
				reset(*start)
				c.types(verb + " " + argument)
			}
			reset(*start)
		})
	}
	c.measure(b, "Tab", false, func() {
		for _, verb := range verbs {
			for _, argument := range worstArguments() {
				c.timed(func() { c.world.Complete(actor, verb+" "+argument) })
			}
		}
	})
	recalling := *start
	recalling.Room = c.server.Atlas().Barn.Room.ID
	recalling.Pending.Stage = record.StageRecall
	for _, pile := range start.Treasure[:10] {
		recalling.Pending.Shown = append(recalling.Pending.Shown, pile.Name)
	}
	c.measure(b, "recall", false, func() {
		for _, argument := range append(worstArguments(), strings.Repeat("silver chalise,", 60), strings.Repeat(strings.Repeat("\uFDFA", 10)+",", 30)) {
			reset(recalling)
			c.types(argument)
		}
		reset(*start)
	})
}

func (c *crowdedLoop) measureOrders(b *testing.B) {
	long, everyone := strings.Repeat("ж", limit.LineBytes/2), world.Target{Range: crowdRange}
	one, atlas := crowdName(2), c.server.Atlas()
	churchless, err := source.Load(editedFS{assets.FS, strings.NewReplacer("id: village-church", "id: chapel")})
	c.must(err)
	list := make([]string, 50_000)
	for i := range list {
		list[i] = crowdName(i * 7919 % len(list))
	}
	for _, order := range []struct {
		name   string
		orders []world.Order
	}{
		{"announce", []world.Order{world.Announce{Text: long}}},
		{"motd", []world.Order{world.SetMOTD{Text: long}, world.SetMOTD{}}},
		{"signups", []world.Order{world.SetSignups{Open: true}}},
		{"kick", []world.Order{world.Kick{Name: long}, world.Kick{Name: one, Reason: long}}},
		{"mute,unmute", []world.Order{world.Mute{Name: hoarder}, world.Unmute{Name: hoarder}}},
		{"ban,unban", []world.Order{world.Ban{Target: everyone}, world.Unban{Target: everyone}}},
		{"reset-password", []world.Order{world.ResetPassword{Name: hoarder, Hash: "hash"}}},
		{"move", []world.Order{world.Move{Name: one, Room: long}, world.Move{Name: one, Room: atlas.Bank.Title}}},
		{"heal", []world.Order{world.Heal{Name: hoarder}}},
		{"grant,take", []world.Order{
			world.Grant{Name: hoarder, Thing: long}, world.Grant{Name: hoarder, Thing: "silver chalice", Count: 10_000},
			world.Take{Name: hoarder, Thing: long}, world.Take{Name: hoarder, Thing: "silver chalice", Count: 10_000},
		}},
		{"reload", []world.Order{world.Reload{Atlas: atlas}, world.Reload{Atlas: churchless}, world.Reload{Atlas: atlas}}},
		{"hide,unhide", []world.Order{world.Hide{Name: hoarder, Names: true}, world.Hide{Name: hoarder, Names: true, Hidden: true}}},
		{"rename", []world.Order{world.Rename{Name: hoarder, To: "Miser"}, world.Rename{Name: "Miser", To: hoarder}}},
		{"souls-import", []world.Order{world.ImportSouls{Names: list, Checked: math.MaxUint32}}},
	} {
		c.measure(b, "admin/"+order.name, order.name == "announce", func() {
			for _, order := range order.orders {
				c.orders(order)
			}
		})
	}
	c.measure(b, "admin/who", false, func() { c.timed(func() { c.world.Who() }) })
	// Every admin command starts by saving all positions.
	c.measure(b, "admin/save-all", false, func() {
		for id := world.SessionID(1); id <= crowdSize; id++ {
			c.line(id, "travel house")
			c.line(id, "travel church")
		}
		c.commitAll()
		c.orders(world.SaveAll{})
	})
	c.measure(b, "admin/delete", false, func() {
		// Each try needs someone new to delete.
		saved, err := store.Get(c.server.store, store.View.Saved)
		c.must(err)
		doomed := record.Character{ID: saved.LastPlayer + 1, Name: "Doomed", Life: record.Life{Room: atlas.Bank.ID, Health: 3}}
		changes := []record.Change{doomed.Put()}
		for id := range record.SoulID(hoarderSouls) {
			changes = append(changes, record.AddSoul{Soul: record.Soul{ID: saved.LastSoul + 1 + id, Player: doomed.ID, Name: doomed.Name, Cause: record.CauseBarn}})
		}
		for batch := range slices.Chunk(changes, 2000) {
			c.must(c.server.store.Commit(batch))
		}
		c.must(c.buildWorld())
		c.logInCrowd()
		c.heldWorld, c.heldSaves = nil, nil
		c.orders(world.Delete{Name: doomed.Name})
	})
}

// editedFS is a folder with some text in its files replaced.
type editedFS struct {
	fs.FS
	edits *strings.Replacer
}

func (e editedFS) Open(name string) (fs.File, error) {
	data, err := fs.ReadFile(e.FS, name)
	if err != nil {
		return e.FS.Open(name)
	}
	return fstest.MapFS{name: {Data: []byte(e.edits.Replace(string(data)))}}.Open(name)
}
