package passhash

import "testing"

func TestPasswordHashes(t *testing.T) {
	hash := Usual.Hash("caf\u00e9 au lait")
	for _, c := range []struct {
		name, hash, password string
		want                 bool
	}{
		{"right", hash, "caf\u00e9 au lait", true},
		{"accent typed apart", hash, "cafe\u0301 au lait", true},
		{"wrong", hash, "cafe au lait", false},
		{"no hash", "", "", false},
		{"no key", "$argon2id$v=19$m=8,t=1,p=1$c2FsdHNhbHQ$", "anything", false},
		{"absurd cost", "$argon2id$v=19$m=4000000000,t=1,p=1$c2FsdHNhbHQ$c2FsdA", "anything", false},
	} {
		if got := Matches(c.hash, c.password); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}
