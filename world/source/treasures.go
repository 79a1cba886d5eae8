package source

import (
	"fmt"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/spell"
)

// loadTreasures reads the treasures, whose names must differ from those of the drafts' items.
func (l *loader) loadTreasures(forBarn bool, drafts ...*draft) (treasures []atlas.Treasure) {
	file, found := l.onTop(treasuresFile)
	if !found && !forBarn {
		return nil
	}
	text, ok := l.read(file, limit.FileBytes, spaceTabs)
	if !ok {
		return nil
	}
	listed := 0
	taken := l.takenNames(drafts)
	at := position{file: file}
	for line := range strings.SplitSeq(text, "\n") {
		at.line++
		line, _, _ = strings.Cut(line, "#")
		if line = foldSpace(line); line == "" {
			continue
		}
		if listed++; listed > limit.Treasures {
			l.stopOverLimit(at, limit.Spell(limit.Treasures)+" treasures")
			return nil
		}
		treasure, ok := l.parseTreasure(at, line)
		if !ok {
			continue
		}
		key := spell.Bare(treasure.Name)
		if why := taken[key]; why != "" {
			l.report(at, fmt.Sprintf("%q %s; give it another name", treasure.Name, why))
			continue
		}
		taken[key] = fmt.Sprintf("reads the same as %q, already on line %d", treasure.Name, at.line)
		treasures = append(treasures, treasure)
	}
	if forBarn && listed < limit.FewestTreasures {
		l.report(position{file: file},
			fmt.Sprintf("the barn needs at least %d treasures, and this lists %d", limit.FewestTreasures, listed))
	}
	return treasures
}

// takenNames says why each name that players type for something else cannot be
// a treasure's. Its keys are bare, as players' words are when they are matched.
func (l *loader) takenNames(drafts []*draft) map[string]string {
	taken := map[string]string{
		"":        "has no letters to type",
		"all":     "is the word for everything at once",
		"lantern": "is the name of the lantern that releases a soul",
	}
	for _, answer := range []string{"enter", "leave", "again", "play again", "quit"} {
		taken[spell.Bare(answer)] = "is one of the barn's answers"
	}
	for _, d := range drafts {
		for _, item := range d.story.Items {
			taken[spell.Bare(item.Name)] = fmt.Sprintf("reads the same as the item %q at %s", item.Name, l.onDisk(d.itemsAt[item]))
		}
	}
	return taken
}

func (l *loader) parseTreasure(at position, line string) (atlas.Treasure, bool) {
	name, figure, found := strings.Cut(line, ":")
	name = strings.TrimSpace(name)
	worth, err := strconv.Atoi(strings.TrimSpace(figure))
	switch {
	case !found || name == "":
		l.report(at, `expected a name and a worth, as in "silver chalice: 40"`)
	case !l.fitName(at, "the name", name):
	case strings.Contains(name, ","):
		l.report(at, fmt.Sprintf("%q has a comma, which players type between guesses", name))
	case err != nil || worth < 1 || worth > limit.Worth:
		l.report(at, fmt.Sprintf("the worth of %q must be a whole number from 1 to %d", name, limit.Worth))
	default:
		return atlas.Treasure{Name: name, Worth: worth}, true
	}
	return atlas.Treasure{}, false
}
