package world

import (
	"slices"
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
	if c.atlas.Words.Help != "" {
		c.say(p, worded(msg.Plain, c.atlas.Words.Help))
	}
	verbs := slices.DeleteFunc(slices.Clone(c.verbs.all), func(v verb) bool { return v.unlisted })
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
