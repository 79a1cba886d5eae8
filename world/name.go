package world

import (
	"errors"

	"barnmud/world/naming"
)

// ParseName is naming.Parse for a new character, whose name must not be a word
// that means something in the game.
func ParseName(typed string) (string, error) {
	name, err := naming.Parse(typed)
	if err == nil && reserved(naming.Fold(name)) {
		return "", errors.New("that word is reserved, as it means something in the game")
	}
	return name, err
}

func reserved(key naming.Folded) bool {
	switch key {
	case "enter", "leave", "again", "ghost", "all", "me", "you", "new", "admin", "root":
		return true
	}
	return verbNamed(string(key)) != nil
}
