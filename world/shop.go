package world

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
	"barnmud/world/spell"
)

// shop sells titles and things to wear.
type shop struct {
	*kernel
	journal  *journal
	nouns    *nouns
	replies  *replies
	standing *standing
	turns    *turns
}

func (s *shop) verbs() []verb {
	noShop := s.atlas.Shop == nil
	// These go by way of the stock replies, which a world that has lost its shop still has.
	answered := func(name string) func(*player, string) {
		return func(p *player, typed string) {
			if !s.doOwnAction(p, typed) {
				s.replies.answer(p, parse.Sentence{Verb: name, Typed: name, Rest: typed})
			}
		}
	}
	return []verb{
		{name: "wares", aliases: []string{"shop", "browse", "price", "prices"}, lacks: noShop, kind: shows, group: handling, args: "[WARE|titles|things]",
			run: s.browse, offers: s.wareNames,
			help: "At the shop, list the titles and things to wear that are for sale, or look at one. Anywhere else, learn where the shop is."},
		{name: "buy", lacks: noShop, group: handling, args: "WARE|NUMBER", run: s.buy, offers: s.wareNames,
			help: "Buy a title or a thing to wear, for good. It is paid from your purse, which is the worth that you have banked and not yet spent, and then in treasure that you carry. Your standing never falls."},
		{name: "wear", lacks: noShop, group: handling, args: "THING", run: answered("wear"), offers: ownedNames,
			help: "Put on something that you have bought, for others to see. There is no need to put on anything else: what you carry is ready for use."},
		{name: "remove", lacks: noShop, group: handling, args: "THING|all", run: answered("remove"), offers: ownedNames,
			help: "Take off something that you have bought. You keep it."},
		{name: "title", lacks: noShop, group: yourself, args: "[TITLE|none]", run: answered("title"), offers: ownedNames,
			help: "List the titles that you have bought, or choose the one that follows your name."},
	}
}

// doOwnAction lets a verb on its own mean the room's action, as "buy" does "buy beer".
func (s *shop) doOwnAction(p *player, typed string) bool {
	return typed == "" && !s.atShop(p) && s.turns.loosely(p, nil, p.command)
}

func (k *kernel) atShop(p *player) bool { return k.atlas.Shop != nil && p.room == k.atlas.Shop.Room }

func (s *shop) wareNames(p *player) []string {
	return objectNames(slices.Collect(s.nouns.objects(p, forSale, nil)))
}

// ware returns the one that is sold under a name, or nil.
func (s *shop) ware(name string) *atlas.Ware {
	if s.atlas.Shop == nil {
		return nil
	}
	wares := s.atlas.Shop.Wares
	if i := slices.IndexFunc(wares, func(w atlas.Ware) bool { return strings.EqualFold(w.Name, name) }); i >= 0 {
		return &wares[i]
	}
	return nil
}

// directions is a sentence that leads to the wares.
func (s *shop) directions(p *player) msg.Line {
	stall := s.atlas.Shop
	switch {
	case s.atShop(p):
		return named(teach(msg.Plain, "`wares` lists what {name} sells."), the(stall.Seller)+stall.Seller)
	case p.inOwnWorld():
		return text("There is no shop inside an adventure.")
	case stall.Elsewhere != "":
		return worded(msg.Plain, stall.Elsewhere)
	}
	return joined(text(titled(stall.Seller)+" keeps the shop: "), named(teach(msg.Plain, "`go to {name}`."), strings.ToLower(stall.Room.Title)))
}

func (s *shop) browse(p *player, typed string) {
	switch {
	case !s.atShop(p):
		s.balk(p, s.directions(p))
	case !s.list(p, typed):
		if w, _ := s.choose(p, typed); w != nil {
			s.describe(p, w.Name)
		}
	}
}

// list shows all the wares, or the sort that typed names, and reports whether it names any.
func (s *shop) list(p *player, typed string) bool {
	stall, sort := s.atlas.Shop, parse.Phrase(parse.Split(typed).First)
	all := sort == "" || parse.Has([]string{"ware", "something", "anything", parse.Phrase(stall.Seller)}, sort)
	if use := parse.Split(typed); all && use.Link == "to" && !isOneOf(use.Second, "wear", "put on", "buy") {
		s.say(p, joined(text("Only titles and things to wear are for sale. "), s.directions(p)))
		return true
	}
	isWanted := func(w atlas.Ware) bool {
		return all || parse.Same(sort, either(w.Slot == "", "title", "thing")) || parse.Same(sort, w.Slot)
	}
	if !slices.ContainsFunc(stall.Wares, isWanted) {
		return false
	}
	s.say(p, worded(msg.Plain, stall.Greeting, "These are for sale."))
	s.say(p, text(s.funds(p)))
	for i, w := range stall.Wares {
		if !isWanted(w) {
			continue
		}
		if i == 0 || stall.Wares[i-1].Slot != w.Slot {
			s.say(p, msg.Text(msg.Title, either(w.Slot == "", "Titles", capitalised(w.Slot))))
		}
		number := strconv.Itoa(i + 1)
		s.say(p, msg.Line{Hang: 6, Spans: []msg.Span{
			span(msg.Faint, strings.Repeat(" ", 4-len(number))+number+". "), wareLink(w.Name, "wares"),
			span(msg.Faint, " - "), plain(either(p.Bought(w.Name) != nil, "yours", strconv.Itoa(w.Price))),
		}})
	}
	// The whole list may have pushed the purse off the screen.
	s.say(p, joined(text(either(all, s.funds(p)+" ", "")), teach(msg.Plain, "`look WARE` or `buy WARE`, by its name or its number.")))
	s.advise(p)
	if len(p.Treasure) > 0 && s.atlas.Bank != nil {
		s.say(p, aside("Treasure that is banked first buys just as much, and counts towards your standing too."))
	}
	return true
}

// advise tells one who can afford nothing, and has bought nothing, how treasure is come by.
func (s *shop) advise(p *player) {
	if len(p.Owned) == 0 && s.affordable(p) == nil && s.atlas.Shop.Penniless != "" {
		s.say(p, worded(msg.Plain, s.atlas.Shop.Penniless))
	}
}

func wareLink(name, verb string) msg.Span {
	return msg.Span{Text: name, Style: msg.Item, Command: verb + " " + strings.ToLower(name)}
}

// wareNumber reads "7", "#7" and "number 7".
func wareNumber(typed string) (int, bool) {
	typed, _ = cutWord(typed, "number", "no", "no.", "item")
	n, err := strconv.Atoi(strings.TrimPrefix(typed, "#"))
	return n, err == nil
}

// choose returns the ware that p means, and whether it was mistyped, or tells p why none.
func (s *shop) choose(p *player, typed string) (w *atlas.Ware, isGuess bool) {
	wares := s.atlas.Shop.Wares
	// Neither whom it is bought from nor that it is a title is part of its name.
	if words := parse.ReadNoun(typed).Words; len(words) > 1 && words[0] == "title" && !s.nouns.names(p, typed, forSale) {
		typed = strings.Join(words[1:], " ")
	}
	if first := parse.Split(typed).First; first != "" && !s.nouns.names(p, typed, forSale) {
		typed = first
	}
	if n, ok := wareNumber(typed); ok {
		if n < 1 || n > len(wares) {
			s.balk(p, named(teach(msg.Plain, "The `wares` are numbered from 1 to {name}."), strconv.Itoa(len(wares))))
			return nil, false
		}
		p.it = append(p.it[:0], wares[n-1].Name)
		return &wares[n-1], false
	}
	if found, _ := s.nouns.best(p, spell.Words(typed), forSale, parse.Exact); len(found) == 1 {
		p.remember(found)
		return s.ware(found[0].name), false
	}
	notSold := func(string) {
		s.balk(p, joined(text(`There is no "`+excerpt(cmp.Or(parse.ReadNoun(typed).Text, typed))+`" for sale. `), s.directions(p)))
	}
	wanted, _ := parse.List(typed)
	noun := wanted[0]
	if len(wanted) > 1 || noun.Count == parse.All || noun.Count > 1 || len(p.chosen) > 1 {
		s.balk(p, text("One at a time, and one of each is all that anyone may have."))
		return nil, false
	}
	// What else is in sight must not be asked about, or taken for a slip.
	_, fit := s.nouns.best(p, noun.Words, forSale, parse.Slip)
	if fit == parse.None && !noun.Pronoun {
		notSold(typed)
		return nil, false
	}
	found := s.nouns.resolve(p, noun, forSale, notSold)
	if found == nil {
		return nil, false
	}
	if !found[0].is(forSale) {
		notSold(typed)
		return nil, false
	}
	p.remember(found[:1])
	return s.ware(found[0].name), fit == parse.Slip
}

// lookAt is for words that name nothing else, and reports whether they name a ware.
func (s *shop) lookAt(p *player, typed string) bool {
	if _, isNumber := wareNumber(typed); s.atShop(p) && (isNumber || s.nouns.names(p, typed, forSale)) {
		s.browse(p, typed)
		return true
	}
	if !s.nouns.names(p, typed, owned) {
		return false
	}
	if o, ok := s.nouns.one(p, typed, owned); ok {
		s.describe(p, o.name)
	}
	return true
}

// describe is for a ware that is for sale here, or that p owns.
func (s *shop) describe(p *player, name string) {
	w, own := s.ware(name), p.Bought(name)
	if w == nil {
		s.say(p, text("They are not to be had any more."))
	} else {
		s.sayText(p, msg.Plain, w.Description)
	}
	var wording ownText
	switch {
	case own == nil:
		s.say(p, joined(text("Price of "+wareCalled(w.Name, w.Slot)+": "+strconv.Itoa(w.Price)+". "+s.funds(p)),
			named(teach(msg.Plain, ownText(either(w.Price <= s.wealth(p), " You could `buy {name}`.", ""))), strings.ToLower(name))))
		return
	case own.Slot == "" && own.Worn:
		wording = "You go by {it}. `title none` lays it aside."
	case own.Slot == "":
		wording = "You own {it}, and could go by it: `title {name}`."
	case own.Worn:
		wording = "You are wearing {it}, and could `remove {name}`."
	default:
		wording = "You own {it}, and could `wear {name}`."
	}
	s.say(p, aboutPurchase(wording, own))
}

// wareCalled is a ware's name as it stands in a sentence.
func wareCalled(name, slot string) string {
	return either(slot == "", `the title "`+name+`"`, the(name)+name)
}

func aboutPurchase(wording ownText, own *record.Purchase) msg.Line {
	return filled(teach(msg.Plain, wording), "{name}", strings.ToLower(own.Name), "{it}", wareCalled(own.Name, own.Slot))
}

func (s *shop) buy(p *player, typed string) {
	switch {
	case s.doOwnAction(p, typed):
	case !s.atShop(p):
		s.balk(p, joined(text(either(typed == "" || p.inOwnWorld(), "", "You cannot buy that here. ")), s.directions(p)))
	case !s.list(p, typed):
		w, isGuess := s.choose(p, typed)
		if w == nil {
			return
		}
		// A guess at what was meant must not cost anything.
		if isGuess && len(p.chosen) == 0 {
			s.suggest(p, msg.Line{}, "buy "+strings.ToLower(w.Name), "")
			return
		}
		s.sell(p, w)
	}
}

func (s *shop) sell(p *player, w *atlas.Ware) {
	stall, called := s.atlas.Shop, wareCalled(w.Name, w.Slot)
	switch short := w.Price - s.wealth(p); {
	case p.Bought(w.Name) != nil:
		s.balk(p, text("You own "+called+" already."))
	case len(p.Owned) >= limit.WaresOwned:
		s.balk(p, text("You own "+strconv.Itoa(limit.WaresOwned)+" wares, which is all that anyone may."))
	case short > 0:
		s.say(p, worded(msg.Plain, stall.TooDear, "You cannot afford that."))
		s.balk(p, s.withTopic(p, text("The price is "+strconv.Itoa(w.Price)+", and you are "+strconv.Itoa(short)+" short. "+s.funds(p)), "treasure"))
		s.advise(p)
	default:
		paid := s.pay(p, w.Price)
		p.Owned = append(p.Owned, record.Purchase{Name: w.Name, Slot: w.Slot})
		s.say(p, msg.Text(msg.Good, "You have bought "+called+" for "+strconv.Itoa(w.Price)+"."))
		s.say(p, text(paid.String()+" "+s.funds(p)))
		if stall.Sold != "" {
			s.say(p, worded(msg.Plain, stall.Sold))
		}
		s.putOn(p, p.Bought(w.Name))
		s.announce(p, "buys "+called+".")
		s.journal.setFlags(p, stall.Sets)
	}
}

// affordable lists the commands that would buy something now.
func (s *shop) affordable(p *player) (commands []string) {
	if !s.atShop(p) {
		return nil
	}
	wealth := s.wealth(p)
	for _, w := range s.atlas.Shop.Wares {
		if w.Price <= wealth && p.Bought(w.Name) == nil {
			commands = append(commands, "buy "+strings.ToLower(w.Name))
		}
	}
	return commands
}
