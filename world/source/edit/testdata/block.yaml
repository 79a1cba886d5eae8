# yaml-language-server: $schema=adventure.json
---
Adventure: Mill   # the title
Author:
- Ann
- Ben
intro: |   # verse
  Round goes the wheel,
    and round.

  # This is no comment.
villain:
- name: Miller
- room: loft   # by id
- lose: >-
    He grinds you.

    Slowly.
ROOMS:
# The yard comes first.
- title: Yard # muddy
  description: Mud, and
    more mud.
  exits:
    N: mill pond
    Up:
      # Too high.
      room: LOFT
      needs: [the rope, wheel stopped]   # both
      door: yes
        # A comment deep inside.
  items: Rope
  things:
    name: ladder
    description: 'It''s rotten.'
    leads: up

- title: Mill Pond
  exits:
    - s: Yard
    - north-east: mill-pond
  creatures:
    - Duck  # bare
    - name: Heron
      talk:
        - Hush.
        - "I am \"fishing\".\n\nGo away."
      wanders: [Yard, Mill Pond]
  actions:
    do: jam wheel
    set: wheel stopped
    move: Yard

# Two rooms with one title.
- id: loft
  title:
  Store
  at: {x: 4, y: -2, floor: 1}
  exits: {d: Yard}
- title: Store
  exits:
  items:
  -   name: Café Sack
      description:
      unless: ROPE
...
# The end.
