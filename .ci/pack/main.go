// Pack makes the parts of a release that need more than a shell: the licence notices and the
// container image. It is a module of its own, so that the server does not depend on what it uses.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"time"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 2 && args[0] == "notices":
		return writeNotices(os.Stdout, args[1])
	case len(args) > 0 && args[0] == "image":
		var r release
		flags := flag.NewFlagSet("image", flag.ExitOnError)
		flags.StringVar(&r.version, "version", "", "the release's version")
		flags.StringVar(&r.revision, "revision", "", "its commit")
		flags.TextVar(&r.made, "time", time.Time{}, "the commit's time, in RFC 3339")
		flags.StringVar(&r.arch, "arch", "", "the binary's GOARCH")
		flags.StringVar(&r.binary, "binary", "", "the binary's file")
		flags.StringVar(&r.notices, "notices", "", "the file of its licence notices")
		_ = flags.Parse(args[1:]) // it exits on an error
		return r.writeImage(os.Stdout)
	}
	return errors.New("usage: pack notices PACKAGE, or pack image FLAGS; both write to standard output")
}
