area: The River
rooms:
  - title: Boathouse
    description: >
      One boat is missing. Its wet rope is still pulled tight.
    exits:
      west: Last Ferry
    things:
      - names: [rope, boat]
        description: Something on the other end tugs twice.
    items:
      - {name: Cracked Oar, description: The crack was made by teeth.}
