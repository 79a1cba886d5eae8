package admin

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"barnmud/store"
	"barnmud/world/record"
)

type statusCommand struct{}

type statusCard struct {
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
	// Stop is zero unless a stop is being counted down.
	Stop plannedStop `json:"stop,omitzero"`
}

type plannedStop struct {
	At     time.Time `json:"at"`
	Reason string    `json:"reason,omitempty"`
}

func (c statusCard) fields() []field {
	fields := []field{
		{"Format", strconv.Itoa(c.Format)},
		{"Bytes", fmt.Sprint(c.Bytes)},
		{"Players", strconv.Itoa(c.Players)},
		{"Souls", strconv.Itoa(c.Souls)},
		{"Trapped in the barn", strconv.Itoa(c.Trapped)},
		{"Reports", strconv.Itoa(c.Reports)},
		{"Audit entries", strconv.Itoa(c.AuditEntries)},
		{"Signups", either(c.Signups, "on", "off")},
		{"Message of the day", c.MOTD},
		{"Adventures", strconv.Itoa(c.Adventures)},
		{"Publishing", c.Publishing},
		{"Players' adventures", strconv.Itoa(c.Works)},
		{"Open reports", strconv.Itoa(c.OpenReports)},
	}
	for _, cause := range c.LeftOut {
		fields = append(fields, field{"Left out", cause})
	}
	if !c.Stop.At.IsZero() {
		fields = append(fields, field{"Stops at", when(c.Stop.At) + record.Sanction{Reason: c.Stop.Reason}.Term()})
	}
	return fields
}

func (*statusCommand) run(e *env) error {
	status, err := store.Get(e.store, storedStatus)
	if err != nil {
		return err
	}
	status.Adventures, status.LeftOut = len(e.atlas().Adventures), append([]string{}, e.atlas().LeftOut...)
	if e.live {
		if plan := e.server.PlannedStop(); plan != nil {
			status.Stop = plannedStop{plan.At.UTC().Truncate(time.Second), plan.Reason}
		}
	}
	return show(e, status)
}

func storedStatus(v store.View) (statusCard, error) {
	s, summaryErr := v.Summary()
	realm, realmErr := v.Realm()
	_, open := v.CountReports()
	return statusCard{
		Format: s.Format, Bytes: s.Bytes, Players: s.Players, Souls: s.Souls, Trapped: s.Trapped,
		Reports: s.Reports, OpenReports: open, AuditEntries: s.AuditEntries, Works: s.Works,
		Signups: !realm.SignupsClosed, MOTD: realm.MOTD, Publishing: realm.Publishing.String(),
	}, errors.Join(summaryErr, realmErr)
}
