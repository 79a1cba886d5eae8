package wholefile

import (
	"fmt"
	"os"
	"time"
)

// KeptName returns a name for the file or folder at path to be kept under when it is replaced.
// The name has a label, and no other file has it. The file itself may, if an earlier try crashed.
func KeptName(path, label string) string {
	base := path + "." + label
	for name, n := base, 2; ; name, n = fmt.Sprintf("%s.%d", base, n), n+1 {
		if _, err := os.Lstat(name); err != nil || IsLink(name, path) {
			return name
		}
	}
}

// DatedName is KeptName with the time for a label.
func DatedName(path string) string {
	return KeptName(path, "before-"+time.Now().UTC().Format("20060102-150405"))
}

// IsLink reports whether name is a hard link to the file at path.
func IsLink(name, path string) bool {
	named, namedErr := os.Lstat(name)
	file, fileErr := os.Lstat(path)
	return namedErr == nil && fileErr == nil && os.SameFile(named, file)
}
