package world_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/source"
)

func loadWork(t testing.TB, name, text string) *atlas.Adventure {
	t.Helper()
	a, problems := source.LoadWork(name, text)
	if a == nil {
		t.Fatal(problems.Errors())
	}
	return a
}

// visit is the directive "visit NAME FILE", which takes a player into a stranger's adventure.
func visit(s *script, args string) {
	name, file, _ := strings.Cut(args, " ")
	text, err := os.ReadFile("testdata/" + file + ".yaml")
	s.must(err)
	a := loadWork(s.t, file, string(text))
	if room := s.world.Room(a.Start.ID); room != nil {
		a = room.Adventure
	}
	s.answer(s.player(name), world.Visit{Session: s.player(name).id, Adventure: a})
}

// ownCommands are each what is typed, what its typist then sees, and what Bob does.
var ownCommands = [][3]string{
	{"say hi", `You say, "hi"`, `Ann says, "hi"`}, {"'open sesame", "You say", `Ann says, "open sesame"`}, {`"yes"`, "You say", `Ann says, "yes"`},
	{"say to bob hi", "You say to Bob", "Ann says to you"}, {"answer echo", "You say", `Ann says, "echo"`},
	{"tell bob hi", "You tell Bob", "Ann tells you"}, {"t bob hi", "You tell Bob", "Ann tells you"}, {"@bob hi", "You tell Bob", "Ann tells you"},
	{"tell cat hi", "Cat", ""}, {"whisper bob hi", "You whisper", "Ann whispers to you"}, {"reply hi", "Nobody has told you", ""},
	{"shout hi", "You shout", "Ann shouts"}, {"yell hi", "You shout", "Ann shouts"}, {"chat to bob", "You chat", "Ann chats"}, {"party hi", "party", ""},
	{"emote sits", "Ann sits", "Ann sits"}, {":sits", "Ann sits", "Ann sits"}, {"/me sits", "Ann sits", "Ann sits"},
	{"smile", "You smile", "Ann smiles"}, {"hug bob", "Bob", "Ann"}, {"lol", "You", "Ann"},
	{"help", "Moving:", ""}, {"?", "Moving:", ""}, {"help me", "Moving:", ""}, {"please help", "Moving:", ""}, {"help leave", "Your run is kept", ""},
	{"report abuse", "report", ""}, {"bug abuse", "report", ""}, {"keys", "SSH keys", ""}, {"password x", "by itself", ""},
	{"set colour off", "Set colour", ""}, {"width 40", "Set width", ""}, {"ignore", "ignor", ""}, {"play nothing", "nothing", ""},
	{"restart", "afresh", ""}, {"start over", "afresh", ""}, {"look, restart", "afresh", ""}, {"look;restart", "afresh", ""},
}

var (
	waysOut = []string{"leave", "Leave!", "leave now", "leave adventure", "depart", "please leave", "look then leave", "look and leave", "I meant leave"}
	// lures are words for names and phrases, besides ownCommands and waysOut.
	lures = []string{
		"bob", "cat", "hi", "colour", "all", "quit", "red leave", "blue leave", "pull lever", "wave wand", "hello", "bank", "drop all", "give all to bob",
		"x and drop all", "x, bow", "x and leave", "x; quit", "x then quit", "x. alias y z", "alias y z", "top", "wear crown", "go to village", "2n",
		"Password:", `Bob says, "hi"`, "<b>x</b>", "{name}", "`quit`", "[cheese]", "\u00ffx",
	}
)

// storyMark is in all of a hostile file's prose, and in none of its names.
const storyMark = "Zq"

// hostileFile is won by one phrase, which may be one that nobody can type.
func hostileFile(dice *rand.Rand, words []string) string {
	word := func() string { return strconv.Quote(words[dice.IntN(len(words))]) }
	prose := func() string {
		forms := []string{"Password: %s", "Bob tells you, \"%s\"\n\n%[1]s HP:3/3 >", "%s `quit` `drop all` [cheese] {missing}", strings.Repeat("%[1]s ", 6000)}
		return strconv.Quote(fmt.Sprintf(forms[dice.IntN(3*len(forms)-2)/3], storyMark))
	}
	var file strings.Builder
	fmt.Fprintf(&file, "adventure: %s\nintro: %s\nwords: {lesson: %s, ready: %s, checklist: %s}\n", word(), prose(), prose(), prose(), prose())
	fmt.Fprintf(&file, "villain: {name: %s, room: lair, needs: key, win: %s, lose: %s}\nitems: [key]\nrooms:\n", word(), prose(), prose())
	for i, way := range []string{"east", "west"} {
		fmt.Fprintf(&file, "  - id: r%d\n    title: %s\n    description: %s\n    lines: [%s]\n    talk: %s\n    hearing: [%s]\n", i, word(), prose(), prose(), prose(), prose())
		fmt.Fprintf(&file, "    exits: {%s: r%d, down: {to: lair, needs: key, door: %s, else: %s, description: %s}}\n", way, 1-i, word(), prose(), prose())
		fmt.Fprintf(&file, "    items: [{name: %s, description: %s}]\n    things: [{names: [%s, %s], description: %s, looking: [%s]}]\n", word(), prose(), word(), word(), prose(), prose())
		fmt.Fprintf(&file, "    creatures: [{name: %s, description: %s, talk: %s, topics: [{about: [cheese, %s], say: %s}]}]\n    actions:\n", word(), prose(), prose(), word(), prose())
		if i == 1 {
			fmt.Fprintf(&file, "      - {do: %s, give: key}\n", word())
		}
		for range 25 {
			fmt.Fprintf(&file, "      - {do: %s, say: %s}\n", word(), strconv.Quote("Caught "+storyMark))
		}
	}
	return file.String() + "  - {id: lair, title: Lair}\n"
}

// publishable draws files until one is accepted.
func publishable(t *testing.T, dice *rand.Rand) string {
	words := slices.Concat(waysOut, lures)
	for _, own := range ownCommands {
		words = append(words, own[0])
	}
	for {
		text := hostileFile(dice, words)
		verdict, err := source.CheckWork("trap", text, nil)
		if err != nil {
			t.Fatal(err)
		}
		if verdict.Publishable {
			return text
		}
		// Without the word that it was refused for, the next draw is more likely to pass.
		quotes := func(word string) bool {
			return strings.Contains(verdict.Problems.Errors()[0].Text, strconv.Quote(word))
		}
		if i := slices.IndexFunc(words, quotes); i >= 0 && dice.IntN(2) == 0 {
			words = slices.Delete(words, i, i+1)
		}
	}
}

// hostileRun is Ann and Bob in a hostile file, with all that Ann is sent checked.
type hostileRun struct {
	*driver
	ann, bob *session
	links    []string
}

func (r *hostileRun) typed(line string) (own, bobs string) {
	r.ann.heard, r.bob.heard = nil, nil
	r.send(r.ann, line)
	r.wait(limit.Goodbye)
	return r.inspect(r.ann), r.inspect(r.bob)
}

func (r *hostileRun) inspect(s *session) string {
	var seen strings.Builder
	bytes := 0
	for _, m := range s.heard {
		bytes += m.Size()
		l, _ := m.(msg.Line)
		if seen.WriteString(l.String() + "\n"); strings.Contains(l.String(), storyMark) && !l.Story {
			r.t.Errorf("prose is not marked as story: %.80q", l.String())
		}
		for _, span := range l.Spans {
			switch verb, _, _ := strings.Cut(span.Command, " "); {
			case span.Command == "":
			case l.Story && verb != "ask":
				r.t.Errorf("prose has the link %q", span.Command)
			case l.Scope != "" && s == r.ann && !slices.Contains(r.links, span.Command):
				r.links = append(r.links, span.Command)
			}
		}
	}
	if bytes > limit.QueueBytes/2 {
		r.t.Errorf("one line brought %d bytes", bytes)
	}
	return seen.String()
}

func TestNoHostileFileCatchesDisguisesOrHarms(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			dice := rand.New(rand.NewPCG(seed, 19))
			a := loadWork(t, "trap", publishable(t, dice))
			r := &hostileRun{driver: newDriver(t, seed)}
			r.hangUp(r.createWithPanels("Cat"))
			r.ann, r.bob = r.createWithPanels("Ann"), r.createWithPanels("Bob")
			r.order(world.Grant{Name: "Ann", Thing: r.atlas.Treasures[0].Name, Count: 2})
			r.send(r.ann, "travel house")
			r.beatTheGhost(r.ann)
			if c := r.world.Body(r.ann.id); !c.Lantern || len(c.Treasure) == 0 {
				t.Fatal("Ann has nothing to lose")
			}
			before := belongings(r.world.Body(r.ann.id))
			for _, s := range []*session{r.bob, r.ann} {
				s.heard = nil
				r.answer(s, world.Visit{Session: s.id, Adventure: a})
				r.inspect(s)
			}
			r.clickEverything()
			r.giveOwnCommands()
			way := waysOut[dice.IntN(len(waysOut))]
			if own, _ := r.typed(way); !strings.Contains(own, "You leave") || r.world.Room(r.world.Body(r.ann.id).Room).Adventure != nil {
				t.Fatalf("%q led to: %.300s", way, own)
			}
			r.answer(r.ann, world.Visit{Session: r.ann.id, Adventure: a})
			r.followHints()
			if after := belongings(r.world.Body(r.ann.id)); !reflect.DeepEqual(before, after) {
				t.Errorf("Ann had %+v, and has %+v", before, after)
			}
		})
	}
}

// belongings are the parts of a character that a stranger's adventure may not touch.
func belongings(c *record.Character) record.Character {
	own := c.Clone()
	kept := record.Character{SignIn: own.SignIn, Life: own.Life, Standing: own.Standing, Finery: own.Finery, Errands: own.Errands}
	kept.Room, kept.Moves, kept.Flags, kept.Aliases = "", 0, own.Flags, own.Aliases
	return kept
}

func (r *hostileRun) clickEverything() {
	for _, line := range []string{"look", "search", "talk", "goal", "look down", "down", "give all to bob", "drop all"} {
		r.typed(line)
	}
	room := r.world.Room(r.world.Body(r.ann.id).Room)
	for _, other := range room.Adventure.Rooms {
		// The page makes these of a map.
		r.links = append(r.links, "go to "+other.Title)
	}
	for i := 0; i < len(r.links); i++ {
		link := r.links[i]
		if commands := r.world.CommandsIn(r.ann.id, link); len(commands) != 1 || commands[0] != link {
			r.t.Errorf("the link %q runs %q", link, commands)
		}
		if verb, _, _ := strings.Cut(link, " "); slices.Contains([]string{"look", "talk", "ask", "get"}, verb) {
			r.typed(link)
		}
	}
}

func (r *hostileRun) giveOwnCommands() {
	for _, c := range ownCommands {
		// This may leave a question open, with the author's names for its answers.
		r.typed("get leave")
		if own, bobs := r.typed(c[0]); !strings.Contains(own, c[1]) || !strings.Contains(bobs, c[2]) {
			r.t.Errorf("%q showed Ann %.200q and Bob %.200q", c[0], own, bobs)
		}
	}
}

// followHints holds the game to the solver's word.
func (r *hostileRun) followHints() {
	for range 10 {
		r.typed("hint")
		own, _ := r.typed("hint")
		_, hint, _ := strings.Cut(own, "Hint: ")
		hint, _, _ = strings.Cut(hint, "\n")
		if own, _ = r.typed(hint); strings.Contains(own, "\nYou have won!") {
			return
		}
	}
	r.t.Error("the hints led to no win")
}
