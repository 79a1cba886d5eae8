# The kingdom is a 4 x 4 grid: squares 0 to 15, row by row from the north-west.
# An exit names a room by its title or its id. The store knows a room by its
# id and clients' mappers by its number, so leave those two alone.
# It knows a secret by its name, too. Words in [brackets] can be asked about.
area: The Kingdom

# The adventures, the shop and the errands set these.
flags: [relieved the watch, danced with the queen, found the king, bought something, helped a soul]

# A death takes these, so whatever gives one must be ready to give it again.
items:
  - name: wisp of wool
    description: >
      Grey, and stiff with candle wax. It was once part of a vest.
  - name: pinch of gilt
    names: [dust, gold dust]
    description: >
      Finer than flour, and under a fingernail it curls like a tiny shaving.
  - name: live ember
    names: [coal]
    description: >
      It glows steadily in its dock leaf, and is looking for a fire to report
      to.
  - name: tin spoon
    description: >
      Worn flat on one side by forty years of not quite eating. It would catch
      the eye of a crow.
  - name: milk tooth
    description: >
      Very small, with a shred of apple on it.
  - name: sprig of lavender
    description: >
      It has been kept warm in a dressing gown, and is addressed to the queen.

# Of the threads with one name, the journal shows the first that holds. It opens
# with the first few that are open, so the most pressing come first.
threads:
  - name: The people of the kingdom
    unless: met the old woman
    text: >
      Everybody here knows a piece of something. Begin in the Village: `go to
      village`, `talk`, and `ask NAME about` whatever they mention.
  - name: The people of the kingdom
    unless: met the sexton
    text: >
      The sexton keeps the church, north of the Village, and has something on
      his conscience. `go to church` and `talk to sexton`.
  - name: The people of the kingdom
    unless: met the steward
    text: >
      The steward is still expecting the king. `go to castle` and `talk to
      steward`.
  - name: The people of the kingdom
    unless: met the pedlar
    text: >
      The pedlar hears everything, some of it from below. `go to crossroads`
      and `talk to pedlar`.
  - name: The people of the kingdom
    unless: met the ferryman
    text: >
      The ferryman has a list, and you are on it. `go to last ferry` and `talk
      to ferryman`.
  - name: The wool in the bells
    needs: One night's sleep
    unless: What the bells are ringing
    text: >
      The sexton has given you leave to ring one of the bells in the Sunken
      Graves.
  - name: The wool in the bells
    needs: wisp of wool
    unless: One night's sleep
    text: >
      The wool has candle wax in it. Somebody with wax on his cuffs should be
      asked about it.
  - name: The wool in the bells
    needs: heard of the bells
    unless: One night's sleep
    text: >
      Who stuffed the bells in the Sunken Graves? A wisp of the wool would be
      evidence.
  - name: The old woman's die
    needs: asked about the die
    unless: The die recut
    text: >
      Every ten years she takes her die to the smith. He could be asked about
      it.
  - name: The old woman's die
    needs: seen the die
    unless: The die recut
    text: >
      Four of its faces have been filed. She is in the Village, and could be
      asked about it.
  - name: Gold dust
    needs: pinch of gilt
    unless: The smith's opinion
    text: >
      The smith in the Village could be asked about this gilt.
  - name: Gold dust
    needs: Gold on the west wind
    unless: The smith's opinion
    text: >
      You have lost your pinch of gilt, but there is more on the weathercock
      at the Broken Watchtower.
  - name: The king's name
    needs: The name in the reeds
    unless: His Majesty's name
    text: >
      It is Osmund. The steward at the Castle would give a good deal to be
      asked about it now.
  - name: The king's name
    needs: The name in the reeds
    unless: Staying
    text: >
      The ferryman could look up Osmund in his list.
  - name: The king's name
    needs: wondered at the name
    unless: The name in the reeds
    text: >
      Nobody remembers it. But the voices in the Whispering Marsh keep all
      that was ever said there, and could be asked.
  - name: The child's tooth
    needs: milk tooth
    unless: The milk tooth
    text: >
      You have a milk tooth. Every apple in the Bitter Orchard shows whose it
      is.
  - name: The child's tooth
    needs: The crows' price
    unless: The milk tooth
    text: >
      You have lost the tooth. The crows on Gallows Hill will have picked it
      up, and might trade again.
  - name: The child's tooth
    needs: [seen the crows' hoard, tin spoon]
    unless: The milk tooth
    text: >
      The crows on Gallows Hill would give a tooth for this spoon.
  - name: The child's tooth
    needs: seen the crows' hoard
    unless: The milk tooth
    text: >
      The crows on Gallows Hill have a tooth, and want a spoon. There are
      spoons in the pot at the Charcoal Camp.
  - name: The child's tooth
    needs: heard of the tooth
    unless: The milk tooth
    text: >
      The child thinks that a crow had it. There are crows to look at on
      Gallows Hill.
  - name: The cold pot
    needs: live ember
    unless: Hot porridge
    text: >
      This ember would light a fire. There is one laid at the Charcoal Camp.
  - name: The cold pot
    needs: seen the cold pot
    unless: Hot porridge
    text: >
      The fire at the Charcoal Camp wants an ember, and the brazier at the
      Broken Watchtower is still warm.
  - name: The miller's lad
    needs: The way home
    unless: Two at the window
    text: >
      Wat has set off for the Mill Pond. You could talk to the miller, and see
      whether he got there.
  - name: The miller's lad
    needs: the miller's message
    unless: The way home
    text: >
      Knock at the Crossroads, and tell Wat that home is east.
  - name: The miller's lad
    needs: heard the knocking
    unless: The way home
    text: >
      Wat, under the Crossroads, comes from somewhere with a wheel and a smell
      of bread. His master could be asked about him.
  - name: The miller's lad
    needs: heard of the lad
    unless: The way home
    text: >
      The miller has lost his lad. Somebody is knocking at the Crossroads, and
      you could knock back.
  - name: The best room
    needs: heard of the family
    unless: Seven locks
    text: >
      The family never came for their room. The locks on the Iron Gate might
      show what kept them.
  - name: The queen's lavender
    needs: sprig of lavender
    unless: The tenth dancer
    text: >
      Put it in the gap at the Standing Stones.
  - name: The queen's lavender
    needs: heard of the queen
    unless: The tenth dancer
    text: >
      You have lost the sprig. The steward has more, if he is asked about the
      queen.
  - name: The watchman
    unless: relieved the watch
    text: >
      Nobody has told him that he can come down. Go up from the Broken
      Watchtower, or `play stair`.
  - name: Unfinished business
    unless: helped a soul
    text: >
      Each wandering soul has left something undone. When you meet one, `talk
      to NAME`. `errands` says where to look.
  - name: The slow dance
    unless: danced with the queen
    text: >
      There is room for one more at the Standing Stones. Go south from there,
      or `play dance`.
  - name: What became of the king
    unless: found the king
    text: >
      The ferryman knows a way round to the back of the barn. It is the
      hardest road: south from the Last Ferry, or `play king`.
  - name: Something to wear
    unless: bought something
    text: >
      The pedlar at the Crossroads takes treasure for titles and finery:
      `wares`.
  - name: Tonight's house
    text: >
      A new one stands each night, the same for everybody: `play tonight`.

finale:
  name: Keeper of Secrets
  art: secrets
  text: >
    All over the kingdom, things stop pretending. The crows take off their
    hats, the bells ring once through their wool, and the reeds say your name,
    correctly. The old woman moves along the bench to make room. "Thirty," she
    says. "That is all of them, dear, and now you are from here." Far to the
    west, somebody pauses in his work, and then goes on a little faster.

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
      - names: [rope, noose, hemp, knot, halter, tar]
        description: >
          Good hemp, freshly tarred. It creaks, and turns a little to face
          you.
      - names: [crows, crow, birds, raven, ravens, rooks, beaks]
        description: >
          They look you up and down like tailors.
        looking:
          - unless: The crows' price
            say: >
              One is sitting on something small and white, like a milk tooth.
              The rest are trying to eat soup out of a puddle, and looking
              wistfully south, to where the charcoal burners have spoons.
            set: seen the crows' hoard
          - needs: The crows' price
            say: >
              They are taking turns with the spoon.
      - names: [beam, gallows, gibbet, scaffold, crossbeam, oak, wood]
        description: >
          Good oak, worn smooth in one place. Each customer has a notch.
      - names: [hill, slope, hilltop]
        description: >
          Bald on top, and steeper going up than coming down. Few have been
          able to compare.
      - names: [space]
        description: >
          It is about the width of one crow. They keep glancing from it to
          you.
      - names: [weight, hangman, body, corpse, hanged man, boots]
        description: >
          There is nothing there. It has its boots on.
      - names: [wind, breeze]
        description: >
          It tugs at your coat and flattens the grass, and goes carefully
          round the rope.
      - names: [notches, notch, pencil, marks, mark]
        description: >
          Each customer has one. The last is only pencilled in, and the wood
          under it is furry with rubbing out.
        looking:
          - unless: The pencilled notch
            say: >
              It would come off with a thumb, if you were to rub it.
      - names: [grass, ground]
        description: >
          It lies flat in the wind, but for one patch under the rope that has
          never had a foot on it.
      - names: [puddle, soup]
        description: >
          Rainwater, with a leaf in it for flavour. The crows have laid it for
          six.
      - names: [hoard, nest, buttons, pins, bottle tops]
        description: >
          All that the kingdom has dropped, sorted by shine. The crows would
          sooner be looked at themselves.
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
      - do: [rub notch, erase notch, touch notch, rub out notch, remove notch]
        say: >
          You rub it out. Under it are the dents of hundreds more, each with a
          tiny note: BARN. BARN. BARN. "Sixty years," sighs the air at the end
          of the rope, "and it has poached every one. I only hang here to keep
          my hand in."
        set: The pencilled notch
      - do: scare crows
        say: >
          They are in no hurry. They will eat later.
      - do: [give spoon to crows, give tin spoon, feed crows, trade with crows, swap spoon, show spoon, throw spoon, put spoon on beam]
        needs: tin spoon
        unless: The milk tooth
        say: >
          The spoon goes along the beam from beak to beak, and a milk tooth
          comes back. You notice that their hoard has buttons, pins and bottle
          tops, but not a speck of gold. "Bait," explains the oldest crow.
        take: tin spoon
        give: milk tooth
        set: The crows' price
      - do: [give spoon to crows, give tin spoon, feed crows, trade with crows, swap spoon, show spoon, throw spoon, put spoon on beam]
        needs: The crows' price
        unless: [milk tooth, The milk tooth]
        say: >
          They have found the tooth again, among your effects. A bargain is a
          bargain.
        give: milk tooth
      - do: [give spoon to crows, give tin spoon, feed crows, trade with crows, swap spoon, show spoon, throw spoon, put spoon on beam]
        needs: The crows' price
        say: >
          They have a spoon. They cannot think what else there is.
      - do: [give spoon to crows, give tin spoon, feed crows, trade with crows, swap spoon, show spoon, throw spoon, put spoon on beam]
        say: >
          They look at your empty hands. One shows you a milk tooth, mimes
          eating with a spoon, and nods to the south, where the charcoal
          burners are.
        set: seen the crows' hoard
      - do: [talk to crows, ask crows about tooth, ask crows for tooth]
        unless: The crows' price
        say: >
          "Tooth for a spoon," says the oldest. "Burners have spoons. South,
          and south again." The others pretend that it only coughed.
        set: seen the crows' hoard
        else: >
          "Later," says the oldest, comfortably.
      - do: [count notches, count marks, count customers]
        say: >
          Two hundred and six, cut deep, and then one in pencil. The crows do
          not count that one, since it would rub out.
      - do: count crows
        say: >
          Eleven, and the space. They count you, and it does not take them
          long.
      - do: [swing rope, swing on rope, push rope, shake rope, ring rope, push weight, touch weight]
        say: >
          It swings, with a good deal more behind it than a rope should have.
          "Thank you," says the air. "One gets stiff."
      - do: ask hangman about rope
        say: >
          "I am not really here," says the air. "I only come in to keep the
          notches up to date."
      - do: [sit, sit on beam, sit in space, sit with crows]
        say: >
          The crows shuffle up, and one of them tucks a leaf under its chin.
          You find that you are not tired.
      - do: [wear noose, put head in noose, hang myself]
        say: >
          "One at a time," says the air.
      - do: [dig, dig hill]
        say: >
          An inch down you come to a small card. It says RESERVED.
      - do: [pray, kneel]
        say: >
          You begin. The crows have heard it so often that they come in on the
          amen.
      - do: [drink, drink from puddle, eat soup]
        say: >
          The crows watch to see how you manage without a spoon.
      - do: climb hill
        say: >
          You are at the top. From here there are the roads, and the short
          way.
      - do: [knock, knock on beam, touch beam]
        say: >
          You touch wood. It has been tried here before.
    secrets:
      - name: The pencilled notch
        clue: >
          The last notch on the beam is only pencilled in, and pencil rubs
          out.
        text: >
          The hangman has pencilled in his next customer hundreds of times,
          and the barn has always got there first. He keeps the rope new, and
          tries it himself.
      - name: The crows' price
        clue: >
          The crows are sitting on something. They look as if they would
          trade.
        text: >
          The crows keep whatever the kingdom drops, and had always wanted a
          spoon. They will not go near the gold that blows from the barn. They
          say that it is bait.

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
      - names: [inscription, wall, west wall, verse, writing, words, lines, carving, poem, warning, promise]
        description: >
          Eight lines, worn smooth by fingers. The promise is far more worn
          than the warning. You could still read it.
      - names: [pews, pew, bench, benches, seats, seat]
        description: >
          The congregation likes to see what is coming in.
      - names: [candles, candle, wicks, wick, missing, flames, flame, ranks, rank]
        description: >
          One for each who went west and stayed there. The sexton has set out
          a fresh one, and is trying not to look at you.
        looking:
          - unless: Fewer candles
            say: >
              They stand in four ranks, one for each ten years, and the ranks
              are not alike. It might be worth counting them.
      - names: [wax, stream, floor]
        description: >
          Years deep, and quite smooth, but for one line of small bare
          footprints.
      - names: [child, children]
        description: >
          There is none here now. One has been, and left footprints in the
          wax.
      - names: [aisle, nave]
        description: >
          Brides go up it backwards here, so as to keep an eye on the door.
      - names: [door, doors, doorway]
        description: >
          Oak, a foot thick, with the village to the south of it. It has been
          mended oftener than it has been opened.
        leads: south
      - names: [church, chapel]
        description: >
          It is the only building for miles with a west wall that anyone looks
          at.
      - names: [crypt, bank, vault]
        description: >
          The sexton keeps it locked, and what you bank there is safe for
          good. The other depositors are very quiet.
      - names: [footprints, footprint, prints, tracks, footsteps]
        description: >
          They hop, skip, and go off between the pews. You could follow them.
      - names: [altar, pulpit]
        description: >
          It is behind everybody. The sexton has preached for forty years to
          the backs of their necks.
      - names: [font, holy water]
        description: >
          Plain stone, and half full. At the bottom, very small, a floury man
          is having his lunch.
      - names: [hymn books, hymnal, books, book]
        description: >
          They all fall open at the one about abiding.
      - names: [congregation, worshippers]
        description: >
          There is nobody there, and they have left you the end of a pew.
      - names: [cuffs, cuff, sleeves]
        description: >
          Stiff with wax, and with a few grey hairs stuck in it that look more
          like a sheep's than his.
    creatures:
      - name: Sexton
        names: [priest, verger, banker, clergyman, vicar]
        description: >
          A long, stooped man with wax on his cuffs. He has dug very few
          graves, and it preys on him.
        talk:
          - >
            The sexton goes on trimming wicks. "Bank what you have with me
            before you go back there. The [dead] keep whatever is in their
            pockets, and it does them no good."
          - >
            "Bring a lantern out of that [house]," says the sexton, "and give
            me a name, and we may release one of them. They do so want to lie
            down."
        talking:
          - needs: wisp of wool
            unless: One night's sleep
            say: >
              He has seen the [wool] in your hand, and has trimmed the same
              wick three times.
            set: met the sexton
          - needs: found the king
            say: >
              "You have seen the [king]? Then I shall take back his candle. I
              never could get it to light."
            set: met the sexton
          - needs: relieved the watch
            say: >
              "And I hear that [Hob] has come down. I have aired his grave."
            set: met the sexton
          - say: >
              A bell tinkles somewhere, and he flinches. "It is nothing. Do
              not ask me about the [bells]."
            set: met the sexton
        topics:
          - about: barn
            say: >
              "I have preached against it for forty years, and have only made
              it better known. Still, I light fewer [candles] than I did. The
              [old woman] has the figures."
          - about: [house, haunted house]
            say: >
              "A respectable family. They left one night too late, and the
              [Ghost] has been sorry ever since. The [landlord] was expecting
              them."
          - about: ghost
            say: >
              "It hoards [lanterns], and will part with one only to somebody
              properly dressed. I do not think it wicked. It has never been to
              church, but then it has never been out."
          - about: [souls, lost, dead]
            say: >
              "They wander, poor things, and each has left something undone.
              Talk to one, and it will tell you what. Or bring me a [lantern],
              and we shall do it by the book."
          - about: [lantern, lanterns, release]
            say: >
              "Stand here with it, and `release NAME`. It goes off like a
              tired child. The [ferryman] sends me a card."
          - about: [king, his majesty]
            needs: found the king
            say: >
              "Not dead, and not detained. There is no service for that. I
              have been reading the one for those at sea."
          - about: [king, his majesty]
            say: >
              "I set out a candle for him, and it will not light. They light
              for the dead, and they light for the taken. I have not liked to
              tell the [steward]."
          - about: [queen, ysolde]
            needs: danced with the queen
            say: >
              "On a Sunday? Well. If it is still the same Sunday, I suppose
              that it is only the one sin."
          - about: [queen, ysolde]
            say: >
              "She would not wear black. She went off to the standing stones
              in her dancing shoes, and I have nine complaints about it on
              file."
          - about: [hob, watchman, tower, watchtower]
            needs: relieved the watch
            say: >
              "He put his head in, and said that he would be along when he had
              had his tea."
          - about: [hob, watchman, tower, watchtower]
            say: >
              "I have had his grave ready for forty years, but he says that he
              cannot leave his post. Somebody should go up the broken
              watchtower and relieve him."
          - about: [candles, candle, missing]
            say: >
              "The candles are theirs: a rank for each ten years. Count them, if
              you like. I find that it steadies me."
          - about: [bells, graves, sunken graves]
            needs: One night's sleep
            say: >
              "You have my leave. Go and ring one, and then you will know as
              much as I have tried not to."
          - about: [bells, graves, sunken graves]
            say: >
              "In the sunken graves, to the east? They are very quiet. I
              expect that it is the damp. There is no call to go looking at
              any [wool]."
            set: heard of the bells
          - about: [wool, wax, cuffs]
            needs: One night's sleep
            say: >
              "It was my best vest."
          - about: [wool, wax, cuffs]
            needs: wisp of wool
            say: >
              The sexton looks at the wax in the wool, and at the wax on his
              cuffs. "I only wanted one night's sleep. It was not the ringing.
              One expects that. It was that they all began to ring in time."
              He blows his nose on the evidence. "Go and ring one, then. You
              have my leave. Do not tell me."
            take: wisp of wool
            set: One night's sleep
          - about: [wool, wax, cuffs]
            say: >
              "Wool? What wool? You would have to bring me some, before I
              could say that I had never seen it."
            set: heard of the bells
          - about: [inscription, verse, rhyme, wall, writing]
            say: >
              "It is meant as a warning. There was an older one, which the
              children used to skip to. One of them went to write it down,
              before the wax had set."
          - about: [bank, crypt, treasure, gold, money, vault]
            say: >
              "You have only to `bank` it. Nobody has ever broken in. We have
              had more trouble in the other direction."
          - about: [sexton, yourself, himself, who are you, who he is, your name]
            say: >
              "I was trained to bury people. One needs them to come back, for
              that."
          - about: old woman
            say: >
              "She has never been wrong, and has never been thanked. Ask her
              about that die."
          - about: [smith, blacksmith]
            say: >
              "He has been in and come out, and had the sense to call that a
              career."
          - about: steward
            say: >
              "He will not let me say the service. He says that it would spoil
              His Majesty's appetite."
          - about: [pedlar, peddler]
            say: >
              "I get the names, and he gets the boots. We do not discuss it."
          - about: ferryman
            say: >
              "A colleague. We are both waiting on the same deliveries."
          - about: landlord
            say: >
              "He keeps their tankards and I keep their candles. He has more
              visitors."
          - about: [child, girl]
            say: >
              "I buried her myself, and she says that it does not count,
              because she was not ready."
          - about: miller
            say: >
              "He has not been seen in church since the fire, except in the
              font."
          - about: [voices, marsh]
            say: >
              "The marsh does its own burials, and has all the words by
              heart."
          - about: [work, job, what you do, digging, spade]
            say: >
              "I trim, I bank, and I oil the spade. It is a beautiful spade. I
              should like you to see it in use, and I mean that kindly."
          - about: [pews, pew, door, aisle, congregation]
            say: >
              "We turned them round one Harvest Festival, after something
              knocked. It was only a marrow, but people felt the benefit."
          - about: [footprints, prints, tracks]
            say: >
              "They were there one morning, and the wax had been hard for
              years. I have never followed them. You might."
          - about: [church, altar, font, hymn books]
            say: >
              "It is dedicated to Saint Anybody. We could not afford to be
              particular about who was listening."
          - about: [advice, help, quest, where to go, where should i go, where do i go, what to do, what should i do, what do i do, what next]
            say: >
              "Round the graves, if you want quiet, and south to the village
              if you want advice. Anywhere but west. I should keep a
              `journal`. It is such a help to the relatives."
          - about: [way out, how to get out, how do i get out, exit, leave, leaving, escape]
            say: >
              "There is the [ferryman], and there is the [barn]. I can
              recommend only the one. If you mean just for the evening, you
              may `quit`, and nothing will be moved."
          - about: [legend, story, tale]
            say: >
              "It is all on the wall: `read inscription`. Gold for some, and
              the rest are kept. I have tried it as a parable, but it will
              keep on being true."
          - about: [fog, mist, weather]
            say: >
              "It comes up from the river on Sundays, and sits at the back.
              The [ferryman] says that it is relations. It never puts anything
              in the plate."
          - about: [danger, hazards, health, map]
            say: >
              "Three squares are bad each night, and the `map` has them. If
              you are hurt, `rest` in the village. If you are worse than hurt,
              I am always in."
          - about: [sword, weapon, armour, armor]
            say: >
              "I will bless it, if you like, but it makes no difference to the
              [Ghost]. Have all six pieces. That does."
          - about: [name, names]
            say: >
              "Any lost soul's will do, and `souls` has the roll. If you mean
              the king's, the mice have had that page. I should try the
              marsh."
          - about: [grave, burial, funeral]
            say: >
              "Six feet by three, with a nice crumb to the soil. I could show
              you one. There would be no obligation."
          - about: [sermon, sermons, preaching]
            say: >
              "I have only the one, and it is Do Not. People say that it gave
              them the idea."
          - about: [sleep, vest]
            say: >
              "I sleep very well, thank you. Why? Who has been talking about
              [wool]?"
          - about: [god, prayer, religion, saint]
            say: >
              "I believe that we are heard. I should be easier if I knew by
              what."
          - about: [jem, tib]
            say: >
              "A little boy in a nightshirt? He is about the outer squares
              still, and will go with anybody who asks. `errands` will say
              where."
          - about: [village, inn]
            say: >
              "South, out of the door. They are good people, and I expect to
              see more of them."
          - about: castle
            say: >
              "South, and then east. I am not asked in. The [steward] thinks
              that I look as if I were measuring."
          - about: [gallows, gallows hill, crows, hangman]
            say: >
              "Next door, to the west. We used to do a good deal of business.
              Now he only pencils people in."
          - about: [wood, dark wood, thrushes]
            say: >
              "It is in the first line of the [inscription]. I have often
              wished that the poet had been vaguer about the way."
          - about: [orchard, apples]
            say: >
              "East and south, beyond the iron gate. The [child] is there, who
              ought to be here."
          - about: [stones, standing stones, dance]
            say: >
              "In the far south-west. Nine of my best altos."
          - about: [ferry, river, death, dying]
            say: >
              "The far south-east corner. I do the first half, and the
              [ferryman] does the rest."
          - about: [secret, secrets]
            say: >
              "I have none. Who says so? If you must pry, `search` a place,
              and leave the [bells] out of it."
    actions:
      - do: listen
        say: >
          The candles flutter, one after another, as if a roll were being
          called.
      - do: smell
        say: >
          Beeswax, cold stone and damp hymn books.
      - do: [pray, kneel, pray at altar, kneel at altar]
        say: >
          You pray. There is a listening sort of silence, but it comes from
          the west.
      - do: [sit, sit on pew, sit in pew]
        say: >
          You sit and watch the door with everybody else. There is nobody
          else.
      - do: light candle
        say: >
          "Not that one," the sexton murmurs. "Not yet."
      - do: [blow out candle, snuff candle]
        say: >
          The flame ducks. Somebody is still using it.
      - do: [enter crypt, open crypt, unlock crypt]
        say: >
          The sexton shakes his head. He will bank your treasure down there,
          but he does not take the living.
      - do: [follow footprints, search pews, look under pew, follow tracks]
        say: >
          Small footprints end under the last pew, where someone has scratched
          a skipping rhyme, a good deal more than forty years ago: "Five for
          gold and one for gone. In you go, and so on, and so on." Five?
          Somebody could not count, or else something has changed.
        set: The skipping rhyme
      - do: [count candles, count ranks]
        say: >
          Four hundred in the oldest rank, then two hundred, then ninety, and
          thirty in the newest. "It is no less hungry," says the sexton. "It
          is only less tempting. I put it down to my sermons."
        set: Fewer candles
      - do: [give wool to sexton, show wool to sexton, show wool]
        needs: wisp of wool
        say: >
          The sexton looks at the wax in the wool, and at the wax on his
          cuffs. "I only wanted one night's sleep. It was not the ringing. One
          expects that. It was that they all began to ring in time." He blows
          his nose on the evidence. "Go and ring one, then. You have my leave.
          Do not tell me."
        take: wisp of wool
        set: One night's sleep
        else: >
          You have no wool to show him.
      - do: [sing hymn, open hymn books]
        say: >
          You try a verse. It comes back from the roof with several more
          voices in it.
      - do: [turn pew, move pew, push pew]
        say: >
          You get one halfway round. The back of your neck begins to feel so
          uncovered that you put it back.
      - do: [touch wax, scrape wax, walk on wax]
        say: >
          It is faintly warm, and moving towards the door at about a foot a
          year.
      - do: [touch inscription, rub inscription, trace inscription]
        say: >
          Your finger goes to the promise by itself. So did everybody's.
      - do: [knock, knock on door]
        say: >
          The sexton drops a candle. "We prefer it to come from outside," he
          says. "Or not at all."
      - do: [drink, drink from font, touch font]
        say: >
          You wet a finger. A tiny voice asks you to mind the bread.
      - do: [ring bell, ring bells]
        say: >
          "No bells," says the sexton, much too quickly.
      - do: confess
        say: >
          "Is it about the barn?" asks the sexton. "Then I have heard it."
      - do: dig
        say: >
          "Indoors?" says the sexton. But he looks at the floor with longing.
      - do: count pews
        say: >
          Twelve, all facing the door. They have had to take out a thirteenth,
          which kept edging towards it.
    secrets:
      - name: One night's sleep
        clue: >
          The sexton starts at every small noise. Somebody has been at the
          bells in the Sunken Graves, to the east.
        text: >
          It was the sexton who stuffed the bells with wool. For forty years
          the dead have all been ringing in time, and he could not bear to
          find out with what.
      - name: The skipping rhyme
        clue: >
          Small bare footprints cross the wax. They must go somewhere.
        text: >
          Under the last pew is an older verse than the one on the wall: "Five
          for gold and one for gone, in you go, and so on, and so on." The
          barn's odds were not always what they are.
      - name: Fewer candles
        clue: >
          The candles stand in four ranks, and nobody has ever counted them.
        text: >
          Each ten years has needed fewer candles than the ten before. The
          barn is as hungry as it ever was, but fewer people think it worth
          the walk.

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
      - names: [headstones, headstone, stones, stone, gravestones, gravestone, tombstones, tombstone, epitaph, inscription, chalk, names]
        description: >
          NOT DEAD BUT SLEEPING, says the nearest. Underneath, in chalk:
          LIGHTLY.
      - names: [graves, grave, turf, tombs, tomb, graveyard, cemetery, churchyard]
        description: >
          Each has sunk in the middle, like a bed that is slept in.
      - names: [bells, bell]
        description: >
          They make no sound at all. They are all moving.
        looking:
          - unless: What the bells are ringing
            say: >
              And they are all moving together, behind their wool.
            set: heard of the bells
      - names: [wool, stuffing, fleece]
        description: >
          Grey, and tightly packed. Whoever did it only wanted one night's
          sleep.
        looking:
          - unless: One night's sleep
            say: >
              There are drips of candle wax in it. You could pull out a wisp,
              and see who blushes.
            set: heard of the bells
      - names: [string, strings, cord, cords]
        description: >
          It runs down into the turf. You give it the smallest tug, and it
          tugs back.
      - names: [mistakes, mistake]
        description: >
          There has been only one, and he was very nice about it.
      - names: [rows, row]
        description: >
          Dead straight, except where somebody has turned over.
      - names: [grass, earth, ground, soil]
        description: >
          It is thin in patches, like a blanket that is plucked at.
      - names: [dead, bodies, corpses, coffins]
        description: >
          They are all present, and wish it to be known that they are no
          trouble.
    actions:
      - do: listen
        say: >
          Nothing at all. It is a very busy sort of nothing.
      - do: smell
        say: >
          Wet earth, freshly turned from underneath.
      - do: pull string
        say: >
          Two tugs come back, and then a long, hopeful one.
      - do: [dig, dig grave, open grave, dig up grave, dig turf]
        say: >
          There is no need. They are doing that from their end.
      - do: pray
        say: >
          You ask that they may rest. "We are trying," says the grass.
      - do: [ring bell, unstop bell, shake bell]
        needs: One night's sleep
        say: >
          You unstop one bell, and it takes up the beat at once: a long stroke
          and a short, a long and a short, like someone scraping toast. The
          dead have their ears to the ground, and it is coming from the west.
          Far off a supper gong sounds, and it stops. You put back the wool.
        set: What the bells are ringing
        else: >
          It goes "tup". All along the row, the other strings go still to
          listen. You do not like to unstop it without the leave of whoever
          put in the wool.
      - do: [pull wool, remove wool, take wool, take wisp, pull out wool]
        needs: One night's sleep
        say: >
          You unstop one bell, and it takes up the beat at once: a long stroke
          and a short, a long and a short, like someone scraping toast. The
          dead have their ears to the ground, and it is coming from the west.
          Far off a supper gong sounds, and it stops. You put back the wool.
        set: What the bells are ringing
      - do: [pull wool, remove wool, take wool, take wisp, pull out wool]
        unless: wisp of wool
        say: >
          You tease out a wisp, hear the beginning of the noise, and stop. The
          wisp is stiff with candle wax, and smells of hymn books.
        give: wisp of wool
        set: heard of the bells
        else: >
          One wisp is evidence. Two would be shearing.
      - do: [count bells, count graves, count headstones, count rows]
        say: >
          Sixty graves, and sixty-one bells. You decide that one of them has a
          spare.
      - do: [knock, knock on headstone, knock on grave]
        say: >
          "Somebody in here," says the ground, embarrassed.
      - do: [sit, lie on grave, sit on headstone, sit on grave]
        say: >
          The hollow fits you beautifully. You get up at once.
      - do: [listen to headstones, listen to graves]
        say: >
          They stop until you have gone.
      - do: listen to bells
        say: >
          Tup, tup. Tup, tup. Through the wool it is like being a long way
          from a cobbler's.
      - do: [push headstone, straighten headstone, move headstone]
        say: >
          You set one upright. It waits a decent moment, and leans back to
          hear the end.
      - do: call dead
        say: >
          Every string tightens at once. They have so much to tell you, and it
          is all wool.
      - do: [cut string, untie string, follow string]
        say: >
          It goes down six feet, and is tied round a toe. You leave it as it
          is.
    secrets:
      - name: What the bells are ringing
        clue: >
          Somebody stuffed those bells with wool. A wisp of it might tell you
          who, and he might let you ring one.
        text: >
          The dead lie with their ears to the ground, and ring in time with
          what they hear: a long stroke and a short one, from the west. It
          stops once a day, at suppertime.

  - id: broken-watchtower
    number: 103
    title: Broken Watchtower
    square: 3
    description: >
      The top of the tower fell long ago, and the stair winds up into plain
      air. Every night the watchman's boots climb to the last step and keep
      going. His brazier lies in the nettles, still warm. There is nothing to
      stop you following him up, past a weathercock that glitters in the rubble.
    exits:
      south: Iron Gate
      west: Sunken Graves
    things:
      - names: [stair, stairs, staircase, step, steps, stairway, stairwell]
        description: >
          Ninety steps remain, they say, though there are more footfalls than
          that. You could count them, or go up and trust to the rest.
        leads: up
      - names: [tower, watchtower, turret, ruins, ruin, walls, wall]
        leads: up
        description: >
          Built to see trouble coming. It saw it. What glitters among the ruins
          is the weathercock.
      - names: [top, rubble, stones, stone, masonry, debris, battlements]
        description: >
          It lies where it fell. The weathercock still works, and points west.
      - names: [air, sky]
        description: >
          Just above the last step it is slightly worn.
      - names: [boots, boot, hobnails]
        description: >
          Hobnailed, and well cared for. They stand at the foot of the stair,
          waiting for their shift.
        looking:
          - needs: relieved the watch
            say: >
              They are unlaced, and lying on their sides. You have never seen
              boots look so happy.
      - names: [watchman, hob, hob tallow, tallow, guard, sentry]
        description: >
          There is nothing of him above the boots. He has never been relieved.
        looking:
          - needs: relieved the watch
            say: >
              Or he had not, until you came. He still goes up most nights, but
              only for the view.
      - names: [brazier, embers, ember, coals, coal, fire, beacon, ashes]
        description: >
          It was to be lit if the enemy came. It was lit; but the arrow slits
          all face inward.
        looking:
          - unless: [live ember, Hot porridge]
            say: >
              One ember has kept going for forty years, for want of orders.
              You could take it to someone who needs a fire.
      - names: [nettles, nettle, weeds, leaves, dock leaf]
        description: >
          They have grown up all round the brazier, and hold out their leaves
          to it.
      - names: [arrow slits, slits, slit, windows, loopholes]
        description: >
          From any one of them, you could cover the spot where you are
          standing.
      - names: [weathercock, cock, vane, dust, gilt, weathervane, weather vane, rooster, beak, glitter]
        description: >
          Plain iron, with its beak to the west. The front of it glitters, and
          the back does not.
        looking:
          - unless: [pinch of gilt, The smith's opinion]
            say: >
              It is some kind of dust, and would rub off.
      - names: [horn, hook]
        description: >
          The horn's hook, at the foot of the stair, is empty. The watchman
          took it up with him, and would part with it only to his relief.
    actions:
      - do: listen
        say: >
          High overhead, where there is no tower, someone calls that all is
          well. He does not sound sure.
      - do: smell
        say: >
          Hot iron and boot polish.
      - do: wear boots
        say: >
          They are occupied.
      - do: [rub weathercock, touch weathercock, take dust, turn weathercock, scrape weathercock]
        unless: [pinch of gilt, The smith's opinion]
        say: >
          Your finger comes away golden. It is forty years deep on the beak,
          and while you watch, the west wind brings another grain. A smith
          might know what to make of it.
        give: pinch of gilt
        set: Gold on the west wind
        else: >
          It is gathering more already, a grain at a time.
      - do: [count steps, count footfalls, count stairs]
        say: >
          You count your way up. On the ninetieth step someone has chalked
          ENEMY SIGHTED. INSIDE. H. TALLOW. You put out a hand, and there is a
          ninety-first, cold and gritty and not there at all. You come down to
          think about it. It would bear you, if you went up.
        set: The stair that goes on
      - do: [warm hands, warm myself, sit, sit by brazier]
        say: >
          You warm your hands. Someone moves over to let you.
      - do: [take ember, touch brazier, light brazier]
        unless: live ember
        say: >
          You lift out one live ember in a dock leaf. It seems glad of the
          change.
        give: live ember
        else: >
          One is plenty. The rest are on duty.
      - do: [blow horn, sound horn]
        needs: relieved the watch
        say: >
          Not here. The boots have only just got their laces undone.
      - do: [blow horn, sound horn]
        say: >
          There is only its hook. It went up with the watchman, and is the
          prize for fetching him down.
      - do: [call watchman, hail watchman, ask watchman about king, ask watchman about barn]
        say: >
          The boots come to attention. Anything that he has to say, he says at
          the top.
      - do: [follow watchman, follow boots, relieve watchman]
        say: >
          It cannot be done from the ground. The way is up.
      - do: [touch nettles, pull nettles, cut nettles]
        say: >
          They sting, but not as if their hearts were in it. They are too
          comfortable.
      - do: [climb rubble, move rubble, dig, dig rubble]
        say: >
          Under the rubble is the top of the tower, and under that is the
          view. It is badly bent.
      - do: [knock, knock on tower]
        say: >
          "Who goes there?" calls the sky, and then, more hopefully, "Is it my
          relief?"
      - do: [blow on brazier, blow on embers, stoke brazier]
        say: >
          The embers sit up, and try to look as if they had not been asleep.
      - do: polish boots
        say: >
          You give them a rub. One turns a little, so that you can do the
          heel.
    secrets:
      - name: The stair that goes on
        clue: >
          The stair and the watchman's footfalls do not agree. Somebody should
          count.
        text: >
          The ninety-first step is there, and so are twenty-one more. The
          watchman's name is Hob Tallow, and on the ninetieth he has chalked:
          ENEMY SIGHTED. INSIDE.
      - name: Gold on the west wind
        clue: >
          The weathercock glitters on one side only. It would bear a close
          look.
        text: >
          For forty years the west wind has been gilding one side of the
          weathercock. It is very fine dust, and it comes from the direction
          of the barn.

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
      - names: [pines, pine, trees, tree, trunks, roots, firs, trunk, bark, resin]
        description: >
          Every trunk leans away from the west, and some have dragged their
          roots a little.
      - names: [wood, dark wood, woods, forest]
        description: >
          It was called that before the trees came.
      - names: [path, track, trail]
        description: >
          Well trodden, and it slopes a little towards the barn from both
          ends.
        leads: west
      - names: [footprints, footprint, prints, tracks, footsteps]
        description: >
          Going, they are close and careful. Returning, they are a long way
          apart.
        leads: west
      - names: [barn, old barn, roof]
        description: >
          A black roof among the branches, to the west. It looks nearer
          whenever you look away.
        leads: west
      - names: [snow, branches, branch, canopy]
        description: >
          It hangs high in the branches, grey with age. Under it is the winter
          before.
      - names: [ground, needles, floor]
        description: >
          A foot of brown needles, which swallow the sound of your steps and
          give it back a little later.
      - names: [birds, bird, thrushes, thrush, beaks, choir]
        description: >
          There are hundreds, in rows, with their beaks shut. They look like a
          choir that is waiting for someone to sing the first note.
      - names: [hay, straw, wisps]
        description: >
          A wisp or two lies along the path, at the length of a tired man's
          stride.
    actions:
      - do: smell
        say: >
          Resin, and under it, sweet old hay.
      - do: [climb tree, climb pine]
        say: >
          Ten feet up, you find that the birds are all looking at you. You
          climb down quietly.
      - do: listen
        say: >
          No bird, and no wind. To the west, something large breathes in, and
          goes on breathing in. You could wait for the rest.
      - do: [wait, wait for breath, hold breath]
        say: >
          You wait. At last the pines bow eastward, and a warm breath goes by,
          with a few wisps of straw in it, at the height and pace of a tired
          man. Far off, the castle's gong sounds. Then the barn breathes in,
          and the straw comes back, wiping its mouth.
        set: The long breath
      - do: [sing, whistle, hum, sing to birds, talk to birds]
        say: >
          You try a few notes. One young thrush forgets itself, and gives you
          the only song that it has ever heard: scrape, scrape, scrape, and a
          man humming through his teeth. Its mother puts a wing over its beak.
        set: Why no thrushes sing
      - do: count footprints
        say: >
          Six go west for every five that come back. You try another stretch
          of path, hoping for better.
      - do: count birds
        say: >
          You get to ninety, and they all change places without a sound.
      - do: count trees
        say: >
          They are too close to tell apart, and you suspect that some are
          being passed along behind you.
      - do: [shake tree, shake branches, touch snow, eat snow]
        say: >
          One flake gets through. It has been on its way since the winter
          before last, and dies on your sleeve.
      - do: [knock, knock on tree]
        say: >
          It is like knocking on a pillow. Some time later the needles give
          you the sound back.
      - do: [dig, dig needles]
        say: >
          Needles, more needles, and then a layer of good resolutions.
      - do: [sit, sit on ground]
        say: >
          You sit. When you get up, you are a yard further west.
      - do: [cut tree, carve tree]
        say: >
          The bark is full already. It says DO NOT in forty hands.
      - do: [scare birds, feed birds]
        say: >
          Not one opens its beak. It is a wonder how they have lived.
      - do: pray
        say: >
          You keep it short, and face east.
    secrets:
      - name: The long breath
        clue: >
          Something to the west is breathing in. If you were to `wait`, it
          would have to breathe out.
        text: >
          The barn breathes. On its longest out-breath, at suppertime, a few
          wisps of straw go east to the Castle at a walking pace. On the
          in-breath they are fetched back.
      - name: Why no thrushes sing
        clue: >
          There are hundreds of birds here, and not one will start. Somebody
          else might have to `sing` first.
        text: >
          Thrushes sing what they hear, and these have heard only one thing
          since they were hatched: scrape, scrape, and a man humming. They are
          too polite to repeat it.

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
      - names: [locals, local, villagers, villager, people, folk, regulars, crowd]
        description: >
          They nod kindly enough. One of them is guessing the size of your
          boots. You could talk to them.
      - names: [well, water, bucket]
        description: >
          People drop in pennies and wish to stop thinking about the barn. It
          is nearly full.
      - names: [pennies, penny, coins, wishes]
        description: >
          Other people's wishes, and none of them has worked. They are best
          left.
      - names: [inn, pub, tavern, porch, safe return, alehouse, inn sign, sign, doorway]
        description: >
          The inn is called the Safe Return. Rooms are paid for in advance.
      - names: [cottages, cottage, huts, thatch, roofs]
        description: >
          Low, thatched and very close together. Each is trying to be the one
          in the middle.
      - names: [windows, window, mouseholes]
        description: >
          North, south and east. On the west side, even the mouseholes have
          been stopped.
      - names: [wall, bench, benches, seat]
        description: >
          Both are polished by generations of people making sure of what is
          behind them.
      - names: [die, dice]
        description: >
          Yellow bone. Four faces are blank, one is gilded, and she keeps her
          thumb over the sixth.
        looking:
          - unless: The die recut
            say: >
              The blank faces are lower than the others, as if they had been
              filed. You could ask her about it.
            set: seen the die
      - names: [village, hamlet, square, green]
        description: >
          It has a well, an inn, and slightly fewer people every year.
      - names: [fire, hearth, fireplace]
        description: >
          It glows through the inn's door, and throws only the shadows that it
          should. You could rest by it.
      - names: [noticeboard, board, notice board, notices, notice, pins, cork]
        description: >
          Cork, and a great many pins. The landlord takes down each notice
          when its author stops coming back for the answer.
        shows: notices
      - names: [tankards, tankard, shelf, beer, ale, mugs, mug]
        description: >
          Each has a name on it, and an inch of beer, in case its owner has
          only stepped out. The landlord could tell you about them.
      - names: [door, doors]
        description: >
          The inn's stands open. All the rest have more bolts than hinges.
      - names: [smithy]
        description: >
          It is a roof over the forge, round the back. The smith does his
          thinking out here.
      - names: [forge, anvil]
        description: >
          It is round the back, and shut while he thinks.
      - names: [horse]
        description: >
          A very old grey, tied up behind the forge with the king's saddle on.
          It was told that he would be five minutes.
      - names: [backs, back]
        description: >
          You cannot see them. That is what the wall is for.
      - names: [pump]
        description: >
          It is four yards west of the inn, and is thought rather daring.
    creatures:
      - name: Old Woman
        names: [woman, lady, crone, granny, nan]
        description: >
          She has kept count of everyone who ever went west, and has never
          needed more than the one die.
        talk:
          - >
            "That [barn]?" An old woman rolls a [die] along the bench. "Of
            every six who go in, four find nothing, one finds treasure, and
            one never returns. It does not care who you are, or how many times
            you have been lucky."
        talking:
          - needs: found the king
            say: >
              "So now you know who I have been keeping up with. I have booked
              the [smith] for the fifth."
            set: met the old woman
          - say: >
              "Ask me anything, dear. I remember the [king], and I am the last
              who will."
            set: met the old woman
        topics:
          - about: [barn, odds]
            say: >
              "Four nothings, a hoard and a hole. You think that mean? It is
              the kindest that it has ever been. Look at my [die]."
          - about: [house, haunted house]
            say: >
              "That is not luck, dear, that is only tidiness. Six things to
              pick up, and then the [Ghost]. The [landlord] knew the family."
          - about: ghost
            say: >
              "I knew it when it was only a draught. It stands at the upstairs
              curtain, by the iron gate, and nobody ever waves."
          - about: [souls, lost]
            say: >
              "One in six, and each of them sure that it was somebody else's
              turn. Talk to them, if you meet them. It is being a figure that
              they mind."
          - about: [die, dice, faces]
            needs: The die recut
            say: >
              "One gold face left. I should like to see it out, but I am
              ninety, and it is being done by hand."
          - about: [die, dice, faces]
            say: >
              "It says what the barn's says. It did not always say this. Every
              ten years I wake up knowing, and I take it to the [smith]. Ask
              him about the [die]. He likes to be asked things slowly."
            set: asked about the die
          - about: [rhyme, skipping, five]
            say: >
              "Five for gold and one for gone. We skipped to it, and then we
              grew up and went. I had a cold that day."
          - about: [king, his majesty]
            needs: found the king
            say: >
              "I called him a greedy fool for forty years. Well, he was one,
              for about a week."
          - about: [king, his majesty]
            say: >
              "A greedy fool, they say. I say that it is odd how the barn has
              gone downhill since it had him. He had a [name] once, you know."
          - about: [name, king's name]
            say: >
              "It has gone clean out of my head. The [queen] used to shout it
              across the marsh, when he was late for supper. Ask the voices
              there. They never throw anything away."
            set: wondered at the name
          - about: [queen, ysolde]
            needs: danced with the queen
            say: >
              "Still twenty-six, is she? And I was at her wedding. I hope that
              her feet hurt."
          - about: [queen, ysolde]
            say: >
              "She said that she would wait, and she went where waiting is
              quickest: the standing stones. She always smelt of lavender. The
              [steward] still grows it."
          - about: [hob, watchman, tower, watchtower]
            needs: relieved the watch
            say: >
              "He came by and told me that all was well. It is the first time
              that he has sounded sure."
          - about: [hob, watchman, tower, watchtower]
            say: >
              "Hob Tallow lit the beacon, and we all ran out to look for the
              enemy, and there was only the barn. So we laughed at him. He is
              still up that tower."
          - about: sexton
            say: >
              "He has slept very well lately, and looks dreadful on it. And he
              has given up wearing his vest."
          - about: [old woman, yourself, herself, who are you, who she is, your name]
            say: >
              "I keep count. Somebody has to, and it turns out that nobody has
              to listen."
          - about: [smith, blacksmith]
            say: >
              "Went in once, won, and stopped. I have had to put him in a
              column of his own."
          - about: steward
            say: >
              "Forty years of hot suppers for an empty chair. We thought him
              cracked, until the plate came back clean."
          - about: [pedlar, peddler]
            say: >
              "His count is the same as mine, but he does it in pairs."
          - about: ferryman
            say: >
              "We were walking out, once. He says that he will call for me."
          - about: landlord
            say: >
              "Never ask him for credit. He has seen my figures."
          - about: [child, girl]
            say: >
              "We were playing hide and seek in the orchard, and I was called
              in to tea. I do feel badly about it. Somebody should go and
              hide."
          - about: miller
            say: >
              "He took the fire very well. It is his lad that he frets about."
          - about: [voices, marsh]
            say: >
              "Mind what you say in the marsh. I was rude about a hat there,
              sixty years ago, and it is still going round."
          - about: [treasure, gold, money]
            say: >
              "One time in six, dear, and it buys a hat. If you must have
              some, `bank` it before you feel lucky. Feeling lucky is the
              first symptom."
          - about: [work, job, what you do, count, figures]
            say: >
              "A stroke for each who goes, and a cross through it if they come
              back. I get through very little ink on the crosses."
          - about: [well, pennies, pump]
            say: >
              "I put in the first one. It was a long time landing."
          - about: [village, cottages, windows, locals, wall, bench]
            say: >
              "We had west windows once. People would stand at them with their
              dinner going cold, and then put on their coats."
          - about: [inn, tankards, fire, noticeboard, notices]
            say: >
              "The Safe Return. Five times in six it is a perfectly good
              name."
          - about: [horse, forge]
            say: >
              "It is the only one of us who has never given up on him. But
              then it cannot count."
          - about: [advice, help, quest, where to go, where should i go, where do i go, what to do, what should i do, what do i do, what next]
            say: >
              "North for the [sexton], east for the [steward], south for the
              [pedlar], and west for my figures. If you want something to do,
              go and fetch [Hob] down: `play stair`. Your `journal` has the
              rest."
          - about: [way out, how to get out, how do i get out, exit, leave, leaving, escape]
            say: >
              "Out of the kingdom? Sixteen squares, dear, and then a hem.
              People who have had enough for one night just `quit`. It is the
              only sensible thing that I ever see them do."
          - about: [legend, story, tale]
            say: >
              "There is a [barn] in the wood, and it is empty, except when it
              is full of gold. Go in and you may be rich, or you may be kept.
              The [king] was rich five times, and then he was kept. It is only
              called a legend so that people can go on not believing it."
          - about: [danger, hazards, health, map]
            say: >
              "Three bad squares in twelve, dear, and from next door they show on the
              `map`. I do not count those who walk into them. It would spoil
              the figures."
          - about: [sword, weapon, armour, armor]
            say: >
              "All up at the [house], lying about. It is no use against the
              barn. You cannot stab a six."
          - about: [lantern, lanterns]
            say: >
              "The [Ghost] has them, and the [sexton] knows what they are for.
              It is the one thing here that is not luck."
          - about: [jem, tib]
            say: >
              "Jem hid, and Tib counted, and I went in to tea." She rolls the
              die, and does not look at it. "He is out round the edges
              somewhere. He would come with you, if you asked. `errands` will
              say where."
          - about: [inscription, verse]
            say: >
              "The new one? It scans, I suppose. We had a better [rhyme] when
              I was a girl."
          - about: [luck, lucky, chance, six]
            say: >
              "There is no such thing, dear. There is only not having been
              yet."
          - about: [bells, wool, graves, church]
            say: >
              "Ask the [sexton], and watch his hands."
          - about: [orchard, apples, tooth]
            say: >
              "I have not been back. The [child] would want to know where I
              had got to."
          - about: [lavender, stones, dance]
            say: >
              "That is the [queen]'s affair. I was asked, but I had worked out
              how long it would take."
          - about: castle
            say: >
              "East, dear, one square. Wipe your feet, and do not sit in the
              chair."
          - about: [gallows, gallows hill, crows, hangman]
            say: >
              "West of the church. One in one, that was, and people still
              preferred the barn."
          - about: [wood, dark wood, thrushes]
            say: >
              "West. It is the last place where you can turn round, and I have
              seen it done twice."
          - about: [scarecrows, field]
            say: >
              "South of the crossroads. They are the only crop that has gone
              up since the [king]'s time. I have wondered about that."
          - about: [ferry, river, death, dying]
            say: >
              "South and east until it stops. Give my regards to the
              [ferryman], but not my address."
          - about: [mill, pond]
            say: >
              "South of the castle. The [miller] is in, if you look down."
          - about: [secret, secrets]
            say: >
              "Thirty, dear. I have counted. `search` wherever you are, and
              look at things twice."
          - about: kingdom
            say: >
              "Sixteen squares, and every one of them on the way to the
              [barn]. It is all on your `map`."
          - about: [fog, mist, weather, time]
            say: >
              "Dusk, with fog later. It has been dusk with fog later for forty
              years."
          - about: [door, doors]
            say: >
              "Bolt them all you like. It has never once come and fetched
              anybody."
      - name: Smith
        names: [blacksmith]
        description: >
          Broad, scorched and slow of speech. He went in once, and still
          recites the list in his sleep.
        talk:
          - >
            "If it shows you [gold], do not grab," says the smith. "Look, and
            run, and name it afterwards. You keep what you can remember."
        talking:
          - needs: pinch of gilt
            say: >
              He sniffs. "That is [gilt] on your finger."
          - needs: found the king
            say: >
              He thinks for a while. "With a crown," he says. "I would have
              lent him a file."
          - say: >
              He thinks for a while. "I did the [armour], up at the house," he
              adds.
        topics:
          - about: barn
            say: >
              "Ten things, it shows you. Quick. Then you say them." His lips
              move. "Kettle. Thimble. I have tried to stop."
          - about: [house, haunted house, armour, armor, war gear]
            say: >
              "Six pieces. Made them for the father. He was going to go down
              and have a word with the [Ghost]. Put them on one at a time,
              over a week. Lost his nerve in six rooms."
          - about: ghost
            say: >
              "Cannot be hit. Can be impressed. Wear all six."
          - about: [souls, lost]
            say: >
              "One came by about a horseshoe. Been on its mind for years. They
              all have something. Talk to them."
          - about: [gold, gilt, dust, weathercock]
            needs: pinch of gilt
            say: >
              The smith puts it on his tongue. "Gilding. Off something flat,
              with corners. Did not wear off. Was got off." He tries again.
              "Two golds. One is the gilt. Other is the tool. Soft thing to
              use. Cannot be much of it left."
            take: pinch of gilt
            set: The smith's opinion
          - about: [gold, gilt, dust, weathercock]
            needs: The smith's opinion
            say: >
              "Been thinking about it. Whoever it is has a lovely even
              stroke."
          - about: [gold, gilt, dust, weathercock]
            say: >
              "The barn's? Real enough, but do not grab. And there is some on
              the old weathercock, at the watchtower, that I never put there.
              Bring me a pinch."
          - about: [die, dice, faces]
            needs: asked about the die
            say: >
              "Five gold faces, when she first brought it. Five. Everybody
              went, in those days. Everybody won. So they went again." He rubs
              his thumb. "Filed off four. One every ten years, since the
              [king]. She says that she is only copying."
            set: The die recut
          - about: [die, dice, faces]
            say: >
              "Hers. Ask her first. Manners."
            set: seen the die
          - about: [king, his majesty]
            needs: found the king
            say: >
              "Good worker. Wasted on reigning."
          - about: [king, his majesty]
            say: >
              "Made his [crown]. Held his horse, the sixth time. Still have
              the horse."
          - about: crown
            say: >
              "Twelve points. Sharp. He would have it so, for opening
              letters."
          - about: [name, king's name]
            say: >
              "Began with a horseshoe. No. Closed at the top. Try the marsh."
            set: wondered at the name
          - about: [queen, ysolde]
            needs: danced with the queen
            say: >
              "Danced with her? You will want those heels seen to."
          - about: [queen, ysolde]
            say: >
              "Had me put steel tips on her slippers. Said that it might be a
              long dance."
          - about: [hob, watchman, tower, watchtower]
            needs: relieved the watch
            say: >
              "Eleven thousand hobnails, he had off me. I shall miss the
              trade."
          - about: [hob, watchman, tower, watchtower]
            say: >
              "Leaves his boots out for nailing. They wear on twenty-two more
              steps than there are."
          - about: sexton
            say: >
              "Borrowed my shears. Did not say why."
          - about: old woman
            say: >
              "Always right. Brings me a [die] to file."
          - about: [smith, blacksmith, yourself, himself, who are you, who he is, your name]
            say: >
              "Went in once." That seems to be all.
          - about: steward
            say: >
              "Has me oil the drawbridge. It has roots."
          - about: [pedlar, peddler]
            say: >
              "Good boots. Ask him where he gets them. Then wish you had not."
          - about: ferryman
            say: >
              "Never needs a nail. That boat is held together by something
              else."
          - about: landlord
            say: >
              "Keeps a room made up. Ask him."
          - about: [child, girl]
            say: >
              "Lost a tooth. Wanted me to make one. Would have rusted."
          - about: miller
            say: >
              "Still sends up his millstones for dressing. Come up dry."
          - about: [voices, marsh]
            say: >
              "Talk too much."
          - about: [treasure, money, hoard]
            say: >
              "Got a kettle. Thimble. Eight more that I could not name in
              time." He thinks. "Banked the kettle."
          - about: [work, job, what you do, forge, anvil, smithy]
            say: >
              "Bolts, mostly. Some hinges. Mostly bolts."
          - about: horse
            say: >
              "His. Said to hold it." He looks at his hand. "Tied it up, after
              the first year."
          - about: [well, pennies, pump]
            say: >
              "Made the bucket. No room for it now."
          - about: [village, cottages, windows, locals, wall, bench]
            say: >
              "Good wall. Sat against it thirty years. Nothing yet."
          - about: [inn, tankards, fire, noticeboard, notices]
            say: >
              "Had a tankard on that shelf. Came back. Drank it." He nods.
              "Only one who has."
          - about: [advice, help, quest, where to go, where should i go, where do i go, what to do, what should i do, what do i do, what next]
            say: >
              "House." He thinks. "East. Past the castle. Pick up six things.
              `travel house`." He thinks again. "Not west."
          - about: [way out, how to get out, how do i get out, exit, leave, leaving, escape]
            say: >
              "Same way as in. Quicker." He thinks. "Or `quit`. I did."
          - about: [legend, story, tale]
            say: >
              "Barn. Gold. Not always." He goes over it again. "That is all of
              it."
          - about: [sword, weapon, weapons, blade]
            say: >
              "Made one. Would not go out. Tried the trough, tried the pond."
              He shows you where his eyebrows were. "It is up at the [house],
              in the bedroom. Take it. Take the other five too."
          - about: [shield, helm, helmet, greaves, cuisse, platebody]
            say: >
              "Mine. One to a room, up at the [house]. No need to buckle
              anything. Pick it up, and it knows."
          - about: [danger, hazards, health, map]
            say: >
              "Bad ground. On the `map`. Go round."
          - about: [lantern, lanterns]
            say: >
              "Not mine. [Ghost] has them. Wear all six, and ask."
          - about: [list, kettle, thimble]
            say: >
              "Kettle. Thimble." His lips go on moving. "Was there a ladle?
              Thirty years. Think there was a ladle."
          - about: [horseshoe, nails, hobnails, boots, bolts, hinges]
            say: >
              "Iron. Stays where it is put. Only thing here that does."
          - about: [shears, wool, bells]
            say: >
              "Came back with wax on. Ask the [sexton]."
          - about: joke
            say: >
              "Horse goes into an inn." He nods slowly. "More in the autumn."
          - about: [church, inscription]
            say: >
              "North. Read it once. Afterwards."
          - about: castle
            say: >
              "East. Big. Cannot miss it." He thinks. "[King] did."
          - about: [gallows, gallows hill, crows, crow]
            say: >
              "North, then west. Crows had my teaspoon. Dropped it. Been after
              another since."
          - about: [wood, dark wood]
            say: >
              "West. Went through it twice. Second time faster."
          - about: [jem, tib, orchard]
            say: >
              "Before my time. Ask the [old woman]. Gently."
          - about: [fog, mist, weather]
            say: >
              "Rusts things."
          - about: [drink, food]
            say: >
              "[Landlord]."
          - about: [secret, secrets]
            say: >
              "Got one." He keeps it. "`search`," he says at last.
          - about: [door, doors]
            say: >
              "Nine bolts each. Keeps people in."
      - name: Landlord
        names: [innkeeper, barman, publican]
        description: >
          A round man in the inn's doorway, polishing a tankard for somebody
          who will not be wanting it. He is cheerful in the way that a wall is
          whitewashed.
        talk:
          - >
            "Welcome to the Safe Return," calls the landlord. "You may `rest`
            for nothing, but I cannot let you have the best [room]. It is
            taken."
        talking:
          - needs: found the king
            say: >
              "And is it true about the [king]? I shall have to wipe his
              slate."
          - needs: relieved the watch
            say: >
              "We have had [Hob] in. Forty years, and he asked for the usual."
        topics:
          - about: [room, best room, rooms, family, booking]
            needs: Seven locks
            say: >
              "One lock short? Well. I shall keep it aired. They did pay."
          - about: [room, best room, rooms, family, booking]
            say: >
              "Anyone may `rest` by the fire, but the one good room is taken.
              The family from the [house] booked it, thirty years ago, for
              the Saturday. Paid in advance. They said that they had only to
              get the iron gate open, and they had a hairpin. I have often
              wondered what kept them. I suppose that the locks would tell
              you."
            set: heard of the family
          - about: [tankards, tankard, inn, safe return, shelf]
            say: >
              "One for everyone who said that they would be straight back. I
              top them up. The [king]'s is the only one that has gone flat, as
              if he had stopped thinking about it."
          - about: barn
            say: >
              "Good for trade, going. I cannot speak for the other direction."
          - about: [house, haunted house]
            say: >
              "Quiet people. It was the house that was noisy. They took my
              best [room], you know."
          - about: ghost
            say: >
              "It sends down for lamp oil, and never any beer. All those
              lanterns, and all in the one upstairs window. You might give it
              a wave, from the gate."
          - about: [souls, lost]
            say: >
              "They come and stand by the door, and try to remember what they
              came for. Ask them. It is generally some little thing."
          - about: [king, his majesty]
            needs: found the king
            say: >
              "On the house, tell him. When he has finished."
          - about: [king, his majesty]
            say: >
              "Stood a round five nights running. On the sixth he said to put
              it on the slate. I only ever wrote H.M., so it is no good asking
              me his [name]."
          - about: [name, king's name]
            say: >
              "The [old woman] might have it. She has everything else."
            set: wondered at the name
          - about: [queen, ysolde]
            needs: danced with the queen
            say: >
              "That will be the wedding that had forty barrels off my father.
              Did they mention the empties?"
          - about: [queen, ysolde]
            say: >
              "A small port, and she would dance on anything. Try the standing
              stones."
          - about: [hob, watchman, tower, watchtower]
            needs: relieved the watch
            say: >
              "Asleep in the snug. I have not the heart to call time."
          - about: [hob, watchman, tower, watchtower]
            say: >
              "He has a pint waiting for when he comes off duty. It wants only
              somebody to go up and tell him."
          - about: sexton
            say: >
              "Hot milk, for forty years, and then one day he did not need it.
              I call that suspicious."
          - about: old woman
            say: >
              "One half of stout a night, and she rolls me for it. I have
              never won."
          - about: [smith, blacksmith]
            say: >
              "He began a joke in the spring. We are all looking forward to
              it."
          - about: steward
            say: >
              "He comes for the cooking sherry, and leaves by the clock."
          - about: [pedlar, peddler]
            say: >
              "He will sell you a title, and a hat to go with it. Look in the
              hat first."
          - about: ferryman
            say: >
              "He came in once, and everybody finished their drinks."
          - about: [landlord, yourself, himself, who are you, who he is, your name]
            say: >
              "Me? I was born here, and have never been further west than the
              pump."
          - about: [child, girl]
            say: >
              "We tried making cider from that orchard. Every pint had a sip
              gone."
          - about: miller
            say: >
              "Still does my flour. It is a little damp."
          - about: [voices, marsh]
            say: >
              "I called last orders out there once, and now they all do it."
          - about: [treasure, gold, money]
            say: >
              "I cannot take it. People so seldom come back for their change.
              The sexton will `bank` it, and the [pedlar] will have it off you
              after. If you have none, there is the [barn], or a prize for
              fetching down [Hob]."
          - about: [work, job, what you do, trade]
            say: >
              "I pull one, and I wave them off, and I put it on the shelf. It
              is mostly dusting."
          - about: [noticeboard, notices, board, porch]
            say: >
              "Anybody may `post` on it. I would ask you not to put BACK SOON.
              We have so many."
          - about: [well, pennies, pump]
            say: >
              "We empty it every spring, and give everybody their penny back.
              They queue up to put it in again."
          - about: [village, cottages, windows, locals, wall, bench]
            say: >
              "Lovely people. You will never see the back of one."
          - about: [fire, hearth, rest, bed]
            say: >
              "It has never gone out, and never done anything else, either.
              `rest` by it as long as you like."
          - about: [die, dice]
            say: >
              "It is hers. I have asked her not to roll it when people are
              eating."
          - about: [horse, forge]
            say: >
              "It has a bucket on the king's slate. It comes to more than the
              kingdom."
          - about: [advice, help, quest, where to go, where should i go, where do i go, what to do, what should i do, what do i do, what next]
            say: >
              "Most people try the [barn], and I cannot say that I have had
              complaints. But there is a pint here for [Hob], if you would go
              and fetch him down: `play stair`. And your `journal` is full of
              ideas."
          - about: [way out, how to get out, how do i get out, exit, leave, leaving, escape]
            say: >
              "Leaving us? You have only to `quit`, and I shall keep your
              place. I keep everybody's."
          - about: [legend, story, tale]
            say: >
              "Riches beyond counting, ten minutes from this door! I have it
              on the beer mats. The part about your soul is on the
              underneath."
          - about: [drink, drinks, beer, ale, pint, cider, stout, wine]
            say: >
              "We have mild, bitter and last. Nobody ever orders anything but
              a quick one. I pull it, they take the top off, and they say to
              keep it for them; and there it is, with the other [tankards]."
          - about: [food, bread, supper, meal]
            say: >
              "There is bread, from the [miller], and it only wants wringing.
              For a hot meal you would have to be the [king]."
          - about: [danger, hazards, health, map]
            say: >
              "A nasty knock? `rest` here, and you will be as good as new. It
              is the ones without a mark on them that I can do nothing for."
          - about: [sword, weapon, armour, armor]
            say: >
              "Not in the bar, please. The [smith] made all that, and it is up
              at the [house]."
          - about: [lantern, lanterns, oil]
            say: >
              "Nine gallons a week, it has, and leaves the money on the gate.
              Beat the [Ghost], and it will let you have one."
          - about: [slate, credit, bill]
            say: >
              "I have given credit once, and it was to a [king]."
          - about: [gate, locks, hairpin]
            say: >
              "East, beyond the castle. That is as far as they got, the people
              who took my best [room]."
          - about: [news, gossip, rumours]
            say: >
              "The [sexton] is sleeping, the [steward] has ordered a second
              loaf, and the [smith] has got to the middle of his joke. The
              rest is on the [noticeboard]."
          - about: [church, inscription]
            say: >
              "Just north. You can `bank` there, and read the terms and
              conditions on the wall."
          - about: castle
            say: >
              "One square east. Lovely table they keep. And keep, and keep."
          - about: [gallows, gallows hill, crows]
            say: >
              "West of the church. We used to do a packed lunch."
          - about: [wood, dark wood]
            say: >
              "Straight on past the pump, I am told."
          - about: [orchard, apples, jem, tib]
            say: >
              "Over beyond the mill pond. There is a [child] there who could
              tell you, if you have time for a game."
          - about: [ferry, river]
            say: >
              "The far south-east. It is not a rival. People call here first."
          - about: [bells, graves]
            say: >
              "East of the church. They used to keep us up all night, and then
              they stopped. Ask the [sexton]."
          - about: [fog, mist, weather]
            say: >
              "Turned out dusk again. Keep out of the fog, and look at your
              `map`."
          - about: [secret, secrets]
            say: >
              "A landlord hears nothing. But I should `search` about, if I
              were you, and ask me about the best [room]."
          - about: [door, doors]
            say: >
              "Always open. I took it off the latch for the first one, and it
              seems unfeeling to shut it now."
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
      - do: [drink from well, drink water]
        say: >
          It tastes strongly of pennies.
      - do: [buy drink, buy beer, buy ale, buy pint, buy round, buy food, buy meal, buy bread, buy supper, pay for drink]
        say: >
          "Pay when you come back," calls the landlord. The locals enjoy that
          very much.
      - do: [rent room, hire room, book room, pay for room, rent bed, pay landlord]
        say: >
          "Put that away," says the landlord. "The rooms are all being kept
          for people. You may rest by the fire for nothing."
      - do: [fill bucket, lower bucket, pull bucket, raise bucket]
        say: >
          The bucket goes down a foot, and clinks. It comes up with an inch of
          water and somebody's wish, which you put back.
      - do: [wish, make wish, throw penny in well, put penny in well]
        say: >
          You wish to stop thinking about the barn. There it is again.
      - do: [climb well, enter well]
        say: >
          You stand on the pennies, up to your knees in the well. The locals
          have seen it before.
      - do: [roll die, throw die, roll dice, play dice, gamble, bet]
        say: >
          The old woman rolls it for you, looks, and covers it with her hand.
          "It is only a game, dear."
      - do: [give gilt to smith, show gilt to smith, show gilt, give dust to smith, show dust to smith]
        needs: pinch of gilt
        say: >
          The smith puts it on his tongue. "Gilding. Off something flat, with
          corners. Did not wear off. Was got off." He tries again. "Two golds.
          One is the gilt. Other is the tool. Soft thing to use. Cannot be
          much of it left."
        take: pinch of gilt
        set: The smith's opinion
        else: >
          You have nothing of that kind to show him.
      - do: [sit, sit on bench, sit with locals, sit by fire]
        say: >
          They move up. It is wonderful how much better you feel with a wall
          behind you. You could rest here.
      - do: [drink beer, drink from tankard]
        say: >
          "That is spoken for," says the landlord. "He has only been gone
          eleven years."
      - do: count pennies
        say: >
          You lose your place at nine thousand, through thinking about the
          barn.
      - do: count cottages
        say: >
          A dozen. They stand so close that it is hard to be sure, and that is
          the idea.
      - do: [count locals, count tankards]
        say: >
          The old woman tells you the answer before you have begun, and then
          what it will be next year.
      - do: steal pennies
        say: >
          You pick one out, and at once stop thinking about anything but the
          barn. You put it back.
      - do: [warm hands, touch fire]
        say: >
          It is an ordinary fire, and makes your hands warm. You had been
          braced for more.
      - do: [pet horse, ride horse, feed horse]
        say: >
          It looks past you, to the west, and shifts its feet.
      - do: dig
        say: >
          "Not here," says a local. "We have only just got everybody settled."
      - do: pray
        say: >
          "Church is north," says the landlord. "Here we just hope."
    secrets:
      - name: The die recut
        clue: >
          The old woman's die has been worked on. She would know why, and the
          smith how.
        text: >
          The old woman's die copies the barn's. When she was a girl it had
          five gold faces, and every ten years she has had the smith take one
          off. She does not know who does it at the other end.
      - name: The smith's opinion
        clue: >
          The smith knows gold. He would like a look at what glitters in the
          ruins of the Broken Watchtower.
        text: >
          The gold on the wind is gilding, from something flat with corners.
          It did not wear off by itself, and whatever took it off was gold
          too, and is wearing out.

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
      - names: [table, chair, cushion, place, throne, seat, cloth, tablecloth]
        description: >
          One place is set. The chair has been pushed back, and there is straw
          on the cushion.
      - names: [plate, supper, dish, food, dinner, meal, goose]
        description: >
          Wiped quite clean. The knife and fork have not been touched.
        looking:
          - unless: Under the plate
            say: >
              It rocks a little, as if the table were rough beneath it. You
              could lift it.
      - names: [banners, banner, flags, flag, pennants]
        description: >
          The banners once said WELCOME HOME. The moths have been at them, and
          have left only COME.
      - names: [drawbridge, bridge, moat, chains, chain]
        description: >
          It has been down so long that the chains have taken root. Wisps of
          hay lead across it, going in.
      - names: [servants, servant, household, staff, maids, footmen]
        description: >
          They are very old, and walk softly, and bow to something just behind
          you.
      - names: [castle, keep, towers, walls, wall, gate, hall, battlements]
        description: >
          It has never fallen to an enemy. It has only been left.
      - names: [king, majesty, portrait, painting, picture, frame, brass plate]
        description: >
          He is expected at any moment. His portrait shows a man who is sure
          that he is on a lucky streak.
        looking:
          - unless: His Majesty's name
            say: >
              The brass plate on the frame has been polished until there is no
              name on it. The steward ought to know.
            set: wondered at the name
      - names: [barn]
        description: >
          It cannot be seen from here. They have had that side of the view
          bricked up.
      - names: [straw, hay, wisps]
        description: >
          Still springing back into shape.
      - names: [knife, fork, cutlery]
        description: >
          Laid fresh each night, and never used. Whoever it is has got out of
          the way of them.
      - names: [gong]
        description: >
          It has been struck in the same place for forty years, and is now
          more of a bowl.
      - names: [watch]
        description: >
          It has one hand, which stands at nearly suppertime.
      - names: [dressing gown, gown, robe]
        description: >
          Quilted, and kept at blood heat. There is a sprig of something in
          the pocket.
      - names: [moths, moth]
        description: >
          They have begun on the C, but without much appetite. It is a hard
          word to lose.
    creatures:
      - name: Steward
        names: [butler, chamberlain]
        description: >
          He holds a watch in one hand and a warm dressing gown in the other.
          He has worn out eleven dressing gowns.
        talk:
          - >
            "[His Majesty] had more gold than he could count," whispers the
            steward. "He went in five times and came out laughing. Then he
            said, once more."
        talking:
          - needs: The name in the reeds
            unless: His Majesty's name
            say: >
              He looks at you closely. "You have heard something. Is it the
              [name]?"
            set: met the steward
          - needs: found the king
            say: >
              "And you have seen him. Working! I have told the kitchen to send
              up larger helpings."
            set: met the steward
          - needs: danced with the queen
            say: >
              "I understand that you have danced with the [queen]. I have put
              her hot-water bottle in."
            set: met the steward
          - say: >
              He consults his watch. "It is nearly time for his [supper]. One
              does not mention the [queen]."
            set: met the steward
        topics:
          - about: barn
            say: >
              "We do not use the word. We say that His Majesty is in the
              country."
          - about: [house, haunted house]
            say: >
              "Not on our visiting list. One understands that they have only
              the one [Ghost], and that it lives in."
          - about: ghost
            say: >
              "It keeps a light in the window for people who are not coming
              home. I cannot imagine what that is like."
          - about: [souls, lost]
            say: >
              "I ask each one whether it has seen him. They say that he is at
              the back, and busy. Busy! It must be somebody else."
          - about: [king, his majesty]
            needs: found the king
            say: >
              "I always said that he was detained on business. I had no idea
              that it was true."
          - about: [king, his majesty]
            say: >
              "A great man for finishing things: jigsaws, bottles, other
              people's sentences. I knew him from a boy. I used to call him by
              his [name]."
          - about: [name, king's name, osmund]
            needs: His Majesty's name
            say: >
              "Osmund," he says, taking it out and looking at it. "The
              [ferryman] has a list, you know. I have never dared to have it
              looked up."
          - about: [name, king's name, osmund]
            needs: The name in the reeds
            say: >
              You tell him. "Osmund," says the steward. "Osmund. Of course it
              is." He turns to the empty table, and says it again, as one
              might to a boy who has been out too long. Somebody who is not
              there puts down a piece of bread.
            set: His Majesty's name
          - about: [name, king's name, osmund]
            say: >
              "It is, of course..." The watch ticks. "I have said His Majesty
              for so long. Oh, this is dreadful. Somebody must have kept it.
              Try the [old woman], and tell me only what you have heard for
              yourself."
            set: wondered at the name
          - about: [supper, plate, straw, cushion, table, chair, gong, goose, knife, fork, eating, eats, ate]
            say: >
              "The gong goes, a draught comes from the dark wood, and the
              plate is clean. Nobody is seen. There is a little scratching
              afterwards, under the plate, but it is not my place to look."
          - about: [queen, ysolde, lavender]
            needs: The tenth dancer
            say: >
              "She said an hour? Then I shall keep the soup hot."
          - about: [queen, ysolde, lavender]
            unless: sprig of lavender
            say: >
              "Queen Ysolde has stepped out to a dance, at the standing
              stones. She forgot her lavender." He takes a sprig from the
              dressing gown. "If you are passing, you might leave it in the
              gap. I cannot get away."
            give: sprig of lavender
            set: heard of the queen
          - about: [queen, ysolde, lavender]
            say: >
              "The standing stones, in the far south-west. In the gap, if you
              would. She will know whom it is from."
          - about: [hob, watchman, tower, watchtower]
            needs: relieved the watch
            say: >
              "Relieved? That was my job. It was on a list. Oh dear."
          - about: [hob, watchman, tower, watchtower]
            say: >
              "Tallow can be relieved only by order of His Majesty, or by
              somebody going up. It is a great many stairs."
          - about: sexton
            say: >
              "He came once with a tape measure. I had him shown the moat."
          - about: old woman
            say: >
              "She told His Majesty the odds. He had her given a shilling."
          - about: [smith, blacksmith]
            say: >
              "He has the horse. We are not pressing for it."
          - about: [steward, yourself, himself, who are you, who he is, your name]
            say: >
              "I am merely holding the dressing gown."
          - about: [pedlar, peddler]
            say: >
              "I go down each week and look through the size elevens. So far,
              no."
          - about: ferryman
            say: >
              "He has not called, and I take that as a very good sign."
          - about: landlord
            say: >
              "There is a small matter of a slate. His Majesty will see to it
              on his return."
          - about: [child, girl]
            say: >
              "Those are the royal apples. We have decided not to notice."
          - about: miller
            say: >
              "By appointment. We have not liked to withdraw it merely because
              he burned down."
          - about: [voices, marsh]
            say: >
              "They do Her Majesty to the life. I cannot go there."
          - about: [treasure, gold, money]
            say: >
              "The treasury is quite full. His Majesty filled it himself, in
              five evenings. I would give all of it to hear him wipe his
              feet."
          - about: [work, job, what you do, duties, watch, dressing gown]
            say: >
              "At six I warm the gown. At seven I strike the gong. At eight I
              say that he must have been kept. It is a full life."
          - about: [castle, drawbridge, moat, chains]
            say: >
              "Everything is just as he left it. It takes a great deal of work
              to keep things so."
          - about: [banners, moths, flags]
            say: >
              "We did think of mending them. But it is really all that we
              wanted to say."
          - about: [servants, household]
            say: >
              "They were engaged for the one evening, to help with the
              homecoming. None has liked to ask when they may go."
          - about: [portrait, painting, frame]
            say: >
              "It was done between the fifth time and the sixth. I have
              polished the [name] off it, I am afraid."
          - about: [advice, help, quest, where to go, where should i go, where do i go, what to do, what should i do, what do i do, what next]
            say: >
              "If you are at liberty, the [queen] has gone out without
              something, and the [watchman] has never been sent for. One finds
              that a `journal` keeps such things from slipping."
          - about: [way out, how to get out, how do i get out, exit, leave, leaving, escape]
            say: >
              "One withdraws backwards, by any of the four roads. To retire
              for the night, one may `quit`. I have heard it well spoken of."
          - about: [legend, story, tale]
            say: >
              "It is not a legend. It is an engagement that has run on. [His
              Majesty] went to look at an outbuilding, and is expected back."
          - about: [jem, tib, boy]
            say: >
              "A small person in a nightshirt? He looked in, and asked whether
              anybody was still seeking. I said that we all were. He keeps to
              the outer squares, and `errands` would tell you which."
          - about: [perkin, page, letter, message]
            say: >
              "Perkin was sent with a note, and told to hurry. I have not
              filled the place. If you should meet him, he will need a
              [lantern]."
          - about: [lantern, lanterns]
            say: >
              "One applies to the [Ghost], in full armour. We keep only the
              one candle, for the stairs."
          - about: [danger, hazards, health, map]
            say: >
              "Three of the outer squares are not at home to visitors. They
              show on the `map` when one is next door."
          - about: [sword, weapon, armour, armor, guards]
            say: >
              "The guard was stood down, in case it should challenge him. The
              [smith] may know of something."
          - about: crown
            say: >
              "He had it on. He would never be parted from it; he said that
              one never knew when it would come in useful."
          - about: [treasury, reward]
            say: >
              "There is a reward, naturally. It was half the kingdom, but
              people kept asking which half."
          - about: [kitchen, soup, cook]
            say: >
              "Cook has done the same goose fourteen thousand times, and
              believes that she is getting the knack."
          - about: [stones, dance, gap]
            say: >
              "South, and then as far west as is decent. It is where the
              [queen] is."
          - about: [village, inn]
            say: >
              "It is immediately to the west. One waves."
          - about: [church, graves, bells, inscription]
            say: >
              "To the north. We have a pew, and a plot, and are using
              neither."
          - about: [gallows, gallows hill, crows]
            say: >
              "In the north-west. His Majesty never cared for it. He disliked
              leaving anything hanging."
          - about: [wood, dark wood]
            say: >
              "Beyond the village. We think of it as the drive."
          - about: [orchard, apples]
            say: >
              "South of the iron gate. There is a [child] in it."
          - about: [mill, pond]
            say: >
              "Directly south, and some way down."
          - about: [ferry, river]
            say: >
              "In the south-east. We have no plans to travel."
          - about: kingdom
            say: >
              "It is being kept just as he left it. That is why it is always
              this time of day."
          - about: [secret, secrets]
            say: >
              "A steward has none of his own. One might `search`. One might,
              for instance, lift a [plate]."
          - about: [food, drink, dinner]
            say: >
              "I am afraid that it is all for [His Majesty]. The inn does
              something with bread."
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
      - do: [sit, sit on chair, sit at table, sit on throne]
        say: >
          The steward coughs. You were about to sit on His Majesty.
      - do: [eat, eat supper, eat goose]
        say: >
          You are too late. Everybody always is.
      - do: [look under table]
        say: >
          Only the dents where his feet went. Whatever he left, he left on top.
      - do: [lift plate, look under plate, turn plate, take plate]
        say: >
          You lift the plate, look, and put it back.
          Scratched in the table are four strokes and most of a fifth, and the
          words DO NOT WAIT UP. Beside them are forty years of marks where
          something round has been put down. The oldest have twelve sharp
          points. Last night's is just a ring.
        set: Under the plate
      - do: [say osmund, tell steward osmund, tell steward name, tell steward about osmund, call osmund, shout osmund, say king osmund, give name to steward]
        needs: The name in the reeds
        say: >
          You tell him. "Osmund," says the steward. "Osmund. Of course it is."
          He turns to the empty table, and says it again, as one might to a
          boy who has been out too long. Somebody who is not there puts down a
          piece of bread.
        set: His Majesty's name
        else: >
          It has the sound of a guess. You would have to have heard it for
          yourself, from the voices in the marsh.
      - do: [ring gong, hit gong, bang gong, sound gong]
        say: >
          The servants start for the kitchen, and far to the west something
          puts down its tools. "It is not time," says the steward, in agony.
      - do: [raise drawbridge, pull chains, close drawbridge]
        say: >
          You haul on a chain. Some way off, a hedge shakes.
      - do: [swim, swim in moat, jump in moat, drink, drink from moat]
        say: >
          The moat is kept at the temperature that His Majesty likes for a
          bath. The steward asks you not to use it up.
      - do: ask servants about king
        say: >
          They bow to something just behind you, and refer you to the steward.
      - do: [knock, knock on table, knock on gate]
        say: >
          The whole household runs to the door. You say that it was only you,
          and they say that it is quite all right.
      - do: wear dressing gown
        say: >
          The steward holds it a little closer. "It is warmed for a taller
          man."
      - do: [kneel, bow to chair, bow to king, kneel to king]
        say: >
          The straw on the cushion stirs, as if somebody had waved you up with
          his mouth full.
      - do: [wait, wait for king]
        say: >
          You wait. The steward, who is a professional, shows you how to hold
          your feet.
      - do: [climb castle, climb walls]
        say: >
          There is no need. It has been standing open for forty years, in the
          hope that anybody at all would storm it.
      - do: count servants
        say: >
          Nine, and one who is only a habit.
      - do: [touch straw, touch cushion]
        say: >
          It is warm.
    secrets:
      - name: His Majesty's name
        clue: >
          The steward has not said the king's name for so long that he has
          lost it. If you find it, tell him.
        text: >
          The king is called Osmund. When the steward said so, somebody at the
          empty table put down his bread.
      - name: Under the plate
        clue: >
          The plate comes back clean, but nobody has thought to look
          underneath it.
        text: >
          Whoever eats the king's supper keeps a tally under the plate: four
          strokes, and most of a fifth. He puts something round on the cloth
          while he eats, and it used to have points.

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
      - names: [gate, iron gate, gates, bars, railings]
        description: >
          Seven locks hang open on it. All seven were picked from the other
          side.
        leads: east
        looking:
          - unless: Seven locks
            say: >
              The locks are worth a closer look.
      - names: [spikes, spike, points, tips]
        description: >
          They are worn bright at the tips, and a scrap of old nightgown
          flutters from one.
      - names: [house, haunted house, windows, window, mansion, manor, building]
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
      - names: [curtain, curtains, upstairs, drapes, fingers, hand, ghost, figure]
        description: >
          It hangs perfectly still. There are four fingers round the edge of
          it.
        looking:
          - unless: The light in the window
            say: >
              They look as if they would wave, if somebody else did first.
      - names: [locks, lock, hairpin, padlocks, padlock, scratches]
        description: >
          Six in a row, and a seventh low down behind the ivy, with a hairpin
          still in it.
        looking:
          - needs: heard of the family
            say: >
              Now you see what the scratches are: MON, TUES, WED, and so on
              down to SAT, and then HURRAH. The one behind the ivy says OH. It
              was opened on the Sunday, by somebody who could by then have
              walked through the bars.
            set: Seven locks
          - say: >
              Each has something scratched on it, which would mean more if you
              knew who had been in such a hurry. The landlord in the village
              hears most things.
      - names: [nightgown, scrap, rag, cloth]
        description: >
          Flannel, with a piece of a small embroidered duck. Somebody tried
          the quick way first.
      - names: [ivy, laurel, bushes]
        description: >
          It has grown over something low down on the gate, on purpose. The
          locks would bear a look.
    actions:
      - do: listen
        say: >
          Deep in the house, someone runs downstairs to get ready.
      - do: smell
        say: >
          Rust, wet laurel and cellars.
      - do: [knock, knock on gate, knock on door, knock on house]
        say: >
          The house knocks back, from rather low down. The way in is east.
      - do: [close gate, lock gate]
        say: >
          You snap a lock shut. There is a small, patient scratching, and it
          falls open.
      - do: [wave, wave at curtain, wave at house, wave to ghost, wave at fingers, greet ghost]
        say: >
          You wave. The curtain flies back, and every window fills with
          lanterns, dozens of them, held high to show you the way home. Then
          it sees that you are not any of them. The lights go out one by one,
          and the four fingers wave a little anyway.
        set: The light in the window
      - do: [climb gate, climb over gate, climb spikes]
        say: >
          It is open. But you go up a little way, and find that it is much
          harder from the other side.
      - do: count locks
        say: >
          Six. Then you move the ivy, and it is seven. It is an easy mistake
          to make.
      - do: count windows
        say: >
          Eleven, and then twelve. The twelfth has somebody in it.
      - do: [count spikes, touch spikes]
        say: >
          There are forty, and each turns a little to meet your finger.
      - do: [turn hairpin, pull hairpin]
        say: >
          They are all open already. The hairpin is still warm, and you leave
          it for her.
      - do: [move ivy, pull ivy, cut ivy]
        say: >
          It lets go unwillingly. Behind it is the seventh of the locks.
      - do: [ring bell, ring, shake gate]
        say: >
          The seven locks clack like teeth. Deep in the house, somebody calls
          that they are just coming.
      - do: [dig, rake gravel, touch gravel]
        say: >
          You scuff the gravel. It waits for you to finish, and puts itself
          back.
      - do: [sit, wait]
        say: >
          You wait. So does the curtain, and it has had more practice.
    secrets:
      - name: Seven locks
        clue: >
          The landlord in the Village was expecting the people who lived here.
          After that, the locks might make sense.
        text: >
          The family picked one lock each night, with a hairpin, and meant to
          leave on the Saturday. They had counted six. They got the seventh
          open on the Sunday, but by then they had no need of gates.
      - name: The light in the window
        clue: >
          Somebody is behind that curtain, and nobody ever waves.
        text: >
          The Ghost is what the family left behind, and it thinks that they
          have only lost their way. Every lantern that it hoards is for
          lighting them home.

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
      - names: [mounds, mound, turf, heaps, kilns, kiln]
        description: >
          There were four burners, and they built three mounds. There are
          seven.
        looking:
          - unless: The other four mounds
            say: >
              Four of them are about six feet long, and the smoke comes out in
              puffs. It might be polite to knock.
      - names: [smoke]
        description: >
          It keeps low, and goes north between the trees like a dog that has
          been called.
        leads: north
      - names: [coats, coat, shoulders, jackets, sleeves, sleeve, buttons]
        description: >
          Buttoned to the neck. They have shuffled round to make room for you.
      - names: [ring, circle]
        description: >
          It is a ring of four, with room left for a cook.
      - names: [burners, burner, men, charcoal burners]
        description: >
          They cannot have gone far without their coats.
      - names: [pot, cauldron, cookpot]
        description: >
          Four spoons stand in the porridge.
        looking:
          - unless: Hot porridge
            say: >
              The fire under it is laid, and wants only a live ember. The
              coats have their sleeves turned north-east, to the warm brazier
              at the broken watchtower.
            set: seen the cold pot
          - say: >
              There is a fire under it now, and the coats have undone their
              top buttons.
      - names: [porridge, spoons, spoon, food, gruel]
        description: >
          There is a little less each time you look.
        looking:
          - unless: Hot porridge
            say: >
              It is stone cold, and has set round the spoons like mortar. The
              pot would have to be warmed.
            set: seen the cold pot
      - names: [camp, clearing, charcoal, campsite]
        description: >
          Everything has been left tidy, by people who thought that they would
          be a minute.
      - names: [wind, breeze]
        description: >
          It blows from the west, and the smoke walks straight into it.
      - names: [barn]
        description: >
          It is away beyond the wood. You have only to watch the smoke.
      - names: [fire, firewood, kindling, campfire, sticks]
        description: >
          It was laid by experts, under the pot, and the coats have kept the
          rain off it.
      - names: [trees, tree, wood, woods]
        description: >
          They stand well back. They have seen what goes into the mounds.
    actions:
      - do: listen
        say: >
          The mounds tick and settle. One of them coughs.
      - do: smell
        say: >
          Woodsmoke, mostly.
      - do: [sit, sit with coats, sit in ring, sit by pot]
        say: >
          You sit a moment. Your coat seems to like it here, and you get up
          while it still will.
      - do: wear coat
        say: >
          It is still being worn.
      - do: [eat, eat porridge, taste porridge]
        say: >
          You reach for a spoon. A sleeve is laid gently on your arm.
      - do: [knock on mound, knock, dig, dig mound, open mound, talk to mounds, count mounds]
        say: >
          You knock on a long one, and a turf lifts an inch. "Has it stopped
          pulling?" asks a voice. "We felt our feet going, so we tucked each
          other in. It is not a fifth of what it was. We will give it another
          ten years." The turf comes down again.
        set: The other four mounds
      - do: [light fire, put ember under pot, put ember in pot, put ember in fire, put ember on fire, warm pot, heat pot, light pot, warm porridge, heat porridge, give ember to coats, pull spoon]
        needs: live ember
        say: >
          The ember catches, and the porridge gives a long, slow plop. All
          four coats sag with relief: they were told to keep it hot, and have
          not known where to look. A sleeve draws out a spoon, wipes it, and
          presents it to you.
        take: live ember
        give: tin spoon
        set: Hot porridge
      - do: [light fire, put ember under pot, put ember in pot, put ember in fire, put ember on fire, warm pot, heat pot, light pot, warm porridge, heat porridge, give ember to coats, pull spoon]
        needs: Hot porridge
        unless: [tin spoon, The crows' price]
        say: >
          It is simmering nicely. A sleeve finds you another spoon, and does
          not ask what became of the last.
        give: tin spoon
      - do: [light fire, put ember under pot, put ember in pot, put ember in fire, put ember on fire, warm pot, heat pot, light pot, warm porridge, heat porridge, give ember to coats, pull spoon]
        needs: Hot porridge
        say: >
          It is simmering nicely.
      - do: [light fire, put ember under pot, put ember in pot, put ember in fire, put ember on fire, warm pot, heat pot, light pot, warm porridge, heat porridge, give ember to coats, pull spoon]
        say: >
          The spoons are set fast, and you have nothing to light the fire
          with. A sleeve points north-east, to the broken watchtower, where
          the brazier is still warm.
        set: seen the cold pot
      - do: [count coats, count spoons, count burners]
        say: >
          Four. It would be five, if you stood still for long.
      - do: call burners
        say: >
          A collar turns towards you, and then towards the mounds. They do not
          like to speak for their owners.
      - do: [search coats, search pockets]
        say: >
          A sleeve takes your wrist, and gives it back to you.
      - do: [stir porridge, stir pot]
        say: >
          A sleeve shows you how they like it done: once round, and then a
          long look at the mounds.
      - do: [climb mound, sit on mound, stand on mound]
        say: >
          "Do you mind?" says the mound. "That is my chest."
      - do: [warm hands, touch mound, touch smoke]
        say: >
          The turf is as warm as a bed, and rises and falls.
      - do: [douse mounds, put out fire, blow smoke]
        say: >
          You flap at the smoke. It goes round you, without looking up.
    secrets:
      - name: Hot porridge
        clue: >
          The pot has been cold for years. Something is still warm at the
          Broken Watchtower.
        text: >
          The burners left their coats on watch, with orders to keep the
          porridge hot. The coats have been too ashamed to say that the fire
          went out.
      - name: The other four mounds
        clue: >
          There are more mounds than the burners built. You could knock.
        text: >
          The four burners felt themselves starting for the barn, like their
          smoke, and turfed each other over until it should pass. They say
          that the pull is a fifth of what it was.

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
      - names: [signpost, sign, arms, arm, post, fingerpost, fifth arm]
        description: >
          North for the village, east for the pond, south for the fields, west
          for the burners' camp. The fifth arm points down, and gives the
          distance as six feet.
      - names: [roads, road, crossroads, junction, lanes]
        description: >
          They go north, east, south and west, and each looks glad to be
          going.
      - names: [blanket, spot, rug, stall, pegs, corners, bulge]
        description: >
          Pegged down firmly at all four corners. Now and then it bulges.
      - names: [boots, boot, hay, shoes, footwear, pairs]
        description: >
          They stand in pairs, by size. There is a gap where yours would go.
        looking:
          - unless: Where the boots come from
            say: >
              There is a wisp of hay in every one. The pedlar sees you notice,
              and waits to be asked about it.
            set: seen the hay
      - names: [restless, ground, dead, grave, graves, earth]
        description: >
          They have been down there a long time, and have narrowed it to two
          roads.
      - names: [knocking, knocks, noise]
        description: >
          It makes the boots jump, which catches the eye.
    creatures:
      - name: Pedlar
        names: [peddler, merchant, trader, man, seller, shopkeeper, vendor, hawker]
        description: >
          He sells titles and finery, nearly new, and keeps boots in every
          size. He would sooner talk than say where he gets them.
        talk:
          - >
            "Keep your wits about you on the outer [roads]," says the pedlar.
            "The bad ground moves at midnight. So do the things worth
            finding."
          - >
            "The [house]? Six pieces of war gear, scattered about, and you
            want them all before you try the cellar steps. I knew a man who
            thought five was plenty. These were his."
        talking:
          - needs: found the king
            say: >
              "So I am never to have the [king]'s boots. Well, well. Console
              me: look at my `wares`."
            set: met the pedlar
          - needs: danced with the queen
            say: >
              "Been dancing with the [queen], I hear. You will want something
              to wear. Look at my `wares`."
            set: met the pedlar
          - say: >
              "Never mind the [knocking]. If you have treasure, I have titles,
              and things to wear. Look at my `wares`."
            set: met the pedlar
        topics:
          - about: [wares, titles, shop, prices, finery, stock, hats, clothes]
            say: >
              "A title to follow your name, or something for people to stare
              at. Look over my `wares`. I take anything that you have banked,
              and you stand no lower for it."
          - about: [roads, hazards, bad ground, crossroads]
            say: >
              "Three bad squares a night, and two with something dropped on
              them. The `map` marks the bad ones. Whatever is on them will
              keep until tomorrow."
          - about: [boots, hay]
            needs: seen the hay
            say: >
              He looks both ways, and then the other two. "The barn puts them
              out. Every morning, on the step, side by side, like a good
              hotel. I have had every pair that ever stayed in there but one.
              Size eleven, gold buckles. Forty years, and the [king] has not
              had his boots off."
            set: Where the boots come from
          - about: [boots, hay]
            say: >
              "Look them over first. Look right inside. Then ask me, if you
              still want to."
          - about: [knocking, wat, lad, restless]
            needs: The way home
            say: >
              "Gone, and takings are down by a third. I am thinking of getting
              a woodpecker."
          - about: [knocking, wat, lad, restless]
            say: >
              "Some lad who walked in his sleep, and they took no chances.
              Knock back, if you like. I never do. It would only raise his
              hopes."
          - about: barn
            say: >
              "My supplier? I will not hear a word against it. Have you looked
              at these [boots]?"
          - about: [house, haunted house]
            say: >
              "Nobody dies of it much, so it is of no use to me. Now, there is
              another that goes up fresh each night, and is gone by the next.
              You could `play tonight`."
          - about: ghost
            say: >
              "I have offered it good money for those lanterns. It says that
              they are being kept for someone."
          - about: [souls, lost]
            say: >
              "Awkward, when they know their own boots. But they mostly want
              some errand run, and there is a keepsake in it, if you talk to
              them."
          - about: [king, his majesty]
            needs: found the king
            say: >
              "They will be worn right through. It is a wicked waste."
          - about: [king, his majesty]
            say: >
              "A sore point. Ask me about [boots]."
          - about: [name, king's name]
            say: >
              "It would be written inside his [boots], and there you have my
              difficulty."
            set: wondered at the name
          - about: [queen, ysolde]
            needs: danced with the queen
            say: >
              "One slipper! What am I to do with one? Go back and dance with
              the other foot."
          - about: [queen, ysolde]
            say: >
              "Size four, and still in use. At the standing stones, an inch a
              year."
          - about: [hob, watchman, tower, watchtower]
            needs: relieved the watch
            say: >
              "He has taken them off at last, and will he sell? He says that
              he likes to look at them."
          - about: [hob, watchman, tower, watchtower]
            say: >
              "I tried to pick those up once. He was in them."
          - about: sexton
            say: >
              "Size twelve, narrow. He has been creeping about the graves in
              them, at night."
          - about: old woman
            say: >
              "Size three. I gave up waiting years ago."
          - about: [smith, blacksmith]
            say: >
              "Fourteens. I had cleared a space, and then he came out again."
          - about: steward
            say: >
              "Comes every week to look at the elevens, and goes away so
              happy."
          - about: [pedlar, peddler, yourself, himself, who are you, who he is, your name]
            say: >
              "I am only a man with a blanket. It is people who will keep
              leaving things."
          - about: ferryman
            say: >
              "No feet. I have looked."
          - about: landlord
            say: >
              "Slippers. He is going nowhere, that one."
          - about: [child, girl]
            say: >
              "Barefoot. It is all over the church."
          - about: miller
            say: >
              "Had a lad, you know. I have never put two and two together. It
              would be bad for trade."
          - about: [voices, marsh]
            say: >
              "All those good waders, and nine feet down."
          - about: [treasure, gold, money, purse, earning, how to earn]
            say: >
              "The barn has most, if you can spare the life: `travel barn`.
              The watchman has a horn worth 60, and that costs only stairs:
              `play stair`. Then `bank` it, and come and see my `wares`."
          - about: [work, job, what you do, trade, business]
            say: >
              "I buy from people who have finished with things, and sell to
              people who have not started. It is often the same afternoon."
          - about: [signpost, sign, arms]
            say: >
              "Four ways to go, and one to end up. I get a lot of passing
              trade."
          - about: [blanket, pegs, spot, ground]
            say: >
              "Best pitch in the kingdom. The stock keeps moving, even when
              nobody buys."
          - about: [advice, help, quest, where to go, where should i go, where do i go, what to do, what should i do, what do i do, what next]
            say: >
              "For profit, up the tower: `play stair`. For my profit, `travel
              barn`. And for what to do after that, you have a `journal`."
          - about: [way out, how to get out, how do i get out, exit, leave, leaving, escape]
            say: >
              "Four roads, and they all come back here. You can `quit` for the
              night, of course. Will you be taking the boots?"
          - about: [legend, story, tale]
            say: >
              "Best advertisement that was ever written. A warning, in verse,
              in a church! You could not buy that."
          - about: [danger, health, map]
            say: >
              "The `map` marks the bad [roads]. Go round, or at any rate do
              your laces up loosely."
          - about: [sword, weapon, weapons, armour, armor, war gear]
            say: >
              "I do not stock it. It is lying about the [house] for nothing,
              and I cannot compete with that."
          - about: [lantern, lanterns]
            say: >
              "Not for sale, and I have tried. You must have it off the
              [Ghost]."
          - about: [horn, prize, prizes, slipper, crown]
            say: >
              "I take them at their full worth, carried or banked. Look at my
              `wares`, and it will all be done before you feel it."
          - about: [keepsake, keepsakes]
            say: >
              "No resale value. They will keep meaning something."
          - about: [credit, discount, refund, bargain, haggle]
            say: >
              "My prices are like my suppliers. They do not come down, and
              they do not get up."
          - about: [spoon, salt, dob]
            say: >
              "I had a salt spoon off a sooty man, once, for a piece of
              advice. If he wants it back, he can come with you and ask."
          - about: [tonight, midnight]
            say: >
              "At midnight the bad ground moves, and a new house goes up:
              `play tonight`. I have never seen who builds it. They leave no
              boots."
          - about: [village, inn, church, castle]
            say: >
              "North for the village, and the church beyond it, and the castle
              on its right. Just say `go to` and the place. It saves leather,
              and I like it saved."
          - about: [orchard, mill, pond]
            say: >
              "East for the pond, and east again for the orchard. Soft going.
              Very kind to a sole."
          - about: [scarecrows, field]
            say: >
              "South. Three hundred of them, and not a foot among the lot."
          - about: [camp, charcoal, burners]
            say: >
              "West. They left their coats, and went to bed in their boots.
              Selfish."
          - about: [stones, standing stones, dance]
            say: >
              "West, and then south. Nine pairs of dancing shoes, and all gone
              to granite."
          - about: [ferry, river, death, dying]
            say: >
              "The far south-east, and you cannot take it with you. That is my
              whole business, in a sentence."
          - about: [gallows, gallows hill, crows]
            say: >
              "Top left. It was a good pitch once. Everything at eye level."
          - about: [secret, secrets]
            say: >
              "Those I give away: `search` wherever you stand. It is the hats
              that cost."
          - about: [jem, tib]
            say: >
              "Bare feet, the pair of them. `errands` will tell you where the
              boy has got to."
    actions:
      - do: [listen, listen to knocking]
        say: >
          Three knocks, a pause, and a muffled request for directions.
      - do: smell
        say: >
          Dust and old leather. Some of the boots are still warm.
      - do: [dig, dig ground, dig under blanket]
        say: >
          The pedlar asks you not to let out the stock.
      - do: follow road
        say: >
          There are four to choose from: north, east, south and west. The
          fifth will keep.
      - do: [knock, knock on ground, knock on blanket, answer knocking, talk to knocking, give directions, say east, tell wat east, tell wat to go east, tell him to go east, tell wat, tell wat the way, tell wat the way home, tell wat that home is east, tell him east, talk to wat]
        needs: The way home
        say: >
          Nobody answers. The other restless have moved up, and are enjoying
          the room.
      - do: [knock, knock on ground, knock on blanket, answer knocking, talk to knocking, give directions, say east, tell wat east, tell wat to go east, tell him to go east, tell wat, tell wat the way, tell wat the way home, tell wat that home is east, tell him east, talk to wat]
        needs: the miller's message
        say: >
          You knock, and tell the ground that it is east, and that he is to
          wipe his feet. "East!" says the ground. "I had it down to that or
          west." A small ridge sets off along the road to the pond, like a
          mole with good news.
        set: The way home
      - do: [knock, knock on ground, knock on blanket, answer knocking, talk to knocking, give directions, say east, tell wat east, tell wat to go east, tell him to go east, tell wat, tell wat the way, tell wat the way home, tell wat that home is east, tell him east, talk to wat]
        say: >
          You rap on the ground. There is a startled silence, and then:
          "Please, which way is home? I am Wat. There is a wheel, and it
          smells of bread, and my master will be so cross. Could you ask him?"
        set: heard the knocking
      - do: [lift blanket, pull blanket, pull pegs]
        say: >
          The pedlar puts his foot on it. "It is not to keep the damp off the
          stock," he says. "It is to keep the stock off the road."
      - do: [count arms, count roads]
        say: >
          Five arms, and four roads. You do it again, and try not to look
          down.
      - do: count boots
        say: >
          An even number, you are glad to find.
      - do: climb signpost
        say: >
          From the top you can see all four roads, and nobody coming back
          along the west one.
      - do: [turn signpost, push signpost, turn arm]
        say: >
          It swings round, and there is a groan from below. They had nearly
          worked it out.
      - do: [sit, sit on blanket]
        say: >
          You are lifted an inch, and set down again, and asked if you are the
          way to Thursday.
      - do: follow fifth arm
        say: >
          It is only six feet, but nobody has done it there and back.
      - do: pray
        say: >
          "Amen," says the ground, "and is that left or right?"
    secrets:
      - name: The way home
        clue: >
          Somebody under the blanket is knocking, and wants an answer. You
          could knock back.
        text: >
          The one who knocks is Wat, the miller's lad, who was buried here for
          sleepwalking. He needed only to be told that home is east.
      - name: Where the boots come from
        clue: >
          The pedlar's boots would bear a close look, and then a question.
        text: >
          The barn puts its guests' boots outside each morning, like a good
          hotel. It has never put out the king's, so he must still be on his
          feet.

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
      - names: [wheel, mill wheel, waterwheel, water wheel, paddles]
        description: >
          It comes up dry and goes down dripping.
      - names: [mill, ruin, ruins, walls, wall, ashes, ash, remains, building]
        description: >
          Up here it is four black walls. It has simply moved downstairs.
      - names: [pond, mill pond, water, reflection, millpond, pool, lake, surface]
        description: >
          The mill stands whole down there, with its lamp lit. Your reflection
          arrives a moment late, and out of breath.
        looking:
          - unless: The underside
            say: >
              It has hay in its hair, and you have none. The miller must have
              seen which way it came.
            set: seen the late reflection
      - names: [lamp, window, light, windows]
        description: >
          It looks warm in there. It looks only a step or two down.
        looking:
          - needs: The way home
            say: >
              Down in the pond, a small muddy figure is wiping its feet, and
              being shouted at, and hugged. The miller looks up, and lifts a
              floury hand. Then the second shutter closes at last, and there
              are two shadows behind it.
            set: Two at the window
      - names: [shutters, shutter]
        description: >
          One is closed. The other is being held, in case you are coming.
        looking:
          - needs: The way home
            say: >
              Down in the pond, a small muddy figure is wiping its feet, and
              being shouted at, and hugged. The miller looks up, and lifts a
              floury hand. Then the second shutter closes at last, and there
              are two shadows behind it.
            set: Two at the window
      - names: [slate, slates]
        description: >
          The roof has all of its slates, down there, and one of them is a
          fish.
      - names: [millstones, millstone]
        description: >
          They are down there, going round. Up here there is a ring of
          nettles, going round more slowly.
      - names: [bubbles, bubble]
        description: >
          Each has a word in it. The long ones take some time to surface.
    creatures:
      - name: Miller
        names: [someone, shape, man, figure]
        description: >
          A floury shape, with its face turned up. It is wondering how you can
          breathe out there.
        talk:
          - >
            A bubble rises from the miller's window, and bursts. "Mind your
            [reflection], it has been running," it says.
        talking:
          - needs: The way home
            say: >
              Down in the pond, a small muddy figure is wiping its feet, and
              being shouted at, and hugged. The miller looks up, and lifts a
              floury hand. Then the second shutter closes at last, and there
              are two shadows behind it.
            set: Two at the window
          - say: >
              Another follows. "You have not seen my [lad]? I cannot shut up
              until he is in."
        topics:
          - about: [lad, wat, boy, knocking, directions, home, shutter]
            needs: The way home
            say: >
              Down in the pond, a small muddy figure is wiping its feet, and
              being shouted at, and hugged. The miller looks up, and lifts a
              floury hand. Then the second shutter closes at last, and there
              are two shadows behind it.
            set: Two at the window
          - about: [lad, wat, boy, knocking, directions, home, shutter]
            needs: heard the knocking
            say: >
              "Under the crossroads? All this time? It is one square!" The
              pond boils a little. "Go and knock, and tell him east. And he is
              to wipe his feet."
            set: the miller's message
          - about: [lad, wat, boy, knocking, directions, home, shutter]
            say: >
              "Wat. He walks in his sleep. He went off west one night, and
              some people at the crossroads were very thorough. If you hear
              any knocking there, do knock back."
            set: heard of the lad
          - about: [reflection, water, pond, hay]
            needs: seen the late reflection
            say: >
              "It has to come round by the underside. All water has one. This
              is the pond's, and very dry. But the short cut is under the
              river, and that is the back of the [barn], all hay and old
              afternoons. The [ferryman] takes people, if they do not ask for
              the other side."
            set: The underside
          - about: [reflection, water, pond, hay]
            say: >
              "Have a good look at it in the pond, first. I do not like to
              talk about people behind their fronts."
          - about: [fire, mill, ruins, ruin, ashes]
            say: >
              "What fire? It all went dark upstairs one night, and we have not
              used that part since."
          - about: barn
            say: >
              "We get the back of it, down here. It is much bigger than the
              front, and somebody is always working late."
          - about: [house, haunted house]
            say: >
              "It has no reflection. I have looked in all the puddles."
          - about: ghost
            say: >
              "Poor thing. It must be dreadful to be dead and not know what to
              do with yourself."
          - about: [souls, lost]
            say: >
              "They come and look in, and there is nobody looking back. Have a
              word with them. It is a small thing, usually."
          - about: [king, his majesty]
            needs: found the king
            say: >
              "So that is who it is! I have been banging on the wall for forty
              years."
          - about: [king, his majesty]
            say: >
              "I have not seen him, but his [reflection] comes by for a loaf.
              It has got very thin, and has blisters."
          - about: [name, king's name]
            say: >
              "It comes out backwards, down here. Dnum-something. Try the
              marsh."
            set: wondered at the name
          - about: [queen, ysolde]
            needs: danced with the queen
            say: >
              "I did the cake for that wedding. Have they cut it yet?"
          - about: [queen, ysolde]
            say: >
              "She is in the dew at the standing stones, most mornings,
              getting her breath."
          - about: [hob, watchman, tower, watchtower]
            needs: relieved the watch
            say: >
              "The top of his tower has gone dark, in the pond. I had been
              using it to read by."
          - about: [hob, watchman, tower, watchtower]
            say: >
              "His tower is all there, from below. Lovely machinery."
          - about: sexton
            say: >
              "He looks into the font as if he had done something."
          - about: old woman
            say: >
              "She threw a die in here once, and it came up blank. She said,
              not yet."
          - about: [smith, blacksmith]
            say: >
              "I see him in his quenching trough. It is like knowing a
              thunderstorm."
          - about: steward
            say: >
              "One loaf a day, and lately he has been asking for two."
          - about: [pedlar, peddler]
            say: >
              "He has been sitting on something for years, that man."
          - about: ferryman
            say: >
              "I only know him from beneath. He keeps a very clean keel."
          - about: landlord
            say: >
              "He waters the beer. I can see right in."
          - about: [child, girl]
            say: >
              "She drops the cores in. One bite, and the rest wasted."
          - about: [miller, yourself, himself, who are you, who he is, your name]
            say: >
              "Never better. It is you that I worry about, out in all that
              air."
          - about: [voices, marsh, corpse-lights]
            say: >
              "Noisy neighbours. They came down without a house."
          - about: [treasure, gold, money]
            say: >
              "People throw it in, for luck, and it comes up through my floor.
              It is all hay by morning, unless it has been to the bank."
          - about: [work, job, what you do, flour, bread, millstones]
            say: >
              "The corn comes down, the flour goes up, and nobody has
              complained except about the damp."
          - about: wheel
            say: >
              "It has never run better. I believe that there is some of it on
              your side, too."
          - about: [lamp, window, light]
            say: >
              "That is for my [lad]. I know that it is a waste of oil."
          - about: [advice, help, quest, where to go, where should i go, where do i go, what to do, what should i do, what do i do, what next]
            say: >
              "Up there? I should go west to the crossroads, and keep an ear
              open for my [lad]. After that, you have a `journal`, if it has
              not got wet."
          - about: [way out, how to get out, how do i get out, exit, leave, leaving, escape]
            say: >
              "You are out. That is what I keep telling you. But if you have
              had enough of it, `quit`."
          - about: [legend, story, tale]
            say: >
              "We get it backwards, down here. People come out of a [barn],
              give it all their gold, and go home happy."
          - about: [danger, hazards, health, map]
            say: >
              "Look at your `map`, and go round. It is all that weather that
              you have."
          - about: [lantern, lanterns, oil]
            say: >
              "I have only the [lamp], and that is spoken for. The [Ghost] has
              plenty."
          - about: [underside, downstairs]
            say: >
              "It is the same as the top, but dry. Your [reflection] knows the
              way."
          - about: salt
            say: >
              "I lend it, and it never comes back. That is eight, to the
              charcoal burners alone."
          - about: [bubbles, bubble, air]
            say: >
              "It is only talk. I do not know how you manage, with it all
              loose like that."
          - about: crossroads
            say: >
              "West, one square. They are very free with a spade there. It is
              where my [lad] was going."
          - about: [castle, moat]
            say: >
              "North. I see the moat, chiefly. They keep it very warm."
          - about: [orchard, apples]
            say: >
              "East. It is where the cores come from."
          - about: [ferry, river]
            say: >
              "South, and then east. Or straight through my cellar, but you
              would get dry."
          - about: [village, inn, well]
            say: >
              "I used to look in by the well, until they filled it with
              money."
          - about: [secret, secrets]
            say: >
              "There is one in your [reflection], for a start. `search`, and
              you will see."
    actions:
      - do: listen
        say: >
          The wheel creaks. From under the water comes the comfortable rumble
          of millstones.
      - do: smell
        say: >
          Wet ash, and new bread.
      - do: [swim, dive, swim in pond, enter pond, enter mill, jump in pond, wade]
        say: >
          You put in one foot. It is dry down there, and someone takes your
          boot to clean it. You snatch it back.
      - do: [drink, drink water, drink from pond]
        say: >
          It tastes of smoke.
      - do: touch water
        say: >
          There is no ripple. It is like touching a window.
      - do: [turn wheel, stop wheel, push wheel]
        say: >
          You lean on it. Down in the pond, someone leans the other way.
      - do: fish
        say: >
          Something takes the end of your bootlace, ties it in a bow, and lets
          go.
      - do: [climb wheel, ride wheel]
        say: >
          It carries you up, and over, and you step off just before the part
          where you would be somebody's ceiling.
      - do: [throw stone, skim stone, throw stone in pond]
        say: >
          It lands without a splash. A moment later it is thrown back, with a
          note about windows.
      - do: [knock, knock on water, knock on shutters, knock on window]
        say: >
          The pond rings like a pane. "It is open," says a bubble. "Do not
          come in."
      - do: [open shutters, close shutters, douse lamp]
        say: >
          You reach for it, and meet your reflection's hand coming the other
          way. It is busy, and gives you a slap.
      - do: [wave at miller, wave at reflection]
        say: >
          The miller waves back. So does your reflection, when it gets there.
      - do: [sit, sit by pond]
        say: >
          You sit on the bank. Below you, your reflection is thankful for the
          rest.
      - do: [dig, climb ruins]
        say: >
          There is nothing in the ashes but the marks where things stood. They
          took it all with them.
    secrets:
      - name: Two at the window
        clue: >
          The miller is holding a shutter open for somebody.
        text: >
          The miller was holding the shutter for Wat, his lad, all this time.
          They have closed it now, and there are two shadows on the blind.
      - name: The underside
        clue: >
          Your reflection is always late. The miller must see which way it
          comes.
        text: >
          All water has an underside, and reflections go round by it. The
          pond's is the mill. The river's is the back of the barn, and the
          ferryman knows the way.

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
      - names: [apples, apple, fruit, bite, bites, windfalls, cores, toothmarks]
        description: >
          The same bite each time, with a gap where a milk tooth is missing.
        looking:
          - unless: The milk tooth
            say: >
              The child on the swing could tell you about the tooth.
      - names: [trees, tree, orchard, branches, branch, boughs, leaves]
        description: >
          Old and stooped, with their lowest branches held out at the height
          of a child.
      - names: [buds, bud, blossom, flowers]
        description: >
          You unfold one. It is already there.
      - names: [wasps, wasp]
        description: >
          They go round by the road.
      - names: [swing, seat, ropes, rope]
        description: >
          The ropes rotted through long ago. The seat has not noticed.
      - names: [grass, ground]
        description: >
          It is worn bare under the swing, by feet that do not quite reach.
    creatures:
      - name: Child
        names: [girl, someone, kid, tib]
        description: >
          She is about as high as your elbow, and can be seen best by looking
          at the swing. She has been six for a very long time.
        talk:
          - >
            "Ninety-eight," says someone on the swing. "Ninety-eight. Are you
            [playing]?"
        talking:
          - needs: milk tooth
            say: >
              "You have got my [tooth]! I can hear it."
          - needs: found the king
            say: >
              "You found the [king]. But I found him first."
          - unless: The milk tooth
            say: >
              She whistles a little on the S. "Do not look at my [tooth]. It
              is not there."
        topics:
          - about: [playing, game, counting, hide and seek]
            needs: Coming ready or not
            say: >
              "You were not very good. You can have another go."
          - about: [playing, game, counting, hide and seek]
            say: >
              "I cannot say the next one until somebody has hidden. It is the
              rules. The [old woman] was meant to, and she went in for her
              tea. You could `hide`."
          - about: [tooth, teeth, apples, bite, fruit, buds, gap]
            needs: milk tooth
            say: >
              The tooth goes from your hand, and there is a click. "I was only
              biting them to see which one it was in," says the child. "I do
              not even like apples." High in the tree, for the first time in
              eighty years, one of them gets a second bite.
            take: milk tooth
            set: The milk tooth
          - about: [tooth, teeth, apples, bite, fruit, buds, gap]
            needs: The milk tooth
            say: >
              "It is wobbly again," she says, with deep content.
          - about: [tooth, teeth, apples, bite, fruit, buds, gap]
            say: >
              "I left it in an apple, and I have tried them all. I think a
              [crow] had it. If I do not put it under my pillow, I cannot go
              to sleep."
            set: heard of the tooth
          - about: [crow, crows]
            say: >
              "They live on gallows hill, where I am not allowed. They do
              swaps."
            set: heard of the tooth
          - about: barn
            say: >
              "It cheats. It says that it is your turn when it is its turn."
          - about: [house, haunted house]
            say: >
              "There was a girl there with a hairpin. She was going to come
              and play on Saturday."
          - about: ghost
            say: >
              "It is not a proper one. It is just what was left over. It likes
              it if you wave."
          - about: [souls, lost]
            say: >
              "I'm not lost. The souls are.
              They are rubbish at hiding. They just stand there, wanting
              things. You have to ask what."
          - about: [king, his majesty]
            needs: found the king
            say: >
              "He said that I could have the last bit of gold, but I do not
              want it. It is sticky."
          - about: [king, his majesty]
            say: >
              "I know where he is. I am not telling unless you are [playing]."
          - about: [name, king's name]
            say: >
              "Mister King."
            set: wondered at the name
          - about: [queen, ysolde]
            needs: danced with the queen
            say: >
              "Did she do the twirl? I have been watching it since I was six."
          - about: [queen, ysolde]
            say: >
              "She is playing statues, with the big girls. She is out."
          - about: [hob, watchman, tower, watchtower]
            needs: relieved the watch
            say: >
              "He gave me a go on his horn. That was me, on Tuesday."
          - about: [hob, watchman, tower, watchtower]
            say: >
              "He counts too. He gets to a hundred and twelve. Show-off."
          - about: sexton
            say: >
              "I wrote on his pew and he never found it. I went right through
              his wax."
          - about: old woman
            say: >
              "She is my best friend. She has got very slow."
          - about: [smith, blacksmith]
            say: >
              "He takes so long to say boo that it is not frightening."
          - about: steward
            say: >
              "He says that they are the king's apples. I only borrow a bit."
          - about: [pedlar, peddler]
            say: >
              "He looks at your feet. It is rude."
          - about: ferryman
            say: >
              "He says that I can come when I have finished counting. So."
          - about: landlord
            say: >
              "He gave me a lemonade, and it went all over the floor."
          - about: [child, girl, yourself, herself, who are you, who she is, your name]
            say: >
              "My name would be telling. I am six and eighty quarters."
          - about: miller
            say: >
              "He is upside down and he does not know. Do not tell him."
          - about: [voices, marsh]
            say: >
              "They copy you. They copy you. It is so annoying."
          - about: [treasure, gold, money]
            say: >
              "I have got a blue bit of plate, and a dead bee. You cannot see
              them."
          - about: [work, job, what you do]
            say: >
              "I am It."
          - about: [swing, ropes, seat]
            say: >
              "It has not got any ropes. Do not say so where it can hear."
          - about: [trees, tree, orchard, grass]
            say: >
              "That one is Margaret, and that one is Other Margaret. They bend
              down if I ask."
          - about: [wasps, wasp]
            say: >
              "I bit one. Now they go round."
          - about: [jem, brother]
            say: >
              "He is hiding. He is ever so good. He is only round the edges
              somewhere, if you want to look."
          - about: [advice, help, quest, where to go, where should i go, where do i go, what to do, what should i do, what do i do, what next]
            say: >
              "You could `hide`. Or you could find my [tooth]. Or you could
              look in your `journal`, but that is reading."
          - about: [way out, how to get out, how do i get out, exit, leave, leaving, escape]
            say: >
              "You cannot go, we are [playing]. You have to say `quit`, or it
              does not count."
          - about: [legend, story, tale]
            say: >
              "Once upon a time there was a [barn], and it ate everybody up.
              The end. It is better with the skipping."
          - about: [danger, hazards, health, map]
            say: >
              "The bad squares are on the `map`. You have to not tread on
              them, like cracks."
          - about: [rhyme, skipping, footprints, wax, pew]
            say: >
              "Five for gold and one for gone. I wrote it down in church,
              under the seat. You have to follow my feet."
          - about: [lantern, lanterns, dark]
            say: >
              "I am not scared of the dark. [Jem] is not either. He says."
          - about: nan
            say: >
              "She is the [old woman] now. I do not know why she wanted to."
          - about: [pillow, sleep, bed, bedtime]
            say: >
              "It is not bedtime until I have got my [tooth]. And then it is
              not bedtime until I have had a drink of water."
          - about: [hundred, ninety-eight, ninety-nine]
            say: >
              "Do not SAY it. Somebody has to `hide` first."
          - about: [spoon, swaps]
            say: >
              "[Crows] like them. They cannot do soup."
          - about: church
            say: >
              "It is ever so far. I went there to write my [rhyme], and it was
              still wet."
          - about: castle
            say: >
              "They have a whole goose and nobody eats it and you are not
              allowed."
          - about: [gallows, gallows hill]
            say: >
              "I am not allowed. It is right up in the other corner, where the
              [crows] are."
          - about: [ferry, river]
            say: >
              "It is just down there. I am not going yet."
          - about: [stones, standing stones, scarecrows]
            say: >
              "They are all playing statues. The scarecrows cheat."
          - about: [secret, secrets]
            say: >
              "I have got two. You have to `search`, or ask about my [tooth]."
          - about: [death, dying, dead]
            say: >
              "I am not. I am just not called in yet."
    actions:
      - do: smell
        say: >
          Blossom and cider, both at once.
      - do: [eat, eat apple, bite apple, taste apple, eat fruit]
        say: >
          You raise one to your mouth. "That is mine," says someone, at about
          your elbow.
      - do: [swing, sit, sit on swing, ride swing, swing on swing]
        say: >
          You sit, and it holds. Two small hands settle in the middle of your
          back, and you get off.
      - do: push swing
        say: >
          It is heavier than it looks. "Higher," it says.
      - do: [climb tree, shake tree]
        say: >
          Something above you giggles, and moves to the next tree.
      - do: listen
        needs: Coming ready or not
        say: >
          Someone is counting to a hundred again, for the pleasure of the last
          two.
        else: >
          Someone is counting to a hundred, and has got to ninety-eight. She
          seems to be waiting for you to hide.
      - do: [hide, hide behind tree, hide in tree, play hide and seek, play with child, say ninety-nine]
        say: >
          You get behind a tree. There is a gasp. "Ninety-nine, a HUNDRED!"
          and at once a small cold hand is in yours. "Found you. I can find
          anyone. I found the king, but he was not even hiding. He said, not
          now, I am nearly done."
        set: Coming ready or not
      - do: [give tooth to child, show tooth, put tooth on swing, put tooth in apple]
        needs: milk tooth
        say: >
          The tooth goes from your hand, and there is a click. "I was only
          biting them to see which one it was in," says the child. "I do not
          even like apples." High in the tree, for the first time in eighty
          years, one of them gets a second bite.
        take: milk tooth
        set: The milk tooth
        else: >
          "That is not my tooth," says the child. "That is not anything."
      - do: [pull apple, steal apple]
        say: >
          It comes away, and is tugged out of your hand, and goes back on. "I
          have not finished with that one."
      - do: [count apples, count trees, count bites]
        say: >
          You get as far as ninety-eight. "It is hard after that, isn't it?"
          says the child.
      - do: [stop swing, touch swing, hold swing]
        say: >
          It stops. Two small heels drum on your shin until you let go.
      - do: [open bud, unfold bud]
        say: >
          There is the bite, no bigger than a pin's head, waiting for its
          apple.
      - do: [follow wasps, catch wasp]
        say: >
          They are a long way off, on the road, pretending to have business at
          the ferry.
      - do: dig
        say: >
          You turn up a doll's teacup. "That is not lost," says the child.
          "That is put."
      - do: [knock, knock on tree]
        say: >
          "Not there," says the child, delighted. "Cold. Freezing."
    secrets:
      - name: The milk tooth
        clue: >
          Every bite has a gap in it. The child would like to be asked about
          that.
        text: >
          The child has been trying every apple in the orchard, to find the
          one that she left her tooth in. Now that she has it back, she may
          finish one.
      - name: Coming ready or not
        clue: >
          Somebody is counting to a hundred, and there is nobody left to
          `hide`.
        text: >
          The child has been stuck at ninety-eight for eighty years, because
          it is not fair to finish until somebody has hidden. She is very good
          at finding. She says that the king is not even trying to hide.

  - id: standing-stones
    number: 112
    title: Standing Stones
    square: 12
    description: >
      Nine grey stones stand in a ring, turned to rock for dancing on a
      Sunday. The grass behind each is worn into a long, curving track. There
      is a gap in the circle about as wide as you are. It faces south, and
      there is music in it.
    exits:
      north: Charcoal Camp
      east: Scarecrow Field
    things:
      - names: [stones, stone, standing stones, rock, dancers, rocks, monoliths, boulders, maidens, ladies, menhirs]
        description: >
          You lay a hand on one and wait. After a full minute, it beats once.
        looking:
          - needs: danced with the queen
            say: >
              It has learnt your step, and will be trying it out for the next
              few years.
      - names: [ring, circle, stone circle]
        leads: south
        description: >
          It was a dance for ten.
      - names: [grass, track, tracks, ground, turf, groove]
        description: >
          An inch a year, perhaps. They have not stopped; it is only a very
          slow tune.
      - names: [gap, music, opening, space, tune]
        description: >
          The stones on either side are holding out what might be hands. It
          smells of lavender water, and you could step south into it.
        leads: south
      - names: [hands, hand, lichen, gloves, moss]
        description: >
          Lichen has given them gloves.
      - names: [queen, ysolde]
        description: >
          You cannot see her. There is only the gap, standing very straight,
          with its head on one side.
    actions:
      - do: [listen, listen to music]
        say: >
          One note, very deep. It has been going on since before you were
          born.
      - do: smell
        say: >
          Rain on stone, and a trace of lavender water.
      - do: [touch stone, push stone]
        say: >
          It is as warm as a cheek. You feel it begin to lead.
      - do: [count stones, count dancers]
        say: >
          Nine. Then you count again, and stop yourself at ten.
      - do: climb stone
        say: >
          One does not climb a lady.
      - do: [put lavender in gap, give lavender, drop lavender, leave lavender, leave lavender in gap, give lavender to queen, give lavender to stones, put lavender on grass, show lavender]
        needs: sprig of lavender
        say: >
          You hold the sprig in the gap, and after a while it is taken. "How
          kind," says a voice, hurrying to be slow enough. "I only stepped out
          for air. Is he not back? It has been quite an hour. He will have
          found something that wants doing. He never could leave a job half
          done."
        take: sprig of lavender
        set: The tenth dancer
      - do: [put lavender in gap, give lavender, drop lavender, leave lavender, leave lavender in gap, give lavender to queen, give lavender to stones, put lavender on grass, show lavender]
        needs: The tenth dancer
        say: >
          She has it, and it hangs in the air at the height of a buttonhole.
          The way into the dance is south.
      - do: [put lavender in gap, give lavender, drop lavender, leave lavender, leave lavender in gap, give lavender to queen, give lavender to stones, put lavender on grass, show lavender]
        say: >
          You have nothing that she wants, though the steward at the castle
          might. The way into the dance is south.
      - do: sing to stones
        say: >
          You find the note, and hold it for as long as you can. The stones
          take it for a hiccup.
      - do: [touch hands, shake hand]
        say: >
          You put your hand in one. In a year or two it would close.
      - do: [follow track, walk round stones]
        say: >
          It takes you four steps. It has taken her since your grandmother's
          time, and she did it with more style.
      - do: [sit, sit on stone, sit on grass]
        say: >
          You sit this one out. It will be some time.
      - do: [knock, knock on stone]
        say: >
          One does not knock on a lady, either.
      - do: [call queen, ask stones about queen]
        say: >
          One of them begins to reply. You should come back in the autumn for
          the rest of the word, or step south and hear it at its own speed.
      - do: [pray, kneel]
        say: >
          It is a little late for that, and it was a very good dance.
      - do: dig
        say: >
          Under the turf is a sprung floor.
    secrets:
      - name: The tenth dancer
        clue: >
          The gap smells faintly of lavender. The steward at the Castle knows
          who has forgotten hers.
        text: >
          The gap is Queen Ysolde, who has stepped out for air. For the
          dancers forty years is one evening, and she thinks that the king is
          about an hour late. She is not worried: he never could leave a job
          half done.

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
      - names: [scarecrows, scarecrow, sacking, straw, figures, faces, face, dummies]
        description: >
          Sacking and straw, for the most part. A small one at the end of the
          row is wearing your coat.
        looking:
          - unless: What the scarecrows scare
            say: >
              You have not seen the face of one yet. You could turn it round.
      - names: [furrows, furrow, soil, rows, row, earth, ground, dirt]
        description: >
          Here and there the crown of a hat is just breaking the soil.
      - names: [field, crop, fields, land]
        description: >
          Good land, and a heavy crop. Nobody has cared to find out what
          happens at harvest.
      - names: [hat, hats]
        description: >
          It will be up by Easter.
      - names: [coat, jacket, buttons, tear]
        description: >
          It has your buttons, and the tear that you have not made yet.
        looking:
          - unless: A note to yourself
            say: >
              There is something in the pocket. It could hardly be stealing to
              search it.
      - names: [pocket, pockets]
        description: >
          It has a corner of paper sticking out.
        looking:
          - say: >
              The note is in your own writing, rather shakier than it is now.
              It says: WHEN YOU THINK "ONCE MORE", GO AND BANK. Underneath you
              have added: YOU WILL NOT, THOUGH. You put it back, so as to have
              found it.
            set: A note to yourself
      - names: [note, paper]
        description: >
          It is folded the way that you fold things.
        looking:
          - say: >
              The note is in your own writing, rather shakier than it is now.
              It says: WHEN YOU THINK "ONCE MORE", GO AND BANK. Underneath you
              have added: YOU WILL NOT, THOUGH. You put it back, so as to have
              found it.
            set: A note to yourself
      - names: [small scarecrow, small one]
        description: >
          It is just your build, or will be when it has filled out. It is your
          coat that you keep looking at.
      - names: [crows, birds]
        description: >
          There is not one. It is not crows that these are for.
    actions:
      - do: listen
        say: >
          A dry rustle, which stops whenever you turn round.
      - do: smell
        say: >
          Mouldy straw, and your own soap.
      - do: count scarecrows
        say: >
          You make it three hundred and six. The nearest makes it three
          hundred and seven.
      - do: [dig, pull hat, dig furrow, dig soil, dig hat]
        say: >
          You loosen the soil round a hat. It says that it is not ready.
      - do: [search coat, take note, open coat, take coat, wear coat, search pocket]
        say: >
          The note is in your own writing, rather shakier than it is now. It
          says: WHEN YOU THINK "ONCE MORE", GO AND BANK. Underneath you have
          added: YOU WILL NOT, THOUGH. You put it back, so as to have found
          it.
        set: A note to yourself
      - do: [turn scarecrow, turn scarecrow round, touch scarecrow, push scarecrow, look behind scarecrow]
        say: >
          You turn one round. It has the smith's face, in sacking, and a
          label: THOUGHT BETTER OF IT. They all have. Here is one for
          everybody who ever started for the barn and went home instead, and
          the youngest rows are much the longest. It twists out of your hands,
          and puts its back to the barn again.
        set: What the scarecrows scare
      - do: ask scarecrow about barn
        say: >
          None of them answers. Several have the air of having been about to
          say the same thing.
      - do: lift hat
        say: >
          It is still attached.
      - do: [sow seeds, plant seeds, water scarecrows, water hat]
        say: >
          They need no encouragement.
      - do: [harvest scarecrows, cut scarecrows, pull scarecrow, burn scarecrows]
        say: >
          Three hundred heads do not turn round. You have never known a thing
          be not done so pointedly.
      - do: [turn round, turn around]
        say: >
          They are all facing the other way. They are a good deal nearer.
      - do: [sit, stand still, wait]
        say: >
          You keep still for a moment, and feel your heels begin to take.
      - do: [climb scarecrow, attack scarecrow, scare scarecrow]
        say: >
          It is quite unmoved. It has thought better of worse things than you.
    secrets:
      - name: A note to yourself
        clue: >
          The small scarecrow has your coat, and so it has your pockets.
        text: >
          In the pocket of the coat that you have not yet torn is a note in
          your own writing. It says: WHEN YOU THINK "ONCE MORE", GO AND BANK.
      - name: What the scarecrows scare
        clue: >
          They are all facing the other way. You could turn one round, and see
          what it is looking at.
        text: >
          A scarecrow comes up for everyone who thought of going to the barn
          once more, and did not. They stand with their backs to it. The crop
          gets heavier every ten years.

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
      - names: [marsh, bog, mud, water, swamp, fen, mire, lawn, ground]
        description: >
          It looks exactly like a lawn, and has had a great deal of practice.
      - names: [lights, light, pale lights, wisps, wisp, will-o'-the-wisp, glow, lamps]
        description: >
          They bob along at the height of a carried lamp, then at the waist,
          then at the ankle, then under.
      - names: [causeway, planks, plank, boards, boardwalk, walkway, path, bridge]
        description: >
          The sound planks and the rotten ones have been carefully painted to
          match.
        looking:
          - unless: Wet paint
            say: >
              The paint is still wet, and one of the lights is hiding a brush.
              The voices must have heard something about it.
            set: seen the paint
      - names: [paint, brush]
        description: >
          White, and still wet. The voices must have heard something about it.
        looking:
          - set: seen the paint
    creatures:
      - name: Voices
        names: [reeds, reed, voice, whispers, echo, rushes, bulrushes, whisper]
        description: >
          They are all that is left of a great many short cuts. You bend to
          the reeds, and hear your own voice say something you have not said
          yet.
        talk:
          - >
            "Who is there?" say the reeds, in somebody's voice, and in
            somebody else's: "Ask me anything. I know this [marsh] like the
            back of my hand."
        talking:
          - needs: found the king
            say: >
              Then, in your own: "So that is what became of the [king]."
          - needs: wondered at the name
            unless: The name in the reeds
            say: >
              Far back, a woman is calling somebody's [name].
          - say: >
              "Mind the [paint]." "Was that the [king]?" "This way, I think."
        topics:
          - about: [marsh, way, reeds, mud, water, bog]
            say: >
              "It is quite firm here." "It is quite firm here." "It was quite
              firm here."
          - about: [paint, planks, lights, brush, causeway]
            needs: seen the paint
            say: >
              The reeds put on small, bright voices. "We must mark the safe
              ones, so that nobody else goes in." "This one is safe. I stood
              on it myself." "That is where you drowned." "Well, this one,
              then." "I have done all mine." The lights bob proudly.
            set: Wet paint
          - about: [paint, planks, lights, brush, causeway]
            say: >
              "Look at the planks." "Look where you are going." "I am look"
          - about: [king, his majesty]
            needs: found the king
            say: >
              "Nearly done," say the reeds, and for once they all agree.
          - about: [king, his majesty]
            say: >
              "Make way for His Majesty." "After you, Your Majesty." "Fish His
              Majesty out." Only one voice, far back, ever calls him by his
              [name].
            set: wondered at the name
          - about: [name, king's name, osmund]
            say: >
              The reeds rummage back through forty years. Then a woman's voice
              rings over the water: "Osmund! OSMUND! Supper! Leave that, and
              finish it tomorrow!" And a man's, happily, from a ditch that he
              is clearing: "Nearly done!"
            set: The name in the reeds
          - about: barn
            say: >
              "It is a short cut to the barn." "I feel lucky." "Just once
              more, and then I shall buy a boat."
          - about: [house, haunted house]
            say: >
              "We leave on Saturday." "Hush, it will hear." "How can a house
              hear?"
          - about: ghost
            say: >
              The reeds make the sound of somebody holding up a lantern for a
              long time.
          - about: [souls, lost]
            say: >
              "If only I had told her." "If only I had put it back." "If only
              somebody would stop and talk to me."
          - about: [queen, ysolde]
            needs: danced with the queen
            say: >
              "One, two, three. One, two, three. You are on my foot." It is
              your voice that apologises.
          - about: [queen, ysolde]
            say: >
              "I shall not mourn, I shall wait. Where can one wait quickly?"
              She is also to be heard calling a [name].
          - about: [hob, watchman, tower, watchtower]
            needs: relieved the watch
            say: >
              "All is well," say the reeds. It is new, and they are wearing it
              out.
          - about: [hob, watchman, tower, watchtower]
            say: >
              "It is inside! It is inside the kingdom! Why are you all
              laughing?"
          - about: sexton
            say: >
              "Just one night. Who would it hurt? Nobody counts sheep that
              closely."
          - about: old woman
            say: >
              "What a dreadful hat."
          - about: [smith, blacksmith]
            say: >
              There is a long pause. It is a very good likeness.
          - about: steward
            say: >
              "Your Majesty? Your Majesty? I have brought your other boots."
          - about: [pedlar, peddler]
            say: >
              "Throw me the boots first, and then I will throw you the rope."
          - about: ferryman
            say: >
              "Next." "Next." "No, you were not expected until Thursday."
          - about: landlord
            say: >
              "Last orders!" say four hundred voices, with feeling.
          - about: [child, girl]
            say: >
              "Ninety-eight." "Stop copying me." "Stop copying me."
          - about: miller
            say: >
              "Wat? Wat!" "What?" "Not you."
          - about: [voices, yourself, yourselves, themselves, who are you, who they are, your name]
            say: >
              "Who said that?" "Who said that?"
          - about: [treasure, gold, money]
            say: >
              "Let go of the sack." "It is only a bit heavy." "Let go of the
              sack, Arthur."
          - about: [work, job, what you do]
            say: >
              "Somebody ought to be writing this down." "Somebody ought to be
              writing this down."
          - about: [advice, help, quest, where to go, where should i go, where do i go, what to do, what should i do, what do i do, what next]
            say: >
              "This way, I think." "North is the pond." "East is the ferry."
              "Has anybody looked in the `journal`?" "This way, I think."
          - about: [way out, how to get out, how do i get out, exit, leave, leaving, escape]
            say: >
              "North, east or west." "I know a quicker way." "We could always
              `quit`." "Nonsense, it is only up to my chin."
          - about: [legend, story, tale]
            say: >
              "It is only a story." "My cousin knew a man who got a teapot."
              "It is only a story." "Then why are we running?"
          - about: [danger, hazards, health, map]
            say: >
              "What does the mark on the `map` mean?" "Treasure, I expect."
          - about: [lantern, lanterns]
            say: >
              "Hold it higher." "I am holding it higher." "Then why is it
              getting wet?"
          - about: [tansy, guide]
            say: >
              "Wait just there." "She said to wait just here." "She did seem
              very sure."
          - about: [fog, mist]
            say: >
              "It is lifting." "No, we are sinking."
          - about: [supper, ditch]
            say: >
              "Leave that, and come in!" It is a woman's voice, and there is a
              [name] on the front of it.
          - about: [arthur, sack]
            say: >
              "Arthur?" "Arthur, let go." "Well, can I have his hat?"
          - about: [ferry, river]
            say: >
              "It is just east of here." "Then why are we going south?" "It is
              a short cut."
          - about: [village, castle, church, inn]
            say: >
              "I can see the lights." "Those are not the lights."
          - about: [scarecrows, field]
            say: >
              "That man is waving." "He is not a man." "He is still waving."
          - about: [secret, secrets]
            say: >
              "Promise not to tell." "I promise." "I promise." "I promise."
          - about: [jem, tib]
            say: >
              "Jem? Jem, you can come out now." It is a long way back, and
              very small.
    actions:
      - do: [listen, listen to reeds, listen to voices, listen to whispers]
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
      - do: [follow causeway, cross causeway, walk on planks]
        say: >
          It wanders about, and comes back. The sound ways out are north, east
          and west.
      - do: [swim, wade, enter marsh]
        say: >
          You try it with one foot. The reeds get ready to remember what you
          say.
      - do: count lights
        say: >
          Eleven. They stand in pairs to make it easier, and one holds hands
          with nobody.
      - do: [catch light, touch lights, wave at lights]
        say: >
          One comes close, looks you over, and goes off to paint something for
          you.
      - do: [touch paint, touch planks, test planks, jump on planks, knock, knock on planks]
        say: >
          It sounds firm. So did they all. You now have a white knuckle, and
          the voices could tell you why.
      - do: [cut reeds, pull reeds, blow reed]
        say: >
          "Ow," says the reed, and all the others say it for a quarter of an
          hour.
      - do: [drink, drink water]
        say: >
          It tastes of boots, and of second opinions.
      - do: dig
        say: >
          The hole fills up. "I would not," it says.
      - do: [sit, sit on planks]
        say: >
          "I shall just sit down for a moment," say the reeds, in a great many
          voices. You stay on your feet.
      - do: sing to reeds
        say: >
          The marsh takes it up. It will be doing that bit where you went flat
          for ever.
      - do: fish
        say: >
          You catch a hat. Somebody underneath holds on to it.
    secrets:
      - name: The name in the reeds
        clue: >
          The voices have everything that was ever said here, and the queen
          used to call the king in to supper.
        text: >
          The reeds still have the queen's voice, calling across the marsh:
          "Osmund! Leave that, and finish it tomorrow!" And his: "Nearly
          done!"
      - name: Wet paint
        clue: >
          Somebody has painted those planks. A close look might show how
          lately.
        text: >
          It is the pale lights who paint the planks. They are trying to mark
          the safe ones, but each has its own opinion, and between them they
          have done the lot.

  - id: last-ferry
    number: 115
    title: Last Ferry
    square: 15
    description: >
      The kingdom ends at a jetty and a river with no other side. A ferryman
      waits in the fog, running one finger down a list. He glances up at you,
      turns over several pages, and looks disappointed; then he turns one
      back. His boat lies to the south, and he does not object to passengers
      who mean to come back.
    exits:
      north: Bitter Orchard
      west: Whispering Marsh
    things:
      - names: [list, pages, page, names, ledger, paper]
        description: >
          Many names are ringed in red, and marked DETAINED.
        looking:
          - needs: The name in the reeds
            unless: Staying
            say: >
              You could ask him to look up Osmund.
          - unless: Staying
            say: >
              One line has a different word, but his thumb is over it. You
              could ask him about the king.
            set: wondered at the name
      - names: [river, water, current, bank, shore, other side]
        leads: south
        description: >
          The water goes by without a sound, in both directions.
      - names: [jetty, pier, dock, planks, landing, quay, wharf]
        description: >
          The planks are worn on one side only. Nobody has needed the other.
      - names: [fog, mist]
        description: >
          It stands a little way off the bank, in rows, like people waiting to
          meet a boat.
      - names: [ferry, last ferry, boat, seats, barge, oars, oar]
        description: >
          Long, black and low in the water, though it is empty. Every seat has
          a card on it.
        leads: south
      - names: [hood, cloak, robe, face]
        description: >
          It turns to follow you. A little fog slops out.
      - names: [finger, thumb, hand, knuckle]
        description: >
          Mostly knuckle. He licks it to turn the page, with what you cannot
          tell.
      - names: [kingdom]
        description: >
          It stops here, with a neat hem.
      - names: [cards, card]
        description: >
          Each has a name, in beautiful writing. One near the back has been
          rubbed out and written in so often that you know whose it is.
      - names: [passengers]
        description: >
          There are none. The boat is low in the water from expecting them.
    creatures:
      - name: Ferryman
        names: [man, boatman, charon]
        description: >
          His hood is full of fog. He seems willing to talk, having had so
          little custom.
        talk:
          - >
            "They ought to come to me," says the ferryman, "but that [barn]
            does not pass them on. If you can free one at the church, do. I
            have kept their seats."
        talking:
          - needs: found the king
            say: >
              "I have given the [king]'s seat a cushion. He will have earned
              it."
            set: met the ferryman
          - needs: The name in the reeds
            unless: Staying
            say: >
              His finger hovers over the [list]. "You have a name on you. Is
              it [Osmund]?"
            set: met the ferryman
          - say: >
              He turns a page of his [list]. "Meanwhile I do trips round the
              [river]. It is the [king] that people ask for."
            set: met the ferryman
        topics:
          - about: [list, detained, seats, cards, pages, finger]
            say: >
              "Everyone is on it. Those in the barn are DETAINED, which is not
              my fault. I can look up anybody, if you have the [name]."
          - about: [river, boat, ferry, trips, underside, other side]
            say: >
              "There is no other side. People will assume. There is an
              underside, and I can take you there and back, which is not my
              usual arrangement. Step `south`."
          - about: [king, his majesty]
            needs: found the king
            say: >
              "He says another year or two. I have never been put off by a
              better man."
          - about: [king, his majesty]
            needs: Staying
            say: >
              "You have seen the line. If you want the reason, it is under the
              [river]."
          - about: [king, his majesty]
            say: >
              "I have no kings. They come off at the jetty. I should need his
              [name]."
            set: wondered at the name
          - about: [name, king's name, osmund]
            needs: The name in the reeds
            say: >
              "Osmund." The finger goes down a long red column: DETAINED,
              DETAINED, DETAINED. It stops, and he turns the page for you to
              see. STAYING. "The only one. I have been round for him myself,
              and the door was open. He asked if I could come back later."
            set: Staying
          - about: [name, king's name, osmund]
            needs: found the king
            say: >
              "You have had it from the man himself." He turns the page for you
              to see. STAYING. "I have been round for him, and he asked if I
              could come back later."
            set: Staying
          - about: [name, king's name, osmund]
            say: >
              "I cannot take it on hearsay, and I cannot give it out. But
              nothing that was said in the marsh is ever lost. Ask the
              [voices]."
            set: wondered at the name
          - about: barn
            say: >
              "It is not death. Death is a service. That is just keeping
              people."
          - about: [house, haunted house]
            say: >
              "A family of five, on a Sunday. They would not sit down. They
              kept saying that they had left something on."
          - about: ghost
            say: >
              "Not on my list. It was never anybody. It is what they left on."
          - about: [souls, lost]
            say: >
              "A lantern will send me one. So will finishing what it left
              undone, and I prefer those: they do not fidget. Talk to them."
          - about: [queen, ysolde]
            needs: danced with the queen
            say: >
              "She has booked two seats, together, and no date."
          - about: [queen, ysolde]
            say: >
              "Not due for fifty years, her time. I have had to add pages."
          - about: [hob, watchman, tower, watchtower]
            needs: relieved the watch
            say: >
              "He has asked for a week's leave first. I thought it
              reasonable."
          - about: [hob, watchman, tower, watchtower]
            say: >
              "Forty years overdue. He says that he cannot come until somebody
              goes up and takes over."
          - about: sexton
            say: >
              "He does the paperwork. I wish that he would leave the bells
              alone. They are how I know the time."
          - about: old woman
            say: >
              "Tell her that I have not forgotten. Tell her that there is no
              hurry."
          - about: [smith, blacksmith]
            say: >
              "I had him down, and had to rub him out. It does not happen
              often."
          - about: steward
            say: >
              "He was due nine years ago. He looked at his watch, and I went
              away."
          - about: [pedlar, peddler]
            say: >
              "My passengers arrive in their socks."
          - about: [ferryman, hood, yourself, himself, who are you, who he is, your name]
            say: >
              "It is steady work. It was."
          - about: landlord
            say: >
              "The Safe Return. I have thought of complaining."
          - about: [child, girl]
            say: >
              "When she gets to a hundred. And then it will be after one more
              go."
          - about: miller
            say: >
              "He has not noticed, and it is not my place."
          - about: [voices, marsh]
            say: >
              "I took the people. The conversation would not get in."
          - about: [me, myself, my name]
            say: >
              He looks, and puts his thumb over it. "You come up several
              times."
          - about: [treasure, gold, money, fare]
            say: >
              "They all try to bring it. I have a box for it on the jetty, and
              the box has no bottom. `bank` it, while it is still any good to
              you."
          - about: [work, job, what you do, passengers]
            say: >
              "I wait, I tick, I row. People expect more conversation, and
              then find that they did not want it."
          - about: [fog, mist]
            say: >
              "Relations, mostly. They come down to meet the boat, and I have
              to tell them that it is the barn again."
          - about: [jetty, pier, planks]
            say: >
              "It was built for two-way traffic. Somebody was an optimist."
          - about: kingdom
            say: >
              "Sixteen squares. I have had it all, bit by bit, several times
              over."
          - about: [advice, help, quest, where to go, where should i go, where do i go, what to do, what should i do, what do i do, what next]
            say: >
              "Here, eventually. Until then there is your `journal`. I should
              see the [watchman] and the [queen] before you try the [river].
              It reads better in that order."
          - about: [way out, how to get out, how do i get out, exit, leave, leaving, escape]
            say: >
              "This is it. But I think that you mean `quit`, which is the kind
              that one comes back from."
          - about: [legend, story, tale]
            say: >
              "I do not follow the stories. I only get the ends."
          - about: [danger, hazards, health, map]
            say: >
              "Three bad squares, and you have three of health. I should use
              the `map`. I am not short of patience."
          - about: [death, dying, dead]
            say: >
              "It is a short trip, and people are surprised how much of it is
              sitting down. You will be sent back, I am afraid. You always
              are."
          - about: [lantern, lanterns, release, church]
            say: >
              "Win one from the [Ghost], take it to the [sexton], and say a
              name. I see the light from here, and put out the step."
          - about: [sword, weapon, armour, armor]
            say: >
              "It goes in the box, with the [treasure]. Nobody has needed one
              on the boat."
          - about: [bells, wool]
            say: >
              "They used to give me the time. Ask the [sexton] why they do
              not."
          - about: [jem, tansy, perkin, dob, marl]
            say: >
              "Overdue, and wandering about the edges. Any of them would come,
              if somebody saw to what is keeping them. `errands` will say
              where to begin."
          - about: box
            say: >
              "It has no bottom. It saves emptying."
          - about: [village, castle, orchard, gallows]
            say: >
              "I do not get inland. I hear that it is very nice, from people
              who are sorry to have left. Your `map` has it all."
          - about: [stones, standing stones, dance]
            say: >
              "West, as far as you can go. Nine of them, and not one will sit
              down."
          - about: [secret, secrets]
            say: >
              "People tell me them halfway over. There is one in my [list], if
              you `search`."
          - about: [time, weather]
            say: >
              "It is later than you think. It generally is."
    actions:
      - do: listen
        say: >
          A page turns. Far out, someone calls "Over!" from where the other
          side is not.
      - do: smell
        say: >
          Nothing whatever. It is your first time.
      - do: [swim, swim in river, enter river, jump in river]
        say: >
          "I should wait for the boat," says the ferryman. "It comes to the
          same thing, but drier."
      - do: [drink, drink water, drink from river]
        say: >
          You cup a little in your hand, and forget what you wanted it for.
      - do: [pay ferryman, pay fare]
        say: >
          He checks his list again. "Not today," he says, and then, "No. That
          is a seven. You may ride for nothing, to the south."
      - do: [yes, say yes, say yes to ferryman, tell ferryman yes]
        needs: The name in the reeds
        unless: Staying
        say: >
          "I thought so." The finger goes down a long red column of DETAINED,
          and stops, and he turns the page for you to see. STAYING. "The only
          one. I have been round for him myself, and the door was open. He
          asked if I could come back later."
        set: Staying
        else: >
          "That is the spirit," says the ferryman. "Most people argue."
      - do: [say osmund, tell ferryman osmund, tell ferryman about osmund, look up osmund, find osmund]
        needs: found the king
        say: >
          "You have had it from the man himself." He turns the page for you to
          see. STAYING. "I have been round for him, and he asked if I could
          come back later."
        set: Staying
      - do: [say osmund, tell ferryman osmund, tell ferryman about osmund, look up osmund, find osmund]
        needs: The name in the reeds
        say: >
          "Osmund." The finger goes down a long red column: DETAINED,
          DETAINED, DETAINED. It stops, and he turns the page for you to see.
          STAYING. "The only one. I have been round for him myself, and the
          door was open. He asked if I could come back later."
        set: Staying
        else: >
          It has the sound of a guess. You would have to have heard it for
          yourself, from the voices in the marsh.
      - do: [search list, turn page, take list]
        needs: The name in the reeds
        say: >
          "Osmund." The finger goes down a long red column: DETAINED,
          DETAINED, DETAINED. It stops, and he turns the page for you to see.
          STAYING. "The only one. I have been round for him myself, and the
          door was open. He asked if I could come back later."
        set: Staying
        else: >
          His thumb does not move. "I do the looking up," he says. "You bring
          the name."
      - do: [sit, sit on jetty, wait, wait for boat]
        say: >
          You dangle your feet. "There is no hurry," says the ferryman, and
          makes a small tick.
      - do: [row, row boat, untie boat]
        say: >
          "I do the rowing," says the ferryman. "You do the sitting, and the
          looking back. Step south."
      - do: fish
        say: >
          "You would not like it if you did," says the ferryman.
      - do: [throw stone, skim stone, throw stone in river]
        say: >
          It skips seven times, and then goes on skipping.
      - do: [count pages, count names]
        say: >
          He fans the pages for you. It goes on for some minutes, and makes a
          nice breeze.
      - do: [touch fog, wave at fog]
        say: >
          One of the rows starts forward, sees that you are not who it
          thought, and goes back.
      - do: [remove hood, lift hood, pull hood]
        say: >
          "Everybody sees it once," says the ferryman. "I should save it."
      - do: [ring bell, call ferry, knock]
        say: >
          "I am here," says the ferryman. "I am always here. It is the main
          thing about me."
      - do: pray
        say: >
          "It makes no difference to the seating," says the ferryman, "but
          do."
    secrets:
      - name: Staying
        clue: >
          The ferryman's list goes by name. There is one that the whole
          kingdom has forgotten.
        text: >
          Every soul in the barn is marked DETAINED, but for one. The line for
          King Osmund says STAYING. The ferryman has called for him, and been
          asked to come back later.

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
      - names: [door, latch, doors, handle, doorway]
        description: >
          The latch lifts at a touch. You feel round the edge of the door for
          its fellow on the inside, and find only scratches.
      - names: [boards, board, barn, old barn, ribs, knot-hole, walls, wall, planks, wood, building, hole, cracks, gaps]
        description: >
          You put your eye to a knot-hole and see nothing but black. Then it
          blinks.
      - names: [thatch, roof, eaves]
        description: >
          Black and rotten, just as the verse has it. Nothing nests there.
      - names: [trees, tree, pines, forest, woods, path]
        description: >
          The pines stop well short, and lean away. The path back through them
          is still there, if you would rather leave.
      - names: [clearing, earth, ground, dirt]
        description: >
          Bare earth, swept smooth in long strokes towards the door.
      - names: [lock]
        description: >
          There is none. It has never had any trouble keeping people in.
      - names: [farm]
        description: >
          There never was one. Nobody built this to keep hay in.
      - names: [scratches, marks]
        description: >
          They go up about as high as you can reach.
      - names: [hands, hand]
        description: >
          They have polished the latch like a sixpence. There is room on it
          for yours.
      - names: [hay, straw]
        description: >
          You can smell it, sweet and old. Not a wisp shows.
