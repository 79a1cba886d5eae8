adventure: The Crypt
by: Mia
intro: |
  Ring once for the living,
    and twice for the dead.

  Then run.
start: Porch
items:
  - name: Silver Bell
    description: It has no clapper.
villain:
  name: Wight
  room: Tomb
  needs: [Silver Bell, lamp lit]
  win: It lies down again.
  lose: It keeps you.
rooms:
  - title: Porch
    description: Cold and bright.
    exits:
      north: Nave
      down:
        to: Vault
        needs: Iron Key
        door: grating
        else: The grating is locked.
    things:
      - names: [notice, sign]
        description: "It says: keep out."
  - title: Nave
    description: >
      Pews stand in rows,
      facing away.

      Somebody coughs.
    exits: {south: Porch, northeast: Vestry}
    creatures:
      - name: Sexton
        talk: He nods.
        topics:
          - about: [bells, the bell]
            say: Take this one.
            give: Silver Bell
      - name: Cat
        wanders: [Nave, Porch]
  - title: Vestry
    exits:
      southwest: Nave
    items: [Iron Key]
    actions:
      - do: [light lamp, light the lamp]
        unless: lamp lit
        say: It flares.
        set: lamp lit
        else: It is lit.
  - title: Vault
    entering:
      - unless: lamp lit
        say: It is very dark.
    exits:
      up: Porch
      east: {to: Tomb, hidden: true, needs: lamp lit}
  - title: Tomb
    description: Something sits up.
