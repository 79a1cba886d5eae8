package admin

import (
	"testing"
	"time"

	"barnmud/store/storetest"
)

// An open port is not enough: the world goroutine must be turning.
func TestHealthFollowsTheWorldGoroutine(t *testing.T) {
	folder, server := openPort(t)
	wantFailure := func(patience time.Duration, phrase string) {
		t.Helper()
		storetest.ExpectError(t, folder.CheckHealth(t.Context(), patience), phrase)
	}
	wantFailure(300*time.Millisecond, "did not answer")
	stop := runWorld(t, server)
	if err := folder.CheckHealth(t.Context(), time.Minute); err != nil {
		t.Error(err)
	}
	stop()
	wantFailure(time.Minute, "is stopping")
}
