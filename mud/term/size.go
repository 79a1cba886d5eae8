package term

const (
	defaultWidth = 80
	minWidth     = 20
	// defaultHeight errs on the tall side, as it is used to push text out of sight.
	defaultHeight = 50
	maxSize       = 500
)

// columns is the width that text is wrapped to.
func (p Profile) columns() int {
	if p.Width <= 0 {
		return defaultWidth
	}
	return min(max(p.Width, minWidth), maxSize)
}

// editColumns follows a window below minWidth, since a row that wrapped could
// not be redrawn. The floor leaves room for a wide letter and the cursor.
func (p Profile) editColumns() int {
	if p.Width > 0 && p.Width < minWidth {
		return max(p.Width, 4)
	}
	return p.columns()
}

func (p Profile) rows() int {
	if p.Height <= 0 {
		return defaultHeight
	}
	return min(p.Height, maxSize)
}
