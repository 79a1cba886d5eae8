package admin

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"barnmud/world/msg"
	"barnmud/world/textfile"
)

// FuzzSoulsImport requires the names taken from a file to be clean, and to come
// back the same from their own export.
func FuzzSoulsImport(f *testing.F) {
	for _, seed := range []string{"Ann\r\n\r\n# note\r\nOld  Tom\r\n", "Zo\xeb\n", "\xff\xfeA\x00l\x00\n\x00", "Иван\nO’Neil\n"} {
		f.Add([]byte(seed))
	}
	read := func(file []byte) ([]string, error) {
		text, err := textfile.Read(bytes.NewReader(file))
		if err != nil {
			return nil, err
		}
		return parseSoulNames(text)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		names, err := read(file)
		if err != nil {
			return
		}
		again, err := read([]byte(strings.Join(names, "\n")))
		if all := strings.Join(names, ","); err != nil || !slices.Equal(names, again) || msg.Clean(all) != all {
			t.Fatalf("%q came back as %q, %v", names, again, err)
		}
	})
}
