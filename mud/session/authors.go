package session

import (
	"context"
	"log/slog"
	"net/netip"
	"time"

	"barnmud/mud/studio"
	"barnmud/world"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// This file tells who an author is, for a request that enters no world. An error of type
// studio.Refusal is a sentence for them.

// SignedIn returns the character that a browser's token is for.
func (h *Host) SignedIn(token string, address netip.Addr) (record.PlayerRef, error) {
	c, _, refusal, err := h.tokensAccount(token)
	switch {
	case err != nil:
		return record.PlayerRef{}, err
	case refusal != "":
		return record.PlayerRef{}, studio.Refusal(refusal)
	}
	return h.unlessBanned(c, address)
}

func (h *Host) unlessBanned(c *record.Account, address netip.Addr) (record.PlayerRef, error) {
	realm, err := h.accounts.Realm()
	if err != nil {
		return record.PlayerRef{}, err
	}
	if ban := realm.BanOn(c.ID, address.Unmap(), time.Now()); ban != nil {
		return record.PlayerRef{}, studio.Refusal(ban.Notice())
	}
	return record.PlayerRef{ID: c.ID, Name: c.Name}, nil
}

// Author is a character whose owner has proved who they are.
type Author struct {
	record.PlayerRef
	revoked time.Time
}

// byPassword has ssh ask for a password, which it otherwise never needs to get in.
const byPassword = "ssh -o PreferredAuthentications=password NAME@HOST ..."

// Identify returns the character that a visitor's key or password would play, with no question asked.
func (h *Host) Identify(ctx context.Context, v Visitor) (Author, error) {
	v.Address = v.Address.Unmap()
	c, doubtful, err := h.keysAccount(v)
	if err == nil && c == nil && v.Password != "" {
		c, err = h.passwordsAccount(ctx, v)
	}
	switch {
	case err != nil:
		return Author{}, err
	case doubtful != nil:
		return Author{}, studio.Refusal("Your key has never played " + doubtful.Name + ". Play once with it, and then try again.")
	case c == nil && v.Fingerprint != "":
		return Author{}, studio.Refusal("Your key has no character here yet. Make one with plain ssh, and then try again.\n" +
			"If you have one with a password, use: " + byPassword)
	case c == nil:
		return Author{}, studio.Refusal("This needs your character's SSH key, or its name and password: " + byPassword)
	}
	player, err := h.unlessBanned(c, v.Address)
	return Author{player, c.Revoked}, err
}

// StillSignedIn returns an error if an author's keys have been revoked since Identify. A
// command may take minutes, so it asks after each wait.
func (h *Host) StillSignedIn(author Author) error {
	c, err := h.accounts.WithID(author.ID)
	if c != nil && !c.Revoked.Equal(author.revoked) {
		return world.ErrRevoked
	}
	return err
}

func (h *Host) passwordsAccount(ctx context.Context, v Visitor) (*record.Account, error) {
	c, err := h.accounts.Named(v.User)
	if c == nil || c.Password == "" {
		return nil, err
	}
	address, _ := v.Household()
	who, result := asker{c.ID, address}, tooManyGuesses
	if !h.guesses.spent(who) && !h.hasher.inTurn(who, ctx.Done(), func() { result = h.guess(who, c, msg.Clean(v.Password)) }) {
		return nil, ctx.Err()
	}
	switch result {
	case tooManyGuesses:
		return nil, studio.Refusal(tooManyGuessesNotice)
	case wrongGuess:
		h.Log().LogAttrs(ctx, slog.LevelWarn, "wrong password", slog.String("door", v.Transport), slog.String("address", v.Address.String()), slog.String("for", c.Name))
		return nil, studio.Refusal("Wrong password.")
	case rightGuess:
	}
	return c, nil
}
