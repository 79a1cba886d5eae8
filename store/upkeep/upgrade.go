package upkeep

import (
	"context"
	"fmt"

	"barnmud/store"
	"barnmud/store/wholefile"
)

// Upgraded says what Upgrade did.
type Upgraded struct {
	From int
	// Kept is the path of the old file.
	Kept string
	// Unread counts the records that could only be copied as they were.
	Unread int
}

func (u *Upgraded) String() string {
	text := fmt.Sprintf("Upgraded the store from format %d to %d. The old file is kept as %s.", u.From, store.Format, u.Kept)
	if u.Unread > 0 {
		text += fmt.Sprintf(" %d of its records could not be read, and are copied as they were; 'barnmud admin check' names them.", u.Unread)
	}
	return text
}

// Upgrade rebuilds a store of an earlier format in this one, and keeps the old
// file beside it, or changes nothing. It returns nil if there was nothing to do.
func Upgrade(ctx context.Context, path string, report Progress) (*Upgraded, error) {
	probe, err := store.OpenAsIs(path)
	if err != nil {
		return nil, err
	}
	if err := probe.Close(); err != nil || probe.Format() == store.Format {
		return nil, err
	}
	r, err := beginReplacement(path, path, store.Lock)
	if err != nil {
		return nil, err
	}
	defer r.release()
	// Another process may have come first.
	if r.unopened != nil || r.old.Format() == store.Format {
		return nil, r.unopened
	}
	u := &Upgraded{From: r.old.Format(), Kept: wholefile.KeptName(r.path, fmt.Sprint("format-", r.old.Format()))}
	err = r.prepare(func() (err error) {
		u.Unread, err = rebuild(ctx, r.old, r.temp, store.Format, report)
		return err
	})
	if err == nil {
		err = r.swap(ctx, u.Kept)
	}
	switch {
	case err == nil:
		return u, nil
	case store.IsDamage(err):
		return nil, err
	}
	return nil, fmt.Errorf("cannot upgrade the store from format %d, which takes room for a second copy of it: %w", u.From, err)
}
