package term

import "barnmud/world/limit"

const (
	defaultWidth = 80
	// defaultHeight errs on the tall side, as it is used to push text out of sight.
	defaultHeight = 50
)

// columns is the width that text is wrapped to.
func (p Profile) columns() int {
	if p.Width <= 0 {
		return defaultWidth
	}
	return min(max(p.Width, limit.NarrowestWindow), limit.WidestWindow)
}

// editColumns follows a window below limit.NarrowestWindow, since a row that wrapped could
// not be redrawn. The floor leaves room for a wide letter and the cursor.
func (p Profile) editColumns() int {
	if p.Width > 0 && p.Width < limit.NarrowestWindow {
		return max(p.Width, 4)
	}
	return p.columns()
}

func (p Profile) rows() int {
	if p.Height <= 0 {
		return defaultHeight
	}
	return min(p.Height, limit.WidestWindow)
}
