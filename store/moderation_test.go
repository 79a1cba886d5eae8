package store_test

import (
	"bytes"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/store/upkeep"
	"barnmud/world/limit"
	"barnmud/world/record"
)

func seenAt(id record.PlayerID, address string, afterDusk time.Duration) record.Change {
	return record.NoteAddress{Player: id, Sighting: record.Sighting{Address: netip.MustParseAddr(address), Time: storetest.Dusk.Add(afterDusk)}}
}

// everything is all that any bucket holds.
func everything(t *testing.T, s *store.Store) string {
	t.Helper()
	var all strings.Builder
	for _, bucket := range store.Buckets {
		for _, entry := range storetest.Collect(t, s.Dump(string(bucket))) {
			all.WriteString(string(bucket) + " " + entry.Key + " " + string(entry.Value) + "\n")
		}
	}
	return all.String()
}

func expectHeld(t *testing.T, s *store.Store, held bool, texts ...string) {
	t.Helper()
	all := everything(t, s)
	for _, text := range texts {
		if strings.Contains(all, text) != held {
			t.Errorf("the store holds %q is %t", text, !held)
		}
	}
}

// forgetAll returns how many commits that took.
func forgetAll(t *testing.T, s *store.Store, now time.Time) (commits int) {
	t.Helper()
	for ; ; commits++ {
		lapsed, err := store.Get(s, func(v store.View) (bool, error) { return v.HasLapsed(now), nil })
		if storetest.Must(t, err); !lapsed {
			return commits
		}
		storetest.Commit(t, s, record.ForgetLapsed{Now: now})
	}
}

func TestAddressesLapseInSlicesAndGoWithTheirPlayer(t *testing.T) {
	s := storetest.NewStore(t)
	var changes []record.Change
	for id := range record.PlayerID(2*limit.ForgottenPerCommit + 3) {
		changes = append(changes, storetest.Put(storetest.Player(id+1, storetest.CrowdName(int(id)+1))), seenAt(id+1, "192.0.2.1", 0))
	}
	storetest.Commit(t, s, append(changes, seenAt(1, "2001:db8::1", 0), seenAt(1, "2001:db8::2", time.Hour), seenAt(2, "2001:db8::3", time.Hour),
		seenAt(3, "2001:db8:0:1::4", time.Hour), seenAt(4, "198.51.100.7", time.Hour), record.DeleteCharacter{Player: 4})...)
	expectHeld(t, s, false, "198.51.100.7", "2001:db8::1")
	storetest.Must(t, s.View(func(v store.View) error {
		if others := v.Neighbours(1, netip.MustParseAddr("2001:db8::2"), storetest.Dusk); len(others) != 1 || others[0].ID != 2 {
			t.Errorf("the others in one /64 are %v", others)
		}
		return nil
	}))

	due := storetest.Dusk.Add(limit.AddressLife)
	if early, timely := forgetAll(t, s, due.Add(-time.Second)), forgetAll(t, s, due); early != 0 || timely != 3 {
		t.Errorf("forgetting took %d commits too early, and then %d", early, timely)
	}
	expectHeld(t, s, false, "192.0.2.1")
	expectHeld(t, s, true, "2001:db8::2")
	storetest.ExpectSound(t, s)
	forgetAll(t, s, due.Add(time.Hour))
	expectHeld(t, s, false, "2001:db8", "addresses ")
}

func TestACharacterKeepsItsLatestAddresses(t *testing.T) {
	s := storetest.LivedIn(t)
	for i, last := range "1234516" {
		storetest.Commit(t, s, seenAt(1, "203.0.113."+string(last), time.Duration(i)*time.Minute))
	}
	seen, _ := store.Get(s, func(v store.View) ([]record.Sighting, error) { return v.Addresses(1, storetest.Dusk), nil })
	var got []byte
	for _, sighting := range seen {
		got = append(got, sighting.Address.As4()[3])
	}
	if want := []byte{6, 1, 5, 4, 3}; !slices.Equal(got, want) {
		t.Errorf("the addresses end in %v, want %v", got, want)
	}
	expectHeld(t, s, false, "203.0.113.2")
	storetest.ExpectSound(t, s)
}

func moderated(t *testing.T) *store.Store {
	t.Helper()
	s := storetest.LivedIn(t)
	mia, pest, newcomer := storetest.Player(4, "Mia"), storetest.Player(5, "Pest"), storetest.Player(6, "Pest2")
	mia.Moderator, pest.Muted, newcomer.Muted, newcomer.MutedWith = true, record.Sanction{Since: storetest.Dusk}, record.Sanction{Since: storetest.Dusk}, 5
	storetest.Commit(t, s, storetest.Put(mia), storetest.Put(pest), storetest.Put(newcomer), seenAt(5, "203.0.113.9", 0),
		record.AddReport{
			Report: record.Report{Time: storetest.Dusk, From: "Mia", Player: 4, Text: "Rude."},
			Talk:   []record.Said{{Time: storetest.Dusk, Speaker: pest.Ref(), Channel: "say", Text: "turnips"}},
		},
		record.CloseReport{Report: 1, Closing: record.Closing{Time: storetest.Dusk, By: "root"}})
	return s
}

func TestAnExportCarriesAllOfModeration(t *testing.T) {
	s := moderated(t)
	storetest.ExpectSound(t, s)
	var export bytes.Buffer
	storetest.Must(t, upkeep.Export(t.Context(), s, &export, nil))
	path := filepath.Join(t.TempDir(), store.FileName)
	for _, bad := range [][3]string{
		{`"addresses":{"player":5`, `"addresses":{"player":3`, "player 3, who is missing"},
		{`"203.0.113.9"`, `""`, "blank"},
		{`"evidence":{"report":2`, `"evidence":{"report":7`, "report 7, which is missing"},
		{"turnips", `\u001b`, "control character"},
		{`"muted_with":5`, `"muted_with":6`, "no older"},
	} {
		_, err := upkeep.Import(t.Context(), path, strings.NewReader(strings.Replace(export.String(), bad[0], bad[1], 1)), nil)
		storetest.ExpectError(t, err, bad[2])
	}
	imported := reimported(t, s)
	expectHeld(t, imported, true, "turnips", "open_reports 0000000002", "moderators 0000000004", "mutes 0000000005:0000000006", "households 203.0.113.9/32")
	if got, want := everything(t, imported), everything(t, s); got != want {
		t.Errorf("the import holds\n%s\nwant\n%s", got, want)
	}
}

func TestWhatCannotBeReadLapsesToo(t *testing.T) {
	path := storetest.Shut(t, moderated(t))
	storetest.EditRaw(t, path, func(tx *bolt.Tx) error {
		storetest.Must(t, tx.Bucket([]byte("evidence")).Put([]byte("0000000002"), []byte("{turnips")))
		return tx.Bucket([]byte("addresses")).Put([]byte("0000000005"), []byte("{203.0.113.9"))
	})
	s := storetest.OpenAt(t, path)
	forgetAll(t, s, storetest.Dusk.Add(limit.EvidenceLife))
	expectHeld(t, s, false, "turnips", "203.0.113.9")
	storetest.ExpectSound(t, s)
}
