# Rooms of one floor. A description names no exit, as the map is drawn afresh.
#
# shape   "entrance" is where a house starts, "passage" is where ways meet, and
#         "nook" is only ever a dead end. Other rooms have up to three exits.
# hiding  "in" is the first name of the thing that an item may be hidden in. If
#         one is, "clue" follows the description, and must stay true afterwards.
rooms:
  - title: Undercroft
    floor: cellar
    shape: passage
    description: >-
      Squat pillars hold up the house, and look as if they have heard what goes
      on in it. A drain in the middle of the floor takes the damp away. Now and
      then it brings some back.
    things:
      - names: [pillars, pillar]
        description: >-
          One stops an inch short of the roof, and is hoping that nobody checks.
      - names: [drain, grating, damp]
        description: >-
          It clears its throat, and thinks better of it.
    actions:
      - do: [listen]
        say: >-
          The whole house, shifting from foot to foot.
    hiding:
      in: drain
      clue: >-
        A string is tied to the grating of the drain.
      found: >-
        You haul in the string. There is a short tug of war, which you are
        allowed to win.

  - title: Wine Cellar
    floor: cellar
    description: >-
      The bottles lie in their racks with the dust drawn up to their necks. A
      cask in the corner has been tapped, and taps back. The labels give no
      vineyards, only names and two dates.
    things:
      - names: [bottles, bottle, racks, rack]
        description: >-
          You hold one up. It is full-bodied.
      - names: [cask, barrel]
        description: >-
          It says AMONTILLADO, and under that, in pencil, DO NOT GO AND SEE.
      - names: [labels, label]
        description: >-
          "Aunt Maud. Dry, with a long finish. Did not travel."
    actions:
      - do: [drink wine, drink]
        say: >-
          You ease a cork. "Do you mind?" says the bottle.
    hiding:
      in: racks
      clue: >-
        One hole in the racks is free of dust.
      found: >-
        You reach in up to the shoulder. It is not a bottle.

  - title: Boiler Room
    floor: cellar
    description: >-
      The boiler squats among its pipes like a spider that has done well for
      itself. It has not been lit for years, and is running a temperature. The
      needle of the gauge has gone past HIGH to PERSONAL.
    things:
      - names: [boiler]
        description: >-
          Its little door is hot, and ajar, and has a bib tucked under it.
      - names: [pipes, pipe]
        description: >-
          They go to every room in the house, and bring back all the news.
      - names: [gauge, needle]
        description: >-
          You tap the glass. The needle turns and points at you.
    actions:
      - do: [listen]
        say: >-
          A long, low rumble. It has not been fed since the stoker.
    hiding:
      in: pipes
      clue: >-
        The lagging on the pipes has been slit and sewn up.
      found: >-
        You unpick the lagging. The pipe flinches, and then feels much better.

  - title: Coal Hole
    floor: cellar
    shape: nook
    description: >-
      The coal is heaped to the roof, under a chute that lets in one thread of
      moon. A shovel stands upright in the slope. Two of the lumps blink.
    things:
      - names: [coal, lumps, heap, slope]
        description: >-
          Best Welsh, for the most part.
      - names: [chute, moon]
        description: >-
          The sooty handprints all go up, and the long smears all come down.
      - names: [shovel]
        description: >-
          Its handle is worn to the shape of a grip with rather a lot of
          fingers.
    actions:
      - do: [dig]
        say: >-
          The heap moves over, grumbling, and takes the blankets with it.
    hiding:
      in: coal
      clue: >-
        Something has been scrabbling in the coal.
      found: >-
        You turn over the lumps, leaving out the two. They watch you find it.
