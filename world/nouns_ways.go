package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

var (
	stairWords = []string{"stair", "staircase", "stairway", "step", "ladder"}
	roadWords  = []string{"path", "road", "lane", "track", "trail", "drive"}
	// wayWords name the things that a description may send a player along, with no "leads".
	wayWords = slices.Concat(roadWords, stairWords, []string{
		"door", "doorway", "gate", "arch", "archway", "passage", "passageway",
		"corridor", "tunnel", "bridge", "opening", "hatch", "trapdoor", "hole", "ramp", "entrance",
	})
	doorWords = []string{"door", "gate", "hatch", "trapdoor", "latch", "handle"}
)

func isWay(o object) bool { return o.is(fixture|backdrop) && o.nameEndsIn(wayWords) }

// isDoor reports whether a thing opens, or is what opens a door.
func isDoor(o object) bool { return o.is(door) || o.is(fixture) && o.nameEndsIn(doorWords) }

func (o object) nameEndsIn(words []string) bool {
	own := spell.Words(o.name)
	return len(own) > 0 && parse.Has(words, own[len(own)-1])
}

// wayBy returns the exit that a thing leads to, or nil. If its builder has not said,
// the sentence that mentions it may: "A path runs west."
func (n *nouns) wayBy(p *player, o object) *atlas.Exit {
	if o.exit != nil || !isWay(o) {
		return o.exit
	}
	var named []*atlas.Exit
	said := spell.Words(n.mention(p.room, spell.Words(o.name)))
	for _, exit := range n.exitsFor(p, p.room) {
		if mentionsWay(said, exit.Way) {
			named = append(named, exit)
		}
	}
	// If the door leads east, the other doors do not.
	if len(named) != 1 || o.thing != nil && slices.ContainsFunc(p.room.Things, func(other atlas.Thing) bool {
		return other.Leads != nil && *other.Leads == named[0].Way && parse.Same(other.Names[0], o.thing.Names[0])
	}) {
		return nil
	}
	return named[0]
}

func mentionsWay(words []string, d atlas.Direction) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		ending, found := strings.CutPrefix(word, d.String())
		return found && isOneOf(ending, "", "ern", "ward", "wards")
	})
}

// compassIn returns the point of the compass that some words mention, if they mention just one.
func compassIn(words []string) (found atlas.Direction, ok bool) {
	count := 0
	for _, d := range atlas.Directions {
		if d != atlas.Up && d != atlas.Down && mentionsWay(words, d) {
			found, count = d, count+1
		}
	}
	return found, count == 1
}

// visibleExit returns the exit that p can see one way, or nil.
func (k *kernel) visibleExit(p *player, way atlas.Direction) *atlas.Exit {
	exits := k.exitsFor(p, p.room)
	if i := slices.IndexFunc(exits, func(exit *atlas.Exit) bool { return exit.Way == way }); i >= 0 {
		return exits[i]
	}
	return nil
}
