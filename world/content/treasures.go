package content

import (
	"fmt"
	"strconv"
	"strings"
)

const (
	// minTreasures keeps a hoard of ten from being guessed blind.
	minTreasures = 60
	// maxWorth keeps the sum of a bank far from overflow.
	maxWorth = 1_000_000
)

func (l *loader) loadTreasures() {
	text, ok := l.read(treasuresFile)
	if !ok {
		return
	}
	listed := 0
	firstLine := map[string]int{}
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		if line = foldSpace(line); line == "" {
			continue
		}
		listed++
		at := position{treasuresFile, i + 1}
		treasure, ok := l.parseTreasure(at, line)
		if !ok {
			continue
		}
		key := strings.ToLower(treasure.Name)
		if first, taken := firstLine[key]; taken {
			l.report(at, fmt.Sprintf("%q is already on line %d", treasure.Name, first))
			continue
		}
		firstLine[key] = at.line
		l.atlas.Treasures = append(l.atlas.Treasures, treasure)
	}
	if listed < minTreasures {
		l.report(position{file: treasuresFile},
			fmt.Sprintf("the barn needs at least %d treasures, and this lists %d", minTreasures, listed))
	}
}

func (l *loader) parseTreasure(at position, line string) (Treasure, bool) {
	name, figure, found := strings.Cut(line, ":")
	name = strings.TrimSpace(name)
	worth, err := strconv.Atoi(strings.TrimSpace(figure))
	switch {
	case !found || name == "":
		l.report(at, `expected a name and a worth, as in "silver chalice: 40"`)
	case strings.Contains(name, ","):
		l.report(at, fmt.Sprintf("%q has a comma, which players type between guesses", name))
	case err != nil || worth < 1 || worth > maxWorth:
		l.report(at, fmt.Sprintf("the worth of %q must be a whole number from 1 to %d", name, maxWorth))
	default:
		return Treasure{Name: name, Worth: worth}, true
	}
	return Treasure{}, false
}
