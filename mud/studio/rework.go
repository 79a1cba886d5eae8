package studio

import (
	"context"
	"errors"

	"barnmud/world/record"
	"barnmud/world/source/edit"
)

// Reworked is a text, with its outline unless it cannot be read.
type Reworked struct {
	Text    string
	Outline *edit.Outline
}

// Rework makes changes to a text and reads the result, in one turn. It saves nothing, so an
// editor can still show what its author meant when the saved draft has moved on.
func (s *Studio) Rework(ctx context.Context, author record.PlayerRef, text string, ops ...edit.Op) (r Reworked, err error) {
	var refusal error
	err = s.server.Checks().Run(ctx, author.ID, len(text)*max(len(ops), 1), func() {
		if r.Text = text; len(ops) > 0 {
			if r.Text, refusal = edit.Apply(text, ops...); refusal != nil {
				refusal = Refusal(refusal.Error())
				return
			}
		}
		if outline, err := edit.Read(r.Text); err == nil {
			r.Outline = &outline
		}
	})
	return r, errors.Join(err, refusal)
}
