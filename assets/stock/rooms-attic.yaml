# Rooms of one floor. A description names no exit, as the map is drawn afresh.
#
# shape   "entrance" is where a house starts, "passage" is where ways meet, and
#         "nook" is only ever a dead end. Other rooms have up to three exits.
# hiding  "in" is the first name of the thing that an item may be hidden in. If
#         one is, "clue" follows the description, and must stay true afterwards.
#         Searching, opening or moving the thing finds it, and so does "do".
rooms:
  - title: Under the Rafters
    floor: attic
    shape: passage
    description: >-
      You go along a plank, bent double, with the slates just over your head.
      Bats hang from the beams in rows. One of them is an umbrella, and the
      others have been very good about it.
    things:
      - names: [slates, slate]
        description: >-
          Something is walking along the other side of them, exactly over you,
          also bent double.
      - names: [beams, beam, rafters]
        description: >-
          Ship's timbers. On rough nights they still try to come about.
      - names: [bats, bat, umbrella]
        description: >-
          It has been here so long that it goes out with them at dusk.
    actions:
      - do: [listen]
        say: >-
          Death-watch beetles, ticking. One of them is keeping your time.
    hiding:
      in: beams
      clue: >-
        There is a clean patch in the dust on the beams.
      found: >-
        You feel along the top. The bats pass it down the row to you.

  - title: Long Garret
    floor: attic
    shape: passage
    description: >-
      Washing lines cross from gable to gable, hung with nightshirts. Buckets
      stand about to catch the leaks. There is no draught at all, and the
      nightshirts have all turned to see who it is.
    things:
      - names: [nightshirts, nightshirt, lines, washing]
        description: >-
          They are only pegged by the shoulders. It would be the work of a
          moment.
      - names: [buckets, bucket, leaks]
        description: >-
          Between them, they are playing a slow hymn.
      - names: [gable]
        description: >-
          There is a small round window, like an eye, and a small round shutter,
          like a lid.
    actions:
      - do: [listen]
        say: >-
          Plink. Plonk. "Abide with," plink.
    hiding:
      in: buckets
      clue: >-
        One of the buckets goes "clank" instead of "plink".
      found: >-
        You fish it out, and the hymn goes back into tune.

  - title: Chimney Walk
    floor: attic
    shape: passage
    description: >-
      All the flues of the house come up through here, in a grove of warm brick.
      Each has a little iron hatch. A sweep's brush sticks out of one, and is
      still being pushed, hopefully, from below.
    things:
      - names: [flues, flue, brick, chimney]
        description: >-
          They twist round each other like people getting out of a cab.
      - names: [hatch, hatches]
        description: >-
          You open one, and hear somebody downstairs say, "It's in the attic
          now."
      - names: [brush]
        description: >-
          He was told to keep going until he saw stars.
    actions:
      - do: [pull brush, shake brush]
        say: >-
          It is shaken warmly in return. That is supposed to be lucky, though it
          was not for him.
    hiding:
      in: hatch
      clue: >-
        There is fresh soot under one hatch.
      found: >-
        You reach in, past a jackdaw's nest and sixty letters to Father
        Christmas.

  - title: Box Room
    floor: attic
    description: >-
      Trunks are stacked to the slope of the roof, plastered with labels. A
      hatbox sits on top. Everybody who ever came to stay has left their luggage
      here, and there is a space at the front about the size of yours.
    things:
      - names: [trunks, trunk, luggage]
        description: >-
          One has air holes. They were made from the inside.
      - names: [labels, label]
        description: >-
          Cairo, Simla, Baden-Baden, Here, Here, Here.
      - names: [hatbox, hat]
        description: >-
          It is too heavy for a hat, and asks you not to tip it.
    actions:
      - do: [knock, knock on trunk]
        say: >-
          "Is it Dover?" says the trunk.
    hiding:
      in: trunks
      clue: >-
        The strap on one of the trunks is undone.
      found: >-
        You dig down through the flannels. It has been packed with great care,
        by somebody who meant to leave.

  - title: Maid's Garret
    floor: attic
    shape: nook
    description: >-
      There is an iron cot, a jug, and a text on the wall. An alarm clock stands
      in a tin basin, to make it louder. It is set for five, and has been at one
      minute to for eighty years, and she is making the most of it.
    things:
      - names: [cot, bed, blanket]
        description: >-
          The blanket rises and falls. You have never seen anything so
          comfortable.
      - names: [text, jug]
        description: >-
          THOU GOD SEEST ME, and under it, in pencil, AND THE REST OF YOU CAN
          STOP.
      - names: [clock, alarm clock, basin]
        description: >-
          A hairpin has been pushed into the works. Good for her.
    actions:
      - do: [wake maid, wind clock]
        say: >-
          You would not dare, and you would not be forgiven.
    hiding:
      in: cot
      clue: >-
        Something has been pushed a long way under the cot.
      found: >-
        You get it out on your stomach, an inch at a time, without waking her.

  - title: Observatory
    floor: attic
    shape: nook
    description: >-
      A brass telescope pokes through a slot in the roof. Star charts cover the
      table, with one star ringed, larger on each. The telescope has been put in
      the wrong way round, so that something up there can get a good look.
    things:
      - names: [telescope]
        description: >-
          You put your eye to it. The other eye withdraws, embarrassed.
      - names: [charts, chart, star, table]
        description: >-
          On the last one the ring goes off the edge of the paper, and somebody
          has written "Thursday".
      - names: [slot, roof, sky]
        description: >-
          The stars are all there, but not in the usual order.
    actions:
      - do: [wave]
        say: >-
          A long way off, a constellation hesitates, and waves.
    hiding:
      in: charts
      clue: >-
        The charts have been rolled round something.
      found: >-
        You unroll the southern sky, and it falls out of the Crab.
      do: [unroll charts, get charts]

  - title: Tank Room
    floor: attic
    description: >-
      The water tank takes up most of the floor, black and brimming. A toy boat
      is crossing it. The ballcock goes down, and stays down, and comes up again
      a little further along.
    things:
      - names: [tank, water]
        description: >-
          All the drinking water in the house comes through here, and is
          thoroughly gone over first.
      - names: [boat, toy boat]
        description: >-
          The crew have lashed themselves to the mast.
      - names: [ballcock]
        description: >-
          It has a nostril.
    actions:
      - do: [drink, drink water]
        say: >-
          You bend over it, and your reflection shakes its head urgently.
    hiding:
      in: boat
      clue: >-
        The boat is riding very low.
      found: >-
        You lift off the deck and take out the cargo. There is a tiny cheer.
      do: [get boat]

  - title: Studio
    floor: attic
    description: >-
      Canvases lean against the walls, under a skylight full of night. On the
      easel is a portrait of a dreadful old man, getting worse. Somewhere there
      is a fellow of ninety with lovely skin.
    things:
      - names: [canvases, canvas]
        description: >-
          Still lifes, mostly, though not very.
      - names: [skylight]
        description: >-
          It faces north, whichever way the house is pointing.
      - names: [easel, portrait, man]
        description: >-
          As you watch, he gets a black eye and a new chin. It must be quite a
          party.
    actions:
      - do: [paint, paint portrait]
        say: >-
          You give him a small moustache. Far away, in a good restaurant,
          somebody screams.
    hiding:
      in: canvases
      clue: >-
        The canvases do not lean quite flat.
      found: >-
        You tip them forward one by one. It is behind "Dead Game, Recovering".

  - title: Toy Attic
    floor: attic
    description: >-
      The toys that were grown out of have been put up here, and have not taken
      it well. Lead soldiers are drawn up facing the way you came. The doll's
      house is a model of this one, and in its attic a very small figure is
      bending over something.
    things:
      - names: [soldiers, lead soldiers, toys]
        description: >-
          They have a map, and a plan for the stairs.
      - names: [doll's house, dolls house, house, figure]
        description: >-
          You raise a hand. So does the figure. The light dims, as if something
          large had raised a hand behind you.
      - names: [bear, teddy]
        description: >-
          He has one eye, and has kept it on the door for fifty years. She said
          that she would only be a minute.
    actions:
      - do: [hug bear, get bear]
        say: >-
          He is very stiff about it. You are not her, but he thanks you for
          asking.
    hiding:
      in: soldiers
      clue: >-
        The soldiers have posted a guard on something.
      found: >-
        You step over the front line and take it. You are shot several times in
        the ankle.

  - title: Apple Loft
    floor: attic
    description: >-
      Apples lie in rows on the racks, not touching, like people in a waiting
      room. The straw smells of every autumn there has been. They have wrinkled
      as they dried, and you keep recognising them.
    things:
      - names: [apples, apple]
        description: >-
          That one is your old headmaster.
      - names: [racks, rack]
        description: >-
          They are labelled Russet, Pippin, Codlin and Next of Kin.
      - names: [straw]
        description: >-
          Something has made a nest in it, with a spare room.
    actions:
      - do: [eat apple]
        say: >-
          You pick one out, and it closes its eyes.
    hiding:
      in: straw
      clue: >-
        The straw has been heaped up in one place.
      found: >-
        You rake through it. All along the racks, the little faces purse.

  - title: Pigeon Loft
    floor: attic
    description: >-
      The pigeonholes go up into the gloom, each with its feather or two. The
      birds were sent out with messages on the last night, all forty. They have
      been coming back ever since, one a year, with the answer "No".
    things:
      - names: [pigeonholes, holes]
        description: >-
          They are in alphabetical order. Somebody has been filed under M.
      - names: [birds, bird, pigeons, pigeon, feather]
        description: >-
          They have the look of those who have seen what is outside the parish.
      - names: [messages, message, answer]
        description: >-
          "No." "No." "Regret no." "Who is this?"
    actions:
      - do: [listen]
        say: >-
          "Who," they say, "who." They have been spending time with the wrong
          birds.
    hiding:
      in: pigeonholes
      clue: >-
        One of the pigeonholes is stuffed full.
      found: >-
        You pull it out. It must have taken six of them, flying in step.

  - title: Laboratory
    floor: attic
    shape: nook
    description: >-
      Coils and jars surround a slab, under a rod that goes up through the roof.
      The straps on the slab have been neatly unbuckled. A note says, "Gone for
      a walk. Have borrowed your legs."
    things:
      - names: [jars, coils, jar, rod]
        description: >-
          One jar is marked BRAIN, DO NOT USE. It is empty.
      - names: [slab, straps]
        description: >-
          It is eight feet long, and somebody has put a pillow on it.
      - names: [note]
        description: >-
          The handwriting is of two different people, a word each.
    actions:
      - do: [listen]
        say: >-
          A hum, and now and then a spit, like a cat made of weather.
    hiding:
      in: jars
      clue: >-
        One of the jars has been wrapped in a duster.
      found: >-
        You unscrew it at arm's length. For once it is not an organ.

  - title: Lumber Room
    floor: attic
    description: >-
      Broken furniture has been put up here to be seen to. A three-legged chair
      leans on a wardrobe with no back. They have been seeing to each other, and
      something with eleven legs and a drawer is learning to stand.
    things:
      - names: [furniture, legs, drawer]
        description: >-
          It takes a step, and all the others creak encouragement.
      - names: [chair]
        description: >-
          It gave a leg, and is very proud.
      - names: [wardrobe]
        description: >-
          You can see right through it to the wall, which it finds humiliating.
    actions:
      - do: [sit, sit on chair]
        say: >-
          It does its best, and you both pretend that it went well.
    hiding:
      in: wardrobe
      clue: >-
        Something has been thrown on top of the wardrobe.
      found: >-
        You cannot reach. The thing with eleven legs kneels, and you stand on
        it.

  - title: Bell Loft
    floor: attic
    shape: nook
    description: >-
      The alarm bell hangs from its wheel, with a mattress tied round the
      clapper. The rope has been pulled up and coiled. Whatever it was that
      happened here, somebody was most anxious not to make a fuss.
    things:
      - names: [bell, wheel]
        description: >-
          It is inscribed I CALL THE LIVING, and has not had much call to.
      - names: [mattress, clapper]
        description: >-
          It is tied on with a dressing-gown cord, in a bow.
      - names: [rope, coil]
        description: >-
          The end is frayed, and has a pair of mittens frozen to it.
    actions:
      - do: [ring bell, pull rope]
        say: >-
          "Bumf," says the bell, over three counties.
    hiding:
      in: rope
      clue: >-
        The rope has been coiled round something.
      found: >-
        You lift off the coils. The mittens help.
      do: [uncoil rope]

  - title: Lodger's Room
    floor: attic
    shape: nook
    description: >-
      Behind the chimney breast is a room that is on none of the plans. It has a
      camp bed, a tin of biscuits, and small holes in the floor over every bed
      in the house. The family never knew that he was here, and he has never
      known who the other one is.
    things:
      - names: [bed, camp bed]
        description: >-
          There are two dents in it, back to back.
      - names: [tin, biscuits]
        description: >-
          He has marked them with his initials. Somebody else has been eating
          round the initials.
      - names: [holes, hole, floor]
        description: >-
          You look down one. Somebody is lying there, looking up one.
    actions:
      - do: [listen]
        say: >-
          Somebody is holding their breath, and somebody else is holding it for
          them.
    hiding:
      in: tin
      clue: >-
        The tin is too heavy for biscuits.
      found: >-
        It is under the ginger nuts, where neither of them would ever look.
