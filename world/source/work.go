package source

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"strings"
	"sync"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/solve"
	"barnmud/world/textfile"
)

// A name may swell as it is made ready for matching, so a work has more bytes than its file.
var workAllowance = allowance{
	whose: "adventure", bytes: 2 * limit.WorkBytes, tokens: limit.WorkTokens, rooms: limit.WorkRooms,
	suggestionSteps: limit.SuggestionSteps / 25, errors: limit.WorkProblems, warnings: limit.WorkProblems,
}

var errWorkTooLarge = errors.New("is larger than the limit of " + limit.SpellBytes(limit.WorkBytes))

// WorkName returns the name of a player's adventure, which may be typed as its file's.
// An error is a sentence.
func WorkName(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	if ext := path.Ext(typed); strings.EqualFold(ext, ".yaml") || strings.EqualFold(ext, ".yml") {
		typed = strings.TrimSuffix(typed, ext)
	}
	name, fault := adventureName(typed + ".yaml")
	if fault != "" {
		return "", sentence(fmt.Sprintf("Players type an adventure's name, so it needs from 1 to %d letters, digits, - and _. Try %s.", limit.AdventureNameLetters, name))
	}
	return name, nil
}

// sentence is an error that is fit to show as it stands.
type sentence string

func (s sentence) Error() string { return string(s) }

// largeDecode keeps many uploads at once from taking every core, before they are queued.
var largeDecode sync.Mutex

// DecodeWork returns the text of a player's file, in whatever encoding it was saved. An
// error is a sentence.
func DecodeWork(file []byte) (string, error) {
	most := limit.WorkBytes
	if bytes.IndexByte(file, 0) >= 0 {
		// It can only be UTF-16, with two bytes for a letter and for its mark, or wider.
		most = 2*most + 2
	}
	if len(file) > limit.ReadLeastBytes && len(file) <= most {
		largeDecode.Lock()
		defer largeDecode.Unlock()
	}
	text, err := decodeWork(file, most)
	if err != nil {
		return "", sentence("The file " + err.Error() + ".")
	}
	return text, nil
}

func decodeWork(file []byte, mostBytes int) (string, error) {
	if len(file) > mostBytes {
		return "", errWorkTooLarge
	}
	text, err := textfile.Read(bytes.NewReader(file))
	if len(text) > limit.WorkBytes {
		return "", errWorkTooLarge
	}
	return text, err
}

// CheckWork checks and proves a player's adventure. It calls pause often, unless that is
// nil, and its only error is one that pause returns.
func CheckWork(name, text string, pause func() error) (Verdict, error) {
	l := newWorkLoader(pause)
	d := l.buildWork(name, text)
	if d != nil {
		l.proveWork(d)
	}
	if l.halted != nil {
		return Verdict{}, l.halted
	}
	v := Verdict{Problems: l.findings(), Rooms: l.rooms}
	if a := l.work; a != nil {
		// These may be slices of a whole file, which would stay in memory with them.
		v.Version, v.Title, v.Intro = a.Version, strings.Clone(a.Title), strings.Clone(a.Intro)
		v.Par = a.Par
	}
	v.Publishable = v.Par > 0 && len(v.Problems.Errors()) == 0
	return v, nil
}

// LoadWork makes a player's adventure ready to play, under any name. It proves nothing,
// so Par is 0 and there may be no way to win. It returns nil if the file cannot be read,
// or names what is not there.
func LoadWork(name, text string) (*atlas.Adventure, Problems) {
	l := newWorkLoader(nil)
	d := l.buildWork(name, text)
	if d == nil {
		return nil, l.findings()
	}
	// A number of the author's choosing could be that of a room of the world.
	for _, e := range d.entries {
		e.number = 0
	}
	d.setNumbers(d.chooseNumbers(nil))
	d.adventure.Guide = solve.LazyGuide(d.adventure)
	return d.adventure, l.findings()
}

func newWorkLoader(pause func() error) *loader {
	l := newLoader(nil, "", workAllowance)
	l.solo, l.byPlayer, l.pause = true, true, pause
	return l
}

// buildWork reads a work and looks up its names. It returns nil on any error.
func (l *loader) buildWork(name, text string) *draft {
	file := name + ".yaml"
	text, err := decodeWork([]byte(text), limit.WorkBytes)
	if errors.Is(err, errWorkTooLarge) {
		l.stop(position{file: file}, err.Error())
		return nil
	} else if err != nil {
		l.report(position{file: file}, err.Error())
		return nil
	}
	if text, _ = l.tidy(file, text, spaceInnerTabs); l.failed() {
		return nil
	}
	d, whole := l.readAdventure(name, file, text)
	l.work, d.adventure.ByPlayer = d.adventure, true
	if !whole {
		return nil
	}
	l.indexAdventure(d)
	if l.resolveAdventure(d); l.failed() {
		return nil
	}
	if l.guardWork(d); l.failed() {
		return nil
	}
	return d
}

// proveWork makes an error of a win that is not proven.
func (l *loader) proveWork(d *draft) {
	proof, err := solve.ProveSlowly(d.adventure, l.rest)
	switch {
	case err != nil:
		// It is a pause's, which the loader has kept.
	case proof.Par == 0 && proof.Findings[0].Kind == solve.Unproven:
		l.reportAs(string(solve.Unproven), d.plot.at, "unproven: only an adventure that is proven winnable can be published, and "+proof.Findings[0].Message+", and so would fewer items and flags")
	case proof.Par == 0 && len(d.kept) > 0:
		l.blameKept(d)
	default:
		l.judge(d, proof)
	}
}
