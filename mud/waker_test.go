package mud

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"barnmud/world"
	"barnmud/world/limit"
)

// awake takes an outbox's token, if it has one.
func awake(o *outbox) bool {
	select {
	case <-o.wake:
		return true
	default:
		return false
	}
}

func countAwake(outboxes []*outbox) (count int) {
	for _, o := range outboxes {
		if awake(o) {
			count++
		}
	}
	return count
}

func TestASpeakerIsNotKeptWaitingBehindTheCrowd(t *testing.T) {
	h := newHandLoop(t)
	everyone := make([]*outbox, 3*wokenAtOnce)
	for i := range everyone {
		id := world.SessionID(i + 1)
		everyone[i] = newOutbox(func() {})
		h.listen(id, everyone[i], world.Create{Login: world.Login{Session: id}, Name: fmt.Sprint("Ann", i), Fingerprint: "key"})
	}
	h.commitAll()
	countAwake(everyone)

	h.line(1, "shout hello")
	if !awake(everyone[0]) {
		t.Error("the speaker was not woken")
	}
	atOnce := countAwake(everyone)
	if waiting := len(h.waker.asleep); atOnce >= wokenAtOnce || atOnce+waiting != len(everyone)-1 {
		t.Errorf("of %d listeners, %d were woken at once and %d sessions left to the waker", len(everyone)-1, atOnce, waiting)
	}
	h.waker.stop()
	h.waker.run()
	if later := countAwake(everyone); atOnce+later != len(everyone)-1 {
		t.Errorf("%d of %d listeners were woken", atOnce+later, len(everyone)-1)
	}
}

// The clock here is a fake one, which moves only for the waker's pauses.
func TestTheWakerPausesOnlyForOtherWork(t *testing.T) {
	for _, c := range []struct {
		busy        bool
		least, most time.Duration
	}{{false, 0, 0}, {true, 100 * time.Millisecond, 200 * time.Millisecond}} {
		synctest.Test(t, func(t *testing.T) {
			waker := newWaker()
			// One more than its queue holds.
			crowd := make([]*outbox, limit.Connections+1)
			for i := range crowd {
				crowd[i] = newOutbox(func() {})
				waker.add(crowd[i])
			}
			waker.stop()
			waker.busy.Store(c.busy)
			go waker.run()
			began := time.Now()
			for synctest.Wait(); len(waker.asleep) > 0; synctest.Wait() {
				waker.busy.Store(c.busy)
				time.Sleep(wakerPause)
			}
			if took, woken := time.Since(began), countAwake(crowd); took < c.least || took > c.most || woken != len(crowd) {
				t.Errorf("busy %v: woke %d of %d in %v", c.busy, woken, len(crowd), took)
			}
			time.Sleep(wakerPause)
		})
	}
}
