package main

import (
	"fmt"
	"io"
	"strings"
	"testing"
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
	writeFile(t, s.home, "list.txt", list)
	importing := s.adminProcess("souls", "import", "list.txt")
	check(t, importing.Start())
	if !eventually(func() bool { return s.admin("souls", "export") != "" }) {
		t.Fatal("the import does not begin")
	}
	s.kill()
	_ = importing.Wait() // it fails, unless it was very quick

	if got := s.admin("souls", "export"); got != list {
		t.Errorf("the list has %d of %d names", strings.Count(got, "\n"), count)
	}
	wantAll(t, s.adminRefusal("souls", "import", "list.txt"), "imported before")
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
	writeFile(t, s.home, "one.txt", "Old Tom\n")
	s.admin("souls", "import", "one.txt")
	s.terminate()
	if got := s.admin("souls", "export"); got != "Old Tom\n" {
		t.Errorf("the list has %d names", strings.Count(got, "\n"))
	}
}
