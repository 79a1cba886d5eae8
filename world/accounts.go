package world

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
)

// accounts has the verbs for a player's password, SSH keys and settings.
type accounts struct {
	*kernel
	commands *commands
}

// SetPassword follows msg.AskPassword. It is answered as a Line is.
type SetPassword struct {
	Session SessionID
	Hash    string
	// NewToken, if set, is the hash of a token that keeps this session's client in.
	NewToken string
}

func (in SetPassword) apply(w *World) {
	if p := w.answering(in.Session); p != nil {
		p.Password = in.Hash
		if p.EndTokens(record.EndedByPassword, 0); in.NewToken != "" {
			w.logins.addToken(&p.Character, in.NewToken)
		}
		w.changed(p)
		w.say(p, msg.Text(msg.Good, "Your password is set."))
	}
}

// AddKey follows msg.ReadKey. It is answered as a Line is.
type AddKey struct {
	Session SessionID
	Key     record.Key
}

func (in AddKey) apply(w *World) {
	switch p := w.answering(in.Session); {
	case p == nil:
	case p.Key(in.Key.Fingerprint) != nil:
		w.say(p, text("That key is yours already."))
	case len(p.Keys) >= limit.Keys:
		w.say(p, text("You may have "+counted(limit.Keys, "key", "keys")+" at most. Remove one first."))
	default:
		in.Key.Comment = excerpt(in.Key.Comment)
		p.Keys = append(p.Keys, in.Key)
		w.changed(p)
		w.say(p, msg.Text(msg.Good, "Added the key "+in.Key.Fingerprint+"."))
	}
}

func (a *accounts) password(p *player, args string) {
	if args != "" {
		a.say(p, teach(msg.Plain, "Type `password` by itself, so that what you choose is not shown."))
		return
	}
	a.say(p, msg.AskPassword{})
}

func (a *accounts) keys(p *player, args string) {
	switch action, rest := parse.FirstWord(args); strings.ToLower(action) {
	case "", "list":
		a.listKeys(p)
	case "add":
		a.say(p, msg.ReadKey{Text: rest})
	case "remove":
		a.removeKey(p, rest)
	default:
		a.commands.help(p, "keys")
	}
}

func (a *accounts) listKeys(p *player) {
	if len(p.Keys) == 0 {
		a.say(p, text("You have no SSH keys."))
	}
	for i, key := range p.Keys {
		a.say(p, msg.Line{Hang: 3, Spans: []msg.Span{
			plain(strings.TrimSpace(fmt.Sprintf("%d. %s %s", i+1, key.Fingerprint, key.Comment))),
		}})
	}
	a.say(p, teach(msg.Faint, "`keys add KEY` adds the line from a .pub file, and `keys remove NUMBER` removes one."))
}

func (a *accounts) removeKey(p *player, which string) {
	i := slices.IndexFunc(p.Keys, func(k record.Key) bool { return k.Fingerprint == which })
	if number, err := strconv.Atoi(which); err == nil {
		i = number - 1
	}
	switch {
	case i < 0 || i >= len(p.Keys):
		a.say(p, teach(msg.Plain, "Remove which key? `keys` gives each a number."))
	case len(p.Keys) == 1 && p.Password == "":
		a.say(p, teach(msg.Plain, "That key is your only way in. Set a `password` or add another key first."))
	default:
		a.say(p, text("Removed the key "+p.Keys[i].Fingerprint+"."))
		p.Keys = slices.Delete(p.Keys, i, i+1)
		a.changed(p)
	}
}
