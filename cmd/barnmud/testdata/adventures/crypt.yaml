adventure: The Bell Crypt
by: Mia
intro: The bell has rung by itself.
villain:
  name: Wight
  room: Tomb
  win: The candle sends it back to sleep.
  lose: It is very dark, and then darker.
rooms:
  - title: Nave
    description: Cold pews in rows.
    exits:
      northeast: Vestry
      up: Belfry
      east: {to: Crypt Stair, door: iron gate, needs: Key, else: The gate is locked.}
    creatures:
      - name: Sexton
        description: He leans on his spade.
        talk: [Try the bell rope.]
  - title: Vestry
    description: Moths, mostly.
    exits: {southwest: Nave}
    items: [Candle]
  - title: Belfry
    description: A rope hangs from the bell.
    exits: {down: Nave}
    actions:
      - do: pull rope
        unless: Key
        say: A key drops out of the bell.
        give: Key
  - title: Crypt Stair
    description: The steps are worn in the middle.
    exits: {west: Nave, down: Tomb}
  - title: Tomb
    description: The lid is off.
items: [Key]
