package source

import (
	"os"
	"path/filepath"
	"strings"

	"barnmud/world/atlas"
)

// LoadAdventure returns one adventure's file as a Solo atlas, or nil if it has an
// error. The host's keys are read, but have no effect.
func LoadAdventure(path string) (*atlas.Atlas, Problems) {
	dir, file := filepath.Dir(path), filepath.Base(path)
	l := newLoader(os.DirFS(dir), dir, adventureAllowance)
	l.solo, l.art = true, artBeside(dir)
	name, fault := adventureName(file)
	text, ok := l.readYAML(file)
	if !ok {
		return nil, l.findings()
	}
	d := l.buildAdventure(name, file, text)
	if fault != "" {
		l.warn(kindOdd, position{file: file}, "cannot join a world yet: "+fault)
	}
	if d == nil {
		return nil, l.findings()
	}
	d.setNumbers(d.chooseNumbers(nil))
	start := d.adventure.Start
	a := &atlas.Atlas{
		Name: d.adventure.Title, Solo: true, Story: &atlas.Story{}, Adventures: []*atlas.Adventure{d.adventure},
		Starts: []*atlas.Room{start}, Refuge: start, Socials: builtInSocials(),
	}
	a.Index()
	return a, l.findings()
}

// artBeside returns the pictures of the world whose adventures folder dir is, if it
// is one. Their mistakes are for that world's check to report.
func artBeside(dir string) gallery {
	whole, err := filepath.Abs(dir)
	if err != nil || !strings.EqualFold(filepath.Base(whole), adventuresDir) {
		return gallery{}
	}
	l := newLoader(os.DirFS(filepath.Dir(whole)), "", worldAllowance)
	l.listTop()
	if l.loadPictures(); l.failed() {
		return gallery{}
	}
	return l.art
}

// ReadAdventure checks and proves the text of one adventure, which is plain UTF-8, and
// belongs to no world. The host's keys have no effect. It returns nil on any error.
func ReadAdventure(name string, text []byte) (*atlas.Adventure, Problems) {
	l, file := newLoader(nil, "", adventureAllowance), name+".yaml"
	l.solo = true
	l.keepText(file, string(text))
	d := l.buildAdventure(name, file, string(text))
	if d == nil {
		return nil, l.findings()
	}
	d.setNumbers(d.chooseNumbers(nil))
	return d.adventure, l.findings()
}
