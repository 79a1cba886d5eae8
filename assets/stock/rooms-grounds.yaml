# Rooms of one floor. A description names no exit, as the map is drawn afresh.
#
# shape   "entrance" is where a house starts, "passage" is where ways meet, and
#         "nook" is only ever a dead end. Other rooms have up to three exits.
# hiding  "in" is the first name of the thing that an item may be hidden in. If
#         one is, "clue" follows the description, and must stay true afterwards.
#         Searching, opening or moving the thing finds it, and so does "do".
rooms:
  - title: Terrace
    floor: grounds
    shape: passage
    description: >-
      Stone urns stand along a balustrade, above a lawn grey with dew. A peacock
      is asleep on the end one. A line of footprints comes across the dew
      towards you, and stops, and the toes turn politely to admire the view.
    things:
      - names: [urns, urn, balustrade]
        description: >-
          Some are for geraniums and some are for uncles.
      - names: [lawn, dew, footprints]
        description: >-
          Bare feet, size four. They rock a little on their heels.
      - names: [peacock]
        description: >-
          The bird is asleep, but the tail is not.
    actions:
      - do: [listen]
        say: >-
          The peacock screams in its sleep. Something in the woods screams back,
          "What?"
    hiding:
      in: urns
      clue: >-
        The moss on one of the urns has been disturbed.
      found: >-
        You reach in, hoping for geraniums.

  - title: Yew Walk
    floor: grounds
    shape: passage
    description: >-
      The yews have been clipped into shapes: a hen, a teapot, a man running.
      Clippings lie fresh on the gravel. The next shape along is the thing that
      he is running from, and it has been allowed to grow out a little.
    things:
      - names: [yews, yew, shapes, hen, teapot]
        description: >-
          The hen has laid a small bush.
      - names: [man, thing]
        description: >-
          He has gained about a yard since the spring.
      - names: [clippings, gravel]
        description: >-
          It has been raked so as to show up anybody who leaves the path.
    actions:
      - do: [listen]
        say: >-
          Snip. A long, considering pause. Snip.
    hiding:
      in: yews
      clue: >-
        There is a hole in one of the yews, about as wide as an arm.
      found: >-
        You reach under the hen. It is still warm.

  - title: Stable Yard
    floor: grounds
    shape: passage
    description: >-
      Grass grows between the cobbles, round a pump and a mounting block. The
      clock over the arch has no hands. Something with iron shoes is being led
      up and down, to cool, and you move out of the way of the steam.
    things:
      - names: [cobbles, grass, steam]
        description: >-
          Sparks come off them, in fours.
      - names: [pump, block, mounting block]
        description: >-
          The handle goes up and down, and there is a noise of drinking.
      - names: [clock, arch]
        description: >-
          It strikes anyway, when it feels that the time is right.
    actions:
      - do: [pat horse, touch horse]
        say: >-
          You pat it where the neck should be, and work along, and that is where
          it stops.
    hiding:
      in: pump
      clue: >-
        The spout of the pump is blocked.
      found: >-
        You work the handle. It retches twice, and brings this up.
      do: [work pump, pull handle]

  - title: Sundial Lawn
    floor: grounds
    shape: passage
    description: >-
      The paths meet at a sundial, in a ring of box hedge. There is no sun, and
      no moon to speak of. The shadow on the dial is perfectly sharp, and swings
      round to follow you.
    things:
      - names: [sundial, dial, shadow]
        description: >-
          The motto says IT IS LATER THAN YOU THINK, and under that, NO, LATER.
      - names: [hedge, box hedge, ring]
        description: >-
          It is only a foot high, and yet you cannot see over it.
      - names: [moon]
        description: >-
          It is behind that cloud, and is not coming out until this is over.
    actions:
      - do: [wait]
        say: >-
          The shadow taps.
    hiding:
      in: sundial
      clue: >-
        The plate of the sundial is loose.
      found: >-
        You swivel it aside. For a moment it is last Wednesday.
      do: [turn plate, lift plate]

  - title: Kitchen Garden
    floor: grounds
    description: >-
      The cabbages stand in rows, with their outer leaves drawn up. A scarecrow
      has been put in among the bean poles. There is not a crow for miles, and
      he has begun to take an interest in other work.
    things:
      - names: [cabbages, cabbage, leaves]
        description: >-
          They have good firm hearts. You can hear them.
      - names: [scarecrow]
        description: >-
          His arms were straight out when you came in. One is now scratching his
          back.
      - names: [poles, bean poles, beans]
        description: >-
          The runners have made a break for it, and got as far as the wall.
    actions:
      - do: [dig]
        say: >-
          The first spadeful says "Oi".
    hiding:
      in: scarecrow
      clue: >-
        The scarecrow has something stuffed up his waistcoat.
      found: >-
        You pull it out with a handful of straw. He folds his arms over the
        place.
      do: [search waistcoat]

  - title: Lily Pond
    floor: grounds
    description: >-
      Lily pads cover the water, round a stone boy with a dolphin. Something
      orange and a yard long turns over beneath them. A notice asks you not to
      feed the fish, or to stand where they could help themselves.
    things:
      - names: [pads, lily pads, water, pond]
        description: >-
          They are arranged like stepping stones, a little too invitingly.
      - names: [dolphin, boy]
        description: >-
          He has drawn his feet up.
      - names: [fish, notice]
        description: >-
          It surfaces, looks at you, and mouths a number. It is your weight.
    actions:
      - do: [feed fish, swim]
        say: >-
          It comes to the same thing, and you think better of both.
    hiding:
      in: dolphin
      clue: >-
        The dolphin has something in its mouth.
      found: >-
        You lean out and get it. Behind you, the water closes with a
        disappointed clop.
      do: [look in mouth]

  - title: Summerhouse
    floor: grounds
    shape: nook
    description: >-
      Deckchairs are folded against the wall, with a croquet set and a dead
      wasp. It smells of hot creosote, and the last day of the holidays. One of
      the deckchairs has been folded with somebody in it, who says that it is
      quite all right.
    things:
      - names: [deckchairs, deckchair]
        description: >-
          A hand comes out between the slats, and feels about for a glass of
          lemonade.
      - names: [croquet set, set, croquet, mallets]
        description: >-
          The mallets have notches on them. It was that kind of family.
      - names: [wasp]
        description: >-
          It is still cross.
    actions:
      - do: [sit]
        say: >-
          You know how that ends. You can see how that ends.
    hiding:
      in: croquet set
      clue: >-
        The lid of the croquet set is not fastened.
      found: >-
        You lift out the hoops. Somebody has been using this to cheat.

  - title: Pets' Cemetery
    floor: grounds
    description: >-
      Small headstones lean under a weeping ash: Bouncer, Tip, Poor Polly, Tip
      Again. A rubber ball lies in the grass. It rolls to your feet, and waits,
      and rolls a little closer.
    things:
      - names: [headstones, headstone, stones, graves]
        description: >-
          The cat has nine, in a row, with shorter and shorter verses.
      - names: [ash, tree]
        description: >-
          It is really weeping. It was fond of Bouncer.
      - names: [ball, rubber ball, grass]
        description: >-
          It is wet.
    actions:
      - do: [throw ball, get ball]
        say: >-
          You throw it. The grass parts in eleven straight lines, and one slow
          one, for the tortoise.
    hiding:
      in: headstones
      clue: >-
        Something has been buried behind the headstones, not very well.
      found: >-
        You scrape away the earth. All round you, the air wags.
      do: [dig, dig earth]

  - title: Glasshouse
    floor: grounds
    description: >-
      Half the panes are gone, and the heat has stayed out of loyalty. Pots
      stand along the staging, each with a stick and a Latin name. The big one
      at the end has no label, and is picking its teeth with the stick.
    things:
      - names: [panes, pane, glass]
        description: >-
          They were all broken from the inside, by things that wanted a walk.
      - names: [pots, pot, staging]
        description: >-
          Digitalis, Belladonna, and a small, hopeful cutting of Gardener.
      - names: [plant, big one, teeth, stick]
        description: >-
          It turns to follow you, as a sunflower would if the sun were made of
          ham.
    actions:
      - do: [water plant]
        say: >-
          It holds the can for you, and then your wrist.
    hiding:
      in: pots
      clue: >-
        One of the pots is upside down.
      found: >-
        You lift it, and then the other two. It is under the one that you first
        thought of.

  - title: Heart of the Maze
    floor: grounds
    shape: nook
    description: >-
      You have found the middle, without having noticed a maze. There is an iron
      bench, and a hamper. A party in boaters got here in 1908, and the youngest
      is just saying that he is almost sure it was left.
    things:
      - names: [bench, iron bench, party]
        description: >-
          They shuffle up for you, with a sound like dominoes.
      - names: [hamper, boaters]
        description: >-
          They drew lots for the last sandwich, and then for other things.
      - names: [maze, hedges, hedge]
        description: >-
          It has opened a way for you, because you were not trying.
    actions:
      - do: [say left, say right]
        say: >-
          There is a chorus of "That's what I said", and the whole thing begins
          again.
    hiding:
      in: hamper
      clue: >-
        The hamper has been strapped up again.
      found: >-
        You unbuckle it. "If that's the map," says somebody, "I shall be very
        much annoyed."

  - title: Folly
    floor: grounds
    shape: nook
    description: >-
      It was built as a ruin, with the ivy put on by hand. A hermit was engaged
      to live in it, and his bowl is still here. Lately it has been repairing
      itself, and nobody likes to think what it is going to be.
    things:
      - names: [ivy, ruin, folly]
        description: >-
          There is a new course of stones since you came in. The doorway is
          shaping up to be about thirty feet high.
      - names: [bowl, hermit]
        description: >-
          He was paid by the year, not to speak or cut his nails. He has never
          come in for the money.
      - names: [stones, stone, doorway]
        description: >-
          The mortar is wet, and smells of the sea.
    actions:
      - do: [listen]
        say: >-
          A trowel, somewhere overhead, and long nails clicking on the handle.
    hiding:
      in: ivy
      clue: >-
        The ivy has been pulled aside and pinned back.
      found: >-
        You part the leaves. They are tin, and cut you only slightly.

  - title: Orchard
    floor: grounds
    description: >-
      The trees are old and bent, and have been given crutches. A swing hangs
      from the tallest. It is at the very top of its arc, and has been since
      somebody was called in to tea.
    things:
      - names: [trees, tree, crutches]
        description: >-
          They bear every year, though nobody could tell you what.
      - names: [swing, arc]
        description: >-
          The ropes are taut. She did say that she would be right back.
      - names: [windfalls, fruit]
        description: >-
          They are creeping back towards the trunks.
    actions:
      - do: [push swing, pull swing]
        say: >-
          You cannot reach. "Higher," says somebody, even so.
    hiding:
      in: trees
      clue: >-
        One of the trees has a hollow at the height of your shoulder.
      found: >-
        You put your arm in. The tree says "Aaah".
      do: [search hollow]

  - title: Potting Shed
    floor: grounds
    shape: nook
    description: >-
      Twine, sieves and seed packets are ranged over a bench. A mug of tea
      steams beside a tin marked WEEDKILLER and a tin marked SUGAR. There is
      only one spoon, and it has been a worry.
    things:
      - names: [packets, seeds, seed packets]
        description: >-
          Love-Lies-Bleeding, Forget-Me-Not, and I-Said-Forget-Me-Not.
      - names: [bench, twine, sieves]
        description: >-
          Everything is tied to everything else, in case it should wander.
      - names: [tea, mug, tins, tin, spoon]
        description: >-
          The labels have come off at some time, and been stuck back by
          guesswork.
    actions:
      - do: [drink tea]
        say: >-
          You have just remembered that you do not take sugar, or the other
          thing.
    hiding:
      in: bench
      clue: >-
        The sieves on the bench do not nest as they should.
      found: >-
        You lift them off, coarse to fine. It was too big to go through any of
        them.

  - title: Boathouse
    floor: grounds
    description: >-
      Green light wobbles on the roof, over a skiff half full of lake. Two oars
      stand in the corner, dripping. Every night they go out for her, and every
      night she says that she will be in in a minute, it is lovely once you are
      under.
    things:
      - names: [skiff, boat]
        description: >-
          There is a parasol in the stern, furled, with a newt in it.
      - names: [oars, oar]
        description: >-
          They are worn out, poor things, and lean on each other.
      - names: [lake, light, water]
        description: >-
          A long way out, a bathing cap is going slowly up and down.
    actions:
      - do: [row, swim]
        say: >-
          "Oh, do," calls somebody across the water, with a mouth full of weed.
    hiding:
      in: skiff
      clue: >-
        Something glints under the thwart of the skiff.
      found: >-
        You reach into the bilge. The newt signs for it.

  - title: Bee Garden
    floor: grounds
    description: >-
      Six straw hives stand in niches in a wall, each tied with black crape. The
      bees must be told of every death in the family, and a stool has been left
      for the purpose. They have heard so many that they now tell you.
    things:
      - names: [hives, hive, niches, crape]
        description: >-
          The honey is black, and is said to be very good for a sore conscience.
      - names: [bees, bee]
        description: >-
          They are doing a dance. It gives a distance, a direction and a time.
      - names: [stool, wall]
        description: >-
          The seat is worn to a shine. In the bad year, somebody had their meals
          brought out.
    actions:
      - do: [listen, talk to bees]
        say: >-
          "Sssoon," they hum, but they say that to everybody.
    hiding:
      in: hives
      clue: >-
        One of the hives is silent.
      found: >-
        You tip it up. They have walled this in with wax, as they do with things
        that they cannot sting.

  - title: Tennis Court
    floor: grounds
    description: >-
      The net sags across a court gone to plantains. The umpire's chair stands
      over it, with a rug on nobody's knees. It has been deuce since the summer
      before the war, and your head has started going from side to side.
    things:
      - names: [net, court, plantains]
        description: >-
          Every so often it jerks, and there is a cry of "Sorry".
      - names: [chair, umpire's chair, rug, umpire]
        description: >-
          He could end it with a word, but he has nowhere else to be.
      - names: [roller]
        description: >-
          It is at the far end. It was at the near end, and so was the
          groundsman.
    actions:
      - do: [listen]
        say: >-
          Pock. Pock. Pock. "Oh, well played." Pock.
    hiding:
      in: net
      clue: >-
        Something is tangled in the foot of the net.
      found: >-
        You run on, crouching, and run off with it. You have always wanted to do
        that.
      do: [untangle net]

  - title: Coach House
    floor: grounds
    description: >-
      A black coach stands with its shafts down and its lamps lit. The harness
      hangs on the wall, still lathered. It calls for each member of the family
      in the end, and the step has just been let down, but it may only be
      airing.
    things:
      - names: [coach, lamps, shafts]
        description: >-
          There is room for one more inside. There is a notice to say so.
      - names: [harness]
        description: >-
          Black plumes for four, and no bits, as there is nowhere to put them.
      - names: [cushions, seat]
        description: >-
          Buttoned satin, on the seat and the sides and the underneath of the
          roof.
    actions:
      - do: [enter coach]
        say: >-
          "Not you," says the box, consulting a list. "Not by a good few pages."
    hiding:
      in: coach
      clue: >-
        Somebody has left something in the coach.
      found: >-
        You lean in, keeping one foot firmly on the ground. People leave
        everything, in the end.
