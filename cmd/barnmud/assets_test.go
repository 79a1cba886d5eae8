package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"barnmud/assets"
)

const vault = `area: Vault
rooms:
  - {id: vault, number: 901, title: Vault, description: Cold shelves., exits: {up: Village Church}}
`

// startWithVault starts a server on a world of its own, where Ann has left a chalice in a
// room that the embedded world lacks, and has gone.
func startWithVault(t *testing.T) (s *testServer, folder string, key testKey) {
	t.Helper()
	folder = ownQuickWorld(t)
	s = startServer(t, "--assets", folder)
	// It comes by a reload, which the store's copy must follow.
	writeFile(t, folder, "areas/vault.yaml", vault)
	s.admin("reload")
	ann, key := s.newPlayer("Ann")
	s.admin("move", "Ann", "vault")
	s.admin("grant", "Ann", "silver chalice")
	ann.do("drop chalice")
	ann.quit()
	return s, folder, key
}

// emptyMachine is a server that has a data folder and nothing in it, and whose clients are those of s.
func (s *testServer) emptyMachine() *testServer {
	other := newServer(s.t).withoutAssets()
	other.home = s.home
	check(s.t, os.Mkdir(other.data, 0o700))
	return other
}

func (s *testServer) wantVault(key testKey) {
	s.t.Helper()
	ann := s.dialByKey(key).expectWelcomeBack("Ann")
	wantAll(s.t, strings.ToLower(ann.do("look")), "cold shelves", "chalice")
	ann.quit()
}

func TestAServerRemembersItsWorld(t *testing.T) {
	t.Parallel()
	s, folder, key := startWithVault(t)
	s.terminate()
	writeFile(t, folder, "areas/vault.yaml", strings.Replace(vault, "Cold shelves.", "Cold shelves newly swept.", 1))
	s.withoutAssets().start()
	s.expectLog("come from " + folder)
	wantAll(t, s.dialByKey(key).expectWelcomeBack("Ann").do("look"), "newly swept")
	s.terminate()

	good := readFile(t, folder, "areas/vault.yaml")
	writeFile(t, folder, "areas/vault.yaml", strings.Replace(vault, "Village Church", "Nowhere", 1))
	s.launch()
	if s.exitStatus() == 0 {
		t.Error("a remembered world with a mistake was served")
	}
	wantAll(t, s.log.String(), "last ran", "vault.yaml", "--assets embedded")

	// With its folder gone, the store's copy is the world.
	check(t, os.RemoveAll(folder))
	wantAll(t, s.admin("player", "Ann"), "Vault")
	s.start()
	s.wantVault(key)
	if got := readFile(t, s.data, "world/areas/vault.yaml"); got != good {
		t.Errorf("the copy is %q, want the last that was served, %q", got, good)
	}
	s.terminate()

	s.flags = append(s.flags, "--assets", "embedded")
	s.start()
	wantNone(t, s.dialByKey(key).expectWelcomeBack("Ann").do("look"), "shelves")
	s.terminate()
	wantNone(t, s.admin("export"), `"path":"world/`)
	wantNone(t, readFile(t, s.data, "server.json"), "assets")
}

func TestAFolderNamedEmbeddedIsNotPassedOver(t *testing.T) {
	t.Parallel()
	s := newServer(t, "--assets", "embedded")
	check(t, os.Mkdir(filepath.Join(s.home, "embedded"), 0o700))
	s.launch()
	if s.exitStatus() == 0 {
		t.Error("the server chose for itself")
	}
	s.expectLog("give ./embedded")
}

func TestABackupOrExportMovesTheWholeGame(t *testing.T) {
	t.Parallel()
	old, folder, key := startWithVault(t)
	// A spare key is made long after the start. The real ssh remembers each that it is shown.
	visit := func(s *testServer, algorithm, checking string) {
		options := []string{"-o", "HostKeyAlias=" + algorithm, "-o", "HostKeyAlgorithms=" + algorithm, "-o", "StrictHostKeyChecking=" + checking}
		s.runClient("ssh", slices.Concat(options, s.openSSHOptions(key), []string{"Ann@" + loopback})...).expectWelcomeBack("Ann").quit()
	}
	algorithms := []string{"ssh-ed25519", "ecdsa-sha2-nistp256"}
	for _, algorithm := range algorithms {
		visit(old, algorithm, "accept-new")
	}
	old.admin("backup", "game.db")
	old.kill()
	old.admin("export", "game.jsonl")
	wantAll(t, old.admin("dump", "files"), `"path":"keys/ssh_host_key_ecdsa","secret":"hidden"`)
	check(t, os.RemoveAll(folder))

	for command, file := range map[string]string{"restore": "game.db", "import": "game.jsonl"} {
		s := old.emptyMachine()
		if command == "import" {
			// The host tried the new machine out first.
			s.flags = append(s.flags, "--assets", ownQuickWorld(t))
			s.start()
			s.terminate()
			s.withoutAssets()
		}
		wantAll(t, s.admin(command, file), "world and SSH host keys")
		wantAll(t, s.admin("audit", "--limit", "1"), "local", command, file)
		wantAll(t, s.admin("player", "Ann"), "Vault")
		s.start()
		s.wantVault(key)
		for _, algorithm := range algorithms {
			visit(s, algorithm, "yes")
		}
		wantAll(t, s.admin("check"), "ok")
		// From now on the files outrank the copy.
		writeFile(t, s.data, "world/areas/vault.yaml", strings.Replace(vault, "Cold", "Warm", 1))
		s.restart()
		wantAll(t, s.dialByKey(key).expectWelcomeBack("Ann").do("look"), "Warm shelves")
		kept, err := filepath.Glob(filepath.Join(s.data, "ssh_host_key.before-*"))
		if check(t, err); (len(kept) == 1) != (command == "import") {
			t.Errorf("after %s the keys set aside are %q", command, kept)
		}
	}
}

func TestARestoreNeverWritesInTheHostsOwnFolder(t *testing.T) {
	t.Parallel()
	s, folder, key := startWithVault(t)
	s.admin("backup", "game.db")
	s.terminate()
	s.admin("restore", "game.db")
	s.withoutAssets().start()
	s.expectLog("come from " + folder)
	s.terminate()

	edited := strings.Replace(vault, "Cold", "Warm", 1)
	writeFile(t, folder, "areas/vault.yaml", edited)
	s.admin("restore", "game.db")
	s.start()
	s.expectLog("come from " + filepath.Join(s.data, "world"))
	s.wantVault(key)
	if readFile(t, folder, "areas/vault.yaml") != edited {
		t.Error("the host's edit was undone")
	}
}

func TestAnImportWritesNoFileOutsideTheWorld(t *testing.T) {
	t.Parallel()
	s := newServer(t).emptyMachine()
	for _, path := range []string{"world/../admin_keys", "admin_keys", "world//etc/x", "/world/x"} {
		writeFile(t, s.home, "bad.jsonl", `{"barnmud":{"format":2}}`+"\n"+`{"file":{"path":"`+path+`","text":"x"}}`+"\n"+`{"end":{"records":1}}`+"\n")
		wantAll(t, s.adminRefusal("import", "bad.jsonl"), "line 2", "is not a path inside")
	}
}

const cellarArea = `area: Below
rooms:
  - {id: cellar, number: 900, title: Cellar, description: Damp., exits: {south: Village Church},
     items: [{name: Brass Key, description: Small.}]}
`

func TestReloadKeepsEveryoneAndEverything(t *testing.T) {
	t.Parallel()
	folder := ownQuickWorld(t)
	kingdom, err := fs.ReadFile(assets.FS, "areas/kingdom.yaml")
	check(t, err)
	before, church, _ := strings.Cut(string(kingdom), "title: Village Church")
	withCellar := before + "title: Village Church" + strings.Replace(church, "exits:\n", "exits:\n      north: Cellar\n", 1)

	s := startServer(t, "--assets", folder)
	ann, _ := s.newPlayer("Ann")
	gather(ann)
	writeFile(t, folder, "areas/kingdom.yaml", withCellar)
	wantAll(t, s.adminRefusal("reload"), "kingdom.yaml:", `there is no room "Cellar"`, "nothing was changed")
	wantAll(t, ann.do("north"), "You can't go that way.")

	writeFile(t, folder, "areas/below.yaml", cellarArea)
	s.admin("reload")
	s.admin("grant", "Ann", "silver chalice")
	wantAll(t, ann.do("north", "get key", "drop chalice"), "Cellar", "You pick up the Brass Key", "You drop")
	s.terminate()
	wantAll(t, s.admin("player", "Ann"), "Cellar")
	s.start()
	ann = s.dialTelnet("").client
	s.admin("move", "Ann", "cellar")
	password := strings.Fields(s.admin("reset-password", "Ann"))
	ann.logIn("Ann", password[len(password)-1])

	writeFile(t, folder, "areas/kingdom.yaml", string(kingdom))
	check(t, os.Remove(filepath.Join(folder, "areas", "below.yaml")))
	s.admin("reload")
	ann.expect("the place where you stood is gone", "Village")
	wantAll(t, ann.do("travel church"), "You see: silver chalice", "You carry: Brass Key")
	s.admin("check")
}
