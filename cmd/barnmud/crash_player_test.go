package main

import (
	"io"
	"regexp"
	"time"
)

// tryAsk sends a line and waits for its answer, as tryHear does.
func (c *client) tryAsk(line string, answer *regexp.Regexp) []string {
	// If this fails the output ends too, perhaps after the answer.
	_, _ = io.WriteString(c.input, line+"\n")
	return c.tryHear(answer)
}

// tryHear is expect for a server that may die, and for any goroutine. It
// returns the match and its groups, or nil if the output ends first.
func (c *client) tryHear(pattern *regexp.Regexp) []string {
	for timeout := time.After(patience); ; {
		c.output.mu.Lock()
		unread, ended, changed := string(c.output.words[c.expected:]), c.output.ended, c.output.changed
		c.output.mu.Unlock()
		if at := pattern.FindStringIndex(unread); at != nil {
			c.expected += at[1]
			return pattern.FindStringSubmatch(unread[at[0]:])
		}
		if ended {
			return nil
		}
		select {
		case <-changed:
		case <-timeout:
			c.t.Errorf("waited %v for %q:\n%s", patience, pattern, c.output.tail())
			return nil
		}
	}
}
