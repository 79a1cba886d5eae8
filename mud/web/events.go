package web

import "barnmud/world/msg"

// event is one message as the page gets it. Exactly one field is set.
type event struct {
	Line        *line        `json:"line,omitempty"`
	Art         *art         `json:"art,omitempty"`
	Map         *drawnMap    `json:"map,omitempty"`
	Prompt      *prompt      `json:"prompt,omitempty"`
	Echo        *echo        `json:"echo,omitempty"`
	Completions *completions `json:"completions,omitempty"`
	// Scroll is true as the barn's scroll opens, and false as it closes.
	Scroll  *bool        `json:"scroll,omitempty"`
	Display *msg.Display `json:"display,omitempty"`
	Token   *string      `json:"token,omitempty"`
	// Close means that the page should not reconnect by itself.
	Close bool `json:"close,omitempty"`

	Vitals  *msg.Vitals  `json:"vitals,omitempty"`
	Room    *msg.Room    `json:"room,omitempty"`
	Players *msg.Players `json:"players,omitempty"`
	Items   *msg.Items   `json:"items,omitempty"`
	Chart   *drawnMap    `json:"chart,omitempty"`
}

type line struct {
	Spans []span `json:"spans"`
	Hang  int    `json:"hang,omitempty"`
}

type span struct {
	Text    string `json:"text"`
	Style   string `json:"style,omitempty"`
	Command string `json:"command,omitempty"`
}

type art struct {
	Rows  []string `json:"rows"`
	Words string   `json:"words"`
	Style string   `json:"style,omitempty"`
}

type drawnMap struct {
	msg.Map
	Words string `json:"words"`
}

type prompt struct {
	Text   string `json:"text"`
	Secret bool   `json:"secret,omitempty"`
}

type echo struct {
	Prompt string `json:"prompt"`
	Text   string `json:"text"`
}

type completions struct {
	Before  string   `json:"before"`
	Choices []string `json:"choices"`
}

// styleNames are the classes of style.css.
var styleNames = [...]string{
	msg.Plain: "", msg.Title: "title", msg.Exit: "exit", msg.Item: "item", msg.Name: "name", msg.Soul: "soul", msg.Good: "good",
	msg.Danger: "danger", msg.Faint: "faint", msg.Command: "command", msg.Question: "question", msg.Verse: "verse",
}

// eventOf returns the zero event for a message that the page has no use for.
func eventOf(m msg.Message) event {
	switch m := m.(type) {
	case msg.Line:
		spans := make([]span, len(m.Spans))
		for i, s := range m.Spans {
			spans[i] = span{msg.Clean(s.Text), styleNames[s.Style], s.Command}
		}
		return event{Line: &line{spans, m.Hang}}
	case msg.Art:
		return event{Art: &art{m.Rows, m.Words, styleNames[m.Style]}}
	case msg.Map:
		return event{Map: &drawnMap{m, m.Words()}}
	case msg.Chart:
		return event{Chart: &drawnMap{m.Map, m.Words()}}
	case msg.Prompt:
		return event{Prompt: &prompt{m.Text, m.Secret}}
	case msg.ScrollOpen:
		return event{Scroll: new(true)}
	case msg.ScrollClose:
		return event{Scroll: new(false)}
	case msg.Display:
		return event{Display: &m}
	case msg.Token:
		return event{Token: &m.Secret}
	case msg.Close:
		return event{Close: true}
	case msg.Vitals:
		return event{Vitals: &m}
	case msg.Room:
		return event{Room: &m}
	case msg.Players:
		return event{Players: &m}
	case msg.Items:
		return event{Items: &m}
	}
	return event{}
}
