# An area is a list of rooms. Each room starts with a dash, and the rest of its
# lines stand right under the word "title". Use spaces, never tabs.
area: Home
rooms:
  - title: Cottage
    description: A fire burns low, and the door to the north stands open.
    # An exit leads one way, so the Garden has its own exit back.
    exits:
      north: Garden

  - title: Garden
    # After a >, a text may run over many lines and have any marks in it.
    description: >
      Beans climb their poles in tidy rows. A sign leans by the gate.
    exits:
      south: Cottage
    # Players can pick up items, and look at things.
    items: [Trowel]
    things:
      - names: [sign]
        description: "It says: the rest is up to you."
