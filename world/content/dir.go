package content

import "os"

// LoadDir is Load for a folder.
func LoadDir(dir string) (*Atlas, error) { return Load(os.DirFS(dir)) }
