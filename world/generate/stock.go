package generate

import (
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/goccy/go-yaml"

	"barnmud/assets"
)

// stock is what houses are made of. The comment at the top of each of its files says
// what the keys there mean.
type stock struct {
	Rooms     []*room
	Joins     []*join
	Locks     []*lock
	Shortcuts []*shortcut
	Villains  []*villain
	Names     struct{ First, Last, Kinds []string }
	Intros    []string
	Lesson    string
}

type floor string

const (
	cellar   floor = "cellar"
	ground   floor = "ground"
	upstairs floor = "upstairs"
	attic    floor = "attic"
	grounds  floor = "grounds"
)

// floors are where something may be put. None means anywhere indoors.
type floors []floor

func (among floors) allow(f floor) bool {
	return slices.Contains(among, f) || len(among) == 0 && f != grounds
}

// shape is where on a map a room makes sense.
type shape string

const (
	ordinary shape = ""
	entrance shape = "entrance"
	passage  shape = "passage"
	nook     shape = "nook"
)

type room struct {
	Title, Description string
	Floor              floor
	Shape              shape
	Things             []thing
	Actions            []struct {
		Do  []string
		Say string
	}
	Hiding *struct {
		In, Clue, Found string
		Do              []string
	}
}

type thing struct {
	Names       []string
	Description string
	Leads       string
}

type item struct {
	Name        string
	Names       []string
	Description string
}

// join is a way from one floor to another.
type join struct {
	From, To                 floor
	Names                    []string
	There, Back, Description string
}

// Fixture is something that is added to a room, with a sentence to say that it is there.
// It is exported only so that the YAML decoder can fill it in where it is embedded.
type Fixture struct {
	Floors             floors
	Names, Do          []string
	Sight, Description string
	// Done is said when it is worked, and After from then on.
	Done, After string
}

// lockKind keeps a house from having two locks that are alike.
type lockKind string

// Only these kinds are treated apart from the rest.
const (
	word lockKind = "word"
	box  lockKind = "box"
)

type lock struct {
	Kind    lockKind
	Fixture `yaml:",inline"`
	Else    string
	// Creature is its name, if the lock is one.
	Creature, Talk string
	// A lock has either a key, or a part in a far room.
	Key   *item
	Far   *Fixture
	Words []string
	// Wrong refuses a word that is not the right one.
	Wrong string
}

type shortcut struct {
	Fixture       `yaml:",inline"`
	Else, Outside string
	Barred        string
}

type villain struct {
	Name, Intro, Checklist, Ready string
	Floor                         floor
	Lair                          struct{ Title, Description string }
	Warning, Win, Lose            string
	Sign                          thing
	Banes                         []item
}

var embedded = sync.OnceValue(func() *stock {
	s, err := readStock()
	if err != nil {
		panic(err)
	}
	return s
})

func readStock() (*stock, error) {
	files, err := fs.Glob(assets.Stock, "stock/*.yaml")
	if err != nil {
		return nil, err
	}
	s := &stock{}
	for _, file := range files {
		text, err := fs.ReadFile(assets.Stock, file)
		if err != nil {
			return nil, err
		}
		// Each file adds its own keys, and only rooms are in more than one.
		earlier := s.Rooms
		s.Rooms = nil
		if err := yaml.UnmarshalWithOptions(text, s, yaml.Strict()); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		s.Rooms = slices.Concat(earlier, s.Rooms)
	}
	return s, nil
}
