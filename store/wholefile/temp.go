package wholefile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gofrs/flock"
)

// Temp is a private, temporary file. Its process holds a lock on an empty file
// beside it, which tells it from one that a crash has left. The file's own lock
// would not do, as bbolt takes that.
type Temp struct {
	Path string
	lock *flock.Flock
}

const lockSuffix = ".lock"

// tempName is strict, as these are made among other people's files.
var tempName = regexp.MustCompile(`^barnmud-draft-[A-Z2-7]{16}$`)

// NewTemp makes an empty one in a folder, after removing those that are abandoned.
func NewTemp(folder string) (*Temp, error) {
	RemoveAbandoned(folder)
	t, err := claimName(folder)
	if err == nil {
		if err = touch(t.Path, 0o600); err != nil {
			t.Discard()
		}
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		// The file's name would mean nothing to anyone.
		return nil, &fs.PathError{Op: "write in", Path: folder, Err: failed.Err}
	}
	return t, err
}

func claimName(folder string) (*Temp, error) {
	for {
		path := filepath.Join(folder, "barnmud-draft-"+rand.Text()[:16])
		// Readable, so that the server's user can clear up after root.
		if err := touch(path+lockSuffix, 0o644); err != nil {
			return nil, err
		}
		t := &Temp{path, flock.New(path+lockSuffix, flock.SetFlag(os.O_RDWR))}
		// Where locks do not work, RemoveAbandoned cannot take one either.
		_ = t.lock.Lock()
		if !missing(t.lock.Path()) {
			return t, nil
		}
		// It was removed in the instant before it was locked.
		t.Discard()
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

// Fill writes the file, and syncs it.
func (t *Temp) Fill(write func(*os.File) error) error {
	file, err := os.OpenFile(t.Path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if err = write(file); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// Link gives the file a lasting name, or fails with fs.ErrExist if that is taken.
func (t *Temp) Link(path string) error {
	err := os.Link(t.Path, path)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		// Not every file system has links.
		err = os.Rename(t.Path, path)
	}
	if err != nil {
		return err
	}
	return SyncName(path)
}

// Discard removes the file, unless it has been renamed. What it cannot remove
// is left for RemoveAbandoned. It may be called again.
func (t *Temp) Discard() {
	_ = os.Remove(t.Path)
	// The lock's file goes while it is held, so that claimName sees it gone.
	// Windows removes no open file, and needs the second try.
	err := os.Remove(t.lock.Path())
	if _ = t.lock.Close(); err != nil {
		_ = os.Remove(t.lock.Path())
	}
}

// RemoveAbandoned removes what it can of the temporary files whose process has ended.
func RemoveAbandoned(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		name := strings.TrimSuffix(entry.Name(), lockSuffix)
		if !tempName.MatchString(name) {
			continue
		}
		path := filepath.Join(folder, name)
		t := Temp{path, flock.New(path+lockSuffix, flock.SetFlag(os.O_RDONLY))}
		if t.abandoned() {
			t.Discard()
		}
	}
}

func (t *Temp) abandoned() bool {
	// Opening a pipe could wait for ever.
	if info, err := os.Lstat(t.lock.Path()); err != nil || !info.Mode().IsRegular() {
		return errors.Is(err, fs.ErrNotExist)
	}
	free, _ := t.lock.TryRLock()
	return free
}
