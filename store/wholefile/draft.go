package wholefile

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gofrs/flock"
)

// Draft is a private, temporary file. Its process holds a lock on an empty file
// beside it, which tells it from one that a crash has left. The draft's own lock
// would not do, as bbolt takes that.
type Draft struct {
	Path string
	lock *flock.Flock
}

const lockSuffix = ".lock"

// draftName is strict, as drafts are made among other people's files.
var draftName = regexp.MustCompile(`^barnmud-draft-[A-Z2-7]{16}$`)

// NewDraft sweeps a folder, and makes an empty draft in it.
func NewDraft(folder string) (*Draft, error) {
	Sweep(folder)
	d, err := claimName(folder)
	if err == nil {
		if err = touch(d.Path, 0o600); err != nil {
			d.Discard()
		}
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		// The draft's name would mean nothing to anyone.
		return nil, &fs.PathError{Op: "write in", Path: folder, Err: failed.Err}
	}
	return d, err
}

func claimName(folder string) (*Draft, error) {
	for {
		path := filepath.Join(folder, "barnmud-draft-"+rand.Text()[:16])
		// Readable, so that the server's user can sweep up after root.
		if err := touch(path+lockSuffix, 0o644); err != nil {
			return nil, err
		}
		d := &Draft{path, flock.New(path+lockSuffix, flock.SetFlag(os.O_RDWR))}
		// Where locks do not work, Sweep cannot take one either, and removes nothing.
		_ = d.lock.Lock()
		if !missing(d.lock.Path()) {
			return d, nil
		}
		// It was swept in the instant before it was locked.
		d.Discard()
	}
}

func touch(path string, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	return file.Close()
}

func missing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// Fill writes the draft, and syncs it.
func (d *Draft) Fill(write func(io.Writer) error) error {
	file, err := os.OpenFile(d.Path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if err = write(file); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// Discard removes the draft, unless it has been renamed. What it cannot remove
// is left for a later Sweep. It may be called again.
func (d *Draft) Discard() {
	_ = os.Remove(d.Path)
	// The lock's file goes while it is held, so that claimName sees it gone.
	// Windows removes no open file, and needs the second try.
	err := os.Remove(d.lock.Path())
	if _ = d.lock.Close(); err != nil {
		_ = os.Remove(d.lock.Path())
	}
}

// Sweep removes what it can of the drafts in a folder whose process has ended.
func Sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		name := strings.TrimSuffix(entry.Name(), lockSuffix)
		if !draftName.MatchString(name) {
			continue
		}
		path := filepath.Join(folder, name)
		d := Draft{path, flock.New(path+lockSuffix, flock.SetFlag(os.O_RDONLY))}
		if d.abandoned() {
			d.Discard()
		}
	}
}

func (d *Draft) abandoned() bool {
	// Opening a pipe could wait for ever.
	if info, err := os.Lstat(d.lock.Path()); err != nil || !info.Mode().IsRegular() {
		return errors.Is(err, fs.ErrNotExist)
	}
	free, _ := d.lock.TryRLock()
	return free
}
