package main

import "testing"

func TestAPurchaseOutlastsAKillAndAnExport(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann, _ := s.newPlayer("Ann")
	s.admin("grant", "Ann", "gold ingot")
	ann.do("travel church", "bank")
	s.admin("grant", "Ann", "jade frog")
	wantAll(t, ann.do("go to crossroads", "buy unburied", "buy mittens"), "You are now Ann the Unburied.", "You put on the odd mittens.")
	s.kill()
	s.admin("export", "export.jsonl")
	s.admin("delete", "Ann")
	s.admin("import", "export.jsonl")
	wantAll(t, s.admin("check"), "ok")
	wantAll(t, s.admin("player", "Ann"), "farthing (x20)", "the Unburied, odd mittens")
	wantAll(t, s.admin("player", "Ann", "--json"), `"bank_worth":90`, `"purse":0`, `"spent":90`, `"title":"the Unburied"`, `"wearing":["odd mittens"]`)
}

func TestShoppingOnAPhone(t *testing.T) {
	shareChromium(t)
	s := startServer(t)
	b := openTab(t, s.address("web"), smallPhone).signUp("Ann")
	s.admin("grant", "Ann", "jade frog")
	b.do("go to crossroads")
	b.click(button("#actions", "wares"))
	b.expect("#log", "six-league boots")
	b.inspect("wares")
	b.click(button("#log", "wares odd mittens"))
	b.click(button("#log", "buy odd mittens"))
	b.expect("#log", "Your change is 30", "You put on the odd mittens.")
	b.inspect("bought")
}
