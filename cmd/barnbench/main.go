// Barnbench measures the real barnmud beside a floor: the same transports and
// one central goroutine, with no game. Both run as processes of their own on
// loopback. It reads their memory and CPU from /proc, so it needs Linux.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type commandLine struct {
	Run   runCommand   `cmd:"" default:"withargs" help:"Run the benchmarks. This is what barnbench alone does."`
	Floor floorCommand `cmd:"" hidden:""`
}

type runCommand struct {
	Players    int           `default:"10000" help:"Players in the paced runs. The busy runs have three tenths as many, and the others a tenth."`
	Paced      time.Duration `default:"60s" help:"Length of a busy, paced or memory run."`
	Brief      time.Duration `default:"5s" help:"Length of each of the other runs."`
	Runs       int           `default:"3" help:"How often to run everything; each figure is the median."`
	Only       []string      `enum:"busy,paced,memory,peak,broadcast,logins,reading,searching" default:"busy,paced,memory,peak,broadcast,logins,reading,searching" help:"Which of busy, paced, memory, peak, broadcast, logins, reading and searching to run. The last two are checks of authors' files."`
	Transports []transport   `name:"doors" enum:"telnet,ssh" default:"telnet,ssh" help:"Which of telnet and ssh to drive."`
	Binary     string        `type:"existingfile" help:"The barnmud to measure. By default it is built from this checkout."`
	Profile    string        `type:"existingdir" placeholder:"DIR" help:"Save CPU and heap profiles of each of barnmud's runs here, at some cost to its figures."`
	JSON       bool          `help:"Print JSON Lines in place of a table."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	command := kong.Parse(&commandLine{}, kong.Name("barnbench"), kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Description("Measures barnmud beside the cost of its bare sockets."))
	err := command.Run()
	stop()
	command.FatalIfErrorf(err)
}

func (c *runCommand) Validate() error {
	if c.Players < 20 || c.Players > 11_000 || c.Runs < 1 || c.Paced < time.Second || c.Brief < time.Second {
		return errors.New("give 20 to 11,000 players, 1 run or more, and lengths of 1s or more")
	}
	return nil
}

func (c *runCommand) Run(ctx context.Context) error {
	debug.SetGCPercent(800)
	folder, err := os.MkdirTemp("", "barnbench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if c.Binary == "" {
		c.Binary = filepath.Join(folder, "barnmud")
		if output, err := exec.CommandContext(ctx, "go", "build", "-o", c.Binary, "barnmud/cmd/barnmud").CombinedOutput(); err != nil {
			return fmt.Errorf("cannot build barnmud; run this in its checkout, or give --binary: %w\n%s", err, output)
		}
	}
	b, err := newBench(ctx, c, folder)
	if err != nil {
		return err
	}
	for b.run = 1; b.run <= c.Runs; b.run++ {
		if b.commit, err = b.timeSingleCommit(); err != nil {
			return err
		}
		if slices.Contains(c.Only, "busy") {
			if err := b.pacedDisk(); err != nil {
				return err
			}
		}
		for _, via := range c.Transports {
			for _, s := range scenarios {
				if !slices.Contains(c.Only, s.name) {
					continue
				}
				if err := s.run(b, via); err != nil {
					return fmt.Errorf("%s over %s: %w", s.name, via, err)
				}
			}
		}
	}
	return b.results.print(os.Stdout, c.JSON)
}
