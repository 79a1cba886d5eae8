// Package solo plays one adventure for one person, with no server and no store. The
// goroutine that calls Play steps the world.
package solo

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"time"
	"unicode/utf8"

	"barnmud/mud/term"
	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

const session world.SessionID = 1

// game is a world, and the exchange with its only player.
type game struct {
	world   *world.World
	console console
	// due takes the inputs of timers, until over is closed.
	due  chan world.Input
	over <-chan struct{}

	unshown []msg.Message
	// prompt is nil while the world has yet to answer.
	prompt msg.Message
	// more is true if the last line has commands left.
	more, closed bool
}

// Play returns once the player has won or quit, the input has ended, or ctx has. The
// atlas must be a solo one.
func Play(ctx context.Context, a *atlas.Atlas, in, out *os.File) (err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	g := &game{world: world.New(a, record.Saved{}, world.FairDice(rand.IntN)), due: make(chan world.Input), over: ctx.Done()}
	complete := func(before string) []string { return g.world.Complete(session, before) }
	if g.console, err = openConsole(in, out, complete); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, g.show(msg.Close{}), g.console.Close()) }()
	g.step(world.PlaySolo{Session: session})
	return g.play(readChunks(ctx, in))
}

// chunk is what one read gave.
type chunk struct {
	typed []byte
	err   error
}

func readChunks(ctx context.Context, in io.Reader) <-chan chunk {
	chunks := make(chan chunk)
	go func() {
		for {
			buffer := make([]byte, limit.LineBytes)
			n, err := in.Read(buffer)
			select {
			case chunks <- chunk{buffer[:n], err}:
			case <-ctx.Done():
				return
			}
			if err != nil {
				return
			}
		}
	}()
	return chunks
}

func (g *game) play(chunks <-chan chunk) error {
	var read chunk
	for !g.closed {
		if err := g.show(g.prompt); err != nil {
			return err
		}
		wanted := chunks
		switch {
		case g.prompt == nil:
			wanted = nil
		case len(read.typed) > 0:
			line := g.console.TakeLine(read.typed)
			read.typed = read.typed[line.Used:]
			g.obey(line)
			continue
		case errors.Is(read.err, io.EOF):
			g.obey(g.console.Remainder())
			return nil
		case read.err != nil:
			return read.err
		}
		select {
		case read = <-wanted:
		case in := <-g.due:
			g.step(in)
		case <-g.over:
			return nil
		}
	}
	return nil
}

func (g *game) obey(line term.Line) {
	switch {
	case line.Outcome == term.Unfinished:
	case line.Outcome == term.Closed:
		g.closed = true
	case line.Outcome == term.TooLong:
		g.refuse("That line is too long (the limit is " + limit.SpellBytes(limit.LineBytes) + "), so none of it was used.")
	case !utf8.ValidString(line.Text):
		g.refuse("That line is not UTF-8, so none of it was used. Set your terminal's encoding to UTF-8.")
	default:
		g.prompt = nil
		g.step(world.Line{Session: session, Text: msg.Clean(line.Text)})
		for g.more {
			g.more = false
			g.step(world.Line{Session: session, More: true})
		}
	}
}

func (g *game) refuse(why string) { g.unshown = append(g.unshown, msg.Text(msg.Danger, why)) }

// step also does the input's reads and jobs, as nobody else is kept waiting. What it
// would save is dropped.
func (g *game) step(in world.Input) {
	effects := g.world.Step(time.Now(), 1, in)
	for _, delivery := range effects.Say {
		switch m := delivery.Message.(type) {
		case msg.Prompt:
			g.prompt, g.more = m, m.More
		case msg.Close:
			g.closed = true
		default:
			g.unshown = append(g.unshown, delivery.Message)
		}
	}
	for _, timer := range effects.Timers {
		time.AfterFunc(timer.After, func() {
			select {
			case g.due <- timer.Input:
			case <-g.over:
			}
		})
	}
	// The next step reuses the effects.
	reads, jobs := slices.Clone(effects.Reads), slices.Clone(effects.Jobs)
	for _, read := range reads {
		answer, _ := read(noStore{}) // never fails
		g.step(answer)
	}
	for _, job := range jobs {
		g.step(job())
	}
}

// show writes all that is waiting, and then last unless it is nil.
func (g *game) show(last msg.Message) error {
	messages := g.unshown
	if g.unshown = nil; last != nil {
		messages = append(messages, last)
	}
	return g.console.Show(messages)
}
