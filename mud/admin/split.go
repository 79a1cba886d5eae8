package admin

import (
	"errors"
	"regexp"
	"strings"

	"github.com/anmitsu/go-shlex"
)

var apostrophe = regexp.MustCompile(`(\pL)'(\pL)`)

// splitCommand splits the line that ssh sends as a shell would, but for an
// apostrophe between letters. The admin's own shell has taken their quotes off
// already, so "it's late, don't go" would arrive as a quotation.
func splitCommand(line string) ([]string, error) {
	const standIn = "\x00" // no argument can hold it
	for apostrophe.MatchString(line) {
		line = apostrophe.ReplaceAllString(line, "${1}"+standIn+"${2}")
	}
	args, err := shlex.Split(line, true)
	if err != nil {
		return nil, errors.New("a quote in the command is never closed; the server splits words as a shell does")
	}
	for i, arg := range args {
		args[i] = strings.ReplaceAll(arg, standIn, "'")
	}
	switch {
	case len(args) == 0:
		return []string{"--help"}, nil
	case args[0] == "help":
		return append(args[1:], "--help"), nil
	}
	return args, nil
}
