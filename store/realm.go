package store

import (
	"errors"

	"barnmud/world/record"
)

// Realm returns the admins' settings. If they cannot be read, players play on and
// strangers are kept out, as any of them may be banned.
func (v View) Realm() (record.Realm, error) {
	realm, err := load[record.Realm](v, meta, realmKey)
	if realm == nil {
		return record.Realm{SignupsClosed: passOver(err)}, nil
	}
	return *realm, nil
}

type realmRecord record.Realm

func (*realmRecord) Home() []byte { return realmKey }

func (r *realmRecord) Check(View, record.LastIDs) error { return (*record.Realm)(r).Validate() }

func (*realmRecord) Entries() []IndexEntry { return nil }

func (r *realmRecord) Add(w Writer) error {
	if w.Bucket(meta).Get(realmKey) != nil {
		return errors.New("the realm comes twice")
	}
	return put(w, meta, realmKey, r)
}
