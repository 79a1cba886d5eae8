package msg

// ReaderAdvice returns what a transport says before l, once, in screen-reader mode, or "".
// Only the transport knows whether its client has asked for that mode.
func (l Line) ReaderAdvice() string {
	if atBarnDoor := len(l.Spans) > 0 && l.Spans[0].Style == Question && l.Spans[0].Command == "enter"; atBarnDoor {
		return "The barn's scroll goes by in 3 seconds, or in 10 after 'set scroll 10', for the same rewards."
	}
	return ""
}
