package admin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"barnmud/store"
	"barnmud/store/upkeep"
	"barnmud/store/wholefile"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// snapshot writes all of a store in one transaction.
type snapshot func(context.Context, *store.Store, io.Writer, upkeep.Progress) error

// spool writes a snapshot to a file beside the store, for use to read.
func (e *env) spool(write snapshot, update upkeep.Progress, use func(*os.File) error) error {
	temp, err := wholefile.NewTemp(filepath.Dir(e.store.Path()))
	if err != nil {
		return err
	}
	defer temp.Discard()
	spooled, err := os.OpenFile(temp.Path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	defer func() { _ = spooled.Close() }()
	if err := write(e.ctx, e.store, spooled, update); err != nil {
		return err
	}
	if _, err := spooled.Seek(0, io.SeekStart); err != nil {
		return err
	}
	return use(spooled)
}

// send writes a snapshot to standard output. In the server it goes by way of a
// file, so that a slow reader keeps no transaction open.
func (e *env) send(label string, write snapshot) error {
	update, erase := e.progress(label)
	defer erase()
	if !e.live {
		return write(e.ctx, e.store, e.out, update)
	}
	return e.spool(write, update, func(spooled *os.File) error {
		_, err := io.Copy(e.out, spooled)
		return err
	})
}

type backupCommand struct {
	File file `arg:"" help:"The file, or - for standard output."`
}

func (c *backupCommand) output() (file, upkeep.FileKind) { return c.File, upkeep.BackupFile }

func (c *backupCommand) run(e *env) error { return e.send("backing up", upkeep.Backup) }

type exportCommand struct {
	File file `arg:"" default:"-" help:"The file, or - for standard output."`
}

func (c *exportCommand) output() (file, upkeep.FileKind) { return c.File, upkeep.ExportFile }

func (c *exportCommand) run(e *env) error { return e.send("exporting", upkeep.Export) }

type checkCommand struct{}

type problemRow struct {
	Problem string `json:"problem"`
}

func (r problemRow) cells() []string { return []string{r.Problem} }

func (*checkCommand) run(e *env) error {
	problems, err := e.findProblems()
	switch {
	case err != nil:
		return err
	case len(problems) == 0:
		return e.report(outcome{Result: "ok: the store is whole."})
	}
	err = list(e, 0, "PROBLEM", mapped(all(problems), func(p string) problemRow { return problemRow{msg.Clean(p)} }))
	return errors.Join(err, errors.New("the store is damaged; put a backup in its place with 'barnmud admin restore FILE'"))
}

func (e *env) findProblems() (problems []string, err error) {
	update, erase := e.progress("checking")
	defer erase()
	if !e.live {
		return upkeep.Check(e.ctx, e.store, update)
	}
	// bbolt's own check is not safe beside a writer, so it gets a copy.
	err = e.spool(upkeep.Backup, nil, func(spooled *os.File) error {
		copied, err := upkeep.OpenReadOnly(e.ctx, spooled.Name(), nil)
		if err != nil {
			return err
		}
		problems, err = upkeep.Check(e.ctx, copied, update)
		return errors.Join(err, copied.Close())
	})
	return problems, err
}

type restoreCommand struct {
	replaces
	File file `arg:"" help:"The backup, or - for standard input."`
}

func (c *restoreCommand) input() file { return c.File }

func (c *restoreCommand) replace(e *env, path string) error {
	return e.swapIn("restore", "Restored", c.File, upkeep.BackupFile, path, upkeep.Restore)
}

type importCommand struct {
	replaces
	File file `arg:"" help:"The export, or - for standard input."`
}

func (c *importCommand) input() file { return c.File }

func (c *importCommand) replace(e *env, path string) error {
	return e.swapIn("import", "Imported", c.File, upkeep.ExportFile, path, upkeep.Import)
}

// builder replaces the store with what it reads.
type builder func(ctx context.Context, path string, from io.Reader, report upkeep.Progress, edits ...upkeep.Edit) (kept string, err error)

func (e *env) swapIn(action, done string, from file, want upkeep.FileKind, path string, build builder) error {
	if got := upkeep.KindOf(string(from)); from != standardStream && got != upkeep.OtherFile && got != want {
		return fmt.Errorf("%s is %s, not %s: use %s; nothing was changed", from, got, want, either(got == upkeep.BackupFile, "restore", "import"))
	}
	source := either(from == standardStream, "standard input", string(from))
	update, erase := e.progress("reading " + source)
	result, brought := done+" "+source+".", ""
	kept, err := build(e.ctx, path, e.in, update, func(w store.Writer) error {
		brought = describeFiles(w.View)
		return w.MarkRestored(record.AuditEntry{Time: time.Now().UTC().Truncate(time.Second), By: e.by, Action: action, Detail: msg.Clean(result)})
	})
	erase()
	if err != nil {
		return fmt.Errorf("%s: %w; nothing was changed", source, err)
	}
	return e.report(outcome{Result: result + " " + brought + either(kept != "", " The old store is kept as "+kept, "")})
}

// describeFiles says what a restored store brings with it.
func describeFiles(v store.View) string {
	switch {
	case v.HasFiles(store.WorldFiles):
		return "Its world and SSH host keys are put in place at the next start."
	case v.HasFiles(store.HostKeys):
		return "Its world is the embedded one, and its SSH host keys are put in place at the next start."
	}
	return "It holds no world or SSH host keys, so the data folder keeps its own."
}

// upgrade tells of its work on standard error, which leaves a command's output
// the same as on any other day.
func (e *env) upgrade(path string) error {
	update, erase := e.progress("upgrading the store")
	upgraded, err := upkeep.Upgrade(e.ctx, path, update)
	if erase(); upgraded != nil {
		fmt.Fprintln(os.Stderr, msg.Clean(upgraded.String()))
	}
	return err
}

type compactCommand struct{ replaces }

func (*compactCommand) replace(e *env, path string) error {
	if err := e.upgrade(path); err != nil {
		return err
	}
	update, erase := e.progress("compacting")
	before, after, err := upkeep.Compact(e.ctx, path, update)
	erase()
	if err != nil {
		return err
	}
	return e.report(outcome{Result: fmt.Sprintf("Compacted the store from %d to %d bytes.", before, after)})
}
