package textfile

import (
	"strings"
	"testing"

	"barnmud/world/limit"
)

func TestEveryWayOfSavingGivesTheSameText(t *testing.T) {
	const want = "Zoë\nAl\n"
	for name, saved := range map[string]string{
		"UTF-8":             want,
		"BOM and CRLF":      "\ufeffZoë\r\nAl\r\n",
		"CR":                "Zoë\rAl\r",
		"accent apart":      "Zoe\u0308\nAl\n",
		"Windows-1252":      "Zo\xeb\nAl\n",
		"UTF-16LE":          "\xff\xfeZ\x00o\x00\xeb\x00\n\x00A\x00l\x00\n\x00",
		"UTF-16BE":          "\xfe\xff\x00Z\x00o\x00\xeb\x00\n\x00A\x00l\x00\n",
		"unmarked UTF-16LE": "Z\x00o\x00\xeb\x00\n\x00A\x00l\x00\n\x00",
		"Ctrl-Z":            want + "\x1a",
	} {
		if got, err := Read(strings.NewReader(saved)); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestAWordProcessorsSpacesArePlainOnes(t *testing.T) {
	if got, err := Read(strings.NewReader("a\u00a0b\u2028c\u2029d\u200b")); got != "a b c d" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for cause, saved := range map[string]string{
		"another encoding on line 2": "Zoë\nZo\xeb\n",
		"NUL byte on line 1":         "PK\x03\x04 and then\x00 some more",
		"damaged letter on line 1":   "Zo\x81\n",
		"limit of 8 MiB":             strings.Repeat("a", limit.FileBytes+1),
	} {
		if _, err := Read(strings.NewReader(saved)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if _, err := Read(strings.NewReader(strings.Repeat("a", limit.FileBytes))); err != nil {
		t.Errorf("at the limit: %v", err)
	}
}
