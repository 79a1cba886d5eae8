package world_test

import (
	"net/netip"
	"strconv"
	"strings"
	"testing"
	"time"

	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// giveOrder is the directive "admin VERB NAME REST".
func giveOrder(s *script, args string) {
	verb, args, _ := strings.Cut(args, " ")
	name, rest, _ := strings.Cut(args, " ")
	hour := record.Sanction{Until: s.now.Add(time.Hour), Reason: rest}
	target := world.Target{Name: name}
	target.Range, _ = netip.ParsePrefix(name)
	number, _ := strconv.Atoi(name)
	order := map[string]world.Order{
		"remove": world.Remove{Trace: record.TraceID(number)}, "hide-soul": world.Hide{Soul: record.SoulID(number), Names: true, Hidden: true},
		"announce": world.Announce{Text: args}, "motd": world.SetMOTD{Text: args}, "signups": world.SetSignups{Open: args == "on"},
		"kick": world.Kick{Name: name, Reason: rest}, "mute": world.Mute{Name: name, Sanction: hour}, "unmute": world.Unmute{Name: name},
		"ban": world.Ban{Target: target, Sanction: hour}, "unban": world.Unban{Target: target},
		"hide":   world.Hide{Name: name, Names: rest == "name", Words: rest == "words", Hidden: true},
		"unhide": world.Hide{Name: name, Names: true, Words: true},
		"rename": world.Rename{Name: name, To: rest}, "delete": world.Delete{Name: name}, "heal": world.Heal{Name: name},
		"move": world.Move{Name: name, Room: rest}, "import": world.ImportSouls{Names: splitTrimmed(args, ",")},
		"publishing": world.SetPublishing{Mode: record.Publishing(strings.TrimPrefix(args, "open"))}, "approve": world.ApproveWork{Path: name},
		"withdraw": world.WithdrawWork{Path: name, Reason: rest}, "delete-adventure": world.DeleteWork{Path: name},
		"promote": world.SetModerator{Name: name, Moderator: true}, "demote": world.SetModerator{Name: name},
		"mute-alone": world.Mute{Name: name, Sanction: hour, Alone: true}, "mute-for-good": world.Mute{Name: name},
		"close": world.CloseReport{Report: record.ReportID(number), Note: rest}, "erase": world.EraseReport{Report: record.ReportID(number)},
		"revoke": world.RevokeKeys{Name: name, Fingerprint: rest, Hash: "new"}, "revoke-keeping": world.RevokeKeys{Name: name, Fingerprint: rest},
		"grant": world.Grant{Name: name, Thing: rest, Count: 1}, "take": world.Take{Name: name, Thing: rest, Count: 1},
	}[verb]
	if order == nil {
		s.t.Fatalf("%s: there is no order %q", s.where, verb)
	}
	s.labels[s.order(order)] = "admin"
}

func TestARenameAndASignupRaceForOneName(t *testing.T) {
	for stepsAhead := range 3 {
		d := newDriver(t, 1)
		d.hangUp(d.create("Ann", "", world.NoShortcut))
		d.slowDisk = true
		admin := d.order(world.Rename{Name: "Ann", To: "Bea"})
		for range stepsAhead {
			d.catchUpOnce()
		}
		newcomer := d.create("Bea", "", world.NoShortcut)
		d.catchUp()
		verdict, _ := admin.heard[0].(msg.Result)
		if renamed := d.stored("Bea").ID == 1; renamed == verdict.Failed || renamed != newcomer.closed {
			t.Errorf("%d steps ahead: renamed is %t, the verdict %+v, the newcomer refused %t", stepsAhead, renamed, verdict, newcomer.closed)
		}
	}
}

func TestACharacterDeletedAsItIsMadeUsesUpItsID(t *testing.T) {
	d := newDriver(t, 1)
	d.slowDisk = true
	d.create("Ann", "", world.NoShortcut)
	d.order(world.Delete{Name: "Ann"})
	d.slowDisk = false
	d.restart()
	d.create("Bob", "", world.NoShortcut)
	if id := d.stored("Bob").ID; id != 2 {
		t.Errorf("Bob is player %d, want 2", id)
	}
}

func TestBansEndAtTheLimitAndAtTheEndOfTime(t *testing.T) {
	d := newDriver(t, 1)
	full := make([]record.Ban, limit.Bans-1)
	for i := range full {
		full[i] = record.Ban{Player: record.PlayerID(100 + i), Sanction: record.Sanction{Since: d.now}}
	}
	d.must(d.store.Commit([]record.Change{record.PutRealm{Realm: record.Realm{Bans: full}}}))
	d.crash()
	d.create("Ann", "", world.NoShortcut)
	d.create("Bob", "", world.NoShortcut)
	far := record.Sanction{Until: time.Date(10000, time.January, 1, 0, 0, 0, 0, time.UTC)}
	for _, c := range []struct {
		order world.Order
		want  string
	}{
		{world.Mute{Name: "Ann", Sanction: far}, "until 9999-12-31 23:59"},
		{world.Ban{Target: world.Target{Name: "Ann"}, Sanction: far}, "until 9999-12-31 23:59"},
		{world.Ban{Target: world.Target{Name: "Ann"}}, "Banned Ann."},
		{world.Ban{Target: world.Target{Name: "Bob"}}, "which is the limit"},
	} {
		if got := heardOf[msg.Result](d.order(c.order)); !strings.Contains(got[0].Text, c.want) {
			t.Errorf("%+v got %+v, want %q", c.order, got, c.want)
		}
	}
}
