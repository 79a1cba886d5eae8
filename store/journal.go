package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"hash/maphash"
	"slices"
	"strconv"

	bolt "go.etcd.io/bbolt"

	"barnmud/world/limit"
	"barnmud/world/record"
)

// Most commits only write over players, positions and floors. Each of those would rewrite a
// page of its own, and the pages above it, so such a commit is appended to the journal
// instead. The journal is folded into the records when it is full, and before any other
// transaction that could tell, so no reader ever sees it or the records that it has outdated.
//
// The indexes are never behind. A player who changes one is written to the records as well as
// to the journal, so an outdated record always puts in the indexes just what the latest does.
//
// A value in the journal is one or more entries. Each is a line with a bucket's name and the
// lengths of a key and a value, and then the two on a line. An empty value deletes the key.

// journalled are the buckets that entries may name.
var journalled = []Bucket{Players, Positions, floors}

// journalWriter belongs to whoever holds the store's writing lock.
type journalWriter struct {
	// indexed has each player who is known to be stored. Its value is indexHash of their record,
	// or 0 if that is not known.
	indexed map[record.PlayerID]uint64
	// size counts the bytes since the last fold, of which setAside are in earlier journals.
	size, setAside int

	// The rest is scratch space, which spares each commit its garbage.
	// direct are the changes of a commit that go to the records at once.
	direct  []record.Change
	entries []byte
	ends    []int
	index   []IndexEntry
	keys    [256]byte
	folding latestEntries
	json    bytes.Buffer
	encoder *json.Encoder
	floor   record.Floor
}

var indexSeed = maphash.MakeSeed()

// indexHash stands for all that a character puts in the indexes.
func (j *journalWriter) indexHash(c *record.Character) uint64 {
	j.index = appendCharacterEntries(j.index[:0], j.keys[:0], c)
	var h maphash.Hash
	h.SetSeed(indexSeed)
	for _, entries := range [][]IndexEntry{j.index, resultEntries(c), finishEntries(c)} {
		for _, e := range entries {
			maphash.WriteComparable(&h, [...]int{len(e.Bucket), len(e.Key), len(e.Value)})
			_, _ = h.WriteString(string(e.Bucket)) // these never fail
			_, _ = h.Write(e.Key)
			_, _ = h.Write(e.Value)
		}
	}
	return h.Sum64() | 1
}

// encode turns changes into entries, and reports whether all of them could be, and fit.
func (j *journalWriter) encode(changes []record.Change) bool {
	j.entries, j.ends, j.direct = j.entries[:0], j.ends[:0], j.direct[:0]
	for _, change := range changes {
		before := len(j.entries)
		if !j.encodeOne(change) || j.size+len(j.entries) > limit.UnfoldedBytes {
			return false
		}
		if len(j.entries) > before {
			j.ends = append(j.ends, len(j.entries))
		}
	}
	return len(changes) > 0
}

func (j *journalWriter) encodeOne(change record.Change) bool {
	switch c := change.(type) {
	case record.PutCharacter:
		saved := c.Character
		if hash := j.indexHash(saved); j.indexed[saved.ID] != hash {
			if !j.addDirect(change) {
				return false
			}
			j.remember(saved.ID, hash)
		}
		return addJSON(j, Players, idKey(saved.ID), saved) && j.addPosition(saved.ID, saved.Room, saved.Moves)
	case record.AddTrace, record.RemoveTrace:
		return j.addDirect(change)
	case record.PutPosition:
		return j.addPosition(c.Player, c.Room, c.Moves)
	case record.PutFloor:
		if j.floor = c.Floor; len(c.Floor.Treasure) == 0 {
			return j.add(floors, []byte(c.Floor.Room), nil)
		}
		return addJSON(j, floors, []byte(c.Floor.Room), &j.floor)
	}
	return false
}

// addDirect reports false if there is no journal yet, and so no fold to be spared.
func (j *journalWriter) addDirect(change record.Change) bool {
	j.direct = append(j.direct, change)
	return j.size > 0
}

func (j *journalWriter) addPosition(id record.PlayerID, room record.RoomID, moves int) bool {
	_, stored := j.indexed[id]
	return stored && room != "" && j.add(Positions, idKey(id), positionValue(room, moves))
}

func addJSON[T any](j *journalWriter, name Bucket, key []byte, rec *T) bool {
	if j.json.Reset(); j.encoder == nil {
		j.encoder = newEncoder(&j.json)
	}
	return j.encoder.Encode(rec) == nil && j.add(name, key, bytes.TrimSuffix(j.json.Bytes(), []byte("\n")))
}

func (j *journalWriter) add(name Bucket, key, value []byte) bool {
	out := append(append(j.entries, name...), ' ')
	out = append(strconv.AppendInt(out, int64(len(key)), 10), ' ')
	out = append(strconv.AppendInt(out, int64(len(value)), 10), '\n')
	j.entries = append(append(append(out, key...), value...), '\n')
	return len(key) > 0
}

// write appends what encode has made. bbolt makes garbage of each page that it changes, in
// proportion to its keys, and of any that outgrows the usual size. So the journal is set aside
// every few pages, and a value is short enough for the four that bbolt never splits.
func (j *journalWriter) write(w Writer) (err error) {
	const partBytes, valueBytes = 40 << 10, 980
	for _, change := range j.direct {
		if err := w.apply(change); err != nil {
			return err
		}
	}
	if j.size-j.setAside >= partBytes {
		if err := w.setJournalAside(); err != nil {
			return err
		}
		j.setAside = j.size
	}
	part, start := w.Bucket(journal), 0
	part.FillPercent = 1
	for i, end := range j.ends {
		if i+1 == len(j.ends) || j.ends[i+1]-start > valueBytes {
			err, start = errors.Join(err, part.Put(idKey(uint64(j.size+start)), j.entries[start:end])), end
		}
	}
	j.size += len(j.entries)
	return err
}

func (w Writer) setJournalAside() error {
	number, err := w.Bucket(earlierJournals).NextSequence()
	if err != nil {
		return err
	}
	holder, err := w.Bucket(earlierJournals).CreateBucket(idKey(number))
	if err == nil {
		err = w.tx.MoveBucket([]byte(journal), nil, holder)
	}
	if err == nil {
		_, err = w.tx.CreateBucket([]byte(journal))
	}
	return err
}

// note learns from a change that has gone straight to the records.
func (j *journalWriter) note(w Writer, change record.Change) {
	switch c := change.(type) {
	case record.PutCharacter:
		j.remember(c.Character.ID, j.indexHash(c.Character))
	case record.PutPosition:
		if _, known := j.indexed[c.Player]; !known && w.Bucket(Players).Get(idKey(c.Player)) != nil {
			j.remember(c.Player, 0)
		}
	case record.DeleteCharacter:
		delete(j.indexed, c.Player)
	}
}

func (j *journalWriter) remember(id record.PlayerID, hash uint64) {
	if j.indexed == nil || len(j.indexed) > limit.JournalledPlayers {
		j.indexed = map[record.PlayerID]uint64{}
	}
	j.indexed[id] = hash
}

type journalEntry struct {
	bucket     Bucket
	key, value []byte
}

// latestEntries gathers entries, and lets each take the place of an earlier one for its record.
type latestEntries struct {
	entries []journalEntry
	// places finds an entry by a hash. One that it misses is only written in vain.
	places map[uint64]int
}

func (l *latestEntries) reset() {
	if clear(l.places); l.places == nil {
		l.places = map[uint64]int{}
	}
	l.entries = l.entries[:0]
}

func (l *latestEntries) add(e journalEntry) {
	hash := maphash.Bytes(indexSeed, e.key) ^ maphash.String(indexSeed, string(e.bucket))
	if at, ok := l.places[hash]; ok && l.entries[at].bucket == e.bucket && bytes.Equal(l.entries[at].key, e.key) {
		l.entries[at] = e
		return
	}
	l.places[hash], l.entries = len(l.entries), append(l.entries, e)
}

// read returns the entries that a fold must write, in order.
func (j *journalWriter) read(v View) ([]journalEntry, error) {
	var parts []*bolt.Bucket
	for number := range v.Scan(earlierJournals) {
		holder := v.Bucket(earlierJournals).Bucket(number)
		if holder == nil || holder.Bucket([]byte(journal)) == nil {
			return nil, badRecord(earlierJournals, number, errors.New("it holds no journal"))
		}
		parts = append(parts, holder.Bucket([]byte(journal)))
	}
	j.folding.reset()
	for _, part := range append(parts, v.Bucket(journal)) {
		for key, text := range forward(part, nil) {
			for len(text) > 0 {
				var e journalEntry
				if e, text = cutEntry(text); e.bucket == "" {
					return nil, badRecord(journal, key, errors.New("it is not a list of entries"))
				}
				j.folding.add(e)
			}
		}
	}
	return j.folding.entries, nil
}

// fold writes the journal's entries over the records, and empties it.
func (j *journalWriter) fold(w Writer) error {
	all, err := j.read(w.View)
	if err != nil {
		return err
	}
	for _, e := range all {
		if len(e.value) == 0 {
			err = w.Bucket(e.bucket).Delete(e.key)
		} else {
			err = w.Bucket(e.bucket).Put(e.key, e.value)
		}
		if err != nil {
			return badRecord(e.bucket, e.key, err)
		}
	}
	for _, name := range []Bucket{journal, earlierJournals} {
		if err = w.tx.DeleteBucket([]byte(name)); err == nil {
			_, err = w.tx.CreateBucket([]byte(name))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// cutEntry returns an entry with no bucket if text does not start with one.
func cutEntry(text []byte) (_ journalEntry, rest []byte) {
	head, body, _ := bytes.Cut(text, []byte("\n"))
	bucket, lengths, _ := bytes.Cut(head, []byte(" "))
	first, second, _ := bytes.Cut(lengths, []byte(" "))
	keyEnd, keyErr := strconv.ParseUint(string(first), 10, 30)
	length, valueErr := strconv.ParseUint(string(second), 10, 30)
	at, end := slices.IndexFunc(journalled, func(b Bucket) bool { return string(b) == string(bucket) }), int(keyEnd+length)
	if at < 0 || keyErr != nil || valueErr != nil || end >= len(body) || body[end] != '\n' {
		return journalEntry{}, nil
	}
	return journalEntry{journalled[at], body[:keyEnd], body[keyEnd:end]}, body[end+1:]
}

// HasJournal reports whether a store has changes that are yet to be folded into its records.
// One that is open only for reading cannot fold them: see upkeep.OpenReadOnly.
func (s *Store) HasJournal() bool { return s.unfolded.Load() }

func (v View) hasJournal() bool {
	// Format 1 has no such bucket.
	return v.Bucket(journal) != nil && v.hasAny(journal)
}
