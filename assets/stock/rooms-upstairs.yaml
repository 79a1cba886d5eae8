# Rooms of one floor. A description names no exit, as the map is drawn afresh.
#
# shape   "entrance" is where a house starts, "passage" is where ways meet, and
#         "nook" is only ever a dead end. Other rooms have up to three exits.
# hiding  "in" is the first name of the thing that an item may be hidden in. If
#         one is, "clue" follows the description, and must stay true afterwards.
#         Searching, opening or moving the thing finds it, and so does "do".
rooms:
  - title: Landing
    floor: upstairs
    shape: passage
    description: >-
      A night light burns in a saucer on top of an oak chest. The floorboards
      have been numbered in chalk, to show which ones creak. Seven creaks, then
      eight, and you are standing on ten.
    things:
      - names: [night light, saucer]
        description: >-
          It was left for somebody who was afraid of the dark, and who is now
          part of it.
      - names: [chest, oak chest]
        description: >-
          Just the thing for hide-and-seek. There is a scrap of wedding lace in
          the hinge.
      - names: [floorboards, boards, chalk]
        description: >-
          Nine.
    actions:
      - do: [listen]
        say: >-
          It has stopped on nine, and is standing on one leg.
    hiding:
      in: chest
      clue: >-
        The lid of the chest does not quite meet.
      found: >-
        You raise the lid. "Found," sighs somebody, and hands it over.

  - title: Nursery
    floor: upstairs
    description: >-
      The dolls have been sat in a ring, with a gap left. A cradle rocks by the
      fender, stopping whenever you look at it. The alphabet blocks spell STAY,
      and there are enough left over for PLEASE, but they have not bothered.
    things:
      - names: [dolls, doll, ring, gap]
        description: >-
          Their eyes are meant to close when they lie down. They have not been
          getting much sleep.
      - names: [cradle, fender]
        description: >-
          It is empty, and beautifully tucked in, and you have woken it.
      - names: [blocks, alphabet blocks]
        description: >-
          Now they spell TOO LATE. You had not noticed that there were two Ts.
    actions:
      - do: [sit, sit with dolls]
        say: >-
          You are passed a very small cup. You get up again while your joints
          still bend both ways.
    hiding:
      in: cradle
      clue: >-
        The blanket in the cradle has a corner where no corner should be.
      found: >-
        You slide a hand under the blanket. Something grips your finger, and
        then accepts a swap.
      do: [lift blanket]

  - title: Bathroom
    floor: upstairs
    description: >-
      The bath stands on four clawed feet, and there are scratches on the tiles
      to show where it has been. One tap drips upward. The mirror has steamed
      over, except for the shape of someone a little taller than you.
    things:
      - names: [bath, feet, scratches, tiles]
        description: >-
          There is a ring round it. There is also a ring round the room.
      - names: [tap, taps]
        description: >-
          They are marked COLD and COLDER.
      - names: [mirror, shape, steam]
        description: >-
          The shape is cleaning its teeth. It takes a long time to get round
          them all.
    actions:
      - do: [wash, turn tap]
        say: >-
          The pipes knock twice. You say "Sorry", and wait for them to finish.
    hiding:
      in: bath
      clue: >-
        The bath is crouching over something.
      found: >-
        You tickle it under the rim until it lifts a foot.

  - title: Guest Room
    floor: upstairs
    description: >-
      The bed has been turned down, and pyjamas laid out in your size. A card on
      the washstand gives the times of meals. Under Time of Departure, somebody
      has had a good laugh and spilt the ink.
    things:
      - names: [bed, pillow]
        description: >-
          There is a mint on the pillow, with one very small bite out of it.
      - names: [pyjamas, pajamas]
        description: >-
          They have a name tape sewn in. It is spelt the way your family spells
          it.
      - names: [card, washstand, ink]
        description: >-
          Breakfast, eight. Luncheon, one. Dinner, you will be sent for.
    actions:
      - do: [sleep, lie down]
        say: >-
          The last guest only meant to shut his eyes for a minute, and the
          mattress is lumpy enough as it is.
    hiding:
      in: bed
      clue: >-
        The bed has been made over a bump.
      found: >-
        You feel down between the sheets, past a pair of cold feet.
      do: [look at bump]

  - title: Dressing Room
    floor: upstairs
    description: >-
      Evening clothes hang in a row, still going through the motions. A wig
      waits on its block beside the powder and the patches. In the triple mirror
      there are three of you, and two are whispering.
    things:
      - names: [clothes, evening clothes]
        description: >-
          A tailcoat has its arm round a ball gown. A second tailcoat has
          noticed.
      - names: [wig, block, powder, patches]
        description: >-
          It needs cutting again.
      - names: [mirror, triple mirror]
        description: >-
          They stop when you look. The left one has the grace to blush.
    actions:
      - do: [wear wig]
        say: >-
          It climbs up willingly enough, and you have some trouble getting it
          down.
    hiding:
      in: clothes
      clue: >-
        One pocket among the clothes hangs lower than the rest.
      found: >-
        You go through the pockets. The tailcoat raises its arms, and has
        clearly been through this before.
      do: [search pocket]

  - title: Portrait Corridor
    floor: upstairs
    shape: passage
    description: >-
      The portraits here have had their eyes cut out, for the convenience of
      people behind the wall. A runner of brown carpet goes the whole length. At
      the moment there is a queue for the Admiral.
    things:
      - names: [portraits, portrait, eyes]
        description: >-
          The Duchess has one blue eye and one brown. They are sharing.
      - names: [admiral]
        description: >-
          He has the best view, and only the one hole.
      - names: [runner, carpet]
        description: >-
          There is a small ruck in it, which keeps pace with you.
    actions:
      - do: [listen]
        say: >-
          "You've had your go," says the wall.
    hiding:
      in: runner
      clue: >-
        The runner has been untacked at one edge.
      found: >-
        You corner the ruck and turn back the carpet. It had been carrying this
        about.

  - title: Minstrels' Gallery
    floor: upstairs
    shape: passage
    description: >-
      A carved rail looks down on a room that is not on the floor below. Some
      instruments have been left on the stools. Down there the candles are lit
      and the feast is at its height, and one by one the faces are turning up.
    things:
      - names: [rail]
        description: >-
          It is carved with vines and little men, and the little men are
          climbing over to this side.
      - names: [instruments, stools, lute, sackbut]
        description: >-
          A lute, a sackbut and a drum. The drum has a tattoo, of an anchor.
      - names: [feast, faces, candles]
        description: >-
          They have been waiting five hundred years for the band to come back
          from its break.
    actions:
      - do: [play lute, play instruments]
        say: >-
          You manage three notes. A bone comes up over the rail, with some
          force.
    hiding:
      in: instruments
      clue: >-
        One of the instruments has been stopped up.
      found: >-
        You shake the sackbut. It says something unrepeatable, and coughs this
        up.

  - title: Crooked Passage
    floor: upstairs
    shape: passage
    description: >-
      The floor slopes one way and the ceiling the other. A picture of a ship
      hangs dead level, and looks drunk. A marble rolls past you, uphill, with
      the air of having been sent for.
    things:
      - names: [floor, ceiling]
        description: >-
          They meet eventually. You can hear them, some nights.
      - names: [picture, ship]
        description: >-
          The crew are all at the rail, being ill at the sight of the passage.
      - names: [marble]
        description: >-
          It is a green one, and it glances at you as it goes.
    actions:
      - do: [straighten picture, move picture]
        say: >-
          The house tilts to match. Far below, something slides off a shelf.
    hiding:
      in: picture
      clue: >-
        The picture stands out a little from the wall.
      found: >-
        You feel behind the frame, and get a wet sleeve.

  - title: Box Landing
    floor: upstairs
    shape: passage
    description: >-
      A window seat looks out on the drive, between two tall vases. The cushion
      is worn through with watching. Far down the avenue you can see somebody
      coming, with your walk, who has no idea.
    things:
      - names: [seat, window seat, cushion]
        description: >-
          Two small hollows, where the elbows went.
      - names: [vases, vase]
        description: >-
          A pair. One has been broken and mended, and the other has never got
          over it.
      - names: [window, drive, avenue]
        description: >-
          You bang on the glass. The figure looks up, just as you remember
          doing.
    actions:
      - do: [wave]
        say: >-
          It does not wave back. You did think about it, at the time.
    hiding:
      in: vases
      clue: >-
        One of the vases rings flat.
      found: >-
        You get your arm in, and after a bad moment you get it out.

  - title: Schoolroom
    floor: upstairs
    description: >-
      There is one desk, and a very long cane. A map on the wall shows the world
      as it was going to be. The sum on the blackboard asks how long it will
      take one visitor to go through a house, and has a remainder.
    things:
      - names: [desk, lid]
        description: >-
          The same initials are carved all over the lid, in a hand that gets
          older and older.
      - names: [map, world]
        description: >-
          A great deal of it is marked HERE BE NOTHING, YET.
      - names: [blackboard, sum, remainder, cane]
        description: >-
          The remainder is one shoe.
    actions:
      - do: [sit, sit at desk]
        say: >-
          You have not done the reading. You have had this dream before, but it
          never had splinters.
    hiding:
      in: desk
      clue: >-
        The lid of the desk will not lie flat.
      found: >-
        You lift the lid. It was confiscated in 1902, until the end of the
        lesson.

  - title: Linen Room
    floor: upstairs
    shape: nook
    description: >-
      Sheets are stacked to the ceiling on slatted shelves, with lavender
      between. Most have two holes in them. A laundry list on the wall shows who
      has which one out tonight.
    things:
      - names: [sheets, sheet, shelves, holes]
        description: >-
          Single, double, and one very small one that you put back quickly.
      - names: [lavender]
        description: >-
          It is there to keep off the living.
      - names: [list, laundry list]
        description: >-
          "Sir Giles, one, returned torn. Grey Lady, one, WHITE when issued."
    actions:
      - do: [wear sheet]
        say: >-
          You try a "Whoo". Somebody on the top shelf says that it comes more
          from the chest.
    hiding:
      in: sheets
      clue: >-
        One pile of sheets has been folded by an amateur.
      found: >-
        You work down the pile. The fifth sheet is occupied, and the sixth has
        this in it.

  - title: Sickroom
    floor: upstairs
    description: >-
      Medicine bottles crowd the night table, all marked TO BE TAKEN. A steam
      kettle mutters by the bed. The chart at the foot goes down, off the paper
      and across the floor, and has lately begun to come up again.
    things:
      - names: [bottles, bottle, medicine, table]
        description: >-
          One spoonful at bedtime. If symptoms persist, so will you.
      - names: [kettle, steam]
        description: >-
          It is saying "there, there", and pointing with its spout.
      - names: [chart]
        description: >-
          "Monday, poorly. Tuesday, dead. Wednesday, a little brighter."
      - names: [bed]
        description: >-
          The grapes have been eaten, from the inside.
    actions:
      - do: [drink medicine]
        say: >-
          It tastes so bad that it must be doing somebody good.
    hiding:
      in: bottles
      clue: >-
        There is a gap behind the bottles, where things were kept from Nurse.
      found: >-
        You reach behind the linctus. Under forty years of unswallowed pills,
        you find it.

  - title: Blue Bedroom
    floor: upstairs
    description: >-
      The hangings are blue, the carpet is blue, and so in a moment are your
      fingers. Ice has formed in the ewer. A stone hot-water bottle lies in the
      four-poster, with both arms round itself.
    things:
      - names: [hangings, carpet]
        description: >-
          They were red when they were bought.
      - names: [ewer, ice]
        description: >-
          There is a goldfish in it, halfway through a remark.
      - names: [four-poster, bed, bottle, hot-water bottle]
        description: >-
          The canopy is a good deal lower than it was when you came in.
    actions:
      - do: [breathe, blow]
        say: >-
          Your breath hangs in the air. So does another, just next to it.
    hiding:
      in: ewer
      clue: >-
        Something dark is frozen into the ewer.
      found: >-
        You break the ice. "...hind you," says the goldfish.
      do: [break ice, melt ice]

  - title: Bridal Chamber
    floor: upstairs
    description: >-
      The dress stands by itself in the middle of the room, with the veil thrown
      back. The cake has been brought up here to be out of the way of the mice,
      and the mice have been brought up on it. Every clock was stopped at twenty
      to nine, but she has begun to think that he may be late.
    things:
      - names: [dress, veil]
        description: >-
          It turns hopefully as you come near, and then pretends to have been
          looking at the wall.
      - names: [cake, mice]
        description: >-
          The little sugar groom has got as far as the edge of the bottom tier.
      - names: [clock, clocks]
        description: >-
          One of them has crept on to nineteen minutes to, and is terrified.
    actions:
      - do: [eat cake]
        say: >-
          It is like biting a cathedral.
    hiding:
      in: cake
      clue: >-
        A slice has been cut from the cake, and put back.
      found: >-
        You draw out the slice. It is usually a sixpence.
      do: [get slice, cut cake]

  - title: Sewing Room
    floor: upstairs
    description: >-
      A treadle machine is running up something long and white, with no
      armholes. The dummy beside it is stuck all over with pins. As you come in,
      a tape measure slides off the table and stretches out casually next to
      you.
    things:
      - names: [machine, treadle]
        description: >-
          It is lovely work. You will hardly feel the seams.
      - names: [dummy, pins]
        description: >-
          You pull one out, and a pain that you have had for years goes away.
      - names: [tape, tape measure, workbox, table]
        description: >-
          It notes your length, and does not trouble with your waist.
    actions:
      - do: [listen]
        say: >-
          Ticka-ticka-ticka, and a pause, and somebody biting off a thread.
    hiding:
      in: dummy
      clue: >-
        The dummy has been unpicked and sewn up again.
      found: >-
        You feel about in the sawdust. It tickles, just under your own ribs.

  - title: Boudoir
    floor: upstairs
    description: >-
      A chaise longue has been placed for fainting on, and a second in case of a
      miss. Scent bottles glitter on the bureau. The parrot's cage is empty, but
      it has kept up the conversation.
    things:
      - names: [chaise, chaise longue]
        description: >-
          There is a dent in it which sighs, and asks if that was the post.
      - names: [bureau, bottles, scent]
        description: >-
          Violet, Heliotrope, and one called Evening in the Vault.
      - names: [cage, parrot]
        description: >-
          "Who's that behind you?" it says. "Who's that behind you, then?"
    actions:
      - do: [faint, lie down]
        say: >-
          You go down rather well. There is a patter of gloved applause.
    hiding:
      in: bureau
      clue: >-
        A ribbon is caught in the flap of the bureau.
      found: >-
        It is under a bundle of love letters, all from her to her, and very
        moving.
      do: [pull ribbon, open flap]

  - title: Twins' Room
    floor: upstairs
    description: >-
      There are two beds, two chairs and two hoops, placed just so. A chalk line
      runs down the middle of the floor. There was only ever one child, as her
      mother kept on telling them both.
    things:
      - names: [beds, bed]
        description: >-
          Both have been slept in. One has been slept in from underneath.
      - names: [hoops, hoop, chairs]
        description: >-
          One is bowled along by a stick. The other is bowled along by the
          first.
      - names: [line, chalk, chalk line]
        description: >-
          MINE, it says on one side, and on the other, SOON.
    actions:
      - do: [listen]
        say: >-
          "Come and play," says a voice, and another says, "I was going to say
          that."
    hiding:
      in: beds
      clue: >-
        One of the beds is not quite like the other.
      found: >-
        You look under the pillow. "That's hers," say two voices. "Take it."

  - title: Water Closet
    floor: upstairs
    shape: nook
    description: >-
      A mahogany throne stands on two steps of its own, beneath a cistern called
      THE DELUGE. Squares of newspaper hang on a nail. You had to wait for
      several minutes, and nobody came out.
    things:
      - names: [throne, seat]
        description: >-
          It is warm.
      - names: [cistern, deluge]
        description: >-
          By appointment to Noah.
      - names: [newspaper, squares, nail]
        description: >-
          You get interested in a murder, but the next square is gone.
    actions:
      - do: [flush, pull cistern, flush toilet]
        say: >-
          It begins a long way off, like the end of the world. Something goes by
          in the pipe, saying "Wheee".
    hiding:
      in: cistern
      clue: >-
        The lid of the cistern is askew.
      found: >-
        You stand on the seat and grope. It is where everybody hides things,
        dead or alive.

  - title: Yellow Room
    floor: upstairs
    description: >-
      The wallpaper is a smouldering yellow, in a pattern that you cannot quite
      follow to the end. The bedstead is nailed to the floor. At about the
      height of a shoulder, a smooth streak runs all round the room, and you
      have started to walk along it.
    things:
      - names: [wallpaper, paper, pattern]
        description: >-
          There is a front pattern and a back pattern, and the back one has its
          hands on the bars.
      - names: [bedstead, bed, nails]
        description: >-
          It has been gnawed a little. It is really very moreish.
      - names: [streak]
        description: >-
          It fits you nicely.
    actions:
      - do: [tear wallpaper, peel wallpaper]
        say: >-
          "Oh, thank you," says the wall. "A bit more to the left."
    hiding:
      in: wallpaper
      clue: >-
        One strip of the wallpaper has been stuck back with jam.
      found: >-
        You peel it up. It is pushed out to you from the other side.
      do: [peel wallpaper, tear wallpaper, pull wallpaper]

  - title: Uncle's Room
    floor: upstairs
    description: >-
      A hammock is slung over a sea chest, and swings to a swell that you cannot
      feel. There are barnacles on the skirting. He went down off the Cape with
      all hands, but he still comes home for Christmas.
    things:
      - names: [hammock]
        description: >-
          It drips. There is a crab in it, keeping his place.
      - names: [chest, sea chest]
        description: >-
          It is stencilled NOT WANTED ON VOYAGE, and so, in the end, was he.
      - names: [barnacles, skirting]
        description: >-
          By the weed on the wall, high tide is at about the picture rail, and
          due at ten.
    actions:
      - do: [listen]
        say: >-
          If you put your ear to the room, you can hear the sea.
    hiding:
      in: chest
      clue: >-
        The chest has been dragged out, and has left a wet trail.
      found: >-
        You heave up the lid. It is under a fathom of water, in a chest two feet
        deep.

  - title: Nanny's Room
    floor: upstairs
    description: >-
      A rocking chair is going gently, with some knitting in it. The cupboard
      holds castor oil, brimstone and a hairbrush that has never touched hair.
      You have the sudden, certain feeling that you have not washed behind your
      ears.
    things:
      - names: [chair, rocking chair]
        description: >-
          It stops. It is going to count to three.
      - names: [knitting]
        description: >-
          A jersey, with a great many sleeves. She has looked after all sorts.
      - names: [cupboard, oil, castor oil, hairbrush]
        description: >-
          The spoon is the size of a shovel, and has already been filled.
    actions:
      - do: [sit, sit on chair]
        say: >-
          You are jogged on a bony knee, and told that there will be tears
          before bedtime.
    hiding:
      in: knitting
      clue: >-
        The knitting has been wound round something hard.
      found: >-
        You unwind the wool. Something licks a handkerchief and does your face
        while you are busy.
      do: [unwind knitting, get knitting]

  - title: Museum Room
    floor: upstairs
    description: >-
      Grandfather's collection is set out in cabinets, with a label for each
      thing and the curse that goes with it. A mummy case leans in the corner.
      It has a label too, which says BACK IN FIVE MINUTES.
    things:
      - names: [cabinets, cabinet, collection]
        description: >-
          An idol's eye, a monkey's paw, and an opal that has been left to
          eleven people in a fortnight.
      - names: [labels, label, curse]
        description: >-
          "Boils." "Locusts." "A vague sense of having left something on."
      - names: [case, mummy case, mummy]
        description: >-
          A bit of bandage is caught in the hinge. The rest of it goes out of
          the room, and is taut.
    actions:
      - do: [make wish, get paw]
        say: >-
          The paw has one finger left, and you do not care for the one that it
          is.
    hiding:
      in: cabinets
      clue: >-
        One thing in the cabinets has no label.
      found: >-
        You lift it out, and wait. No boils.

  - title: Bachelors' Corridor
    floor: upstairs
    shape: passage
    description: >-
      Boots have been put out for cleaning, all along the wall. Each pair has a
      can of shaving water beside it, gone to ice. The young men went off one
      August, saying that they would be back by Christmas, and every Christmas
      the boots are a little muddier.
    things:
      - names: [boots, boot]
        description: >-
          They are standing at ease.
      - names: [can, cans, water, ice]
        description: >-
          Most of them hardly needed it.
      - names: [mud, wall]
        description: >-
          It is not from round here. There is a poppy coming up in it.
    actions:
      - do: [listen]
        say: >-
          Somebody is whistling, and somebody tells him to put a sock in it, and
          he does not.
    hiding:
      in: boots
      clue: >-
        One of the boots has something pushed down into the toe.
      found: >-
        You shake it out. "Keep it, old thing," says nobody. "No use to me."

  - title: Sleepwalkers' Passage
    floor: upstairs
    shape: passage
    description: >-
      A rope has been rigged along the wall, and every corner is padded with a
      bolster. The family all walked in their sleep, and there is a rule about
      keeping to the left. It has not been thought safe to wake them, even now.
    things:
      - names: [rope, rule]
        description: >-
          It goes taut and slack, taut and slack, hand over hand.
      - names: [bolster, bolsters, corner]
        description: >-
          Each has the print of a nose in it, and it is the same nose all down
          the generations.
      - names: [nightcap, cap]
        description: >-
          It goes by at the height of your ear, with its tassel swinging.
    actions:
      - do: [shout, wake family]
        say: >-
          You get as far as breathing in. You think of having to be the one who
          tells them.
    hiding:
      in: bolster
      clue: >-
        One bolster has burst its stitches.
      found: >-
        You grope among the feathers. Somebody walks into you, and says that the
        giraffe has the tickets.

  - title: Upper Gallery
    floor: upstairs
    shape: passage
    description: >-
      The family tree has been painted along one wall, and has needed pruning. A
      pair of steps stands under it, with a pot of black paint. One twig at the
      very end has been left blank, and is feeling its way towards you.
    things:
      - names: [tree, family tree, wall]
        description: >-
          Several of the branches join up again, and one goes down through the
          skirting and comes back with a tail.
      - names: [twig]
        description: >-
          It would make you a sort of cousin. They are not fussy, by now.
      - names: [pot, paint, pair of steps]
        description: >-
          It is for the second dates. The brush is wet.
    actions:
      - do: [climb tree]
        say: >-
          You get as far as the Tudors, who are not pleased to see you.
    hiding:
      in: tree
      clue: >-
        There is a real knot-hole in the painted tree.
      found: >-
        You put two fingers in. It has been in the family for generations.
      do: [search knot-hole]
