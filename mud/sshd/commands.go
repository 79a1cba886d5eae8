package sshd

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/ssh"
	"github.com/charmbracelet/wish"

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
	host       *session.Host
	author     session.Author
	// name is the adventure's, as it was typed.
	name string
}

// errNotProven ends a command whose mistakes have been printed.
var errNotProven = errors.New("not proven winnable")

func (t transport) runCommand(s ssh.Session, c *connection, visitor session.Visitor) {
	words := strings.Fields(s.RawCommand())
	var run func(command) error
	switch strings.ToLower(words[0]) {
	case "publish":
		run = command.publish
	case "check":
		run = command.check
	case "source":
		run = command.source
	}
	if run == nil || len(words) < 2 {
		wish.Fatalln(s, usage)
		return
	}
	// The client has this long to send its file, and again to take the answer.
	c.CutOff.Reset(limit.Upload)
	author, err := t.host.Identify(s.Context(), visitor)
	if err == nil {
		name := strings.TrimPrefix(strings.ToLower(strings.Join(words[1:], " ")), record.WorkPath(author.Name, ""))
		err = run(command{s, c, t.host, author, name})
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
	needsFile := studio.Refusal("No file came. Send one with: " + c.host.PublicSite().SSHCommand() + " publish " + name + " < " + name + ".yaml")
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
	return text, c.host.StillSignedIn(c.author)
}

func (c command) publish() error {
	text, err := c.readFile()
	if err != nil {
		return err
	}
	draft, err := c.host.Studio.Save(c.author.PlayerRef, c.name, text, studio.AnyRevision, false)
	if err == nil {
		err = c.host.StillSignedIn(c.author)
	}
	if err != nil {
		return err
	}
	outcome, err := c.host.Studio.Publish(c.Context(), c.author.PlayerRef, draft)
	if err != nil {
		return err
	}
	lines := []string{outcome.Text}
	if outcome.Published {
		lines = append(lines, c.host.PublicSite().Invitations(record.WorkPath(c.author.Name, draft.Work.Name))...)
	}
	return c.report(outcome.Verdict, strings.Join(lines, "\n")+"\n")
}

func (c command) check() error {
	text, err := c.readFile()
	if err != nil {
		return err
	}
	verdict, err := c.host.Studio.Check(c.Context(), c.author.PlayerRef, c.name, text)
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
	draft, err := c.host.Studio.Open(c.author.PlayerRef, c.name)
	if errors.Is(err, studio.ErrNoSuchWork) || strings.Contains(c.name, "/") {
		return c.noSuchWork()
	}
	if err == nil {
		_, _ = io.WriteString(c, draft.Text) // fails only if the client has gone
	}
	return err
}

func (c command) noSuchWork() error {
	works, err := c.host.Studio.List(c.author.PlayerRef)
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
