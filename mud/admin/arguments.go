package admin

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

// words is free text, which a shell may have split.
type words []string

func (w words) String() string { return strings.TrimSpace(msg.Clean(strings.Join(w, " "))) }

func (w words) Validate() error {
	if len(w.String()) > limit.LineBytes {
		return errors.New("the text is too long: the limit is " + limit.SpellBytes(limit.LineBytes))
	}
	return nil
}

// named is embedded by a command that changes one player.
type named struct {
	changes
	Name string `arg:"" help:"The player."`
}

// limited is embedded by a long listing.
type limited struct {
	Limit uint `env:"-" placeholder:"N" help:"Stop after this many."`
}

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
