package world

import (
	"cmp"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/record"
	"barnmud/world/rules"
)

func (k *kernel) place(room *atlas.Room) *place {
	here := k.places[room]
	if here == nil {
		here = &place{}
		k.places[room] = here
	}
	return here
}

// adventure returns the atlas's adventure with a name, or else the guest, or nil.
func (k *kernel) adventure(name string) *atlas.Adventure {
	return cmp.Or(k.atlas.Adventure(name), k.guests[name])
}

// room returns the atlas's room with an id, or else a guest's, or nil.
func (k *kernel) room(id record.RoomID) *atlas.Room {
	if room := k.atlas.Room(id); room != nil {
		return room
	}
	name, _, _ := strings.Cut(string(id), "/")
	if a := k.guests[name]; a != nil {
		if i := slices.IndexFunc(a.Rooms, func(room *atlas.Room) bool { return room.ID == id }); i >= 0 {
			return a.Rooms[i]
		}
	}
	return nil
}

// dismissGuest forgets a guest, unless anyone is in it.
func (k *kernel) dismissGuest(a *atlas.Adventure) {
	if slices.ContainsFunc(a.Rooms, func(room *atlas.Room) bool { return k.places[room] != nil && len(k.places[room].players) > 0 }) {
		return
	}
	for _, room := range a.Rooms {
		delete(k.places, room)
	}
	delete(k.guests, a.Name)
}

// inBarn reports whether p is in the barn, if the world has one.
func (k *kernel) inBarn(p *player) bool { return k.isBarn(p.room) }

func (k *kernel) isBarn(room *atlas.Room) bool {
	return k.atlas.Barn != nil && room == k.atlas.Barn.Room
}

func isVillains(room *atlas.Room) bool {
	return room.Adventure != nil && room.Adventure.Villain != nil && room.Adventure.Villain.Room == room
}

// exitsFor returns the exits of a room that p can see. The room is p's own, or one of
// the same adventure or of the areas.
func (k *kernel) exitsFor(p *player, room *atlas.Room) []*atlas.Exit {
	exits := k.atlas.Exits(room)
	unseen := func(exit *atlas.Exit) bool { return exit.Hidden && !rules.Holds(exit.Condition, p.stateIn(room)) }
	if slices.ContainsFunc(exits, unseen) {
		return slices.DeleteFunc(slices.Clone(exits), unseen)
	}
	return exits
}

// floorOf returns the treasure in a room, for a player to be told of.
func (k *kernel) floorOf(room *atlas.Room) record.Piles {
	k.reveal(max(k.place(room).versions[0].savedIn, k.reloadedIn))
	return k.place(room).floor
}

// floorSeenBy is floorOf for a glance. In a crowd someone is always picking things up, and every
// look would wait for a commit. So it is shown the floor as it is on disk, since nobody has been
// told otherwise yet and, in a crowd, only a party ever will be.
func (k *kernel) floorSeenBy(p *player) record.Piles {
	here := k.place(p.room)
	if p.party == nil && !p.unsaved && max(p.savedIn, here.noticedIn, k.reloadedIn) <= k.synced {
		for _, version := range here.versions {
			if version.savedIn <= k.synced {
				return version.floor
			}
		}
	}
	return k.floorOf(p.room)
}

func (k *kernel) floorChanged(room *atlas.Room) {
	here := k.place(room)
	if here.versions[0].savedIn != k.commit {
		copy(here.versions[1:], here.versions[:])
	}
	if here.versions[0] = (savedFloor{slices.Clone(here.floor), k.commit}); !here.crowded() {
		here.noticedIn = k.commit
	}
	k.save(record.PutFloor{Floor: record.Floor{Room: room.ID, Treasure: here.versions[0].floor}})
	k.refreshFacts(room)
}

// relocate moves p's body, in the sight of those in both places.
func (k *kernel) relocate(p *player, to *atlas.Room, leaving, arriving string) {
	k.announce(p, leaving)
	k.stepOut(p)
	p.room, p.Room, p.cameFrom = to, to.ID, ""
	k.stepIn(p)
	k.announce(p, arriving)
	k.noteMove(p)
}

// stepIn and stepOut add p to the crowd of p's room, and take p from it.
func (k *kernel) stepIn(p *player) {
	if !p.amongStrangers() {
		p.index = nil // or it would keep an adventure in memory
	}
	k.refreshFacts(p.room)
	k.place(p.room).add(p)
	k.touch(p)
	k.redrawMaps(p)
}

func (k *kernel) stepOut(p *player) {
	k.place(p.room).remove(p)
	k.refreshFacts(p.room)
}

// refreshFacts has the facts of everyone in a room checked at the end of this step,
// unless it is too crowded.
func (k *kernel) refreshFacts(room *atlas.Room) {
	if here := k.place(room); !here.crowded() {
		for _, p := range here.players {
			if p.told != nil {
				k.touch(p)
			}
		}
	}
}

// redrawMaps has the maps of p's party show where each of them is now.
func (k *kernel) redrawMaps(p *player) {
	for _, mate := range p.mates() {
		if mate.told != nil {
			mate.told.chartStale = true
			k.touch(mate)
		}
	}
}

// place is what changes about a room.
type place struct {
	crowd
	floor record.Piles
	// versions are copies of the floor that never change, newest first: for the commit that is
	// gathering, the one that is being written, and the one on disk.
	versions [3]savedFloor
	// noticedIn is the commit of the floor's latest change that was not made in a crowd.
	noticedIn Commit
	// scenery and sentences follow from the room, and are made when first wanted.
	scenery   *scenery
	sentences []sentence
	// roll is nil unless a crowd has been shown.
	roll *roll
}

type savedFloor struct {
	floor   record.Piles
	savedIn Commit
}

func (pl *place) crowded() bool { return len(pl.players) > limit.Crowd }

// crowd is a set of players in a repeatable order. Joining and leaving take
// the same time however large it is.
type crowd struct {
	players []*player
	kind    crowdKind
}

func (c *crowd) add(p *player) {
	p.slots[c.kind] = int32(len(c.players))
	c.players = append(c.players, p)
}

func (c *crowd) remove(p *player) {
	slot, end := p.slots[c.kind], len(c.players)-1
	last := c.players[end]
	c.players[slot], last.slots[c.kind] = last, slot
	c.players[end], c.players = nil, c.players[:end]
}

// crowdKind tells apart the two crowds that a player is in.
type crowdKind uint8

const (
	inPlace crowdKind = iota
	inWorld
	crowdKinds
)
