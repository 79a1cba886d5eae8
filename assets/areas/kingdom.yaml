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
      - names: [rope, noose, hemp]
        description: >
          Good hemp, freshly tarred. It creaks, and turns a little to face
          you.
      - names: [crows, crow, birds]
        description: >
          They look you up and down like tailors.
      - names: [beam, gallows, gibbet, notches, notch]
        description: >
          Each customer has a notch. The last is only pencilled in.
      - names: [hill]
        description: >
          Bald on top, and steeper going up than coming down. Few have been
          able to compare.
      - names: [space]
        description: >
          It is about the width of one crow. They keep glancing from it to
          you.
      - names: [weight]
        description: >
          There is nothing there. It has its boots on.
      - names: [wind]
        description: >
          It tugs at your coat and flattens the grass, and goes carefully
          round the rope.
    actions:
      - do: listen
        say: >
          Creak, and a pause, and creak. One of the crows clears its throat.
      - do: smell
        say: >
          Fresh tar, and somebody's last pipe.
      - do: [pull rope, touch rope]
        say: >
          It is like pulling at a sleeve. "Do you mind?" asks the air.
      - do: [cut rope, untie rope]
        say: >
          You pick at the knot. When you look again, the rope is new.
      - do: [climb gallows, climb rope]
        say: >
          The crows shuffle along to make room. You think better of it.
      - do: [scare crows, feed crows]
        say: >
          They are in no hurry. They will eat later.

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
      - names: [inscription, wall, west wall, verse]
        description: >
          Eight lines, worn smooth by fingers. The promise is far more worn
          than the warning. You could still read it.
      - names: [pews, pew]
        description: >
          The congregation likes to see what is coming in.
      - names: [candles, candle, wicks, wick, missing]
        description: >
          One for each who went west and stayed there. The sexton has set out
          a fresh one, and is trying not to look at you.
      - names: [wax, stream]
        description: >
          Years deep, and quite smooth, but for one line of small bare
          footprints.
      - names: [aisle]
        description: >
          Brides go up it backwards here, so as to keep an eye on the door.
      - names: [door]
        description: >
          Oak, a foot thick, with the village to the south of it. It has been
          mended oftener than it has been opened.
        leads: south
      - names: [church]
        description: >
          It is the only building for miles with a west wall that anyone looks
          at.
      - names: [crypt, bank, vault]
        description: >
          The sexton keeps it locked, and what you bank there is safe for
          good. The other depositors are very quiet.
    creatures:
      - name: Sexton
        names: [priest, verger, banker]
        description: >
          A long, stooped man with wax on his cuffs. He has dug very few
          graves, and it preys on him.
        talk:
          - >
            The sexton goes on trimming wicks. "Bank what you have with me before
            you go back there. The dead keep whatever is in their pockets, and it
            does them no good."
          - >
            "Bring a lantern out of that house," says the sexton, "and give me a
            name, and we may release one of them. They do so want to lie down."
    actions:
      - do: listen
        say: >
          The candles flutter, one after another, as if a roll were being
          called.
      - do: smell
        say: >
          Beeswax, cold stone and damp hymn books.
      - do: [pray, kneel]
        say: >
          You pray. There is a listening sort of silence, but it comes from
          the west.
      - do: [sit, sit on pew]
        say: >
          You sit and watch the door with everybody else. There is nobody
          else.
      - do: light candle
        say: >
          "Not that one," the sexton murmurs. "Not yet."
      - do: [blow out candle, snuff candle]
        say: >
          The flame ducks. Somebody is still using it.
      - do: enter crypt
        say: >
          The sexton shakes his head. He will bank your treasure down there,
          but he does not take the living.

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
      - names: [headstones, headstone, stones, stone, gravestones, gravestone]
        description: >
          NOT DEAD BUT SLEEPING, says the nearest. Underneath, in chalk:
          LIGHTLY.
      - names: [graves, grave, turf]
        description: >
          Each has sunk in the middle, like a bed that is slept in.
      - names: [bells, bell]
        description: >
          They make no sound at all. They are all moving.
      - names: [wool]
        description: >
          Grey, and tightly packed. Whoever did it only wanted one night's
          sleep.
      - names: [string, strings]
        description: >
          It runs down into the turf. You give it the smallest tug, and it
          tugs back.
      - names: [rows, row]
        description: >
          Dead straight, except where somebody has turned over.
    actions:
      - do: listen
        say: >
          Nothing at all. It is a very busy sort of nothing.
      - do: smell
        say: >
          Wet earth, freshly turned from underneath.
      - do: ring bell
        say: >
          It goes "tup". All along the row, the other strings go still to
          listen.
      - do: pull string
        say: >
          Two tugs come back, and then a long, hopeful one.
      - do: [pull wool, remove wool]
        say: >
          You tease out a wisp, hear the beginning of the noise, and push it
          back in.
      - do: [dig, dig grave, open grave]
        say: >
          There is no need. They are doing that from their end.
      - do: pray
        say: >
          You ask that they may rest. "We are trying," says the grass.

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
      - names: [stair, stairs, staircase, step, steps]
        description: >
          Ninety steps remain. If you count the footfalls, there are a hundred
          and twelve.
      - names: [tower, watchtower]
        description: >
          Built to see trouble coming. It saw it.
      - names: [top, rubble]
        description: >
          It lies where it fell. The weathercock still works, and points west.
      - names: [air]
        description: >
          Just above the last step it is slightly worn.
      - names: [boots]
        description: >
          Hobnailed, and well cared for. They stand at the foot of the stair,
          waiting for their shift.
      - names: [watchman]
        description: >
          There is nothing of him above the boots. He has never been relieved.
      - names: [brazier]
        description: >
          It was to be lit if the enemy came. It was lit; but the arrow slits
          all face inward.
      - names: [nettles, nettle]
        description: >
          They have grown up all round the brazier, and hold out their leaves
          to it.
      - names: [arrow slits, slits, slit]
        description: >
          From any one of them, you could cover the spot where you are
          standing.
    actions:
      - do: listen
        say: >
          High overhead, where there is no tower, someone calls that all is
          well. He does not sound sure.
      - do: smell
        say: >
          Hot iron and boot polish.
      - do: [climb, climb stair, climb tower, enter tower]
        say: >
          You climb all ninety steps. The ninety-first feels perfectly solid,
          and that is when you come down.
      - do: light brazier
        say: >
          It has been lit once. Nobody came then, either.
      - do: [touch brazier, warm hands]
        say: >
          You warm your hands. Someone moves over to let you.
      - do: wear boots
        say: >
          They are occupied.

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
      - names: [pines, pine, trees, tree, trunks, roots]
        description: >
          Every trunk leans away from the west, and some have dragged their
          roots a little.
      - names: [wood, dark wood, woods, forest]
        description: >
          It was called that before the trees came.
      - names: [path]
        description: >
          Well trodden, and it slopes a little towards the barn from both
          ends.
        leads: west
      - names: [footprints, footprint, prints]
        description: >
          Going, they are close and careful. Returning, they are a long way
          apart.
        leads: west
      - names: [barn, old barn, roof]
        description: >
          A black roof among the branches, to the west. It looks nearer
          whenever you look away.
        leads: west
      - names: [snow, branches]
        description: >
          It hangs high in the branches, grey with age. Under it is the winter
          before.
      - names: [ground, needles]
        description: >
          A foot of brown needles, which swallow the sound of your steps and
          give it back a little later.
      - names: [birds, bird]
        description: >
          There are hundreds, in rows, with their beaks shut.
    actions:
      - do: listen
        say: >
          No bird, and no wind. To the west, something large breathes in.
      - do: smell
        say: >
          Resin, and under it, sweet old hay.
      - do: climb tree
        say: >
          Ten feet up, you find that the birds are all looking at you. You
          climb down quietly.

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
      - names: [locals, local, villagers, villager, people]
        description: >
          They nod kindly enough. One of them is guessing the size of your
          boots. You could talk to them.
      - names: [well]
        description: >
          People drop in pennies and wish to stop thinking about the barn. It
          is nearly full.
      - names: [pennies, penny]
        description: >
          Other people's wishes, and none of them has worked. They are best
          left.
      - names: [inn, pub, tavern, porch]
        description: >
          The inn is called the Safe Return. Rooms are paid for in advance.
      - names: [cottages, cottage]
        description: >
          Low, thatched and very close together. Each is trying to be the one
          in the middle.
      - names: [windows, window]
        description: >
          North, south and east. On the west side, even the mouseholes have
          been stopped.
      - names: [wall, bench]
        description: >
          Both are polished by generations of people making sure of what is
          behind them.
      - names: [die]
        description: >
          Yellow bone. Four faces are blank, one is gilded, and she keeps her
          thumb over the sixth.
      - names: [village]
        description: >
          It has a well, an inn, and slightly fewer people every year.
      - names: [fire, hearth]
        description: >
          It glows through the inn's door, and throws only the shadows that it
          should. You could rest by it.
      - names: [noticeboard, board, notice board, notices, notice]
        description: >
          Cork, and a great many pins. The landlord takes down each notice when
          its author stops coming back for the answer.
        shows: notices
    creatures:
      - name: Old Woman
        names: [woman, lady, crone]
        description: >
          She has kept count of everyone who ever went west, and has never
          needed more than the one die.
        talk:
          - >
            "That barn?" An old woman rolls a die along the bench. "Of every six
            who go in, four find nothing, one finds treasure, and one never
            returns. It does not care who you are, or how many times you have been
            lucky."
      - name: Smith
        names: [blacksmith]
        description: >
          Broad, scorched and slow of speech. He went in once, and still
          recites the list in his sleep.
        talk:
          - >
            "If it shows you gold, do not grab," says the smith. "Look, and run,
            and name it afterwards. You keep what you can remember."
    actions:
      - do: listen
        say: >
          A die rattles along the bench. Everybody stops talking until it
          lands.
      - do: smell
        say: >
          Woodsmoke, bread and beer. You had forgotten that air could do that.
      - do: enter inn
        say: >
          You put your head in. There is a good fire, where you could rest,
          and a shelf of tankards that are being kept for people.
      - do: [enter cottage, knock, knock on door]
        say: >
          A bolt slides home, and then, after some thought, another.
      - do: [drink, drink from well, drink water]
        say: >
          It tastes strongly of pennies.
      - do: [buy drink, buy beer, buy ale]
        say: >
          "Pay when you come back," calls the landlord. The locals enjoy that
          very much.
      - do: [wish, make wish]
        say: >
          You wish to stop thinking about the barn. There it is again.
      - do: [climb well, enter well]
        say: >
          You stand on the pennies, up to your knees in the well. The locals
          have seen it before.
      - do: roll die
        say: >
          The old woman rolls it for you, looks, and covers it with her hand.
          "It is only a game, dear."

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
      - names: [table, chair, cushion]
        description: >
          One place is set. The chair has been pushed back, and there is straw
          on the cushion.
      - names: [plate, supper]
        description: >
          Wiped quite clean. The knife and fork have not been touched.
      - names: [banners, banner]
        description: >
          The banners once said WELCOME HOME. The moths have been at them, and
          have left only COME.
      - names: [drawbridge, bridge, moat]
        description: >
          It has been down so long that the chains have taken root. Wisps of
          hay lead across it, going in.
      - names: [servants, servant]
        description: >
          They are very old, and walk softly, and bow to something just behind
          you.
      - names: [castle]
        description: >
          It has never fallen to an enemy. It has only been left.
      - names: [king, majesty]
        description: >
          He is expected at any moment. His portrait shows a man who is sure
          that he is on a lucky streak.
      - names: [barn]
        description: >
          It cannot be seen from here. They have had that side of the view
          bricked up.
      - names: [straw]
        description: >
          Still springing back into shape.
    creatures:
      - name: Steward
        names: [butler]
        description: >
          He holds a watch in one hand and a warm dressing gown in the other.
          He has worn out eleven dressing gowns.
        talk:
          - >
            "His Majesty had more gold than he could count," whispers the steward.
            "He went in five times and came out laughing. Then he said, once
            more."
    actions:
      - do: listen
        say: >
          A gong sounds for supper. Some way off, a chair scrapes.
      - do: smell
        say: >
          Roast goose, mothballs and a whiff of the farmyard.
      - do: [enter castle, cross drawbridge]
        say: >
          You cross over, and the whole household looks up. You cannot bear
          their faces, and come out again.
      - do: [sit, sit on chair, sit at table]
        say: >
          The steward coughs. You were about to sit on His Majesty.
      - do: [eat, eat supper]
        say: >
          You are too late. Everybody always is.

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
      - names: [gate, iron gate, locks, lock]
        description: >
          Seven locks hang open on it. All seven were picked from the other
          side.
        leads: east
      - names: [spikes, spike]
        description: >
          They are worn bright at the tips, and a scrap of old nightgown
          flutters from one.
      - names: [house, haunted house, windows, window]
        description: >
          You count the windows twice and get two answers. The front door, to
          the east, is already ajar.
        leads: east
      - names: [front door, door]
        description: >
          It opens a little wider, so as not to seem eager.
        leads: east
      - names: [drive, driveway, gravel, path]
        description: >
          It has not rained. The gravel crunches now and then, on its own
          account.
        leads: east
      - names: [curtain, curtains, upstairs]
        description: >
          It hangs perfectly still. There are four fingers round the edge of
          it.
    actions:
      - do: listen
        say: >
          Deep in the house, someone runs downstairs to get ready.
      - do: smell
        say: >
          Rust, wet laurel and cellars.
      - do: [knock, knock on gate, knock on door]
        say: >
          The house knocks back, from rather low down. The way in is east.
      - do: [close gate, lock gate]
        say: >
          You snap a lock shut. There is a small, patient scratching, and it
          falls open.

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
      - names: [mounds, mound, turf]
        description: >
          There were four burners, and they built three mounds. There are
          seven.
      - names: [smoke]
        description: >
          It keeps low, and goes north between the trees like a dog that has
          been called.
        leads: north
      - names: [coats, coat, shoulders, ring]
        description: >
          Buttoned to the neck. They have shuffled round to make room for you.
      - names: [burners, burner]
        description: >
          They cannot have gone far without their coats.
      - names: [pot]
        description: >
          Four spoons stand in the porridge.
      - names: [porridge, spoons, spoon]
        description: >
          Stone cold. There is a little less each time you look.
      - names: [camp, clearing, charcoal]
        description: >
          Everything has been left tidy, by people who thought that they would
          be a minute.
      - names: [wind]
        description: >
          It blows from the west, and the smoke walks straight into it.
      - names: [barn]
        description: >
          It is away beyond the wood. You have only to watch the smoke.
    actions:
      - do: listen
        say: >
          The mounds tick and settle. One of them coughs.
      - do: smell
        say: >
          Woodsmoke, mostly.
      - do: [sit, sit with coats]
        say: >
          You sit a moment. Your coat seems to like it here, and you get up
          while it still will.
      - do: [eat, eat porridge]
        say: >
          You reach for a spoon. A sleeve is laid gently on your arm.
      - do: wear coat
        say: >
          It is still being worn.
      - do: [dig, dig mound]
        say: >
          You lift a turf, and put it back, and beg its pardon.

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
      - names: [signpost, sign, arms, arm, post]
        description: >
          North for the village, east for the pond, south for the fields, west
          for the burners' camp. The fifth arm points down, and gives the
          distance as six feet.
      - names: [roads, road, crossroads]
        description: >
          They go north, east, south and west, and each looks glad to be
          going.
      - names: [blanket, spot]
        description: >
          Pegged down firmly at all four corners. Now and then it bulges.
      - names: [boots, boot, wares]
        description: >
          They stand in pairs, by size. There is a gap where yours would go.
      - names: [restless, ground]
        description: >
          They have been down there a long time, and have narrowed it to two
          roads.
      - names: [knocking]
        description: >
          It makes the boots jump, which catches the eye.
    creatures:
      - name: Pedlar
        names: [peddler, merchant, trader, man]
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
    actions:
      - do: [listen, listen to knocking]
        say: >
          Three knocks, a pause, and a muffled request for directions.
      - do: smell
        say: >
          Dust and old leather. Some of the boots are still warm.
      - do: [buy, buy boots, wear boots]
        say: >
          "I could not take your money," says the pedlar, eyeing your feet. "I
          should only be getting them back."
      - do: [sell, sell boots]
        say: >
          "No hurry," says the pedlar. "They will come to me."
      - do: knock
        say: >
          You rap on the ground. There is a startled silence, and then: "Who
          is there?"
      - do: dig
        say: >
          The pedlar asks you not to let out the stock.
      - do: follow road
        say: >
          There are four to choose from: north, east, south and west. The
          fifth will keep.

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
      - names: [wheel, mill wheel]
        description: >
          It comes up dry and goes down dripping.
      - names: [mill, ruin]
        description: >
          Up here it is four black walls. It has simply moved downstairs.
      - names: [pond, mill pond, water, reflection]
        description: >
          Your reflection arrives a moment late, and out of breath.
      - names: [lamp, window]
        description: >
          It looks warm in there. It looks only a step or two down.
      - names: [shutters, shutter]
        description: >
          One is closed. The other is being held, in case you are coming.
      - names: [someone, miller]
        description: >
          A floury shape, with its face turned up. It is wondering how you can
          breathe out there.
    actions:
      - do: listen
        say: >
          The wheel creaks. From under the water comes the comfortable rumble
          of millstones.
      - do: smell
        say: >
          Wet ash, and new bread.
      - do: [swim, dive, swim in pond, enter pond, enter mill]
        say: >
          You put in one foot. It is dry down there, and someone takes your
          boot to clean it. You snatch it back.
      - do: [drink, drink water]
        say: >
          It tastes of smoke.
      - do: touch water
        say: >
          There is no ripple. It is like touching a window.
      - do: [turn wheel, stop wheel]
        say: >
          You lean on it. Down in the pond, someone leans the other way.
      - do: fish
        say: >
          Something takes the end of your bootlace, ties it in a bow, and lets
          go.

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
      - names: [apples, apple, fruit, bite]
        description: >
          The same bite each time, with a gap where a milk tooth is missing.
      - names: [trees, tree, orchard]
        description: >
          Old and stooped, with their lowest branches held out at the height
          of a child.
      - names: [buds, bud]
        description: >
          You unfold one. It is already there.
      - names: [wasps, wasp]
        description: >
          They go round by the road.
      - names: [swing, seat, ropes]
        description: >
          The ropes rotted through long ago. The seat has not noticed.
    actions:
      - do: listen
        say: >
          Someone is counting to a hundred, and has got to ninety-eight.
      - do: smell
        say: >
          Blossom and cider, both at once.
      - do: [eat, eat apple, bite apple]
        say: >
          You raise one to your mouth. "That is mine," says someone, at about
          your elbow.
      - do: [swing, sit, sit on swing]
        say: >
          You sit, and it holds. Two small hands settle in the middle of your
          back, and you get off.
      - do: push swing
        say: >
          It is heavier than it looks. "Higher," it says.
      - do: [climb tree, shake tree]
        say: >
          Something above you giggles, and moves to the next tree.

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
      - names: [stones, stone, standing stones, rock, dancers]
        description: >
          You lay a hand on one and wait. After a full minute, it beats once.
      - names: [ring, circle]
        description: >
          It was a dance for ten.
      - names: [grass, track]
        description: >
          An inch a year, perhaps. They have not stopped; it is only a very
          slow tune.
      - names: [gap]
        description: >
          The stones on either side are holding out what might be hands.
      - names: [hands, hand]
        description: >
          Lichen has given them gloves.
    actions:
      - do: listen
        say: >
          One note, very deep. It has been going on since before you were
          born.
      - do: smell
        say: >
          Rain on stone, and a trace of lavender water.
      - do: [touch stone, push stone]
        say: >
          It is as warm as a cheek. You feel it begin to lead.
      - do: [enter gap, enter circle, stand in gap]
        say: >
          You step in, and your feet feel wonderfully heavy. When you step
          out, your hair needs cutting.
      - do: count stones
        say: >
          Nine. Then you count again, and stop yourself at ten.
      - do: climb stone
        say: >
          One does not climb a lady.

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
      - names: [scarecrows, scarecrow, sacking, straw]
        description: >
          Sacking and straw, for the most part. A small one at the end of the
          row is wearing your coat.
      - names: [furrows, furrow, soil]
        description: >
          Here and there the crown of a hat is just breaking the soil.
      - names: [field]
        description: >
          Good land, and a heavy crop. Nobody has cared to find out what
          happens at harvest.
      - names: [hat, hats]
        description: >
          It will be up by Easter.
      - names: [coat]
        description: >
          It has your buttons, and the tear that you have not made yet.
    actions:
      - do: listen
        say: >
          A dry rustle, which stops whenever you turn round.
      - do: smell
        say: >
          Mouldy straw, and your own soap.
      - do: [touch scarecrow, push scarecrow]
        say: >
          It sways away from you, and then sways back rather further.
      - do: count scarecrows
        say: >
          You make it three hundred and six. The nearest makes it three
          hundred and seven.
      - do: [dig, pull hat]
        say: >
          You loosen the soil round a hat. It says that it is not ready.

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
      - names: [reeds, reed]
        description: >
          You bend to listen, and hear your own voice say something you have
          not said yet.
      - names: [marsh, bog, mud, water]
        description: >
          It looks exactly like a lawn, and has had a great deal of practice.
      - names: [lights, light, pale lights]
        description: >
          They bob along at the height of a carried lamp, then at the waist,
          then at the ankle, then under.
      - names: [causeway, planks, plank]
        description: >
          The sound planks and the rotten ones have been carefully painted to
          match.
    actions:
      - do: [listen, listen to reeds]
        say: >
          "This way, I think." "Are you sure?" "It is only up to my knees."
          "This way, I think."
      - do: smell
        say: >
          Bad eggs and lamp oil.
      - do: follow lights
        say: >
          They brighten, and draw off over the deepest part. You stay on the
          planks, and they dim again.
      - do: [follow causeway, cross causeway]
        say: >
          It wanders about, and comes back. The sound ways out are north, east
          and west.
      - do: [swim, wade, enter marsh]
        say: >
          You try it with one foot. The reeds get ready to remember what you
          say.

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
      - names: [list, pages, page]
        description: >
          Many names are ringed in red, and marked DETAINED.
      - names: [river, water]
        description: >
          The water goes by without a sound, in both directions.
      - names: [jetty, pier]
        description: >
          The planks are worn on one side only. Nobody has needed the other.
      - names: [fog, mist]
        description: >
          It stands a little way off the bank, in rows, like people waiting to
          meet a boat.
      - names: [ferry, last ferry, boat, seats]
        description: >
          Long, black and low in the water, though it is empty. Every seat has
          a card on it.
      - names: [hood]
        description: >
          It turns to follow you. A little fog slops out.
      - names: [finger]
        description: >
          Mostly knuckle. He licks it to turn the page, with what you cannot
          tell.
      - names: [kingdom]
        description: >
          It stops here, with a neat hem.
    creatures:
      - name: Ferryman
        names: [man, boatman]
        description: >
          His hood is full of fog. He seems willing to talk, having had so
          little custom.
        talk:
          - >
            "They ought to come to me," says the ferryman, "but that barn does not
            pass them on. If you can free one at the church, do. I have kept their
            seats."
    actions:
      - do: listen
        say: >
          A page turns. Far out, someone calls "Over!" from where the other
          side is not.
      - do: smell
        say: >
          Nothing whatever. It is your first time.
      - do: [enter ferry, board ferry, cross river, pay ferryman]
        say: >
          The ferryman checks his list again. "Not today," he says, and then,
          "No. That is a seven."
      - do: [swim, swim in river, enter river]
        say: >
          "I should wait for the boat," says the ferryman. "It comes to the
          same thing, but drier."
      - do: [drink, drink water]
        say: >
          You cup a little in your hand, and forget what you wanted it for.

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
      - names: [boards, board, barn, old barn, ribs, knot-hole]
        description: >
          You put your eye to a knot-hole and see nothing but black. Then it
          blinks.
      - names: [clearing, earth]
        description: >
          Bare earth, swept smooth in long strokes towards the door.
      - names: [lock]
        description: >
          There is none. It has never had any trouble keeping people in.
      - names: [farm]
        description: >
          There never was one. Nobody built this to keep hay in.
      - names: [scratches]
        description: >
          They go up about as high as you can reach.
