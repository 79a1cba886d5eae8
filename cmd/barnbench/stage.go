package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"time"

	"barnmud/world/atlas"
)

// stage is the setting for one measurement.
type stage struct {
	label   string
	via     transport
	players int
	// latecomers are stored too, with passwords of the real cost.
	latecomers                       int
	oneRoom, unthrottled, compressed bool
	// paced has a share of the bots play adventures, and barnmud count its garbage.
	paced bool
	// copied, if set, has the floor stand in for barnmud, and send what that did.
	copied *tally
}

// asFloor returns the same stage for the floor, with the replies of a real run.
func (st stage) asFloor(measured *tally) stage {
	st.copied = measured
	return st
}

// on starts a server, logs the bots in, and calls measure with them and with
// what the server used before they came.
func (b *bench) on(st stage, measure func(s *swarm, idle usage) error) (err error) {
	s := &swarm{key: b.key, hostKey: b.hostKey.PublicKey(), atlas: b.atlas, rooms: b.safeRooms, compressed: st.compressed, allHeard: make(chan time.Time, 1)}
	if st.oneRoom {
		s.rooms = s.rooms[:1]
	}
	if st.paced {
		s.ways = b.ways
	}
	name, startServer := "barnmud", b.startBarnmud
	if s.onFloor = st.copied != nil; s.onFloor {
		name, startServer = "floor", b.startFloor
	}
	fmt.Fprintf(os.Stderr, "run %d of %d: %s, %s, %d players over %s\n", b.run, b.Runs, name, st.label, st.players, st.via)
	if s.server, err = startServer(st, s.rooms); err != nil {
		return err
	}
	s.ctx, s.fail = context.WithCancelCause(b.ctx)
	defer func() {
		s.fail(nil)
		for _, b := range s.bots {
			if b.socket != nil {
				_ = b.socket.Close()
			}
		}
		err = errors.Join(err, s.server.stop())
	}()
	// A server takes a moment to hand back the memory of its start.
	time.Sleep(min(time.Second, b.Paced/10))
	idle, err := s.server.usage()
	if err != nil {
		return err
	}
	const atOnce = 64
	if s.bots, err = s.join(st.via, 0, st.players, atOnce); err != nil {
		return err
	}
	// The bots' own garbage must not be collected in the middle of a measurement.
	runtime.GC()
	if b.Profile == "" || s.onFloor {
		return measure(s, idle)
	}
	path, profiled := filepath.Join(b.Profile, fmt.Sprintf("%s-%s-%d", st.label, st.via, st.players)), make(chan error, 1)
	err = s.server.profile("heap?gc=1", path+".before.heap")
	go func() {
		profiled <- s.server.profile(fmt.Sprint("profile?seconds=", int(b.Brief.Seconds())), path+".prof")
	}()
	return errors.Join(err, measure(s, idle), <-profiled, s.server.profile("heap?gc=1", path+".after.heap"))
}

func (b *bench) startFloor(st stage, _ []*atlas.Room) (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	args := []string{"floor", "--host-key", b.hostKeyPath()}
	for _, size := range st.copied.meanSizes() {
		args = append(args, "--sizes", strconv.Itoa(size))
	}
	for _, count := range st.copied.audiences() {
		args = append(args, "--audiences", strconv.Itoa(count))
	}
	return start(b.ctx, telnetTransport, self, args...)
}

func (b *bench) startBarnmud(st stage, rooms []*atlas.Room) (*process, error) {
	db, err := b.prepareStore(st, rooms)
	if err == nil {
		err = db.Close()
	}
	if err != nil {
		return nil, err
	}
	args := []string{"--data", b.folder, "--ssh", anyLocalPort, "--telnet", anyLocalPort, "--web", "off", "--admin", "off"}
	if st.unthrottled {
		args = append(args, "--command-rate", "0")
	}
	if st.paced || b.Profile != "" {
		return start(b.ctx, metricsPort, b.Binary, append(args, "--metrics", anyLocalPort)...)
	}
	return start(b.ctx, telnetTransport, b.Binary, args...)
}
