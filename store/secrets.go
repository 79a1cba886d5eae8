package store

import (
	"crypto/rand"
	"errors"
	"fmt"

	"barnmud/world/record"
)

// secretRecord is some random bytes that a server keeps for good.
type secretRecord struct {
	Name   string `json:"name"`
	Secret []byte `json:"secret"`
}

const secretBytes = 32

// Secret returns the secret with a name, and makes it if there is none yet.
func (s *Store) Secret(name string) ([]byte, error) {
	kept, err := Get(s, func(v View) (*secretRecord, error) { return load[secretRecord](v, secrets, []byte(name)) })
	if err == nil && kept == nil {
		err = s.Update(func(w Writer) (err error) {
			if kept, err = load[secretRecord](w.View, secrets, []byte(name)); err != nil || kept != nil {
				return err
			}
			kept = &secretRecord{name, make([]byte, secretBytes)}
			_, _ = rand.Read(kept.Secret) // never fails
			return kept.Add(w)
		})
	}
	if err != nil {
		return nil, err
	}
	return kept.Secret, nil
}

func (r *secretRecord) Home() []byte { return []byte(r.Name) }

func (r *secretRecord) Check(View, record.LastIDs) error {
	if r.Name == "" || len(r.Secret) != secretBytes {
		return errors.New("a secret needs a name, and all its bytes")
	}
	return nil
}

func (*secretRecord) Entries() []IndexEntry { return nil }

func (r *secretRecord) Add(w Writer) error {
	if w.Bucket(secrets).Get(r.Home()) != nil {
		return fmt.Errorf("the secret %q comes twice", r.Name)
	}
	return put(w, secrets, r.Home(), r)
}
