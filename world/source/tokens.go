package source

import (
	"fmt"
	"math"

	"github.com/goccy/go-yaml/token"

	"barnmud/world/limit"
)

// firstUnfit returns the first token that the parser must not see, and why. The
// parser gives each value a copy of all the keys above it.
func firstUnfit(tokens token.Tokens) (unfit *token.Token, why string) {
	var open levels
	// last and beforeLast are the latest tokens that are not comments.
	last := &token.Token{Position: &token.Position{}}
	beforeLast := last
	for _, t := range tokens {
		switch t.Type {
		case token.CommentType:
			continue
		case token.AnchorType, token.AliasType, token.TagType:
			return t, "uses a YAML anchor, alias or tag; write the value out, and quote text that has *, & or ! at its start"
		case token.MappingKeyType:
			return t, `has "?" where YAML takes it for a key; quote text that starts so`
		case token.MappingValueType:
			if len(last.Value) > limit.KeyBytes {
				return t, fmt.Sprintf(`has a key of over %d bytes; quote text that has ":" in it`, limit.KeyBytes)
			}
			// The parser puts a key inside the dash before it, even in the same column.
			open.enter(last.Position.Column, beforeLast.Type == token.SequenceEntryType)
		case token.SequenceEntryType:
			open.enter(t.Position.Column, false)
		case token.SequenceStartType, token.MappingStartType:
			open = append(open, bracket)
		case token.CollectEntryType:
			open.closeBeyond(bracket)
		case token.SequenceEndType, token.MappingEndType:
			open.closeBeyond(bracket)
			open = open[:max(len(open)-1, 0)]
		default:
		}
		if len(open) > limit.Nesting {
			return t, fmt.Sprintf("nests deeper than the limit of %d levels", limit.Nesting)
		}
		beforeLast, last = last, t
	}
	return nil, ""
}

// levels holds the column of each open list and mapping, or bracket.
type levels []int

// bracket is to the left of every column.
const bracket = math.MinInt

func (open *levels) closeBeyond(column int) {
	for len(*open) > 0 && (*open)[len(*open)-1] > column {
		*open = (*open)[:len(*open)-1]
	}
}

func (open *levels) enter(column int, deeper bool) {
	open.closeBeyond(column)
	if deeper || len(*open) == 0 || (*open)[len(*open)-1] < column {
		*open = append(*open, column)
	}
}
