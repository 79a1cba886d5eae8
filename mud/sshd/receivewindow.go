package sshd

import (
	"reflect"

	gossh "golang.org/x/crypto/ssh"

	"barnmud/world/limit"
)

// narrowReceiveWindow sets how much a client may send on a channel before any of
// it is read. It must be called before Accept, which tells the client.
//
// x/crypto/ssh has no setting for this. It grants 2 MiB, and keeps each packet in
// an element of its own, so that one client can have it hold 95 MiB. Leaving the
// socket unread is no remedy: a hang-up, and the client's leave to send it more
// output, would wait behind the paste. TestLimitOnWhatAnSSHClientSendsAhead
// fails if a new version of the library renames the field.
func narrowReceiveWindow(channel gossh.NewChannel) {
	field := reflect.ValueOf(channel).Elem().FieldByName("myWindow")
	if field.Kind() == reflect.Uint32 {
		*(*uint32)(field.Addr().UnsafePointer()) = limit.SSHWindowBytes
	}
}
