package store

import (
	"iter"

	"barnmud/world/record"
)

// AuditLine is an entry of the audit log, with its number, counted from 1.
type AuditLine struct {
	Number uint64
	record.AuditEntry
}

// Audit lists what admins have done, newest first.
func (s *Store) Audit() iter.Seq2[AuditLine, error] {
	return list(s, audit, backward, func(_ View, key, value []byte) (*AuditLine, error) {
		number, err := idAtEnd[uint64](key)
		if err != nil {
			return nil, err
		}
		entry, err := decode[record.AuditEntry](audit, key, value)
		if err != nil {
			return nil, err
		}
		return &AuditLine{number, *entry}, nil
	})
}

type auditRecord struct {
	logged
	record.AuditEntry
}

func (a *auditRecord) Add(w Writer) error { return appendTo(w, audit, a) }
