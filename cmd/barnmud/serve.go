package main

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"barnmud/assets"
	"barnmud/mud"
	"barnmud/store"
	"barnmud/world/content"
)

type serveCommand struct {
	Data        string  `default:"./barnmud-data" placeholder:"DIR" help:"Folder for the store and the keys, made on the first run (default ./barnmud-data)."`
	SSH         string  `placeholder:"ADDR" help:"Address for SSH players, or off (default 127.0.0.1:2222). Port 0 picks a free one."`
	Telnet      string  `placeholder:"ADDR" help:"Address for telnet and MUD clients, or off (default 127.0.0.1:4000)."`
	TelnetTLS   string  `default:"off" placeholder:"ADDR" help:"Address for telnet over TLS (default off)."`
	TLSCert     string  `name:"tls-cert" placeholder:"FILE" help:"TLS certificate chain, in PEM."`
	TLSKey      string  `name:"tls-key" placeholder:"FILE" help:"The certificate's private key, in PEM."`
	Public      bool    `help:"Move the players' default addresses to every interface."`
	Seed        *int64  `placeholder:"N" help:"Fix the dice, to reproduce a fault."`
	CommandRate float64 `default:"10" placeholder:"N" help:"Commands a second for each player (default 10); the excess waits. 0 lifts this, and the limit on talk."`
}

func (c *serveCommand) Validate() error {
	if !(c.CommandRate >= 0) {
		return errors.New("--command-rate must be 0 or more")
	}
	return nil
}

func (c *serveCommand) Run(ctx context.Context) (err error) {
	atlas, err := content.Load(assets.FS)
	if err != nil {
		return err
	}
	db, err := c.openStore()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	server, err := mud.New(mud.Config{
		Store: db, Atlas: atlas, Seed: c.seed(), CommandRate: c.CommandRate,
		Log: slog.New(slog.NewTextHandler(os.Stderr, nil)),
	})
	if err != nil {
		return err
	}
	doors, err := c.openDoors(server)
	if err != nil {
		return err
	}
	c.announce(doors)
	return run(ctx, server, doors)
}

func (c *serveCommand) openStore() (*store.Store, error) {
	const remedy = "choose a folder that you can write to with --data"
	if err := os.MkdirAll(c.Data, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w; %s", err, remedy)
	}
	db, err := store.OpenOrCreate(filepath.Join(c.Data, store.FileName))
	var unusable *os.PathError
	switch {
	case errors.Is(err, store.ErrLocked):
		return nil, fmt.Errorf("%w; stop that one, or give this one its own folder with --data", err)
	case errors.As(err, &unusable):
		return nil, fmt.Errorf("%w; %s", err, remedy)
	}
	return db, err
}

func (c *serveCommand) seed() (seed [32]byte) {
	if c.Seed == nil {
		_, _ = rand.Read(seed[:]) // never fails
	} else {
		binary.LittleEndian.PutUint64(seed[:], uint64(*c.Seed))
	}
	return seed
}

// announce prints the line to paste for each door.
func (c *serveCommand) announce(doors []*door) {
	fmt.Printf("barnmud is open, and keeps its world in %s\n", c.Data)
	if c.Seed != nil {
		fmt.Printf("The dice are fixed by --seed %d.\n", *c.Seed)
	}
	for _, d := range doors {
		fmt.Printf("  %-11s %s\n", d.flag+":", d.invitation())
	}
}

// run serves until ctx ends or something fails.
func run(ctx context.Context, server *mud.Server, doors []*door) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	failures := make(chan error, len(doors))
	for _, d := range doors {
		go func() {
			failures <- d.serve(d.listener)
			stop()
		}()
	}
	context.AfterFunc(ctx, func() { closeDoors(doors) })
	err := server.Run(ctx)
	stop()
	for range doors {
		err = errors.Join(err, <-failures)
	}
	return err
}
