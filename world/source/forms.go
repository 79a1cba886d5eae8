package source

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"barnmud/world/atlas"
)

// form is the keys that one kind of mapping may have.
type form struct {
	// keys start with the required ones.
	keys, required []string
	// aliases are other spellings of keys.
	aliases map[string]string
	example string
}

func newForm(example, required, optional string) *form {
	return &form{keys: strings.Fields(required + " " + optional), required: strings.Fields(required), example: example}
}

// or lets each alias stand for key.
func (f *form) or(key string, aliases ...string) *form {
	if f.aliases == nil {
		f.aliases = map[string]string{}
	}
	for _, alias := range aliases {
		f.aliases[alias] = key
	}
	return f
}

func wordsForm[T atlas.Words | atlas.AdventureWords]() *form {
	f := &form{example: "lesson: Mind the step."}
	for field := range reflect.TypeFor[T]().Fields() {
		f.keys = append(f.keys, field.Tag.Get("key"))
	}
	return f
}

const (
	roomKeys = "id number description lines exits at items things talk art creatures actions entering hearing"
	ruleKeys = "needs unless say take give clear set move win lose else"
)

var (
	worldForm     = newForm("name: My World and start: Kitchen", "name start", "rest bank barn hazards travel inscription tonight words topics")
	areaForm      = newForm("area: My Area, and then rooms:", "area rooms", "items flags threads finale")
	adventureForm = newForm("adventure: My Game, and then rooms:", "adventure rooms",
		"by intro start villain goal items entrance prize sets deadly annex haunted words").or("by", "author")
	prizeForm       = newForm("{name: golden egg, worth: 50}", "name worth", "description actions")
	prizeActionForm = newForm("- {do: crack egg, say: It is gold right through.}", "do say", "")
	villainForm     = newForm("{name: Troll, room: Cave}", "room", "name needs win lose art")
	goalForm        = newForm("{needs: Crown, win: You are king.}", "", "needs win")
	entranceForm    = newForm("{from: Garden, way: east}", "from way", "").or("from", "room", "at", "in").or("way", "direction", "exit", "dir")

	helpTopicForm = newForm("- {names: [bells], text: They ring at dusk.}", "names text", "").or("names", "name")
	socialsForm   = newForm("socials:, and then - names: [smile]", "socials", "")
	socialForm    = &form{
		keys: []string{"names", "you", "others", "you at", "target", "others at"}, required: []string{"names"},
		aliases: map[string]string{"name": "names"}, example: "- names: [smile]",
	}

	roomForm       = newForm("- title: Kitchen", "title", roomKeys+" gathers")
	areaRoomForm   = newForm("- title: Kitchen", "title", roomKeys+" square secrets")
	threadForm     = newForm("- {name: The lost cat, text: Ask at the inn.}", "name text", "needs unless")
	secretForm     = newForm("- {name: The loose brick, needs: pushed brick}", "name", "text clue needs unless")
	finaleForm     = newForm("{name: Master Spy, text: You know it all.}", "name", "text art")
	atForm         = newForm("{x: 1, y: 2}", "x y", "floor")
	exitsForm      = newForm("north: Kitchen", "", "north east south west northeast southeast southwest northwest up down")
	exitForm       = newForm("{to: Vault, needs: Key}", "to", "needs unless else door hidden description").or("to", "room")
	itemForm       = newForm("- name: Key", "name", "names description needs unless kept")
	thingForm      = newForm("{names: [sign], description: It is blank.}", "names description", "leads shows lines looking").or("names", "name")
	creatureForm   = newForm("- name: Cat", "name", "names description talk talking topics wanders")
	actionForm     = newForm("- do: pull lever", "do", ruleKeys)
	topicForm      = newForm("- about: bells", "about", ruleKeys)
	enteringForm   = newForm("- say: The floor creaks.", "", ruleKeys)
	worldWords     = wordsForm[atlas.Words]()
	adventureWords = wordsForm[atlas.AdventureWords]()
)

// allForms have the keys that the proofreader knows from words of prose.
var allForms = []*form{
	worldForm, areaForm, adventureForm, villainForm, entranceForm, areaRoomForm, exitsForm, exitForm,
	itemForm, thingForm, creatureForm, actionForm, topicForm, worldWords, adventureWords,
	prizeForm, secretForm, shopForm, wareForm,
}

func isKnownKey(key string) bool {
	return slices.ContainsFunc(allForms, func(f *form) bool { return f.has(key) })
}

var keyJoiners = strings.NewReplacer("_", " ", "-", " ")

// key returns the key that was written, in any letter case or spelling.
func (f *form) key(written string) (string, bool) {
	if slices.Contains(f.keys, written) {
		return written, true
	}
	if f == exitsForm {
		way, ok := atlas.ParseDirection(keyJoiners.Replace(written))
		return way.String(), ok
	}
	key := keyJoiners.Replace(strings.ToLower(strings.TrimSpace(written)))
	key = cmp.Or(f.aliases[key], key)
	return key, slices.Contains(f.keys, key)
}

func (f *form) has(written string) bool {
	_, known := f.key(written)
	return known
}

// opens reports whether a key is one that starts an entry of a list.
func (f *form) opens(key string) bool {
	return len(f.required) > 0 && (key == f.required[0] || key == "id") && (f == thingForm || strings.HasPrefix(f.example, "- "))
}

func adviceOnRepeat(f *form, key string) string {
	if f.opens(key) {
		return fmt.Sprintf(`; to start another, type a dash before it: "- %s: ..."`, key)
	}
	return "; keep one of them, or make them one list"
}

// reportStrays reports unknown keys. It returns m with each that is only misspelt, so
// that what it says is not missed as well.
func (l *loader) reportStrays(v value, f *form, m, strays mapping) mapping {
	misplaced := false
	for _, stray := range strays {
		advice, meant := adviceOnStray(f, stray), ""
		if advice == "" {
			meant = l.nearest(stray.key, f.keys)
		}
		switch {
		case meant != "":
			advice = didYouMean(meant)
		case advice == "":
			advice = "; the keys are " + strings.Join(f.keys, ", ")
		case misplaced:
			// Lines that slipped together are one mistake.
			continue
		default:
			misplaced = true
		}
		l.report(stray.at, fmt.Sprintf("unknown key %q in %s%s", stray.key, v.label, advice))
		if meant != "" && !m.written(meant).present() {
			m = append(m, field{meant, stray.value})
		} else {
			l.lostName, l.lostRoom = true, l.lostRoom || strings.EqualFold(stray.key, "title")
		}
	}
	return m
}

// adviceOnStray says where a key belongs that is sound elsewhere, or is no key at all.
func adviceOnStray(f *form, stray field) string {
	key, inRoom := stray.key, slices.Contains([]*form{roomForm, areaRoomForm}, f)
	atTop := slices.Contains([]*form{areaForm, adventureForm}, f)
	before, after, glued := strings.Cut(key, ":")
	switch {
	case glued && f.has(before):
		return fmt.Sprintf("; a colon needs a space after it, so type: %s: %s", before, after)
	case stray.isNull() && strings.Contains(key, " ") && f != worldWords && f != adventureWords:
		return `; inside { }, put "quotes" around text that has a comma, and a colon after each key`
	case inRoom:
		return adviceInRoom(key)
	case f == exitsForm && exitForm.has(key) && !roomForm.has(key):
		return "; it belongs to one exit, as in north: " + exitForm.example
	case atTop && (roomForm.has(key) || villainForm.has(key)):
		return "; it needs spaces in front, to line up with the other keys of what it belongs to"
	case f == areaForm && adventureForm.has(key):
		return "; only an adventure has that, in the folder " + adventuresDir
	case f == goalForm && strings.EqualFold(key, "room"):
		return `; to win on reaching a room, give that room "entering: {win: You made it.}"`
	case slices.Contains([]*form{worldForm, helpTopicForm, socialsForm, socialForm, shopForm, titleForm, wareForm}, f),
		slices.Contains([]*form{errandsForm, stepForm, oldStepForm, oldSoulForm, keepsakeForm}, f):
		// Their files have no rooms.
	case !atTop && roomForm.has(key):
		return "; if it is the room's, line it up with the room's \"title\""
	}
	return ""
}

func adviceInRoom(key string) string {
	switch {
	case exitsForm.has(key):
		return `; it belongs under "exits:", with more spaces in front than that has`
	case strings.EqualFold(key, "name"):
		return `; a room's name is its "title"`
	case actionForm.has(key):
		return `; it belongs to an exit, an item or a rule under "actions:", with more spaces in front`
	case adventureForm.has(key):
		return "; it belongs at the top of an adventure, with no spaces in front"
	}
	return ""
}
