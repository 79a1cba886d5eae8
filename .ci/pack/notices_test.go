package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantAll(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is missing from:\n%.2000s", phrase, text)
		}
	}
}

// enterProgram makes a program with one library for every system, one that only Windows
// links, and one with no licence that only macOS links.
func enterProgram(t *testing.T) {
	files := fstest.MapFS{}
	for path, text := range map[string]string{
		"go.mod": "module program\ngo 1.26\nrequire (\nall.test v1.0.0\nwin.test v1.2.0\nbare.test v1.3.0\n)\n" +
			"replace all.test => ./all\nreplace win.test => ./win\nreplace bare.test => ./bare\n",
		"LICENSE":         "the program's own terms",
		"main.go":         "package main\nimport _ \"all.test/borrowed/deep\"\nfunc main() {}",
		"main_windows.go": "package main\nimport _ \"win.test\"",
		"main_darwin.go":  "package main\nimport _ \"bare.test\"",

		"all/go.mod":                "module all.test",
		"all/LICENSE.md":            "terms for all",
		"all/NOTICE":                "a notice for all",
		"all/borrowed/COPYING":      "terms of borrowed code",
		"all/borrowed/deep/deep.go": "package deep",
		"all/unlinked/LICENSE":      "terms of unlinked code",

		"win/go.mod":  "module win.test",
		"win/licence": "terms for Windows",
		"win/win.go":  "package win",

		"bare/go.mod":     "module bare.test",
		"bare/NOTICE":     "a notice is no licence",
		"bare/license.go": "package bare",
	} {
		files[path] = &fstest.MapFile{Data: []byte(text)}
	}
	folder := t.TempDir()
	check(t, os.CopyFS(folder, files))
	t.Chdir(folder)
}

func noticesFor(t *testing.T, system string) (string, error) {
	t.Setenv("GOOS", system)
	var text strings.Builder
	err := writeNotices(&text, ".")
	return text.String(), err
}

func TestNoticesAreOfWhatTheTargetLinks(t *testing.T) {
	enterProgram(t)
	linux, err := noticesFor(t, "linux")
	check(t, err)
	wantAll(t, linux, "==== Go 1.", "The Go Authors", "all.test v1.0.0: LICENSE.md\n\nterms for all",
		"a notice for all", "borrowed/COPYING\n\nterms of borrowed code")
	for _, stray := range []string{"unlinked", "for Windows", "program's own"} {
		if strings.Contains(linux, stray) {
			t.Errorf("the notices for Linux have %q", stray)
		}
	}
	windows, err := noticesFor(t, "windows")
	check(t, err)
	wantAll(t, windows, "terms for all", "terms for Windows")
}

func TestADependencyWithNoLicenceIsRefused(t *testing.T) {
	enterProgram(t)
	text, err := noticesFor(t, "darwin")
	if err == nil || text != "" {
		t.Fatalf("the notices were written, with the error %v:\n%s", err, text)
	}
	wantAll(t, err.Error(), "bare.test v1.3.0", "no licence file")
}
