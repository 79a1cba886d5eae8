package sshd

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/ssh"
	"github.com/charmbracelet/wish"

	"barnmud/mud"
	"barnmud/mud/session"
	"barnmud/mud/studio"
	"barnmud/world/limit"
	"barnmud/world/record"
	"barnmud/world/source"
)

const usage = `barnmud has two SSH commands that go straight to a game, 'barn' and 'house'. With none, you play the whole game. The rest are:
  play AUTHOR/NAME          go straight into an adventure
  publish NAME < NAME.yaml  save a file as your draft, check it, and open it to everyone
  check NAME < NAME.yaml    only check it
  source NAME               print your draft`

// command is one of an author's, which ends by itself.
type command struct {
	ssh.Session
	connection *connection
	server     *mud.Server
	studio     *studio.Studio
	author     record.PlayerRef
	name       string
	// confirm is asked after each wait, in case the author's keys have been revoked.
	confirm func() error
}

// errNotProven ends a command whose mistakes have been printed.
var errNotProven = errors.New("not proven winnable")

func (t transport) runCommand(s ssh.Session, c *connection, visitor session.Visitor) {
	words := strings.Fields(s.RawCommand())
	run := map[string]func(command) error{"publish": command.publish, "check": command.check, "source": command.source}[strings.ToLower(words[0])]
	if run == nil || len(words) < 2 {
		wish.Fatalln(s, usage)
		return
	}
	// The client has this long to send its file, and again to take the answer.
	c.CutOff.Reset(limit.Upload)
	author, err := t.host.Identify(s.Context(), visitor)
	if err == nil {
		name := strings.TrimPrefix(strings.ToLower(strings.Join(words[1:], " ")), record.WorkPath(author.Name, ""))
		err = run(command{s, c, t.host.Server, t.host.Studio, author.PlayerRef, name, func() error { return t.host.StillSignedIn(author) }})
	}
	c.CutOff.Reset(limit.Handshake)
	var refusal studio.Refusal
	switch {
	case err == nil:
		_ = s.Exit(0) // fails only if the client has gone
	case errors.Is(err, errNotProven), s.Context().Err() != nil:
		_ = s.Exit(1) // likewise
	case errors.As(err, &refusal):
		wish.Fatalln(s, refusal)
	default:
		t.host.Log().Error("an author's command failed", "player", author.Name, "cause", err)
		wish.Fatalln(s, "The server cannot do that. Please tell its admin.")
	}
}

// readFile takes the text that the client sends, once it has all come.
func (c command) readFile() (string, error) {
	name, err := source.WorkName(c.name)
	if err != nil {
		return "", studio.Refusal(err.Error())
	}
	needsFile := studio.Refusal("No file came. Send one with: " + c.server.PublicSite().SSHCommand() + " publish " + name + " < " + name + ".yaml")
	if _, _, isPty := c.Pty(); isPty {
		return "", needsFile
	}
	file, err := io.ReadAll(io.LimitReader(c, limit.WorkFileBytes))
	if err == nil {
		// A dropped link reads as the end of the file too. Only a client that is still there
		// can answer a request, if only to refuse it.
		_, err = c.SendRequest("keepalive@openssh.com", true, nil)
	}
	switch {
	case err != nil:
		return "", studio.Refusal("The file was cut off, so nothing is saved.")
	case strings.TrimSpace(string(file)) == "":
		return "", needsFile
	}
	text, err := source.DecodeWork(file)
	if err != nil {
		return "", studio.Refusal(err.Error())
	}
	// A check may wait its turn for longer than that.
	c.connection.CutOff.Stop()
	return text, c.confirm()
}

func (c command) publish() error {
	text, err := c.readFile()
	if err != nil {
		return err
	}
	draft, err := c.studio.Save(c.author, c.name, text, studio.AnyRevision, false)
	if err == nil {
		err = c.confirm()
	}
	if err != nil {
		return err
	}
	outcome, err := c.studio.Publish(c.Context(), c.author, draft)
	if err != nil {
		return err
	}
	lines := []string{outcome.Text}
	if outcome.Published {
		lines = append(lines, c.server.PublicSite().Invitations(record.WorkPath(c.author.Name, draft.Work.Name))...)
	}
	return c.report(outcome.Verdict, strings.Join(lines, "\n")+"\n")
}

func (c command) check() error {
	text, err := c.readFile()
	if err != nil {
		return err
	}
	verdict, err := c.studio.Check(c.Context(), c.author, c.name, text)
	if err != nil {
		return err
	}
	return c.report(verdict, "")
}

// report prints a verdict as "barnmud world check" would, and then some more.
func (c command) report(v source.Verdict, more string) error {
	var out strings.Builder
	for _, p := range v.Problems {
		if fmt.Fprintln(&out, p); p.Shown != "" {
			fmt.Fprintf(&out, "%5d | %s\n", p.Line, p.Shown)
		}
	}
	name, _ := source.WorkName(c.name) // readFile has passed it
	c.connection.CutOff.Reset(limit.Upload)
	_, _ = fmt.Fprintf(c, "%s%s: %s.\n%s", &out, name, v.Summary(), more) // fails only if the client has gone
	if !v.Publishable {
		return errNotProven
	}
	return nil
}

func (c command) source() error {
	draft, err := c.studio.Open(c.author, c.name)
	if errors.Is(err, studio.ErrNoSuchWork) || strings.Contains(c.name, "/") {
		return c.noSuchWork()
	}
	if err == nil {
		_, _ = io.WriteString(c, draft.Text) // fails only if the client has gone
	}
	return err
}

func (c command) noSuchWork() error {
	works, err := c.studio.List(c.author)
	if err != nil {
		return err
	}
	var names []string
	for _, w := range works {
		names = append(names, w.Name)
	}
	if names == nil {
		return studio.Refusal(c.author.Name + " has no adventures yet.")
	}
	return studio.Refusal(c.author.Name + " has no adventure of that name, only: " + strings.Join(names, ", "))
}
