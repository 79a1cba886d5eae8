// Package source reads and checks a world's files, and makes an atlas of them. It also
// reads one adventure alone (solo.go), and a player's (work.go). Any goroutine but the
// world's may call it.
//
// A file is decoded (files.go), cut into pieces (outline.go) and parsed a piece at a time
// (piece.go). Its keys (forms.go) are read into a draft (draft.go), whose names are then
// looked up (link.go, facts.go). An adventure is proven (adventure.go), kept for the next
// load (shelf.go) and given its place in the world (site.go). Each step spends from a
// budget (budget.go), and goes on past a mistake where it can (problems.go).
package source

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"

	"barnmud/world/atlas"
)

// The layout of a world's folder.
const (
	worldFile       = "world.yaml"
	socialsFile     = "socials.yaml"
	areasDir        = "areas"
	adventuresDir   = "adventures"
	artDir          = "art"
	treasuresFile   = "treasures.txt"
	inscriptionFile = "inscription.txt"
)

// Folder is a world's files, and what was last made of them.
type Folder struct {
	FS fs.FS
	// Dir is where FS lies on disk, to go in front of each problem's path, or empty.
	Dir string

	mu    sync.Mutex
	areas *areas
	// shelf is by the adventures' names.
	shelf map[string]*shelved
}

// OpenDir returns the world's folder at dir, unread.
func OpenDir(dir string) (*Folder, error) {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf(`there is no folder %q; "barnmud world init" makes one`, dir)
	case err != nil:
		return nil, fmt.Errorf("cannot open the world: %w", err)
	case !info.IsDir():
		return nil, fmt.Errorf("%q is a file; name the world's folder, which holds %s and %s/", dir, worldFile, areasDir)
	}
	return &Folder{FS: os.DirFS(dir), Dir: dir}, nil
}

// Load reads and checks the world in fsys. Any error is of type Problems, and holds
// the errors outside adventures. A broken adventure is named in the atlas's LeftOut.
func Load(fsys fs.FS) (*atlas.Atlas, error) {
	a, problems, _ := (&Folder{FS: fsys}).load()
	if a == nil {
		return nil, problems.Errors()
	}
	return a, nil
}

// Load returns every error and warning, and the atlas unless the world itself has an
// error. An adventure whose file has not changed since the last call is the very same
// one, and so are the areas' rooms if no area or picture has changed. An adventure
// that has become broken stays as it last was.
func (f *Folder) Load() (*atlas.Atlas, Problems) {
	a, ofWorld, ofAdventures := f.load()
	return a, append(ofWorld, ofAdventures...)
}

func (f *Folder) load() (a *atlas.Atlas, ofWorld, ofAdventures Problems) {
	f.mu.Lock()
	defer f.mu.Unlock()
	l := newLoader(f.FS, f.Dir, worldAllowance)
	l.listTop()
	l.loadPictures()
	a = &atlas.Atlas{Opening: l.art.pictures["opening"]}
	plan := l.loadPlan(a)
	a.Socials = l.loadSocials()
	land := f.loadAreas(l)
	if land == nil && l.released && l.unlikeRelease {
		return nil, Problems{l.missingWorldFile()}, nil
	}
	a.Inscription = l.loadInscription(plan.inscription.given())
	a.Treasures = l.loadTreasures(plan.barn.given(), land.drafts()...)
	if land != nil {
		a.Rooms, a.Story = land.rooms(), land.story
		l.placeParts(a, plan, land.draft)
		l.placeNoticeboard(a, land.draft)
	}
	var site *site
	if !l.failed() {
		site = newSite(a, land)
	}
	ofAdventures = f.loadAdventures(l, site)
	if site != nil {
		l.placeDestinations(a, plan, land.draft)
		a.Index()
		a.Shop, a.Errands = l.loadShop(a, land.draft), l.loadErrands(a)
		// A thing may lead into an adventure that is left out, which must not stop the world.
		if len(a.LeftOut) == 0 {
			l.checkLeads(land.draft, a.Exits)
		}
	}
	if l.failed() {
		return nil, l.findings(), ofAdventures
	}
	l.checkPaths(land.draft, a.Starts, a.Exits)
	return a, l.findings(), ofAdventures
}

// versionOf returns a short name that changes whenever the texts do.
func versionOf(texts ...string) string {
	sum := sha256.New()
	for _, text := range texts {
		_, _ = fmt.Fprintf(sum, "%d:%s", len(text), text)
	}
	return hex.EncodeToString(sum.Sum(nil)[:8])
}

func (l *loader) loadInscription(needed bool) []string {
	file, found := l.onTop(inscriptionFile)
	if !found && !needed {
		return nil
	}
	text, ok := l.readLines(file, spaceTabs)
	lines := trimmedLines(text)
	for i, line := range lines {
		lines[i] = foldSpace(line)
	}
	if ok && len(lines) == 0 {
		l.report(position{file: file}, "is empty; it should hold the verse that greets every player")
	}
	return slices.Clip(oneBlankAtMost(lines))
}
