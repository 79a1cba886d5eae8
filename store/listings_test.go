package store_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/store/upkeep"
	"barnmud/world/record"
)

func TestListingsKeepTheirOrderAcrossPages(t *testing.T) {
	for _, count := range []int{0, 1, 128, 300} {
		s := storetest.NewStore(t)
		var changes []record.Change
		for i := 1; i <= count; i++ {
			changes = append(changes, storetest.Put(storetest.Player(record.PlayerID(i), storetest.CrowdName(count+1-i))), storetest.Trap(record.SoulID(i), 0, "Tom"),
				record.AddAudit{}, record.AddReport{})
		}
		storetest.Commit(t, s, changes...)
		players, oldest := storetest.Collect(t, s.Players()), storetest.Collect(t, s.SoulsOldestFirst())
		newest, toms := storetest.Collect(t, s.Souls("")), storetest.Collect(t, s.Souls("tom"))
		audit, reports := storetest.Collect(t, s.Audit()), storetest.Collect(t, s.Reports())
		lengths := []int{len(players), len(oldest), len(newest), len(toms), len(audit), len(reports)}
		if slices.Min(lengths) != count || slices.Max(lengths) != count {
			t.Fatalf("listed %v of %d", lengths, count)
		}
		for i := range count {
			down := []uint64{uint64(players[i].ID), uint64(oldest[count-1-i].ID), uint64(newest[i].ID), uint64(toms[i].ID), audit[i].Number, uint64(reports[i].ID)}
			if want := uint64(count - i); slices.Min(down) != want || slices.Max(down) != want {
				t.Fatalf("place %d of %d holds %v", i, count, down)
			}
		}
	}
}

func TestListingHoldsNoTransactionWhileItYields(t *testing.T) {
	s := storetest.LivedIn(t)
	for _, err := range s.Souls("") {
		storetest.Must(t, err)
		// Close waits for every transaction.
		storetest.Must(t, s.Close())
	}
}

func TestDumpShowsAllButPasswords(t *testing.T) {
	s := storetest.LivedIn(t)
	buckets, err := store.Get(s, store.View.Buckets)
	storetest.Must(t, err)
	var all strings.Builder
	for _, bucket := range buckets {
		entries := storetest.Collect(t, s.Dump(bucket.Name))
		if len(entries) != bucket.Keys {
			t.Errorf("dumped %d entries of %+v", len(entries), bucket)
		}
		for _, entry := range entries {
			fmt.Fprintf(&all, "%s/%s %s\n", bucket.Name, entry.Key, entry.Value)
		}
	}
	for text, want := range map[string]bool{`"password":"hidden"`: true, `names/ann "0000000001"`: true, `meta/format "2"`: true, "secret": false} {
		if strings.Contains(all.String(), text) != want {
			t.Errorf("want %s to be there: %t\n%s", text, want, &all)
		}
	}
	err = nil
	for _, err = range s.Dump("soles") {
		break
	}
	storetest.ExpectError(t, err, "players, positions, souls")
}

func TestSummaryAndRealm(t *testing.T) {
	s := storetest.LivedIn(t)
	var backup bytes.Buffer
	storetest.Must(t, upkeep.Backup(t.Context(), s, &backup, nil))
	size := int64(backup.Len())
	expect(t, s, store.View.Summary, store.Summary{Format: 2, Players: 2, Souls: 6, Trapped: 5, Reports: 1, AuditEntries: 2, Bytes: size})
	saved, err := store.Get(s, store.View.Saved)
	storetest.Must(t, err)
	if saved.Realm.MOTD != "Boo." || s.Size() != size {
		t.Errorf("got %+v and size %d, want a message and %d", saved.Realm, s.Size(), size)
	}
}
