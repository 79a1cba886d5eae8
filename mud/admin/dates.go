package admin

import (
	"fmt"
	"time"
)

// parseDate returns the start and end of a day, or one instant twice, or zeros
// for no text.
func parseDate(flag, text string) (start, end time.Time, err error) {
	if text == "" {
		return start, end, nil
	}
	if day, err := time.Parse(time.DateOnly, text); err == nil {
		return day, day.AddDate(0, 0, 1), nil
	}
	for _, layout := range []string{time.RFC3339, time.DateTime} {
		if instant, err := time.Parse(layout, text); err == nil {
			return instant.UTC(), instant.UTC(), nil
		}
	}
	return start, end, fmt.Errorf("%s must be a day such as 2030-10-31, or a time such as 2030-10-31T18:00:00Z, not %q", flag, text)
}

func when(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.DateTime)
}
