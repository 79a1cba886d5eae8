package limit

import "time"

// LogBytes may wait for the log's reader. It is some thousands of lines, which
// outlasts a pause; past it lines are dropped, so that nobody waits for the log.
const LogBytes = 1 << 20

// LogFlush is how long a stopping server waits for the log's reader: plenty for
// one that is reading, and no great delay to a restart.
const LogFlush = 2 * time.Second

// WarningInterval parts two warnings of a kind that any stranger can cause.
const WarningInterval = 10 * time.Second
