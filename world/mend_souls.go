package world

import "fmt"

// Hide hides a soul's name or last words from players, or shows them again.
type Hide struct {
	Soul SoulID
	// Name means all of that name's souls. It is used if Soul is 0.
	Name                 string
	Names, Words, Hidden bool
}

func (d Hide) carryOut(o order) {
	change := HideSouls{Soul: d.Soul, Name: KeyOf(d.Name), Names: d.Names, Words: d.Words, Hidden: d.Hidden}
	whose, newest := fmt.Sprint("soul ", d.Soul), o.lastSoul
	if d.Soul == 0 {
		whose = "the souls of " + d.Name
	}
	read(o.World, func(a Archive) ([]Soul, error) { return a.SoulsNamed(change.Name, newest, 1) }, func(named []Soul) {
		switch {
		case d.Soul > o.lastSoul:
			o.fail("there is no " + whose)
			return
		case d.Soul == 0 && len(named) == 0:
			o.fail(fmt.Sprintf("no soul is named %q", d.Name))
			return
		}
		var parts []string
		if d.Names {
			parts = append(parts, "the name")
		}
		if d.Words {
			parts = append(parts, "the last words")
		}
		o.save(change)
		if d.Hidden {
			o.doneToSouls("hide", "Hid "+series(parts, "and")+" of "+whose+".")
			return
		}
		o.doneToSouls("unhide", "Restored "+series(parts, "and")+" of "+whose+".")
	})
}

// ImportSouls adds names to the roll, as trapped in the barn now.
type ImportSouls struct {
	// Names have passed ParseSoulName.
	Names []string
}

func (d ImportSouls) carryOut(o order) {
	for _, name := range d.Names {
		o.lastSoul++
		o.save(AddSoul{Soul{ID: o.lastSoul, Name: name, Lost: o.timestamp(), Cause: CauseBarn}})
	}
	o.doneToSouls("souls import", fmt.Sprintf("Imported %s, up to number %d.", counted(len(d.Names), "soul", "souls"), o.lastSoul))
}

// doneToSouls is done for a deed that changed stored souls: it answers once the
// haunts in memory agree with them.
func (o order) doneToSouls(action, outcome string) {
	o.audit(action, outcome)
	o.rereadHaunts(func() { o.answer(outcome) })
}
