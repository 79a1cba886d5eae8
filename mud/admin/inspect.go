package admin

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"strconv"
	"time"

	"barnmud/store"
	"barnmud/world/record"
)

type bucketsCommand struct{}

type bucketRow struct {
	Name string `json:"name"`
	Keys int    `json:"keys"`
}

func (r bucketRow) cells() []string { return []string{r.Name, strconv.Itoa(r.Keys)} }

func (*bucketsCommand) run(e *env) error {
	buckets, err := store.Get(e.store, store.View.Buckets)
	if err != nil {
		return err
	}
	return list(e, 0, "BUCKET|KEYS", mapped(all(buckets), func(b store.BucketInfo) bucketRow { return bucketRow(b) }))
}

type dumpCommand struct {
	Bucket string `arg:""`
	limited
}

type entryRow struct {
	Key   string          `json:"key"`
	Value json.RawMessage `json:"value"`
}

func (r entryRow) cells() []string { return []string{r.Key, string(r.Value)} }

func (c *dumpCommand) run(e *env) error {
	return list(e, c.Limit, "KEY|VALUE", mapped(e.store.Dump(c.Bucket), func(entry store.Entry) entryRow { return entryRow(entry) }))
}

type auditCommand struct{ limited }

type auditRow struct {
	ID uint64 `json:"id"`
	record.AuditEntry
}

func (r auditRow) cells() []string {
	return []string{fmt.Sprint(r.ID), when(r.Time), r.By, r.Action, r.Detail}
}

func (c *auditCommand) run(e *env) error {
	return list(e, c.Limit, "ID|TIME|BY|ACTION|DETAIL", mapped(e.store.Audit(), func(line store.AuditLine) auditRow {
		return auditRow{line.Number, line.AuditEntry}
	}))
}

type bansCommand struct{}

type banRow struct {
	Name  string       `json:"name,omitempty"`
	Range netip.Prefix `json:"range,omitzero"`
	record.Sanction
}

func (r banRow) cells() []string {
	return []string{either(r.Range.IsValid(), r.Range.String(), r.Name), when(r.Since), when(r.Until), r.Reason}
}

func (*bansCommand) run(e *env) error {
	var rows []banRow
	err := e.store.View(func(v store.View) error {
		realm, err := v.Realm()
		for _, ban := range realm.Bans {
			if ban.InForce(time.Now()) {
				rows = append(rows, banRow{v.NameOf(ban.Player), ban.Range, ban.Sanction})
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	return list(e, 0, "WHO|SINCE|UNTIL|REASON", all(rows))
}
