package web

import "barnmud/world/msg"

// event is one message as the page gets it. Exactly one field is set. A frame is
// a list of them.
type event struct {
	// Frame heads a frame that the page must see once, and acknowledge.
	Frame *frameHead `json:"frame,omitempty"`
	// Stay answers a hello with the stay that the socket now serves. Lost comes
	// first if that is not the one that the page asked for.
	Stay *stayHead `json:"stay,omitempty"`
	Lost *lost     `json:"lost,omitempty"`
	// Received is the number of a line that has just come. Done is that of one that
	// has had its effect, and Dropped of one that came too late for its scene.
	Received int `json:"received,omitempty"`
	Done     int `json:"done,omitempty"`
	Dropped  int `json:"dropped,omitempty"`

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
	Close   *closing     `json:"close,omitempty"`
	// Mail is the name of whoever has just sent a tell, or "" for other news.
	Mail *string `json:"mail,omitempty"`

	Vitals  *msg.Vitals  `json:"vitals,omitempty"`
	Room    *msg.Room    `json:"room,omitempty"`
	Players *msg.Players `json:"players,omitempty"`
	Items   *msg.Items   `json:"items,omitempty"`
	Chart   *drawnMap    `json:"chart,omitempty"`
	Offers  *msg.Offers  `json:"offers,omitempty"`
	// Name is the character's, once the player is in.
	Name string `json:"name,omitempty"`
}

type frameHead struct {
	Number int `json:"n"`
	Scene  int `json:"scene"`
}

type stayHead struct {
	ID string `json:"id"`
	// Received is the last line that the stay has, so the page sends the rest again.
	Received int `json:"received"`
}

// lost says what became of the lines of a stay that is over.
type lost struct {
	// Known is false if the server remembers nothing of it.
	Known bool `json:"known"`
	// The lines up to Done had their effect, and those past Taken had none.
	Done  int `json:"done"`
	Taken int `json:"taken"`
}

type closing struct {
	ComeBack  bool `json:"comeBack,omitempty"`
	SignedOut bool `json:"signedOut,omitempty"`
}

type line struct {
	Spans []span `json:"spans"`
	Hang  int    `json:"hang,omitempty"`
	// Story is set apart as a player's writing. A line's links work only while the offers have its Scope.
	Story bool   `json:"story,omitempty"`
	Scope string `json:"scope,omitempty"`
	// Advice comes first, once, in screen-reader mode.
	Advice string `json:"advice,omitempty"`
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
	Story bool     `json:"story,omitempty"`
}

type drawnMap struct {
	msg.Map
	Words string `json:"words"`
}

type prompt struct {
	Text   string    `json:"text"`
	Secret bool      `json:"secret,omitempty"`
	Field  msg.Field `json:"field,omitempty"`
}

type echo struct {
	Number int    `json:"n,omitempty"`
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
	msg.Danger: "danger", msg.Faint: "faint", msg.Command: "command", msg.Question: "question", msg.Verse: "verse", msg.Share: "share",
}

// eventOf returns the zero event for a message that the page has no use for.
func eventOf(m msg.Message) event {
	switch m := m.(type) {
	case msg.Line:
		spans := make([]span, len(m.Spans))
		for i, s := range m.Spans {
			spans[i] = span{msg.Clean(s.Text), styleNames[s.Style], s.Command}
		}
		return event{Line: &line{spans, m.Hang, m.Story, m.Scope, m.ReaderAdvice()}}
	case msg.Art:
		return event{Art: &art{m.Rows, m.Words, styleNames[m.Style], m.Story}}
	case msg.Map:
		return event{Map: &drawnMap{m, m.Words()}}
	case msg.Chart:
		return event{Chart: &drawnMap{m.Map, m.Words()}}
	case msg.Prompt:
		return event{Prompt: &prompt{m.Text, m.Secret, m.Field}}
	case msg.Mail:
		return event{Mail: &m.Name}
	case msg.Offers:
		return event{Offers: &m}
	case msg.Entered:
		return event{Name: m.Name}
	case msg.ScrollOpen:
		return event{Scroll: new(true)}
	case msg.ScrollClose:
		return event{Scroll: new(false)}
	case msg.Display:
		return event{Display: &m}
	case msg.Token:
		return event{Token: &m.Secret}
	case msg.Close:
		return event{Close: &closing{m.ComeBack, m.SignedOut}}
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
