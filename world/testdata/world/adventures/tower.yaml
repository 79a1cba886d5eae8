adventure: The Tower
goal: {needs: Crown, win: It fits.}
items: [Coin, Crown]
rooms:
  - title: Yard
    description: A rusty lever stands by a red button. A path runs north to the keep. A dog watches a sphinx.
    exits: {north: Keep}
    items: [Bone, "Salt; Pepper, then Oil", 7 League Boots, Iron Ring, Iron Rod]
    things:
      - {names: [lever, handle], description: Stiff.}
      - {names: [lamp], description: Cold.}
    creatures:
      - name: Dog
        topics: [{about: missing king, say: It howls.}]
    actions:
      - {do: pull lever, say: Clunk.}
      - {do: push lever, say: Clank.}
      - {do: turn on lamp, say: It glows.}
      - {do: press red button, say: Beep.}
      - {do: give bone to dog, needs: Bone, take: Bone, give: Coin, say: It wags., else: You have no bone.}
      - {do: answer mountain, say: The sphinx sulks.}
      - {do: play red green blue, say: A chord.}
      - {do: turn dial to 7, say: Click.}
      - {do: tie rope, say: Tied.}
      - {do: go left, say: A pit.}
      - {do: good morning, say: The gate opens.}
      - {do: turn sphinx, say: Which way?}
      - {do: turn sphinx to north, say: It faces north.}
      - {do: abracadabra, say: Poof.}
      - {do: put bone under lamp, say: Hidden.}
      - {do: kick sphinx, lose: It kicks back.}
  - title: Keep
    description: Bare.
    exits: {south: Yard, up: {to: Roof, door: hatch, needs: Iron Rod, else: It wants a rod.}}
  - title: Roof
    description: A bell hangs here.
    exits: {down: Keep}
    actions:
      - {do: ring bell with rod, needs: Iron Rod, give: Crown}
