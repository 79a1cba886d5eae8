package world

import (
	"net/netip"
	"time"

	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// Effects are what one step asks of its caller. If there is anything to Save,
// all of it goes in one transaction, and nothing is said until that is on disk.
type Effects struct {
	// Awaits is the latest commit that Say tells of. Nothing is said before it.
	Awaits Commit
	Say    []Delivery
	Save   []record.Change
	Reads  []Read
	Timers []Timer
	// Jobs may take long, so each runs on a goroutine of its own. Its answer is to be stepped.
	Jobs []func() Input
	// Stop asks for the server to end, as an admin has ordered.
	Stop bool

	// story counts the bytes of players' prose that each listener has been sent.
	story map[SessionID]int
}

// Commit numbers the caller's transactions from 1.
type Commit uint64

func (e *Effects) reset() {
	clear(e.Say)
	clear(e.Save)
	clear(e.Reads)
	clear(e.Timers)
	clear(e.Jobs)
	*e = Effects{Say: e.Say[:0], Save: e.Save[:0], Reads: e.Reads[:0], Timers: e.Timers[:0], Jobs: e.Jobs[:0]}
}

// Delivery is one message for one session.
type Delivery struct {
	To      SessionID
	Message msg.Message
}

// Timer asks for Input to be stepped once After has passed.
type Timer struct {
	After time.Duration
	Input Input
}

// Read asks the store a question, after every change made so far. It may run
// on any goroutine, and its answer is to be stepped. So is the input that comes
// with an error, if the caller means to go on.
type Read func(Reader) (Input, error)

// Reader is what the world may ask of the store.
type Reader interface {
	// CharacterNamed returns nil if there is none.
	CharacterNamed(naming.Folded) (*record.Character, error)
	// SoulsFrom returns up to count souls, from the given one back in time.
	SoulsFrom(newest record.SoulID, count int) ([]record.Soul, error)
	// NextChore describes what DoChore would do.
	NextChore() (record.Chore, error)
	// SoulsNamed returns up to count of a name's souls, newest first, from the
	// given one back in time.
	SoulsNamed(name naming.Folded, newest record.SoulID, count int) ([]record.Soul, error)
	// RecentSouls returns the newest souls, newest first.
	RecentSouls() ([]record.Soul, error)
	// Wandering returns a name's newest wandering soul, or nil.
	Wandering(naming.Folded) (*record.Soul, error)
	Rankings() ([]record.Ranking, error)
	// FewestMoves returns the top of an adventure's board.
	FewestMoves(adventure string) ([]record.Placing, error)
	// Winners returns up to count of an adventure's winners, the latest first, and
	// EarlyWinners the same of those who won a lantern before results were kept.
	Winners(adventure string, count int) ([]record.Winner, error)
	EarlyWinners(count int) ([]record.Winner, error)
	SoulOwner(record.SoulID) record.SoulOwner
	// Finishes returns the top of an adventure's other boards, and Streaks that of the longest streaks.
	Finishes(adventure string) (record.Finishes, error)
	Streaks() ([]record.Placing, error)
	// Character, Work and WorkNamed return nil if there is none.
	Character(record.PlayerID) (*record.Character, error)
	Work(record.WorkID) (*record.Listing, error)
	WorkNamed(author naming.Folded, name string) (*record.Listing, error)
	WorksBy(record.PlayerID) ([]record.Work, error)
	WorkText(work record.WorkID, number int) (string, error)
	Catalogue(record.Search) (record.Found, error)
	// Trapped returns the total, and up to count names.
	Trapped(count int) (record.Trapped, error)
	// Case returns nil if there is no such report, and OpenReports up to count of the newest.
	Case(record.ReportID) (*record.Case, error)
	OpenReports(count int) record.OpenReports
	// NearbyMute looks among those who share a key or an address, and MutedWith names the
	// newcomers whom a player's mute holds.
	NearbyMute(fingerprint string, address netip.Addr, now time.Time) record.NearbyMute
	MutedWith(first record.PlayerID, now time.Time) []string
	// HasLapsed reports whether record.ForgetLapsed would erase anything.
	HasLapsed(now time.Time) bool
}
