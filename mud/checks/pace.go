package checks

import (
	"fmt"
	"maps"
	"math"
	"time"

	"barnmud/world/limit"
	"barnmud/world/record"
)

// author is what one has in the queue, and has had of it lately.
type author struct {
	flight  *flight
	waiting int
	// These count checks, bytes read, and seconds on the core.
	checks, bytes, time bucket
}

// author forgets those who have nothing to remember, as more come. Each of an admin's
// requests is a new author's.
func (q *Queue) author(by record.PlayerID, now time.Time) *author {
	if a := q.authors[by]; a != nil {
		return a
	}
	if len(q.authors) >= q.sweepAt {
		maps.DeleteFunc(q.authors, func(_ record.PlayerID, a *author) bool {
			return a.waiting == 0 && a.checks.used(now)+a.bytes.used(now)+a.time.used(now) == 0
		})
		q.sweepAt = 2*len(q.authors) + 1
	}
	a := &author{
		checks: bucket{size: limit.CheckBurst, perSecond: limit.ChecksPerSecond},
		bytes:  bucket{size: limit.ReadBurstBytes, perSecond: limit.ReadBytesPerSecond},
		time:   bucket{size: limit.CheckTimePerMinute.Seconds(), perSecond: limit.CheckTimePerMinute.Minutes()},
	}
	if by != admin {
		q.authors[by] = a
	}
	return a
}

func (a *author) paceCheck(now time.Time) error {
	if wait := a.checks.wait(now, 1); wait > 0 {
		return tooFast(fmt.Sprintf("%d checks in a burst and then %d a second", limit.CheckBurst, limit.ChecksPerSecond), wait)
	}
	if wait := a.time.wait(now, 0); wait > 0 {
		return outOfTime(wait)
	}
	a.checks.take(now, 1)
	return nil
}

func (a *author) paceRead(now time.Time, bytes int) error {
	cost := float64(min(max(bytes, limit.ReadLeastBytes), limit.ReadBurstBytes))
	if wait := a.bytes.wait(now, cost); wait > 0 {
		return tooFast(fmt.Sprintf("%d changes a second, or %s of large files", limit.ReadBytesPerSecond/limit.ReadLeastBytes, limit.SpellBytes(limit.ReadBytesPerSecond)), wait)
	}
	if wait := a.time.wait(now, 0); wait > 0 && bytes > limit.ReadLeastBytes {
		return outOfTime(wait)
	}
	a.bytes.take(now, cost)
	return nil
}

func outOfTime(wait float64) Refusal {
	return tooFast(fmt.Sprintf("%.0f seconds of checking a minute", limit.CheckTimePerMinute.Seconds()), wait)
}

func tooFast(pace string, wait float64) Refusal {
	when := "a second"
	if wait > 1 {
		when = fmt.Sprintf("%.0f seconds", math.Ceil(wait))
	}
	return Refusal(fmt.Sprintf("That is too fast: the limit on an author's pace is %s. Try again in %s.", pace, when))
}

// bucket is an allowance that comes back with time. It can be overdrawn, as what a check
// costs is known only afterwards.
type bucket struct {
	size, perSecond float64
	taken           float64
	at              time.Time
}

func (b *bucket) used(now time.Time) float64 {
	return max(b.taken-now.Sub(b.at).Seconds()*b.perSecond, 0)
}

// wait returns the seconds until it has an amount, which is not positive if it has now.
func (b *bucket) wait(now time.Time, amount float64) float64 {
	return (b.used(now) + amount - b.size) / b.perSecond
}

func (b *bucket) take(now time.Time, amount float64) { b.taken, b.at = b.used(now)+amount, now }
