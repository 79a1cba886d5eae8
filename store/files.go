package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"barnmud/world/limit"
	"barnmud/world/record"
)

// Files are copies of files by their paths, which have forward slashes.
type Files map[string][]byte

// Shelf is a set of files that a server keeps outside the store. The store has a copy of
// each, so that a backup is all that a new machine needs.
type Shelf string

// The shelves.
const (
	// WorldFiles is empty for the embedded world.
	WorldFiles Shelf = "world/"
	// HostKeys is empty until a server has run on the store.
	HostKeys Shelf = "keys/"
)

// restoredPath is an empty file whose presence says that the copies outrank the originals.
const restoredPath = "restored"

// fileRecord holds one of Text, Bytes and Secret.
type fileRecord struct {
	Path   string `json:"path"`
	Text   string `json:"text,omitempty"`
	Bytes  []byte `json:"bytes,omitempty"`
	Secret []byte `json:"secret,omitempty"`
}

func newFileRecord(shelf Shelf, name string, content []byte) *fileRecord {
	r := &fileRecord{Path: string(shelf) + name}
	isEscaped := func(c rune) bool { return unicode.IsControl(c) && !strings.ContainsRune("\t\r\n", c) }
	switch {
	case shelf == HostKeys:
		r.Secret = content
	// JSON may double a text, which must still fit a line of an export.
	case len(content) < limit.ExportLineBytes/4 && utf8.Valid(content) && !bytes.ContainsFunc(content, isEscaped):
		r.Text = string(content)
	default:
		r.Bytes = content
	}
	return r
}

func (r *fileRecord) content() []byte { return slices.Concat([]byte(r.Text), r.Bytes, r.Secret) }

// Files returns the copies on a shelf.
func (v View) Files(shelf Shelf) (Files, error) {
	all := Files{}
	for _, path := range v.pathsOn(shelf) {
		r, err := load[fileRecord](v, files, []byte(path))
		if err != nil {
			return nil, err
		}
		all[strings.TrimPrefix(path, string(shelf))] = r.content()
	}
	return all, nil
}

// HasFiles reports whether there is anything on a shelf.
func (v View) HasFiles(shelf Shelf) bool { return v.pathsOn(shelf) != nil }

func (v View) pathsOn(shelf Shelf) (paths []string) {
	// Format 1 has no such bucket.
	if v.Bucket(files) == nil {
		return nil
	}
	for key := range v.startingWith(files, string(shelf)) {
		paths = append(paths, string(key))
	}
	return paths
}

// KeepFiles makes a shelf hold just these files. It writes only those that differ.
func (w Writer) KeepFiles(shelf Shelf, now Files) (err error) {
	for _, path := range w.pathsOn(shelf) {
		if _, stays := now[strings.TrimPrefix(path, string(shelf))]; !stays {
			err = errors.Join(err, w.Bucket(files).Delete([]byte(path)))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(now)) {
		r := newFileRecord(shelf, name, now[name])
		if old, _ := load[fileRecord](w.View, files, r.Home()); old == nil || !bytes.Equal(old.content(), now[name]) {
			err = errors.Join(err, put(w, files, r.Home(), r))
		}
	}
	return err
}

// Restored reports whether the store has taken another's place since a server last ran on it.
func (v View) Restored() bool {
	return v.Bucket(files) != nil && v.Bucket(files).Get([]byte(restoredPath)) != nil
}

// MarkRestored leaves an entry in the audit, and sets what Restored reports.
func (w Writer) MarkRestored(entry record.AuditEntry) error {
	return errors.Join(w.apply(record.AddAudit{Entry: entry}), put(w, files, []byte(restoredPath), &fileRecord{Path: restoredPath}))
}

// UnmarkRestored is for a server that has put the store's files in their places.
func (w Writer) UnmarkRestored() error { return w.Bucket(files).Delete([]byte(restoredPath)) }

func (r *fileRecord) Home() []byte { return []byte(r.Path) }

func (r *fileRecord) Check(View, record.LastIDs) error {
	onShelf := strings.HasPrefix(r.Path, string(WorldFiles)) || strings.HasPrefix(r.Path, string(HostKeys))
	if r.Path != restoredPath && (!onShelf || !fs.ValidPath(r.Path)) {
		return fmt.Errorf("%q is not a path inside %s or %s", r.Path, WorldFiles, HostKeys)
	}
	return nil
}

func (*fileRecord) Entries() []IndexEntry { return nil }

func (r *fileRecord) Add(w Writer) error {
	if w.Bucket(files).Get(r.Home()) != nil {
		return fmt.Errorf("the file %q comes twice", r.Path)
	}
	return put(w, files, r.Home(), r)
}
