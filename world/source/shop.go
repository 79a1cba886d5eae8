package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

const (
	shopFile      = "shop.yaml"
	defaultChange = "farthing"
)

var (
	shopForm = &form{
		keys:     []string{"room", "seller", "change", "greeting", "sold", "too dear", "penniless", "elsewhere", "sets", "titles", "things"},
		required: []string{"room", "seller"}, example: "room: Market and seller: grocer",
	}
	titleForm = newForm("- {name: the Bold, price: 50}", "name price", "description").or("name", "title").or("price", "cost")
	wareForm  = newForm("- {name: tall hat, slot: head, price: 50}", "name slot price", "description").or("price", "cost")
)

// shopPlan is a shop, before the names that it shares with the world are looked up.
type shopPlan struct {
	*atlas.Shop
	room, change ref
	sets         []ref
}

// loadShop reads shop.yaml. A folder in the released format has the built-in one, if that fits it.
func (l *loader) loadShop(a *atlas.Atlas, areas *draft) *atlas.Shop {
	file, found := l.onTop(shopFile, "shop.yml")
	switch {
	case found:
		plan := l.readShop(file)
		plan.Room, plan.Sets = l.room(areas, plan.room), lowered(plan.sets)
		l.checkSets(a.Story, plan.sets, "a purchase")
		return l.placeShop(a, plan)
	case l.released:
		own := builtIn()
		plan := own.readShop(shopFile)
		if titled := areas.byTitle[strings.ToLower(plan.room.name)]; titled != nil {
			plan.Room = titled[0].Room
		}
		return own.placeShop(a, plan)
	}
	return nil
}

// placeShop returns nil for a shop that does not fit the world.
func (l *loader) placeShop(a *atlas.Atlas, plan shopPlan) *atlas.Shop {
	if a.Barn != nil && plan.Room == a.Barn.Room {
		l.report(plan.room.at, fmt.Sprintf("%q is the barn, which can be nothing else; choose another room", plan.room.name))
	}
	taken := a.ThingNamed(plan.Change)
	if treasure := a.Treasure(taken); treasure != nil && treasure.Worth == 1 {
		plan.Change = taken
	} else if taken != "" || spell.Bare(plan.Change) == atlas.Lantern {
		l.report(plan.change.at, fmt.Sprintf(`change cannot be given in %q, which is an item or a treasure worth more than 1; give "change" another name`, plan.Change))
	}
	if plan.Room == nil || l.failed() {
		return nil
	}
	return plan.Shop
}

func (l *loader) readShop(file string) shopPlan {
	before := l.errors
	fields := l.readWhole(file, "a shop", shopForm)
	sentence := func(key string) string { return foldSpace(l.text(fields.get(key))) }
	plan := shopPlan{
		room: l.ref(fields.written("room")), sets: l.refs(fields.get("sets")), change: ref{at: cmp.Or(fields.get("change").at, position{file: file})},
		Shop: &atlas.Shop{
			Seller: l.shopName(fields.written("seller")), Change: cmp.Or(l.shopName(fields.get("change")), defaultChange),
			Greeting: sentence("greeting"), Sold: sentence("sold"), TooDear: sentence("too dear"), Elsewhere: sentence("elsewhere"),
			Penniless: sentence("penniless"),
		},
	}
	names := claims[string]{}
	plan.Wares = l.wares(l.entries(fields.get("titles"), "a title"), titleForm, names)
	plan.Wares = append(plan.Wares, bySlot(l.wares(l.entries(fields.get("things"), "a thing"), wareForm, names))...)
	if len(plan.Wares) == 0 && l.errors == before {
		l.report(position{file: file}, `has nothing to sell; add "titles:" or "things:", or delete the file to have no shop`)
	}
	l.endWhole()
	return plan
}

func (l *loader) wares(entries []value, f *form, names claims[string]) (wares []atlas.Ware) {
	for _, entry := range entries {
		fields := l.mapping(entry, f)
		name := fields.written("name")
		ware := atlas.Ware{Name: l.shopName(name), Slot: strings.ToLower(l.shopName(fields.written("slot"))), Description: l.text(fields.get("description"))}
		ware.Price, _ = l.integer(fields.written("price"), 1, limit.Worth)
		names.claim(l, spell.Bare(ware.Name), name.at, fmt.Sprintf("the name %q", ware.Name))
		if len(names) > limit.Wares {
			l.stopOverLimit(entry.at, limit.Spell(limit.Wares)+" wares")
			break
		}
		wares = append(wares, ware)
	}
	return wares
}

// bySlot brings together the things of each slot, and otherwise keeps their order.
func bySlot(things []atlas.Ware) []atlas.Ware {
	first := func(w atlas.Ware) int {
		return slices.IndexFunc(things, func(other atlas.Ware) bool { return other.Slot == w.Slot })
	}
	return slices.SortedStableFunc(slices.Values(things), func(a, b atlas.Ware) int { return first(a) - first(b) })
}

// shopName reads a name that a player can type, and that is short enough for a list.
func (l *loader) shopName(v value) string {
	name := l.name(v)
	switch {
	case name == "" || !l.fitLetters(v.at, v.label, name, limit.WareLetters):
	case strings.ContainsAny(name, ",;"):
		l.report(v.at, fmt.Sprintf("%q has a comma or a semicolon, which players type between commands", name))
	case !strings.ContainsFunc(name, unicode.IsLetter) || len(parse.ReadNoun(name).Words) == 0:
		l.reportWordless(v.at, name)
	default:
		return name
	}
	return ""
}
