package source

import (
	"fmt"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// secretEntry is a secret whose flag is yet to be looked up.
type secretEntry struct {
	*atlas.Secret
	name ref
}

func (l *loader) readThreads(d *draft, v value) {
	for _, entry := range l.entries(v, "a thread") {
		fields := l.mapping(entry, threadForm)
		thread := &atlas.Thread{Name: l.name(fields.written("name")), Text: l.journalText(fields.written("text"))}
		l.readEntryCondition(d, entry.at, fields, &thread.Condition)
		d.story.Journal.Threads = append(d.story.Journal.Threads, thread)
	}
}

func (l *loader) readSecrets(d *draft, room *atlas.Room, v value) {
	if v.present() && d.adventure != nil {
		l.report(v.at, "only a room of an area can have secrets")
		return
	}
	for _, entry := range l.entries(v, "a secret") {
		fields := l.mapping(entry, secretForm)
		secret := l.secret(d, fields)
		secret.Room, secret.Clue = room, l.journalText(fields.get("clue"))
		l.readEntryCondition(d, entry.at, fields, &secret.Condition)
		d.story.Journal.Secrets = append(d.story.Journal.Secrets, secret)
	}
}

func (l *loader) readFinale(d *draft, v value) {
	if !v.present() {
		return
	}
	if d.story.Journal.Finale != nil {
		l.report(v.at, `another area has a "finale" already, and a world can have only one`)
	}
	fields := l.mapping(v, finaleForm)
	d.story.Journal.Finale = l.secret(d, fields)
	d.story.Journal.Finale.Picture = l.namedPicture(fields.get("art"))
}

// secret makes a flag of its name, which the journal both sets and asks for.
func (l *loader) secret(d *draft, fields mapping) *atlas.Secret {
	secret := &atlas.Secret{Text: l.journalText(fields.get("text"))}
	if name := l.ref(fields.written("name")); name.given() {
		d.useFacts([]ref{name}, raised, new([]*atlas.Fact))
		d.useFacts([]ref{name}, tested, new([]*atlas.Fact))
		d.secrets = append(d.secrets, secretEntry{secret, name})
	}
	return secret
}

func (l *loader) journalText(v value) string {
	text := foldSpace(l.text(v))
	if len(text) > limit.JournalBytes {
		l.addError(kindLimit, v.at, fmt.Sprintf("%s is over the journal's limit of %d bytes", v.label, limit.JournalBytes))
	}
	return text
}

func (l *loader) readEntryCondition(d *draft, at position, fields mapping, c *atlas.Condition) {
	if j := d.story.Journal; len(j.Threads)+len(j.Secrets) == limit.JournalEntries {
		l.stopOverLimit(at, limit.Spell(limit.JournalEntries)+" threads and secrets")
	}
	if len(l.entries(fields.get("needs"), ""))+len(l.entries(fields.get("unless"), "")) > limit.JournalConditions {
		l.addError(kindLimit, at, fmt.Sprintf(`a thread or a secret may have at most %d names in "needs" and "unless"`, limit.JournalConditions))
	}
	l.readCondition(d, fields, c)
}

// linkSecrets comes after the facts are linked.
func (l *loader) linkSecrets(d *draft) {
	if l.failed() || len(d.secrets) == 0 {
		return
	}
	set, names := map[*atlas.Fact]bool{}, claims[string]{}
	for rule := range d.rulesAt {
		for _, flag := range rule.Set {
			set[flag] = true
		}
	}
	for _, s := range d.secrets {
		s.Flag = d.story.Flag(s.name.name)
		if !names.claim(l, strings.ToLower(s.name.name), s.name.at, fmt.Sprintf("the secret %q", s.name.name)) {
			continue
		}
		// Players are shown the name as the secret spells it.
		if s.Flag.Name = s.name.name; s.Room != nil && !s.IsSet() && !set[s.Flag] {
			l.report(s.name.at, fmt.Sprintf(`nothing finds the secret %q; give it "needs", or add "set: %[1]s" to a rule`, s.name.name))
		}
	}
}
