package admin

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"golang.org/x/crypto/ssh"

	"barnmud/store"
	"barnmud/store/wholefile"
)

// Folder is a server's data folder.
type Folder string

// The files in it, besides the store.
const (
	hostKeyFile   = "ssh_host_key"
	ownKeyFile    = "admin_key"
	adminKeysFile = "admin_keys"
	noteFile      = "server.json"
	lockFile      = "server.lock"
	worldFolder   = "world"
)

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// StorePath returns the path of the store.
func (f Folder) StorePath() string { return f.path(store.FileName) }

// note is what a server leaves for the admin commands, and for its next start.
type note struct {
	// Address is the admin port's, or empty if it is off.
	Address string `json:"admin"`
	// Assets is the absolute path of the world's folder, or empty for the
	// embedded world.
	Assets string `json:"assets,omitempty"`
}

// unlockedTemp names the temporary files that releases of format 1 made. They
// have no lock of their own, but whoever wrote one held the store's.
var unlockedTemp = regexp.MustCompile(`^(spool|(barnmud\.db|ssh_host_key|admin_key|server\.json)\.draft)-\d+$`)

// Prepare is called by a server that is about to run. It clears away what a crash may have
// left, leaves the note, and gives the store its copies of the world and the host keys.
func (f Folder) Prepare(db *store.Store, assets *Assets, adminAddress string) error {
	entries, _ := os.ReadDir(string(f))
	for _, entry := range entries {
		if unlockedTemp.MatchString(entry.Name()) {
			_ = os.Remove(f.path(entry.Name())) // litter is no reason not to start
		}
	}
	// A store that is a link has its temporary files elsewhere.
	if target, err := filepath.EvalSymlinks(f.StorePath()); err == nil {
		wholefile.RemoveAbandoned(filepath.Dir(target))
	}
	// The note goes first, so that a restored store is still marked if a crash comes between.
	err := wholefile.Write(f.path(noteFile), func(w io.Writer) error { return json.NewEncoder(w).Encode(note{adminAddress, assets.dir}) })
	if err != nil {
		return err
	}
	return db.Amend(func(w store.Writer) error {
		return errors.Join(assets.copyTo(w), f.copyHostKeys(w), w.UnmarkRestored())
	})
}

// note returns an empty one if no server has left any.
func (f Folder) note() (note, error) {
	var note note
	text, err := os.ReadFile(f.path(noteFile))
	if errors.Is(err, fs.ErrNotExist) {
		return note, nil
	}
	if err == nil && json.Unmarshal(text, &note) != nil {
		err = fmt.Errorf("%s is damaged: delete it, and the next start makes another", f.path(noteFile))
	}
	return note, err
}

// existingKey reads a key without ever making one.
func (f Folder) existingKey(name string) (ssh.Signer, error) {
	text, err := os.ReadFile(f.path(name))
	if err != nil {
		return nil, err
	}
	return ssh.ParsePrivateKey(text)
}

func (f Folder) checkHasStore() error {
	return missing(f.StorePath(), "there is no store at %s: give the server's folder with --data")
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// missing words its complaint, which has a %s, if there is nothing at path.
func missing(path, complaint string) error {
	_, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf(complaint, path)
	}
	return err
}
