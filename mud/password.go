package mud

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"barnmud/world/limit"
)

// OWASP's choice of cost for argon2id with little memory. A stored hash names
// its own.
const (
	HashKiB    = 19 * 1024
	HashPasses = 2
)

const (
	hashBytes = 32
	saltBytes = 16
	// mostHashKiB and mostHashPasses refuse an imported hash that would take
	// the server's memory or its only hashing turn.
	mostHashKiB    = 256 * 1024
	mostHashPasses = 16
)

const hashCostFormat = "m=%d,t=%d,p=1"

// hasher makes and checks password hashes, a few at a time.
type hasher struct{ turns chan struct{} }

func newHasher() hasher { return hasher{make(chan struct{}, limit.HashesAtOnce)} }

func (h hasher) derive(stop <-chan struct{}, password string, salt []byte, kib, passes uint32) ([]byte, error) {
	select {
	case h.turns <- struct{}{}:
		defer func() { <-h.turns }()
	case <-stop:
		return nil, errClosed
	}
	// Keyboards differ in how they compose accents.
	return argon2.IDKey([]byte(norm.NFC.String(password)), salt, passes, kib, 1, hashBytes), nil
}

// hash returns a salted hash in the usual PHC form.
func (h hasher) hash(stop <-chan struct{}, password string) (string, error) {
	salt := make([]byte, saltBytes)
	_, _ = rand.Read(salt) // never fails
	key, err := h.derive(stop, password, salt, HashKiB, HashPasses)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=19$"+hashCostFormat+"$%s$%s", HashKiB, HashPasses, encode(salt), encode(key)), err
}

// check reports whether hash was made from password. A malformed hash matches
// nothing.
func (h hasher) check(stop <-chan struct{}, hash, password string) (bool, error) {
	fields := strings.Split(strings.TrimPrefix(hash, "$argon2id$v=19$"), "$")
	if len(fields) != 3 {
		return false, nil
	}
	var kib, passes uint32
	_, costErr := fmt.Sscanf(fields[0], hashCostFormat, &kib, &passes)
	salt, saltErr := base64.RawStdEncoding.DecodeString(fields[1])
	want, keyErr := base64.RawStdEncoding.DecodeString(fields[2])
	wellFormed := costErr == nil && saltErr == nil && keyErr == nil
	if !wellFormed || kib > mostHashKiB || passes < 1 || passes > mostHashPasses {
		return false, nil
	}
	got, err := h.derive(stop, password, salt, kib, passes)
	return subtle.ConstantTimeCompare(got, want) == 1, err
}
