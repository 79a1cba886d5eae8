package world

import (
	"fmt"
	"slices"

	"barnmud/world/content"
	"barnmud/world/spell"
)

// Rename gives a player, and their souls, another name.
type Rename struct{ Name, To string }

func (d Rename) carryOut(o order) {
	to, err := ParseName(d.To)
	if err != nil {
		o.fail(fmt.Sprintf("%q cannot be a name: %v", d.To, err))
		return
	}
	key := KeyOf(to)
	o.withCharacter(key, func(holder *Character, ok bool) {
		if o.heldNames[key] || (holder != nil || !ok) && key != KeyOf(d.Name) {
			o.fail("the name " + to + " is taken")
			return
		}
		// The new name is held while the old one is looked up.
		o.heldNames[key] = true
		o.withCharacter(KeyOf(d.Name), func(c *Character, ok bool) {
			delete(o.heldNames, key)
			if c == nil {
				o.fail(noPlayerNamed(d.Name, ok))
				return
			}
			o.rename(c, to)
		})
	})
}

func (o order) rename(c *Character, to string) {
	from, key := c.Name, KeyOf(to)
	if p := o.playerOf(c); p != nil {
		delete(o.byName, p.key)
		p.key, p.namedIn, o.byName[key] = key, o.commit, p
		o.stir(p.room)
	}
	if l := o.lookups[key]; l != nil {
		l.outdated = true
	}
	c.Name = to
	o.saveAndTell(c, "An admin has changed your name to "+to+".")
	o.doneToSouls("rename", "Renamed "+from+" to "+to+".")
}

// ResetPassword replaces a player's password, and closes their connection in
// case it is a thief's.
type ResetPassword struct{ Name, Hash string }

func (d ResetPassword) carryOut(o order) {
	o.withNamed(d.Name, func(c *Character) {
		c.Password = d.Hash
		c.endTokens(endedByReset, 0)
		o.saveAndTell(c, "")
		if p := o.playerOf(c); p != nil {
			o.dismiss(p, "An admin has reset your password. Please log in again.")
		}
		o.done("reset-password", "Reset the password of "+c.Name+".")
	})
}

// Delete removes a player for good.
type Delete struct{ Name string }

func (d Delete) carryOut(o order) {
	o.withNamed(d.Name, func(c *Character) {
		if p := o.playerOf(c); p != nil {
			o.dismiss(p, "An admin has deleted this character.")
			// One made in this very step must still use up its id in the store.
			p.unsaved, p.moved = false, false
			o.save(PutCharacter{p.clone()})
		}
		if o.liftBan(Ban{Player: c.ID}) {
			o.saveRealm()
		}
		o.save(DeleteCharacter{c.ID})
		o.doneToSouls("delete", "Deleted "+c.Name+".")
	})
}

// Move puts a player in a room, named by its title or id.
type Move struct{ Name, Room string }

func (d Move) carryOut(o order) {
	o.withNamed(d.Name, func(c *Character) {
		switch to, p := o.atlas.RoomNamed(d.Room), o.playerOf(c); {
		case to == nil:
			o.failToFind("room", d.Room, (*content.Atlas).Titles)
		case to == o.atlas.Basement:
			o.fail("nobody can stand in the Basement: the Ghost is there")
		case p != nil && p.waits > 0:
			o.fail(c.Name + " is in the middle of something; try again in a few seconds")
		default:
			o.move(c, to)
			o.done("move", "Moved "+c.Name+" to "+to.Title+".")
		}
	})
}

func (o order) move(c *Character, to *content.Room) {
	dying := c.Ordeal.Stage == StageLastWords
	if !dying {
		c.Ordeal = Ordeal{}
	}
	c.Room = to.ID
	o.saveAndTell(c, "An admin has moved you.")
	if p := o.playerOf(c); p != nil {
		o.relocate(p, to, "is lifted away by an unseen hand.", "is set down by an unseen hand.")
		if !dying {
			p.legend = false
			o.showPlace(p)
			if to == o.atlas.Barn {
				o.askBarn(p)
			}
		}
	}
}

// failToFind suggests what was meant. That is a search of the whole atlas, so it
// runs as a read.
func (o order) failToFind(kind, name string, known func(*content.Atlas) []string) {
	atlas := o.atlas
	read(o.World, func(Archive) (string, error) {
		reason := fmt.Sprintf("there is no %s named %q", kind, name)
		if nearest, ok := spell.Nearest(name, known(atlas)); ok {
			reason += fmt.Sprintf("; did you mean %q?", nearest)
		}
		return reason, nil
	}, func(reason string, _ bool) { o.fail(reason) })
}

// Heal brings a player to full health.
type Heal struct{ Name string }

func (d Heal) carryOut(o order) {
	o.withNamed(d.Name, func(c *Character) {
		c.Health = MaxHealth
		o.saveAndTell(c, "An admin has healed you.")
		o.done("heal", "Healed "+c.Name+".")
	})
}

// Grant gives a player an item, or a number of one treasure.
type Grant struct {
	Name, Thing string
	Count       int
}

func (d Grant) carryOut(o order) {
	o.withNamed(d.Name, func(c *Character) {
		name := o.atlas.ThingNamed(d.Thing)
		switch {
		case name == "":
			o.failToFind("item or treasure", d.Thing, (*content.Atlas).ThingNames)
			return
		case o.atlas.Treasure(name) != nil:
			c.Treasure.add(name, d.Count)
		case d.Count > 1 || slices.Contains(c.Items, name):
			o.fail("a player can carry only one " + name)
			return
		default:
			c.Items = append(c.Items, name)
		}
		o.saveAndTell(c, "An admin has given you: "+times(name, d.Count))
		o.done("grant", "Gave "+c.Name+": "+times(name, d.Count))
	})
}

// Take undoes Grant.
type Take Grant

func (d Take) carryOut(o order) {
	o.withNamed(d.Name, func(c *Character) {
		held := stacks(c.Items, c.Treasure)
		i := indexOfName(slices.Concat(c.Items, c.Treasure.names()), d.Thing)
		switch {
		case i < 0:
			o.fail(fmt.Sprintf("%s carries no %q", c.Name, d.Thing))
			return
		case held[i].Count < d.Count:
			o.fail(fmt.Sprintf("%s carries only %d of %q", c.Name, held[i].Count, held[i].Name))
			return
		case i < len(c.Items):
			c.Items = slices.Delete(c.Items, i, i+1)
		default:
			c.Treasure.add(held[i].Name, -d.Count)
		}
		o.saveAndTell(c, "An admin has taken from you: "+times(held[i].Name, d.Count))
		o.done("take", "Took from "+c.Name+": "+times(held[i].Name, d.Count))
	})
}
