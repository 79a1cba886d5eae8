name: The Small Kingdom
start: [Village, Crossroads]
rest: Village
bank: Village Church
inscription: Village Church
barn: The Old Empty Barn
tonight: true
hazards: [square 0, square 1, square 2, square 3, square 4, square 7]
travel: {barn: The Old Empty Barn, house: house, church: Village Church}
words:
  welcome: Dusk is falling on the kingdom.
topics:
  - {names: [hay, straw], text: "There is some in the barn: `travel barn`."}
