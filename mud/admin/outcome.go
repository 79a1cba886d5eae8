package admin

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"barnmud/world"
	"barnmud/world/msg"
)

// progress returns what shows long work on a terminal, and what clears it away.
func (e *env) progress(label string) (update func(done, total int64), erase func()) {
	const every = 200 * time.Millisecond
	due, shown := time.Now().Add(every), false
	update = func(done, total int64) {
		if e.terminal == nil || time.Now().Before(due) {
			return
		}
		due, shown = time.Now().Add(every), true
		if total > 0 {
			fmt.Fprintf(e.terminal, "\r%s: %d%% ", label, 100*done/total)
		} else {
			fmt.Fprintf(e.terminal, "\r%s: %d ", label, done)
		}
	}
	return update, func() {
		if shown {
			fmt.Fprintf(e.terminal, "\r%*s\r", len(label)+24, "")
		}
	}
}

// outcome is what a command that changes something prints.
type outcome struct {
	Result string `json:"result"`
	// Password is the one that reset-password made.
	Password string `json:"password,omitempty"`
}

func (e *env) report(o outcome) error {
	if e.json {
		return json.NewEncoder(e.out).Encode(o)
	}
	if o.Password != "" {
		o.Result += " The new one is: " + o.Password
	}
	_, err := fmt.Fprintln(e.out, msg.Clean(o.Result))
	return err
}

// order has the world carry out an order, and prints the outcome.
func (e *env) order(order world.Order) error {
	result, err := e.server.Order(e.by, order)
	if err != nil {
		return err
	}
	return e.report(outcome{Result: result})
}

// ErrorText words an error for standard error.
func ErrorText(err error) string {
	lines := strings.Split(err.Error(), "\n")
	for i, line := range lines {
		lines[i] = msg.Clean(line)
	}
	return "barnmud: " + strings.Join(lines, "\n")
}
