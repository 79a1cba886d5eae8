package solo

import (
	"net/netip"
	"time"

	"barnmud/world/naming"
	"barnmud/world/record"
)

// noStore answers the world's reads as an empty store would.
type noStore struct{}

func (noStore) Character(record.PlayerID) (*record.Character, error)    { return nil, nil }
func (noStore) CharacterNamed(naming.Folded) (*record.Character, error) { return nil, nil }

func (noStore) SoulsFrom(record.SoulID, int) ([]record.Soul, error)                 { return nil, nil }
func (noStore) SoulsNamed(naming.Folded, record.SoulID, int) ([]record.Soul, error) { return nil, nil }
func (noStore) RecentSouls() ([]record.Soul, error)                                 { return nil, nil }
func (noStore) Wandering(naming.Folded) (*record.Soul, error)                       { return nil, nil }

func (noStore) SoulOwner(record.SoulID) record.SoulOwner { return record.SoulOwner{} }
func (noStore) Trapped(int) (record.Trapped, error)      { return record.Trapped{}, nil }
func (noStore) NextChore() (record.Chore, error)         { return record.Chore{}, nil }

func (noStore) Rankings() ([]record.Ranking, error)          { return nil, nil }
func (noStore) FewestMoves(string) ([]record.Placing, error) { return nil, nil }
func (noStore) Winners(string, int) ([]record.Winner, error) { return nil, nil }
func (noStore) EarlyWinners(int) ([]record.Winner, error)    { return nil, nil }
func (noStore) Finishes(string) (record.Finishes, error)     { return record.Finishes{}, nil }
func (noStore) Streaks() ([]record.Placing, error)           { return nil, nil }

func (noStore) Work(record.WorkID) (*record.Listing, error)              { return nil, nil }
func (noStore) WorkNamed(naming.Folded, string) (*record.Listing, error) { return nil, nil }
func (noStore) WorksBy(record.PlayerID) ([]record.Work, error)           { return nil, nil }
func (noStore) WorkText(record.WorkID, int) (string, error)              { return "", nil }
func (noStore) Catalogue(record.Search) (record.Found, error)            { return record.Found{}, nil }

func (noStore) Case(record.ReportID) (*record.Case, error) { return nil, nil }
func (noStore) OpenReports(int) record.OpenReports         { return record.OpenReports{} }
func (noStore) NearbyMute(string, netip.Addr, time.Time) record.NearbyMute {
	return record.NearbyMute{}
}
func (noStore) MutedWith(record.PlayerID, time.Time) []string { return nil }
func (noStore) HasLapsed(time.Time) bool                      { return false }
