package admin

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"barnmud/store"
	"barnmud/world/record"
)

type statusCommand struct{}

type statusRow struct {
	Format       int    `json:"format"`
	Bytes        int64  `json:"bytes"`
	Players      int    `json:"players"`
	Souls        int    `json:"souls"`
	Trapped      int    `json:"trapped"`
	Reports      int    `json:"reports"`
	AuditEntries int    `json:"audit_entries"`
	Signups      bool   `json:"signups"`
	MOTD         string `json:"motd"`
	Adventures   int    `json:"adventures"`
	Publishing   string `json:"publishing"`
	// Works counts players' adventures, drafts included.
	Works       int `json:"players_adventures"`
	OpenReports int `json:"open_reports"`
	// LeftOut says why an adventure is missing or out of date.
	LeftOut []string `json:"left_out"`
}

func (r statusRow) cells() []string {
	n := strconv.Itoa
	return append([]string{
		n(r.Format), fmt.Sprint(r.Bytes), n(r.Players), n(r.Souls), n(r.Trapped), n(r.Reports), n(r.AuditEntries),
		either(r.Signups, "on", "off"), r.MOTD, n(r.Adventures), r.Publishing, n(r.Works), n(r.OpenReports),
	}, r.LeftOut...)
}

func (*statusCommand) run(e *env) error {
	status, err := store.Get(e.store, func(v store.View) (statusRow, error) {
		s, err := v.Summary()
		if err != nil {
			return statusRow{}, err
		}
		_, open := v.CountReports()
		realm, err := v.Realm()
		return statusRow{
			s.Format, s.Bytes, s.Players, s.Souls, s.Trapped, s.Reports, s.AuditEntries, !realm.SignupsClosed, realm.MOTD,
			len(e.atlas().Adventures), realm.Publishing.String(), s.Works, open, append([]string{}, e.atlas().LeftOut...),
		}, err
	})
	if err != nil {
		return err
	}
	const labels = "Format|Bytes|Players|Souls|Trapped in the barn|Reports|Audit entries|Signups|Message of the day|Adventures|Publishing|Players' adventures|Open reports"
	return show(e, labels+strings.Repeat("|Left out", len(status.LeftOut)), status)
}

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
			r := banRow{Range: ban.Range, Sanction: ban.Sanction}
			if c, err := v.Character(ban.Player); err != nil {
				return err
			} else if c != nil {
				r.Name = c.Name
			}
			if ban.InForce(time.Now()) {
				rows = append(rows, r)
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	return list(e, 0, "WHO|SINCE|UNTIL|REASON", all(rows))
}
