package store

import (
	"bytes"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// SearchSouls returns up to count souls whose names are shown and start with a
// prefix: those of that very name, then the others name by name, each newest
// first. It begins at the soul from, unless that is 0, and finds nothing if that
// soul is no match. It gives up on hidden souls at the limits without a sign, as
// a sign would tell that such a name is there.
func (v View) SearchSouls(prefix naming.Folded, from record.SoulID, count int) ([]record.Soul, error) {
	s := soulSearch{View: v, prefix: string(prefix), count: count}
	exact := stemOf(s.prefix)
	stem, before := exact, []byte(exact+";")
	if from != 0 {
		if from > v.LastSoul() {
			return nil, nil
		}
		soul, err := v.soul(from)
		if passOver(err) || !s.matches(soul) {
			return nil, nil
		}
		name := naming.Fold(soul.Name)
		stem, before = stemOf(string(name)), pairKey(name, from+1)
	}
	for cursor := v.Bucket(soulNames).Cursor(); !s.done(); s.reads++ {
		s.readStem(stem, before)
		next := stem + ";"
		if stem == exact {
			// It was taken out of turn: "tom lin:" sorts before "tom:".
			next = s.prefix
		}
		key, _ := cursor.Seek([]byte(next))
		if stemOf(string(key)) == exact {
			key, _ = cursor.Seek([]byte(exact + ";"))
		}
		if !bytes.HasPrefix(key, []byte(prefix)) {
			break
		}
		stem = stemOf(string(key))
		before = []byte(stem + ";")
	}
	return s.found, nil
}

// stemOf cuts a name or its pairKey at the first colon. The keys of one stem lie
// together, even where a name has a colon of its own.
func stemOf(key string) string {
	stem, _, _ := strings.Cut(key, ":")
	return stem
}

type soulSearch struct {
	View
	prefix       string
	count, reads int
	found        []record.Soul
}

func (s *soulSearch) done() bool { return len(s.found) >= s.count || s.reads >= limit.SearchReads }

func (s *soulSearch) matches(soul *record.Soul) bool {
	return !soul.Nameless() && strings.HasPrefix(string(naming.Fold(soul.Name)), s.prefix)
}

func (s *soulSearch) readStem(stem string, before []byte) {
	misses, keyPrefix := 0, []byte(stem+":")
	for entry := range backward(s.Bucket(soulNames), before) {
		if !bytes.HasPrefix(entry, keyPrefix) || s.done() || misses == limit.SearchMissesPerName {
			break
		}
		s.reads++
		if soul, err := s.indexedSoul(entry); !passOver(err) && s.matches(soul) {
			s.found = append(s.found, *soul)
		} else {
			misses++
		}
	}
}
