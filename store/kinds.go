package store

import (
	"bytes"
	"encoding/json"

	"barnmud/world/record"
)

// Kind is a kind of record. Upkeep knows the records only as Kinds describes them.
type Kind struct {
	Bucket Bucket
	// Label names the kind in an export.
	Label string
	// Gapless is set if the keys count from 1 up to the bucket's sequence.
	Gapless bool
	New     func() Record
}

// Kinds lists every kind. A record may refer to those above it.
var Kinds = []Kind{
	{meta, "realm", false, func() Record { return new(realmRecord) }},
	{Players, "player", false, func() Record { return new(playerRecord) }},
	{chores, "chore", false, func() Record { return new(chore) }},
	{staged, "staged", false, func() Record { return new(stagedNames) }},
	{souls, "soul", true, func() Record { return new(soulRecord) }},
	{secrets, "secret", false, func() Record { return new(secretRecord) }},
	{floors, "floor", false, func() Record { return new(floorRecord) }},
	{audit, "audit", true, func() Record { return new(auditRecord) }},
	{reports, "report", true, func() Record { return new(reportRecord) }},
	{evidence, "evidence", false, func() Record { return new(evidenceRecord) }},
	{addresses, "addresses", false, func() Record { return new(addressesRecord) }},
	{traces, "trace", false, func() Record { return new(traceRecord) }},
	{workTexts, "adventure_text", false, func() Record { return new(textRecord) }},
	{works, "adventure", false, func() Record { return new(workRecord) }},
	{tries, "try", false, func() Record { return new(tryRecord) }},
	{files, "file", false, func() Record { return new(fileRecord) }},
}

// Record is a record of any kind. Its JSON is what an export holds.
type Record interface {
	// Home is the key that it belongs under, or nil if it goes on the end of a log.
	Home() []byte
	// Check says which invariant it breaks, if any.
	Check(View, record.LastIDs) error
	// Entries lists what it puts in other buckets.
	Entries() []IndexEntry
	// Add saves a record that the store should not have yet, and indexes it.
	Add(Writer) error
}

// Read decodes an entry of the kind's bucket, with the parts that are kept
// elsewhere. It returns nil for the format's number, which is no record.
func (k Kind) Read(v View, key, value []byte) (Record, error) {
	if k.Bucket == meta && bytes.Equal(key, formatKey) {
		return nil, nil
	}
	rec := k.New()
	if err := json.Unmarshal(value, rec); err != nil {
		return nil, badRecord(k.Bucket, key, err)
	}
	switch rec := rec.(type) {
	case *playerRecord:
		rec.Room, rec.Moves = v.position(key)
	case *soulRecord:
		v.nameReleaser(&rec.Release)
	case *reportRecord:
		rec.ID, _ = idAtEnd[record.ReportID](key) // check reports a key that is no number
	}
	return rec, nil
}

// logged is the part of Record that a log's entries have no use for.
type logged struct{}

func (logged) Home() []byte                     { return nil }
func (logged) Check(View, record.LastIDs) error { return nil }
func (logged) Entries() []IndexEntry            { return nil }
