package world

import (
	"cmp"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// question is one that no verb accounts for. Each of its readings returns the command
// that would come nearest to answering it, or "". None moves the player or spends anything.
type question struct {
	*commands
	parse.Gist
	p *player
}

// readings are tried in order. Those that are sure go by a question's shape; the rest go
// by one of its words or by where it is asked, and so may miss the point.
var readings = []struct {
	read   func(question) string
	isSure bool
}{
	{question.ofWorth, true}, {question.ofWares, false}, {question.ofHearer, false}, {question.ofOwnState, true}, {question.ofBarn, false},
	{question.ofPlace, true}, {question.ofCommand, true}, {question.ofDanger, false}, {question.ofAddressee, false}, {question.ofSoul, false},
	{question.ofSubject, false}, {question.ofTopic, false}, {question.ofGame, false}, {question.ofLore, false}, {question.ofStory, false},
}

// answerQuestion reports whether typed was such a question. The player is always told
// what it was taken for, which also teaches the command.
func (c *commands) answerQuestion(p *player, typed string, v *verb, args string, s parse.Sentence) bool {
	if len(typed) > limit.CommandBytes || v != nil && (args == "" || v.whole || !mayLeaveOpen[v.name]) {
		return false
	}
	q := question{commands: c, Gist: parse.GistOf(typed), p: p}
	if v != nil && v.name == "help" && q.IsQuestion && q.OfSpeaker && q.offersHelp() {
		return true
	}
	if v == nil && !q.hasNoVerb(s) || v != nil && !q.isLeftOpen(v, args, s) {
		return false
	}
	if c.inBarn(p) && q.Asks == "how" && q.has("leave") {
		c.say(p, teach(msg.Plain, barnLeaves))
		return true
	}
	isGuess := q.Asks == "" && q.OfThing
	if !c.turns.loosely(p, v, typed) && (!isGuess || !c.turns.creatures.hearAlone(p, typed)) &&
		(s.Verb != "help" || !q.isAboutCommand(args) || !c.helpAbout(p, args)) {
		q.answer(typed)
	}
	return true
}

// offersHelp answers "how can I help him?", and reports whether that is what was asked.
func (q question) offersHelp() bool {
	_, whom, _ := strings.Cut(parse.Phrase(q.p.command), " help ")
	o, _ := q.nouns.quietly(q.p, whom)
	if word, _ := parse.FirstWord(whom); word == "you" || strings.HasPrefix(whom, "with any") {
		o, _ = q.nouns.hearer(q.p)
	}
	if o.is(creature | lostSoul) {
		q.offerNearest(q.p, "talk to "+either(o.is(creature), strings.ToLower(o.name), o.name))
	}
	return o.is(creature | lostSoul)
}

// isOfLastThing tells the "it" of "is it safe?" from that of "is it safe here?" and "is it safe to go?".
func (q question) isOfLastThing() bool {
	p, words := q.p, parse.Words(q.p.command)
	return q.OfThing && len(p.it) == 1 && p.it[0] != p.whom && !slices.Contains(words, "here") && (!q.has(dangerWords) || !slices.Contains(words, "to"))
}

func (q question) answer(typed string) {
	p := q.p
	if q.isOfLastThing() && len(q.Words) < limit.NounsPerCommand {
		q.Words = append(q.Words, strings.ToLower(p.it[0]))
	}
	for _, reading := range readings {
		switch command := reading.read(q); {
		case command == "":
			continue
		case reading.isSure:
			q.takeAs(p, command)
		default:
			if q.offerNearest(p, command); command == "exits" && q.has(dangerWords) && !p.inOwnWorld() && !q.inBarn(p) {
				q.say(p, text("Nothing harms you where you stand, and a way is safe to take unless that list warns of it."))
			}
		}
		return
	}
	if o, _ := q.nouns.addressee(p); q.inBarn(p) || !q.turns.creatures.respondAs(p, o, typed) {
		q.balk(p, joined(text("The game has no answer to that. "), q.whoMayKnow(p)))
	}
}

func (c *commands) takeAs(p *player, command string) {
	c.say(p, named(teach(msg.Faint, "(Taking that as `{name}`.)"), command))
	c.runInstead(p, command)
}

// offerNearest is takeAs for a command that may not be what was wanted.
func (c *commands) offerNearest(p *player, command string) {
	c.noteNearest(p, command)
	c.runInstead(p, command)
}

func (c *commands) noteNearest(p *player, command string) {
	c.say(p, named(teach(msg.Faint, "(The nearest that the game can come to that is `{name}`.)"), command))
}

func (c *commands) runInstead(p *player, command string) {
	if v, args, s := c.verbs.parse(command); !c.errands.attempt(p, command) {
		c.execute(p, command, v, args, s)
	}
}

// whoMayKnow points to where answers are to be had.
func (c *commands) whoMayKnow(p *player) msg.Line {
	advice := teach(msg.Plain, ownText(either(p.room.Adventure != nil, "`goal` says what to do, and `hint` helps if you are stuck.", "`goal` says what there is to do, and `help` lists the commands.")))
	if here := c.turns.creatures.names(p); len(here) > 0 {
		advice = joined(named(teach(msg.Plain, "You could `talk to {name}`. "), strings.ToLower(here[0])), advice)
	}
	if len(c.place(p.room).players) > 1 {
		advice = joined(advice, teach(msg.Plain, " `say WORDS` asks the players here."))
	}
	return advice
}

// hasNoVerb reports whether a sentence with none of the game's verbs is a question that nothing else would answer.
func (q question) hasNoVerb(s parse.Sentence) bool {
	switch {
	case s.Verb == "show":
		return parse.IsClause(s.Rest)
	case !q.IsQuestion, q.Asks == "" && q.byName[naming.Fold(bareName(s.Typed))] != nil && !parse.IsSmall(s.Typed):
		return false
	case s.Verb == "hello":
		// "Is anyone there?" is a greeting, and "is anyone selling swords?" is not.
		return s.Rest != "" && len(q.Words) > 1 && q.Words[0] != s.Typed || s.Typed == "are you" && len(q.Words) > 0 && q.ofHearer() != ""
	}
	return stockReplies[s.Verb] == nil && !q.turns.knowsVerb(q.p, s.Verb) && (s.Rest != "" || q.Asks != "") && q.nearest(s.Typed) == ""
}

// mayLeaveOpen has the verbs that a question can start like.
var mayLeaveOpen = map[string]bool{
	"who": true, "goal": true, "hp": true, "inventory": true, "exits": true, "help": true, "get": true, "give": true, "explain": true, "look": true, "read": true, "find": true,
}

// isLeftOpen reports whether one of those would leave the question unanswered.
func (q question) isLeftOpen(v *verb, args string, s parse.Sentence) bool {
	switch v.name {
	case "help":
		return q.Asks == "how" || s.Typed == "help" && parse.IsRemark(q.p.command) && q.soulHelped(q.p, s) == ""
	case "get":
		return q.IsQuestion && !q.nouns.names(q.p, parse.Split(args).First, lyingKinds) && q.ofLore() != ""
	case "give":
		return strings.HasPrefix(strings.ToLower(args), "me ")
	case "explain":
		return !q.isNamed(v, args) || q.ofAddressee() != "" && !q.nouns.names(q.p, args, anyKind)
	case "look", "read", "find":
		return (q.IsQuestion || parse.IsClause(args)) && !q.isNamed(v, args)
	}
	return q.IsQuestion && len(parse.GistOf(args).Words) > 0 && s.Typed != "am i ready" && !strings.HasPrefix(s.Typed, "how do")
}

// isNamed reports whether all of some words are the name of something that a verb can speak of.
func (q question) isNamed(v *verb, args string) bool {
	noun := parse.ReadNoun(args)
	o, isHere := q.nouns.quietly(q.p, args)
	switch {
	case noun.Pronoun:
		return isHere && (!o.is(beingKinds) || noun.Personal || q.Asks == "who")
	case parse.IsClause(args):
		return q.nouns.names(q.p, args, anyKind)
	case isHere || q.verbs.screen(args) != nil || q.byName[naming.Fold(args)] != nil:
		return true
	case v.name == "find":
		return q.moves.placesNamed(q.p, args) != nil || isOneOf(args, "everyone", "everybody", "people", "players", "anyone") ||
			q.p.room.Adventure != nil && q.ofSubject() == "" && q.ofGame() == ""
	}
	// A short name may be a command's, a topic's or a lost soul's.
	return len(noun.Words) == 1 && q.ofStory() == "" && q.ofSubject() == ""
}

// isAboutCommand tells "how do I whisper?" from "how long is it?" and "how do I get the mill going?".
func (q question) isAboutCommand(args string) bool {
	word, rest := parse.FirstWord(args)
	if q.Asks != "how" || isOneOf(word, "much", "many", "long", "far", "old", "come", "did", "is", "are", "was", "about") ||
		q.p.inOwnWorld() && rest != "" && q.verbs.byWord[strings.ToLower(word)] == nil {
		return false
	}
	isLight := isOneOf(word, "get", "go", "make", "use", "find", "open") && rest != "" && !isOneOf(rest, "things", "items", "stuff", "something")
	return !isLight || !q.p.inOwnWorld() && q.topicAmong(q.Words) != nil
}

func (q question) has(words string) bool {
	return slices.ContainsFunc(strings.Fields(words), func(word string) bool { return slices.Contains(q.Words, word) })
}

// ifKnown returns a command if the world has its verb.
func (q question) ifKnown(command string) string {
	word, _ := parse.FirstWord(command)
	return either(q.verbs.byWord[word] != nil || stockReplies[word] != nil, command, "")
}

// ofWorth looks at the treasure whose worth is asked, wherever it is.
func (q question) ofWorth() string {
	if !q.has("value") && !slices.Contains(parse.Words(q.p.command), "worth") {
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
	return either(q.Asks == "how" && !q.OfSpeaker && slices.Contains(parse.Words(q.p.command), "much") || q.has("sale sell sells selling price prices cost costs buy cheap cheapest cheaper afford"), "wares", "")
}

// ofHearer puts a question with "you" in it to whoever is being spoken to.
func (q question) ofHearer() string {
	o, ok := q.nouns.hearer(q.p)
	if !q.OfHearer || !ok || o.is(person) {
		return ""
	}
	return cmp.Or(q.askOf(o, q.Words), "talk to "+strings.ToLower(o.name))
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

// stateWords are what a player may ask of their own state, and the command that shows it.
var stateWords = []struct{ words, command string }{
	{"save saved saves progress", "save"},
	{"carry carrying holding wearing equipped pockets inventory", "inventory"},
	{"money gold coins cash rich afford purse score points rank standing", "score"},
	{"been visited explored rooms", "map"},
	{"quests threads secrets", "journal"},
}

func (q question) ofOwnState() string {
	if !q.OfSpeaker || q.Asks == "where" || q.Asks == "how" && !q.has("carrying") && !slices.Contains(parse.Words(q.p.command), "have") {
		return ""
	}
	for _, row := range stateWords {
		if q.has(row.words) {
			return q.ifKnown(row.command)
		}
	}
	return either(q.Asks == "how" && q.has("health hp lives life"), "hp", "")
}

// ofCommand is for "what does HP mean?" and "what does bank do?".
func (q question) ofCommand() string {
	if q.Asks != "what" || len(q.Words) != 1 || !strings.HasPrefix(parse.Phrase(q.p.command), "what does ") || q.nouns.names(q.p, q.Words[0], anyKind) {
		return ""
	}
	return either(q.verbs.byWord[q.Words[0]] != nil, "help "+q.Words[0], "")
}

func (q question) ofBarn() string {
	return either(q.inBarn(q.p) && q.topic("barn") != nil && !q.has("quit leave") && q.Asks != "who", "help barn", "")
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
		if found, fit := q.moves.knownPlaces(q.p, []string{word}); fit >= parse.Whole && len(found) == 1 && found[0] != q.p.room && !q.nouns.names(q.p, word, anyKind) {
			return "find " + strings.ToLower(found[0].Title)
		}
	}
	return ""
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
	isHidden := slices.ContainsFunc(parse.Words(q.p.command), func(word string) bool { return isOneOf(word, "under", "behind", "inside", "hidden") })
	return either(isHidden, "search ", "look ") + strings.ToLower(o.name)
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
var gameWords = []struct{ words, command string }{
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
	if slices.Contains(parse.Words(q.p.command), "out") && len(q.Words) == 0 {
		return either(q.p.room.Adventure != nil, "help leave", "exits")
	}
	for _, row := range gameWords {
		if q.has(row.words) {
			return q.ifKnown(row.command)
		}
	}
	return ""
}

// ofStory answers from an adventure's introduction, if that speaks of what is asked.
func (q question) ofStory() string {
	return either(introduces(q.p.room.Adventure, q.Words), "goal", "")
}

// introduces reports whether one of some words is in an adventure's introduction or
// checklist. The adventure may be nil.
func introduces(a *atlas.Adventure, words []string) bool {
	if a == nil {
		return false
	}
	told := spell.Words(a.Intro[:min(len(a.Intro), limit.MentionBytes)])
	if a.Villain != nil && a.Words.Checklist != "" {
		for _, fact := range a.Villain.Needs[:min(len(a.Villain.Needs), limit.Named)] {
			told = spell.AppendWords(told, either(fact.IsItem, fact.Name, ""))
		}
	}
	return slices.ContainsFunc(words, func(word string) bool { return !parse.IsSmall(word) && parse.Has(told, word) })
}
