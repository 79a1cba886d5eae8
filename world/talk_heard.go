package world

import (
	"cmp"
	"slices"
	"time"

	"barnmud/world/limit"
	"barnmud/world/record"
)

// reach is how far a kind of talk carries. Each is remembered apart, so that a busy
// chat cannot push out a whisper.
type reach uint8

const (
	private reach = iota
	nearby
	worldwide
	// written is what was left to be read: notices, past chat, descriptions and afk notes.
	written
	reaches
)

func reachOf(channel string) reach {
	switch channel {
	case "tell", "whisper", "party":
		return private
	case "shout", "chat":
		return worldwide
	}
	return nearby
}

// heardLine is one line of talk. All its listeners share it, and it never changes.
type heardLine struct {
	record.Said
	order uint64
}

// heardTalk is the latest talk that a player has been shown, for a report to carry.
type heardTalk struct {
	lines [reaches][limit.LinesHeard]*heardLine
	next  [reaches]uint8
}

func (h *heardTalk) add(r reach, line *heardLine) {
	h.lines[r][h.next[r]] = line
	h.next[r] = (h.next[r] + 1) % limit.LinesHeard
}

// inOrder returns it all, as it was shown.
func (h *heardTalk) inOrder() (talk []record.Said) {
	var all []*heardLine
	for r := range h.lines {
		all = append(all, h.lines[r][:]...)
	}
	all = slices.DeleteFunc(all, func(line *heardLine) bool { return line == nil })
	slices.SortFunc(all, func(a, b *heardLine) int { return cmp.Compare(a.order, b.order) })
	for _, line := range all {
		talk = append(talk, line.Said)
	}
	return talk
}

func (k *kernel) newLine(at time.Time, speaker record.PlayerRef, channel, text string) *heardLine {
	k.linesSpoken++
	return &heardLine{record.Said{Time: at, Speaker: speaker, Channel: channel, Text: text}, k.linesSpoken}
}

// noteRead remembers that p was shown what another had written, once however often it is read.
func (k *kernel) noteRead(p *player, at time.Time, author record.PlayerRef, channel, text string) {
	isSame := func(line *heardLine) bool {
		return line != nil && line.Speaker.ID == author.ID && line.Channel == channel && line.Text == text
	}
	if author.ID != p.ID && !slices.ContainsFunc(p.heard.lines[written][:], isSame) {
		p.heard.add(written, k.newLine(at, author, channel, text))
	}
}

// noteTold remembers a tell that has waited for p.
func (k *kernel) noteTold(p *player, note record.Note) {
	if note.From.ID != 0 {
		p.heard.add(private, k.newLine(note.Time, note.From, "tell", note.String()))
	}
}
