package mud

import (
	"slices"
	"testing"
)

func TestACrowdIsWokenInHandfulsOnlyWhileThereAreCommands(t *testing.T) {
	const crowd = 3 * handful / 2
	for name, c := range map[string]struct {
		busy, encrypted bool
		// awake is how many have been woken after each pause.
		awake []int
	}{
		"idle":      {awake: []int{crowd}},
		"busy":      {busy: true, awake: []int{handful / 2, handful, crowd}},
		"encrypted": {busy: true, encrypted: true, awake: []int{handful / 3, 2 * handful / 3, handful, 4 * handful / 3, crowd}},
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
			w.busy = c.busy
			w.wakeSome()
			awake = append(awake, len(slices.DeleteFunc(slices.Clone(listeners), func(o *outbox) bool { return len(o.wake) == 0 })))
		}
		if !slices.Equal(awake, c.awake) {
			t.Errorf("%s: awake after each pause: %v, want %v", name, awake, c.awake)
		}
	}
}
