package record

import "time"

// Day counts days since 1970, each starting at 00:00 UTC.
type Day int

// DayOf returns the day that an instant lies in.
func DayOf(t time.Time) Day { return Day(t.Unix() / (24 * 60 * 60)) }

// Start is the day's first instant.
func (d Day) Start() time.Time { return time.Unix(int64(d)*24*60*60, 0).UTC() }

// Daily counts something that starts afresh each day.
type Daily struct {
	Day   Day `json:"day"`
	Count int `json:"count"`
}

// Take counts one more for today, or reports false if there have been enough.
func (d *Daily) Take(today Day, most int) bool {
	if d.Day != today {
		*d = Daily{Day: today}
	}
	if d.Count >= most {
		return false
	}
	d.Count++
	return true
}
