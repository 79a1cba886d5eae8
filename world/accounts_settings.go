package world

import (
	"strconv"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/spell"
)

func (a *accounts) set(p *player, typed string) {
	words := strings.Fields(strings.ToLower(typed))
	if len(words) == 0 {
		a.showSettings(p)
		return
	}
	last := len(words) - 1
	settings := p.Settings
	if last == 0 || !changeSetting(&settings, spell.Bare(strings.Join(words[:last], "")), words[last]) {
		a.say(p, text("That is not a setting with a value that it takes. These are:"))
		a.showSettings(p)
		return
	}
	startsReading := settings.ScreenReader == msg.On && p.Settings.ScreenReader != msg.On
	p.Settings = settings
	a.changed(p)
	a.say(p, settings.Display)
	a.say(p, msg.Text(msg.Good, "Set "+strings.Join(words[:last], " ")+" to "+words[last]+"."))
	if startsReading && a.atlas.Barn != nil && !settings.SlowScroll {
		a.say(p, teach(msg.Plain, "The barn's scroll goes by in 3 seconds. `set scroll 10` gives you 10, for the same rewards."))
	}
}

func (a *accounts) showSettings(p *player) {
	s := p.Settings
	choice := func(c msg.Choice) string { return either(c == msg.Auto, "auto", string(c)) }
	rows := [][3]string{
		{"colour", choice(s.Colour), "on, off or auto"},
		{"width", either(s.Width == 0, "auto", strconv.Itoa(s.Width)), "20 to 500, or auto"},
		{"screenreader", choice(s.ScreenReader), "on, off or auto: words in place of art and maps"},
		{"scroll", either(s.SlowScroll, "10", "3"), "3 or 10 seconds for the barn's scroll, for the same rewards"},
		{"brief", either(s.Brief, "on", "off"), "on or off: leave out a room's description as you walk in"},
	}
	if !a.atlas.Solo {
		rows = append(rows, [3]string{"chat", either(s.ChatOff, "off", "on"), "on or off: hear the chat channel"})
	}
	for _, row := range rows {
		a.say(p, msg.Line{Hang: 4, Spans: []msg.Span{
			span(msg.Command, "  set "+row[0]+" "+row[1]), span(msg.Faint, " ("+row[2]+")"),
		}})
	}
}

// changeSetting reports false for a name or value that it does not know.
func changeSetting(s *record.Settings, name, value string) bool {
	choice, isChoice := map[string]msg.Choice{"on": msg.On, "off": msg.Off, "auto": msg.Auto}[value]
	switch name {
	case "colour", "color":
		s.Colour = choice
		return isChoice
	case "screenreader", "reader":
		s.ScreenReader = choice
		return isChoice
	case "brief":
		s.Brief = choice == msg.On
		return choice != msg.Auto
	case "chat":
		s.ChatOff = choice == msg.Off
		return choice != msg.Auto
	case "width":
		s.Width, _ = strconv.Atoi(value)
		return value == "auto" || limit.NarrowestWindow <= s.Width && s.Width <= limit.WidestWindow
	case "scroll":
		s.SlowScroll = value == "10" || value == "slow"
		return s.SlowScroll || value == "3" || value == "normal"
	}
	return false
}
