package source

import "barnmud/world/atlas"

// ReadAdventure checks and proves the text of one adventure, which is plain UTF-8, and
// belongs to no world. The host's keys have no effect. It returns nil on any error.
func ReadAdventure(name string, text []byte) (*atlas.Adventure, Problems) {
	l, file := newLoader(nil, "", adventureAllowance), name+".yaml"
	l.solo, l.texts[file] = true, string(text)
	d := l.buildAdventure(name, file, string(text))
	if d == nil {
		return nil, l.findings()
	}
	d.setNumbers(d.chooseNumbers(nil))
	return d.adventure, l.findings()
}
