// Package source reads and checks a world's files, and makes an atlas of them. Any
// goroutine but the world's may call it.
package source

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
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

// Load reads and checks the world in fsys. Any error is of type Problems, and holds
// the errors outside adventures. A broken adventure is named in the atlas's LeftOut.
func Load(fsys fs.FS) (*atlas.Atlas, error) { return (&Folder{FS: fsys}).loadOrFail() }

func (f *Folder) loadOrFail() (*atlas.Atlas, error) {
	a, problems, _ := f.load()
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

// loader reads a world, or one adventure, and gathers its problems.
type loader struct {
	// dir is where fsys lies on disk, or empty.
	dir  string
	fsys fs.FS
	top  []fs.DirEntry
	// texts are the files that were read, by their paths on disk.
	texts map[string]string
	art   gallery
	budget

	problems         Problems
	errors, warnings int
	// said has what is reported only at its first place.
	said map[string]bool
	// lostRoom and lostName are set once a mistake may have hidden a room, or an item
	// or flag. A name that is then unknown may be only its echo.
	lostRoom, lostName bool
	// tabbed is set once a tab has been reported in the file in hand.
	tabbed bool
	// derailed is set by a mistake that leaves the rest of a file in doubt.
	derailed bool

	// released is true for a folder with no world.yaml, and unlikeRelease if it has
	// none of the rooms that one must have.
	released, unlikeRelease bool
	// solo is true for an adventure outside any world.
	solo    bool
	usedArt bool
	// byPlayer is true for a player's adventure, which is work once its top has been
	// read. refusals counts the host's keys in it.
	byPlayer bool
	work     *atlas.Adventure
	refusals int
}

func newLoader(fsys fs.FS, dir string, most allowance) *loader {
	return &loader{fsys: fsys, dir: dir, texts: map[string]string{}, said: map[string]bool{}, budget: budget{most: most}}
}

func (l *loader) listTop() {
	var err error
	if l.top, err = l.readDir("."); err != nil {
		l.stop(position{file: "."}, err.Error())
	}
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
