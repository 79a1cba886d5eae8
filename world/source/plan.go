package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/parse"
)

// plan is what world.yaml says, before its rooms are looked up.
type plan struct {
	starts, hazards               []ref
	rest, bank, barn, inscription ref
	travel                        []route
}

type route struct{ name, to ref }

// loadPlan reads world.yaml, or the released format's if the folder has none.
func (l *loader) loadPlan(a *atlas.Atlas) plan {
	file, found := l.onTop(worldFile, "world.yml")
	if l.released = !found; found {
		return l.readPlan(a, file)
	}
	return newLoader(releasedFS, "", worldAllowance).readPlan(a, releasedPlan)
}

func (l *loader) readPlan(a *atlas.Atlas, file string) plan {
	fields := l.readWhole(file, "a world", worldForm)
	a.Topics, a.Tonight = l.helpTopics(fields.get("topics")), l.boolean(fields.get("tonight"))
	a.Name, a.Words = l.name(fields.written("name")), words[atlas.Words](l, fields.get("words"), worldWords)
	p := plan{
		starts: l.someRefs(fields.written("start")), hazards: l.refs(fields.get("hazards")),
		rest: l.ref(fields.get("rest")), bank: l.ref(fields.get("bank")), barn: l.ref(fields.get("barn")),
		inscription: l.ref(fields.get("inscription")), travel: l.routes(fields.get("travel")),
	}
	l.endWhole()
	return p
}

func (l *loader) helpTopics(v value) (topics []atlas.Topic) {
	taken := claims[string]{}
	for _, entry := range l.entries(v, "a topic") {
		fields := l.mapping(entry, helpTopicForm)
		names, text := l.someRefs(fields.written("names")), fields.written("text")
		for _, r := range names {
			if phrase := parse.Phrase(r.name); phrase == "" {
				l.reportWordless(r.at, r.name)
			} else {
				taken.claim(l, phrase, r.at, fmt.Sprintf("the name %q", r.name))
			}
		}
		if written, isText := scalar(text); isText && foldSpace(written) == "" {
			l.report(text.at, `"text" is empty; write what help should say after the colon`)
		}
		topics = append(topics, atlas.Topic{Names: lowered(names), Text: l.text(text)})
	}
	return topics
}

// routes reads names and where they lead. A bare name is that of its own room.
func (l *loader) routes(v value) (routes []route) {
	names := claims[string]{}
	for _, entry := range l.entries(v, "a name in "+v.label) {
		var pairs mapping
		if text, bare := scalar(entry); bare {
			pairs = mapping{{text, entry}}
		} else {
			pairs = l.pairs(entry, "home: Kitchen")
		}
		for _, pair := range pairs {
			name := strings.ToLower(l.printable(pair.at, foldSpace(pair.key)))
			switch to := l.ref(pair.value); {
			case !to.given():
			case parse.Phrase(name) == "":
				l.reportWordless(pair.at, name)
			case names.claim(l, parse.Phrase(name), pair.at, fmt.Sprintf("the name %q", name)):
				routes = append(routes, route{ref{name, pair.at}, to})
			}
		}
	}
	return routes
}

// planned returns the room that world.yaml means by a name.
func (l *loader) planned(d *draft, r ref) *atlas.Room {
	if !l.released || !r.given() {
		return l.room(d, r)
	}
	// The built-in file means titles and squares, whatever ids a folder has.
	folded := strings.ToLower(r.name)
	if e := d.byOther[folded]; e != nil && e.OnGrid {
		return e.Room
	}
	if titled := d.byTitle[folded]; titled != nil {
		return titled[max(0, slices.IndexFunc(titled, func(e *roomEntry) bool { return e.OnGrid }))].Room
	}
	if !l.lostRoom && l.firstTime("room "+folded) {
		l.report(position{file: areasDir}, fmt.Sprintf("with no %s, the game needs a room that is %q", worldFile, r.name))
	}
	return nil
}

// placeParts looks up the rooms of the world's parts.
func (l *loader) placeParts(a *atlas.Atlas, p plan, d *draft) {
	barn := l.planned(d, p.barn)
	if barn != nil {
		l.placeBarn(a, d.entries[barn.Index])
	}
	outside := func(r ref) *atlas.Room {
		room := l.planned(d, r)
		if room != nil && room == barn {
			l.report(r.at, fmt.Sprintf("%q is the barn, which can be nothing else; choose another room", r.name))
		}
		return room
	}
	for _, r := range p.starts {
		a.Starts = append(a.Starts, outside(r))
	}
	for _, r := range p.hazards {
		if room := outside(r); !slices.Contains(a.Hazards, room) {
			a.Hazards = append(a.Hazards, room)
		}
	}
	a.Rest, a.Bank, a.Inscribed = outside(p.rest), outside(p.bank), outside(p.inscription)
	a.Refuge = cmp.Or(a.Rest, cmp.Or(a.Starts...))
}

func (l *loader) placeBarn(a *atlas.Atlas, e *roomEntry) {
	if len(e.Exits) != 1 || e.Exits[0].IsSet() || e.Exits[0].To == e.Room {
		if len(e.Exits) > 0 || !l.lostName {
			l.report(e.where("exits"), fmt.Sprintf("%q is the barn, so it must have just one exit, that is always open", e.Title))
		}
		return
	}
	a.Barn = &atlas.Barn{
		Room: e.Room, Out: e.Exits[0],
		Empty: l.barnPicture("empty-barn"), Hoard: l.barnPicture("hoard"), Trapped: l.barnPicture("trapped"),
	}
}

// placeDestinations comes after the adventures, as a name may lead to the start of one.
func (l *loader) placeDestinations(a *atlas.Atlas, p plan, d *draft) {
	for _, r := range p.travel {
		e, _ := d.find(r.to)
		room := startOf(a, r.to.name)
		switch {
		// A room whose id only follows from its title does not hide an adventure's name.
		case room != nil && (e == nil || a.Adventure(r.to.name) != nil && (l.released || e.Title != r.to.name && e.id != r.to.name)):
		case e == nil && len(a.LeftOut) > 0:
			l.warn(kindOdd, r.to.at, fmt.Sprintf(`"travel %s" is left out, as there is no room or sound adventure %q`, r.name.name, r.to.name))
		case e == nil && !l.released && len(d.byTitle[strings.ToLower(r.to.name)]) == 0:
			l.reportAs(kindUnknownName, r.to.at, fmt.Sprintf("there is no room or adventure %q%s", r.to.name,
				cmp.Or(l.suggest(r.to.name, d.names), "; add it, or delete this line")))
		default:
			room = l.planned(d, r.to)
		}
		if room != nil {
			a.Destinations = append(a.Destinations, atlas.Destination{Name: r.name.name, Room: room})
		}
	}
}

// startOf returns the start of the adventure that has a name or a title, or whose start has.
func startOf(a *atlas.Atlas, name string) *atlas.Room {
	if adventure := a.Adventure(strings.ToLower(name)); adventure != nil {
		return adventure.Start
	}
	for _, adventure := range a.Adventures {
		if start := adventure.Start; strings.EqualFold(name, adventure.Title) || strings.EqualFold(name, start.Title) || strings.EqualFold(name, string(start.ID)) {
			return start
		}
	}
	return nil
}
