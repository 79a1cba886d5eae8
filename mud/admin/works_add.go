package admin

import (
	"archive/tar"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/source"
	"barnmud/world/source/edit"
)

type addWorksCommand struct {
	changes
	Folder file   `arg:"" help:"A folder of .yaml files, or one file, or - for a tar archive on standard input."`
	As     string `env:"-" placeholder:"NAME" help:"The player whose they become. With none, each goes to the player that its subfolder or its 'by' names."`
}

func (c *addWorksCommand) input() file { return c.Folder }

// addedRow is the verdict on one file.
type addedRow struct {
	File string `json:"file"`
	// Name is empty unless it was published.
	Name    string `json:"name,omitempty"`
	Par     int    `json:"par,omitempty"`
	Verdict string `json:"verdict"`
}

func (r addedRow) cells() []string { return []string{r.File, r.Name, r.Verdict} }

func isAdventureFile(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return (extension == ".yaml" || extension == ".yml") && !strings.HasPrefix(path.Base(name), ".")
}

func (c *addWorksCommand) run(e *env) error {
	const headings = "FILE|PUBLISHED AS|VERDICT"
	var rows []addedRow
	archive, refused, seen := tar.NewReader(e.in), 0, map[string]string{}
	for e.ctx.Err() == nil {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		var content []byte
		if err == nil {
			content, err = io.ReadAll(io.LimitReader(archive, limit.WorkFileBytes))
		}
		if err != nil {
			return errors.Join(list(e, 0, headings, all(rows)), fmt.Errorf("the rest cannot be read: %w", err))
		}
		if header.Typeflag != tar.TypeReg || !isAdventureFile(header.Name) {
			continue
		}
		row := addedRow{File: msg.Clean(path.Clean(header.Name))}
		if err := c.add(e, &row, content, seen); err != nil {
			row.Verdict = err.Error()
			refused++
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return errors.New("there is no .yaml file in it")
	}
	if err := list(e, 0, headings, all(rows)); err != nil || refused == 0 {
		return err
	}
	return fmt.Errorf("%d of %d files were not published", refused, len(rows))
}

// add publishes one file, or says why not. Seen has the file that took each name.
func (c *addWorksCommand) add(e *env, row *addedRow, content []byte, seen map[string]string) error {
	name, err := source.WorkName(path.Base(row.File))
	if err != nil {
		return err
	}
	text, err := source.DecodeWork(content)
	if err != nil {
		return err
	}
	verdict, err := e.server.Checks().Check(e.ctx, 0, name, text)
	if err != nil {
		return err
	}
	if mistakes := verdict.Problems.Errors(); len(mistakes) > 0 {
		where := either(mistakes[0].Line > 0, fmt.Sprintf("line %d: ", mistakes[0].Line), "")
		return errors.New(where + mistakes[0].Text + either(len(mistakes) > 1, fmt.Sprintf(" (and %d more)", len(mistakes)-1), ""))
	}
	author, err := c.authorOf(e, row.File, text)
	if err != nil {
		return err
	}
	published := strings.ToLower(author) + "/" + name
	if other := seen[published]; other != "" {
		return fmt.Errorf("%s has taken the name %s", other, published)
	}
	if _, err := e.server.Order(e.by, world.AddWork{Author: author, Name: name, Text: text, Verdict: verdict}); err != nil {
		return fmt.Errorf("%s, but %w%s", verdict.Summary(), err, either(c.As == "", "; give its author with --as", ""))
	}
	row.Name, row.Par, row.Verdict, seen[published] = published, verdict.Par, verdict.Summary(), row.File
	return nil
}

func (c *addWorksCommand) authorOf(e *env, name, text string) (string, error) {
	if folder := path.Dir(name); c.As != "" || folder != "." {
		return cmp.Or(c.As, path.Base(folder)), nil
	}
	var outline edit.Outline
	if err := e.server.Checks().Run(e.ctx, 0, len(text), func() { outline, _ = edit.Read(text) }); err != nil || outline.By != "" {
		return outline.By, err
	}
	return "", errors.New("it has no 'by'; give its author with --as")
}

// archived streams a folder's adventures, or one file, as a tar archive, which is how they
// cross the admin port.
func archived(root string) (io.ReadCloser, error) {
	info, err := os.Stat(root)
	if err != nil {
		return nil, err
	}
	folder, start := os.DirFS(root), "."
	if !info.IsDir() {
		folder, start = os.DirFS(filepath.Dir(root)), filepath.Base(root)
	}
	out, in := io.Pipe()
	go func() {
		archive := tar.NewWriter(in)
		err := fs.WalkDir(folder, start, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.IsDir() && name != start && strings.HasPrefix(entry.Name(), "."):
				return fs.SkipDir
			case entry.IsDir() || !isAdventureFile(name):
				return nil
			}
			return archiveFile(archive, folder, name)
		})
		if err != nil {
			// A last entry that never comes keeps the far side from taking the archive for whole.
			fmt.Fprintln(os.Stderr, msg.Clean(err.Error()))
			_ = archive.WriteHeader(&tar.Header{Name: "unreadable", Size: 1})
		} else {
			err = archive.Close()
		}
		in.CloseWithError(err)
	}()
	return out, nil
}

func archiveFile(archive *tar.Writer, folder fs.FS, name string) error {
	f, err := folder.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	content, err := io.ReadAll(io.LimitReader(f, limit.WorkFileBytes))
	if err == nil {
		err = archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(content))})
	}
	if err == nil {
		_, err = archive.Write(content)
	}
	return err
}
