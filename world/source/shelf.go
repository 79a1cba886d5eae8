package source

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// shelved is what is remembered of an adventure: what its file last made, and the last
// that was fit to play. Either may be nil.
type shelved struct{ latest, good *revision }

// revision is what one text of an adventure makes, whatever world it is in.
type revision struct {
	name, file, text string
	// art is the version of the pictures, if it shows any.
	art     string
	usedArt bool
	// draft is nil if there is an error.
	draft    *draft
	problems Problems
	tokens   int
	// settled is set once it has a place in a world, after which it may not change.
	settled bool
}

// candidate is an adventure that waits for its place in the world.
type candidate struct {
	*shelved
	name     string
	problems Problems
}

func (l *loader) newRevision(name, file, text string) *revision {
	own := l.forAdventure()
	own.keepText(file, text)
	d := own.buildAdventure(name, file, text)
	return &revision{name: name, file: file, text: text, art: l.art.version, usedArt: own.usedArt, draft: d, problems: own.findings(), tokens: own.tokens}
}

// loadAdventures checks every adventure, and returns their problems. It adds those
// that are sound to the site, unless that is nil because the world has an error.
func (f *Folder) loadAdventures(l *loader, s *site) Problems {
	candidates, problems := f.readAdventures(l)
	if s != nil {
		for _, p := range problems {
			s.LeftOut = append(s.LeftOut, p.String())
		}
		// Annexes go first, as their ids and numbers are the world's own.
		for _, c := range slices.SortedFunc(slices.Values(candidates), byRank) {
			c.admit(l, s)
		}
		slices.SortFunc(s.Adventures, func(a, b *atlas.Adventure) int { return strings.Compare(a.Name, b.Name) })
	}
	for _, c := range candidates {
		problems = append(problems, c.problems...)
	}
	return problems
}

// readAdventures also returns the problems of files that are no adventure's.
func (f *Folder) readAdventures(l *loader) (candidates []*candidate, strays Problems) {
	if l.stopped != nil {
		return nil, nil
	}
	shelf, lister := map[string]*shelved{}, l.forAdventure()
	lister.most.whose = "folder"
	var files []string
	if dir, found := l.onTop(adventuresDir); found {
		files = lister.list(dir, ".yaml", ".yml")
	}
	names, bytes, tokens := claims[string]{}, 0, 0
	for _, file := range files {
		at := position{file: file}
		if bytes > limit.AllAdventureBytes || tokens > limit.AllAdventureTokens {
			lister.stop(at, fmt.Sprintf("is left out, with those after it: together, adventures may have %s and %s keys, values and marks",
				limit.SpellBytes(limit.AllAdventureBytes), limit.Spell(limit.AllAdventureTokens)))
			break
		}
		name, fault := adventureName(path.Base(file))
		if fault != "" {
			lister.report(at, fault)
		} else if names.claim(lister, name, at, fmt.Sprintf("the name %q", name)) {
			c := &candidate{shelved: cmp.Or(f.shelf[name], &shelved{}), name: name}
			bytes += c.read(l, file)
			tokens += c.tokens()
			candidates, shelf[name] = append(candidates, c), c.shelved
		}
	}
	f.shelf = shelf
	return candidates, lister.findings()
}

// read makes a revision of the file unless it has one, and returns the bytes read.
func (c *candidate) read(l *loader, file string) int {
	own := l.forAdventure()
	text, _ := own.readYAML(file)
	same := func(r *revision) bool {
		return r != nil && r.file == file && r.text == text && (!r.usedArt || r.art == l.art.version)
	}
	switch {
	case own.failed():
		c.latest, c.problems = nil, own.findings()
		return own.bytes
	case same(c.good):
		c.latest = c.good
	case !same(c.latest):
		c.latest = l.newRevision(c.name, file, text)
	}
	c.problems = slices.Clone(c.latest.problems)
	return own.bytes
}

// tokens is what the larger of its revisions has, as either may be the one that is played.
func (c *candidate) tokens() int {
	none := &revision{}
	return max(cmp.Or(c.latest, none).tokens, cmp.Or(c.good, none).tokens)
}

func byRank(a, b *candidate) int {
	return cmp.Or(cmp.Compare(a.rank(), b.rank()), strings.Compare(a.name, b.name))
}

func (c *candidate) rank() int {
	for _, r := range []*revision{c.latest, c.good} {
		if r != nil && r.draft != nil && r.draft.adventure.Annex {
			return 0
		}
	}
	return 1
}

// admit gives the latest revision a place in the world, or else the last good one.
func (c *candidate) admit(l *loader, s *site) {
	if c.latest != nil && c.latest.draft != nil {
		placed, problems := s.place(l, c.latest)
		if c.problems = append(c.problems, problems...); placed != nil {
			c.latest, c.good = placed, placed
			return
		}
	}
	outcome := "is left out"
	if c.good != nil {
		if placed, _ := s.place(l, c.good); placed != nil {
			c.good, outcome = placed, "stays at its last good version"
		}
	}
	s.LeftOut = append(s.LeftOut, fmt.Sprintf("%s %s: %s", c.name, outcome, c.problems.Errors()[0]))
}
