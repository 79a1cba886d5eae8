package admin

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/crypto/ssh"

	"barnmud/assets"
	"barnmud/mud"
	"barnmud/store"
	"barnmud/world/content"
)

// Folder is a server's data folder.
type Folder string

// The files in it, besides the store.
const (
	hostKeyFile   = "ssh_host_key"
	ownKeyFile    = "admin_key"
	adminKeysFile = "admin_keys"
	noteFile      = "server.json"
)

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// StorePath returns the path of the store.
func (f Folder) StorePath() string { return f.path(store.FileName) }

// HostKey returns the server's SSH host key, which is made on first use.
func (f Folder) HostKey() (ssh.Signer, error) { return mud.KeptKey(f.path(hostKeyFile)) }

// Note is what a server leaves for the admin commands at each start.
type Note struct {
	// Door is the admin door's address, or empty if it is off.
	Door string `json:"admin"`
	// Assets is the absolute path of the world's folder, or empty for the
	// embedded world.
	Assets string `json:"assets,omitempty"`
}

// Prepare is called by a server that holds the store's lock. It leaves the
// note, and clears away what a crash may have left.
func (f Folder) Prepare(note Note) error {
	stale, _ := fs.Glob(os.DirFS(string(f)), spoolPattern) // fails only for a bad pattern
	for _, name := range stale {
		if err := os.Remove(f.path(name)); err != nil {
			return err
		}
	}
	return mud.WriteWhole(f.path(noteFile), func(w io.Writer) error { return json.NewEncoder(w).Encode(note) })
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

// LoadWorld loads the world in a folder, or the embedded one if that is empty.
func LoadWorld(folder string) (*content.Atlas, error) {
	if folder == "" {
		return content.Load(assets.FS)
	}
	return content.LoadDir(folder)
}
