package world_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
)

var update = flag.Bool("update", false, "rewrite the output in the transcripts")

const savedListener = "saved"

func TestTranscripts(t *testing.T) {
	paths, err := filepath.Glob("testdata/transcripts/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			t.Parallel()
			s := &script{driver: newDriver(t, 1), labels: map[*session]string{}, players: map[string]*session{}}
			file, err := os.ReadFile(path)
			s.must(err)
			want := strings.Split(strings.TrimSuffix(strings.ReplaceAll(string(file), "\r\n", "\n"), "\n"), "\n")
			got := s.play(path, want)
			if *update {
				s.must(os.WriteFile(path, []byte(strings.Join(got, "\n")+"\n"), 0o600))
				return
			}
			got, want = append(got, "(the end)"), append(want, "(the end)")
			for i := range min(len(got), len(want)) {
				if got[i] != want[i] {
					t.Fatalf("%s:%d: (if this is meant, run with -update)\n got %s\nwant %s", path, i+1, got[i], want[i])
				}
			}
		})
	}
}

// script is a transcript being played.
type script struct {
	*driver
	// where is the file and line being played.
	where   string
	players map[string]*session
	// labels name the sessions whose output is kept.
	labels map[*session]string
	// seen holds the last step's lines for each listener.
	seen map[string][]string
}

// play returns the script with fresh output under each step.
func (s *script) play(path string, lines []string) []string {
	var played []string
	for i, line := range lines {
		s.where = fmt.Sprintf("%s:%d", path, i+1)
		if strings.HasPrefix(line, " ") {
			continue
		}
		played = append(played, line)
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '=' || line[0] == '!':
			s.check(line[0] == '=', strings.TrimSpace(line[1:]))
		default:
			step, quiet := strings.CutPrefix(line, "quietly ")
			s.run(step)
			if output := s.takeOutput(); !quiet {
				played = append(played, output...)
			}
		}
	}
	return played
}

func (s *script) run(step string) {
	word, rest, _ := strings.Cut(step, " ")
	if name, types := strings.CutSuffix(word, ">"); types {
		s.send(s.player(name), splitTrimmed(rest, ";")...)
		return
	}
	directive := directives[word]
	if directive == nil {
		s.t.Fatalf("%s: there is no directive %q", s.where, word)
	}
	directive(s, rest)
}

func (s *script) player(name string) *session {
	player := s.players[name]
	if player == nil || player.closed {
		s.t.Fatalf("%s: %s is not connected", s.where, name)
	}
	return player
}

func (s *script) check(wanted bool, assertion string) {
	listener, phrases, _ := strings.Cut(assertion, ": ")
	lines, known := s.seen[listener]
	if !known || phrases == "" {
		s.t.Fatalf("%s: an assertion needs a known listener and a phrase", s.where)
	}
	var rest string
	for _, line := range lines {
		rest += "^" + line + "$\n"
	}
	for phrase := range strings.SplitSeq(phrases, " ... ") {
		_, after, found := strings.Cut(rest, phrase)
		if found != wanted {
			s.t.Errorf("%s: %s saw %q is %t, in:\n%s", s.where, listener, phrase, found, strings.Join(lines, "\n"))
			return
		}
		if wanted {
			rest = after
		}
	}
}

// takeOutput returns what was saved and said since it was last called.
func (s *script) takeOutput() []string {
	var output []string
	s.seen = map[string][]string{savedListener: nil}
	note := func(listener, line string) {
		s.seen[listener] = append(s.seen[listener], line)
		if line != "" {
			output = append(output, strings.TrimSpace(listener+"| "+line))
		}
	}
	for _, changes := range s.commits {
		note(savedListener, describeCommit(changes))
	}
	s.commits = nil
	for _, session := range s.sessions {
		if label := s.labels[session]; label != "" {
			s.seen[label] = slices.Clip(s.seen[label])
			for _, m := range session.heard {
				note(label, abridge(s.atlas, m))
			}
		}
		session.heard = nil
	}
	for i := range output {
		output[i] = "  " + output[i]
	}
	return output
}

func describeCommit(changes []record.Change) string {
	parts := make([]string, len(changes))
	for i, change := range changes {
		switch c := change.(type) {
		case record.PutCharacter:
			parts[i] = c.Character.Name
			if stage := c.Character.Pending.Stage; stage != record.StageNone {
				parts[i] += " (" + string(stage) + ")"
			}
		case record.PutPosition:
			parts[i] = "position " + string(c.Room)
		case record.AddSoul:
			parts[i] = "soul of " + c.Soul.Name
		case record.SetLastWords:
			parts[i] = "last words"
		case record.AddAudit:
			parts[i] = "audit " + c.Entry.Action
		default:
			parts[i] = strings.TrimPrefix(fmt.Sprintf("%T", c), "record.")
		}
	}
	return strings.Join(parts, ", ")
}

// abridge gives a message as one line, so that rewording a room or redrawing a
// picture changes no transcript.
func abridge(a *atlas.Atlas, m msg.Message) string {
	switch m := m.(type) {
	case msg.Line:
		text := m.String()
		if m.Story {
			return strings.TrimSpace("| " + text)
		}
		if slices.ContainsFunc(slices.Collect(a.AllRooms()), func(r *atlas.Room) bool { return text != "" && r.Description == text }) {
			return "[description]"
		}
		return text
	case msg.Art:
		names := map[string]string{}
		if b := a.Barn; b != nil {
			names = map[string]string{
				b.Empty.Words: " empty barn", b.Hoard.Words: " hoard", b.Trapped.Words: " trapped",
				a.Adventure("house").Villain.Picture.Words: " ghost",
			}
		}
		return "[art" + names[m.Words] + "]"
	case msg.Prompt:
		return m.Text
	case msg.Result:
		return m.Text
	case world.WorkChanged:
		if m.Err != nil {
			return m.Err.Error()
		}
		return m.Said
	}
	return "[" + strings.TrimPrefix(fmt.Sprintf("%T", m), "msg.") + "]"
}

func splitTrimmed(text, separator string) []string {
	parts := strings.Split(text, separator)
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	return parts
}
