package limit

import (
	"testing"
	"time"
)

func TestSpelling(t *testing.T) {
	for _, c := range [][2]string{
		{Spell(999), "999"},
		{Spell(1_234_567), "1,234,567"},
		{SpellBytes(1024), "1,024 bytes"},
		{SpellBytes(8 << 10), "8 KiB"},
		{SpellBytes(8<<10 + 1), "8,193 bytes"},
		{SpellBytes(8 << 20), "8 MiB"},
		{SpellTime(time.Minute), "a minute"},
		{SpellTime(90 * time.Minute), "90 minutes"},
		{SpellTime(time.Hour), "an hour"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
