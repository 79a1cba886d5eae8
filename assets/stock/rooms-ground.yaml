# Rooms of one floor. A description names no exit, as the map is drawn afresh.
#
# shape   "entrance" is where a house starts, "passage" is where ways meet, and
#         "nook" is only ever a dead end. Other rooms have up to three exits.
# hiding  "in" is the first name of the thing that an item may be hidden in. If
#         one is, "clue" follows the description, and must stay true afterwards.
rooms:
  - title: Entrance Hall
    floor: ground
    shape: entrance
    description: >-
      The floor is laid in black and white squares, and you seem to have been
      put on a white one. A stag's head watches from over the umbrella stand.
      Somewhere in the house, somebody makes their move.
    things:
      - names: [squares, square, floor]
        description: >-
          You are a pawn, by the look of it. Still, it is early.
      - names: [stag, head, stag's head]
        description: >-
          It has the expression of one who also only came in for a moment.
      - names: [umbrella stand, stand, umbrellas, umbrella]
        description: >-
          Nine umbrellas, all left by visitors. It has rained since, and nobody
          has come back for one.
    actions:
      - do: [listen]
        say: >-
          A long silence, and then, far off: "Check."

  - title: Dining Room
    floor: ground
    description: >-
      The table is laid for thirteen, and twelve chairs have been pushed back in
      a hurry. The soup in the tureen is still going round. The thirteenth chair
      is tucked in, and creaks as if it would like the salt.
    things:
      - names: [table, salt]
        description: >-
          The place cards are all blank but one, which has been turned face down
          to spare your feelings.
      - names: [chairs, chair]
        description: >-
          Twelve have napkins flung on them. The thirteenth has its napkin
          tucked in, a foot above the seat.
      - names: [tureen, soup]
        description: >-
          Brown Windsor. Every so often it comes up for air.
    actions:
      - do: [pass salt, get salt]
        say: >-
          You pass it. It is taken, with a small cold nod.
    hiding:
      in: tureen
      clue: >-
        The tureen clinks, which soup should not.
      found: >-
        You fish with the ladle. The soup holds on for a moment, and then lets
        go.

  - title: Library
    floor: ground
    description: >-
      The books go up to the ceiling, and all have been shelved with their
      spines to the wall. A globe turns slowly beside a leather armchair. You
      have not made a sound, but somebody says "Shh", to be going on with.
    things:
      - names: [books, book, spines, shelves]
        description: >-
          You ease one out. It is about you, and the bookmark is worryingly near
          the end.
      - names: [globe]
        description: >-
          All the countries have been rubbed away but one, and that is mostly
          this house.
      - names: [armchair, chair]
        description: >-
          It has been sat in for so long that it no longer needs anybody to do
          it.
    actions:
      - do: [shout, sing]
        say: >-
          You draw breath. Four thousand books draw theirs.
    hiding:
      in: globe
      clue: >-
        The globe has a hinge at the equator.
      found: >-
        The northern hemisphere swings back. So that is what is in there.

  - title: Kitchen
    floor: ground
    description: >-
      The range is roaring, though the coal scuttle holds only cobwebs. Copper
      pans hang in order of size, from a thimble to something you could bathe
      in. The recipe on the table begins, "First, let it wander about the
      house."
    things:
      - names: [range, oven]
        description: >-
          It has been preheating since you turned in at the gate.
      - names: [scuttle, coal scuttle, cobwebs]
        description: >-
          The spiders have moved as far from the pans as they can get.
      - names: [pans, pan, copper pans]
        description: >-
          You could not quite bathe in the largest. You would have to tuck your
          knees up.
      - names: [recipe, table]
        description: >-
          "Serves one," it ends, "right."
    actions:
      - do: [smell]
        say: >-
          Onions, softening. They are waiting for the main ingredient.
    hiding:
      in: scuttle
      clue: >-
        The cobwebs in the scuttle have been torn, and darned.
      found: >-
        You put a hand through the webs. Something with a great many knees
        passes it up to you.

  - title: Music Room
    floor: ground
    description: >-
      A grand piano stands with its lid up, like something being shown to a
      dentist. The harp has been tied to a radiator. On the mantel a metronome
      keeps time, and will not say where.
    things:
      - names: [piano, grand piano, lid]
        description: >-
          One note is held down. It has been dying away since before you were
          born, and is being very brave.
      - names: [harp, radiator]
        description: >-
          It has strained so hard at the rope that it has gone up a semitone.
      - names: [metronome, mantel]
        description: >-
          It matches your pulse exactly. Then it slows a little, to see if you
          will.
    actions:
      - do: [play piano]
        say: >-
          You pick out the top half of a duet. The bottom half comes in.
    hiding:
      in: piano
      clue: >-
        One string of the piano buzzes, as if something had been lying on it.
      found: >-
        You reach in among the hammers. They hold off until your fingers are
        clear, just.

  - title: Long Gallery
    floor: ground
    shape: passage
    description: >-
      Marble busts line both walls, on plinths of equal height. A strip of red
      drugget runs between them. Nobody is looking at you, in a very marked
      manner.
    things:
      - names: [busts, bust]
        description: >-
          Statesmen, mostly. One is holding in a sneeze, and has cracked.
      - names: [plinths, plinth]
        description: >-
          The last is empty, and has a tape measure lying on it.
      - names: [drugget, strip, carpet]
        description: >-
          It is there to protect the floor from you, or it may be the other way
          about.
    actions:
      - do: [listen]
        say: >-
          Behind you, a gritty little sound, as of twenty necks.
    hiding:
      in: plinths
      clue: >-
        One of the plinths stands a little out of line.
      found: >-
        You feel behind it. The bust on top studies the ceiling, and goes
        faintly pink.

  - title: Bell Passage
    floor: ground
    shape: passage
    description: >-
      A row of bells hangs over a bench, each on its curl of spring. The labels
      say DRAWING ROOM, STUDY, NURSERY and so on. The one that is ringing says
      BEHIND YOU.
    things:
      - names: [bells, bell, spring]
        description: >-
          They have had their clappers taken out. It has made no difference.
      - names: [labels, label]
        description: >-
          The last three are UNDER THE BED, IN THE WALLS and BEHIND YOU.
      - names: [bench]
        description: >-
          It is polished by the waiting of generations, and there is no room on
          it.
    actions:
      - do: [turn round, look behind me]
        say: >-
          Nothing. The bell pauses, adjusts, and goes on.
    hiding:
      in: bench
      clue: >-
        The seat of the bench is on hinges.
      found: >-
        You say "Excuse me", wait a moment, and lift the seat.

  - title: Morning Room
    floor: ground
    description: >-
      It is morning in here. Sunlight lies across the breakfast tray and the
      ironed newspaper, though the window is black with night. It has been the
      same morning for some time, and is wearing thin at the edges.
    things:
      - names: [sunlight, morning, edges]
        description: >-
          You can see the carpet through it. It is quite cold.
      - names: [tray, breakfast, breakfast tray]
        description: >-
          The egg has been tapped once, and has tapped back.
      - names: [newspaper, paper]
        description: >-
          NOTHING HAS HAPPENED YET, says the headline.
      - names: [window]
        description: >-
          The night is pressed right up against it, waiting its turn.
    actions:
      - do: [eat breakfast, eat egg]
        say: >-
          It is somebody else's, and they are only halfway down the stairs.
    hiding:
      in: newspaper
      clue: >-
        The newspaper has been folded round something lumpy.
      found: >-
        You shake it out. Something drops from between the Births and the
        Returns.
