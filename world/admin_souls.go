package world

import (
	"fmt"

	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// Hide hides a soul's name or last words from players, or shows them again.
type Hide struct {
	Soul record.SoulID
	// Name means all of that name's souls, and wherever else its player is named
	// for good or has left words. It is used if Soul is 0.
	Name                 string
	Names, Words, Hidden bool
}

func (d Hide) carryOut(o admin) {
	change := record.HideSouls{Soul: d.Soul, Name: naming.Fold(d.Name), Names: d.Names, Words: d.Words, Hidden: d.Hidden}
	switch {
	case d.Soul > o.souls.last:
		o.fail(fmt.Sprint("there is no soul ", d.Soul))
	case d.Soul != 0:
		o.hide(change, fmt.Sprint("soul ", d.Soul))
	default:
		d.hideByName(o, change)
	}
}

func (d Hide) hideByName(o admin, change record.HideSouls) {
	newest := o.souls.last
	read(&o.kernel, func(r Reader) ([]record.Soul, error) { return r.SoulsNamed(change.Name, newest, 1) }, func(named []record.Soul, _ bool) {
		o.withCharacter(change.Name, func(c *record.Character, _ bool) {
			switch {
			case !o.mayActOn(c):
			case c != nil:
				d.hidePlayer(o, c, change)
			case len(named) > 0:
				o.hide(change, "the souls of "+d.Name)
			default:
				o.fail(fmt.Sprintf("no soul is named %q, nor any player", d.Name))
			}
		})
	})
}

func (d Hide) hidePlayer(o admin, c *record.Character, change record.HideSouls) {
	if d.Names {
		c.NameHidden = d.Hidden
	}
	whose := "the souls of " + d.Name
	if d.Words {
		c.WordsHidden = d.Hidden
		whose += ", and that player's description, notices and past chat"
	}
	o.saveAndTell(c, "")
	o.traces.updateAuthor(c)
	o.works.refreshAuthor(c.ID)
	o.hide(change, whose)
}

func (o admin) hide(change record.HideSouls, whose string) {
	var parts []string
	if change.Names {
		parts = append(parts, "the name")
	}
	if change.Words {
		parts = append(parts, "the last words")
	}
	o.save(change)
	o.doneToSouls(either(change.Hidden, "hide", "unhide"), either(change.Hidden, "Hid ", "Restored ")+series(parts, "and")+" of "+whose+".")
}

// ImportSouls adds names to the lost, as trapped in the barn now: all of them,
// or none.
type ImportSouls struct {
	// Names have passed naming.ParseSoul.
	Names []string
	// Checked is the newest soul at the time that the list was compared with the
	// roll. If another list has come since, it may have been this one.
	Checked record.SoulID
}

func (d ImportSouls) carryOut(o admin) {
	switch {
	case o.souls.chores.importing || o.souls.chores.imported > d.Checked:
		o.fail("another list is being imported; nothing of this one was")
	case len(d.Names) > limit.SoulsPerCommit:
		o.souls.chores.importing = true
		d.stage(o, 0)
	default:
		for _, name := range d.Names {
			o.souls.last++
			o.save(record.AddSoul{Soul: record.Soul{ID: o.souls.last, Name: name, Lost: o.timestamp(), Cause: record.CauseBarn}})
		}
		o.souls.chores.imported = o.souls.last
		o.doneToSouls("souls import", fmt.Sprintf("Imported %s, up to number %d.", counted(len(d.Names), "soul", "souls"), o.souls.last))
	}
}

// stage saves the list from a name on, and accepts it once it is whole.
func (d ImportSouls) stage(o admin, from int) {
	to := min(len(d.Names), from+limit.StagedPerCommit)
	o.save(record.StageSouls{Names: d.Names[from:to], First: from == 0})
	if to < len(d.Names) {
		o.whenSaved(func() { d.stage(o, to) })
		return
	}
	o.save(record.AcceptSouls{Lost: o.timestamp()})
	o.souls.finishChores(func(bool) { o.souls.chores.importing, o.souls.chores.imported = false, o.souls.last })
	o.doneToSouls("souls import", "Imported "+counted(len(d.Names), "soul", "souls")+".")
}

// doneToSouls is done for an order that changed stored souls: it answers once all
// of them are changed, and the haunts in memory agree.
func (o admin) doneToSouls(action, outcome string) {
	o.audit(action, outcome)
	o.souls.finishChores(func(ok bool) {
		if !ok {
			o.fail("this is begun, but a record that it needs cannot be read; run 'barnmud admin check'")
			return
		}
		o.errands.rereadAll(func() { o.souls.rereadHaunts(func() { o.answer(outcome) }) })
	})
}
