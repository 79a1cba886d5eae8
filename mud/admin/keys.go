package admin

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"barnmud/world/msg"
	"barnmud/world/textfile"
)

// holderOf names an admin's key, and returns "" for any other. The list is read
// each time, so that a change needs no restart.
func (d *Door) holderOf(key gossh.PublicKey) string {
	if ssh.KeysEqual(key, d.ownKey.PublicKey()) {
		return localAdmin
	}
	listed, err := readText(d.folder.path(adminKeysFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		d.server.Log().Warn("cannot use "+adminKeysFile, "cause", err)
	}
	for i, line := range strings.Split(listed, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		admin, comment, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
		// Ignoring an option such as from= would let in more than was meant.
		if slices.ContainsFunc(options, func(o string) bool { return o != "restrict" && !strings.HasPrefix(o, "no-") }) {
			err = errors.New("the key has an option that barnmud cannot enforce")
		}
		if err != nil {
			d.server.Log().Warn("passing over a line of "+adminKeysFile, "line", i+1, "cause", err)
		} else if ssh.KeysEqual(key, admin) {
			return strings.TrimSpace(msg.Clean(comment) + " " + gossh.FingerprintSHA256(key))
		}
	}
	return ""
}

func readText(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = f.Close() }()
	return textfile.Read(f)
}
