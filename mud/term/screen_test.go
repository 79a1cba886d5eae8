package term

import (
	"bytes"
	"math/rand"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/clipperhouse/displaywidth"

	"barnmud/world/msg"
)

// screen is an editor in front of an emulated terminal.
type screen struct {
	*testing.T
	editor   *Editor
	profile  Profile
	terminal *vt.Emulator
}

func newScreen(t *testing.T, cursor bool) *screen {
	return &screen{
		T:        t,
		editor:   NewEditor(completeFrom("look", "get lamp", "get Ladle")),
		profile:  Profile{Width: 20, Height: 8, Cursor: cursor},
		terminal: vt.NewEmulator(20, 8),
	}
}

func onBothTerminals(t *testing.T, test func(s *screen)) {
	t.Run("ansi", func(t *testing.T) { test(newScreen(t, true)) })
	t.Run("dumb", func(t *testing.T) { test(newScreen(t, false)) })
}

func (s *screen) write(out []byte) {
	if !s.profile.Cursor && bytes.IndexByte(out, escape) >= 0 {
		s.Errorf("escape code sent to a dumb terminal: %q", out)
	}
	if _, err := s.terminal.Write(out); err != nil {
		s.Fatal(err)
	}
}

func (s *screen) send(messages ...msg.Message) {
	for _, m := range messages {
		s.write(s.editor.Append(nil, m, s.profile))
	}
}

func (s *screen) typeIn(typed string) Line {
	line, echo := s.editor.TakeLine(nil, []byte(typed), s.profile)
	s.write(echo)
	return line
}

func (s *screen) resize(width int) {
	s.profile.Width = width
	s.terminal.Resize(width, s.profile.Height)
}

func (s *screen) rows() []string {
	rows := strings.Split(strings.TrimRight(s.terminal.String(), " \n"), "\n")
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " ")
	}
	return rows
}

func (s *screen) expect(cursorColumn int, rows ...string) {
	s.Helper()
	got, column := s.rows(), s.terminal.CursorPosition().X
	if strings.Join(got, "\n") != strings.Join(rows, "\n") || column != cursorColumn {
		s.Fatalf("got %q at column %d, want %q at %d", got, column, rows, cursorColumn)
	}
}

func TestOutputGoesAboveTheLine(t *testing.T) {
	onBothTerminals(t, func(s *screen) {
		s.send(usualPrompt)
		s.typeIn("say 日本語" + left)
		s.send(plain("Hi."), usualPrompt)
		s.expect(10, "Hi.", "> say 日本語")
		s.typeIn("\b")
		s.expect(8, "Hi.", "> say 日語")
		s.send(msg.Prompt{Text: "2/3> ", Refresh: true})
		s.typeIn("\r")
		s.send(plain("Said."), usualPrompt)
		s.write(s.editor.Append(nil, msg.Close{}, s.profile))
		s.expect(0, "Hi.", "2/3> say 日語", "Said.", ">")
	})
}

func TestLongLineScrollsSideways(t *testing.T) {
	onBothTerminals(t, func(s *screen) {
		s.send(usualPrompt)
		s.typeIn("abcdefghijklmnopqrstuvwxyz")
		s.expect(10, "> stuvwxyz")
		s.typeIn("\x01")
		s.expect(2, "> abcdefghijklmnopq")
		s.typeIn("\r")
		s.expect(0, "> abcdefghijklmnopqr", "stuvwxyz")
	})
}

func TestSecretsAreNeverShown(t *testing.T) {
	onBothTerminals(t, func(s *screen) {
		secret := msg.Prompt{Text: "Password: ", Secret: true}
		s.send(usualPrompt)
		s.typeIn("Ada\r")
		s.send(secret)
		if line := s.typeIn(up + "l\tx\bantern\r"); line.Text != "lantern" {
			s.Errorf("got password %q", line.Text)
		}
		s.send(secret)
		s.typeIn("half")
		s.expect(10, "> Ada", "Password:", "Password:")
		s.send(usualPrompt)
		s.expect(2, "> Ada", "Password:", ">")
		s.typeIn(up)
		s.expect(5, "> Ada", "Password:", "> Ada")
	})
}

func TestTabListsChoices(t *testing.T) {
	onBothTerminals(t, func(s *screen) {
		s.send(usualPrompt)
		s.typeIn("g\t\t")
		s.expect(8, "lamp  Ladle", "> get la")
	})
}

func TestLongPromptIsRedrawnWhole(t *testing.T) {
	s := newScreen(t, true)
	question := msg.Prompt{Text: "What name shall the farm know you by? "}
	s.send(plain("Welcome."), question)
	s.typeIn("Ada")
	s.send(plain("Hi."), question)
	s.expect(3, "Welcome.", "Hi.", "What name shall the", "farm know you by?", "Ada")
	s.typeIn("\x0c")
	s.expect(3, "What name shall the", "farm know you by?", "Ada")
}

func TestResize(t *testing.T) {
	s := newScreen(t, true)
	s.send(plain("Hi."), usualPrompt)
	s.typeIn("abcdefghijklmnopqrstuvwxy")
	s.resize(40)
	s.typeIn("z")
	s.expect(28, "Hi.", "> abcdefghijklmnopqrstuvwxyz")
	s.resize(12)
	s.send(usualPrompt)
	s.expect(6, "Hi.", "> wxyz")
}

func TestScrollIsTakenAway(t *testing.T) {
	s := newScreen(t, true)
	s.send(plain("Look!"), usualPrompt, msg.ScrollOpen{}, plain("chalice"), plain("crown"))
	s.expect(0, "", "", "", "", "", "chalice", "crown")
	s.send(msg.ScrollClose{}, usualPrompt)
	s.expect(2, "Look!", ">")
	s.send(msg.ScrollOpen{}, plain("ring"))
	s.write(s.editor.Append(nil, msg.Close{}, s.profile))
	s.expect(0, "Look!")
}

func TestRandomEditingKeepsTheRowTrue(t *testing.T) {
	pieces := []string{"a", "b ", "cdefg", "é", "日本", left, left, left, right, "\b", "\x1b[3~", "\x01", "\x05", "\x17"}
	onBothTerminals(t, func(s *screen) {
		random := rand.New(rand.NewSource(1))
		s.send(plain("Hi."), usualPrompt)
		for range 3000 {
			s.typeIn(randomTyping(random, pieces, 1+random.Intn(3)))
			d, from := s.editor.line, s.editor.field.scrolled
			visible := displaywidth.TruncateString(string(d.text[from:]), 17, "")
			s.expect(2+displaywidth.Bytes(d.text[from:d.cursor]), "Hi.", strings.TrimRight("> "+visible, " "))
			if len(d.text) > 100 {
				s.typeIn("\x03")
			}
		}
	})
}

func TestBytesThatAreNotUTF8AreShown(t *testing.T) {
	onBothTerminals(t, func(s *screen) {
		s.send(usualPrompt)
		s.typeIn("Gr\xfc")
		s.expect(5, "> Gr?")
		s.typeIn("\xdfe" + left + left + "\b")
		s.expect(4, "> Gr?e")
	})
}
