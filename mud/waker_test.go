package mud

import (
	"slices"
	"testing"
)

func TestACrowdIsWokenInHandfulsOnlyWhileThereAreCommands(t *testing.T) {
	const crowd = 100
	for name, c := range map[string]struct {
		requests  int
		encrypted bool
		// awake is how many have been woken after each pause.
		awake []int
	}{
		"idle":      {awake: []int{crowd}},
		"busy":      {requests: 4, awake: []int{48, 96, crowd}},
		"swamped":   {requests: 1000, awake: []int{30, 60, 90, crowd}},
		"encrypted": {requests: 4, encrypted: true, awake: []int{28, 56, 84, crowd}},
	} {
		w, listeners := newWaker(), make([]*outbox, crowd)
		for i := range listeners {
			listeners[i] = newOutbox(func() {})
			listeners[i].Encrypted = c.encrypted
			w.add(listeners[i])
		}
		var awake []int
		for w.due != nil {
			<-w.due
			w.requests = c.requests
			w.wakeSome()
			awake = append(awake, len(slices.DeleteFunc(slices.Clone(listeners), func(o *outbox) bool { return len(o.wake) == 0 })))
		}
		if !slices.Equal(awake, c.awake) {
			t.Errorf("%s: awake after each pause: %v, want %v", name, awake, c.awake)
		}
	}
}
