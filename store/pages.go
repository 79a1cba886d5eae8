package store

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"math"
	"slices"
)

// bbolt trusts its pages, and its own check runs on a goroutine that guard does
// not cover, where a wild offset or a loop would end the process. So the pages
// are first read here as plain bytes, in the layout of bbolt's file version 2.
// A child process would not do: that check also passes entries outside their page.
const (
	pageHeaderSize   = 16 // id, kind, count, overflow
	elementSize      = 16
	bucketHeaderSize = 16 // root page, sequence

	branchPage, leafPage, freeListPage = 0x01, 0x02, 0x10
	holdsBucket                        = 0x01

	metaFreeListAt, metaTxAt = 48, 64
	noFreeList               = math.MaxUint64
	// countFollows stands for a count that is too large for the header.
	countFollows = 0xFFFF
)

var native = binary.NativeEndian

type page []byte

func (p page) id() uint64       { return native.Uint64(p) }
func (p page) kind() uint16     { return native.Uint16(p[8:]) }
func (p page) count() uint64    { return uint64(native.Uint16(p[10:])) }
func (p page) overflow() uint64 { return p.field(12) }
func (p page) size() uint64     { return uint64(len(p)) }

func (p page) field(at uint64) uint64 { return uint64(native.Uint32(p[at:])) }

// pageWalk makes sure that following the store's pages stays inside them, and
// comes to an end.
type pageWalk struct {
	View
	ctx      context.Context
	pageSize uint64
	seen     []bool
	// inOrder also requires that keys ascend. last is the latest of the bucket being walked, and
	// isBranch says that it came from a branch, so that the next may be the same.
	inOrder  bool
	last     []byte
	isBranch bool
}

func (v View) newPageWalk(ctx context.Context) *pageWalk {
	size := uint64(v.store.db.Info().PageSize)
	return &pageWalk{View: v, ctx: ctx, pageSize: size, seen: make([]bool, uint64(v.tx.Size())/size)}
}

// checkToOpen checks what bbolt reads in order to open a file for writing. That is the list
// of free pages or, if the last commit left that out, every page and the order of its keys.
func (v View) checkToOpen() error {
	w := v.newPageWalk(context.Background())
	if err := w.freeList(); err != nil || slices.Contains(w.seen, true) {
		return err
	}
	w.inOrder = true
	return w.tree(uint64(v.tx.Cursor().Bucket().Root()))
}

func (w *pageWalk) follow(id uint64, key []byte, isBranch bool) error {
	if order := bytes.Compare(w.last, key); w.inOrder && (order > 0 || order == 0 && !w.isBranch) {
		return w.bad(id, "has a key out of order")
	}
	w.last, w.isBranch = key, isBranch
	return nil
}

// CheckPages returns a DamagedError unless bbolt can safely follow the pages of
// the given buckets, or all of the file's if none is given.
func (v View) CheckPages(ctx context.Context, only ...Bucket) error {
	w := v.newPageWalk(ctx)
	if len(only) == 0 {
		return cmp.Or(w.freeList(), w.tree(uint64(v.tx.Cursor().Bucket().Root())))
	}
	for _, name := range only {
		// A small bucket has no page of its own.
		if root := uint64(v.Bucket(name).Root()); root != 0 {
			if err := w.tree(root); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *pageWalk) bad(id uint64, fault string) error {
	return damage(w.store.Path(), "page %d %s", id, fault)
}

func (w *pageWalk) read(id, pages uint64) (page, error) {
	p := make(page, pages*w.pageSize)
	_, err := w.store.file.ReadAt(p, int64(id*w.pageSize))
	return p, err
}

// visit returns a page with its overflow.
func (w *pageWalk) visit(id uint64) (page, error) {
	end := uint64(len(w.seen))
	if id >= end {
		return nil, w.bad(id, "is past the end")
	}
	if w.seen[id] {
		return nil, w.bad(id, "is used twice")
	}
	w.seen[id] = true
	p, err := w.read(id, 1)
	switch {
	case err != nil:
		return nil, err
	case p.id() != id || id+p.overflow() >= end:
		return nil, w.bad(id, "has a bad header")
	case slices.Contains(w.seen[id+1:][:p.overflow()], true):
		return nil, w.bad(id, "runs into another")
	case p.overflow() > 0:
		for i := range p.overflow() {
			w.seen[id+1+i] = true
		}
		return w.read(id, 1+p.overflow())
	}
	return p, w.ctx.Err()
}

func (w *pageWalk) freeList() error {
	for metaID := range uint64(2) {
		m, err := w.read(metaID, 1)
		if err != nil {
			return err
		}
		id := native.Uint64(m[metaFreeListAt:])
		if native.Uint64(m[metaTxAt:]) != uint64(w.tx.ID()) || id == noFreeList {
			continue
		}
		p, err := w.visit(id)
		if err != nil {
			return err
		}
		count, room := p.count(), (p.size()-pageHeaderSize)/8
		if count == countFollows {
			count, room = native.Uint64(p[pageHeaderSize:]), room-1
		}
		if p.kind() != freeListPage || count > room {
			return w.bad(id, "is not a list of free pages")
		}
		break
	}
	return nil
}

func (w *pageWalk) tree(id uint64) error {
	p, err := w.visit(id)
	switch {
	case err != nil:
		return err
	case p.kind() == branchPage && p.count() > 0:
		return w.elements(id, p, w.branchElement)
	}
	return w.leaf(id, p)
}

func (w *pageWalk) leaf(id uint64, p page) error {
	if p.size() < pageHeaderSize || p.kind() != leafPage {
		return w.bad(id, "is of the wrong kind")
	}
	return w.elements(id, p, w.leafElement)
}

// elements gives follow the rest of the page from each element on, which is
// where an element's offsets count from.
func (w *pageWalk) elements(id uint64, p page, follow func(id uint64, rest page) error) error {
	if pageHeaderSize+p.count()*elementSize > p.size() {
		return w.bad(id, "counts more entries than fit")
	}
	for i := range p.count() {
		if err := follow(id, p[pageHeaderSize+i*elementSize:]); err != nil {
			return err
		}
	}
	return nil
}

func (w *pageWalk) branchElement(id uint64, rest page) error {
	offset, keySize := rest.field(0), rest.field(4)
	if offset+keySize > rest.size() {
		return w.bad(id, "has a key outside it")
	}
	if err := w.follow(id, rest[offset:][:keySize], true); err != nil {
		return err
	}
	return w.tree(native.Uint64(rest[8:]))
}

func (w *pageWalk) leafElement(id uint64, rest page) error {
	flags, offset, keySize, valueSize := rest.field(0), rest.field(4), rest.field(8), rest.field(12)
	if offset+keySize+valueSize > rest.size() {
		return w.bad(id, "has an entry outside it")
	}
	key := rest[offset:][:keySize]
	if err := w.follow(id, key, false); err != nil || flags&holdsBucket == 0 {
		return err
	}
	w.last = nil
	defer func() { w.last, w.isBranch = key, false }()
	bucket := rest[offset+keySize:][:valueSize]
	if bucket.size() < bucketHeaderSize {
		return w.bad(id, "has a bucket that is cut short")
	}
	if root := native.Uint64(bucket); root != 0 {
		return w.tree(root)
	}
	// A small bucket's one page follows its header.
	return w.leaf(id, bucket[bucketHeaderSize:])
}
