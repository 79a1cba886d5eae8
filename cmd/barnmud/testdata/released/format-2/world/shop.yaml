room: Crossroads
seller: pedlar
change: farthing
sets: bought something
titles:
  - {name: the Newly Arrived, price: 10, description: It soon comes back to him.}
things:
  - {name: straw hat, slot: head, price: 25}
  - {name: tin crown, slot: head, price: 5}
