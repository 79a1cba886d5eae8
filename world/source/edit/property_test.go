package edit_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"barnmud/world/atlas"
	"barnmud/world/source"
	"barnmud/world/source/edit"
)

// awkward are pieces of text that mean something to YAML.
var awkward = strings.Fields(`plain words Ünï 猫 : a: :b # #x x#y - -- --- ... ? ! !x & &a * *a | > |- % @ ~ null Null 007 1.5 0x1F 1e3 .inf
	' '' it's " "q" \ \n \" \u00e9 , a,b [ ] [x] { } {y} << <<: = title: exits: 12:30 🙂`)

// author makes random changes that are sound.
type author struct {
	*rand.Rand
	edit.Outline
	names int
}

func (a *author) line() string {
	words := make([]string, 1+a.IntN([]int{1, 3, 3, 40}[a.IntN(4)]))
	for i := range words {
		words[i] = awkward[a.IntN(len(awkward))]
	}
	return strings.Join(words, " ")
}

func (a *author) prose() *string {
	switch a.IntN(12) {
	case 0, 1, 2:
		return nil
	case 3:
		return new("")
	case 4:
		return new(a.line() + "\n\n" + a.line())
	case 5:
		return new([]string{"", "  "}[a.IntN(2)] + a.line() + []string{"\n", "\n   ", "\n\n "}[a.IntN(3)] + a.line())
	case 6:
		return new(a.line() + "  " + a.line())
	}
	return new(a.line())
}

func (a *author) name() *string {
	a.names++
	words := []string{fmt.Sprint("n", a.names, "x")}
	for range a.IntN(3) {
		// The loader keeps these marks out of the names in a player's adventure.
		if word := awkward[a.IntN(len(awkward))]; !strings.ContainsAny(word, `:|>",.?!'`) {
			words = append(words, word)
		}
	}
	a.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return new(strings.Join(words, " "))
}

func (a *author) some(names []string) *[]string {
	if a.IntN(2) == 0 {
		return nil
	}
	return new(slices.DeleteFunc(slices.Clone(names), func(string) bool { return a.IntN(len(names)+1) > 1 }))
}

func (a *author) rule() edit.Fields {
	facts := slices.Concat(a.ItemNames, a.Flags)
	f := edit.Fields{
		Phrases: &[]string{*a.name(), *a.name()}, Say: a.prose(), Else: a.prose(), Needs: a.some(facts), Unless: a.some(facts),
		Give: a.some(a.ItemNames), Take: a.some(a.ItemNames), Clear: a.some(a.Flags),
	}
	switch a.IntN(5) {
	case 0:
		f.Move = new(a.IntN(len(a.Rooms)))
	case 1:
		f.Win = a.prose()
	case 2:
		f.Lose = a.prose()
	}
	return f
}

func (a *author) op() edit.Op {
	op := edit.Op{Room: a.IntN(len(a.Rooms)), To: a.IntN(len(a.Rooms)), OneWay: a.IntN(3) == 0}
	room, way := a.Rooms[op.Room], atlas.Directions[a.IntN(len(atlas.Directions))].String()
	switch n := a.IntN(15); {
	case n == 0:
		op.Do, op.Part, op.Fields = edit.Set, edit.AdventurePart, edit.Fields{Title: a.name(), By: a.name(), Intro: a.prose(), Start: &op.To}
	case n == 1:
		op.Do, op.Way = edit.Join, way
	case n == 2:
		op.Do, op.Way, op.Fields = edit.Dig, way, edit.Fields{Title: a.name(), Description: a.prose()}
	case n == 3 && len(room.Exits) > 0:
		op.Do, op.Way = edit.Unjoin, room.Exits[a.IntN(len(room.Exits))].Way
	case n <= 5 && len(room.Exits) > 0:
		op.Do, op.Part, op.Way = edit.Set, edit.ExitPart, room.Exits[a.IntN(len(room.Exits))].Way
		op.Fields = edit.Fields{Needs: a.some(a.ItemNames), Unless: a.some(a.Flags), Else: a.prose(), Hidden: new(op.OneWay), Door: []*string{nil, new(""), a.name()}[a.IntN(3)]}
	case n == 6:
		op.Do, op.Part = []edit.Verb{edit.Set, edit.Set, edit.Remove}[a.IntN(3)], edit.VillainPart
		op.Fields = edit.Fields{Name: a.name(), Room: &op.To, Needs: a.some(a.ItemNames), Win: a.prose(), Lose: a.prose()}
	case n == 7:
		op.Do, op.Part, op.Fields = []edit.Verb{edit.Set, edit.Remove}[a.IntN(2)], edit.GoalPart, edit.Fields{Needs: a.some(a.ItemNames), Win: a.prose()}
	case n <= 9:
		op.Do, op.Part = []edit.Verb{edit.Add, edit.Set, edit.Set, edit.Remove, edit.Remove}[a.IntN(5)], edit.RoomPart
		op.Fields = edit.Fields{Title: a.name(), Description: a.prose()}
	default:
		var count int
		op, count = a.partOp(op, n)
		if op.Do = edit.Add; count > 0 {
			op.Do, op.Index = []edit.Verb{edit.Add, edit.Set, edit.Remove, edit.Move}[a.IntN(4)], a.IntN(count)
		}
		if op.Do == edit.Move && op.Part == edit.TopicPart {
			op.Do = edit.Set
		} else if op.Do == edit.Add && op.Part == edit.ActionPart {
			op.Fields.Set = &[]string{*a.name()}
		}
	}
	return op
}

// partOp also returns how many such parts there are.
func (a *author) partOp(op edit.Op, n int) (edit.Op, int) {
	switch room := a.Rooms[op.Room]; {
	case n == 10:
		op.Part, op.Fields = edit.ThingPart, edit.Fields{Names: &[]string{*a.name()}, Description: a.prose()}
		return op, len(room.Things)
	case n == 11:
		op.Part, op.Fields = edit.CreaturePart, edit.Fields{Name: a.name(), Talk: a.prose()}
		return op, len(room.Creatures)
	case n == 12 && len(room.Creatures) > 0:
		// A creature that wanders may only say.
		op.Part, op.Creature = edit.TopicPart, a.IntN(len(room.Creatures))
		op.Fields = edit.Fields{Phrases: &[]string{*a.name()}, Say: a.prose()}
		return op, len(room.Creatures[op.Creature].Topics)
	case n == 13:
		op.Part, op.Fields = edit.ActionPart, a.rule()
		return op, len(room.Actions)
	}
	op.Part, op.Fields = edit.ItemPart, edit.Fields{Name: a.name(), Description: a.prose(), Needs: a.some(a.Flags)}
	if op.OneWay {
		op.Room = edit.Nowhere
		return op, len(a.Items)
	}
	return op, len(a.Rooms[op.Room].Items)
}

// partsIn returns the list of an outline that an op works on, if it has one.
func partsIn(o edit.Outline, op edit.Op) (list reflect.Value, ok bool) {
	switch {
	case op.Part == edit.RoomPart || op.Do == edit.Dig:
		return reflect.ValueOf(o.Rooms), true
	case op.Room == edit.Nowhere:
		return reflect.ValueOf(o.Items), true
	case op.Part == edit.TopicPart:
		return reflect.ValueOf(o.Rooms[op.Room].Creatures[op.Creature].Topics), true
	}
	name, ok := map[edit.Part]string{edit.ItemPart: "Items", edit.ThingPart: "Things", edit.CreaturePart: "Creatures", edit.ActionPart: "Actions"}[op.Part]
	return reflect.ValueOf(o.Rooms[op.Room]).FieldByName(name), ok
}

func exitIn(room edit.Room, way string) (edit.Exit, bool) {
	i := slices.IndexFunc(room.Exits, func(e edit.Exit) bool { return e.Way == way })
	if i < 0 {
		return edit.Exit{}, false
	}
	return room.Exits[i], true
}

// subject returns the part that an op has given its fields.
func subject(o edit.Outline, op edit.Op) reflect.Value {
	list, listed := partsIn(o, op)
	switch {
	case listed && op.Do != edit.Set:
		return list.Index(list.Len() - 1)
	case op.Part == edit.RoomPart:
		return list.Index(op.Room)
	case listed:
		return list.Index(op.Index)
	case op.Part == edit.ExitPart:
		exit, _ := exitIn(o.Rooms[op.Room], op.Way)
		return reflect.ValueOf(exit)
	case op.Part == edit.VillainPart:
		return reflect.ValueOf(*o.Villain)
	case op.Part == edit.GoalPart:
		return reflect.ValueOf(*o.Goal)
	}
	return reflect.ValueOf(o)
}

// undone says what an op has failed to do, if anything.
func undone(before, after edit.Outline, op edit.Op) string {
	if was, listed := partsIn(before, op); listed {
		growth := map[edit.Verb]int{edit.Add: 1, edit.Dig: 1, edit.Remove: -1, edit.Move: -1}[op.Do]
		if now, _ := partsIn(after, op); now.Len() != was.Len()+growth && (op.Do != edit.Move || op.To != op.Room) {
			return "the list has the wrong length"
		}
	}
	if op.Do == edit.Dig {
		op.To = len(before.Rooms)
	}
	if op.Way != "" && op.Do != edit.Set {
		if exit, found := exitIn(after.Rooms[op.Room], op.Way); found == (op.Do == edit.Unjoin) || found && exit.To != op.To {
			return "the exit is wrong"
		}
	}
	if op.Do == edit.Remove || op.Do == edit.Move {
		return ""
	}
	for field, value := range reflect.ValueOf(op.Fields).Fields() {
		if value.IsNil() {
			continue
		}
		if got := subject(after, op).FieldByName(field.Name); fmt.Sprintf("%q", got) != fmt.Sprintf("%q", value.Elem()) {
			return fmt.Sprintf("%s is %q", field.Name, got)
		}
	}
	return ""
}

// passages lists where each exit leads, by the rooms' indexes.
func passages(o edit.Outline) (all []string) {
	for i, room := range o.Rooms {
		for _, exit := range room.Exits {
			all = append(all, fmt.Sprint(i, exit.Way, exit.To))
		}
	}
	return all
}

var (
	sampleComment = regexp.MustCompile(`(?m)(?:^|\s)(# [^\r\n]*[a-z.])`)
	mayRefuse     = regexp.MustCompile(`already leads to|the only one|The villain is in`)
)

func TestRandomChangesDoWhatTheySayAndKeepAFileSound(t *testing.T) {
	for name, sample := range samples(t) {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(12) {
				changeAtRandom(t, sample, &author{Rand: rand.New(rand.NewPCG(seed, uint64(len(sample))))})
			}
		})
	}
}

func changeAtRandom(t *testing.T, sample string, a *author) {
	text, ops := sample, []edit.Op(nil)
	for range 15 {
		a.Outline = read(t, text)
		op := a.op()
		next, err := edit.Apply(text, op)
		if err != nil && mayRefuse.MatchString(err.Error()) {
			continue
		} else if err != nil {
			t.Fatalf("%s: %v\n%s", spelt(op), err, text)
		}
		after := read(t, next)
		if fault := undone(a.Outline, after, op); fault != "" {
			t.Fatalf("after %s, %s\n%s", spelt(op), fault, next)
		}
		if op.Do != edit.Remove && op.Way == "" && !slices.Equal(passages(a.Outline), passages(after)) {
			t.Fatalf("%s has changed an exit\n%s", spelt(op), next)
		}
		agree(t, next, load(t, next))
		if again, err := edit.Apply(next, op); op.Do == edit.Set && again != next {
			t.Fatalf("%s changes the file a second time: %v\n%s", spelt(op), err, again)
		}
		text, ops = next, append(ops, op)
	}
	for _, match := range sampleComment.FindAllStringSubmatch(sample, -1) {
		if !strings.Contains(text, match[1]) && match[1] != "# This is no comment." {
			t.Fatalf("%q is lost\n%s", match[1], text)
		}
	}
	if strings.Contains(sample, "\r") && strings.Contains(strings.ReplaceAll(text, "\r\n", ""), "\n") {
		t.Fatalf("the line ends are mixed: %q", text)
	}
	atOnce, err := edit.Apply(sample, ops...)
	if err != nil {
		t.Fatalf("all at once: %v", err)
	}
	if got, want := withoutLines(read(t, atOnce)), withoutLines(read(t, text)); got != want {
		t.Fatalf("all at once gives\n%s\nand one by one\n%s", atOnce, text)
	}
}

func TestEveryPairOfMarksComesBackInANameAndInAText(t *testing.T) {
	for _, before := range []string{
		"adventure: A\nrooms:\n- title: A\n  entering: {win: true}\n  exits: {n: A}\n",
		"{adventure: A, rooms: [{title: A, entering: {win: true}, exits: {n: A}}]}",
	} {
		for _, first := range awkward {
			for _, second := range awkward {
				typed := first + []string{"", " "}[len(second)%2] + second
				text, err := edit.Apply(before, edit.Op{Do: edit.Set, Part: edit.RoomPart, Fields: edit.Fields{Title: &typed, Description: &typed}})
				a, problems := source.ReadAdventure("moon", []byte(text))
				if a == nil || a.Start.Title != typed || a.Start.Description != typed {
					t.Fatalf("%q does not come back: %v %v\n%s", typed, err, problems, text)
				}
			}
		}
	}
}

var lineNumbers = regexp.MustCompile(`"(line|lastLine)":\d+`)

func withoutLines(o edit.Outline) string { return lineNumbers.ReplaceAllString(spelt(o), "") }

// FuzzEdit holds that no text or command does damage, and that what the loader takes is read alike.
func FuzzEdit(f *testing.F) {
	files := slices.Sorted(maps.Values(samples(f)))
	for i, c := range edit.Commands {
		f.Add(files[i%len(files)], c.Name+" "+c.Example, uint8(i))
	}
	f.Add("adventure: Caf\xe9\nrooms:\n- title: A\n  entering: {win: true}\n", "item Key", uint8(0))
	f.Fuzz(func(t *testing.T, text, typed string, room uint8) {
		o, err := edit.Read(text)
		if err != nil || len(o.Rooms) == 0 {
			return
		}
		agreeOnceSaved(t, text)
		result, err := edit.Command(text, int(room)%len(o.Rooms), typed)
		if _, refused := errors.AsType[edit.Refusal](err); err != nil && !refused {
			t.Fatalf("%v is no refusal", err)
		} else if err != nil {
			return
		}
		if rooms := read(t, result.Text).Rooms; result.Room < 0 || result.Room >= len(rooms) || result.Said == "" {
			t.Fatalf("the author is told %q, in room %d of %d", result.Said, result.Room, len(rooms))
		}
		agreeOnceSaved(t, result.Text)
	})
}

var plainLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// agreeOnceSaved decodes a text first, as an upload or a save from the page does. Line ends
// and a byte-order mark are the editor's own to read, so a text that has only those stays as it is.
func agreeOnceSaved(t *testing.T, text string) {
	t.Helper()
	saved, err := source.DecodeWork([]byte(text))
	if err != nil {
		return
	}
	if saved != plainLineEnds.Replace(strings.TrimPrefix(text, "\uFEFF")) {
		text = saved
	}
	if loaded, _ := source.LoadWork("moon", text); loaded != nil {
		agree(t, text, loaded)
	}
}
