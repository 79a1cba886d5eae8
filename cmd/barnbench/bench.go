package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/crypto/ssh"

	"barnmud/assets"
	"barnmud/mud/passhash"
	"barnmud/mud/sshhost"
	"barnmud/store"
	"barnmud/world/atlas"
	"barnmud/world/record"
	"barnmud/world/solve"
	"barnmud/world/source"
)

// bench is one whole benchmark, in a folder of its own.
type bench struct {
	*runCommand
	ctx          context.Context
	folder       string
	key, hostKey ssh.Signer
	// safeRooms are those that are never a hazard, and ask no question.
	safeRooms []*atlas.Room
	atlas     *atlas.Atlas
	results   results
	run       int
	// commit is how long this disk takes to commit one record.
	commit time.Duration
	// diskP99 is the p99, in milliseconds, of saves that wait for nothing but the disk.
	diskP99 float64
	// ways has the commands that start and win each adventure outside the kingdom.
	ways [][]string
}

func newBench(ctx context.Context, c *runCommand, folder string) (*bench, error) {
	b := &bench{runCommand: c, ctx: ctx, folder: folder}
	var keyErr, hostErr error
	b.key, keyErr = sshhost.KeptKey(filepath.Join(folder, "bot_key"))
	b.hostKey, hostErr = sshhost.KeptKey(b.hostKeyPath())
	a, err := source.Load(assets.FS)
	if err := errors.Join(keyErr, hostErr, err); err != nil {
		return nil, err
	}
	b.atlas, b.safeRooms = a, safeRooms(a)
	for _, adventure := range a.Adventures {
		if !adventure.Annex {
			b.ways = append(b.ways, append([]string{"play " + adventure.Name}, solve.Prove(adventure).Way...))
		}
	}
	return b, nil
}

// safeRooms starts with the place of rest, which is where a crowd gathers.
func safeRooms(a *atlas.Atlas) []*atlas.Room {
	rooms := []*atlas.Room{a.Rest}
	for room := range a.AllRooms() {
		switch in := room.Adventure; {
		case room == a.Rest, room == a.Barn.Room, slices.Contains(a.Hazards, room):
		case in == nil, in.Annex && in.Villain.Room != room:
			rooms = append(rooms, room)
		}
	}
	return rooms
}

func (b *bench) hostKeyPath() string { return filepath.Join(b.folder, "ssh_host_key") }

// prepareStore makes a fresh store with the bots in it, and enough treasure on
// every floor that no get is refused.
func (b *bench) prepareStore(st stage, rooms []*atlas.Room) (*store.Store, error) {
	path := filepath.Join(b.folder, store.FileName)
	if err := os.RemoveAll(path); err != nil {
		return nil, err
	}
	db, err := store.OpenOrCreate(path)
	if err != nil {
		return nil, err
	}
	var changes []record.Change
	for _, room := range rooms {
		changes = append(changes, record.PutFloor{Floor: record.Floor{Room: room.ID, Treasure: record.Piles{{Name: treasure, Count: 100_000}}}})
	}
	// A cheap hash makes logging in 10,000 quick.
	cheap, dear := passhash.Cost{KiB: 8, Passes: 1}.Hash(password), passhash.Usual.Hash(password)
	for i := range st.players + st.latecomers {
		c := b.character(i, rooms)
		if c.Password = cheap; i >= st.players {
			c.Password = dear
		}
		changes = append(changes, c.Put())
	}
	return db, db.Commit(changes)
}

func (b *bench) character(index int, rooms []*atlas.Room) record.Character {
	now := time.Now().UTC().Truncate(time.Millisecond)
	return record.Character{
		ID: record.PlayerID(index + 1), Name: botName(index), Created: now, LastSeen: now,
		SignIn: record.SignIn{Keys: []record.Key{{Fingerprint: ssh.FingerprintSHA256(b.key.PublicKey()), Proven: true}}},
		Life:   record.Life{Room: rooms[index%len(rooms)].ID, Health: record.MaxHealth},
	}
}
