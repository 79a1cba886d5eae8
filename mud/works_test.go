package mud

import (
	"log/slog"
	"strings"
	"testing"
)

func TestAFaultInReadingAWorkIsLoggedAndNotShown(t *testing.T) {
	var log strings.Builder
	s := newTestServer(t, slog.New(slog.NewTextHandler(&log, nil)))
	err := workshop{s}.Run(1, 0, func() { panic("a fault") })
	if err == nil || strings.Contains(err.Error(), "goroutine") || !strings.Contains(log.String(), "a fault") {
		t.Errorf("the player is told %q, and the log has %q", err, &log)
	}
}
