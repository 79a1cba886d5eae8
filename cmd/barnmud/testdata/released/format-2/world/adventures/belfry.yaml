adventure: The Belfry
by: [Ann, Bob]
intro: The bell has not rung for years.
entrance: {from: Tower Foot, way: up}
deadly: true
sets: rang the bell
prize: {name: brass clapper, worth: 50, description: It hums., actions: [{do: swing clapper, say: Dong.}]}
items: [Mallet]
rooms:
  - title: Ringing Room
    description: A trapdoor is overhead.
    exits:
      east: Gallery
      northwest: Ledge
      up: {to: Bell Loft, door: trapdoor, needs: answered, else: It is barred.}
    items: [Candle]
  - title: Gallery
    description: A gargoyle asks what speaks only when spoken to.
    exits: {west: Ringing Room}
    creatures: [{name: gargoyle, description: It drips., talk: Well?}]
    actions:
      - {do: say echo, unless: answered, say: It drops a mallet., set: answered, give: Mallet}
      - {do: burn candle, needs: Candle, say: It is soon gone., take: Candle}
    hearing: [{unless: answered, say: The gargoyle shakes its head.}]
  - title: Ledge
    description: Narrow.
    exits: {southeast: Ringing Room}
    actions: [{do: lean out, lose: The ground comes up.}]
  - title: Bell Loft
    description: Here is the bell.
    gathers: true
    exits: {down: Ringing Room}
    actions: [{do: ring bell, needs: Mallet, win: The whole kingdom hears it.}]
