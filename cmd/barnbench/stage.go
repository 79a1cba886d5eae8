package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"time"

	"golang.org/x/crypto/ssh"

	"barnmud/assets"
	"barnmud/mud"
	"barnmud/mud/passhash"
	"barnmud/store"
	"barnmud/world"
	"barnmud/world/content"
)

// bench is one whole benchmark, in a folder of its own.
type bench struct {
	*runCommand
	ctx          context.Context
	folder       string
	key, hostKey ssh.Signer
	// safeRooms are those that are never a hazard, and ask no question.
	safeRooms []*content.Room
	results   results
	run       int
	// commit is how long this disk takes to commit one record.
	commit time.Duration
}

func newBench(ctx context.Context, c *runCommand, folder string) (*bench, error) {
	b := &bench{runCommand: c, ctx: ctx, folder: folder}
	var keyErr, hostErr error
	b.key, keyErr = mud.KeptKey(filepath.Join(folder, "bot_key"))
	b.hostKey, hostErr = mud.KeptKey(b.hostKeyPath())
	atlas, err := content.Load(assets.FS)
	if err := errors.Join(keyErr, hostErr, err); err != nil {
		return nil, err
	}
	for _, square := range []int{5, 1, 4, 6, 7, 9, 10} {
		b.safeRooms = append(b.safeRooms, atlas.Squares[square])
	}
	b.safeRooms = slices.DeleteFunc(append(b.safeRooms, atlas.House...), func(r *content.Room) bool { return r == atlas.Basement })
	return b, nil
}

func (b *bench) hostKeyPath() string { return filepath.Join(b.folder, "ssh_host_key") }

// stage is the setting for one measurement.
type stage struct {
	label   string
	way     door
	players int
	// latecomers are stored too, with passwords of the real cost.
	latecomers                       int
	oneRoom, unthrottled, compressed bool
	// floorSizes, if set, has the floor stand in for barnmud.
	floorSizes *[kinds]int
}

// asFloor returns the same stage for the floor, with the replies of a real run.
func (st stage) asFloor(measured *tally) stage {
	st.floorSizes = new(measured.meanSizes())
	return st
}

// on starts a server, logs the bots in, and calls measure with them and with
// what the server used before they came.
func (b *bench) on(st stage, measure func(s *swarm, idle usage) error) (err error) {
	s := &swarm{key: b.key, hostKey: b.hostKey.PublicKey(), rooms: b.safeRooms, compressed: st.compressed, allHeard: make(chan time.Time, 1)}
	if st.oneRoom {
		s.rooms = s.rooms[:1]
	}
	name, startServer := "barnmud", b.startBarnmud
	if st.floorSizes != nil {
		name, startServer = "floor", b.startFloor
	}
	fmt.Fprintf(os.Stderr, "run %d of %d: %s, %s, %d players over %s\n", b.run, b.Runs, name, st.label, st.players, st.way)
	if s.server, err = startServer(st, s.rooms); err != nil {
		return err
	}
	s.ctx, s.fail = context.WithCancelCause(b.ctx)
	defer func() {
		s.fail(nil)
		hangUp(s.bots)
		err = errors.Join(err, s.server.stop())
	}()
	idle, err := s.server.usage()
	if err != nil {
		return err
	}
	const atOnce = 64
	if s.bots, err = s.join(st.way, 0, st.players, atOnce); err != nil {
		return err
	}
	// The bots' own garbage must not be collected in the middle of a measurement.
	runtime.GC()
	if b.Profile == "" || s.server.isFloor {
		return measure(s, idle)
	}
	profiled := make(chan error, 1)
	go func() {
		profiled <- s.server.profile(filepath.Join(b.Profile, fmt.Sprintf("%s-%s-%d.prof", st.label, st.way, st.players)), b.Brief)
	}()
	return errors.Join(measure(s, idle), <-profiled)
}

func (b *bench) startFloor(st stage, rooms []*content.Room) (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	args := []string{"floor", "--host-key", b.hostKeyPath(), "--rooms", strconv.Itoa(len(rooms))}
	for _, size := range st.floorSizes {
		args = append(args, "--sizes", strconv.Itoa(size))
	}
	p, err := start(b.ctx, telnetDoor, self, args...)
	if err == nil {
		p.isFloor = true
	}
	return p, err
}

func (b *bench) startBarnmud(st stage, rooms []*content.Room) (*process, error) {
	db, err := b.prepareStore(st, rooms)
	if err == nil {
		err = db.Close()
	}
	if err != nil {
		return nil, err
	}
	args, last := []string{"--data", b.folder, "--ssh", anyLocalPort, "--telnet", anyLocalPort, "--web", "off", "--admin", "off"}, telnetDoor
	if st.unthrottled {
		args = append(args, "--command-rate", "0")
	}
	if b.Profile != "" {
		args, last = append(args, "--metrics", anyLocalPort), "metrics"
	}
	return start(b.ctx, last, b.Binary, args...)
}

// prepareStore makes a fresh store with the bots in it, and enough treasure on
// every floor that no get is refused.
func (b *bench) prepareStore(st stage, rooms []*content.Room) (*store.Store, error) {
	path := filepath.Join(b.folder, store.FileName)
	if err := os.RemoveAll(path); err != nil {
		return nil, err
	}
	db, err := store.OpenOrCreate(path)
	if err != nil {
		return nil, err
	}
	var changes []world.Change
	for _, room := range rooms {
		changes = append(changes, world.PutFloor{Floor: world.Floor{Room: room.ID, Treasure: world.Hoard{{Name: treasure, Count: 100_000}}}})
	}
	// A cheap hash makes logging in 10,000 quick.
	cheap, dear := passhash.Cost{KiB: 8, Passes: 1}.Hash(password), passhash.Usual.Hash(password)
	for i := range st.players + st.latecomers {
		c := b.character(i, rooms)
		if c.Password = cheap; i >= st.players {
			c.Password = dear
		}
		changes = append(changes, world.PutCharacter{Character: c})
	}
	return db, db.Commit(changes)
}

func (b *bench) character(index int, rooms []*content.Room) world.Character {
	now := time.Now().UTC().Truncate(time.Millisecond)
	return world.Character{
		ID: world.PlayerID(index + 1), Name: botName(index), Created: now, LastSeen: now, Room: rooms[index%len(rooms)].ID, Health: world.MaxHealth,
		Keys: []world.Key{{Fingerprint: ssh.FingerprintSHA256(b.key.PublicKey()), Proven: true}},
	}
}
