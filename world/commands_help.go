package world

import (
	"strings"

	"barnmud/world/msg"
)

func (c *commands) help(p *player, about string) {
	if about == "" {
		c.listVerbs(p)
		return
	}
	v, _ := c.verbs.parse(about)
	if v == nil {
		c.unknownCommand(p, about)
		return
	}
	usage := line(span(msg.Command, strings.TrimSpace(v.name+" "+v.args)))
	if len(v.aliases) > 0 {
		usage.Spans = append(usage.Spans, span(msg.Faint, "  (also "+series(v.aliases, "and")+")"))
	}
	c.say(p, usage)
	c.say(p, msg.Line{Spans: []msg.Span{plain("  " + v.help)}, Hang: 2})
}

func (c *commands) listVerbs(p *player) {
	c.say(p, teach(msg.Plain, "Arm yourself in the haunted house and face its Ghost (`travel house`), "+
		"try your luck in the barn (`travel barn`), then `bank` your haul and lay a lost soul to rest (`travel church`)."))
	verbs := c.verbs.all
	var topic listing
	for i, v := range verbs {
		if i == 0 || v.topic != verbs[i-1].topic {
			topic = newListing(v.topic+": ", len(verbs))
		}
		topic.add(msg.Span{Text: v.name, Style: msg.Command, Command: "help " + v.name})
		if i == len(verbs)-1 || v.topic != verbs[i+1].topic {
			c.sayListing(p, topic)
		}
	}
	c.say(p, teach(msg.Faint, "`help COMMAND` explains one."))
}
