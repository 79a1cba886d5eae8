package source_test

import (
	"path"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"barnmud/assets/assettest"
)

func TestEveryWayOfSavingGivesTheSameWorld(t *testing.T) {
	want := essence(mustLoad(t, assettest.World(t)))
	for name, save := range map[string]func(string) string{
		"BOM and CRLF":     func(s string) string { return "\uFEFF" + strings.ReplaceAll(s, "\n", "\r\n") },
		"CR":               strings.NewReplacer("\n", "\r").Replace,
		"trailing blanks":  strings.NewReplacer("\n", " \t\n").Replace,
		"blank lines":      func(s string) string { return "\n \n" + s + "\n\t\n" },
		"tabs":             strings.NewReplacer("title: ", "title:\t", "chalice: ", "chalice\t:\t", "Description: ", " description:\t").Replace,
		"directions":       strings.NewReplacer(" north:", " N:", " east:", " EAST :", " south:", " South:", "  west:", "  w:").Replace,
		"exit in capitals": strings.NewReplacer("east: Hallway", "east: HALLWAY").Replace,
		"quoted number":    strings.NewReplacer("number: 203", `number: "203"`).Replace,
		"UTF-16": func(s string) string {
			saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return saved
		},
	} {
		t.Run(name, func(t *testing.T) {
			files := assettest.World(t)
			for _, file := range files {
				file.Data = []byte(save(string(file.Data)))
			}
			if !reflect.DeepEqual(essence(mustLoad(t, files)), want) {
				t.Error("the world changed")
			}
		})
	}
}

func TestFileNamesAreForgivenOrNamed(t *testing.T) {
	files := fstest.MapFS{"areas/house.yaml~": {}, "art/.DS_Store": {}}
	for name, file := range assettest.World(t) {
		dir, base := path.Split(strings.Replace(name, "house.yaml", "house.yml", 1))
		files[dir+strings.ToUpper(base)] = file
	}
	if !reflect.DeepEqual(essence(mustLoad(t, files)), essence(mustLoad(t, assettest.World(t)))) {
		t.Error("the world changed")
	}
	files["areas/cave.yaml.txt"] = &fstest.MapFile{}
	files["areas/deep/cave.yaml"] = &fstest.MapFile{}
	wantProblem(t, mustFail(t, files), "areas/cave.yaml.txt", 0, "end its name with .yaml")
	wantProblem(t, mustFail(t, files), "areas/deep", 0, "is a folder")
}

func TestProseIsNotTakenForStructure(t *testing.T) {
	marks := "*a &b " + strings.Repeat("[- ", 40)
	for _, prose := range []string{">\n      " + marks, `"\" ` + marks + `"`, "'it''s\n      " + marks + "'", "Dark " + marks, "Dark # " + marks} {
		files := withTunnel(t, assettest.World(t), 2)
		edit(t, files[tunnel], `"Dark,\n  and  damp."`, prose)
		mustLoad(t, files)
	}
}
