package admin

import (
	"io/fs"

	"barnmud/store"
)

// recorder keeps a copy of each file that is read from a folder, so that the store's copy of a
// world is the very one that was checked.
type recorder struct {
	fs.FS
	read store.Files
}

// Stat opens nothing, as opening a pipe would wait for ever.
func (r *recorder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(r.FS, name) }

func (r *recorder) Open(name string) (fs.File, error) {
	file, err := r.FS.Open(name)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err != nil || info.IsDir() {
		return file, nil
	}
	r.read[name] = nil
	return recordedFile{file, name, r.read}, nil
}

type recordedFile struct {
	fs.File
	name string
	into store.Files
}

func (f recordedFile) Read(p []byte) (int, error) {
	n, err := f.File.Read(p)
	f.into[f.name] = append(f.into[f.name], p[:n]...)
	return n, err
}
