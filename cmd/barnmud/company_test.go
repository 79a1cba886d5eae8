package main

import "testing"

func TestEachKindOfTalkGoesOverGMCP(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann := s.dialTelnet(sendDo + optGMCP)
	ann.signUp("Ann")
	bob, _ := s.newPlayer("Bob")
	gather(ann.client, bob)
	bob.send("say to ann hi", "whisper ann psst", "nod ann")
	ann.wire.expect(
		`Comm.Channel.Text {"channel":"say","talker":"Bob","text":"Bob says to you, \"hi\""}`,
		`Comm.Channel.Text {"channel":"whisper","talker":"Bob","text":"Bob whispers to you, \"psst\""}`,
		`Comm.Channel.Text {"channel":"emote","talker":"Bob","text":"Bob nods to you."}`,
	)
}

func TestThePageShowsCompanyAsText(t *testing.T) {
	shareChromium(t)
	s := startServer(t)
	b := openTab(t, s.address("web"), smallPhone).signUp("Ann")
	bob, _ := s.newPlayer("Bob")
	b.do("travel house")
	bob.do("travel house", "describe me as <b>tall</b>, in a wet coat that drips on the boards", "whisper ann <i>psst</i>", "nod ann")
	bob.send("afk <tea>")
	b.expect("#log", `Bob whispers to you, "<i>psst</i>"`, "Bob nods to you.", "Bob is away")
	b.do("look bob")
	b.expect("#log", "Description: <b>tall</b>", `keyboard: "<tea>"`)
	b.inspect("company")
	b.do("socials", "map")
	b.expect("#log .map", "Entrance Room", "Living Room")
	b.inspect("company-map")

	b.do("set screenreader on", "travel barn", "look", "leave")
	wantCount(t, b.text("#log"), "or in 10 after", 1)
}
