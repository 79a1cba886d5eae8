package limit

import "time"

// What moderation keeps and does.
const (
	// LinesHeard, of each kind of talk, shows a quarrel and costs a player 80 bytes.
	LinesHeard = 10
	// EvidenceLife gives an admin time to act on a report, and keeps private talk from lasting.
	EvidenceLife = 90 * 24 * time.Hour
	// AddressLife is long enough to know a pest who comes back.
	AddressLife = 30 * 24 * time.Hour
	// Addresses, for one character, cover a home, a school and a phone.
	Addresses = 5
	// ForgetEvery is how often what has had its time is erased.
	ForgetEvery = time.Hour
	// ForgottenPerCommit keeps that from holding up players' saves.
	ForgottenPerCommit = 100
	// NewcomerMute outlasts a pest's patience, and not a neighbour's.
	NewcomerMute = 24 * time.Hour
	// NeighboursRead bounds a search of those who share an address or a key.
	NeighboursRead = 2000
	// NeighboursShown keeps a school from filling an admin's screen.
	NeighboursShown = 50
	// ReportsShown keeps a moderator's list to one screen.
	ReportsShown = 20
)
