package limit

import (
	"strconv"
	"time"
)

// Spell returns a count as in "12,000".
func Spell(count int) string {
	digits := strconv.Itoa(count)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// SpellBytes returns a size as in "1,024 bytes" or "8 KiB".
func SpellBytes(size int) string {
	const kib, mib = 1 << 10, 1 << 20
	switch {
	case size > mib && size%mib == 0:
		return Spell(size/mib) + " MiB"
	case size > kib && size%kib == 0:
		return Spell(size/kib) + " KiB"
	}
	return Spell(size) + " bytes"
}

// SpellTime returns whole minutes as in "5 minutes" or "an hour".
func SpellTime(length time.Duration) string {
	switch length {
	case time.Minute:
		return "a minute"
	case time.Hour:
		return "an hour"
	default:
		return Spell(int(length/time.Minute)) + " minutes"
	}
}
