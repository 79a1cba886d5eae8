package solve_test

import (
	"strings"
	"testing"

	"barnmud/world/source"
)

// Each file marks with "# here" the line that its verdict must point at.
var mistakes = []struct{ name, file, want string }{
	{"a key behind its own door", `
goal: {needs: Gold}
rooms:
  - title: Hall
    exits:
      north: {to: Vault, needs: Key} # here
  - title: Vault
    exits: {south: Hall}
    items: [Key, Gold]`,
		"unwinnable: the Key lies behind the door that needs it (north from the Hall): move it to this side"},
	{"two keys behind each other's doors", `
goal: {needs: Red Key}
rooms:
  - title: Hall
    exits:
      north: {to: Vault, needs: Blue Key}
      south: {to: Shed, needs: Red Key} # here
  - {title: Vault, exits: {south: Hall}, items: [Red Key]}
  - {title: Shed, exits: {north: Hall}, items: [Blue Key]}`,
		"unwinnable: the Blue Key lies behind the door that needs the Red Key, which cannot be had without the Blue Key (south from the Hall): move one of them to this side"},
	{"an item in the villain's room", `
villain: {name: Robot, room: Reactor}
rooms:
  - {title: Hall, exits: {down: Reactor}}
  - title: Reactor
    items: [Sword] # here`,
		"unwinnable: the Sword is in the Robot's room, and going in there ends the game: move it to another room"},
	{"an item beyond the villain's room", `
villain: {name: Robot, room: Reactor}
rooms:
  - {title: Hall, exits: {down: Reactor}}
  - {title: Reactor, exits: {east: Store}}
  - title: Store
    exits: {west: Reactor}
    items: [Sword, Shield] # here`,
		"unwinnable: the Sword can be reached only through the Robot's room, and going in there ends the game: add another way to the Store"},
	{"no exit to the villain", `
villain: {name: Robot, room: Reactor}
rooms:
  - {title: Hall, items: [Sword]}
  - title: Reactor # here
    exits: {up: Hall}`,
		"unwinnable: the Robot's room cannot be reached, because no exit leads to the Reactor: an exit goes only one way, so add one from another room"},
	{"a flag set out of reach", `
goal: {needs: power on}
rooms:
  - {title: Hall}
  - title: Shed
    exits: {west: Hall}
    actions:
      - {do: pull lever, set: power on} # here`,
		`unwinnable: the rule that sets the flag "power on" cannot be reached, because no exit leads to the Shed: an exit goes only one way, so add one from another room`},
	{"an item that nothing gives", `
goal: {needs: Crown}
items: [Crown] # here
rooms:
  - {title: Hall}`,
		"unwinnable: the Crown is needed, but it lies in no room and no rule gives it"},
	{"a rule that takes what the villain needs", `
villain: {name: Robot, room: Reactor}
rooms:
  - title: Hall
    items: [Spanner]
    exits: {down: {to: Reactor, needs: power on}}
    actions:
      - {do: pull lever, needs: Spanner, take: Spanner, set: power on} # here
  - {title: Reactor}`,
		`unwinnable: beating the Robot needs the Spanner, but the rule for "pull lever" in the Hall takes the Spanner away first`},
	{"a rule hidden by an earlier one", `
rooms:
  - title: Hall
    items: [Key]
    actions:
      - {do: open box, say: It is locked.}
      - {do: open box, needs: Key, win: Gold!} # here`,
		`unwinnable: the rule for "open box" in the Hall is never used, because an earlier rule always applies first: put this one before it`},
	{"a lamp in the dark", `
goal: {needs: Lamp}
rooms:
  - {title: Hall, exits: {down: Cave}}
  - title: Cave
    exits: {up: Hall}
    items: [Lamp]
    entering:
      - {unless: Lamp, lose: You fall.} # here`,
		"unwinnable: going into the Cave without the Lamp loses the game, and there is no other way to get it"},
	{"a one-way drop", `
villain: {name: Robot, room: Reactor}
rooms:
  - title: Hall
    items: [Sword]
    exits:
      down: Pit # here
  - {title: Pit, exits: {east: Reactor}}
  - {title: Reactor}`,
		"dead-end: there is no way to win after down: there is no way back from the Pit to the Hall, and the player still needs the Sword"},
	{"a key spent on the wrong door", `
rooms:
  - title: Hall
    items: [Key]
    exits: {east: Yard}
    actions:
      - {do: unlock vault, needs: Key, win: Gold!}
  - title: Yard
    exits: {west: Hall}
    actions:
      - {do: unlock shed, needs: Key, take: Key} # here`,
		`dead-end: there is no way to win after get Key, east, unlock shed: "unlock shed" in the Yard takes the Key away`},
	{"a cursed item", `
rooms:
  - title: Hall
    items: [Idol] # here
    actions:
      - {do: pray, unless: Idol, win: Peace.}`,
		`dead-end: there is no way to win after get Idol: "get Idol" in the Hall leaves the player with the Idol, which spoils the way to win`},
}

func TestClassicMistakesAreGivenTheirCauses(t *testing.T) {
	for _, c := range mistakes {
		t.Run(c.name, func(t *testing.T) {
			above, below, _ := strings.Cut("adventure: Test"+c.file+"\n", " # here")
			line := 1 + strings.Count(above, "\n")
			kind, _, _ := strings.Cut(c.want, ":")
			_, problems := source.ReadAdventure("test", []byte(above+below))
			if len(problems) != 1 || problems[0].Kind != kind || problems[0].Text != c.want || problems[0].Line != line {
				t.Errorf("got %v\nwant only, at line %d: %s", problems, line, c.want)
			}
		})
	}
}
