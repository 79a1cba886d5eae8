# Rooms of one floor. A description names no exit, as the map is drawn afresh.
#
# shape   "entrance" is where a house starts, "passage" is where ways meet, and
#         "nook" is only ever a dead end. Other rooms have up to three exits.
# hiding  "in" is the first name of the thing that an item may be hidden in. If
#         one is, "clue" follows the description, and must stay true afterwards.
rooms:
  - title: Landing
    floor: upstairs
    shape: passage
    description: >-
      A night light burns in a saucer on top of an oak chest. The floorboards
      have been numbered in chalk, to show which ones creak. Seven creaks, then
      eight, and you are standing on ten.
    things:
      - names: [night light, saucer]
        description: >-
          It was left for somebody who was afraid of the dark, and who is now
          part of it.
      - names: [chest, oak chest]
        description: >-
          Just the thing for hide-and-seek. There is a scrap of wedding lace in
          the hinge.
      - names: [floorboards, boards, chalk]
        description: >-
          Nine.
    actions:
      - do: [listen]
        say: >-
          It has stopped on nine, and is standing on one leg.
    hiding:
      in: chest
      clue: >-
        The lid of the chest does not quite meet.
      found: >-
        You raise the lid. "Found," sighs somebody, and hands it over.

  - title: Nursery
    floor: upstairs
    description: >-
      The dolls have been sat in a ring, with a gap left. A cradle rocks by the
      fender, stopping whenever you look at it. The alphabet blocks spell STAY,
      and there are enough left over for PLEASE, but they have not bothered.
    things:
      - names: [dolls, doll, ring, gap]
        description: >-
          Their eyes are meant to close when they lie down. They have not been
          getting much sleep.
      - names: [cradle, fender]
        description: >-
          It is empty, and beautifully tucked in, and you have woken it.
      - names: [blocks, alphabet blocks]
        description: >-
          Now they spell TOO LATE. You had not noticed that there were two Ts.
    actions:
      - do: [sit, sit with dolls]
        say: >-
          You are passed a very small cup. You get up again while your joints
          still bend both ways.
    hiding:
      in: cradle
      clue: >-
        The blanket in the cradle has a corner where no corner should be.
      found: >-
        You slide a hand under the blanket. Something grips your finger, and
        then accepts a swap.

  - title: Bathroom
    floor: upstairs
    description: >-
      The bath stands on four clawed feet, and there are scratches on the tiles
      to show where it has been. One tap drips upward. The mirror has steamed
      over, except for the shape of someone a little taller than you.
    things:
      - names: [bath, feet, scratches, tiles]
        description: >-
          There is a ring round it. There is also a ring round the room.
      - names: [tap, taps]
        description: >-
          They are marked COLD and COLDER.
      - names: [mirror, shape, steam]
        description: >-
          The shape is cleaning its teeth. It takes a long time to get round
          them all.
    actions:
      - do: [wash, turn tap]
        say: >-
          The pipes knock twice. You say "Sorry", and wait for them to finish.
    hiding:
      in: bath
      clue: >-
        The bath is crouching over something.
      found: >-
        You tickle it under the rim until it lifts a foot.

  - title: Guest Room
    floor: upstairs
    description: >-
      The bed has been turned down, and pyjamas laid out in your size. A card on
      the washstand gives the times of meals. Under Time of Departure, somebody
      has had a good laugh and spilt the ink.
    things:
      - names: [bed, pillow]
        description: >-
          There is a mint on the pillow, with one very small bite out of it.
      - names: [pyjamas, pajamas]
        description: >-
          They have a name tape sewn in. It is spelt the way your family spells
          it.
      - names: [card, washstand, ink]
        description: >-
          Breakfast, eight. Luncheon, one. Dinner, you will be sent for.
    actions:
      - do: [sleep, lie down]
        say: >-
          The last guest only meant to shut his eyes for a minute, and the
          mattress is lumpy enough as it is.
    hiding:
      in: bed
      clue: >-
        The bed has been made over a bump.
      found: >-
        You feel down between the sheets, past a pair of cold feet.

  - title: Dressing Room
    floor: upstairs
    description: >-
      Evening clothes hang in a row, still going through the motions. A wig
      waits on its block beside the powder and the patches. In the triple mirror
      there are three of you, and two are whispering.
    things:
      - names: [clothes, evening clothes]
        description: >-
          A tailcoat has its arm round a ball gown. A second tailcoat has
          noticed.
      - names: [wig, block, powder, patches]
        description: >-
          It needs cutting again.
      - names: [mirror, triple mirror]
        description: >-
          They stop when you look. The left one has the grace to blush.
    actions:
      - do: [wear wig]
        say: >-
          It climbs up willingly enough, and you have some trouble getting it
          down.
    hiding:
      in: clothes
      clue: >-
        One pocket among the clothes hangs lower than the rest.
      found: >-
        You go through the pockets. The tailcoat raises its arms, and has
        clearly been through this before.
