# What this world is, and where its parts are. Only name and start are required: a
# part that is left out takes its commands and help with it.
name: barnmud
start: [Village, Castle, Crossroads, Mill Pond]
rest: Village
bank: Village Church
inscription: Village Church
barn: The Old Empty Barn

# The rooms that a day's hazards and finds may fall on. A room is named by its
# title, its id or its square.
hazards: [square 0, square 2, square 3, square 8, square 11, square 12, square 13, square 14, square 15]

# Each name leads to a room, or to the start of an adventure.
travel:
  barn: The Old Empty Barn
  house: house
  church: Village Church

# The game has a plain sentence for any that is left out. Backticks mark a command.
words:
  opening: "Cut into the village church wall:"
  no inscription: "There is no inscription here. It is in the church: `travel church`."
  welcome: Dusk is falling on the kingdom.
  lesson: >
    Walk with `north`, `south`, `east` and `west`, or go straight to the legend
    with `travel barn` and to the Ghost's door with `travel house`. `map` shows
    the land, `say WORDS` talks, and `help` lists the rest.
  help: >
    Arm yourself in the haunted house and face its Ghost (`travel house`), try
    your luck in the barn (`travel barn`), then `bank` your haul and lay a lost
    soul to rest (`travel church`). `adventures` lists all that can be won.
  no locals: There are no locals here. Try the Village, or `say WORDS` to other players.
  rest: You rest by the inn's fire, and nothing comes for you.
  rest seen: dozes by the inn's fire.
  no rest: You dare not shut your eyes here. You can rest in the Village, south of the church.
  wound hint: at 0 health a life ends. `rest` in the Village heals you.
  bank seen: carries something down to the crypt.
  no bank: "The bank is in the church's crypt: `travel church`."
  treasure hint: treasure is lost with your life unless you `bank` it at the church (`travel church`).
  no release: "A soul can be laid to rest only in the church: `travel church`."
  no lantern: "You need a lantern to light a soul home, and the Ghost has them: `travel house`."
  lantern won: It leaves you its lantern. At the church, `release NAME` will light one lost soul home.
  lantern carried: A lantern floats at your shoulder. At the church, `release NAME` spends it on a lost soul.
  lantern: Its flame leans towards the church, whichever way you turn.
  soul hint: With the Ghost's lantern, `release NAME` at the church would lay it to rest.
  barn farewell: You walk back into the Dark Wood, and do not look round. Farewell.
