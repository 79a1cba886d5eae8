package term

import "barnmud/world/msg"

// palette holds each style's SGR parameters at each depth. The exact colours
// are of middling brightness, so that they read on dark and light backgrounds.
// The 16 belong to the player's theme; black, white and dark blue are avoided.
var palette = [...][TrueColour + 1]string{
	msg.Title:    {"", "1", "1;38;5;166", "1;38;2;196;92;20"},
	msg.Exit:     {"", "36", "38;5;30", "38;2;0;138;148"},
	msg.Item:     {"", "33", "38;5;136", "38;2;163;120;0"},
	msg.Name:     {"", "94", "38;5;32", "38;2;48;126;214"},
	msg.Soul:     {"", "35", "38;5;98", "38;2;142;104;208"},
	msg.Good:     {"", "32", "38;5;28", "38;2;46;142;64"},
	msg.Danger:   {"", "1;31", "1;38;5;160", "1;38;2;220;56;56"},
	msg.Faint:    {"", "2", "38;5;244", "38;2;124;124;124"},
	msg.Command:  {"", "36", "1;38;5;30", "1;38;2;0;138;148"},
	msg.Question: {"", "1", "1", "1"},
	msg.Verse:    {"", "35", "3;38;5;132", "3;38;2;176;96;140"},
	msg.Share:    {"", "32", "38;5;28", "38;2;46;142;64"},
}

// styleCode returns "" for text that is printed as it is.
func styleCode(style msg.Style, depth Colour) string {
	if int(style) >= len(palette) {
		return ""
	}
	return palette[style][min(depth, TrueColour)]
}

func appendStyle(dst []byte, code string) []byte {
	if code == "" {
		return dst
	}
	return append(append(append(dst, "\x1b["...), code...), 'm')
}

func appendReset(dst []byte, code string) []byte {
	if code == "" {
		return dst
	}
	return append(dst, resetStyle...)
}
