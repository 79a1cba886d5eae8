package store_test

import (
	"fmt"
	"iter"
	"net/netip"
	"strings"
	"testing"

	"barnmud/store"
	"barnmud/store/upkeep"
	"barnmud/world/record"
)

func player(id record.PlayerID, name string) record.Character {
	return record.Character{
		ID: id, Name: name, Created: dusk, LastSeen: dusk,
		SignIn: record.SignIn{Password: "$argon2id$secret", Keys: []record.Key{{Fingerprint: fmt.Sprint("SHA256:", id), Proven: true}}},
		Life:   record.Life{Room: "village", Health: 3, Treasure: record.Piles{{Name: "jade frog", Count: 2}}},
	}
}

func trap(id record.SoulID, owner record.PlayerID, name string) record.Change {
	return record.AddSoul{Soul: record.Soul{ID: id, Player: owner, Name: name, Lost: dusk, Cause: record.CauseBarn, LastWords: "<Oh.>"}}
}

// livedIn returns a store with some of everything.
func livedIn(t *testing.T) *store.Store {
	t.Helper()
	s := newStore(t)
	ban := record.Ban{Range: netip.MustParsePrefix("192.0.2.0/24"), Sanction: record.Sanction{Since: dusk}}
	commit(t, s, put(player(1, "Ann")), put(player(2, "Zoë")), put(player(3, "Cat")),
		trap(1, 1, "Ann"), trap(2, 2, "Zoë"), trap(3, 3, "Cat"), trap(4, 0, "Old Tom"), trap(5, 1, "Ann"),
		lose(6, "Dan", record.CauseGhost),
		record.DeleteCharacter{Player: 3}, record.HideSouls{Soul: 5, Names: true, Hidden: true},
		record.PutRealm{Realm: record.Realm{MOTD: "Boo.", Bans: []record.Ban{ban}}},
		record.AddAudit{Entry: record.AuditEntry{Time: dusk, By: "root", Action: "delete"}},
		record.AddAudit{Entry: record.AuditEntry{Time: dusk, By: "root", Action: "hide"}},
		record.AddReport{Report: record.Report{Time: dusk, From: "Ann", Text: "A ghost!"}})
	return s
}

func crowdName(id int) string { return fmt.Sprintf("Player%06d", id) }

func shut(t testing.TB, s *store.Store) (path string) {
	t.Helper()
	path = s.Path()
	must(t, s.Close())
	return path
}

func expectSound(t *testing.T, s *store.Store) {
	t.Helper()
	problems, err := upkeep.Check(t.Context(), s, nil)
	must(t, err)
	if len(problems) > 0 {
		t.Fatal(strings.Join(problems, "\n"))
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "draft") {
		t.Errorf("got %v, want %q", err, want)
	}
}

func collect[T any](t *testing.T, listing iter.Seq2[T, error]) (all []T) {
	t.Helper()
	for item, err := range listing {
		must(t, err)
		all = append(all, item)
	}
	return all
}
