package main

import (
	"testing"

	"golang.org/x/crypto/ssh"

	"barnmud/store"
)

// The format-2 set is one game, as the real binary left it in several ways:
//
//	killed.db      by kill -9, with a journal that is not folded
//	stopped.db     by the next start and an orderly stop
//	backup.db      by "admin backup" while that server ran; export.jsonl is by "admin export"
//	restored.db    by "admin restore" of that backup, before any start
//	chores.db      by a later kill -9, amid an import of souls and the hiding of Ned; chores.jsonl is its export
//
// Its host key and its secret for the nights were made for it, and have guarded nothing. The
// tests ask nothing of what ends with time: addresses, tokens, notices, nights and dated sanctions.

const format2HostKey = "SHA256:wQ5sZrmNmxXaNKIWDmraWQN+S3fDnBv4udGnGLJNGjQ"

// startFormat2 serves one of the set's stores by itself, and so with its own copy of the world.
func startFormat2(t *testing.T, name string) *testServer {
	t.Helper()
	s := newServer(t).withoutAssets()
	writeFile(t, s.data, store.FileName, readReleased(t, releasedFolder(t, 2), name))
	s.start()
	return s
}

func TestFormat2PlayersGoOnAfterAKill(t *testing.T) {
	t.Parallel()
	s := startFormat2(t, "killed.db.gz")
	if got := ssh.FingerprintSHA256(s.hostKey()); got != format2HostKey {
		t.Errorf("the host key is %s, want %s", got, format2HostKey)
	}

	ann := s.welcomeBack("Ann")
	wantAll(t, ann.do("oar", "look me", "keepsakes", "journal secrets"),
		"made by teeth", "in a wet coat", "the Newly Arrived", "straw hat", "apple", "coat button", "The baker's hoard")
	wantAll(t, ann.do("go to crossroads", "go to last ferry"), "Its words went")
	wantAll(t, ann.do("play belfry", "east", "say echo", "west", "up", "ring bell", "top belfry"), "You have won", "Ann: ")
	wantAll(t, ann.do(append([]string{"play mia/crypt"}, cryptRun...)...), "Moths, mostly.", "You have won")

	bob, eve := s.welcomeBack("Bob"), s.welcomeBack("Eve")
	wantAll(t, bob.do("look", "look me", "party still here"), "bent sixpence", "saved in the journal alone")
	eve.expect(`Bob tells the party, "still here"`)

	mia := s.welcomeBack("Mia")
	mia.send("mod report 1")
	mia.expect("Cy will not stop")
	s.admin("adventures", "approve", "mia/crypt")
	wantAll(t, eve.do("part", "play mia/crypt", "inventory", "down", "northeast"), "Key", "Moths, entirely.")

	s.wantQuestionsAskedAgain("hourglass")
	// Nia stood in that night's house.
	s.welcomeBack("Nia").expect("Exits:")
	s.dialReleased("Cy").expectDismissal("banned from this server")
	s.admin("check")
}

func TestFormat2ChoresAreFinished(t *testing.T) {
	t.Parallel()
	s := startFormat2(t, "chores.db.gz")
	roll := s.admin("souls", "export")
	wantCount(t, roll, "Stranger", 2000)
	wantAll(t, s.admin("souls", "--name", "Ned", "--json"), `"name_hidden":true`, `"words_hidden":true`)
}
