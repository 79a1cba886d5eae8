adventure: "Cave: the return"
goal: {needs: [Lamp,Gem], win: true}
items: [ {name: Gem, description: "Red, and warm."}, ]
start: Mouth
rooms: [  # in brackets
  {title: Pit, exits: {u: Mouth}, items: [], things: [{names: [bones, skull], description: Old.}]},
  # The way in.
  {
    title: Mouth,   # wide
    description: Dark
      inside.,
    exits: {down: {to: Pit, needs: Lamp, hidden: on}, e: Ledge},
    items: [Lamp, name: Chalk]
  },
  {title: Ledge, description: , exits: [west: Mouth], creatures: Bat,
   actions: [{do: [dig, dig hole], give: Gem, unless: Gem, else: No more., win: no}]}
]
