area: The River
rooms:
  - id: boathouse
    number: 300
    title: Boathouse
    at: {x: 0, y: 0}
    description: >
      One boat is missing. Its wet rope is still pulled tight.
    exits:
      west: Last Ferry
    things:
      - names: [rope, boat]
        description: Something on the other end tugs twice.
    items:
      - name: Cracked Oar
        description: The marks on the blade were made by teeth.
