package source_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"barnmud/assets"
	"barnmud/assets/assettest"
	"barnmud/world/msg"
	"barnmud/world/source"
)

// FuzzWorldFiles replaces one of a world's files, or adds one. The result must be a
// world or errors, all fit to print, and no adventure may stop the world.
func FuzzWorldFiles(f *testing.F) {
	names := []string{cryptFile, "areas/extra.yaml", house, world, treasures, ghost, "inscription.txt", shop, socials, errands}
	sound := assettest.World(f)
	f.Add(uint8(0), []byte(crypt(f)))
	f.Add(uint8(0), []byte(generous))
	f.Add(uint8(1), []byte("area: A\nrooms:\n  - {id: a, number: 9, title: \"A\\e\", at: {x: 1, y: 1}, description: 'd', exits: {n: Village},\n"+
		"     items: [{name: i, description: d}], things: [{names: [t], description: d}], talk: [t], art: ghost}\n"))
	f.Add(uint8(1), []byte("area: A\nitems: [Silver Bell]\nrooms:"+strings.SplitN(crypt(f), "rooms:", 2)[1]))
	for i, name := range names[2:] {
		f.Add(uint8(i+2), sound[name].Data)
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		files, name := maps.Clone(sound), names[int(which)%len(names)]
		files[name] = &fstest.MapFile{Data: data}
		checkChanged(t, files, name)
	})
}

// TestScrambledFilesGiveAWorldOrErrors makes a few slips at a time in sound files.
func TestScrambledFilesGiveAWorldOrErrors(t *testing.T) {
	dice, sound := rand.New(rand.NewPCG(1, 2)), assettest.Copy(t, assets.Empty)
	sound[cryptFile], sound["adventures/loose.yaml"] = file(crypt(t)), file(generous)
	names := slices.Sorted(maps.Keys(sound))
	marks := []string{"", " ", "  ", "\n", "\n- ", "- ", "-", ":", ": ", "\"", "'", "[", "]", "{", "}", ",", " #", "|", ">", "\\", "? ", "\n---\n", "é", "~", "<<: "}
	for range 600 {
		name := names[dice.IntN(len(names))]
		text := string(sound[name].Data)
		for range 1 + dice.IntN(4) {
			at := dice.IntN(len(text) + 1)
			text = text[:at] + marks[dice.IntN(len(marks))] + text[min(at+dice.IntN(1<<dice.IntN(9)), len(text)):]
		}
		checkChanged(t, fstest.MapFS{world: sound[world], "areas/home.yaml": sound["areas/home.yaml"], name: file(text)}, name)
	}
}

func checkChanged(t *testing.T, files fstest.MapFS, name string) {
	t.Helper()
	a, problems := check(files)
	if a == nil && strings.HasPrefix(name, "adventures/") || (a == nil || len(a.LeftOut) > 0) != (len(problems.Errors()) > 0) {
		t.Fatalf("got an atlas %t, and %v", a != nil, problems)
	}
	var texts []string
	for _, problem := range problems {
		texts = append(texts, problem.String(), problem.Shown)
	}
	if a != nil {
		texts = append(texts, a.Name, source.Mermaid(a))
		for room := range a.AllRooms() {
			texts = append(texts, room.Title, room.Description, room.Area, string(room.ID))
		}
		wantUnique(t, a)
	}
	for _, text := range texts {
		if text = strings.ReplaceAll(text, "\n", " "); msg.Clean(text) != text {
			t.Fatalf("%q is not fit to print", text)
		}
	}
}
