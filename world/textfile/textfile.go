// Package textfile reads text files as people really save them, and finds text that
// is too costly to scan. It keeps no state, so any goroutine may call it.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"barnmud/world/limit"
)

// Read returns a file's text in UTF-8, with composed accents, plain spaces and
// LF line ends. The file may be UTF-8, UTF-16, UTF-32 or Windows-1252. An error
// reads on from the file's name.
func Read(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit.FileBytes+1))
	switch {
	case err != nil:
		return "", fmt.Errorf("cannot be read: %w", err)
	case len(data) > limit.FileBytes:
		return "", errors.New("is larger than the limit of " + limit.SpellBytes(limit.FileBytes))
	}
	from, err := encodingOf(data)
	if err != nil {
		return "", err
	}
	if data, err = from.NewDecoder().Bytes(data); err != nil {
		return "", fmt.Errorf("cannot be decoded: %w", err)
	}
	if at := bytes.IndexRune(data, utf8.RuneError); at >= 0 {
		return "", fmt.Errorf("has a damaged letter on line %d; save it as UTF-8", lineAt(data, at))
	}
	// DOS ended its files with Ctrl-Z.
	return norm.NFC.String(tidier.Replace(strings.TrimSuffix(string(data), "\x1a"))), nil
}

var tidier = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n",
	"\uFEFF", "", "\u200B", "",
	"\u00A0", " ", "\u2028", " ", "\u2029", " ",
)

func lineAt(data []byte, offset int) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }

func encodingOf(data []byte) (encoding.Encoding, error) {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	// Without a mark, UTF-16 gives itself away by the NUL beside each ASCII letter.
	nul := bytes.IndexByte(data, 0)
	unmarked := bytes.Count(data, []byte{0}) > len(data)/8 && len(data)%2 == 0
	switch {
	case starts("\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), nil
	case starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM), nil
	case starts("\xff\xfe"), !starts("\xfe\xff") && unmarked && nul%2 == 1:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), nil
	case starts("\xfe\xff"), unmarked:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), nil
	case nul >= 0:
		return nil, fmt.Errorf("is not a text file: it has a NUL byte on line %d", lineAt(data, nul))
	case utf8.Valid(data):
		return encoding.Nop, nil
	}
	// Reading real UTF-8 as Windows-1252 would garble it without a word.
	if valid := bytes.ToValidUTF8(data, nil); utf8.RuneCount(valid) < len(valid) {
		return nil, fmt.Errorf("mixes UTF-8 with another encoding on line %d; save it as UTF-8",
			lineAt(data, bytes.IndexRune(data, utf8.RuneError)))
	}
	return charmap.Windows1252, nil
}
