// Package passhash makes and checks argon2id password hashes, in the usual PHC
// form. Any goroutine may call it; each call takes a core and its Cost in memory.
package passhash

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

// Cost is what it takes to make a hash. A stored hash names its own.
type Cost struct{ KiB, Passes uint32 }

// Usual is OWASP's choice of cost for argon2id with little memory.
var Usual = Cost{KiB: 19 * 1024, Passes: 2}

const (
	prefix     = "$argon2id$v=19$"
	costFormat = "m=%d,t=%d,p=1"
	sumBytes   = 32
	saltBytes  = 16
)

func (c Cost) derive(password string, salt []byte) []byte {
	// Keyboards differ in how they compose accents.
	return argon2.IDKey([]byte(norm.NFC.String(password)), salt, c.Passes, c.KiB, 1, sumBytes)
}

// Hash returns a password's hash, with a new salt.
func (c Cost) Hash(password string) string {
	salt := make([]byte, saltBytes)
	_, _ = rand.Read(salt) // never fails
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(prefix+costFormat+"$%s$%s", c.KiB, c.Passes, encode(salt), encode(c.derive(password, salt)))
}

// Matches reports whether hash was made from password. A malformed hash matches
// nothing.
func Matches(hash, password string) bool {
	fields := strings.Split(strings.TrimPrefix(hash, prefix), "$")
	if len(fields) != 3 {
		return false
	}
	var c Cost
	_, costErr := fmt.Sscanf(fields[0], costFormat, &c.KiB, &c.Passes)
	salt, saltErr := base64.RawStdEncoding.DecodeString(fields[1])
	want, sumErr := base64.RawStdEncoding.DecodeString(fields[2])
	wellFormed := costErr == nil && saltErr == nil && sumErr == nil
	if !wellFormed || c.KiB > limit.HashKiB || c.Passes < 1 || c.Passes > limit.HashPasses {
		return false
	}
	return subtle.ConstantTimeCompare(c.derive(password, salt), want) == 1
}
