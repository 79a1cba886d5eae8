package world

func (w *World) companyVerbs() []verb {
	a := w.atlas
	return []verb{
		{name: "say", kind: talks, whole: true, topic: company, args: "WORDS", run: w.talk.sayVerb, offers: w.sight.neighbourNames,
			help: "Speak to everyone in this place. A line that starts with ' does the same."},
		{name: "emote", lacks: a.Solo, kind: talks, whole: true, topic: company, args: "DEED", run: w.talk.emote, offers: w.sight.neighbourNames,
			help: "Act something out, for everyone in this place."},
		{name: "shout", lacks: a.Solo, kind: talks, whole: true, topic: company, args: "WORDS", run: w.talk.shout,
			help: "Speak to everyone who is playing."},
		{name: "tell", lacks: a.Solo, kind: talks, whole: true, topic: company, args: "NAME WORDS", run: w.talk.tell, offers: w.commands.playerNames,
			help: "Speak to one player, anywhere. If they are away, it waits for them."},
		{name: "reply", lacks: a.Solo, kind: talks, whole: true, topic: company, args: "WORDS", run: w.talk.reply,
			help: "Answer the last tell."},
		{name: "who", lacks: a.Solo, kind: shows, topic: company, run: w.sight.who,
			help: "List who is playing, and where."},
		{name: "ignore", lacks: a.Solo, kind: shows, topic: company, args: "[NAME]", run: w.talk.ignore, offers: w.commands.playerNames,
			help: "Hear nothing more of a player, or list those you ignore."},
		{name: "unignore", lacks: a.Solo, kind: shows, topic: company, args: "NAME", run: w.talk.unignore, offers: ignoredNames,
			help: "Hear a player again."},
		{name: "report", lacks: a.Solo, kind: talks, whole: true, evenMuted: true, topic: company, args: "WORDS", run: w.talk.report,
			help: "Tell the admins of a fault, or of someone's behaviour."},

		{name: "invite", lacks: a.Solo, kind: talks, topic: partiesTopic, args: "NAME", run: w.parties.invite, offers: w.commands.playerNames,
			help: "Ask a player into your party."},
		{name: "join", lacks: a.Solo, kind: shows, topic: partiesTopic, args: "[NAME]", run: w.parties.join, offers: w.commands.playerNames,
			help: "Accept an invitation to a party."},
		{name: "party", lacks: a.Solo, kind: talks, whole: true, topic: partiesTopic, args: "[WORDS]", run: w.parties.partyTalk,
			help: "Speak to your party, or see where they are."},
		{name: "follow", lacks: a.Solo, topic: partiesTopic, args: "NAME", run: w.parties.follow, offers: mateNames,
			help: "Walk wherever someone in your party walks, but never into danger."},
		{name: "unfollow", lacks: a.Solo, kind: shows, topic: partiesTopic, run: w.parties.unfollow,
			help: "Stop following."},
		{name: "part", lacks: a.Solo, kind: shows, topic: partiesTopic, run: w.parties.part,
			help: "Leave your party."},
	}
}
