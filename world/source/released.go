package source

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
)

// A folder with no world.yaml is in the released format. It is given releasedPlan in
// its place, and has the rooms of the built-in annex among its areas.
const releasedPlan = "released.yaml"

//go:embed released.yaml
var releasedFS embed.FS

// annexFile is the built-in world's one annex.
const annexFile = adventuresDir + "/house.yaml"

// hasAnnexFile reports whether the folder has the annex as a file of its own.
func (l *loader) hasAnnexFile() bool {
	_, err := fs.Stat(l.fsys, annexFile)
	return l.released && err == nil
}

func (l *loader) missingWorldFile() Problem {
	return l.problem(Error, kindInvalid, position{file: worldFile}, fmt.Sprintf(
		`is missing; a world's folder has it, with "name:" and "start:", and its rooms in %s/. "barnmud world init --empty" makes one`, areasDir))
}

// lift takes the annex's rooms out of the areas as they are read.
type lift struct {
	// model is the built-in annex, and annex the folder's.
	model, annex *draft
	// rooms are by title, and nil until they are found.
	rooms map[string]*roomEntry
}

// newLift returns nil unless the folder is in the released format.
func (l *loader) newLift() *lift {
	if !l.released || l.hasAnnexFile() {
		return nil
	}
	own, file := builtIn(), annexFile
	own.art, own.solo = l.art, true
	name, _ := adventureName(path.Base(file))
	text, _ := own.readYAML(file)
	model, _ := own.readAdventure(name, file, text)
	lift := &lift{model, newDraft(model.adventure), map[string]*roomEntry{}}
	lift.annex.plot = model.plot
	for _, e := range model.entries {
		lift.rooms[e.Title] = nil
	}
	return lift
}

// home returns the draft that a room belongs in. Every room of the released format
// has an id and a number.
func (lift *lift) home(e *roomEntry, areas *draft) *draft {
	if lift == nil || e.id == "" || e.number == 0 {
		return areas
	}
	if found, wanted := lift.rooms[e.Title]; !wanted || found != nil {
		return areas
	}
	lift.rooms[e.Title] = e
	return lift.annex
}

// finishLift returns the annex, or nil if the areas lack any of its rooms.
func (l *loader) finishLift(lift *lift, a *areas) *draft {
	d := lift.annex
	if len(d.entries) < len(lift.model.entries) {
		l.unlikeRelease = len(d.entries) == 0 && !slices.ContainsFunc(a.entries, func(e *roomEntry) bool { return e.OnGrid })
		missing := slices.IndexFunc(lift.model.entries, func(e *roomEntry) bool { return lift.rooms[e.Title] == nil })
		if !l.lostRoom {
			l.reportUnreleased(lift.model.entries[missing].Title)
		}
		return nil
	}
	for i, model := range lift.model.entries {
		e := lift.rooms[model.Title]
		d.entries[i] = e
		for _, item := range e.Items {
			item.Kept = !slices.ContainsFunc(model.Items, func(own *atlas.Item) bool { return own.Name == item.Name })
		}
	}
	l.indexRooms(d)
	l.checkShared(a.draft, d)
	from := a.byTitle[strings.ToLower(d.plot.entrance.name)]
	if from == nil {
		l.reportUnreleased(d.plot.entrance.name)
		return nil
	}
	d.adventure.Entrance, d.adventure.Version = &atlas.Entrance{From: from[0].ID, Way: d.plot.way}, a.version
	dropExit(from[0], d.plot.way, d)
	dropExit(d.entries[0], d.plot.way.Opposite(), a.draft)
	// The villain's room is meant by its title, whatever ids there are.
	d.plot.lair.name = lift.rooms[d.plot.lair.name].id
	l.checkBorder(a.draft, d)
	l.checkBorder(d, a.draft)
	l.linkAdventure(d)
	return d
}

func (l *loader) reportUnreleased(title string) {
	l.report(position{file: areasDir}, fmt.Sprintf("with no %s, the game needs a room with the title %q", worldFile, title))
}

// checkShared checks that the areas and their annex use no id or number twice.
func (l *loader) checkShared(drafts ...*draft) {
	if l.failed() {
		return
	}
	ids, numbers := claims[string]{}, claims[int]{}
	for _, d := range drafts {
		for _, e := range d.entries {
			ids.claim(l, string(e.ID), e.where("id"), fmt.Sprintf("the id %q", e.ID))
			numbers.claim(l, e.number, e.where("number"), "the number "+strconv.Itoa(e.number))
		}
	}
}

// dropExit removes a room's exit one way, if it leads into the other draft.
func dropExit(e *roomEntry, way atlas.Direction, other *draft) {
	for i, exit := range e.Exits {
		if to, _ := other.find(e.targets[i]); exit.Way == way && to != nil {
			e.Exits, e.targets = slices.Delete(e.Exits, i, i+1), slices.Delete(e.targets, i, i+1)
			return
		}
	}
}

// checkBorder refuses any other way between the areas and the annex.
func (l *loader) checkBorder(d, other *draft) {
	for _, e := range d.entries {
		for i, target := range e.targets {
			own, _ := d.find(target)
			if to, _ := other.find(target); own == nil && to != nil && target.given() {
				l.report(target.at, fmt.Sprintf("%q cannot be entered from here", to.Title))
				e.targets[i].name = ""
			}
		}
	}
}
