package upkeep

import (
	"bytes"
	"encoding/binary"
	"io"
	"os"
)

// FileKind is which of the store's own files something is, in words.
type FileKind string

// The kinds. A store and its backup are the same kind.
const (
	OtherFile  FileKind = ""
	BackupFile FileKind = "a backup"
	ExportFile FileKind = "an export"
)

// KindOf judges a file by its first bytes. One that cannot be read is OtherFile.
func KindOf(path string) FileKind {
	const boltMagic, boltMagicAt = 0xED0CDAED, 16
	// Opening a pipe could wait for ever.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return OtherFile
	}
	file, err := os.Open(path)
	if err != nil {
		return OtherFile
	}
	defer func() { _ = file.Close() }()
	head := make([]byte, 64)
	_, _ = io.ReadFull(file, head) // what is missing stays zero
	switch {
	case binary.NativeEndian.Uint32(head[boltMagicAt:]) == boltMagic:
		return BackupFile
	case bytes.HasPrefix(bytes.TrimLeft(head, "\uFEFF \t\r\n"), []byte(`{"barnmud"`)):
		return ExportFile
	}
	return OtherFile
}
