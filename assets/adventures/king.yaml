# The same village twice: Now is floor 0, and Then, forty years ago, lies under it.
# Up and down are kept for time. A thing that ages is two items, which the rooms at
# each end of a ladder swap on arrival. Only the first rule that holds applies, so
# things that can be carried together have a rule together.
adventure: Once More
intro: >
  Forty years ago the king went into the barn, and he has been late for supper
  ever since. The ferryman knows a way round to the back of it. Find the king,
  learn what keeps him, and bring him what he needs.

  Talk to everyone, ask them about what they mention, and look at what you
  carry.
entrance: {from: Last Ferry, way: south}
prize:
  name: worn crown
  worth: 120
  description: >
    A plain thin ring, too big for a finger and too small for a king. It had
    twelve points once, and he made every one of them.
  actions:
    - do: [wear crown, put crown on head, use crown]
      say: >
        It perches on top of your head, and you notice several things that want
        doing. You put it back with your treasure, before you can start on one.
sets: found the king

goal:
  needs: [king has an edge, king has a reason]
  win: >
    The barn begins its longest breath out. The loose board swings wide, and
    you can see clear through to the river, and the boat. "I could, you know,"
    says the king. "With my name back, I believe I could walk straight out."
    He looks for as long as the breath lasts.

    Then he turns to the fifth face, and draws the file across it. One bright
    speck comes away. "Ten years, with good steel. The odds will be no better
    until it is all off, so tell them to keep out. And when there is no gold
    left, nobody will come, and we shall see how it likes going without
    supper."

    He drops what is left of the crown into your hand. "If you should meet my
    wife, say that I am just finishing something."

    All round you the lost are passing it back, row upon row: Osmund, his name
    is Osmund. He spits on his palms and sets the file to the gold.

    "Once more," says the king.

items:
  - name: Bright Key
    names: [key, garden key]
    description: >
      Newly cut, with all its teeth. The bow is shaped like a rose, and the
      label says GARDEN.
  - name: New Wine
    names: [wine, bottle, drink]
    description: >
      Bottled on Tuesday, and still angry about it. The label says BEST AFTER
      FORTY YEARS.
  - name: Old Wine
    names: [wine, bottle, drink]
    description: >
      Forty years old, dark and forgiving. Somebody at the inn has waited a
      long time for this.
  - name: Oak Log
    names: [log, wood, rings]
    description: >
      You count the rings, and there are just forty. You wonder what it was
      before the first.
  - name: Acorn
    names: [nut, seed, oak]
    description: >
      It has a whole tree in mind, and lacks only a hole and forty years.
  - name: Warming Pan
    names: [pan, warmer, bedpan, coals]
    description: >
      Copper, and full of coals. It has always been kept hot, so the years
      make no difference to it. It would melt anything softer than a steward.
  - name: Steel File
    names: [file, tool, rasp]
    description: >
      The best thing that the smith ever made. Forty years of damp air would
      ruin it, unless it were sealed up in something.
  - name: Rusty File
    names: [file, tool, rasp]
    description: >
      Forty years of air have got at it all at once. It would be new again
      down in Then, but it needs some other way of getting to Now.
  - name: Waxed File
    names: [file, tool, rasp, steel]
    description: >
      It came the slow way, and has not a speck of rust. The wax has got into
      the grain, and no ladder can hurt it now.

rooms:
  - id: ferry
    title: Aboard the Ferry
    at: {x: 0, y: 1, floor: 0}
    art: king-ferry
    description: >
      The ferryman moves a card so that you can sit, and poles out until the
      jetty is a rumour to the north. The river has no other side, he says, but
      it has an underside. Just to the east the water curls over like a page,
      and he suggests that you hold on to your hat.
    exits:
      east: underside
    things:
      - names: [card, cards, seat, seats]
        description: >
          RESERVED, it says, under the same small crown as in the list. It has
          been dusted every day.
      - names: [jetty]
        description: >
          It is back to the north, whenever you want it.
        leads: north
      - names: [river, water, underside, page, curl]
        description: >
          To the east it goes over, and round, and carries on beneath itself.
        leads: east
      - names: [list, names, line]
        description: >
          Page after page is marked DETAINED. One line has a small crown in
          the margin, and is marked STAYING. His thumb is over the name.
      - names: [ferry, boat, pole]
        description: >
          It is tarred on the inside too. You are about to see why.
      - names: [hat]
        description: >
          If you have none, he will lend you one to hold.
    creatures:
      - name: Ferryman
        names: [man, boatman]
        description: >
          He has never had a return fare before, and keeps checking that you
          are breathing.
        talking:
          - needs: heard the king
            say: >
              "So that is what he means by it," says the ferryman. "I shall
              leave the [list] as it is. Go back and give him a hand."
          - say: >
              "One line in my [list] has bothered me for forty years," says
              the ferryman, "and it is the king's. Ask me about the list, or
              the [barn], or the [hay]. It is not often that I get a talker."
        topics:
          - about: [name, osmund]
            needs: knows the name
            say: >
              "That is the one," he says, and lifts his thumb. "You have the
              sigh very well."
          - about: [list, line, king, majesty, staying]
            needs: heard the king
            say: >
              "STAYING. I did say that it had never been wrong."
          - about: [list, line, king, majesty, staying]
            say: >
              "All the [barn]'s people are DETAINED. He is STAYING. I do not
              make the list, but it has never been wrong, and I should like to
              know what he means by it."
          - about: [barn, back, underside, river]
            say: >
              "Everything has a back. You will be quite safe there: it only
              eats at the front."
          - about: [hay, time, then, now, memory]
            say: >
              "It keeps every day that it has ever had, in a stack, with the
              old ones at the bottom. Meddle with a low one, and all those on
              top must settle to suit."
          - about: name
            say: >
              "I look them up. I do not give them out. Besides, he would not
              know it from me. He needs it said as it used to be, by somebody
              who was fond of him."
    actions:
      - do: say osmund
        needs: knows the name
        say: >
          "That is the one," says the ferryman. "You have the sigh very well."
        else: >
          "That is how it is spelt," says the ferryman. "But he will not
          answer to it until you have heard how the queen said it."
      - do: listen
        say: >
          Under the keel, very faintly: scrape, scrape, scrape.
      - do: [hold hat, hold on, hold on to hat]
        say: >
          You take a firm grip. Now go east.
      - do: [row, row boat]
        say: >
          "Passengers do not," says the ferryman. "Just lean to the east."
      - do: [swim, jump]
        say: >
          "Not while you are in my care," says the ferryman. "People would
          talk."

  - id: underside
    title: The Underside of the River
    at: {x: 1, y: 1, floor: 0}
    description: >
      The river runs overhead, with the fishes' bellies going by like weather.
      Everything that ever sank has come through and is hanging by its string.
      A towpath leads east towards a wall of black boards, and a fine gold
      dust blows along it into your teeth.
    exits:
      west: ferry
      east: back
    things:
      - names: [river, water, weather]
        description: >
          From this side you can see the stitching.
      - names: [fishes, fish, bellies]
        description: >
          One looks down at you, and goes off to tell the others, who will not
          believe it.
      - names: [string, strings, everything]
        description: >
          Kettles, anchors, and a great many things that people said they had
          lost.
      - names: [towpath, path, wall, boards]
        description: >
          It goes east. The boards come a little way to meet you, and then go
          back.
        leads: east
      - names: [dust, gold, gold dust]
        description: >
          Tiny curls, like those that come off a pencil. Somebody has made
          each one by hand.
    actions:
      - do: listen
        say: >
          Scrape, scrape, scrape. A pause, of about the length of a sigh.
          Scrape.
      - do: [get dust, get gold]
        say: >
          It is too fine to keep. Somebody has gone to a lot of trouble to
          make it so.
      - do: [swim, touch river]
        say: >
          You put up a hand, and it rains down your sleeve.

  - id: back
    title: The Back of the Barn
    at: {x: 2, y: 1, floor: 0}
    description: >
      The barn has not troubled to look like anything from behind. Its days
      are stacked here like hay, and to the east the stack opens on a whole
      village, remembered in straw. In the north wall is one loose board, with
      a scraping behind it and a trail of wisps leading out.
    exits:
      west: underside
      east: green-now
      north:
        to: lost
        door: board
        needs: named the king
        else: >
          The board is pegged on the inside. Whoever uses it comes out at
          suppertime, and his trail leads east, to the castle. You might catch
          him there.
    things:
      - names: [board, loose board, wall, north wall, peg]
        description: >
          It is worn smooth at the height of a stooping man.
        leads: north
        lines:
          - needs: named the king
            say: >
              The peg has been drawn, and it swings at a touch.
            else: >
              It is pegged from within.
      - names: [hay, days, stack, straw]
        description: >
          Today is on top, still green. Forty years down is one day that the
          barn takes out so often that it has gone shiny.
      - names: [village]
        description: >
          It is very like. The barn has had all the details from people who
          lived there.
        leads: east
      - names: [trail, wisps, wisp]
        description: >
          It goes east to the castle and comes back. The steps going are
          quick, and those returning are quicker.
        leads: east
      - names: [barn]
        description: >
          Props and canvas, mostly. The props are breathing.
      - names: [scraping]
        description: >
          It has the sound of a small tool and a large job.
    actions:
      - do: [follow trail, follow wisps]
        say: >
          You follow it into the stack.
        move: green-now
      - do: [listen, listen to scraping]
        say: >
          Scrape, scrape, scrape. Somebody is humming a dance tune, and has
          forgotten the middle.
      - do: [knock, knock on board, pull board, push board, move board, break board]
        needs: named the king
        say: >
          "It is open," calls the king. "Come north."
        else: >
          The scraping stops. "Majesty?" says a voice, doubtfully, as if
          trying on a hat. Then it goes on. You might do better at the castle,
          where he has his supper.
      - do: say osmund
        needs: named the king
        say: >
          "That is me," calls a voice, with relish. "Come north."
        else: >
          The scraping drowns it. Try him at his table, at suppertime.

  - id: lost
    title: Among the Lost
    at: {x: 2, y: 0, floor: 0}
    description: >
      They sit in rows in the dark, hundreds of them, each with the look of
      someone about to say "best of three". A narrow aisle leads north to a
      glimmer. They have all drawn in their feet to keep it clear, and one has
      been sweeping it.
    exits:
      south: back
      north: die
    things:
      - names: [lost, rows, souls, people, feet]
        description: >
          At the back they are packed like herrings, all in the fashions of
          forty years ago. The newer rows are shorter, and shorter again.
      - names: [aisle, glimmer]
        description: >
          It goes north, between two neat banks of gold dust.
        leads: north
      - names: [dark]
        description: >
          It is the inside of something.
      - names: [broom, dust, gold dust]
        description: >
          The broom is three straws. The dust is up to your knees.
    creatures:
      - name: Sweeper
        names: [burner, charcoal burner, soul, man]
        description: >
          A charcoal burner, without his coat.
        talk: >
          "Wipe your feet," whispers the sweeper. "He is working. You may ask
          about the [king], or the [rows], but do it quietly."
        topics:
          - about: [king, osmund, majesty, work]
            say: >
              "He came in laughing, like all of us. Then he saw how many we
              were, and asked our names. He was so long learning them that he
              mislaid his own."
          - about: [rows, lost, souls]
            say: >
              "That lot came in one summer. These few took ten years. We get
              hardly anyone now, and we are so pleased not to see them."
          - about: [dust, gold, broom]
            say: >
              "I put it out under the door, and the wind takes it. It tempts
              nobody in that state."
    actions:
      - do: listen
        say: >
          Nobody speaks. They are counting the strokes.

  - id: die
    title: The Die
    at: {x: 2, y: -1, floor: 0}
    art: king-die
    description: >
      It is as big as a cottage, and hangs in the dark by one corner. One face
      is black and one is gold, and the other four have been scraped to the
      bone. On a heap of hay beside it stands a thin old man in the remains of
      a very good coat.
    exits:
      south: lost
    things:
      - names: [die, dice, faces, face, bone, corner]
        description: >
          Four faces are covered in tiny scratches, all going the same way.
          Each is dated in one corner, ten years after the last.
      - names: [gold, gold face, gilt, fifth face]
        description: >
          It is the loveliest thing that you ever saw, and you find that you
          have taken a step towards it. So that is how it is done.
      - names: [black face, black]
        description: >
          It is not painted. It is open.
      - names: [crown, ring, points]
        description: >
          It had twelve points, at three to a face. What is left would not
          scrape butter.
      - names: [hay, heap, dark]
        description: >
          His ladder, his bed and, on bad days, his audience.
      - names: [coat]
        description: >
          Ermine, once. It has been used for polishing.
    creatures:
      - name: King
        names: [osmund, king osmund, majesty, man, old man]
        description: >
          One arm is twice as thick as the other. He has gold in every
          wrinkle, and has never cared for it less.
        talking:
          - needs: king has an edge
            say: >
              "I have the [edge]," says the king. "Now I want only a [reason].
              Or ask me about the [die], or [supper], or my [wife]."
          - needs: king has a reason
            say: >
              "I have my [reason]," says the king. "Now I want only an [edge].
              Or ask me about the [die], or [supper], or my [wife]."
          - say: >
              "An [edge] and a [reason]," says the king. "Ask me about either.
              Or about the [die], or [supper], or my [wife]. I have been
              saving up conversation."
        topics:
          - about: [message, sunday, still sunday]
            say: >
              "Still Sunday," says the king. "And she has kept me the next
              one?" He has to get some gold out of his eye. "Then I had better
              get on."
          - about: [edge, file, smith, tool, steel]
            needs: king has an edge
            say: >
              "It is a beauty," he says, and does not let go of it.
          - about: [edge, file, smith, tool, steel]
            say: >
              "The smith's file, from Then. It will rust if you carry it up,
              so leave it where the air cannot get at it, and collect it Now."
          - about: [reason, heart, door, register]
            needs: king has a reason
            say: >
              "One rude old woman," he says. "It is plenty."
          - about: [reason, heart, door, register]
            say: >
              "Go down to Then, and west past the queue, and stop me. Bring me
              something to show how it turns out. If they do as well without
              me, I shall lie down."
          - about: [die, gold, bait, faces, barn, scraping]
            say: >
              "I cannot touch the black. But nobody walks into a barn for the
              sake of the black. Every face that I clear is so many more who
              find nothing, and go home cross, and live."
          - about: [supper, plate, steward, breath, goose]
            say: >
              "It breathes out at suppertime, and I can get as far as my
              chair. I did try leaving a note, but it came out as straw. Is it
              always goose?"
          - about: [wife, queen, ysolde]
            say: >
              "She said that she would wait, and she never does a thing in the
              ordinary way." He hums a bar or two. "I owe her the rest of a
              dance."
          - about: [crown, points]
            say: >
              "It is the first use that anyone ever found for it."
          - about: [staying, leaving, home, list, ferryman]
            say: >
              "Staying? Yes, I suppose I am. It was the first thing that I
              ever decided without a committee."
          - about: [hob, watchman]
            say: >
              "Is Tallow still up there? Good heavens. Somebody should relieve
              him."
    entering:
      - unless: heard the king
        say: >
          "Mind the dust," says King Osmund. "It had five gold faces when I
          came. Five! So everybody went, and went again, and sooner or later
          everybody met the sixth. I had thought that it was generous. It is
          bait.

          "So I have been taking it off." He shows you his crown, worn down to
          a ring. "Ten years to a face. But I have run out of points, and to
          be honest I have run out of heart. I cannot see from here that it
          has done any good.

          "I need an edge, and a reason. The smith had a fine file, Then. As
          for the other, I often wonder how it would have gone if somebody had
          stopped me at the barn door. You might go down and try."
        set: heard the king
    actions:
      - do: [give file to king, give file, show file to king, show file, use file,
          file die, scrape die, scrape gold, use file on die]
        needs: Waxed File
        say: >
          He tries it on his thumbnail, and shuts his eyes. "Oh, that is
          steel. That is the real thing. And it smells of church."
        take: Waxed File
        set: king has an edge
      - do: [give file to king, give file, show file to king, show file, use file,
          file die, scrape die, scrape gold, use file on die]
        needs: Rusty File
        say: >
          It leaves a brown smear on his thumb. "It came up the ladder, I see.
          Take it back down, and send it the slow way. Is there nowhere in the
          village where things get sealed up? I am told that they burn a great
          many candles for us."
      - do: [give file to king, give file, show file to king, show file, use file,
          file die, scrape die, scrape gold, use file on die]
        needs: king has an edge
        say: >
          "I have the file," says the king. "It is the reason that I lack. Try
          stopping me at the barn door, Then, and bring me what comes of it."
        else: >
          You have no file to offer him. The smith had a good one, Then.
      - do: [give register to king, give register, show register to king,
          show register, read register to king, use register,
          tell king about register, tell king about otherwise,
          tell king what happened]
        needs: Parish Register
        say: >
          He reads it to the last page, where the writing is a child's. "All
          of them," he says. "And as it is, she is an old woman? And rude?"
          You tell him that she is very rude. He blows his nose on the ermine,
          and stands up a good deal straighter.
        take: Parish Register
        set: king has a reason
      - do: [give register to king, give register, show register to king,
          show register, read register to king, use register,
          tell king about register, tell king about otherwise,
          tell king what happened]
        needs: king has a reason
        say: >
          "I shall not forget it," says the king. "Now I lack only an edge.
          Try the smith, Then."
        else: >
          You have nothing of the kind to show him. He wonders what would have
          come of it, if somebody had stopped him at the barn door, Then.
      - do: [roll die, push die, turn die, touch die]
        say: >
          "Please do not," says the king. "That is somebody."
      - do: get crown
        say: >
          "When I have something better to work with," says the king.
      - do: [rescue king, free king, save king, help king, get king]
        say: >
          "That is kind," says the king, "but I am not stuck. I am busy. Bring
          me an edge and a reason."
      - do: [say it is still sunday, say still sunday, say she has kept you
          the next one, give message, give message to king]
        say: >
          "Still Sunday," says the king. "And she has kept me the next one?"
          He has to get some gold out of his eye. "Then I had better get on."
      - do: listen
        say: >
          For the first time in forty years, no scraping. The barn is enjoying
          it.

  - id: green-now
    title: Village Green, Now
    at: {x: 3, y: 1, floor: 0}
    art: king-stack
    description: >
      This is the village as it stands today, grey and careful, with the
      church north, the castle east and the inn south. Beside a dry horse
      trough, a ladder goes down through forty years of hay. A notice on it
      says: DOWN FOR THEN, UP FOR NOW. LUGGAGE AGES AT OWNER'S RISK.
    exits:
      north: church-now
      east: hall-now
      south: inn-now
      west: back
      down: green-then
    items:
      - name: Rusty Key
        names: [key, garden key]
        description: >
          Forty years in a trough have left it without a tooth in its head. It
          must have been a fine key when it was young.
    things:
      - names: [notice, sign]
        description: >
          In smaller letters: WHAT IS DONE BELOW STAYS DONE ABOVE. PLEASE
          LEAVE THE PAST AS YOU WOULD WISH TO FIND IT.
      - names: [ladder, rungs, rung, shaft, hay, then]
        description: >
          Forty rungs, going down through the hay to Then. The bottom one is
          in sunshine.
        leads: down
      - names: [trough, horse trough]
        description: >
          It dried up years ago, and gave back whatever had been dropped in
          it.
      - names: [village, green, straw, seams]
        description: >
          A dozen cottages. It is not many, but there is smoke from every
          chimney.
      - names: [church]
        description: >
          It is to the north, and glows like a turnip lantern.
        leads: north
      - names: [castle]
        description: >
          It is to the east, and smells of goose.
        leads: east
      - names: [inn]
        description: >
          The Safe Return, to the south.
        leads: south
    entering:
      - needs: [Bright Key, New Wine]
        say: >
          On the way up, the key came out in forty years of rust. The bottle
          has grown a coat of cobwebs, and the wine has stopped fizzing and
          begun to think.
        take: [Bright Key, New Wine]
        give: [Rusty Key, Old Wine]
      - needs: [Bright Key, Acorn]
        say: >
          On the way up, the key came out in forty years of rust. Your pocket
          gives a groan, and you get the acorn out just in time. With no
          ground to grow in, it has gone straight to firewood.
        take: [Bright Key, Acorn]
        give: [Rusty Key, Oak Log]
      - needs: Bright Key
        say: >
          On the way up, the key came out in forty years of rust.
        take: Bright Key
        give: Rusty Key
      - needs: New Wine
        say: >
          The bottle has grown a coat of cobwebs, and the wine has stopped
          fizzing and begun to think.
        take: New Wine
        give: Old Wine
      - needs: Acorn
        say: >
          Your pocket gives a groan, and you get the acorn out just in time.
          With no ground to grow in, it has gone straight to firewood.
        take: Acorn
        give: Oak Log
      - needs: Steel File
        say: >
          The file reddens and flakes in your hand, as forty years of air get
          at it. It cannot come this way. It would have to be left in Then,
          sealed up in something, and called for.
        take: Steel File
        give: Rusty File
    actions:
      - do: listen
        say: >
          From the foot of the ladder comes the sound of people having a
          wonderful time.

  - id: green-then
    title: Village Green, Then
    at: {x: 3, y: 1, floor: -1}
    description: >
      It is the afternoon of the king's last day, and there are sixty
      cottages, with gold plates on their roofs to keep the rain out. The
      church is north, the castle east and the inn south, but the whole crowd
      is going west. Between the ladder and a brimming trough, a small girl is
      rolling a die and not smiling.
    exits:
      north: church-then
      east: hall-then
      south: inn-then
      west: queue
      up: green-now
    things:
      - names: [ladder, rungs, rung, shaft, hay, now]
        description: >
          Forty rungs, going up through the hay to Now. The people here walk
          round it without knowing why.
        leads: up
      - names: [trough, horse trough, water]
        description: >
          Green, and very deep. Something went plop in it this morning, and
          will not be seen until it dries.
      - names: [cottages, cottage, roofs, plates, gold]
        description: >
          Every third one has its curtains drawn. The neighbours say that they
          must be away.
      - names: [crowd]
        description: >
          They are all about to be lucky.
        leads: west
      - names: [die, dice]
        description: >
          Five faces are gilded. She keeps her thumb over the sixth.
      - names: [church]
        description: >
          It is to the north, and quite dark.
        leads: north
      - names: [castle]
        description: >
          It is to the east, with its banners new.
        leads: east
      - names: [inn]
        description: >
          The Easy Come, to the south.
        leads: south
    creatures:
      - name: Girl
        names: [child, small girl]
        description: >
          She is about nine, and already has the look that she will need
          later.
        talk: >
          "I am counting," says the girl. "Nobody else is. You can ask about
          my [die], or the [king], or the [smith], if you do not put me off."
        topics:
          - about: [die, dice, barn, counting, gold]
            say: >
              "Five times in six you get gold. So they go six times." She
              rolls it again. "I have told them. They say I am a funny little
              thing."
          - about: [king, majesty, name]
            say: >
              "He is at the [barn], to the west. He is called His Majesty. The
              [queen] calls him something else, but only indoors."
          - about: [smith, file]
            say: >
              "Past the inn. He will not believe anything unless you can prove
              it. I like him."
          - about: [key, trough, garden]
            say: >
              "The gardener dropped it in the trough. It will turn up in about
              forty years."
          - about: queen
            say: >
              "In her tower, over the garden. She is the only one who has not
              been."
    entering:
      - needs: [Rusty Key, Old Wine]
        say: >
          On the way down, the key shed its rust and grew its teeth back. What
          you carry is forty years younger here. The cobwebs drop off the
          bottle, and the wine loses its temper again.
        take: [Rusty Key, Old Wine]
        give: [Bright Key, New Wine]
      - needs: [Rusty Key, Oak Log]
        say: >
          On the way down, the key shed its rust and grew its teeth back. What
          you carry is forty years younger here. The log lost a ring at every
          rung. What is left of it would fit in an egg cup.
        take: [Rusty Key, Oak Log]
        give: [Bright Key, Acorn]
      - needs: Rusty Key
        say: >
          On the way down, the key shed its rust and grew its teeth back. What
          you carry is forty years younger here.
        take: Rusty Key
        give: Bright Key
      - needs: Old Wine
        say: >
          The cobwebs drop off the bottle, and the wine loses its temper
          again.
        take: Old Wine
        give: New Wine
      - needs: Oak Log
        say: >
          The log lost a ring at every rung. What is left of it would fit in
          an egg cup.
        take: Oak Log
        give: Acorn
      - needs: Rusty File
        say: >
          The rust creeps back into the file, and leaves it blue and sharp.
        take: Rusty File
        give: Steel File
    actions:
      - do: [get gold, get plates]
        say: >
          It is only remembered gold. Close to, it is straw.
      - do: [roll die, get die]
        say: >
          Gold. Gold. Gold. "Go on," says the girl. "That is what they all
          do."
      - do: search trough
        say: >
          You grope about to the shoulder, and find nothing. It would be
          easier when it is dry.
      - do: listen
        say: >
          Laughter, and coins, and here and there a dog waiting outside a
          door.

  - id: inn-now
    title: The Safe Return, Now
    at: {x: 3, y: 2, floor: 0}
    description: >
      The taproom has one fire, one customer and a shelf of tankards that are
      being kept for people. The old woman has her feet on the fender and a
      die in her fist. The green is north, and from the smithy to the east
      comes a voice reciting a list.
    lines:
      - unless: paid for the log
        say: >
          A stout oak log serves the old woman for a footstool.
    exits:
      north: green-now
      east: smithy-now
    things:
      - names: [fire, fender, taproom]
        description: >
          It is burning the last of the furniture from the houses that nobody
          needs.
      - names: [tankards, tankard, shelf]
        description: >
          Most are forty years deep in dust. There are fewer for each year
          after.
      - names: [die, dice]
        description: >
          Four faces are blank. You can see where the gilt used to be.
      - names: [smithy, voice, list]
        description: >
          It is to the east. He has got as far as the fourth thing again.
        leads: east
      - names: [green]
        description: >
          It is to the north.
        leads: north
    creatures:
      - name: Old Woman
        names: [woman, lady, crone, customer]
        description: >
          She looks at you as though you were late, by about forty years.
        talking:
          - needs: paid for the log
            say: >
              "Do not talk to me while I am drinking," says the old woman.
              "Oh, very well. The [die], or the [king], or that [log]."
          - say: >
              "I remember you," says the old woman. "You had straw in your
              hair. Ask me about the [die], or the [king], or that [log]. Or
              [wine]. Nobody ever asks me about wine."
        topics:
          - about: [wine, drink, bottle]
            needs: paid for the log
            say: >
              "It was worth the wait," she says.
          - about: [wine, drink, bottle]
            say: >
              "They bottled some here, the day the [king] went. It wanted
              forty years, and the fools drank it in a week. I would give my
              footstool for a taste."
          - about: [log, footstool, oak, acorn, tree]
            say: >
              "Forty rings. It was an acorn the day the [king] went. Take it
              down a ladder, if you do not believe me."
          - about: [die, dice, barn, gold]
            say: >
              "It had five gold faces when I was a girl. I keep it true to the
              barn, and I have had it recut four times, once every ten years.
              Barns do not wear out like that by themselves."
          - about: [king, majesty, name]
            say: >
              "A greedy fool, they say. I never knew his name. The queen
              would, if you could get at her, Then."
          - about: [smith, list]
            say: >
              "Went in once, and remembered one thing. It is over his forge."
    actions:
      - do: [give wine to woman, give wine, show wine to woman, pour wine,
          swap wine for log, use wine]
        needs: Old Wine
        say: >
          She sniffs the cork, and for a moment looks about nine. "That is the
          year," she says, and kicks her footstool across to you. "Oak. Forty
          rings, I have counted. It was not always that size, you know."
        take: Old Wine
        give: Oak Log
        set: paid for the log
      - do: [give wine to woman, give wine, show wine to woman, pour wine,
          swap wine for log, use wine]
        needs: paid for the log
        say: >
          "I have some, dear," she says, and does not offer you any.
        else: >
          You have no wine fit to give her. They were giving it away in this
          very room, Then.
      - do: [get log, get footstool, get oak log]
        needs: paid for the log
        say: >
          She has given it to you already, and her feet know it.
        else: >
          Her heels come down on it. "That is my footstool. It will cost you a
          bottle of forty-year-old wine."
      - do: [look at log, count rings, look at footstool, look at oak log]
        say: >
          Oak, with just forty rings. Forty years ago it would have gone in a
          pocket.
      - do: [buy wine, buy drink, get wine]
        say: >
          The cellar has been dry for years. There was plenty, Then.

  - id: inn-then
    title: The Easy Come, Then
    at: {x: 3, y: 2, floor: -1}
    description: >
      The inn has not yet changed its name, and the floor crunches with money
      that nobody can be bothered to pick up. The landlord is pressing bottles
      of new wine on all comers, who taste it and put it down. The green is
      north and the smithy east, and there is one tankard on the shelf.
    exits:
      north: green-then
      east: smithy-then
    things:
      - names: [bottles, crate, label]
        description: >
          The labels say BEST AFTER FORTY YEARS. You could take one.
      - names: [money, floor, coins]
        description: >
          It is swept out on Fridays.
      - names: [tankard, shelf]
        description: >
          It is being kept for somebody who has just popped out. The landlord
          thinks that one shelf will do.
      - names: [comers, inn]
        description: >
          Each is standing all the others a drink. It cancels out.
      - names: [smithy]
        description: >
          It is to the east, and much too quiet.
        leads: east
      - names: [green]
        description: >
          It is to the north.
        leads: north
    creatures:
      - name: Landlord
        names: [innkeeper, barman, man]
        description: >
          He has a ring on every finger, and cannot close his hands.
        talking:
          - needs: had a bottle
            say: >
              "One each," says the landlord. "Lay that [wine] down for a bit.
              Is it not a marvellous [barn]?"
          - say: >
              "Take a bottle of [wine]," says the landlord. "On the house.
              Everything is. Is it not a marvellous [barn]?"
        topics:
          - about: [wine, bottle, drink]
            unless: had a bottle
            say: >
              "Take it, take it," says the landlord. "But I should not drink
              it for forty years."
            give: New Wine
            set: had a bottle
            else: >
              "All it needs is time. If only there were some quick way up
              through the years."
          - about: [barn, king, majesty]
            say: >
              "Five times he has been, and five times lucky. It stands to
              reason that he cannot lose."
          - about: [tankard, shelf]
            say: >
              "Oh, he will be back. He left his dog."
    actions:
      - do: [get wine, get bottle, get new wine, buy wine, buy drink, ask for wine]
        unless: had a bottle
        say: >
          "Take it, take it," says the landlord. "But I should not drink it
          for forty years."
        give: New Wine
        set: had a bottle
        else: >
          "One each," says the landlord. "I have to think of people's teeth."
      - do: [drink, drink wine, taste wine]
        say: >
          You wet your lips, and they try to get away. It needs about forty
          years.
      - do: [get money, get coins]
        say: >
          It is only remembered money. Close to, it is chaff.
      - do: [put file in bottle, put file in wine, hide file]
        say: >
          This wine would eat a file by Thursday. It needs something that will
          set round it, and stay put.

  - id: smithy-now
    title: Smithy, Now
    at: {x: 4, y: 2, floor: 0}
    description: >
      The forge is warm and the smith is asleep beside it, muttering. Every
      tool on the wall is worn out with honest work, and there is a gap among
      them in the shape of a file. Over the forge, in the place of honour,
      hangs a golden toast rack.
    exits:
      west: inn-now
    things:
      - names: [toast rack, rack, golden toast rack]
        description: >
          A brass plate says: ALL I BROUGHT OUT OF THE BARN. I WAS TOLD IT
          WOULD BE.
      - names: [tools, tool, wall]
        description: >
          There is not an edge left among them.
      - names: [gap, file]
        description: >
          He parted with it forty years ago, and has never made another as
          good.
      - names: [forge]
        description: >
          Forty years of horseshoes have been through it, and not one was
          lucky. He saw to that.
    creatures:
      - name: Smith
        names: [blacksmith, man]
        description: >
          Broad, grey and asleep. He went in just once, and so has had time to
          get old.
        talking:
          - needs: convinced the smith
            say: >
              "Toast rack," mutters the smith. "How did that stranger know?
              Cost me my best [file]."
          - say: >
              "Ten treasures in that [barn]," mutters the smith, "and I could
              remember only the one. There it hangs. Do not ask."
        topics:
          - about: [file, edge, tool]
            needs: convinced the smith
            say: >
              "Gave it away," he mutters. "Forty years back. You were there."
            else: >
              "Had it Then," he mutters. "Ask me Then."
          - about: [toast rack, rack, barn, list, treasure, stranger]
            say: >
              "Over the forge," he sighs. "Do not even like toast."
    actions:
      - do: [get toast rack, get rack]
        say: >
          It is riveted on. You need only remember what it is.
      - do: wake smith
        needs: convinced the smith
        say: >
          He opens one eye. "Told you I would believe you," he says, and shuts
          it.
        else: >
          He opens one eye. "You are early," he says, and shuts it.
      - do: listen
        say: >
          "A cup, a chain, a something, a something. No. Start again."

  - id: smithy-then
    title: Smithy, Then
    at: {x: 4, y: 2, floor: -1}
    description: >
      The forge is cold, since nobody mends what they can replace in gold. A
      young smith sits on the anvil with his coat on, getting up his courage.
      His tools are bright with disuse, and there is a bare nail over the
      forge, ready for whatever he brings home.
    exits:
      west: inn-then
    things:
      - names: [forge]
        description: >
          A hen is sitting in it.
      - names: [anvil, coat]
        description: >
          He has got off it three times, and on again four.
      - names: [nail]
        description: >
          He has put in a big one. It would be easy to see what hangs there,
          Now.
      - names: [tools, tool]
        description: >
          Hammers, tongs, and the place for his masterpiece: a steel file that
          would take the shine off anything.
    creatures:
      - name: Smith
        names: [blacksmith, young smith, man]
        description: >
          Broad, unscorched and slow to believe things.
        talking:
          - needs: convinced the smith
            say: >
              "Once, and then home," says the smith. "Mind what I said about
              that [file], and the [air]."
          - unless: heard the king
            say: >
              "I have one good [file]," says the smith, "and I do not discuss
              it, or my prospects, without knowing the job. Come back when
              somebody has a use for it." You had better find the king first.
          - say: >
              The smith looks at your clothes. "From forty years on, are you?
              Prove it. I am going to the [barn] tonight, for the first time.
              Say what I shall bring out, and you can have my [file]."
        topics:
          - about: [toast rack, rack]
            needs: heard the king
            unless: convinced the smith
            say: >
              "A toast rack," says the smith. "Nobody would make that up." He
              looks at the cold forge for a while. "Then I shall go the once,
              and come home, and light that." He hands you the file. "Keep the
              [air] off it, and it will last for ever."
            give: Steel File
            set: convinced the smith
          - about: [toast rack, rack]
            needs: convinced the smith
            say: >
              "Do not rub it in."
            else: >
              The smith holds up a hand. "No prophecies until I know the job.
              Come back when somebody has a use for good steel." You had
              better find the king first.
          - about: [file, edge, tool, steel, prospects]
            unless: heard the king
            say: >
              "I have one good file," says the smith, "and I do not discuss
              it, or my prospects, without knowing the job. Come back when
              somebody has a use for it." You had better find the king first.
          - about: [file, edge, tool, steel, prospects]
            needs: convinced the smith
            say: >
              "Keep the [air] off it. Grease would do for a year. For forty
              you would want wax, and plenty."
            else: >
              "From forty years on, are you? Prove it. I am going to the
              [barn] tonight, for the first time. Say what I shall bring out,
              and you can have my file."
          - about: [rust, air, wax]
            say: >
              "Air is what does it. Sink steel in wax, and it will outlast the
              church."
          - about: [barn, nail, proof, treasure]
            say: >
              "Whatever I get, it is going on that nail for life."
          - about: [king, majesty]
            say: >
              "Never finished being told a thing in his life. Never left a
              job, though."
    hearing:
      - needs: heard the king
        unless: convinced the smith
        say: >
          "Anybody could guess," says the smith. "Go and look. I mean to hang
          it over the forge."
    actions:
      - do: [say toast rack, say golden toast rack, say gold toast rack, say toastrack,
          say rack, tell smith toast rack, tell smith about toast rack,
          tell smith golden toast rack, say toast rack to smith, tell him toast rack,
          tell him about toast rack, tell smith he will get toast rack,
          say you will get toast rack]
        needs: heard the king
        unless: convinced the smith
        say: >
          "A toast rack," says the smith. "Nobody would make that up." He
          looks at the cold forge for a while. "Then I shall go the once, and
          come home, and light that." He hands you the file. "Keep the air off
          it, and it will last for ever."
        give: Steel File
        set: convinced the smith
      - do: [say toast rack, say golden toast rack, say gold toast rack, say toastrack,
          say rack, tell smith toast rack, tell smith about toast rack,
          tell smith golden toast rack, say toast rack to smith, tell him toast rack,
          tell him about toast rack, tell smith he will get toast rack,
          say you will get toast rack]
        needs: convinced the smith
        say: >
          "Do not rub it in," says the smith.
        else: >
          The smith holds up a hand. "No prophecies until I know the job. Come
          back when somebody has a use for good steel." You had better find
          the king first.
      - do: [get file, buy file, steal file, ask for file]
        unless: heard the king
        say: >
          "I have one good file," says the smith, "and I do not discuss it, or
          my prospects, without knowing the job. Come back when somebody has a
          use for it." You had better find the king first.
      - do: [get file, buy file, steal file, ask for file]
        needs: convinced the smith
        say: >
          He has given you the only one.
        else: >
          He puts a large hand on it. "From forty years on, are you? Prove it.
          I am going to the barn tonight, for the first time. Say what I shall
          bring out, and you can have my file."
      - do: [hide file, put file in forge, put file on nail]
        say: >
          It would only rust here, a little more slowly. It needs to be sealed
          up in something.

  - id: church-now
    title: Church, Now
    at: {x: 3, y: 0, floor: 0}
    description: >
      Forty years of candles have burned on one iron stand, and the wax lies
      under it a yard deep and as clear as honey. At the very bottom is a pin
      that somebody dropped on the first day. Every nail in the building has
      rusted, but the pin is as bright as new.
    lines:
      - needs: file in the wax
        say: >
          Beside the pin, deep in the wax, lies a long blue shape. The file
          has been there all along. It only wants melting out.
    exits:
      south: green-now
    things:
      - names: [wax, floor]
        description: >
          It is as hard as cheese rind, and no air has ever got into it.
          Whatever lay under the stand, Then, is in there still.
      - names: [pin]
        description: >
          Steel, forty years old, and without a speck. It came the slow way.
      - names: [candles, candle, stand, iron stand]
        description: >
          One for each of the missing. Their flames are too small to melt
          anything but themselves.
      - names: [nails, nail, building, church]
        description: >
          The damp has had them all. The roof stays on from habit.
    actions:
      - do: [melt wax, melt wax with pan, use pan, use pan on wax, put pan on wax,
          heat wax, warm wax, get file, get file from wax]
        needs: [file in the wax, Warming Pan]
        say: >
          You set down the warming pan, and it sinks through forty years like
          a spoon through porridge. At the bottom is the file, just as you
          left it ten minutes ago.
        take: Warming Pan
        give: Waxed File
        clear: file in the wax
      - do: [melt wax, melt wax with pan, use pan, use pan on wax, put pan on wax,
          heat wax, warm wax, get file, get file from wax]
        needs: Waxed File
        say: >
          There is nothing more in there but the pin, and it seems happy.
        else: >
          There is nothing in the wax yet but the pin. Anything else would
          have to be put under the stand before the wax was, Then.
      - do: [melt wax, melt wax with pan, use pan, use pan on wax, put pan on
          wax, heat wax, warm wax, get file, get file from wax]
        needs: king has an edge
        say: >
          There is nothing more in there but the pin, and it seems happy.
      - do: [dig, dig wax, break wax, cut wax, scrape wax, get wax, get pin]
        say: >
          You break a fingernail. It would have to be melted, with something
          broad and hot.
      - do: [put file in wax, put file under stand, hide file]
        say: >
          That is forty years too late. Do it Then, before the wax has fallen.
      - do: get candle
        say: >
          Somebody is using it.
      - do: pray
        say: >
          You pray, and it is added to the stack.

  - id: church-then
    title: Church, Then
    at: {x: 3, y: 0, floor: -1}
    description: >
      The pews still face the front, and nobody is in them. A young sexton has
      just set up an iron stand and lit one candle, feeling rather silly. The
      first drop of wax is gathering, above a hollow in the floor where he has
      dropped a pin.
    lines:
      - needs: file in the wax
        say: >
          The file lies in the hollow, setting out on the slow way.
    exits:
      south: green-then
    things:
      - names: [pews, pew, church]
        description: >
          People have stopped asking for things.
      - names: [stand, iron stand, candle]
        description: >
          It has room for three hundred. He got it cheap, and does not expect
          to fill it.
      - names: [wax, drop]
        description: >
          It will be the first of a great many. Anything left under the stand
          will be sealed in by Christmas.
      - names: [hollow, floor, flagstone]
        description: >
          It is right under the stand, and about as long as your forearm.
      - names: [pin]
        description: >
          He will always be meaning to pick it up.
    creatures:
      - name: Sexton
        names: [priest, verger, man]
        description: >
          A long, straight young man with clean cuffs.
        talk: >
          "It is for anyone who might be missing," says the sexton. "Not that
          anyone is. Ask about the [candle] if you like, but do not say that I
          started it."
        topics:
          - about: [candle, candles, wax, stand, pin, hollow, file]
            say: >
              "It does drip. I shall scrape the floor just as soon as they
              have all come back. Until then, nothing under that stand will be
              touched."
          - about: [king, majesty, name]
            say: >
              "He was christened before my time. You would have to ask the
              queen."
          - about: [missing, barn]
            say: >
              "Eleven, this week. But people are so busy."
    actions:
      - do: [put file under stand, put file under candle, put file in wax,
          put file on floor, put file on flagstone, put file in hollow,
          put file by pin, put file on stand, hide file, drop file, leave file,
          use file, seal file, dip file in wax, wax file, give file to sexton,
          put file beside pin, put file with pin]
        needs: Steel File
        say: >
          You lay the file in the hollow, beside the pin. The first drop of
          wax lands on it, and then the second. It will take the slow way from
          here, and you can meet it in the church, Now.
        take: Steel File
        set: file in the wax
      - do: [put file under stand, put file under candle, put file in wax,
          put file on floor, put file on flagstone, put file in hollow,
          put file by pin, put file on stand, hide file, drop file, leave file,
          use file, seal file, dip file in wax, wax file, give file to sexton,
          put file beside pin, put file with pin]
        needs: file in the wax
        say: >
          It is on its way. Go up, and meet it in the church, Now.
        else: >
          You have nothing that needs keeping for forty years. It would be a
          good place, though.
      - do: get pin
        say: >
          It is in a crack, and out of reach. Besides, you may have seen how
          it turns out.
      - do: [melt wax, get wax]
        say: >
          There is only the one drop. Give it forty years.
      - do: pray
        say: >
          You have the whole of His attention. It is unnerving.

  - id: hall-now
    title: Great Hall, Now
    at: {x: 4, y: 1, floor: 0}
    description: >
      One place is laid at a table for two hundred, and there is straw on the
      cushion. The steward keeps his post by the supper gong. To the north the
      garden gate has rusted off its hinges, and a ladder goes down through
      the floor, where the household is too polite to notice it.
    lines:
      - unless: named the king
        say: >
          The steward has a warming pan at the ready.
      - needs: supper is served
        say: >
          The cushion is dented, and somebody unseen is making the goose last.
          He is waiting to hear his name.
    exits:
      west: green-now
      north: garden-now
      down: hall-then
    things:
      - names: [gong, supper gong]
        description: >
          It is suppertime whenever this is rung. The stick is hanging beside
          it.
      - names: [table, place, plate, supper, goose]
        description: >
          Roast goose, for the fourteen thousandth time.
      - names: [cushion, chair, straw]
        description: >
          There is a dent in it, which never quite has time to fill.
      - names: [gate, garden gate, garden, hinges]
        description: >
          It was never unlocked. It just gave up.
        leads: north
      - names: [ladder, rungs, rung, shaft, hay, then]
        description: >
          Forty rungs, going down through the hay to Then. The bottom one is
          in sunshine.
        leads: down
      - names: [pan, warming pan]
        description: >
          It has been kept hot for forty years, for a bed that nobody sleeps
          in. The steward once stood it on some candles, and still talks of it.
      - names: [household, floor]
        description: >
          They step round the hole with their eyes raised.
    creatures:
      - name: Steward
        names: [butler, man]
        description: >
          He has kept everything warm for forty years, except himself.
        talking:
          - needs: named the king
            say: >
              "I have seen the [king]," says the steward. "He has got thin. He
              is at the back of the barn, and you are not to keep him
              waiting."
          - needs: knows the name
            say: >
              "You have it?" whispers the steward. "Do not tell me, tell him.
              Ring the [gong] if he is not at table, and say it to the chair."
          - say: >
              "He comes when I ring the [gong]," whispers the steward, "but
              nobody can see him, and he does not answer to Majesty. I think
              that he would answer to his [name]. Do not ask me his name. Oh,
              very well, ask."
        topics:
          - about: [name, king, majesty, osmund]
            needs: knows the name
            unless: named the king
            say: >
              "Not to me. Say it to his chair, at [supper]."
          - about: [name, king, majesty, osmund]
            needs: named the king
            say: >
              "Osmund," he says, several times. "He is at the back of the
              barn, west of the green."
          - about: [name, king, majesty, osmund]
            say: >
              He goes slowly red. "One never used it. Only the [queen] did,
              and she is long gone from her tower. You would have to ask her
              Then."
          - about: [queen, tower, ysolde, garden]
            say: >
              "North, across the garden. She bolted her door that day, and the
              stair has fallen since. There is only the window. I always said
              that there should have been a tree."
          - about: [gong, supper, goose]
            say: >
              "Do ring it. He is never more than a breath away."
          - about: [pan, warming pan]
            say: >
              "For his bed. I once stood it on a box of candles, and we had to
              move the bed."
    entering:
      - needs: [Bright Key, New Wine]
        say: >
          On the way up, the key came out in forty years of rust. The bottle
          has grown a coat of cobwebs, and the wine has stopped fizzing and
          begun to think.
        take: [Bright Key, New Wine]
        give: [Rusty Key, Old Wine]
      - needs: [Bright Key, Acorn]
        say: >
          On the way up, the key came out in forty years of rust. Your pocket
          gives a groan, and you get the acorn out just in time. With no
          ground to grow in, it has gone straight to firewood.
        take: [Bright Key, Acorn]
        give: [Rusty Key, Oak Log]
      - needs: Bright Key
        say: >
          On the way up, the key came out in forty years of rust.
        take: Bright Key
        give: Rusty Key
      - needs: New Wine
        say: >
          The bottle has grown a coat of cobwebs, and the wine has stopped
          fizzing and begun to think.
        take: New Wine
        give: Old Wine
      - needs: Acorn
        say: >
          Your pocket gives a groan, and you get the acorn out just in time.
          With no ground to grow in, it has gone straight to firewood.
        take: Acorn
        give: Oak Log
      - needs: Steel File
        say: >
          The file reddens and flakes in your hand, as forty years of air get
          at it. It cannot come this way. It would have to be left in Then,
          sealed up in something, and called for.
        take: Steel File
        give: Rusty File
    hearing:
      - needs: supper is served
        say: >
          The goose goes on disappearing. Whoever that is, it is not him.
    actions:
      - do: [ring gong, hit gong, strike gong, bang gong, sound gong, beat gong]
        needs: named the king
        say: >
          "He has had his supper," says the steward. "He is expecting you at
          the back of the barn, west of the green."
      - do: [ring gong, hit gong, strike gong, bang gong, sound gong, beat gong]
        say: >
          The note rolls away, and far off the barn breathes out. Wisps of hay
          blow in at the door. The chair draws back, the cushion sinks, and
          the goose begins to disappear.

          "Your Majesty?" says the steward. Nothing looks up. It needs
          somebody to say its name.
        set: supper is served
      - do: [say osmund, say king osmund, call osmund, shout osmund, call king,
          say name, say his name, say osmund to king, tell steward osmund, greet osmund,
          talk to osmund]
        needs: [supper is served, knows the name]
        unless: named the king
        say: >
          You say it as she did, with the sigh in the middle. The eating
          stops. There is a thin old man in the chair, with a drumstick,
          looking as if he had found something in an old coat.

          "Osmund," he says. "So it is. I cannot stop; it is about to breathe
          in. Come round to the back of the barn, and I will unpeg the board."
          Then the wind turns, and he goes west with the straw.

          The steward has sat down on the floor. He holds out the warming pan.
          "Take this," he says. "It will melt anything, and he has no time for
          bed. I believe that I shall have the evening off."
        give: Warming Pan
        clear: supper is served
        set: named the king
      - do: [say osmund, say king osmund, call osmund, shout osmund, call king,
          say name, say his name, say osmund to king, tell steward osmund, greet osmund,
          talk to osmund]
        needs: named the king
        say: >
          "Osmund," agrees the steward. He has written it on his cuff. "Go to
          him: west, and west again, and north."
      - do: [say osmund, say king osmund, call osmund, shout osmund, call king,
          say name, say his name, say osmund to king, tell steward osmund, greet osmund,
          talk to osmund]
        needs: knows the name
        say: >
          You say it to an empty chair. He comes only for supper, and nobody
          has rung the gong.
        else: >
          The straw barely stirs. It must be his own name, said as it used to
          be by somebody who was fond of him. You need to hear it from the
          queen.
      - do: [say majesty, say your majesty, say his majesty, say king, talk to king]
        say: >
          That is only what he is. The steward has been trying it for forty
          years. Ring for supper, and say his name.
      - do: [get pan, get warming pan]
        needs: named the king
        say: >
          The steward has no other.
        else: >
          "Not until His Majesty has been seen," says the steward.
      - do: [sit, sit on chair, eat, eat goose]
        say: >
          The steward coughs, in a way that has stopped ambassadors.

  - id: hall-then
    title: Great Hall, Then
    at: {x: 4, y: 1, floor: -1}
    description: >
      Five heaps of treasure stand down the hall, and a space has been swept
      for the sixth. A brisk young steward is laying one place for supper, and
      moves the ladder slightly to do it. To the north is the gate of the
      queen's garden, with a lock in the shape of a rose.
    exits:
      west: green-then
      north:
        to: garden-then
        door: gate
        needs: gate unlocked
        else: >
          The gate is locked. If you have the key, unlock it. If not, the
          steward may know where it went.
      up: hall-now
    things:
      - names: [gate, garden gate, lock, rose, garden]
        description: >
          New iron, freshly oiled.
        leads: north
        lines:
          - needs: gate unlocked
            say: >
              It stands open, with the key in it.
            else: >
              It wants a key with all its teeth.
      - names: [heaps, heap, treasure, space]
        description: >
          The first has been counted, the second weighed, and the rest just
          looked at.
      - names: [place, table, supper, gong]
        description: >
          It will be ready at seven. He said that he would not be long.
      - names: [ladder, rungs, rung, shaft, hay, now]
        description: >
          Forty rungs, going up through the hay to Now. The people here walk
          round it without knowing why.
        leads: up
    creatures:
      - name: Steward
        names: [butler, man, young steward]
        description: >
          He is thinking of giving notice, and seeing the world.
        talking:
          - needs: gate unlocked
            say: >
              "So it turned up," says the steward. "Her Majesty is still not
              at home, and His Majesty is still out. You may ask about the
              [queen], or the [king]."
          - say: >
              "His Majesty is out, and Her Majesty is not at home," says the
              steward. "You may ask about the [king] or the [queen], or about
              the [key], as everybody else has."
        topics:
          - about: [key, gate, lock, garden]
            needs: gate unlocked
            say: >
              "It is open. I shall not enquire how."
          - about: [key, gate, lock, garden]
            say: >
              "The gardener dropped it in the trough on the green, and has had
              to climb the wall. It will be years before that trough is dry."
          - about: [king, majesty]
            say: >
              "At the barn. Just the once more. I am keeping something warm."
          - about: name
            say: >
              "Of course I know it. One is hardly likely to forget."
          - about: [queen, tower, ysolde]
            say: >
              "In her tower, beyond the garden. There were Words."
    entering:
      - needs: [Rusty Key, Old Wine]
        say: >
          On the way down, the key shed its rust and grew its teeth back. What
          you carry is forty years younger here. The cobwebs drop off the
          bottle, and the wine loses its temper again.
        take: [Rusty Key, Old Wine]
        give: [Bright Key, New Wine]
      - needs: [Rusty Key, Oak Log]
        say: >
          On the way down, the key shed its rust and grew its teeth back. What
          you carry is forty years younger here. The log lost a ring at every
          rung. What is left of it would fit in an egg cup.
        take: [Rusty Key, Oak Log]
        give: [Bright Key, Acorn]
      - needs: Rusty Key
        say: >
          On the way down, the key shed its rust and grew its teeth back. What
          you carry is forty years younger here.
        take: Rusty Key
        give: Bright Key
      - needs: Old Wine
        say: >
          The cobwebs drop off the bottle, and the wine loses its temper
          again.
        take: Old Wine
        give: New Wine
      - needs: Oak Log
        say: >
          The log lost a ring at every rung. What is left of it would fit in
          an egg cup.
        take: Oak Log
        give: Acorn
      - needs: Rusty File
        say: >
          The rust creeps back into the file, and leaves it blue and sharp.
        take: Rusty File
        give: Steel File
    actions:
      - do: [unlock gate, open gate, unlock gate with key, use key, use key on gate,
          put key in lock, turn key, unlock lock]
        needs: Bright Key
        say: >
          The key turns as if it had been made this morning, and stays in the
          lock. The way north is open.
        take: Bright Key
        set: gate unlocked
      - do: [unlock gate, open gate, unlock gate with key, use key, use key on gate,
          put key in lock, turn key, unlock lock]
        needs: gate unlocked
        say: >
          It is open. The garden is north.
        else: >
          You have no key. "It is at the bottom of the horse trough," says the
          steward, "and there it will stay until the thing dries up."
      - do: [ring gong, hit gong, strike gong, bang gong, sound gong, beat gong]
        say: >
          "Not until he is back," says the steward. "It would be a pity to get
          into the way of that."
      - do: get treasure
        say: >
          It is only remembered treasure, and prickles.

  - id: garden-now
    title: Queen's Garden, Now
    at: {x: 4, y: 0, floor: 0}
    description: >
      The roses have had the place to themselves, and have not been good for
      each other. To the north stands the queen's tower, with its doorway full
      of fallen stair and one window open, forty feet up.
    lines:
      - needs: oak planted
        say: >
          A great oak stands beneath the window, and always has, with the gardener's
          spade grown into its side. Its branches go up like a staircase to
          the window.
        else: >
          The gardener's spade still marks the spot beneath the window where he meant
          to have a tree.
    exits:
      south: hall-now
      north:
        to: tower-now
        needs: oak planted
        else: >
          The window is forty feet up, and there is nothing to climb. An oak
          would do it, if only somebody had planted one here forty years ago.
    things:
      - names: [roses, rose, garden]
        description: >
          All thorn, and much too cross to be climbed.
      - names: [tower, window]
        description: >
          The sill is about as high as an oak grows in forty years.
        leads: north
      - names: [doorway, door, stair, stairs]
        description: >
          The whole stair has come down to answer the door.
      - names: [spade, spot, hole]
        description: >
          He dug here on the king's last day, and leaned on the spade.
        lines:
          - needs: oak planted
            say: >
              Then somebody brought an acorn, and the oak has been leaning on
              it since.
            else: >
              He waited all his life for somebody to bring an acorn.
    actions:
      - do: [climb tree, climb oak, climb]
        needs: oak planted
        say: >
          You go up the oak, which seems to know you, and in at the window.
        move: tower-now
        else: >
          There is no tree, only the place for one. It would have had to be
          planted Then.
      - do: [look at tree, look at oak]
        needs: oak planted
        say: >
          Forty years old, with branches like a staircase. You are a little
          proud.
        else: >
          There is none. The gardener never got his acorn.
      - do: [plant log, plant acorn, put log in hole, dig, plant tree]
        needs: oak planted
        say: >
          One oak is plenty, and you have planted it.
      - do: [plant log, plant acorn, put log in hole, dig, plant tree]
        say: >
          Anything planted Now will be ready in forty years. It would be
          quicker to have done it Then.
      - do: get spade
        say: >
          It has been there for forty years, and considers itself planted.

  - id: garden-then
    title: Queen's Garden, Then
    at: {x: 4, y: 0, floor: -1}
    description: >
      The roses are small and well behaved. To the north is the queen's tower,
      with a stout door at the bottom and an open window at the top, from
      which a king's slippers have lately been thrown. Beneath it the gardener
      leans on his spade.
    lines:
      - needs: oak planted
        say: >
          The gardener is watching a patch of trodden earth, so as not to miss
          anything.
        else: >
          The gardener is admiring a hole.
    exits:
      south: hall-then
      north:
        to: tower-then
        door: door
        needs: knows the name
        else: >
          The door is bolted inside. "Go away," calls the queen, "for forty
          years." You will have to get into her room Now, and come down on her
          from there.
    things:
      - names: [roses, rose, garden]
        description: >
          They are only biding their time.
      - names: [tower, door]
        description: >
          Oak, and made for slamming.
        leads: north
        lines:
          - needs: knows the name
            say: >
              The bolt has been drawn.
            else: >
              It is bolted, with feeling.
      - names: [window]
        description: >
          Forty feet up. Somebody behind it is not crying, very loudly.
      - names: [slippers, slipper]
        description: >
          Both hit the sundial. She has a good arm.
      - names: [hole, spade]
        description: >
          It is just the place for a tree.
        lines:
          - needs: oak planted
            say: >
              The acorn is in, and thinking.
            else: >
              The hole is just the size for an acorn.
    creatures:
      - name: Gardener
        names: [man]
        description: >
          He has never been to the barn. He does not hold with anything that
          comes up the same day.
        talking:
          - needs: oak planted
            say: >
              "That is the [oak] in," says the gardener. "Give it forty years,
              and you could climb to that window."
          - say: >
              "An oak, I thought," says the gardener. "Up to that window in
              forty years. Only I need an acorn, and it is June. Ask me about
              [acorns]. I can go on for hours."
        topics:
          - about: [queen, tower, window, door]
            needs: knows the name
            say: >
              "You came out, and I never saw you go in. That is good
              gardening."
          - about: [acorn, acorns, oak, tree, hole, log]
            needs: oak planted
            say: >
              "Coming along nicely," he says, watching the bare earth.
          - about: [acorn, acorns, oak, tree, hole, log]
            say: >
              "Every bit of oak was an acorn once. Count the rings, and that
              is how long ago. Find me a log with forty, and run it backwards,
              ha ha."
          - about: [queen, tower, window, door]
            say: >
              "She will not open that door today. Anyone who wants her will
              have to be in there already."
          - about: [key, gate]
            say: >
              "We do not talk about the key."
          - about: [king, majesty, name]
            say: >
              "I call him Sir, and he calls me Roses."
    actions:
      - do: [plant acorn, put acorn in hole, drop acorn, drop acorn in hole,
          bury acorn, sow acorn, give acorn to gardener, give acorn,
          plant tree, plant oak, use acorn, put acorn in ground,
          put acorn in earth]
        needs: Acorn
        say: >
          You drop the acorn in, and the gardener treads it down. Overhead,
          forty years of hay creak and shift to make room. "There," he says.
          "Now we wait." You need not.
        take: Acorn
        set: oak planted
      - do: [plant acorn, put acorn in hole, drop acorn, drop acorn in hole,
          bury acorn, sow acorn, give acorn to gardener, give acorn,
          plant tree, plant oak, use acorn, put acorn in ground,
          put acorn in earth]
        needs: oak planted
        say: >
          It is planted. Go up, and see how it has done.
        else: >
          You have no acorn, and it is June. The only oak that you will find
          is forty years too old, and under somebody's feet at the inn.
      - do: [knock, knock on door, call queen, talk to queen]
        needs: knows the name
        say: >
          "It is open," calls the queen.
        else: >
          "I am not at home," calls the queen, "to anyone who comes by the
          door."
      - do: [look at oak, look at tree]
        needs: oak planted
        say: >
          It is an inch underground, and has forty years to go. You could see
          how it turns out, Now.
        else: So far it is a hole, and wants an acorn.
      - do: [climb tree, climb oak, climb tower, climb window]
        say: >
          There is nothing here to climb yet. Gardening is mostly waiting.
      - do: [put file in hole, bury file, hide file]
        say: >
          "Not in my wet earth," says the gardener. "It would be rust in a
          year. You want it sealed up, indoors."

  - id: tower-now
    title: Queen's Chamber, Now
    at: {x: 4, y: -1, floor: 0}
    description: >
      An oak branch has let itself in at the south window, and dropped forty
      autumns on the bed. Nothing has been packed, and nothing is missing but
      one pair of dancing slippers. A ladder goes down through the rug, and
      lamplight is coming up it.
    exits:
      south: garden-now
      down: tower-then
    things:
      - names: [branch, oak, tree, window]
        description: >
          It will see you back to the garden.
        leads: south
      - names: [bed, autumns, leaves]
        description: >
          It is turned down on both sides.
      - names: [slippers, slipper]
        description: >
          There are two clean shapes in the dust, pointing towards the
          Standing Stones.
      - names: [rug, lamplight]
        description: >
          The pattern has been worn off in a line, by one afternoon's pacing.
      - names: [ladder, rungs, rung, shaft, hay, then]
        description: >
          Forty rungs, going down through the hay to Then. The bottom one is
          in lamplight.
        leads: down
    entering:
      - needs: Steel File
        say: >
          The file reddens and flakes in your hand, as forty years of air get
          at it. It cannot come this way. It would have to be left in Then,
          sealed up in something, and called for.
        take: Steel File
        give: Rusty File
    actions:
      - do: listen
        say: >
          Below you, forty years ago, somebody is walking up and down.

  - id: tower-then
    title: Queen's Chamber, Then
    at: {x: 4, y: -1, floor: -1}
    description: >
      Queen Ysolde is pacing the rug by the light of one lamp, with her
      dancing slippers in her hand. A stair winds away south to the garden.
      She has noticed the ladder coming out of her ceiling, and seems to feel
      that it has been that sort of day.
    exits:
      up: tower-now
      south:
        to: garden-then
        door: door
        needs: knows the name
        else: >
          "You have not come through my ceiling just to use the stairs," says
          the queen. "Ask me about his name, or whatever it is."
    things:
      - names: [rug]
        description: >
          It was new this morning.
      - names: [lamp]
        description: >
          She has put it in the window, and is furious with herself.
      - names: [slippers, slipper]
        description: >
          They were to have gone dancing on Sunday. She still means to.
      - names: [stair, stairs, door, garden]
        description: >
          It goes south to the garden, and is good for a few years yet.
        leads: south
      - names: [ceiling, ladder, rungs, hay, now]
        description: >
          Forty rungs, going up to Now.
        leads: up
    creatures:
      - name: Queen
        names: [ysolde, queen ysolde, woman, lady]
        description: >
          She is tall and dry-eyed, and has already begun to work out how to
          wait.
        talking:
          - needs: knows the name
            say: >
              "You have his [name]," says the queen. "Do not drop it. Is there
              anything else? The [barn], or my [plan]?"
          - say: >
              "You are from later," says the queen. "You have the look. So he
              does not come back." She turns at the end of the rug. "Well,
              ask. About his [name], I suppose, or the [barn], or my [plan]."
        topics:
          - about: [message, finishing, finishing something]
            say: >
              "He has not even started it yet," says the queen. "Tell me on
              Sunday."
          - about: [name, king, husband, majesty, osmund, him]
            unless: knows the name
            say: >
              "His name? Has it come to that?" She stops pacing. "Osmund," she
              says, with a sigh in the middle, and you know that you could say
              it just so. "Try it on him at supper. He never missed a meal.
              And I shall send word to the sergeant in the wood, to let you
              by."

              She goes down and draws the bolt, so that you can leave by the
              south like a person.
            set: knows the name
          - about: [name, king, husband, majesty, osmund, him]
            say: >
              "Osmund. Ring for supper, Now, and say it to his chair."
          - about: [barn, gold, die]
            say: >
              "It is not greed, you know. He wants to find out how it works.
              And if he finds something wrong with it, he will start mending
              it, and that will be that."
          - about: [do, plan, waiting, wait, slippers, dance, dancing, sunday, herself]
            say: >
              "I shall not mourn, and I shall not get old at a window. I know
              of a dance where forty years is one evening."
    entering:
      - needs: Rusty File
        say: >
          The rust creeps back into the file, and leaves it blue and sharp.
        take: Rusty File
        give: Steel File
    actions:
      - do: say osmund
        unless: knows the name
        say: >
          "Not like that," says the queen. "Ask me for his name, and listen."
        else: >
          "Yes," she says. "Just like that."
      - do: [dance, dance with queen]
        say: >
          "Not tonight. Come and find me on Sunday. It will be a long one."

  - id: queue
    title: The Queue, Then
    at: {x: 2, y: 1, floor: -1}
    description: >
      The wood is full of birdsong and people with wheelbarrows. They stand
      four abreast all the way west to the barn, telling each other their
      systems. A sergeant keeps order, and reunites the wheelbarrows that come
      back alone with their next of kin.
    lines:
      - needs: knows the name
        say: >
          The sergeant has had word from the queen, and raises his pike to let
          you go west.
        else: >
          The sergeant's pike is across the way west.
    exits:
      east: green-then
      west:
        to: door
        needs: knows the name
        else: >
          The sergeant lowers his pike. "Nobody goes ahead of His Majesty,
          unless the queen sends word. She is in her tower, behind the castle,
          and has sent nothing today but slippers."
    things:
      - names: [wheelbarrows, wheelbarrow]
        description: >
          About one in six is being pushed by nobody in particular.
      - names: [people, queue, systems, system, kin]
        description: >
          One always goes in left foot first. One has noticed that it never
          takes the same person twice.
      - names: [wood, birds, birdsong, trees]
        description: >
          The birds are singing as hard as they can. It is a warning, but it
          is a very pretty one.
      - names: [barn]
        description: >
          It is to the west, and looks delightful.
        leads: west
      - names: [pike]
        description: >
          Gold, and bending.
    creatures:
      - name: Sergeant
        names: [guard, soldier, man]
        description: >
          He is going in himself, when he comes off duty.
        talking:
          - needs: knows the name
            say: >
              "You are the one that the [queen] sent word of," says the
              sergeant. "Go west, and be quick. The [king] is at the door."
          - say: >
              "Royal visit," says the sergeant. "Nobody goes west but on the
              [queen]'s business. Questions about the [king] or the [queue], I
              can take."
        topics:
          - about: [queen, ysolde, business, pass, pike]
            needs: knows the name
            say: >
              "She says that you are to go through, and that I am to stand up
              straight."
            else: >
              "In her tower, behind the castle. Get a word with her, and I
              shall hear of it."
          - about: [king, majesty, name]
            say: >
              "He is at the door now, having a think. A word would stop him,
              if you ask me. Nobody has liked to."
          - about: [queue, barn, wheelbarrows]
            say: >
              "It gets shorter every week. We put that down to good
              management."
          - about: [hob, watchman, tower]
            say: >
              "Tallow? Keeps saying that he can see the enemy. He is not even
              facing the border."
    actions:
      - do: [bribe sergeant, pay sergeant, push sergeant, push pike]
        unless: knows the name
        say: >
          "I have a gold pike," says the sergeant. "What I have not got is
          word from the queen."
        else: There is no need. The way west is open.
      - do: [warn people, warn queue, stop people]
        say: >
          They listen kindly, and explain their systems.
      - do: [queue, join queue, wait]
        say: >
          You stand for a while. It is always this afternoon, so it does not
          move.
      - do: [say queen sent me, say the queen sent me, tell sergeant queen sent me]
        needs: knows the name
        say: >
          "Go west, then," says the sergeant.
        else: >
          "She has not," says the sergeant. "You would look more shaken."

  - id: door
    title: The Barn Door, Then
    at: {x: 1, y: 1, floor: -1}
    art: king-door
    description: >
      The barn is freshly thatched, with roses round the door, and is holding
      its breath. A plump young king has his hand on the latch and his crown
      on the back of his head. This is the moment that the barn likes best,
      and it would take only a word to stop him.
    exits:
      east: queue
    things:
      - names: [barn, thatch, roses]
        description: >
          It has never looked so well. It has never been so well fed.
      - names: [door, latch, hand]
        description: >
          The latch is half lifted. It has been half lifted all afternoon.
      - names: [crown, points]
        description: >
          It has twelve sharp points, and has never done a day's work.
    creatures:
      - name: King
        names: [osmund, king osmund, majesty, man, young king]
        description: >
          He has never had a bad thing happen to him, and thinks that it is a
          knack.
        talking:
          - needs: Parish Register
            say: >
              "You look as if you had seen something," says the king. "Were
              you going to stop me? No? Once more, then."
          - needs: king has a reason
            say: >
              "Good afternoon," says the king. "I shall not be long."
          - say: >
              "Five times, and gold every time," says the king. "One does
              wonder what it gets out of it. I thought I would have a look
              round, once more. Unless you were going to stop me?"
        topics:
          - about: [barn, gold, die]
            say: >
              "Nobody gives away that much for nothing. I should like to see
              the works."
          - about: [queen, wife, ysolde]
            say: >
              "She is a little put out. I shall make it up to her on Sunday."
          - about: crown
            say: >
              "Dreadful thing. It scratches whatever it touches."
    hearing:
      - unless: [Parish Register, king has a reason]
        say: >
          "Very likely," says the king, with his hand on the latch. "But if
          you mean me to stop, you will have to say so."
    actions:
      - do: [stop king, warn king, stop him, warn him, say stop, say no, say do not go,
          say dont go, tell king to stop, tell king not to go, tell king not to go in,
          tell him not to go in, tell him not to go, tell him to stop, say go home,
          say wait, say come away, say do not go in, say yes, yes, tell king to go home, tell king about die, grab king,
          pull king, persuade king, block door, hold door, say osmund, stop osmund,
          stop]
        needs: Parish Register
        say: >
          You have seen how that turns out. You hold your tongue, and it is
          the hardest thing that you have done today. "Once more," says the
          king, and lifts the latch; and the barn takes the moment back to the
          beginning, to enjoy it again.
      - do: [stop king, warn king, stop him, warn him, say stop, say no, say do not go,
          say dont go, tell king to stop, tell king not to go, tell king not to go in,
          tell him not to go in, tell him not to go, tell him to stop, say go home,
          say wait, say come away, say do not go in, say yes, yes, tell king to go home, tell king about die, grab king,
          pull king, persuade king, block door, hold door, say osmund, stop osmund,
          stop]
        needs: king has a reason
        say: >
          You have seen how that turns out, and so has he. You let him go.
      - do: [stop king, warn king, stop him, warn him, say stop, say no, say do not go,
          say dont go, tell king to stop, tell king not to go, tell king not to go in,
          tell him not to go in, tell him not to go, tell him to stop, say go home,
          say wait, say come away, say do not go in, say yes, yes, tell king to go home, tell king about die, grab king,
          pull king, persuade king, block door, hold door, say osmund, stop osmund,
          stop]
        say: >
          "Osmund," you say. "Go home." He blinks, and lets go of the latch.
          "Do you know, I think I will."

          He goes home, and is a perfectly good king. Nobody ever scrapes
          anything. Overhead the whole stack lurches, forty years slide
          sideways, and you slide with them.
        move: otherwise
      - do: [let king go, let him go, say go on, say go in, say good luck]
        say: >
          "Once more, then," says the king, and lifts the latch; and the barn
          takes the moment back to the beginning, to enjoy it again.
      - do: [show register to king, give register to king]
        needs: Parish Register
        say: >
          "What a lot of crossings-out," he says. It means nothing to him yet.
          Take it to the man that he becomes.
        else: >
          You have nothing of the kind to show him.
      - do: [enter barn, open door, lift latch, enter door]
        say: >
          "After me," says the king. "It is about the only privilege that
          there is."
      - do: get crown
        say: >
          "I may need it," says the king, and cannot think why he said so.

  - id: otherwise
    title: Village Green, Otherwise
    at: {x: 1, y: 2, floor: -1}
    description: >
      This is today, as it would have been. There are sixty cottages, heaped
      to the eaves with gold, and no smoke from any chimney. A child's die
      lies in the grass with five bright faces, and there is nothing else to
      hear or see but a gap in the hay to the north, where things can still be
      put back.
    exits:
      north:
        to: door
        needs: Parish Register
        else: >
          The king will never believe this without something to show for it.
          The parish register is lying at your feet.
    items:
      - name: Parish Register
        names: [register, book, reason, proof]
        description: >
          Every name in the village, and every one crossed out within three
          years. The last few are in a child's writing, and nobody has crossed
          out hers. The king, Now, ought to see this.
    things:
      - names: [cottages, cottage, eaves, chimney, smoke]
        description: >
          The doors are all open. Nobody was left to steal anything.
      - names: [gold]
        description: >
          It won.
      - names: [die, dice, faces, grass]
        description: >
          Nobody ever had it recut. She counted them all in, and then there
          was nobody to tell, and she went to look for them.
      - names: [gap, hay]
        description: >
          Through it you can see a young man with his hand on a latch. He has
          not heard you yet.
        leads: north
    actions:
      - do: listen
        say: >
          You have never heard the barn purr before.
      - do: [get die, get gold]
        say: >
          You find that you do not want it.
