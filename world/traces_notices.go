package world

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// atBoard reports whether p stands at the noticeboard, and if not says where it is.
func (t *traces) atBoard(p *player) bool {
	if p.room != t.atlas.Noticeboard {
		t.say(p, text("The noticeboard is in: "+t.atlas.Noticeboard.Title+"."))
	}
	return p.room == t.atlas.Noticeboard
}

func (t *traces) noticesVerb(p *player, _ string) {
	if t.atBoard(p) {
		t.showNotices(p)
	} else if count := len(t.readable(p, &t.notices)); count > 0 {
		t.say(p, aside("It has "+counted(count, "notice", "notices")+" on it."))
	}
}

func (t *traces) showNotices(p *player) {
	notices := t.readable(p, &t.notices)
	if len(notices) == 0 {
		t.say(p, teach(msg.Plain, "No notice is up. `post WORDS` pins one here, for all who pass."))
		return
	}
	t.noteShown(p, notices)
	slices.Reverse(notices)
	t.say(p, msg.Text(msg.Title, "The notices, newest first:"))
	t.showWritten(p, notices)
	t.say(p, teach(msg.Faint, "`post WORDS` pins up your own, and `unpost` takes it down."))
}

func (t *traces) noticesOf(id record.PlayerID) []*record.Trace {
	return t.where(&t.notices, func(notice *record.Trace) bool { return notice.Player == id && !notice.Lapsed(t.now) })
}

func (t *traces) post(p *player, words string) {
	if !t.atBoard(p) {
		return
	}
	own := t.noticesOf(p.ID)
	switch letters := utf8.RuneCountInString(words); {
	case words == "":
		t.say(p, teach(msg.Plain, "Post what? `post WORDS` pins a notice to the board."))
	case p.WordsHidden:
		t.say(p, text("An admin has hidden your words, so nobody could read it."))
	case letters > limit.NoticeLetters:
		t.say(p, text("A notice has room for "+strconv.Itoa(limit.NoticeLetters)+" letters, and that has "+strconv.Itoa(letters)+"."))
	case slices.ContainsFunc(own, func(notice *record.Trace) bool { return notice.Text == words }):
		t.say(p, text("That notice of yours is up already."))
	case len(own) >= limit.NoticesEach:
		t.say(p, worded(msg.Plain, "You have "+counted(len(own), "notice", "notices")+" up, which is the limit. `unpost` takes one down."))
	case t.makeRoom(len(own) == 0):
		t.leave(p, record.Trace{Kind: record.TraceNotice, Text: words})
		t.say(p, text("You pin up your notice. It will stay for up to "+counted(int(limit.NoticeLife.Hours()/24), "day", "days")+"."))
		t.announce(p, "pins a notice to the board.")
	case len(own) > 0:
		t.say(p, teach(msg.Plain, "The board is full. `unpost` takes yours down, to make room for another."))
	default:
		t.say(p, teach(msg.Plain, "The board is full of fresh notices. Try in a day or two, or `chat WORDS`."))
	}
}

// makeRoom reports whether another notice can go up. Only a player's first may take
// the place of another's, so a few players can push off no more than one each.
func (t *traces) makeRoom(first bool) bool {
	t.remove(&t.notices, t.where(&t.notices, func(notice *record.Trace) bool { return notice.Lapsed(t.now) })...)
	if len(t.notices.all) < limit.Notices {
		return true
	}
	spare := t.where(&t.notices, func(notice *record.Trace) bool {
		return notice.Author.WordsHidden || first && len(t.noticesOf(notice.Player)) > 1
	})
	if oldest := t.notices.all[0]; first && t.now.Sub(oldest.Time) >= limit.NoticeSafe {
		spare = append(spare, oldest)
	}
	if len(spare) > 0 {
		t.remove(&t.notices, spare[0])
	}
	return len(spare) > 0
}

// unpost numbers p's notices among themselves, so that nobody else's coming or going
// changes which one is meant.
func (t *traces) unpost(p *player, which string) {
	if !t.atBoard(p) {
		return
	}
	own := t.noticesOf(p.ID)
	switch number, _ := strconv.Atoi(which); {
	case len(own) == 0:
		t.say(p, text("You have no notice up."))
	case strings.EqualFold(which, "all") || which == "" && len(own) == 1:
		t.takeDown(p, own...)
	case number >= 1 && number <= len(own):
		t.takeDown(p, own[number-1])
	default:
		t.say(p, text("Take down which? You can take down only your own:"))
		for i, notice := range own {
			t.say(p, msg.Line{Hang: 4, Spans: []msg.Span{plain("  "), command("unpost " + strconv.Itoa(i+1)), plain(": " + notice.Text)}})
		}
	}
}

func (t *traces) takeDown(p *player, notices ...*record.Trace) {
	t.remove(&t.notices, notices...)
	for _, notice := range notices {
		t.say(p, text(`You take down your notice: "`+notice.Text+`"`))
	}
}
