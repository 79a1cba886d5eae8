package store

import (
	"bytes"
	"errors"
	"slices"
	"time"

	"barnmud/world/limit"
	"barnmud/world/record"
)

// HasLapsed reports whether record.ForgetLapsed would erase anything.
func (v View) HasLapsed(now time.Time) bool {
	return len(v.lapsedAddresses(now, 1))+len(v.lapsedEvidence(now, 1)) > 0
}

func (w Writer) forgetLapsed(now time.Time) (err error) {
	for _, key := range w.lapsedAddresses(now, limit.ForgottenPerCommit) {
		at, household, _ := bytes.Cut(key, []byte(" "))
		if id, bad := idAtEnd[record.PlayerID](key); !passOver(bad) {
			err = errors.Join(err, w.editAddresses(id, func(a *record.Addresses) {
				a.Seen = slices.DeleteFunc(a.Seen, func(s record.Sighting) bool { return s.Lapsed(now) })
			}))
		}
		// These are gone already, unless their record could not be read.
		if err = errors.Join(err, w.Bucket(addressAges).Delete(key)); bytes.Equal(w.Bucket(households).Get(household), at) {
			err = errors.Join(err, w.Bucket(households).Delete(household))
		}
	}
	for _, key := range w.lapsedEvidence(now, limit.ForgottenPerCommit) {
		err = errors.Join(err, w.Bucket(evidence).Delete(key))
	}
	return err
}

// lapsedAddresses returns the oldest keys of addressAges that have had their time.
func (v View) lapsedAddresses(now time.Time, count int) (keys [][]byte) {
	last := timeKey(now.Add(-limit.AddressLife))
	for key := range v.Scan(addressAges) {
		if at, _, _ := bytes.Cut(key, []byte(" ")); len(keys) == count || bytes.Compare(at, last) > 0 {
			break
		}
		keys = append(keys, bytes.Clone(key))
	}
	return keys
}

// lapsedEvidence returns the keys of the oldest that has had its time. What cannot be
// read has no time, and must not keep the rest.
func (v View) lapsedEvidence(now time.Time, count int) (keys [][]byte) {
	for key, value := range v.Scan(evidence) {
		e, err := decode[struct{ Time time.Time }](evidence, key, value)
		if len(keys) == count || !passOver(err) && now.Sub(e.Time) < limit.EvidenceLife {
			break
		}
		keys = append(keys, bytes.Clone(key))
	}
	return keys
}
