package world

import (
	"cmp"
	"net/url"
	"strings"
)

// Site is how the public reaches the server, for lines that players pass on. Each part may be empty.
type Site struct {
	// Web is the page's address, which ends with a slash, and SSH the command that connects.
	Web, SSH string
}

// UseSite puts the server's public address in what the world says.
func (w *World) UseSite(site Site) { w.site = site }

// Invitations are the lines that lead a friend to the published adventure at a path.
func (s Site) Invitations(path string) (lines []string) {
	if s.Web != "" {
		lines = append(lines, "In a browser: "+s.Web+"adventures/"+(&url.URL{Path: path}).EscapedPath())
	}
	if s.SSH != "" {
		if strings.Contains(path, "'") {
			path = `"` + path + `"`
		}
		lines = append(lines, "In a terminal: "+strings.Replace(s.SSH, "ssh ", "ssh -t ", 1)+" play "+path)
	}
	return lines
}

// SSHCommand has a blank to fill in if the server has no public name.
func (s Site) SSHCommand() string { return cmp.Or(s.SSH, "ssh HOST") }
