# Rooms of one floor. A description names no exit, as the map is drawn afresh.
#
# shape   "entrance" is where a house starts, "passage" is where ways meet, and
#         "nook" is only ever a dead end. Other rooms have up to three exits.
# hiding  "in" is the first name of the thing that an item may be hidden in. If
#         one is, "clue" follows the description, and must stay true afterwards.
#         Searching, opening or moving the thing finds it, and so does "do".
rooms:
  - title: Undercroft
    floor: cellar
    shape: passage
    description: >-
      Squat pillars hold up the house, and look as if they have heard what goes
      on in it. A drain in the middle of the floor takes the damp away. Now and
      then it brings some back.
    things:
      - names: [pillars, pillar]
        description: >-
          One stops an inch short of the roof, and is hoping that nobody checks.
      - names: [drain, grating, damp]
        description: >-
          It clears its throat, and thinks better of it.
    actions:
      - do: [listen]
        say: >-
          The whole house, shifting from foot to foot.
    hiding:
      in: drain
      clue: >-
        A string is tied to the grating of the drain.
      found: >-
        You haul in the string. There is a short tug of war, which you are
        allowed to win.
      do: [pull string, get string]

  - title: Wine Cellar
    floor: cellar
    description: >-
      The bottles lie in their racks with the dust drawn up to their necks. A
      cask in the corner has been tapped, and taps back. The labels give no
      vineyards, only names and two dates.
    things:
      - names: [racks, bottles, bottle, rack]
        description: >-
          You hold one up. It is full-bodied.
      - names: [cask, barrel]
        description: >-
          It says AMONTILLADO, and under that, in pencil, DO NOT GO AND SEE.
      - names: [labels, label]
        description: >-
          "Aunt Maud. Dry, with a long finish. Did not travel."
    actions:
      - do: [drink wine, drink]
        say: >-
          You ease a cork. "Do you mind?" says the bottle.
    hiding:
      in: racks
      clue: >-
        One hole in the racks is free of dust.
      found: >-
        You reach in up to the shoulder. It is not a bottle.

  - title: Boiler Room
    floor: cellar
    description: >-
      The boiler squats among its pipes like a spider that has done well for
      itself. It has not been lit for years, and is running a temperature. The
      needle of the gauge has gone past HIGH to PERSONAL.
    things:
      - names: [boiler]
        description: >-
          Its little door is hot, and ajar, and has a bib tucked under it.
      - names: [pipes, pipe]
        description: >-
          They go to every room in the house, and bring back all the news.
      - names: [gauge, needle]
        description: >-
          You tap the glass. The needle turns and points at you.
    actions:
      - do: [listen]
        say: >-
          A long, low rumble. It has not been fed since the stoker.
    hiding:
      in: pipes
      clue: >-
        The lagging on the pipes has been slit and sewn up.
      found: >-
        You unpick the lagging. The pipe flinches, and then feels much better.
      do: [cut lagging, search lagging]

  - title: Coal Hole
    floor: cellar
    shape: nook
    description: >-
      The coal is heaped to the roof, under a chute that lets in one thread of
      moon. A shovel stands upright in the slope. Two of the lumps blink.
    things:
      - names: [coal, lumps, heap, slope]
        description: >-
          Best Welsh, for the most part.
      - names: [chute, moon]
        description: >-
          The sooty handprints all go up, and the long smears all come down.
      - names: [shovel]
        description: >-
          Its handle is worn to the shape of a grip with rather a lot of
          fingers.
    actions:
      - do: [dig]
        say: >-
          The heap moves over, grumbling, and takes the blankets with it.
    hiding:
      in: coal
      clue: >-
        Something has been scrabbling in the coal.
      found: >-
        You turn over the lumps, leaving out the two. They watch you find it.
      do: [dig, dig coal]

  - title: Brick Tunnel
    floor: cellar
    shape: passage
    description: >-
      The roof is low and furred with saltpetre. A narrow-gauge rail runs along
      the floor, with a little truck on it. The bricks are all stamped with the
      maker's name, except for a new patch, about six feet by two.
    things:
      - names: [saltpetre, roof]
        description: >-
          It grows in soft white tufts, and leans towards the warmth of your
          head.
      - names: [truck, rail]
        description: >-
          It was for taking the ashes out. It is not said whose.
      - names: [bricks, brick, patch]
        description: >-
          The pointing is very neat, considering that it was done from the other
          side.
    actions:
      - do: [knock, knock on bricks]
        say: >-
          "For the love of God," says the wall, without much hope, "is it still
          raining?"
    hiding:
      in: truck
      clue: >-
        A sack has been thrown over something in the truck.
      found: >-
        You pull off the sack. The truck, relieved of its duty, rolls an inch
        and falls asleep.
      do: [lift sack, get sack]

  - title: Cellar Crossing
    floor: cellar
    shape: passage
    description: >-
      The vaults meet at a squat stone post. Somebody has chalked arrows on it,
      pointing every way, each marked TRIED. A ball of string lies at the foot,
      with both ends going off into the distance, and both being pulled.
    things:
      - names: [post, vaults]
        description: >-
          It is worn smooth at the height of a forehead.
      - names: [arrows, arrow, chalk]
        description: >-
          One points straight down, and is marked NEARLY.
      - names: [string, ball]
        description: >-
          There are two of them out there, each thinking that the other is the
          way out.
    actions:
      - do: [pull string]
        say: >-
          From far off on either hand comes a glad cry.
    hiding:
      in: post
      clue: >-
        A stone in the post has been worked loose.
      found: >-
        You draw out the stone. Behind it are half a sandwich and this.
      do: [pull stone, remove stone]

  - title: Flooded Vault
    floor: cellar
    shape: passage
    description: >-
      Duckboards cross a floor of still black water. A punt is tied to a ring in
      the wall. The water reflects the vault perfectly, and the duckboards, and
      two people.
    things:
      - names: [duckboards]
        description: >-
          They sink a little as you go, and something underneath pushes them
          back up.
      - names: [water, reflection, people]
        description: >-
          The other one is not doing anything. It just likes to be included.
      - names: [punt, ring]
        description: >-
          It is called the Forlorn Hope II.
    actions:
      - do: [swim]
        say: >-
          You put in a toe. It is taken, examined, and given back.
    hiding:
      in: punt
      clue: >-
        Something is sliding about in the bottom of the punt.
      found: >-
        You pull the punt in and bail with your hat until you find it.

  - title: Laundry
    floor: cellar
    description: >-
      A copper steams in the corner, beside a mangle as tall as a horse.
      Somebody has been scrubbing at one small spot on a nightgown for a very
      long time. The spot is as bright as ever, but the nightgown has gone.
    things:
      - names: [copper]
        description: >-
          Things rise to the top, wave an arm, and go under.
      - names: [mangle]
        description: >-
          Behind it, hung over a rail, is a very wide, very thin cat. It purrs
          like paper.
      - names: [spot, nightgown]
        description: >-
          It hangs in the air by itself. It is only jam.
    actions:
      - do: [turn mangle]
        say: >-
          It takes hold of your cuff, in a friendly way at first.
    hiding:
      in: copper
      clue: >-
        Something knocks about in the copper.
      found: >-
        You hook it out with the tongs. It has shrunk a little, but it is very
        clean.

  - title: Ice House
    floor: cellar
    shape: nook
    description: >-
      Blocks of ice are bedded in sawdust, cut from the lake in a hard winter. A
      pair of tongs hangs by them. They cut a little too near the skating party,
      and one block has a muff in it, and a look of surprise.
    things:
      - names: [ice, blocks, block, muff]
        description: >-
          She is in the middle of a figure of eight. She has got as far as
          three.
      - names: [sawdust]
        description: >-
          It has been swept into a heap by something trying to keep warm.
      - names: [tongs]
        description: >-
          They are chattering.
    actions:
      - do: [lick ice, taste ice]
        say: >-
          You know perfectly well what would happen.
    hiding:
      in: sawdust
      clue: >-
        The sawdust has been dug over.
      found: >-
        You sift it until you cannot feel your fingers, and then find that they
        are holding something.
      do: [dig, dig sawdust]

  - title: Family Vault
    floor: cellar
    shape: nook
    description: >-
      The family lie on stone shelves, in the order in which they stopped
      speaking to each other. Each coffin has a little bell, in case of
      mistakes. All the bells have been stuffed with cotton wool, by somebody
      who needed the sleep.
    things:
      - names: [coffins, coffin, shelves, family]
        description: >-
          Two have been turned to face the wall.
      - names: [bells, bell]
        description: >-
          They are all going like mad.
      - names: [wool, cotton wool]
        description: >-
          You tease a bit out. It is only about the draught, and who got the
          spoons.
    actions:
      - do: [knock, knock on coffin]
        say: >-
          "Not today, thank you."
    hiding:
      in: coffins
      clue: >-
        One of the coffins has its lid on the latch.
      found: >-
        You look in. "They said that I couldn't take it with me," says the
        occupant, "and frankly it digs in."

  - title: Well Room
    floor: cellar
    description: >-
      The house was built round the well, to keep an eye on it. A bucket hangs
      from the windlass. You have not dropped anything in, but after a while
      there is a splash, and then a pebble comes up and lands at your feet.
    things:
      - names: [well]
        description: >-
          There is a small circle of light at the bottom, with a head looking
          over the edge.
      - names: [bucket, windlass]
        description: >-
          The rope is wet for its whole length, and so is the handle.
      - names: [pebble]
        description: >-
          It has been wished on. You wonder what they wanted.
    actions:
      - do: [shout, make wish]
        say: >-
          "Granted," says the well, before you have decided.
    hiding:
      in: bucket
      clue: >-
        The bucket hangs as if it were not empty.
      found: >-
        You swing it in. Somebody down there has sent this up, with a note: "Any
        cheese?"
      do: [pull bucket, get bucket]

  - title: Mushroom Cellar
    floor: cellar
    description: >-
      Trays of black earth are stacked in the warm, and the mushrooms stand in
      them like a congregation. A gardener's boots and apron lie along the
      bottom tray. The crop there is particularly fine, and is wearing his cap.
    things:
      - names: [mushrooms, mushroom, crop]
        description: >-
          They give a faint light, and dip it as you pass.
      - names: [trays, tray, earth]
        description: >-
          It is turned over regularly. It does that in its sleep.
      - names: [boots, apron, cap]
        description: >-
          He always said that you get out what you put in.
    actions:
      - do: [eat mushroom, get mushroom]
        say: >-
          "Not that one," says the tray. "That's my knee."
    hiding:
      in: trays
      clue: >-
        Nothing will grow in one corner of the trays.
      found: >-
        You dig with two fingers. The mushrooms lean in to see what it is.
      do: [dig, dig earth]

  - title: Dungeon
    floor: cellar
    description: >-
      The house is too new to have a dungeon, and had this one brought from
      somewhere else. It came with the manacles, the rack and the tally on the
      wall. The tally is up to date.
    things:
      - names: [manacles]
        description: >-
          They have been padded with flannel, and a hot-water bottle hangs
          beside them.
      - names: [rack]
        description: >-
          It is being used to dry socks, which are four feet long.
      - names: [tally, wall, scratches]
        description: >-
          As you count, there is a small scraping noise, and you have to begin
          again.
    actions:
      - do: [listen]
        say: >-
          Somebody is whistling, who has had time to get very good.
    hiding:
      in: rack
      clue: >-
        The roller of the rack is jammed with something.
      found: >-
        You work it free. The socks spring back to their own size.

  - title: Root Cellar
    floor: cellar
    description: >-
      Potatoes lie in bins, and have put out long white shoots in search of the
      light. Strings of onions hang over them. It is well known that potatoes
      have eyes, but you have never before seen them all shut at once.
    things:
      - names: [bins, potatoes, potato, bin, eyes]
        description: >-
          One is peeping.
      - names: [shoots, shoot]
        description: >-
          They have got as far as the latch, and are learning how it works.
      - names: [onions, onion, strings]
        description: >-
          They are crying, for a change.
    actions:
      - do: [listen]
        say: >-
          A slow, starchy breathing.
    hiding:
      in: bins
      clue: >-
        The shoots have knotted themselves over one of the bins.
      found: >-
        You undo them, one clammy finger at a time.
      do: [untie shoots]

  - title: Strongroom
    floor: cellar
    shape: nook
    description: >-
      Deed boxes line the walls, each with the name of a family that has died
      out. A ledger lies on a high stool. It shows that the house has never been
      bought or sold, but has owned some very good people.
    things:
      - names: [boxes, deed boxes, deeds]
        description: >-
          The newest has wet paint on it, and has got as far as your initial.
      - names: [ledger]
        description: >-
          Under Fixtures and Fittings, there are a number of aunts.
      - names: [stool]
        description: >-
          The clerk has worn through the seat, and gone on at the same height.
    actions:
      - do: [listen]
        say: >-
          Somebody is counting under their breath. You have made them lose their
          place, and they were in the millions.
    hiding:
      in: boxes
      clue: >-
        One of the boxes has lost its padlock.
      found: >-
        It is under a will that leaves everything "to whoever is reading this,
        God help them".

  - title: Priest Hole
    floor: cellar
    shape: nook
    description: >-
      There is just room for a stool, a crust and a very thin book. The priest
      was told to keep quiet until somebody came to say that it was safe. He
      looks up at you with such hope that you can almost see him.
    things:
      - names: [stool, priest]
        description: >-
          A slight thickening of the air, with its knees under its chin.
      - names: [crust]
        description: >-
          He is making it last.
      - names: [book]
        description: >-
          It was a thick book, but he has read most of it away.
    actions:
      - do: [say it is safe, tell priest it is safe]
        say: >-
          "That," whispers the air, "is just what they would say."
    hiding:
      in: stool
      clue: >-
        The stool has something wedged under one leg.
      found: >-
        He lifts his feet, and you pull it out. Now the stool will rock for
        ever, but he says that it is something to do.
      do: [get stool]

  - title: Workshop
    floor: cellar
    description: >-
      Every tool hangs on the wall inside its own painted outline. A long box
      rests on the trestles, wanting only its lid. There is one outline with
      nothing in it, and it has two arms and two legs.
    things:
      - names: [tools, tool, wall]
        description: >-
          The saw is grinning, but then they do.
      - names: [box, trestles, shavings]
        description: >-
          Elm, dovetailed, with a little shelf for a book. Somebody has taken
          trouble.
      - names: [outline]
        description: >-
          There is a hook at the back of the neck.
    actions:
      - do: [enter box, lie down]
        say: >-
          It is a perfect fit. You get out a good deal faster than you got in.
    hiding:
      in: box
      clue: >-
        There is a heap of shavings in the long box.
      found: >-
        You feel through the shavings. A pencil makes a quick mark at the top of
        your head.
      do: [search shavings]

  - title: Cheese Cave
    floor: cellar
    description: >-
      The cheeses sit on their boards in the cool, ripening. Each has been
      bandaged, and some have needed it. The oldest is kept behind a stout wire
      screen, with a chair and a whip nearby.
    things:
      - names: [cheeses, cheese, boards]
        description: >-
          The blue one has a pulse in its veins.
      - names: [screen, wire, oldest]
        description: >-
          It has been bent outward, and rind has been left on it.
      - names: [chair, whip]
        description: >-
          The chair has a bite out of it, and the bite has gone mouldy.
    actions:
      - do: [smell]
        say: >-
          It is less a smell than a hand on the chest.
    hiding:
      in: cheeses
      clue: >-
        One of the cheeses has been plugged, like a bank.
      found: >-
        You draw the plug and reach in. You will be able to find this again in
        the dark.
      do: [pull plug]
