package term

import (
	"io"
	"sync"

	"barnmud/world/msg"
)

// buffers are shared, as most sessions are silent at any one time.
var buffers = sync.Pool{New: func() any { return new(make([]byte, 0, 4<<10)) }}

// Send writes what render appends to a borrowed buffer, in one write.
func Send(w io.Writer, render func(out []byte) []byte) error {
	buffer, _ := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	if *buffer = render((*buffer)[:0]); len(*buffer) == 0 {
		return nil
	}
	_, err := w.Write(*buffer)
	return err
}

// Show sends what AppendAll makes of some messages, in one write.
func Show(w io.Writer, messages []msg.Message, render func([]byte, msg.Message, Profile) []byte, p Profile) error {
	return Send(w, func(out []byte) []byte { return AppendAll(out, messages, render, p) })
}

// AppendAll appends each message as a Printer's or an Editor's Append renders it.
func AppendAll(out []byte, messages []msg.Message, render func([]byte, msg.Message, Profile) []byte, p Profile) []byte {
	for _, m := range messages {
		out = render(out, m, p)
	}
	return out
}
