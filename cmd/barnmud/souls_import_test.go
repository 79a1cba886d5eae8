package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func soulList(count int) string {
	var list strings.Builder
	for i := range count {
		fmt.Fprintln(&list, "Soul", i)
	}
	return list.String()
}

func TestAnImportThatIsKilledMidwayIsWholeAndIsNotDoubled(t *testing.T) {
	t.Parallel()
	const count = 3000
	s := startServer(t)
	list := soulList(count)
	check(t, os.WriteFile(filepath.Join(s.home, "list.txt"), []byte(list), 0o600))
	importing := s.adminProcess("souls", "import", "list.txt")
	check(t, importing.Start())
	for s.admin("souls", "export") == "" {
		time.Sleep(time.Millisecond)
	}
	s.kill()
	_ = importing.Wait() // it fails, unless it was very quick

	if got := s.admin("souls", "export"); got != list {
		t.Errorf("the list has %d of %d names", strings.Count(got, "\n"), count)
	}
	output, _ := s.adminProcess("souls", "import", "list.txt").CombinedOutput()
	wantAll(t, string(output), "imported before")
	s.admin("check")
}

func TestAListThatIsCutOffOnItsWayIsNotImported(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	importing := s.adminProcess("souls", "import", "-")
	list, err := importing.StdinPipe()
	check(t, err)
	check(t, importing.Start())
	// More than a pipe holds, so that some of it has been sent on.
	_, err = io.WriteString(list, soulList(20_000))
	check(t, err)
	s.expectLog(`command="souls import`)
	check(t, importing.Process.Kill())
	_ = importing.Wait() // it was killed
	check(t, os.WriteFile(filepath.Join(s.home, "one.txt"), []byte("Old Tom\n"), 0o600))
	s.admin("souls", "import", "one.txt")
	s.terminate()
	if got := s.admin("souls", "export"); got != "Old Tom\n" {
		t.Errorf("the list has %d names", strings.Count(got, "\n"))
	}
}
