// Barnmud is a multiplayer MUD server: a kingdom, a haunted house and the Old
// Empty Barn.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"barnmud/world/msg"
)

type commandLine struct {
	Serve serveCommand `cmd:"" default:"withargs" help:"Run the server. This is what barnmud alone does."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the process the hard way.
	context.AfterFunc(ctx, stop)
	command := kong.Parse(&commandLine{},
		kong.Name("barnmud"),
		kong.Description("A multiplayer MUD server: a kingdom, a haunted house and the Old Empty Barn."),
		kong.DefaultEnvars("BARNMUD"),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	if err := command.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "barnmud:", msg.Clean(err.Error()))
		os.Exit(1)
	}
}
