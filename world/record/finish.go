package record

import (
	"errors"
	"slices"
	"strings"
	"time"

	"barnmud/world/limit"
)

// Finish is a run that has ended, as a board has it.
type Finish struct {
	Adventure string    `json:"adventure"`
	Moves     int       `json:"moves"`
	At        time.Time `json:"at"`
	Lost      bool      `json:"lost,omitempty"`
	// Helped keeps it off the board.
	Helped bool `json:"helped,omitempty"`
	// With are all who shared the run, in order, if any did.
	With []PlayerID `json:"with,omitempty"`
}

// Equal reports whether two are the same.
func (f Finish) Equal(other Finish) bool {
	return f.Adventure == other.Adventure && f.Moves == other.Moves && f.At.Equal(other.At) &&
		f.Lost == other.Lost && f.Helped == other.Helped && slices.Equal(f.With, other.With)
}

// FinishOf returns an adventure's among some, or nil.
func FinishOf(finishes []Finish, adventure string) *Finish {
	if i := slices.IndexFunc(finishes, func(f Finish) bool { return f.Adventure == adventure }); i >= 0 {
		return &finishes[i]
	}
	return nil
}

func validateFinishes(finishes []Finish) error {
	for i, f := range finishes {
		if f.Adventure == "" || FinishOf(finishes, f.Adventure) != &finishes[i] || f.Moves < 0 {
			return errors.New("a blank, repeated or negative finish")
		}
	}
	return nil
}

// Finishes are an adventure's boards of first runs and of parties. A lost run's Score is 0.
type Finishes struct{ FirstRuns, Parties []Placing }

// Streak counts the nightly houses won one after another.
type Streak struct {
	// Nights is the length of the streak that ends at Latest.
	Nights  int `json:"nights"`
	Latest  Day `json:"latest"`
	Longest int `json:"longest"`
}

// Add counts a night's win. One that is finished late still counts if it adjoins the streak.
func (s *Streak) Add(night Day) {
	switch {
	case s.Nights > 0 && night == s.Latest+1:
		s.Nights, s.Latest = s.Nights+1, night
	case s.Nights == 0 || night > s.Latest:
		s.Nights, s.Latest = 1, night
	case night == s.Latest-Day(s.Nights):
		s.Nights++
	}
	s.Longest = max(s.Longest, s.Nights)
}

// On returns the length of the streak, or 0 if a night has been missed since.
func (s Streak) On(today Day) int {
	if today > s.Latest+1 {
		return 0
	}
	return s.Nights
}

const nightPrefix = "tonight-"

// NightName is the name of a day's nightly house, as an adventure.
func NightName(day Day) string { return nightPrefix + day.Start().Format(time.DateOnly) }

// IsNightKept reports whether a night's house and its boards still stand today.
func IsNightKept(night, today Day) bool { return night <= today && night > today-limit.Nights }

// NightOf undoes NightName, and also reads the id of one of that house's rooms.
func NightOf(name string) (Day, bool) {
	date, ok := strings.CutPrefix(name, nightPrefix)
	if !ok {
		return 0, false
	}
	date, _, _ = strings.Cut(date, "/")
	start, err := time.Parse(time.DateOnly, date)
	return DayOf(start), err == nil
}

// Winner is one player's entry in an adventure's book of winners.
type Winner struct {
	Player PlayerID
	// Name is HiddenName for a player whose own is hidden.
	Name   string
	Latest time.Time
	// Moves is 0 if every win had help, or if the moves were not counted.
	Wins, Moves int
}
