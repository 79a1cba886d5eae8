package source_test

import (
	"strings"
	"testing"

	"barnmud/assets/assettest"
)

func TestARoomThatIsNotReachedOrLeftIsAWarning(t *testing.T) {
	files := withTunnel(t, assettest.World(t), 3)
	edit(t, files[tunnel], "east: Tunnel 2", "")
	edit(t, files[tunnel], "west: t0", "west: t1")
	a, problems := check(files)
	wantProblem(t, problems, tunnel, 16, `"Tunnel 1" has no way out`)
	wantProblem(t, problems, tunnel, 19, `"Tunnel 2" cannot be reached`)
	if a == nil || len(problems) != 2 || !strings.HasPrefix(problems[0].String(), tunnel+":16: warning: ") {
		t.Errorf("got:\n%v", problems)
	}
}
