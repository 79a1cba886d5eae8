package main

import "testing"

func TestAdminsListAndRemoveTraces(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann, _ := s.newPlayer("Ann")
	bob, _ := s.newPlayer("Bob")
	s.admin("move", "Ann", "Village")
	ann.do("chat turnips", "chat parsnips", "post Frogs wanted")
	bob.expect(`Ann chats, "turnips"`, `Ann chats, "parsnips"`)
	wantAll(t, s.admin("notices", "--json"), `"id":3`, `"from":"Ann","text":"Frogs wanted"`)
	wantAll(t, s.admin("remove", "1"), "Removed Ann's line of chat, number 1: turnips")
	wantNone(t, s.admin("chat"), "turnips", "Frogs")
	s.admin("hide", "Ann", "--words")
	wantAll(t, s.admin("chat"), "(hidden) parsnips")
	wantAll(t, s.admin("player", "Ann", "--json"), `"description":"","words_hidden":true`)
	wantAll(t, bob.do("chat"), "Nobody has chatted")

	s.terminate()
	s.admin("unhide", "Ann")
	s.admin("remove", "3")
	s.admin("check")
	s.start()
	cat, _ := s.newPlayer("Cat")
	seen := cat.do("news", "chat")
	wantAll(t, seen, "Others have left 1 line of chat", "Ann, ", "parsnips")
	wantNone(t, seen, "turnips", "notice")
	s.wantAudit("move remove hide unhide remove")
}
