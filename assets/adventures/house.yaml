# The haunted house. The two upstairs rooms are on a floor of their own, since
# on a flat map the bedroom would lie on top of the garage.
adventure: The Haunted House
intro: Welcome to the haunted house. A Ghost waits below.

# An annex is part of the world: its pieces stay with a player who walks out.
annex: true
entrance: {from: Iron Gate, way: east}
haunted: true
deadly: true
prize: lantern

villain:
  name: Ghost
  room: Basement
  art: ghost
  win: >
    You defeat the Ghost! Its fingers skid off the iron, the sword takes light,
    and it burns away like a cobweb.
  lose: >
    The Ghost overwhelms you. Its cold finds the gap where the {missing} should
    have been.

words:
  checklist: "To end it you need all six:"
  lesson: >
    Move with `go north`, `go south`, `go east` and `go west`. `get ITEM` picks
    a thing up, and `inventory` shows what you have.
  ready: That is all six. Somewhere below, something stops pacing.
  again: The house takes back its iron, and sets you down at its door.
  won seen: comes up from below, smelling of smoke and victory.
  lost seen: is flung in from below, white as chalk.

rooms:
  - id: entrance-room
    number: 200
    title: Entrance Room
    at: {x: 0, y: 1, floor: 0}
    description: >
      The door closes behind you with the tact of a good servant. Wet coats
      drip from their pegs, though no one has called in thirty years. The
      visitors' book lies open, and the ink of your name is already dry.
    exits:
      east: Hallway
    things:
      - names: [book, visitors' book, ink]
        description: >
          Under Remarks, an earlier guest has written: Find all six first.
          Under Date of Departure, nobody has written anything.
        shows: winners
      - names: [coats, coat, pegs, peg]
        description: >
          One peg is free. It is at just the height you like.
      - names: [door]
        description: >
          It will let you out to the west whenever you please. It knows you
          will be back.
        leads: west

  - id: hallway
    number: 201
    title: Hallway
    at: {x: 1, y: 1, floor: 0}
    description: >
      Family portraits line the walls, and every sitter has turned to look
      south. A staircase climbs north into the dark. At its foot a long-case
      clock ticks, and you wait, and it does not tock.
    exits:
      north: Upstairs Hallway
      east: Conservatory
      south: Living Room
      west: Entrance Room
    items:
      - name: Iron Greaves
        names: [greave, shin plates, leggings]
        description: >
          Shin plates, dented all over at the back. Their last owner was
          running.
    things:
      - names: [portraits, portrait, sitter]
        description: >
          Five generations with the same chin. In the last frame there is only
          a chair, and a painted door standing open.
      - names: [clock]
        description: >
          The pendulum is stuck out to one side, as though a small hand were
          holding it.
      - names: [staircase, stairs]
        description: >
          The treads creak one at a time, just before you would have stepped
          on them.
        leads: north

  - id: conservatory
    number: 202
    title: Conservatory
    at: {x: 2, y: 1, floor: 0}
    description: >
      White vines have filled the glass room, and press against the panes like
      faces at a shop window. The air is warm and comes in slow breaths. A
      wicker chair holds a tangle of roots with its legs crossed.
    exits:
      north: Garage
      west: Hallway
    items:
      - name: Spiked Iron Platebody
        names: [armour, armor, breastplate, chestplate, cuirass]
        description: >
          A breastplate bristling like a chestnut. It was made for someone who
          never wished to be embraced again.
    things:
      - names: [vines, vine]
        description: >
          Nobody has watered them in years. They have made other arrangements.
      - names: [chair, roots]
        description: >
          It still has its spectacles on.
      - names: [panes, glass]
        description: >
          They mist over and clear, mist over and clear.

  - id: garage
    number: 203
    title: Garage
    at: {x: 2, y: 0, floor: 0}
    description: >
      A long black motor car stands on bricks, its engine ticking as it cools.
      The luggage is strapped on for a journey that the family left one night
      too late. All four windows are misted from within.
    exits:
      south: Conservatory
    items:
      - name: Iron Cuisse
        names: [cuisses, thigh plate]
        description: >
          A plate for the thigh, and only the one. It is best not to ask about
          the other leg.
    things:
      - names: [car, motor car, engine]
        description: >
          It has had no wheels for thirty years. The mileage goes up by one as
          you watch.
      - names: [luggage]
        description: >
          Packed in a hurry. The labels all say ANYWHERE.
      - names: [windows, window]
        description: >
          Low down on the back one, a finger has written: are we there yet

  - id: upstairs-hallway
    number: 204
    title: Upstairs Hallway
    at: {x: 1, y: 0, floor: 1}
    description: >
      The landing is longer than the house. Every door but the eastern one has
      been papered over, and the wallpaper bulges where the handles turn. A
      rocking horse has worn a trail along the carpet.
    exits:
      east: Master Bedroom
      south: Hallway
    items:
      - name: Spiked Shield
        names: [buckler]
        description: >
          Heavy oak, studded with points. The straps tighten of their own
          accord, like a frightened hand.
    things:
      - names: [wallpaper, doors, door, handles]
        description: >
          A pattern of forget-me-nots, eleven layers thick.
      - names: [horse, rocking horse]
        description: >
          Its painted flanks are lathered with sweat.
      - names: [carpet, trail]
        description: >
          The trail runs to the head of the stairs and back. Each night it
          goes a little further.

  - id: master-bedroom
    number: 205
    title: Master Bedroom
    at: {x: 2, y: 0, floor: 1}
    description: >
      The great bed is made up for two, and one side is still warm. A sheet
      has been thrown over the mirror. It rises and falls a little, at about
      the height of a mouth.
    exits:
      west: Upstairs Hallway
    items:
      - name: Flaming Sword
        names: [blade, weapon]
        description: >
          It burns without smoke or fuel. Every shadow in the room leans away
          from it, except one.
    things:
      - names: [bed]
        description: >
          You kneel to look underneath. Above you, the mattress shifts as
          something leans over to look too.
      - names: [mirror, sheet]
        description: >
          You lift one corner. On the other side, someone politely pulls it
          down again.

  - id: living-room
    number: 206
    title: Living Room
    at: {x: 1, y: 2, floor: 0}
    description: >
      All the furniture was once piled against the east door, and has since
      been put neatly back. Frost creeps over the sill from the steps beyond.
      Scratched into the plaster is a warning: THE GHOST WAITS EAST OF HERE.
      BRING ALL SIX, OR DO NOT GO DOWN.
    exits:
      north: Hallway
      east: Basement
    items:
      - name: Iron Full Helm
        names: [helmet]
        description: >
          It covers the whole head. Inside, very faintly, someone is still
          saying his prayers.
    things:
      - names: [warning, plaster]
        description: >
          Below it is a tally of five strokes, and the words: this will have
          to do.
      - names: [door, frost, steps, sill]
        description: >
          The cold makes your teeth ring. Anyone who goes east without all six
          pieces will be sorry.
        leads: east
      - names: [furniture]
        description: >
          Each piece stands exactly in its old dents in the rug. It has even
          been dusted.

  - id: basement
    number: 207
    title: Basement
    at: {x: 2, y: 2, floor: 0}
    description: >
      Thirteen steps go down into a cold that has been kept here like wine.
      Dust sheets cover everything the family could not bear to look at. One
      of them stands up.
    exits:
      west: Living Room
    things:
      - names: [sheets, sheet, dust sheets]
        description: >
          A cot, a harp, a dressmaker's dummy. You hope it is a dummy.
      - names: [steps]
        description: >
          Thirteen going down. People seldom stop to count them going up.
