// Barnmud is a multiplayer MUD server, whose worlds and adventures are text files.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"barnmud/mud/admin"
	"barnmud/store"
	"barnmud/world/limit"
)

type commandLine struct {
	Serve serveCommand `cmd:"" default:"withargs" help:"Run the server. This is what barnmud alone does."`
	Admin admin.CLI    `cmd:"" help:"Inspect, keep and moderate a world, whether or not its server is running."`
	World worldCommand `cmd:"" help:"Start, check, solve and draw a world or an adventure of your own."`
	Play  playCommand  `cmd:"" help:"Play one adventure's file here, with no server and nothing saved."`

	Health healthCommand `cmd:"" help:"Exit 0 if the server is running and its world answers, and 1 if not."`

	Version kong.VersionFlag `env:"-" help:"Print the version."`
}

func main() {
	ctx := untilSignalled()
	unsetEmptyVariables()
	command := kong.Parse(&commandLine{},
		kong.Name("barnmud"),
		kong.Description("A multiplayer MUD server, whose worlds and adventures are text files.\n\n"+
			"barnmud alone runs the server; 'barnmud serve --help' lists its flags."),
		kong.Vars{"version": versionLine(), "command_rate": strconv.Itoa(limit.CommandRate)},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true}),
		kong.DefaultEnvars(variablePrefix),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	if err := command.Run(); err != nil {
		if !errors.Is(err, admin.ErrReported) {
			fmt.Fprintln(os.Stderr, admin.ErrorText(err))
		}
		os.Exit(1)
	}
}

// untilSignalled returns a context that ends when the process is asked to.
func untilSignalled() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the process the hard way.
	context.AfterFunc(ctx, stop)
	// Listening for SIGHUP would undo nohup.
	if signal.Ignored(syscall.SIGHUP) {
		return ctx
	}
	// It is listened for to the end, as a closing terminal may send it twice.
	hungUp, _ := signal.NotifyContext(ctx, syscall.SIGHUP)
	return hungUp
}

const variablePrefix = "BARNMUD"

// unsetEmptyVariables is for templates and compose files, which leave a setting
// blank to mean its default.
func unsetEmptyVariables() {
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		if strings.HasPrefix(name, variablePrefix+"_") && strings.TrimSpace(value) == "" {
			_ = os.Unsetenv(name) // fails only for a bad name
		}
	}
}

// version is set by the release build.
var version string

func versionLine() string {
	name := version
	if build, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = build.Main.Version
	}
	return fmt.Sprintf("barnmud %s (store format %d, %s)", name, store.Format, runtime.Version())
}
