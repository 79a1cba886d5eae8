package mud

import "testing"

func TestPasswordHashes(t *testing.T) {
	h := newHasher()
	hash, err := h.hash(nil, "caf\u00e9 au lait")
	if err != nil {
		t.Fatal(err)
	}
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
		if got, err := h.check(nil, c.hash, c.password); got != c.want || err != nil {
			t.Errorf("%s: got %v, %v", c.name, got, err)
		}
	}
}
