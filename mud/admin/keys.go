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

// holder is an admin, with the options of their line in the list of keys.
type holder struct {
	name    string
	options []string
}

// noTouch is the option for a security key that signs without being touched.
const noTouch = "no-touch-required"

func (h holder) has(option string) bool { return slices.Contains(h.options, option) }

func (h holder) mayHavePty() bool { return h.has("pty") || !h.has("no-pty") && !h.has("restrict") }

// enforceable is true of the options that the port honours, and of those that
// forbid what it never does.
func enforceable(option string) bool {
	return option == "restrict" || option == "pty" || strings.HasPrefix(option, "no-")
}

// holderOf finds the admin who has a key, and gives no name for any other. The
// list is read each time, so that a change needs no restart.
func (p *Port) holderOf(key gossh.PublicKey) holder {
	if ssh.KeysEqual(key, p.ownKey.PublicKey()) {
		return holder{name: localAdmin}
	}
	listed, err := readText(p.folder.path(adminKeysFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		p.server.Log().Warn("cannot use "+adminKeysFile, "cause", err)
	}
	for i, line := range strings.Split(listed, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		admin, comment, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
		for i := range options {
			options[i] = strings.ToLower(options[i])
		}
		// Ignoring an option such as from= would let in more than was meant.
		if slices.ContainsFunc(options, func(o string) bool { return !enforceable(o) }) {
			err = errors.New("the key has an option that barnmud cannot enforce")
		}
		if err != nil {
			p.server.Log().Warn("passing over a line of "+adminKeysFile, "line", i+1, "cause", err)
		} else if ssh.KeysEqual(key, admin) {
			return holder{strings.TrimSpace(msg.Clean(comment) + " " + gossh.FingerprintSHA256(key)), options}
		}
	}
	return holder{}
}

func readText(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = f.Close() }()
	return textfile.Read(f)
}
