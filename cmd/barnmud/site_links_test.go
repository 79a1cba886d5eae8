package main

import (
	"net/http"
	"testing"
)

func TestLinksToPassOnHaveThePublicName(t *testing.T) {
	t.Parallel()
	s := newServer(t, "--host", publicName, "--public-port", "ssh=22,web=80").startNamed()
	author, key := s.newPlayer("O'Hara")
	const page = "http://" + publicName + "/adventures/o%27hara/moon"
	links := []string{page, `ssh -t -p 22 ` + publicName + ` play "o'hara/moon"`}
	wantAll(t, s.runSSH(key, moonFile, 0, "publish", "moon"), links...)
	if status, _, _ := fetch(t, s.address("web"), page, nil); status != http.StatusOK {
		t.Errorf("the link's status is %d", status)
	}
	wantAll(t, s.runSSH(key, "", 1, "publish", "moon"), "ssh -p 22 "+publicName+" publish moon < moon.yaml")
	wantNone(t, s.runSSH(key, "adventure: Broken\n", 1, "publish", "broken"), publicName)
	author.do("build moon")
	author.send("build publish")
	author.expect(links...)

	player, _ := s.newPlayer("Ann")
	player.playTonight()
	_, ending := winByHints(t, player)
	wantAll(t, ending, "A line for your friends", " http://"+publicName+"/tonight")
}
