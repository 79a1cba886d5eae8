package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// adminSSH runs a command through the admin port with the real ssh.
func (s *testServer) adminSSH(keys []testKey, wantStatus int, command ...string) string {
	s.t.Helper()
	// Of two values for an option, ssh takes the first.
	first := []string{"-o", "Port=" + s.ports["admin"], "-o", "BatchMode=yes"}
	c := s.runClient("ssh", slices.Concat(first, s.openSSHOptions(keys...), []string{"--", "admin@" + loopback}, command)...)
	c.expectExit(wantStatus)
	return c.output.String()
}

func TestAdminPortOpensOnlyToListedKeys(t *testing.T) {
	t.Parallel()
	const sshFailed = 255
	s, keeper := startServer(t), []testKey{newKey(t)}
	_, playerKey := s.newPlayer("Ann")
	names, list := filepath.Join(s.home, "names"), filepath.Join(s.data, "admin_keys")
	check(t, os.WriteFile(names, []byte("Old Tom\n"), 0o600))
	s.admin("souls", "import", names)
	check(t, os.WriteFile(list, []byte("# keepers\n"+keeper[0].publicLine()+" keeper\n"), 0o600))

	wantAll(t, s.adminSSH(keeper, 0, "souls"), s.admin("souls"), "Old Tom")
	s.adminSSH(keeper, 0, "heal", "Ann")
	wantAll(t, s.admin("audit", "--limit", "1"), "keeper SHA256:", "Healed Ann")
	wantAll(t, s.adminSSH([]testKey{playerKey}, sshFailed, "souls"), "Permission denied (publickey)")
	wantAll(t, s.adminSSH(nil, sshFailed, "souls"), "Permission denied (publickey)")

	wantAll(t, s.adminSSH(keeper, 0, "motd", "it's late, don't go"), "it's late, don't go")
	help := s.adminSSH(keeper, 0, "help", "souls")
	wantAll(t, help, "--json")
	wantCount(t, help, "($", 0)

	target := filepath.Join(s.home, "written")
	for _, command := range [][]string{{"backup", target}, {"export", target}, {"souls", "export", target}, {"souls", "import", names}} {
		wantAll(t, s.adminSSH(keeper, 1, command...), "opens no path on the server")
	}
	wantAll(t, s.adminSSH(keeper, 1, "restore", names), "stop the server first")
	wantAll(t, s.adminSSH(keeper, 1, "--db", names, "status"), "unknown flag --db")
	if _, err := os.Stat(target); err == nil {
		t.Error("a remote command wrote a file")
	}
	wantCount(t, s.admin("souls"), "Old Tom", 1)

	check(t, os.Remove(list))
	wantAll(t, s.adminSSH(keeper, sshFailed, "souls"), "Permission denied")
}
