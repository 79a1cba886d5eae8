adventure: The Crypt
entrance: {from: Village Church, way: down}
prize: silver chalice
deadly: true
items: [Iron Key]
goal:
  needs: Crown
  win: It fits.
rooms:
  - title: Stair
    description: It goes on.
    exits:
      east: {to: Vault, needs: Iron Key, door: gate, else: The gate is locked.}
      down: Pit
    creatures:
      - name: Sexton
        description: He has earth under his nails.
        talk: '"Ask me about the key."'
        topics:
          - about: [key, gate]
            unless: Iron Key
            say: '"Bring it back."'
            give: Iron Key
            else: '"You have it."'
      - name: Rat
        wanders: [Stair, Vault]
  - title: Vault
    exits: {west: Stair}
    items: [Crown]
  - title: Pit
    entering:
      - lose: It is a long way down.
