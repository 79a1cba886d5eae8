package source

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"barnmud/assets"
)

func mustRead(t *testing.T, files fs.FS, name string) []byte {
	t.Helper()
	data, err := fs.ReadFile(files, name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestSchemasHaveTheLoadersKeys(t *testing.T) {
	type object struct {
		Properties  map[string]json.RawMessage
		Required    []string
		Definitions map[string]object
	}
	for name, forms := range map[string]map[string]*form{
		"world.json":   {"": worldForm, "words": worldWords, "topic": helpTopicForm},
		"socials.json": {"": socialsForm, "social": socialForm},
		"shop.json":    {"": shopForm, "title": titleForm, "thing": wareForm},
		"area.json":    {"": areaForm, "room": areaRoomForm, "thread": threadForm, "secret": secretForm, "finale": finaleForm},
		"errands.json": {"": errandsForm, "step": stepForm, "keepsake": keepsakeForm, "oldSoul": oldSoulForm, "oldStep": oldStepForm},
		"adventure.json": {
			"": adventureForm, "room": roomForm, "villain": villainForm, "goal": goalForm, "entrance": entranceForm, "prize": prizeForm, "words": adventureWords,
		},
	} {
		if forms["room"] != nil {
			maps.Copy(forms, map[string]*form{
				"at": atForm, "exits": exitsForm, "exit": exitForm, "item": itemForm, "thing": thingForm,
				"creature": creatureForm, "action": actionForm, "topic": topicForm, "entering": enteringForm,
			})
		}
		var top object
		if err := json.Unmarshal(mustRead(t, Schema, name), &top); err != nil {
			t.Fatal(err)
		}
		top.Definitions[""] = top
		for part, f := range forms {
			o := top.Definitions[part]
			for key := range o.Properties {
				if !f.has(key) {
					t.Errorf("%s %s: the loader has no %q", name, part, key)
				}
			}
			for _, key := range f.keys {
				barred := part == "entering" && key == "move" || name == "area.json" && (key == "win" || key == "lose")
				if _, listed := o.Properties[key]; listed == barred {
					t.Errorf("%s %s: %q is listed: %t", name, part, key, listed)
				}
			}
			if !slices.Equal(o.Required, f.required) {
				t.Errorf("%s %s requires %q, and the loader %q", name, part, o.Required, f.required)
			}
		}
	}
}

func TestSchemasPassSoundFilesAndRefuseWrongShapes(t *testing.T) {
	crypt := mustRead(t, os.DirFS("testdata"), "crypt.yaml")
	wrong := func(old, replacement string) []byte { return bytes.Replace(crypt, []byte(old), []byte(replacement), 1) }
	for i, test := range []struct {
		schema string
		text   []byte
		sound  bool
	}{
		{"world.json", mustRead(t, assets.FS, worldFile), true},
		{"world.json", mustRead(t, assets.Empty, worldFile), true},
		{"world.json", []byte("name: A"), false},
		{"shop.json", mustRead(t, assets.FS, shopFile), true},
		{"shop.json", []byte("{room: A, seller: b, things: [{name: hat, price: 5}]}"), false},
		{"socials.json", mustRead(t, assets.FS, socialsFile), true},
		{"socials.json", []byte("socials: [{names: nod, you: You nod.}]"), false},
		{"socials.json", []byte("socials: [{names: nod, you: You nod., others: Someone nods.}]"), false},
		{"errands.json", mustRead(t, assets.FS, errandsFile), true},
		{"errands.json", []byte("steps: [{for: luck, ask: A., done: B., story: C.}]"), false},
		{"area.json", mustRead(t, assets.FS, "areas/kingdom.yaml"), true},
		{"area.json", mustRead(t, assets.Empty, "areas/home.yaml"), true},
		{"adventure.json", mustRead(t, assets.FS, annexFile), true},
		{"adventure.json", crypt, true},
		{"adventure.json", wrong("[Iron Key]", "Iron Key"), true},
		{"adventure.json", wrong("door:", "dor:"), false},
		{"adventure.json", wrong("north:", "left:"), false},
		{"adventure.json", wrong("hidden: true", "hidden: very"), false},
		{"adventure.json", wrong("say: It flares.", "say: [a, b]"), false},
		{"adventure.json", wrong("say: It is very dark.", "move: Porch"), false},
	} {
		compiler := jsonschema.NewCompiler()
		schema, _ := jsonschema.UnmarshalJSON(bytes.NewReader(mustRead(t, Schema, test.schema)))
		asJSON, err := yaml.YAMLToJSON(test.text)
		if err != nil || compiler.AddResource(test.schema, schema) != nil {
			t.Fatalf("case %d cannot be read: %v", i, err)
		}
		document, _ := jsonschema.UnmarshalJSON(bytes.NewReader(asJSON))
		if err := compiler.MustCompile(test.schema).Validate(document); (err == nil) != test.sound {
			t.Errorf("case %d: the schema says %v", i, err)
		}
		if a, problems := ReadAdventure("a", test.text); test.schema == "adventure.json" && (a != nil) != test.sound {
			t.Errorf("case %d: the loader says %v", i, problems)
		}
	}
}
