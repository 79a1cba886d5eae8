package source_test

import (
	"errors"
	"maps"
	"testing"
	"testing/fstest"

	"barnmud/world/msg"
	"barnmud/world/source"
)

// FuzzWorldFiles replaces one of a world's files, or adds an area. The result
// must be a world, or problems that are fit to print.
func FuzzWorldFiles(f *testing.F) {
	names := []string{"areas/extra.yaml", "areas/house.yaml", "treasures.txt", "art/ghost.txt", "inscription.txt"}
	sound := copyWorld(f)
	f.Add(uint8(0), []byte("area: A\nrooms:\n  - {id: a, number: 9, title: \"A\\e\", at: {x: 1, y: 1}, description: 'd', exits: {n: Village},\n"+
		"     items: [{name: i, description: d}], things: [{names: [t], description: d}], talk: [t], art: ghost}\n"))
	for i, name := range names[1:] {
		f.Add(uint8(i+1), sound[name].Data)
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		files := maps.Clone(sound)
		files[names[int(which)%len(names)]] = &fstest.MapFile{Data: data}
		a, err := source.Load(files)
		var problems source.Problems
		if (a == nil) != errors.As(err, &problems) {
			t.Fatalf("got an atlas %t, and %v", a != nil, err)
		}
		var texts []string
		for _, problem := range problems {
			texts = append(texts, problem.String())
		}
		if a != nil {
			for _, room := range a.Rooms {
				texts = append(texts, room.Title, room.Description, room.Area)
			}
		}
		for _, text := range texts {
			if msg.Clean(text) != text {
				t.Fatalf("%q is not fit to print", text)
			}
		}
	})
}
