area: The Ship
rooms:
  - title: Bridge
    description: All stars.
    exits:
      down: {to: Corridor, needs: cleared, door: hatch}
      east: Scanner
    actions:
      - do: say please
        set: cleared
        say: The hatch sighs.
  - title: Corridor
    description: Long.
    exits: {up: Bridge, south: Hold}
  - title: Hold
    description: Empty.
    exits: {north: Corridor}
  - title: Scanner
    description: Blue.
    exits: {west: Bridge, east: Lab}
    entering:
      - say: A light passes over you.
  - title: Lab
    description: White.
    exits: {west: Scanner}
