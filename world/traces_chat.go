package world

import (
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

func (t *traces) chatVerb(p *player, words string) {
	switch strings.ToLower(words) {
	case "":
		t.showChat(p, limit.ChatShown)
	case "history":
		t.showChat(p, limit.ChatKept)
	case "off":
		t.switchChat(p, false)
	case "on":
		t.switchChat(p, true)
	default:
		if !t.talk.muted(p) {
			t.sendChat(p, words)
		}
	}
}

func (t *traces) switchChat(p *player, on bool) {
	if p.Settings.ChatOff == on {
		p.Settings.ChatOff = !on
		t.changed(p)
	}
	if on {
		t.say(p, teach(msg.Plain, "Chat is on. `chat off` silences it."))
	} else {
		t.say(p, teach(msg.Plain, "Chat is off. `chat` still shows what was said, and `chat on` brings it back."))
	}
}

func (t *traces) showChat(p *player, most int) {
	lines := t.readable(p, &t.chat)
	if len(lines) == 0 {
		t.say(p, teach(msg.Plain, "Nobody has chatted lately. `chat WORDS` speaks to everyone, and to those who come later."))
	} else {
		t.say(p, msg.Text(msg.Title, "The latest chat:"))
		shown := lines[max(0, len(lines)-most):]
		t.noteShown(p, shown)
		t.showWritten(p, shown)
	}
	if len(lines) > most {
		t.say(p, line(span(msg.Faint, "Older: "), command("chat history")))
	}
	if p.Settings.ChatOff {
		t.say(p, teach(msg.Faint, "You have chat off. `chat on` brings it back."))
	}
}

// sendChat tells the others in a later step, once the line is on disk. Were they told
// in this one, all that any of them did meanwhile would wait for its commit, which
// would then wake them all at once.
func (t *traces) sendChat(p *player, words string) {
	// A line can grow on its way here, as bytes that are not text are replaced.
	if len(words) > limit.LineBytes {
		t.say(p, text("That is too long to chat: the limit is "+limit.SpellBytes(limit.LineBytes)+"."))
		return
	}
	if p.Settings.ChatOff {
		t.switchChat(p, true)
	}
	t.leave(p, record.Trace{Kind: record.TraceChat, Text: words})
	t.talk.hear(p, t.talk.utter("chat", p, msg.Plain, `You chat, "`+words+`"`))
	heard := t.talk.utter("chat", p, msg.Name, p.Name+` chats, "`+words+`"`)
	t.whenSaved(func() {
		for _, other := range t.everyone.players {
			if other.ID != p.ID && !other.Settings.ChatOff && !other.Ignores(p.ID) {
				t.talk.hear(other, heard)
			}
		}
	})
}
