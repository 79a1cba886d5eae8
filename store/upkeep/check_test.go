package upkeep_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/store/upkeep"
)

func rawPut(bucket, key, value string) func(*bolt.Tx) error {
	return func(tx *bolt.Tx) error { return tx.Bucket([]byte(bucket)).Put([]byte(key), []byte(value)) }
}

func rawDelete(bucket, key string) func(*bolt.Tx) error {
	return func(tx *bolt.Tx) error { return tx.Bucket([]byte(bucket)).Delete([]byte(key)) }
}

func TestCheckNamesEachProblem(t *testing.T) {
	for want, spoil := range map[string]func(*bolt.Tx) error{
		`players/"0000000001": unexpected end`: rawPut("players", "0000000001", "{"),
		"Ann has health 9":                     rawPut("players", "0000000001", `{"id":1,"name":"Ann","health":9}`),
		`belongs under "0000000002"`:           rawPut("players", "0000000001", `{"id":2}`),
		"spent 6 of a bank worth 5":            rawPut("players", "0000000001", `{"id":1,"name":"Ann","health":3,"bank_worth":5,"spent":6}`),
		"repeated purchase":                    rawPut("players", "0000000001", `{"id":1,"name":"Ann","health":3,"owned":[{"name":"hat"},{"name":"Hat"}]}`),
		`"A" and "B" on at once`:               rawPut("players", "0000000001", `{"id":1,"name":"Ann","health":3,"owned":[{"name":"A","worn":true},{"name":"B","worn":true}]}`),
		"Ann is in no room":                    rawDelete("positions", "0000000001"),
		"positions has 3 entries":              rawPut("positions", "0000000003", "barn"),
		`names/"ann": it is missing`:           rawDelete("names", "ann"),
		`it holds "0000000002"`:                rawPut("names", "ann", "0000000002"),
		"keys has 3 entries":                   rawPut("keys", "stray:0000000001", ""),
		"it comes where 2 should":              rawDelete("souls", "0000000002"),
		"left by player 3, who is missing":     rawPut("traces", "0000000002", `{"id":2,"kind":"chat","player":3,"text":"Hi"}`),
		"has a control character":              rawPut("traces", "0000000002", `{"id":2,"kind":"chat","player":1,"text":"\u001b[2J"}`),
		`unknown kind "poem"`:                  rawPut("traces", "0000000002", `{"id":2,"kind":"poem","player":1}`),
		"soul 7, which is missing":             rawPut("traces", "0000000002", `{"id":2,"kind":"release","player":1,"soul":7}`),
		"audit ends at 1":                      rawDelete("audit", "0000000002"),
		`soul_names/"dan:0000000006"`:          rawDelete("soul_names", "dan:0000000006"),
		"but the souls make it":                rawPut("tallies", "ann", `{"name":"Ann","count":2,"latest":1}`),
		"tallies covers 2":                     rawDelete("tallies", "ann"),
		`roll/"0000000004"`:                    rawDelete("roll", "0000000004"),
		"roll has a total of 1":                func(tx *bolt.Tx) error { return tx.Bucket([]byte("roll")).SetSequence(1) },
		`"extra" is no part`: func(tx *bolt.Tx) error {
			_, err := tx.CreateBucket([]byte("extra"))
			return err
		},
	} {
		path := storetest.Shut(t, storetest.WithTraces(t))
		storetest.EditRaw(t, path, spoil)
		problems, err := upkeep.Check(t.Context(), storetest.OpenAt(t, path), nil)
		if err != nil || !strings.Contains(strings.Join(problems, "\n"), want) {
			t.Errorf("got %q (%v), want %s", problems, err, want)
		}
	}
}

func TestCheckStopsAtAHundredProblems(t *testing.T) {
	s := storetest.NewStore(t)
	crowd(t, s, 150)
	path := storetest.Shut(t, s)
	storetest.EditRaw(t, path, func(tx *bolt.Tx) error {
		err := tx.DeleteBucket([]byte("names"))
		_, createErr := tx.CreateBucket([]byte("names"))
		return errors.Join(err, createErr)
	})
	if problems, err := upkeep.Check(t.Context(), storetest.OpenAt(t, path), nil); err != nil || len(problems) != 100 {
		t.Errorf("got %d problems (%v)", len(problems), err)
	}
}

func TestCheckSurvivesDamageToAnyPage(t *testing.T) {
	s := storetest.NewStore(t)
	crowd(t, s, 20)
	sound, dice := backedUp(t, s), rand.New(rand.NewPCG(3, 4))
	path, noticed := filepath.Join(t.TempDir(), store.FileName), 0
	for start := 0; start < len(sound); start += os.Getpagesize() {
		// A page's header and first entries say where everything else is.
		for at := start + dice.IntN(3); at < start+64; at += 3 {
			spoiled := bytes.Clone(sound)
			spoiled[at] ^= 1 << dice.IntN(8)
			storetest.Must(t, os.WriteFile(path, spoiled, 0o600))
			var problems []string
			s, err := upkeep.OpenReadOnly(t.Context(), path, nil)
			if err == nil {
				problems, err = upkeep.Check(t.Context(), s, nil)
				storetest.Must(t, s.Close())
			}
			if damaged := new(store.DamagedError); errors.As(err, &damaged) || len(problems) > 0 {
				noticed++
			} else if err != nil {
				t.Errorf("byte %d: %v", at, err)
			}
		}
	}
	if noticed == 0 {
		t.Error("no damage was noticed")
	}
}
