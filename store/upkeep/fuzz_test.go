package upkeep_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"barnmud/store/storetest"
	"barnmud/store/upkeep"
)

// FuzzImport requires an import to leave either nothing, or a sound store whose
// export is taken back unchanged.
func FuzzImport(f *testing.F) {
	f.Add(`{"barnmud":{"format":1,"last_player":1,"last_soul":1}}
{"realm":{"motd":"hi","bans":[{"range":"192.0.2.0/24","since":"2030-10-31T18:00:00Z"}]}}
{"player":{"id":1,"name":"Ann","health":3,"room":"barn","bank_worth":4,"keys":[{"fingerprint":"k"}],"ordeal":{"stage":"rolled","roll":5}}}
{"soul":{"id":1,"player":1,"name":"Ann","cause":"barn","treasure":[{"name":"a","count":1}]}}
{"floor":{"room":"barn","treasure":[{"name":"a","count":2}]}}
{"audit":{"by":"local"}}
{"report":{"from":"Ann"}}
{"end":{"records":6}}
`)
	f.Fuzz(func(t *testing.T, export string) {
		folder := t.TempDir()
		path := filepath.Join(folder, "first.db")
		if _, err := upkeep.Import(t.Context(), path, strings.NewReader(export), nil); err != nil {
			if left, _ := os.ReadDir(folder); len(left) > 0 || strings.Contains(err.Error(), "runtime error") {
				t.Fatalf("%v, and it left %v", err, left)
			}
			return
		}
		first := storetest.OpenAt(t, path)
		storetest.ExpectSound(t, first)
		path = filepath.Join(folder, "second.db")
		_, err := upkeep.Import(t.Context(), path, strings.NewReader(exported(t, first)), nil)
		storetest.Must(t, err)
		if got, want := exported(t, storetest.OpenAt(t, path)), exported(t, first); got != want {
			t.Fatalf("exported\n%s\nand then\n%s", want, got)
		}
	})
}
