package msg

import "testing"

func TestClean(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"a\x1b[2Jb", "ab"},
		{"a\x1b]0;x\x07b", "ab"},
		{"a\u009b2Jb", "ab"},
		{"a\u202eb\u2066", "ab"},
		{"a\x1b]0;never ends", "a0;never ends"},
		{"a\tb\r\nc\x00\x7f", "a b  c"},
		{"\ufefflook", "look"},
		{"a\xffb", "a\ufffdb"},
		{`é 日本 👩‍🚀 %s {red} <b> "q"`, `é 日本 👩‍🚀 %s {red} <b> "q"`},
	} {
		if got := Clean(c.text); got != c.want {
			t.Errorf("Clean(%q) = %q, want %q", c.text, got, c.want)
		}
	}
}
