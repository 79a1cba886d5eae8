package admin

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"golang.org/x/crypto/ssh"

	"barnmud/mud/sshhost"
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
)

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// StorePath returns the path of the store.
func (f Folder) StorePath() string { return f.path(store.FileName) }

// HostKeys returns the server's SSH host keys, which are made on first use.
func (f Folder) HostKeys() (*sshhost.Keys, error) {
	main, err := sshhost.KeptKey(f.path(hostKeyFile))
	return &sshhost.Keys{Main: main, Path: f.path(hostKeyFile)}, err
}

// Note is what a server leaves for the admin commands at each start.
type Note struct {
	// Address is the admin port's, or empty if it is off.
	Address string `json:"admin"`
	// Assets is the absolute path of the world's folder, or empty for the
	// embedded world.
	Assets string `json:"assets,omitempty"`
}

// unlockedTemp names the temporary files that releases of format 1 made. They
// have no lock of their own, but whoever wrote one held the store's.
var unlockedTemp = regexp.MustCompile(`^(spool|(barnmud\.db|ssh_host_key|admin_key|server\.json)\.draft)-\d+$`)

// Prepare is called by a server that holds the store's lock. It leaves the
// note, and clears away what a crash may have left.
func (f Folder) Prepare(note Note) error {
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
	return wholefile.Write(f.path(noteFile), func(w io.Writer) error { return json.NewEncoder(w).Encode(note) })
}

// note returns an empty Note if no server has left one.
func (f Folder) note() (Note, error) {
	var note Note
	text, err := os.ReadFile(f.path(noteFile))
	if errors.Is(err, fs.ErrNotExist) {
		return note, nil
	}
	if err == nil {
		err = json.Unmarshal(text, &note)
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
