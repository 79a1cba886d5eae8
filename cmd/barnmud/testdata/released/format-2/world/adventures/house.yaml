adventure: The Haunted House
intro: A Ghost waits below.
annex: true
entrance: {from: Iron Gate, way: east}
haunted: true
deadly: true
prize: lantern
villain:
  name: Ghost
  room: Basement
  win: You defeat the Ghost!
  lose: The Ghost overwhelms you, for want of the {missing}.
words: {again: The house sets you down at its door.}
rooms:
  - title: Entrance Room
    description: The visitors' book lies open.
    exits: {east: Hallway}
    things: [{names: [book], description: The ink is wet., shows: winners}]
  - {title: Hallway, description: Long., exits: {west: Entrance Room, down: Basement}, items: [Sword, Shield]}
  - {title: Basement, description: Cold.}
