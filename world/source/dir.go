package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"barnmud/world/atlas"
)

// LoadDir is Load for a folder, with dir in front of each problem's path. The
// error is a plain one if dir is no world's folder at all.
func LoadDir(dir string) (*atlas.Atlas, error) {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf(`there is no folder %q; "barnmud world init" makes one`, dir)
	case err != nil:
		return nil, fmt.Errorf("cannot open the world: %w", err)
	case !info.IsDir():
		return nil, fmt.Errorf("%q is a file; name the world's folder, which holds %s/ and %s", dir, areasDir, treasuresFile)
	}
	return load(os.DirFS(dir), dir)
}
