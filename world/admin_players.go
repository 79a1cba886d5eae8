package world

import (
	"cmp"
	"fmt"
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
	"barnmud/world/spell"
)

// Rename gives a player, and their souls, another name.
type Rename struct{ Name, To string }

func (d Rename) carryOut(o admin) {
	to, err := ParseName(d.To)
	if err != nil {
		o.fail(fmt.Sprintf("%q cannot be a name: %v", d.To, err))
		return
	}
	folded := naming.Fold(to)
	o.withCharacter(folded, func(holder *record.Character, ok bool) {
		if o.logins.heldNames[folded] || (holder != nil || !ok) && folded != naming.Fold(d.Name) {
			o.fail("the name " + to + " is taken")
			return
		}
		// The new name is held while the old one is looked up.
		o.logins.heldNames[folded] = true
		o.withCharacter(naming.Fold(d.Name), func(c *record.Character, ok bool) {
			delete(o.logins.heldNames, folded)
			if c == nil {
				o.fail(noPlayerNamed(d.Name, ok))
				return
			}
			o.rename(c, to)
		})
	})
}

func (o admin) rename(c *record.Character, to string) {
	from, folded := c.Name, naming.Fold(to)
	if p := o.playerOf(c); p != nil {
		delete(o.byName, p.folded)
		p.folded, p.namedIn, o.byName[folded] = folded, o.commit, p
		o.refreshFacts(p.room)
	}
	if l := o.lookups[folded]; l != nil {
		l.outdated = true
	}
	c.Name = to
	o.traces.updateAuthor(c)
	o.works.refreshAuthor(c.ID)
	o.saveAndTell(c, "An admin has changed your name to "+to+".")
	o.doneToSouls("rename", "Renamed "+from+" to "+to+".")
}

// ResetPassword replaces a player's password, and closes their connection in
// case it is a thief's.
type ResetPassword struct{ Name, Hash string }

func (d ResetPassword) carryOut(o admin) {
	o.withNamed(d.Name, func(c *record.Character) {
		c.Password = d.Hash
		c.EndTokens(record.EndedByReset, 0)
		o.saveAndTell(c, "")
		if p := o.playerOf(c); p != nil {
			o.logins.dismiss(p, "An admin has reset your password. Please log in again.")
		}
		o.done("reset-password", "Reset the password of "+c.Name+".")
	})
}

// Delete removes a player, and their traces, for good.
type Delete struct{ Name string }

func (d Delete) carryOut(o admin) {
	o.withNamed(d.Name, func(c *record.Character) {
		if p := o.playerOf(c); p != nil {
			o.logins.dismiss(p, "An admin has deleted this character.")
			// One made in this very step must still use up its id in the store.
			p.unsaved, p.moved = false, false
			o.save(p.Put())
		}
		if o.moderation.liftBan(record.Ban{Player: c.ID}) {
			o.moderation.saveRealm()
		}
		o.save(record.DeleteCharacter{Player: c.ID})
		o.traces.forget(c.ID)
		o.works.refreshAuthor(c.ID)
		o.doneToSouls("delete", "Deleted "+c.Name+".")
	})
}

// Move puts a player in a room, named by its title or id.
type Move struct{ Name, Room string }

func (d Move) carryOut(o admin) {
	o.withNamed(d.Name, func(c *record.Character) {
		switch to, p := o.atlas.RoomNamed(d.Room), o.playerOf(c); {
		case to == nil:
			o.failToFind("room", d.Room, (*atlas.Atlas).Titles)
		case isVillains(to):
			villain := cmp.Or(to.Adventure.Villain.Name, "villain")
			o.fail("nobody can stand in " + the(to.Title) + to.Title + ": " + the(villain) + villain + " is there")
		case p != nil && p.waits > 0:
			o.fail(c.Name + " is in the middle of something; try again in a few seconds")
		default:
			o.move(c, to)
			o.done("move", "Moved "+c.Name+" to "+to.Title+".")
		}
	})
}

func (o admin) move(c *record.Character, to *atlas.Room) {
	dying := c.Pending.Stage == record.StageLastWords
	if !dying {
		c.Pending = record.Pending{}
	}
	if from := o.room(c.Room); from != nil && from.Adventure != nil {
		putRunLast(c, from.Adventure).Room = from.ID
	} else if run := runStoodIn(c); run != nil {
		run.Room = c.Room
	}
	if to.Adventure != nil {
		run := putRunLast(c, to.Adventure)
		run.Room, run.Helped = "", true
	}
	c.Room = to.ID
	o.saveAndTell(c, "An admin has moved you.")
	if p := o.playerOf(c); p != nil {
		o.relocate(p, to, "is lifted away by an unseen hand.", "is set down by an unseen hand.")
		if !dying {
			p.legend = false
			o.sight.showPlace(p)
			if o.isBarn(to) {
				o.barn.ask(p)
			}
		}
	}
}

// failToFind suggests what was meant. That is a search of the whole atlas, so it
// runs as a read.
func (o admin) failToFind(kind, name string, known func(*atlas.Atlas) []string) {
	a := o.atlas
	read(&o.kernel, func(Reader) (string, error) {
		reason := fmt.Sprintf("there is no %s named %q", kind, name)
		if nearest, ok := spell.Nearest(name, known(a)); ok {
			reason += fmt.Sprintf("; did you mean %q?", nearest)
		}
		return reason, nil
	}, func(reason string, _ bool) { o.fail(reason) })
}

// Heal brings a player to full health.
type Heal struct{ Name string }

func (d Heal) carryOut(o admin) {
	o.withNamed(d.Name, func(c *record.Character) {
		c.Health = record.MaxHealth
		o.saveAndTell(c, "An admin has healed you.")
		o.done("heal", "Healed "+c.Name+".")
	})
}

// Grant gives a player an item, or a number of one treasure.
type Grant struct {
	Name, Thing string
	Count       int
}

func (d Grant) carryOut(o admin) {
	o.withNamed(d.Name, func(c *record.Character) {
		name := o.atlas.ThingNamed(d.Thing)
		switch {
		case name == "":
			o.failToFind("item or treasure", d.Thing, (*atlas.Atlas).ThingNames)
			return
		case o.atlas.Treasure(name) != nil:
			c.Treasure.Add(name, d.Count)
		case d.Count > 1 || slices.Contains(c.Items, name):
			o.fail("a player can carry only one " + name)
			return
		default:
			c.Items = append(c.Items, name)
			for i, run := range c.Runs {
				a := o.atlas.Adventure(run.Adventure)
				c.Runs[i].Helped = run.Helped || a != nil && slices.Contains(a.Items, o.atlas.Item(name))
			}
		}
		o.saveAndTell(c, "An admin has given you: "+times(name, d.Count))
		o.done("grant", "Gave "+c.Name+": "+times(name, d.Count))
	})
}

// Take undoes Grant.
type Take Grant

func (d Take) carryOut(o admin) {
	o.withNamed(d.Name, func(c *record.Character) {
		held := stacks(c.Items, c.Treasure)
		bare := spell.Bare(d.Thing)
		i := slices.IndexFunc(held, func(s msg.Stack) bool { return spell.Bare(s.Name) == bare })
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
			c.Treasure.Add(held[i].Name, -d.Count)
		}
		o.saveAndTell(c, "An admin has taken from you: "+times(held[i].Name, d.Count))
		o.done("take", "Took from "+c.Name+": "+times(held[i].Name, d.Count))
	})
}
