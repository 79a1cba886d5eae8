# Ways between floors. "there" follows the description of the room on the floor
# "from", and "back" that of the room on the floor "to".
joins:
  - from: ground
    to: upstairs
    names: [staircase, stairs, stair, banister]
    there: >-
      A staircase goes up, in no hurry.
    back: >-
      A staircase goes down to the ground floor.
    description: >-
      The banister is warm in patches, about a hand apart.

  - from: ground
    to: upstairs
    names: [back stairs, stairs, stair, staircase]
    there: >-
      The back stairs go up, steep and uncarpeted.
    back: >-
      The back stairs go down, steep and uncarpeted.
    description: >-
      Built so that the servants could come and go unseen. It has been a great
      success.

  - from: ground
    to: upstairs
    names: [spiral stair, stairs, stair, staircase]
    there: >-
      A spiral stair winds up from one corner.
    back: >-
      A spiral stair winds down from one corner.
    description: >-
      There is always a heel just going out of sight round the turn.

  - from: ground
    to: cellar
    names: [steps, step, stairs, stone steps]
    there: >-
      Stone steps go down to the cellars.
    back: >-
      Stone steps go up to the house.
    description: >-
      They are worn much more on the side for going down.

  - from: ground
    to: cellar
    names: [steps, step, stairs, wooden steps]
    there: >-
      Wooden steps go down into a smell of wet brick.
    back: >-
      Wooden steps go up towards the warm.
    description: >-
      The kind with gaps between, just the size for a wrist.

  - from: upstairs
    to: attic
    names: [ladder, rungs, rung]
    there: >-
      A ladder goes up to the attics.
    back: >-
      A ladder goes down to the bedrooms.
    description: >-
      It is perfectly steady. Somebody must be holding it.

  - from: upstairs
    to: attic
    names: [attic stairs, stairs, stair, staircase]
    there: >-
      The attic stairs go up, narrowing as they go.
    back: >-
      The attic stairs go down, and you are glad to know it.
    description: >-
      The dust on them is thick and smooth, and has been put back very
      carefully.

  - from: ground
    to: grounds
    names: [porch]
    there: >-
      A porch leads {way}, out to the grounds.
    back: >-
      A porch leads {way}, into the house.
    description: >-
      The mat says WELCOME, and faces inward.

  - from: ground
    to: grounds
    names: [veranda, verandah]
    there: >-
      A veranda leads {way}, out to the grounds.
    back: >-
      A veranda leads {way}, into the house.
    description: >-
      Its boards give a little under you, and a little more beside you.
