package store

// Bucket names a bucket. Keys and values are all text, so that the stock
// bbolt tool can read them.
type Bucket string

// The records. Those that upkeep treats apart are exported, here and below.
const (
	meta      Bucket = "meta"      // "format": the version; "realm": record.Realm
	Players   Bucket = "players"   // player id: record.Character
	Positions Bucket = "positions" // player id: room id
	souls     Bucket = "souls"     // soul id: record.Soul
	floors    Bucket = "floors"    // room id: record.Floor
	audit     Bucket = "audit"     // number: record.AuditEntry
	reports   Bucket = "reports"   // number: record.Report
	evidence  Bucket = "evidence"  // a report's number: record.Evidence
	addresses Bucket = "addresses" // player id: record.Addresses
	traces    Bucket = "traces"    // trace id: record.Trace
	secrets   Bucket = "secrets"   // name: secretRecord
	files     Bucket = "files"     // path: fileRecord
	chores    Bucket = "chores"    // number: chore
	staged    Bucket = "staged"    // number: stagedNames

	works     Bucket = "adventures"      // work id: record.Work
	workTexts Bucket = "adventure_texts" // work id, colon, number: record.WorkText
	tries     Bucket = "tries"           // work id, colon, player id: record.Try
)

// The indexes, which follow from the records.
const (
	Names        Bucket = "names"        // name key: player id
	playerNames  Bucket = "player_names" // player id: the name, after hiddenMark if it is hidden
	sshKeys      Bucket = "keys"         // proven fingerprint, colon, player id: nothing
	soulStates   Bucket = "soul_states"  // see stateKey: soul id
	soulNames    Bucket = "soul_names"   // name key, colon, soul id: the cause
	Tallies      Bucket = "tallies"      // name key: record.Tally
	TrappedOrder Bucket = "roll"         // a tally's latest soul id: name key
	boards       Bucket = "boards"       // see boardKey, resultEntries, winnerEntry and finishEntries: player id
	catalogue    Bucket = "catalogue"    // see workEntries: what ends with a work id
	openReports  Bucket = "open_reports" // a report's number: nothing
	households   Bucket = "households"   // an address as a range, colon, player id: the time of the latest login
	addressAges  Bucket = "address_ages" // that time, a space, that key: nothing
	mutes        Bucket = "mutes"        // see muteKey: the mute's end
	moderators   Bucket = "moderators"   // player id: nothing
)

// These are empty whenever they are read: see journal.go.
const (
	journal         Bucket = "journal"  // number: entries
	earlierJournals Bucket = "journals" // number: a bucket that holds a journal
)

// Buckets lists every bucket, records before indexes.
var Buckets = []Bucket{
	meta, Players, Positions, souls, floors, audit, reports, evidence, addresses, traces, chores, staged, secrets, files, workTexts, works, tries,
	Names, playerNames, sshKeys, soulNames, soulStates, Tallies, TrappedOrder, boards, catalogue,
	openReports, households, addressAges, mutes, moderators,
	journal, earlierJournals,
}

func bucketsOf(format int) []Bucket {
	if format == 1 {
		return []Bucket{meta, Players, Positions, souls, floors, audit, reports, Names, sshKeys, soulNames, Tallies, TrappedOrder, boards}
	}
	return Buckets
}

var formatKey, realmKey = []byte("format"), []byte("realm")

// AppendedFill is for buckets whose records only ever go on the end, so that
// their pages need no room to spare.
const AppendedFill = 0.95
