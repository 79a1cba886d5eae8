# What this world is, and where its parts are. Only name and start are required: a
# part that is left out takes its commands and help with it.
name: barnmud
start: [Village, Castle, Crossroads, Mill Pond]
rest: Village
bank: Village Church
inscription: Village Church
barn: The Old Empty Barn

# A new house stands each night, for "play tonight".
tonight: true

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
    with `travel barn` and to the Ghost's door with `travel house`. `journal` has
    more to do, `map` shows the land, `say WORDS` talks, and `help` lists the rest.
  help: >
    Arm yourself in the haunted house and face its Ghost (`travel house`), try
    your luck in the barn (`travel barn`), then `bank` your haul and lay a lost
    soul to rest (`travel church`). `adventures` lists all that can be won, and
    `journal` the people to ask and the secrets to find.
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

# What help explains, besides commands. If you take a part out of the world, take its
# topic out too.
topics:
  - names: [goal, start, newbie, tutorial, quest, story, rules]
    text: >
      Arm yourself in the haunted house (`travel house`) and beat its Ghost for a
      lantern. Dare the barn for treasure (`travel barn`), and `bank` it at the
      church before your luck turns (`travel church`). When a life is lost, spend
      the lantern to lay its soul to rest. `top` shows who has done best.

      Then there is the kingdom itself: thirty secrets, three more `adventures`, a
      missing king, and a new house each night (`play tonight`). `journal` keeps
      track, and always has something to try next.
  - names: [barn, die, dice, odds]
    text: >
      The barn lies west of the Dark Wood: `travel barn`. Go in, and one fair die
      is rolled. On 1 to 4 there is nothing there. On 5, ten treasures scroll past,
      and you keep each that you can name afterwards; `set scroll 10` gives you
      longer to read them. On 6 you are trapped, and that life ends.
  - names: [house, items, armour, armor]
    text: >
      The haunted house lies east of the Iron Gate: `travel house`. Six pieces of
      war gear lie in its rooms. `get` each one; to carry it is to wear it.
      Everyone finds their own, and you keep yours if you walk out. Have all six
      before you go down to the Ghost. If you are stuck there, ask for a `hint`.
  - names: [ghost, basement]
    text: >
      The Ghost waits in the haunted house, east of the Living Room. There is no
      fighting to do: walk in with all six pieces and you win its lantern, or with
      fewer and you lose 1 health. Either way, the pieces go back to their rooms.
  - names: [lantern]
    text: >
      Beat the Ghost and it leaves you a lantern. You can hold one at a time, and
      it stays with you from life to life. At the church, `release NAME` spends it
      to lay a lost soul to rest.
  - names: [souls, soul, lost]
    text: >
      Every life that ends leaves a soul, which keeps the treasure that it carried.
      `souls` lists them all, and `look NAME` tells one's story. With a lantern,
      `release NAME` at the church lays one to rest, and sends its treasure to its
      owner's bank. Your own must be a day old. A wandering soul also has unfinished
      business: `talk to NAME`, and doing it lays the soul to rest and earns a keepsake.
  - names: [treasure, gold, money]
    text: >
      Treasure comes from the barn, and each day two outer squares hide a piece.
      Adventures give prizes too. What you carry is lost with your life, so `bank` it
      at the church (`travel church`): there it is safe for good, and its worth is
      your standing. See `score` and `top`. The pedlar at the Crossroads takes it for
      titles and things to wear (`wares`), and your standing is none the lower.
  - names: [death, health, hp, dying, lives]
    text: >
      A life starts with 3 health. A hazard costs 1, and so does losing to the Ghost; `rest`
      in the Village heals you. A life ends at 0, or when the barn traps you. You
      start again at once under the same name, with your bank and any lantern, but
      what else you carried is gone.
  - names: [hazards, corpse-lights, danger, fog, dogs]
    text: >
      Three of the outer squares are dangerous, and cost 1 health to enter. The
      squares next to them warn you, and from there `map` marks them with !. There is
      always a way round, which `travel` takes. They move at 00:00 UTC.
  - names: [kingdom, world]
    text: >
      The kingdom is sixteen squares, four by four, and `map` draws it. The church
      is north of the Village, the barn west of the Dark Wood, and the haunted
      house east of the Iron Gate. `look` at whatever a place mentions, and `talk`
      to those who live there. `journal secrets` says which squares still hide a secret.
  - names: [clues, secret, thread, exploring]
    text: >
      Thirty secrets lie in the kingdom's sixteen squares, and none in the barn.
      `look` at what a place mentions, do as it suggests or just `use THING`, and
      ask the people. `search` gives the clues to the square that you are in, and
      `journal` your open threads. A death takes what you carry, but not what you
      know, and whatever you need can be fetched again.
  - names: [people, locals, asking, topics]
    text: >
      Ten of the kingdom's people will `talk`, and each then offers things to ask:
      `ask NAME about TOPIC`. All have views on the barn, the house, the Ghost, the
      souls, the king and each other. `ask NAME` lists what you have heard of so far.
  - names: [majesty, queen, watchman]
    text: >
      Forty years ago the king went into the barn once more. The watchman saw why
      (`play stair`), the queen is waiting (`play dance`), and the ferryman knows the
      way (`play king`). They can be played in any order, and that is the easiest.
  - names: [tonight, nightly, streak, streaks]
    text: >
      At 00:00 UTC a new house stands, the same for everyone: `play tonight`. Your
      first finished run goes on that night's board (`top tonight`), and winning on
      night after night makes a streak.
  - names: [combat, fight, pvp]
    text: >
      There is no combat, and nobody can hurt, rob or block another player. The one
      enemy is the Ghost, and that is settled by what you carry: `help ghost`.
