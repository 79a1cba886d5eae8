package rules_test

import (
	"strings"
	"testing"

	"barnmud/world/atlas"
	"barnmud/world/rules"
)

var (
	key, lamp = &atlas.Fact{Name: "key", IsItem: true}, &atlas.Fact{Name: "lamp", IsItem: true}
	lit       = &atlas.Fact{Name: "lit"}

	victory, defeat = &atlas.Ending{Won: true, Text: "hooray"}, &atlas.Ending{Text: "alas"}
)

type facts = []*atlas.Fact

func needs(f ...*atlas.Fact) atlas.Condition  { return atlas.Condition{Needs: f} }
func unless(f ...*atlas.Fact) atlas.Condition { return atlas.Condition{Unless: f} }

// player is a State, and a Listener that writes down what it hears.
type player struct {
	has, gone map[*atlas.Fact]bool
	heard     []string
}

func (p *player) Has(f *atlas.Fact) bool                 { return p.has[f] }
func (p *player) Gone(f *atlas.Fact) bool                { return p.gone[f] }
func (p *player) Put(f *atlas.Fact, has, gone bool)      { p.has[f], p.gone[f] = has, gone }
func (p *player) Say(text atlas.Text)                    { p.heard = append(p.heard, text) }
func (p *player) Arrive(room *atlas.Room, _ *atlas.Exit) { p.Say("in " + room.Title) }
func (p *player) PickUp(item *atlas.Item)                { p.Say("got " + item.Name) }
func (p *player) Take(item *atlas.Fact)                  { p.Say("-" + item.Name) }
func (p *player) Give(item *atlas.Fact)                  { p.Say("+" + item.Name) }

// stage is three rooms, of which the player is in the hall.
type stage struct {
	*rules.Turn
	*atlas.Adventure
	cellar, lair *atlas.Room
}

func newStage(p *player) stage {
	a := &atlas.Adventure{}
	room := func(title string) *atlas.Room { return &atlas.Room{Title: title, Adventure: a} }
	s := stage{&rules.Turn{State: p, Listener: p, Room: room("hall")}, a, room("cellar"), room("lair")}
	a.Villain = &atlas.Villain{Room: s.lair, Needs: facts{key, lamp}, Win: "beaten", Lose: "eaten"}
	return s
}

func (s stage) do(list ...*atlas.Rule) bool { return s.Do(list) }

// summary gives what was heard, how things stand, and what the turn reports.
func summary(p *player, turn *rules.Turn, answered bool) string {
	after := []string{turn.Room.Title}
	note := func(is bool, word string) {
		if is {
			after = append(after, word)
		}
	}
	for _, f := range (facts{key, lamp, lit}) {
		note(p.has[f], f.Name)
		note(p.gone[f], "no "+f.Name)
	}
	note(!answered, "refused")
	note(turn.Moved, "moved")
	note(turn.Changed, "changed")
	note(turn.ByVillain, "villain")
	if turn.End != nil {
		note(turn.End.Won, "won "+turn.End.Text)
		note(!turn.End.Won, "lost "+turn.End.Text)
	}
	return strings.Join(p.heard, ", ") + " / " + strings.Join(after, ", ")
}

var turns = []struct {
	name string
	has  facts
	play func(stage) bool
	want string
}{
	{"an exit needs all of its needs", facts{key}, func(s stage) bool {
		return s.Walk(&atlas.Exit{To: s.cellar, Condition: needs(key, lamp)})
	}, " / hall, key, refused"},
	{"any unless shuts an exit", facts{lit}, func(s stage) bool {
		return s.Walk(&atlas.Exit{To: s.cellar, Condition: unless(key, lit)})
	}, " / hall, lit, refused"},
	{"a walk keeps its key", facts{key}, func(s stage) bool {
		return s.Walk(&atlas.Exit{To: s.cellar, Condition: needs(key)})
	}, "in cellar / cellar, key, moved"},
	{"only the first entering rule that holds applies", nil, func(s stage) bool {
		s.cellar.Entering = []*atlas.Rule{{Condition: needs(key), Say: "a"}, {Say: "b", Set: facts{lit}}, {Say: "c"}}
		return s.Walk(&atlas.Exit{To: s.cellar})
	}, "in cellar, b / cellar, lit, moved, changed"},
	{"the villain acts before the room", facts{key}, func(s stage) bool {
		s.lair.Entering = []*atlas.Rule{{Give: facts{lamp}}}
		return s.Walk(&atlas.Exit{To: s.lair})
	}, "in lair / lair, key, moved, villain, lost eaten"},
	{"a rule can move the player to a win", facts{key}, func(s stage) bool {
		return s.do(&atlas.Rule{Give: facts{lamp}, Move: s.lair})
	}, "+lamp, in lair / lair, key, lamp, moved, changed, villain, won beaten"},
	{"an item is unseen until its condition holds", nil, func(s stage) bool {
		return s.Get(&atlas.Item{Fact: key, Condition: needs(lit)})
	}, " / hall, refused"},
	{"an item is picked up once", facts{key}, func(s stage) bool { return s.Get(&atlas.Item{Fact: key}) }, " / hall, key, refused"},
	{"picking up can meet the goal", nil, func(s stage) bool {
		s.Goal = &atlas.Goal{Needs: facts{key}, Win: "rich"}
		return s.Get(&atlas.Item{Fact: key})
	}, "got key / hall, key, moved, changed, won rich"},
	{"a taken item no longer lies in its room", facts{key}, func(s stage) bool {
		s.do(&atlas.Rule{Take: facts{key}})
		return s.Get(&atlas.Item{Fact: key})
	}, "-key / hall, no key, refused, moved, changed"},
	{"taking what is not held does nothing", nil, func(s stage) bool { return s.do(&atlas.Rule{Take: facts{key}}) }, " / hall"},
	{"a taken item can be given back", facts{key}, func(s stage) bool {
		return s.do(&atlas.Rule{Take: facts{key}}) && s.do(&atlas.Rule{Give: facts{key}})
	}, "-key, +key / hall, key, moved, changed"},
	{"outcomes come in order", facts{key, lit}, func(s stage) bool {
		return s.do(&atlas.Rule{Say: "click", Take: facts{key}, Give: facts{lamp}, Clear: facts{lit}, Move: s.cellar})
	}, "click, -key, +lamp, in cellar / cellar, no key, lamp, moved, changed"},
	{"what is undone at once is no move", facts{key, lit}, func(s stage) bool {
		return s.do(&atlas.Rule{Take: facts{key}, Give: facts{key}, Clear: facts{lit}, Set: facts{lit}})
	}, " / hall, key, lit"},
	{"a later rule beats an earlier else", nil, func(s stage) bool {
		return s.do(&atlas.Rule{Condition: needs(key), Else: "stuck"}, &atlas.Rule{Say: "creak"})
	}, "creak / hall"},
	{"the first else is said", nil, func(s stage) bool {
		return s.do(&atlas.Rule{Condition: needs(key)}, &atlas.Rule{Condition: needs(lamp), Else: "dark"}, &atlas.Rule{Condition: needs(lit), Else: "off"})
	}, "dark / hall"},
	{"no rule and no else is no answer", nil, func(s stage) bool { return s.do(&atlas.Rule{Condition: needs(key)}) }, " / hall, refused"},
	{"an ending is a move", nil, func(s stage) bool { return s.do(&atlas.Rule{End: victory}) }, " / hall, moved, won hooray"},
	{"a rule's loss beats the goal", nil, func(s stage) bool {
		s.Goal = &atlas.Goal{Needs: facts{lit}}
		return s.do(&atlas.Rule{Set: facts{lit}, End: defeat})
	}, " / hall, lit, moved, changed, lost alas"},
	{"the goal beats a rule's move", nil, func(s stage) bool {
		s.Goal = &atlas.Goal{Needs: facts{lit}, Win: "bright"}
		return s.do(&atlas.Rule{Set: facts{lit}, Move: s.lair})
	}, " / hall, lit, moved, changed, won bright"},
	{"an area's room has no villain or goal", nil, func(s stage) bool {
		return s.Walk(&atlas.Exit{To: &atlas.Room{Title: "lane", Entering: []*atlas.Rule{{Set: facts{lit}}}}})
	}, "in lane / lane, lit, moved, changed"},
}

func TestTurns(t *testing.T) {
	for _, c := range turns {
		for _, listening := range []bool{true, false} {
			p := &player{has: map[*atlas.Fact]bool{}, gone: map[*atlas.Fact]bool{}}
			for _, f := range c.has {
				p.has[f] = true
			}
			s, want := newStage(p), c.want
			if !listening {
				_, unheard, _ := strings.Cut(want, " / ")
				s.Listener, want = nil, " / "+unheard
			}
			if got := summary(p, s.Turn, c.play(s)); got != want {
				t.Errorf("%s:\n got %q\nwant %q", c.name, got, want)
			}
		}
	}
}
