package world

import (
	"cmp"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/naming"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// readings are tried in order. Each returns the command that would come nearest to answering
// a question, or "", and none moves the player or spends anything. Those that are sure go by
// its shape; the rest go by one of its words or by where it is asked, and so may miss the point.
var readings = []struct {
	read   func(question) string
	isSure bool
}{
	{question.ofWorth, true}, {question.ofWares, false}, {question.ofHearer, false}, {question.ofOwnState, true}, {question.ofBarn, false},
	{question.ofPlace, true}, {question.ofCommand, true}, {question.ofDanger, false}, {question.ofAddressee, false}, {question.ofSoul, false},
	{question.ofSubject, false}, {question.ofTopic, false}, {question.ofGame, false}, {question.ofLore, false}, {question.ofStory, false},
}

// has reports whether the question is about one of some words, which are parted by spaces.
func (q question) has(words string) bool {
	return slices.ContainsFunc(strings.Fields(words), func(word string) bool { return slices.Contains(q.Words, word) })
}

// keyedCommand answers a question that has one of some words.
type keyedCommand struct{ words, command string }

// commandFrom returns the command of the first row that the question fits, or "" if the
// world lacks its verb. It reports whether any row fits.
func (q question) commandFrom(table []keyedCommand) (command string, fits bool) {
	for _, row := range table {
		if q.has(row.words) {
			verb, _ := parse.FirstWord(row.command)
			return either(q.verbs.byWord[verb] != nil || stockReplies[verb] != nil, row.command, ""), true
		}
	}
	return "", false
}

// ofWorth looks at the treasure whose worth is asked, wherever it is.
func (q question) ofWorth() string {
	if !q.has("value") && !q.p.commandHas("worth") {
		return ""
	}
	if o := q.subject(heldTreasure | lyingTreasure); o.kind != 0 {
		return "look " + o.name
	}
	i := slices.IndexFunc(q.Words, func(word string) bool { return q.treasureCalled(q.p, word) != nil })
	if i < 0 {
		return ""
	}
	return "look " + q.Words[i]
}

func (q question) ofWares() string {
	switch {
	case !q.atShop(q.p):
		return either(q.atlas.Shop != nil && q.p.room.Adventure == nil && q.Asks != "where" && q.has("sale sell sells selling") && q.ofAddressee() == "", "wares", "")
	case q.has("trade swap barter"):
		return "sell"
	}
	return either(q.Asks == "how" && !q.OfSpeaker && q.p.commandHas("much") || q.has("sale sell sells selling price prices cost costs buy cheap cheapest cheaper afford"), "wares", "")
}

// ofHearer puts a question with "you" in it to whoever is being spoken to.
func (q question) ofHearer() string {
	o, ok := q.nouns.hearer(q.p)
	if !q.OfHearer || !ok || o.is(person) {
		return ""
	}
	return cmp.Or(q.askOf(o, q.Words), "talk to "+strings.ToLower(o.name))
}

// stateWords are what a player may ask of their own state, and the command that shows it.
var stateWords = []keyedCommand{
	{"save saved saves progress", "save"},
	{"carry carrying holding wearing equipped pockets inventory", "inventory"},
	{"money gold coins cash rich afford purse score points rank standing", "score"},
	{"been visited explored rooms", "map"},
	{"quests threads secrets", "journal"},
}

func (q question) ofOwnState() string {
	if !q.OfSpeaker || q.Asks == "where" || q.Asks == "how" && !q.has("carrying") && !q.p.commandHas("have") {
		return ""
	}
	if command, fits := q.commandFrom(stateWords); fits {
		return command
	}
	return either(q.Asks == "how" && q.has("health hp lives life"), "hp", "")
}

func (q question) ofBarn() string {
	return either(q.inBarn(q.p) && q.topic("barn") != nil && !q.has("quit leave die death dead ghost") && q.Asks != "who", "help barn", "")
}

// ofPlace finds the first place, person or landmark that a "where" names.
func (q question) ofPlace() string {
	if q.Asks != "where" && !q.has("way far near") {
		return ""
	}
	if q.has("buy shop sell") && q.atlas.Shop != nil && !q.p.inOwnWorld() {
		return "wares"
	}
	for _, word := range q.Words {
		if other := q.byName[naming.Fold(word)]; other != nil && other != q.p {
			return "find " + other.Name
		}
		if room := q.moves.placeElsewhere(q.p, word); room != nil && !q.nouns.names(q.p, word, anyKind) {
			return "find " + strings.ToLower(room.Title)
		}
	}
	return ""
}

// ofCommand is for "what does HP mean?" and "what does bank do?".
func (q question) ofCommand() string {
	if q.Asks != "what" || len(q.Words) != 1 || !strings.HasPrefix(parse.Phrase(q.p.command), "what does ") || q.nouns.names(q.p, q.Words[0], anyKind) {
		return ""
	}
	return either(q.verbs.byWord[q.Words[0]] != nil, "help "+q.Words[0], "")
}

const dangerWords = "safe safely dangerous danger hurt harm kill die"

// ofDanger prefers what the world has written of a danger to the look of it.
func (q question) ofDanger() string {
	isWay := slices.ContainsFunc(q.Words, func(word string) bool { _, ok := atlas.ParseDirection(word); return ok && len(word) > 2 })
	switch {
	case !q.has(dangerWords):
		return ""
	case !isWay && q.subject(peril).kind != 0:
		return "look " + q.subject(peril).name
	case isWay || q.ofTopic() == "" && q.ofSubject() == "":
		return "exits"
	}
	return q.ofTopic()
}

func (q question) ofAddressee() string {
	o, _ := q.nouns.addressee(q.p)
	// "Can the smith make a sword?" is for the smith.
	if len(q.Words) > 1 && !parse.Has(o.words(), q.Words[0]) && q.nouns.names(q.p, q.Words[0], creature) {
		return ""
	}
	return q.askOf(o, q.Words)
}

// askOf returns the command for a creature's topic that some words name, or "".
func (q question) askOf(o object, words []string) string {
	if !o.is(creature) || q.inBarn(q.p) {
		return ""
	}
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return parse.Has(o.words(), word) })
	if topic := q.turns.creatures.topicOf(o.creature, words); len(words) > 0 && topic != nil {
		return "ask " + strings.ToLower(o.name) + " about " + topic.Phrase
	}
	return ""
}

func (q question) ofSoul() string {
	o, _ := q.nouns.hearer(q.p)
	if !q.OfPerson || !o.is(lostSoul) {
		if o = q.subject(lostSoul); q.has("soul souls") && q.topic("souls") != nil {
			return "help souls"
		}
	}
	return either(o.is(lostSoul), either(q.Asks == "who" || q.Asks == "", "look ", "talk to ")+o.name, "")
}

// subject returns the first thing of some kinds that one of the question's words names.
func (q question) subject(kinds objectKind) object {
	for _, word := range q.Words {
		if found, _ := q.nouns.best(q.p, strings.Fields(word), kinds, parse.Whole); len(found) == 1 {
			return found[0]
		}
	}
	return object{}
}

// ofSubject looks at what the question names, or asks someone here who knows of it.
func (q question) ofSubject() string {
	if someone := q.subject(creature); someone.kind != 0 {
		return cmp.Or(q.askOf(someone, q.Words), either(q.Asks == "who" || q.Asks == "what", "look ", "talk to ")+strings.ToLower(someone.name))
	}
	o := q.subject(anyKind &^ creature &^ lostSoul)
	switch {
	case o.kind == 0:
		return ""
	case q.Asks != "what" && q.Asks != "" && q.askAnyone(spell.Words(o.name)) != "":
		return q.askAnyone(spell.Words(o.name))
	case o.name == "inscription":
		return "read inscription"
	}
	return either(q.p.commandHas("under", "behind", "inside", "hidden"), "search ", "look ") + strings.ToLower(o.name)
}

func (q question) ofTopic() string {
	// Without this, the barn's die would answer "what if I die?".
	if death := q.topic("death"); q.has("die") && !strings.Contains(strings.ToLower(q.p.command), "the die") && death != nil {
		return "help " + death.Names[0]
	}
	if q.Asks == "who" && q.has("lives") {
		return ""
	}
	if topic := q.topicAmong(q.Words); topic != nil && !q.p.inOwnWorld() && (q.p.room.Adventure == nil || !q.has("need six left missing")) {
		return "help " + topic.Names[0]
	}
	return ""
}

// gameWords are what a question about no one thing may have in it.
var gameWords = []keyedCommand{
	{"need needs left missing remaining supposed meant goal point aim story summary win ready first next start finish finished", "goal"},
	{"way ways direction exit exits locked downstairs upstairs north south east west", "exits"},
	{"sale buy shop price prices", "wares"},
	{"talk speak", "talk"},
	{"online playing players player", "who"},
	{"quit", "help quit"},
	{"leave", "help leave"},
	{"important useful interesting search", "search"},
}

func (q question) ofGame() string {
	if q.p.commandHas("out") && len(q.Words) == 0 {
		return either(q.p.room.Adventure != nil, "help leave", "exits")
	}
	command, _ := q.commandFrom(gameWords)
	return command
}

func (q question) ofLore() string { return q.askAnyone(q.Words) }

func (q question) askAnyone(words []string) string {
	for c := range q.nouns.objects(q.p, creature, nil) {
		if command := q.askOf(c, words); command != "" {
			return command
		}
	}
	return ""
}

// ofStory answers from an adventure's introduction, if that speaks of what is asked.
func (q question) ofStory() string {
	return either(introduces(q.p.room.Adventure, q.Words), "goal", "")
}
