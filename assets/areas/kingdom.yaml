# The kingdom is a 4 x 4 grid: squares 0 to 15, row by row from the north-west.
# An exit names a room by its title or its id. The store knows a room by its
# id and clients' mappers by its number, so leave those two alone.
area: The Kingdom
rooms:
  - id: gallows-hill
    number: 100
    title: Gallows Hill
    square: 0
    description: >
      Nobody has been hanged here for sixty years, yet the rope is always new.
      It hangs quite straight in the wind, as a rope does with a weight on it.
      The crows have left a space on the beam.
    exits:
      east: Village Church
      south: Dark Wood
    things:
      - names: [rope, noose]
        description: >
          Good hemp, freshly tarred. It creaks, and turns a little to face
          you.
      - names: [crows, crow]
        description: >
          They look you up and down like tailors.
      - names: [beam, gallows]
        description: >
          Each customer has a notch. The last is only pencilled in.

  - id: village-church
    number: 101
    title: Village Church
    square: 1
    description: >
      Every pew has been turned to face the door. Candles burn for the
      missing, so many that the wax has run down the aisle and set like a
      frozen stream. An ancient inscription is cut into the west wall, low
      down, where a child could read it.
    exits:
      east: Sunken Graves
      south: Village
      west: Gallows Hill
    things:
      - names: [inscription, wall, verse]
        description: >
          Eight lines, worn smooth by fingers. The promise is far more worn
          than the warning. You could still read it.
      - names: [pews, pew]
        description: >
          The congregation likes to see what is coming in.
      - names: [candles, candle, wax]
        description: >
          One for each who went west and stayed there. The sexton has set out
          a fresh one, and is trying not to look at you.
    talk:
      - >
        The sexton goes on trimming wicks. "Bank what you have with me before
        you go back there. The dead keep whatever is in their pockets, and it
        does them no good."
      - >
        "Bring a lantern out of that house," says the sexton, "and give me a
        name, and we may release one of them. They do so want to lie down."

  - id: sunken-graves
    number: 102
    title: Sunken Graves
    square: 2
    description: >
      The headstones lean together like people sharing a secret. Each grave
      has a little bell on a string, in case of mistakes. Somebody has gone
      along the rows and stuffed every bell with wool.
    exits:
      east: Broken Watchtower
      south: Castle
      west: Village Church
    things:
      - names: [headstones, headstone, stones, graves, grave]
        description: >
          NOT DEAD BUT SLEEPING, says the nearest. Underneath, in chalk:
          LIGHTLY.
      - names: [bells, bell, wool]
        description: >
          They make no sound at all. They are all moving.
      - names: [string, strings]
        description: >
          It runs down into the turf. You give it the smallest tug, and it
          tugs back.

  - id: broken-watchtower
    number: 103
    title: Broken Watchtower
    square: 3
    description: >
      The top of the tower fell long ago, and the stair winds up into plain
      air. Every night the watchman's boots climb to the last step and keep
      going. His brazier lies in the nettles, still warm.
    exits:
      south: Iron Gate
      west: Sunken Graves
    things:
      - names: [stair, stairs, step, tower]
        description: >
          Ninety steps remain. If you count the footfalls, there are a hundred
          and twelve.
      - names: [brazier, nettles]
        description: >
          It was to be lit if the enemy came. It was lit; but the arrow slits
          all face inward.

  - id: dark-wood
    number: 104
    title: Dark Wood
    square: 4
    description: >
      The pines stand so close that last winter's snow has not yet reached the
      ground. No bird sings. A path runs west to an old barn, and of the many
      footprints on it, not quite all come back.
    exits:
      north: Gallows Hill
      east: Village
      south: Charcoal Camp
      west: The Old Empty Barn
    things:
      - names: [pines, pine, trees, tree]
        description: >
          Every trunk leans away from the west, and some have dragged their
          roots a little.
      - names: [path, footprints, prints]
        description: >
          Going, they are close and careful. Returning, they are a long way
          apart.
        leads: west
      - names: [barn]
        description: >
          A black roof among the branches, to the west. It looks nearer
          whenever you look away.
        leads: west

  - id: village
    number: 105
    title: Village
    square: 5
    description: >
      A dozen cottages huddle round a well, and not one has a window facing
      west. The locals sit outside the inn with their backs to the wall,
      willing to talk. It is the one place in the kingdom where you could rest
      with both eyes shut. A noticeboard hangs in the inn's porch.
    exits:
      north: Village Church
      east: Castle
      south: Crossroads
      west: Dark Wood
    things:
      - names: [locals, local, villagers, people]
        description: >
          They nod kindly enough. One of them is guessing the size of your
          boots. You could talk to them.
      - names: [well]
        description: >
          People drop in pennies and wish to stop thinking about the barn. It
          is nearly full.
      - names: [inn, cottages, cottage]
        description: >
          The inn is called the Safe Return. Rooms are paid for in advance.
      - names: [noticeboard, board, notice board, notices, notice]
        description: >
          Cork, and a great many pins. The landlord takes down each notice when
          its author stops coming back for the answer.
        shows: notices
    talk:
      - >
        "That barn?" An old woman rolls a die along the bench. "Of every six
        who go in, four find nothing, one finds treasure, and one never
        returns. It does not care who you are, or how many times you have been
        lucky."
      - >
        "If it shows you gold, do not grab," says the smith. "Look, and run,
        and name it afterwards. You keep what you can remember."

  - id: castle
    number: 106
    title: Castle
    square: 6
    description: >
      The drawbridge is down, the banners are out, and the table is laid for
      the king's return. He only went to look at a barn. For forty years the
      servants have carried in his supper, and lately the plate has been
      coming back clean.
    exits:
      north: Sunken Graves
      east: Iron Gate
      south: Mill Pond
      west: Village
    things:
      - names: [table, plate, supper]
        description: >
          One place is set. The chair has been pushed back, and there is straw
          on the cushion.
      - names: [banners, banner, drawbridge]
        description: >
          The banners once said WELCOME HOME. The moths have been at them, and
          have left only COME.
      - names: [servants, servant]
        description: >
          They are very old, and walk softly, and bow to something just behind
          you.
    talk:
      - >
        "His Majesty had more gold than he could count," whispers the steward.
        "He went in five times and came out laughing. Then he said, once
        more."

  - id: iron-gate
    number: 107
    title: Iron Gate
    square: 7
    description: >
      The gate is twice your height, and all its spikes point inward. Beyond
      it, to the east, a drive of wet gravel leads to a tall house where
      nobody has lived for years. A curtain upstairs drops back into place.
    exits:
      north: Broken Watchtower
      south: Bitter Orchard
      west: Castle
    things:
      - names: [gate, spikes]
        description: >
          Seven locks hang open on it. All seven were picked from the other
          side.
        leads: east
      - names: [house, curtain, drive, gravel]
        description: >
          You count the windows twice and get two answers. The front door, to
          the east, is already ajar.
        leads: east

  - id: charcoal-camp
    number: 108
    title: Charcoal Camp
    square: 8
    description: >
      Turf mounds smoulder in a clearing, tended by nobody. The burners' coats
      still sit in a ring around the cold pot, keeping the shape of their
      shoulders. All the smoke creeps away towards the barn, whatever the wind
      is doing.
    exits:
      north: Dark Wood
      east: Crossroads
      south: Standing Stones
    things:
      - names: [mounds, mound, turf, smoke]
        description: >
          There were four burners, and they built three mounds. There are
          seven.
      - names: [coats, coat]
        description: >
          Buttoned to the neck. They have shuffled round to make room for you.
      - names: [pot]
        description: >
          Four spoons stand in the porridge.

  - id: crossroads
    number: 109
    title: Crossroads
    square: 9
    description: >
      Four roads meet beneath a signpost with five arms. They used to bury the
      restless here, so that they would not know which way to walk home. A
      pedlar has spread his blanket on the spot, and says the knocking is good
      for trade.
    exits:
      north: Village
      east: Mill Pond
      south: Scarecrow Field
      west: Charcoal Camp
    things:
      - names: [signpost, sign, arms, post]
        description: >
          North for the village, east for the pond, south for the fields, west
          for the burners' camp. The fifth arm points down, and gives the
          distance as six feet.
      - names: [pedlar, blanket]
        description: >
          He sells boots, nearly new, in every size. He would sooner talk than
          say where he gets them.
    talk:
      - >
        "Keep your wits about you on the outer roads," says the pedlar. "The
        bad ground moves at midnight. So do the things worth finding."
      - >
        "The house? Six pieces of war gear, scattered about, and you want them
        all before you try the cellar steps. I knew a man who thought five was
        plenty. These were his."

  - id: mill-pond
    number: 110
    title: Mill Pond
    square: 10
    description: >
      The wheel turns slowly, though the water is as still as slate. The mill
      burned down years ago, but in the pond its reflection is whole, with a
      lamp in the window. Someone down there is drawing the shutters.
    exits:
      north: Castle
      east: Bitter Orchard
      south: Whispering Marsh
      west: Crossroads
    things:
      - names: [wheel, mill]
        description: >
          It comes up dry and goes down dripping.
      - names: [pond, water, reflection]
        description: >
          Your reflection arrives a moment late, and out of breath.
      - names: [lamp, window, shutters]
        description: >
          It looks warm in there. It looks only a step or two down.

  - id: bitter-orchard
    number: 111
    title: Bitter Orchard
    square: 11
    description: >
      The trees bear fruit all year round, and not even the wasps will touch
      it. Every apple has one small bite taken out, including those still in
      bud. A swing is just coming to rest.
    exits:
      north: Iron Gate
      south: Last Ferry
      west: Mill Pond
    things:
      - names: [apples, apple, fruit, trees, tree]
        description: >
          The same bite each time, with a gap where a milk tooth is missing.
      - names: [swing]
        description: >
          The ropes rotted through long ago. The seat has not noticed.

  - id: standing-stones
    number: 112
    title: Standing Stones
    square: 12
    description: >
      Nine grey stones stand in a ring, turned to rock for dancing on a
      Sunday. The grass behind each is worn into a long, curving track. There
      is a gap in the circle about as wide as you are.
    exits:
      north: Charcoal Camp
      east: Scarecrow Field
    things:
      - names: [stones, stone, ring, circle]
        description: >
          You lay a hand on one and wait. After a full minute, it beats once.
      - names: [grass, track]
        description: >
          An inch a year, perhaps. They have not stopped; it is only a very
          slow tune.
      - names: [gap]
        description: >
          The stones on either side are holding out what might be hands.

  - id: scarecrow-field
    number: 113
    title: Scarecrow Field
    square: 13
    description: >
      Nothing has been sown here in living memory, but the scarecrows come up
      every spring. They stand in their furrows by the hundred, all facing the
      other way. At least, they were.
    exits:
      north: Crossroads
      east: Whispering Marsh
      west: Standing Stones
    things:
      - names: [scarecrows, scarecrow]
        description: >
          Sacking and straw, for the most part. A small one at the end of the
          row is wearing your coat.
      - names: [furrows, furrow, field]
        description: >
          Here and there the crown of a hat is just breaking the soil.

  - id: whispering-marsh
    number: 114
    title: Whispering Marsh
    square: 14
    description: >
      A causeway of rotten planks wanders out among the reeds. They repeat
      everything that was ever said here, and most of it is "this way, I
      think". Pale lights keep pace with you on either side.
    exits:
      north: Mill Pond
      east: Last Ferry
      west: Scarecrow Field
    things:
      - names: [reeds, reed, marsh]
        description: >
          You bend to listen, and hear your own voice say something you have
          not said yet.
      - names: [lights, light]
        description: >
          They bob along at the height of a carried lamp, then at the waist,
          then at the ankle, then under.
      - names: [causeway, planks, plank]
        description: >
          The sound planks and the rotten ones have been carefully painted to
          match.

  - id: last-ferry
    number: 115
    title: Last Ferry
    square: 15
    description: >
      The kingdom ends at a jetty and a river with no other side. A ferryman
      waits in the fog, running one finger down a list. He glances up at you,
      turns over several pages, and looks disappointed; then he turns one
      back.
    exits:
      north: Bitter Orchard
      west: Whispering Marsh
    things:
      - names: [ferryman, man]
        description: >
          His hood is full of fog. He seems willing to talk, having had so
          little custom.
      - names: [list, pages]
        description: >
          Many names are ringed in red, and marked DETAINED.
      - names: [river, jetty, fog]
        description: >
          The water goes by without a sound, in both directions.
    talk:
      - >
        "They ought to come to me," says the ferryman, "but that barn does not
        pass them on. If you can free one at the church, do. I have kept their
        seats."

  - id: barn
    number: 116
    title: The Old Empty Barn
    at: {x: -1, y: 1, floor: 0}
    description: >
      It stands in a clearing where nothing grows, much too far from any farm.
      The boards swell and settle, swell and settle, like the ribs of
      something asleep. The door has no lock, only a latch worn bright by
      hopeful hands.
    exits:
      east: Dark Wood
    things:
      - names: [door, latch]
        description: >
          The latch lifts at a touch. You feel round the edge of the door for
          its fellow on the inside, and find only scratches.
      - names: [boards, board, barn]
        description: >
          You put your eye to a knot-hole and see nothing but black. Then it
          blinks.
      - names: [clearing]
        description: >
          Bare earth, swept smooth in long strokes towards the door.
