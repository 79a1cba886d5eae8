package msg

// Choice is a setting that may be left to the client.
type Choice string

// The choices.
const (
	Auto Choice = ""
	On   Choice = "on"
	Off  Choice = "off"
)

// Display is a player's own settings, which outrank what their client says.
// It holds for all that follows it.
type Display struct {
	Colour       Choice `json:"colour,omitempty"`
	ScreenReader Choice `json:"screen_reader,omitempty"`
	// Width is 0 to follow the window.
	Width int `json:"width,omitempty"`
}

// Size implements Message.
func (Display) Size() int { return overhead }
