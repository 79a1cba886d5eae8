package store

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"barnmud/world/record"
)

// BenchmarkBusyCommit is what 3,000 players save between two commits.
func BenchmarkBusyCommit(b *testing.B) {
	const players, saves, moves = 3000, 8, 18
	db, err := OpenOrCreate(filepath.Join(b.TempDir(), FileName))
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	var everyone, positions, floors []record.Change
	for id := record.PlayerID(1); id <= players; id++ {
		everyone = append(everyone, record.PutCharacter{Character: &record.Character{
			ID: id, Name: fmt.Sprint("Bot", id), Created: time.Now(), LastSeen: time.Now(),
			SignIn: record.SignIn{Password: fmt.Sprintf("%090d", id), Keys: []record.Key{{Fingerprint: fmt.Sprintf("%050d", id), Proven: true}}},
			Life:   record.Life{Room: "village", Health: record.MaxHealth},
		}})
		positions = append(positions, record.PutPosition{Player: id, Room: "crossroads"})
		floors = append(floors, record.PutFloor{Floor: record.Floor{Room: record.RoomID(fmt.Sprint("room", id%14)), Treasure: record.Piles{{Name: "ring", Count: 9}}}})
	}
	if err := db.Commit(everyone); err != nil {
		b.Fatal(err)
	}
	dice, changes := rand.New(rand.NewPCG(1, 0)), append([]record.Change{}, positions[:moves]...)
	b.ReportAllocs()
	for b.Loop() {
		if err := db.Commit(changes); err != nil {
			b.Fatal(err)
		}
		changes = changes[:0]
		for i := range saves {
			if changes = append(changes, everyone[dice.IntN(players)]); i%3 > 0 {
				changes = append(changes, floors[dice.IntN(players)])
			}
		}
		for range moves {
			changes = append(changes, positions[dice.IntN(players)])
		}
	}
}
