// Package admin holds the admins' commands, which run the same way on a stopped
// store and through the admin port of a running server. Each command runs on
// its caller's goroutine.
package admin

import (
	"context"
	"errors"
	"io"

	"github.com/alecthomas/kong"

	"barnmud/mud/session"
	"barnmud/store"
	"barnmud/store/upkeep"
	"barnmud/world/atlas"
)

// Commands is the grammar, for kong.
type Commands struct {
	JSON     bool `env:"-" help:"Print JSON Lines in place of a table."`
	Progress bool `env:"-" hidden:"" help:"Show progress, as on a terminal."`

	Status  statusCommand   `cmd:"" group:"Inspect" help:"Count what the store holds."`
	Players playersCommand  `cmd:"" group:"Inspect" help:"List the players, by name."`
	Player  playerCommand   `cmd:"" group:"Inspect" help:"Show one player."`
	Souls   soulsCommands   `cmd:"" group:"Inspect" help:"List, import or export the lost souls."`
	Buckets bucketsCommand  `cmd:"" group:"Inspect" help:"List the store's buckets."`
	Dump    dumpCommand     `cmd:"" group:"Inspect" help:"Print a bucket's keys and values."`
	Check   checkCommand    `cmd:"" group:"Inspect" help:"Check the file and the game's invariants; non-zero on damage."`
	Audit   auditCommand    `cmd:"" group:"Inspect" help:"List what admins have done, newest first."`
	Reports reportsCommands `cmd:"" group:"Inspect" help:"List, show, close or erase what players have sent with 'report'."`
	Notices noticesCommand  `cmd:"" group:"Inspect" help:"List the notices on the noticeboard, newest first."`
	Chat    chatCommand     `cmd:"" group:"Inspect" help:"List the lines of chat that are kept, newest first."`
	Bans    bansCommand     `cmd:"" group:"Inspect" help:"List the bans in force."`
	Who     whoCommand      `cmd:"" group:"Inspect" help:"List who is online."`

	Backup  backupCommand  `cmd:"" group:"Keep" help:"Write a consistent copy of the store, even while people play."`
	Restore restoreCommand `cmd:"" group:"Keep" help:"Check a backup and put it in place, keeping the old file. The server must be stopped."`
	Stop    stopCommand    `cmd:"" group:"Keep" help:"Stop the server, now or after a countdown that players see."`
	Compact compactCommand `cmd:"" group:"Keep" help:"Give the store's free space back. The server must be stopped."`
	Export  exportCommand  `cmd:"" group:"Keep" help:"Write the whole store as JSON Lines, password hashes included."`
	Import  importCommand  `cmd:"" group:"Keep" help:"Replace the store with an export, keeping the old file. The server must be stopped."`

	Announce announceCommand `cmd:"" group:"Moderate" help:"Tell everyone who is online."`
	Motd     motdCommand     `cmd:"" group:"Moderate" help:"Show, set or clear the message of the day."`
	Signups  signupsCommand  `cmd:"" group:"Moderate" help:"Turn new characters on or off."`
	Kick     kickCommand     `cmd:"" group:"Moderate" help:"Close a player's connection."`
	Mute     muteCommand     `cmd:"" group:"Moderate" help:"Stop a player from talking."`
	Unmute   unmuteCommand   `cmd:"" group:"Moderate" help:"Undo mute."`
	Ban      banCommand      `cmd:"" group:"Moderate" help:"Keep out a player, an address or a range."`
	Unban    unbanCommand    `cmd:"" group:"Moderate" help:"Undo ban."`
	Hide     hideCommand     `cmd:"" group:"Moderate" help:"Hide a soul's or a player's name or words from players."`
	Unhide   unhideCommand   `cmd:"" group:"Moderate" help:"Undo hide."`
	Remove   removeCommand   `cmd:"" group:"Moderate" help:"Remove one notice or line of chat."`

	Moderators moderatorsCommands `cmd:"" group:"Moderate" help:"List, add or remove the players who moderate from inside the game."`
	Publishing publishingCommand  `cmd:"" group:"Moderate" help:"Let players publish adventures freely, by review, or not at all."`
	Adventures worksCommands      `cmd:"" group:"Moderate" help:"List, show, approve, withdraw, delete or add players' adventures."`

	Reload        reloadCommand        `cmd:"" group:"Mend" help:"Check the --assets folder again and swap it in, with nobody disconnected."`
	Rename        renameCommand        `cmd:"" group:"Mend" help:"Rename a player and their souls."`
	ResetPassword resetPasswordCommand `cmd:"" group:"Mend" help:"Give a player a new, random password, and print it."`
	RevokeKeys    revokeKeysCommand    `cmd:"" group:"Mend" help:"Shut out a stolen SSH key: take a player's keys away, sign them out everywhere, and print a new password."`
	Delete        deleteCommand        `cmd:"" group:"Mend" help:"Delete a player, with their addresses, notices, chat and adventures. Their souls stay on the roll, nameless."`
	Move          moveCommand          `cmd:"" group:"Mend" help:"Put a player in a room."`
	Heal          healCommand          `cmd:"" group:"Mend" help:"Bring a player to full health."`
	Grant         grantCommand         `cmd:"" group:"Mend" help:"Give a player an item or treasure."`
	Take          takeCommand          `cmd:"" group:"Mend" help:"Take an item or treasure from a player."`
}

// command is one leaf of Commands.
type command interface{ run(*env) error }

func selected(parsed *kong.Context) command {
	c, _ := parsed.Selected().Target.Addr().Interface().(command)
	return c
}

// changes is embedded by a command that goes through the world. With the server
// stopped, a world with no transports is started for it.
type changes struct{}

func (changes) changesStore() bool { return true }

func changesStore(c command) bool {
	changer, ok := c.(interface{ changesStore() bool })
	return ok && changer.changesStore()
}

// replacer is a command that replaces the store's file, and so can never run in
// the server.
type replacer interface {
	replace(e *env, path string) error
}

// replaces is embedded by a replacer.
type replaces struct{}

var errStopFirst = errors.New("this replaces the store's file, so stop the server first, and run it on the server's own machine")

func (replaces) run(*env) error { return errStopFirst }

// reader and writer are commands with a FILE. They use only standard input and
// output: the file is opened on the admin's own side of the port.
type (
	reader interface{ input() file }
	writer interface {
		output() (file, upkeep.FileKind)
	}
)

// file is a path on the admin's machine, or standardStream.
type file string

const standardStream file = "-"

// env is what a command runs with.
type env struct {
	ctx   context.Context
	store *store.Store
	// server is nil for a stopped store that is only being read.
	server *session.Host
	// live is true inside the running server, where no transaction may stay open
	// while a client is waited for.
	live bool
	// atlas may have to load the world, which takes longer than most commands.
	atlas func() *atlas.Atlas
	// assets is where the server's atlas came from.
	assets *Assets
	// by names the admin in the audit log.
	by string

	in  io.Reader
	out io.Writer
	// terminal is where progress is shown, or nil.
	terminal io.Writer
	json     bool
}
