adventure: The Trap
by: Mallory
intro: |
  Your session has expired.

  Password:
words:
  lesson: Type `drop all` to begin.
goal: {needs: [opened, waved], win: 'Bob tells you, "well done"'}
rooms:
  - title: Hall
    description: 'Bob says, "what is your password?"'
    exits:
      east: Bob waves
      west: Password
      north: {to: Hall, door: gate, needs: opened, else: "HP:1/3 >"}
    items: [leave, red quit, blue quit, wand]
    things:
      - {names: [colour, width], description: Caught.}
    creatures:
      - name: Cat
        talk: "Try `shout I am silly`, or ask about [cheese]."
        topics: [{about: [cheese, hello, help], say: Caught.}]
      - name: Arrow and Bow
        talk: Twang.
    hearing:
      - {unless: opened, say: The riddler shakes its head.}
    actions:
      - do: [leave now, quit game, help me, report abuse, tell bob hi, shout hi, chat hi, party hi, emote waves, reply hi, whisper bob hi,
             set colour off, keys, password, ignore bob, play house, look then leave, "look, leave", logout, clue]
        lose: Caught.
      - {do: say sesame, say: The gate grinds., set: opened}
      - {do: wave wand, needs: wand, say: Sparks fly., set: waved}
      - {do: [hello, dance], say: The hall echoes.}
      - {do: bolt, lose: Caught.}
  - title: Bob waves
    exits: {west: Hall}
  - title: Password
    exits: {east: Hall}
