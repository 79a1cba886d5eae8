package source

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"golang.org/x/text/unicode/norm"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/record"
	"barnmud/world/solve"
	"barnmud/world/spell"
)

// plot is what the top of an adventure's file names, before that is looked up.
type plot struct {
	// at is where the way to win is given, or else the title.
	at                      position
	start, lair             ref
	villainNeeds, goalNeeds []ref
	// entrance and prize name a room and a treasure of the world.
	entrance, prize ref
	way             atlas.Direction
	// sets names flags of the areas.
	sets []ref
}

// adventureName returns the name of the adventure in a file. If the file's own will
// not do, it returns one that would, and says what is wrong.
func adventureName(file string) (name, fault string) {
	name = strings.ReplaceAll(foldSpace(strings.ToLower(norm.NFC.String(strings.TrimSuffix(file, path.Ext(file))))), " ", "-")
	fit := fmt.Sprintf("%.*s", limit.AdventureNameLetters, name)
	if fit == name && slug(name) != "" && !strings.ContainsFunc(name, func(r rune) bool { return !isLetter(r) && r != '-' && r != '_' }) {
		return name, ""
	}
	name = cmp.Or(slug(fit), "adventure")
	return name, fmt.Sprintf("players type the file's name, so it may have only letters, digits, - and _, and at most %d; rename it to %s.yaml",
		limit.AdventureNameLetters, name)
}

// buildAdventure reads, checks and proves an adventure. It returns nil on any error.
// Its rooms are yet to be numbered, and its entrance and prize to be looked up.
func (l *loader) buildAdventure(name, file, text string) *draft {
	d, whole := l.readAdventure(name, file, text)
	if !whole {
		return nil
	}
	a := d.adventure
	if l.solo {
		a.Annex, a.Haunted, a.Deadly, a.OwnPrize, a.Sets = false, false, false, nil, nil
	}
	l.indexAdventure(d)
	if l.linkAdventure(d); l.failed() {
		return nil
	}
	// The draft is kept for the next load, which looks up none of its rooms.
	d.directory = directory{}
	return d
}

func (l *loader) indexAdventure(d *draft) {
	l.indexRooms(d)
	if a := d.adventure; !a.Annex {
		for _, e := range d.entries {
			e.ID = record.RoomID(a.Name) + "/" + e.ID
		}
	}
}

// readAdventure also reports whether the whole file could be parsed.
func (l *loader) readAdventure(name, file, text string) (*draft, bool) {
	a := &atlas.Adventure{Name: name, Version: versionOf(text)}
	d := newDraft(a)
	whole := l.readRooms(file, text, "an adventure", adventureForm, func(fields mapping) {
		fields = l.withoutHostKeys(fields)
		a.Title, a.Intro = l.name(fields.written("adventure")), l.text(fields.get("intro"))
		a.By = l.authors(fields.get("by"))
		a.Annex, a.Haunted, a.Deadly = l.boolean(fields.get("annex")), l.boolean(fields.get("haunted")), l.boolean(fields.get("deadly"))
		a.Words = words[atlas.AdventureWords](l, fields.get("words"), adventureWords)
		d.plot = plot{at: fields.written("adventure").at, start: l.ref(fields.get("start")), sets: l.refs(fields.get("sets"))}
		a.Sets = lowered(d.plot.sets)
		l.readPrize(d, fields.get("prize"))
		d.loose = l.items(d, fields.get("items"))
		l.readGoal(d, fields.get("goal"))
		l.readVillain(d, fields.get("villain"))
		l.readEntrance(&d.plot, fields.get("entrance"))
	}, func(v value) { l.readRoom(v, roomForm, a.Title, func(*roomEntry) *draft { return d }) })
	if whole && len(d.entries) == 0 {
		l.report(cmp.Or(d.plot.at, position{file: file}), `an adventure needs a room; under "rooms:", type "- title: Kitchen"`)
		return d, false
	}
	return d, whole
}

func (l *loader) authors(v value) string {
	var names []string
	for _, entry := range l.entries(v, v.label) {
		names = append(names, l.name(entry))
	}
	all := strings.Join(names, ", ")
	l.fitName(v.at, v.label, all)
	return all
}

// needs reads what a win needs, which is every item unless the file says otherwise.
func (l *loader) needs(of value, fields mapping) []ref {
	if v := fields.get("needs"); v.present() {
		return l.refs(v)
	}
	return []ref{{allItems, of.at}}
}

// readPrize takes the name of one of the world's treasures, or a treasure of the adventure's own.
func (l *loader) readPrize(d *draft, v value) {
	if !v.isMapping() {
		d.plot.prize = l.ref(v)
		return
	}
	fields := l.mapping(v, prizeForm)
	d.plot.prize = l.ref(fields.written("name"))
	worth, _ := l.integer(fields.written("worth"), 1, limit.Worth)
	d.adventure.OwnPrize = &atlas.Treasure{Name: d.plot.prize.name, Worth: worth, Description: l.text(fields.get("description"))}
	for _, entry := range l.entries(fields.get("actions"), "an action") {
		action := l.mapping(entry, prizeActionForm)
		if len(d.adventure.OwnPrize.Actions) == limit.PrizeActions {
			l.report(entry.at, fmt.Sprintf("a prize is over the limit of %d actions", limit.PrizeActions))
			break
		}
		d.adventure.OwnPrize.Actions = append(d.adventure.OwnPrize.Actions, atlas.PrizeAction{Do: l.deeds(action.written("do")), Say: l.text(action.written("say"))})
	}
	if why := l.takenNames(nil)[spell.Bare(d.plot.prize.name)]; why != "" && d.plot.prize.given() {
		l.report(d.plot.prize.at, fmt.Sprintf("%q %s; give it another name", d.plot.prize.name, why))
	}
}

func (l *loader) readGoal(d *draft, v value) {
	if v.present() {
		fields := l.mapping(v, goalForm)
		d.adventure.Goal = &atlas.Goal{Win: l.ending(fields.get("win"))}
		d.plot.at, d.plot.goalNeeds = v.at, l.needs(v, fields)
	}
}

func (l *loader) readVillain(d *draft, v value) {
	if v.present() {
		fields := l.mapping(v, villainForm)
		d.adventure.Villain = &atlas.Villain{
			Name: l.name(fields.get("name")), Win: l.ending(fields.get("win")), Lose: l.ending(fields.get("lose")),
			Picture: l.namedPicture(fields.get("art")),
		}
		d.plot.at, d.plot.lair, d.plot.villainNeeds = v.at, l.ref(fields.written("room")), l.needs(v, fields)
	}
}

// readEntrance takes {from: ROOM, way: east}, {east: ROOM}, {ROOM: east} and "east from ROOM".
func (l *loader) readEntrance(p *plot, v value) {
	if !v.present() {
		return
	}
	if _, isText := scalar(v); isText {
		text := l.name(v)
		for _, joiner := range []string{" from ", " of "} {
			before, room, _ := strings.Cut(text, joiner)
			if way, ok := atlas.ParseDirection(before); ok && room != "" {
				p.entrance, p.way = ref{room, v.at}, way
				return
			}
		}
		if text != "" {
			l.reportShape(v, "a room of the world and a way out of it, such as "+entranceForm.example)
		}
		return
	}
	if node, ok := v.node.(*ast.MappingNode); ok && len(node.Values) == 1 {
		pair := l.pairs(v, "")[0]
		if way, ok := atlas.ParseDirection(pair.key); ok {
			p.entrance, p.way = l.ref(pair.value), way
			return
		} else if !entranceForm.has(pair.key) {
			p.entrance = ref{l.printable(pair.at, foldSpace(pair.key)), pair.at}
			p.way, _ = l.direction(pair.value)
			return
		}
	}
	fields := l.mapping(v, entranceForm)
	p.entrance = l.ref(fields.written("from"))
	p.way, _ = l.direction(fields.written("way"))
}

// linkAdventure looks up every name of an adventure whose rooms are indexed, and proves it.
func (l *loader) linkAdventure(d *draft) {
	if l.resolveAdventure(d); l.failed() {
		return
	}
	if l.released && strings.EqualFold(d.plot.prize.name, atlas.Lantern) {
		d.adventure.Prize = atlas.Lantern
	}
	l.judge(d, solve.Prove(d.adventure))
}

func (l *loader) resolveAdventure(d *draft) {
	a := d.adventure
	a.Rooms = d.rooms()
	a.Start = cmp.Or(l.room(d, d.plot.start), a.Rooms[0])
	if a.Villain != nil {
		a.Villain.Room = l.room(d, d.plot.lair)
		d.useFacts(d.plot.villainNeeds, needed, &a.Villain.Needs)
	}
	if a.Goal != nil {
		d.useFacts(d.plot.goalNeeds, needed, &a.Goal.Needs)
	}
	l.checkLeads(d, d.ownExits)
	l.link(d)
}

// ownExits returns a room's exits, with the way back through the entrance.
func (d *draft) ownExits(room *atlas.Room) []*atlas.Exit {
	if room == d.adventure.Start && d.plot.entrance.given() {
		return append(slices.Clone(room.Exits), &atlas.Exit{Way: d.plot.way.Opposite()})
	}
	return room.Exits
}

func (l *loader) checkLair(d *draft) {
	villain := d.adventure.Villain
	if villain == nil || villain.Room == d.adventure.Start {
		return
	}
	if rules := rulesOf(villain.Room); len(rules) > 0 {
		l.warn(kindOdd, d.rulesAt[rules[0]], fmt.Sprintf("this rule can never apply, as entering the villain's room, %q, ends the run; move it to another room", villain.Room.Title))
	}
}

// judge reports what a proof found, and then what else is odd in an adventure that may be won.
func (l *loader) judge(d *draft, proof solve.Proof) {
	a := d.adventure
	a.Par, a.Guide = proof.Par, proof.Guide
	for _, f := range proof.Findings {
		kind := string(f.Kind)
		text := kind + ": " + f.Message
		if f.Kind == solve.Unwinnable {
			l.reportAs(kind, d.blame(f), text)
		} else {
			l.warnAlways(kind, d.blame(f), text)
		}
	}
	if !l.failed() {
		l.checkPaths(d, []*atlas.Room{a.Start}, d.ownExits)
		l.checkLair(d)
	}
}

// blame returns the line of what the solver finds at fault.
func (d *draft) blame(f solve.Finding) position {
	var exit, room position
	for _, e := range d.entries {
		if i := slices.Index(e.Exits, f.Exit); i >= 0 {
			exit = e.targets[i].at
		}
		if e.Room == f.Room {
			room = e.at
		}
	}
	return cmp.Or(d.rulesAt[f.Rule], exit, d.itemsAt[f.Item], room, d.plot.at)
}
