package world

import (
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

func (w *World) report(p *player, words string) {
	switch {
	case words == "":
		w.say(p, teach(msg.Plain, "Report what? `report WORDS` goes to the admins, and to nobody else."))
	case !p.Reported.Take(w.today(), limit.ReportsPerDay):
		w.say(p, text("You have sent "+counted(limit.ReportsPerDay, "report", "reports")+" today, which is the limit."))
	default:
		w.changed(p)
		w.save(record.AddReport{Report: record.Report{Time: w.timestamp(), From: p.Name, Room: p.Room, Text: words}})
		w.say(p, text("Thank you. Your report is with the admins."))
	}
}
