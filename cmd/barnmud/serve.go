package main

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"barnmud/mud"
	"barnmud/mud/admin"
	"barnmud/mud/metrics"
	"barnmud/mud/session"
	"barnmud/store"
)

type serveCommand struct {
	Data          admin.Folder `default:"./barnmud-data" placeholder:"DIR" help:"Folder for the store and the keys, made on the first run (default ./barnmud-data)."`
	SSH           string       `placeholder:"ADDR" help:"Address for SSH players, or off (default 127.0.0.1:2222). Port 0 picks a free one."`
	Telnet        string       `placeholder:"ADDR" help:"Address for telnet and MUD clients, or off (default 127.0.0.1:4000)."`
	TelnetTLS     string       `placeholder:"ADDR" help:"Address for telnet over TLS (default off)."`
	Web           string       `placeholder:"ADDR" help:"Address for browsers, or off (default 127.0.0.1:8080). It speaks TLS if there is a certificate."`
	HTTP          string       `name:"http" placeholder:"ADDR" help:"Address for plain HTTP beside TLS, which sends browsers on and answers the certificate authority (default off)."`
	TrustedProxy  []string     `placeholder:"RANGE" help:"Believe X-Forwarded-For, or PROXY headers, from these addresses or ranges."`
	ProxyProtocol bool         `help:"Require a PROXY header, version 1 or 2, from each --trusted-proxy on every players' port."`
	SharedAddress []string     `placeholder:"RANGE" help:"Lift the limits by address for these addresses or ranges, such as a school's."`
	TLSCert       string       `name:"tls-cert" placeholder:"FILE" help:"TLS certificate chain, in PEM."`
	TLSKey        string       `name:"tls-key" placeholder:"FILE" help:"The certificate's private key, in PEM."`
	Admin         string       `default:"127.0.0.1:2223" placeholder:"ADDR" help:"Address for admins' SSH, or off (default 127.0.0.1:2223). --public never moves it."`
	Metrics       string       `default:"off" placeholder:"ADDR" help:"Address for /metrics, /healthz and /debug/pprof (default off)."`
	LogFormat     string       `default:"text" enum:"text,json" help:"The log's format: text or json."`
	Public        bool         `help:"Move the players' default addresses to every interface."`
	Assets        string       `placeholder:"DIR" help:"Serve the world in this folder from now on, or with 'embedded' the one inside the program (default: the world last served)."`
	Seed          *int64       `placeholder:"N" help:"Fix the dice, to reproduce a fault."`
	CommandRate   float64      `default:"${command_rate}" placeholder:"N" help:"Commands a second for each player (default ${command_rate}); the excess waits. 0 lifts this, and the limit on talk."`

	siteFlags
	acmeFlags
}

func (c *serveCommand) Validate() error {
	if !(c.CommandRate >= 0) {
		return errors.New("--command-rate must be 0 or more")
	}
	return nil
}

func (c *serveCommand) Run(ctx context.Context) error {
	// Go would end the process at the first line after the log's reader had gone.
	signal.Ignore(syscall.SIGPIPE)
	stderr := newLogQueue(os.Stderr)
	defer stderr.flush()
	log := c.logger(stderr)
	go stderr.run(log)
	err := c.serve(ctx, log)
	// A start that is called off is no failure.
	if err == nil || ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return nil
	}
	stderr.writeLast(admin.ErrorText(store.WithRemedy(err)) + "\n")
	return admin.ErrReported
}

func (c *serveCommand) serve(ctx context.Context, log *slog.Logger) (err error) {
	network, err := c.readNetwork(log)
	if err != nil {
		return err
	}
	assets, err := admin.ChosenAssets(c.Assets)
	if err != nil {
		return err
	}
	db, release, err := c.Data.OpenToServe(ctx, log)
	if err != nil {
		return err
	}
	defer release()
	defer func() { err = errors.Join(err, db.Close()) }()
	if assets, err = c.Data.Settle(db, assets, log); err != nil {
		return err
	}
	admin.LogLeftOut(log, assets.Atlas())
	config := mud.Config{Store: db, Atlas: assets.Atlas(), Seed: c.seed(), Log: log}
	figures := metrics.New()
	if !isOff(c.Metrics) {
		config.Observer = figures
	}
	server, err := mud.New(config)
	if err != nil {
		return err
	}
	host := session.NewHost(server, db.Accounts(), c.CommandRate)
	host.Gate.Shared, host.Gate.Balancers = network.shared, network.balancers
	host.Gate.FitToDescriptors()
	if err := network.openKeeper(); err != nil {
		return err
	}
	endpoints, err := c.openEndpoints(host, network, db, assets, figures)
	if err != nil {
		return err
	}
	c.logDoors(log, endpoints)
	go paceCollector(ctx, server.Online)
	return run(ctx, server, endpoints, func(ctx context.Context) error {
		// Standard output may be as stalled as the log.
		return c.keepCertificate(ctx, network.keeper, func() { go fmt.Print(c.announcement(assets, endpoints)) })
	})
}

// logger also becomes the default, which libraries log to.
func (c *serveCommand) logger(to io.Writer) *slog.Logger {
	log := slog.New(slog.NewTextHandler(to, nil))
	if c.LogFormat == "json" {
		log = slog.New(slog.NewJSONHandler(to, nil))
	}
	slog.SetDefault(log)
	return log
}

func (c *serveCommand) seed() (seed [32]byte) {
	if c.Seed == nil {
		_, _ = rand.Read(seed[:]) // never fails
	} else {
		binary.LittleEndian.PutUint64(seed[:], uint64(*c.Seed))
	}
	return seed
}

// announcement gives the line to paste for each endpoint.
func (c *serveCommand) announcement(assets *admin.Assets, endpoints []*endpoint) string {
	var text strings.Builder
	fmt.Fprintf(&text, "barnmud is open, and keeps its world in %s\n", c.Data)
	if assets.Dir() != "" {
		fmt.Fprintf(&text, "Its rooms and adventures come from %s\n", assets.Dir())
	}
	if c.Seed != nil {
		fmt.Fprintf(&text, "The dice are fixed by --seed %d.\n", *c.Seed)
	}
	for _, e := range endpoints {
		fmt.Fprintf(&text, "  %-11s %s\n", e.flag+":", e.invitation())
	}
	return text.String()
}

// run serves until ctx ends or something fails. It calls beside while the endpoints serve.
func run(ctx context.Context, server *mud.Server, endpoints []*endpoint, beside func(context.Context) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	failures := make(chan error, len(endpoints)+1)
	go func() {
		err := beside(ctx)
		if failures <- err; err != nil {
			stop()
		}
	}()
	for _, e := range endpoints {
		go func() {
			failures <- e.serve(e.listener)
			stop()
		}()
	}
	context.AfterFunc(ctx, func() { closeEndpoints(endpoints) })
	err := server.Run(ctx)
	stop()
	for range cap(failures) {
		if failure := <-failures; !errors.Is(failure, net.ErrClosed) {
			err = errors.Join(err, failure)
		}
	}
	return err
}
