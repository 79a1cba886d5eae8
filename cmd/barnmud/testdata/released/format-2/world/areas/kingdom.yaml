area: The Kingdom
flags: [rang the bell, bought something, helped a soul]
threads:
  - {name: The cold oven, needs: saw ash, unless: The baker's hoard, text: Somebody should rake it.}
  - {name: Newcomer, unless: [rang the bell, bought something, helped a soul], text: Make yourself known.}
finale: {name: Nosy Parker, text: The kingdom has nothing left to hide.}
items: [Crust]
rooms:
  - {title: Marsh, square: 0, description: Wet., exits: {east: Orchard, south: Graves}}
  - {title: Orchard, square: 1, description: Bitter., exits: {west: Marsh, east: Stones, south: Village Church}}
  - {title: Stones, square: 2, description: Standing., exits: {west: Orchard, east: Hill, south: Tower Foot}}
  - {title: Hill, square: 3, description: Bare., exits: {west: Stones, south: Field}}
  - {title: Graves, square: 4, description: Sunken., exits: {north: Marsh, east: Village Church, south: Dark Wood}}
  - title: Village Church
    square: 5
    description: Candles, and a way down to the crypt.
    exits: {north: Orchard, west: Graves, east: Tower Foot, south: Village}
  - {title: Tower Foot, square: 6, description: Ivy., exits: {north: Stones, west: Village Church, east: Field, south: Crossroads}}
  - {title: Field, square: 7, description: Stubble., exits: {north: Hill, west: Tower Foot, south: Iron Gate}}
  - {title: Dark Wood, square: 8, description: Dark., exits: {north: Graves, east: Village, west: The Old Empty Barn}}
  - title: Village
    square: 9
    description: An oven stands by the noticeboard.
    exits: {north: Village Church, west: Dark Wood, east: Crossroads}
    talk: [Nobody goes west.]
    things:
      - {names: [noticeboard, board], description: It is full of pins., shows: notices}
      - names: [oven, ash]
        description: It has not been lit for years.
        looking: {say: Yet the ash is freshly heaped., set: saw ash}
    actions:
      - {do: rake ash, say: It clinks., set: The baker's hoard}
      - {do: beg, unless: Crust, say: You are thrown a crust., give: Crust}
      - {do: feed birds, needs: Crust, say: They take it all., take: Crust}
    secrets:
      - {name: The baker's hoard, clue: The oven is worth a look., text: He banked with the ash.}
  - title: Crossroads
    square: 10
    description: Four ways, and a blanket.
    exits: {north: Tower Foot, west: Village, east: Iron Gate, south: Last Ferry}
    creatures:
      - name: pedlar
        description: He is all pockets.
        talk: ["Ask me about the [ferry]."]
        topics: [{about: ferry, say: It is always the last.}]
  - {title: Iron Gate, square: 11, description: Rusty., exits: {north: Field, west: Crossroads}}
  - {title: Last Ferry, square: 14, description: It is about to leave., exits: {north: Crossroads, east: Boathouse}}
  - {id: barn, title: The Old Empty Barn, description: Old and empty., exits: {east: Dark Wood}}
