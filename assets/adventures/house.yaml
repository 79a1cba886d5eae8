# The haunted house. The two upstairs rooms are on a floor of their own, since
# on a flat map the bedroom would lie on top of the garage.
adventure: The Haunted House
intro: Welcome to the haunted house. A Ghost waits below.

# An annex is part of the world: its pieces stay with a player who walks out.
annex: true
entrance: {from: Iron Gate, way: east}
haunted: true
deadly: true
prize: lantern

villain:
  name: Ghost
  room: Basement
  art: ghost
  win: >
    You defeat the Ghost! Its fingers skid off the iron, the sword takes light,
    and it burns away like a cobweb.
  lose: >
    The Ghost overwhelms you. Its cold finds the gap where the {missing} should
    have been.

words:
  checklist: "To end it you need all six:"
  lesson: >
    Move with `go north`, `go south`, `go east` and `go west`. `get ITEM` picks
    a thing up, and `inventory` shows what you have.
  ready: That is all six. Somewhere below, something stops pacing.
  again: The house takes back its iron, and sets you down at its door.
  won seen: comes up from below, smelling of smoke and victory.
  lost seen: is flung in from below, white as chalk.

rooms:
  - id: entrance-room
    number: 200
    title: Entrance Room
    at: {x: 0, y: 1, floor: 0}
    description: >
      The door closes behind you with the tact of a good servant. Wet coats
      drip from their pegs, though no one has called in thirty years. The
      visitors' book lies open, and the ink of your name is already dry.
    exits:
      east: Hallway
    things:
      - names: [book, visitors' book, guest book, guestbook, visitors, register, remarks, pages, page]
        description: >
          Under Remarks, an earlier guest has written: Find all six first.
          Under Date of Departure, nobody has written anything.
        shows: winners
      - names: [ink, name, signature, handwriting, writing]
        description: >
          It is your own handwriting, a little shakier than you have it yet.
      - names: [coats, coat, raincoats, jackets, cloaks, sleeves]
        description: >
          Five of them, in falling sizes, and all wet through. The smallest
          has mittens on a string, and they are clenched.
      - names: [pegs, peg, hooks, hook]
        description: >
          One peg is free. It is at just the height you like.
      - names: [door, front door]
        description: >
          It will let you out to the west whenever you please. It knows you
          will be back.
        leads: west
      - names: [mittens, mitten, string]
        description: >
          Red wool. You put a finger in one, and it holds on.
      - names: [puddle, drips, drip, water, floor]
        description: >
          The drips have made five puddles. Each has two dry patches in it,
          side by side.
      - names: [pen, quill]
        description: >
          The nib is wet, and the handle has your toothmarks.
    actions:
      - do: listen
        say: >
          Drip, drip, drip. Under the floor, someone is pacing.
      - do: smell
        say: >
          Wet wool and furniture polish.
      - do: [sign book, write in book, sign name, write name]
        say: >
          You have, it seems. The house writes in the rest for those who beat
          its Ghost.
      - do: wear coat
        say: >
          You slip an arm into a sleeve, and meet another coming the other
          way.
      - do: [knock, knock on door]
        say: >
          "Come in," says the house, although you have.
      - do: [hang coat, hang up coat, put coat on peg]
        say: >
          You get as far as one sleeve. The other five coats move up so
          eagerly that you keep it on.
      - do: [search coats, search pockets]
        say: >
          Five tickets for the Saturday coach, and a packet of hairpins with
          one gone.
      - do: [count coats, count pegs]
        say: >
          Five coats, and six pegs.
      - do: [turn page, close book, erase name, rub ink]
        say: >
          Your name is on the next page too, with tomorrow's date.
      - do: [touch coats, wring coats, dry coats]
        say: >
          Sopping. It rained on the Sunday, and they have never got over it.
      - do: wipe feet
        say: >
          "Thank you," says the house. "So few do."

  - id: hallway
    number: 201
    title: Hallway
    at: {x: 1, y: 1, floor: 0}
    description: >
      Family portraits line the walls, and every sitter has turned to look
      south. A staircase climbs north into the dark. At its foot a long-case
      clock ticks, and you wait, and it does not tock.
    exits:
      north: Upstairs Hallway
      east: Conservatory
      south: Living Room
      west: Entrance Room
    items:
      - name: Iron Greaves
        names: [greave, shin plates, leggings, leg armour, leg armor]
        description: >
          Shin plates, dented all over at the back. Their last owner was
          running.
    things:
      - names: [portraits, portrait, paintings, painting, pictures, picture, frame, frames]
        description: >
          Five generations with the same chin. In the last frame there is only
          a chair, and a painted door standing open.
      - names: [sitters, sitter, family, ancestors, faces, chin, eyes]
        description: >
          They are not looking at you, for once. It is whatever lies south
          that has their attention.
      - names: [walls, wall, patch, wallpaper]
        description: >
          Dark green, with a paler patch where the next portrait is to go.
      - names: [clock, long-case clock, grandfather clock, pendulum, case, dial, clock face, key]
        description: >
          The pendulum is stuck out to one side, as though a small hand were
          holding it.
      - names: [staircase, stairs, stair, treads, steps, stairway, banister, banisters]
        description: >
          The treads creak one at a time, just before you would have stepped
          on them.
        leads: north
      - names: [dark, darkness]
        description: >
          It starts at the seventh stair, and moves up one to let you by.
      - names: [painted door, painted chair]
        description: >
          The paint is worn on the handle, and on the seat. There is a draught
          from it.
    actions:
      - do: [listen, listen to clock]
        say: >
          Tick. You find that you are holding your breath. Tick.
      - do: smell
        say: >
          Varnish, dust and a snuffed candle.
      - do: wind clock
        say: >
          The key turns easily. Something inside says "Ow."
      - do: [open clock, search clock]
        say: >
          The case opens an inch, and is pulled shut. It is somebody's hiding
          place.
      - do: [move portrait, turn portrait, straighten portrait]
        say: >
          Behind it is the back of the sitter's head.
      - do: [count portraits, count sitters]
        say: >
          Eleven frames, and ten sitters. You hear the other one cross the
          landing.
      - do: count stairs
        say: >
          Six, and then the dark. It will tell you the rest as you come to
          them.
      - do: [push pendulum, pull pendulum, touch pendulum, fix clock, start clock]
        say: >
          You give it a nudge. The small hand gives it back.
      - do: [wait, wait for tock]
        say: >
          You wait. Tick. It is saving them up for something.
      - do: [knock, knock on clock]
        say: >
          "Tock," says somebody inside, and giggles.
      - do: listen to portraits
        say: >
          "Sh," says one, without moving its paint.
      - do: [sit, sit on stairs, slide down banister]
        say: >
          The stair creaks just before you sit, and sighs just before you get
          up.

  - id: conservatory
    number: 202
    title: Conservatory
    at: {x: 2, y: 1, floor: 0}
    description: >
      White vines have filled the glass room, and press against the panes like
      faces at a shop window. The air is warm and comes in slow breaths. A
      wicker chair holds a tangle of roots with its legs crossed.
    exits:
      north: Garage
      west: Hallway
    items:
      - name: Spiked Iron Platebody
        names: [armour, armor, breastplate, chestplate, cuirass]
        description: >
          A breastplate bristling like a chestnut. It was made for someone who
          never wished to be embraced again.
    things:
      - names: [vines, vine, plants, plant, tendrils, tendril, creepers, leaves, ivy]
        description: >
          Nobody has watered them in years. They have made other arrangements.
      - names: [roots, tangle, legs, figure, man, lap]
        description: >
          It still has its spectacles on.
      - names: [chair, wicker chair, seat, armchair]
        description: >
          It creaks, as a chair does when someone is about to get up and greet
          you.
      - names: [panes, pane, glass, windows, window, faces, roof]
        description: >
          The panes mist over and clear, mist over and clear.
      - names: [air, breath, breaths]
        description: >
          It has been used before.
      - names: [spectacles, glasses]
        description: >
          Reading glasses. A tendril pushes them up a little, to see you
          better.
    actions:
      - do: listen
        say: >
          In, and out. In, and out. It has a slight cold.
      - do: smell
        say: >
          Lilies, warm earth and pipe tobacco.
      - do: [sit, sit on chair]
        say: >
          The roots uncross their legs and pat their lap. You remain standing.
      - do: [cut vines, pull vines, touch vines]
        say: >
          A tendril takes your wrist, finds the pulse, and seems pleased.
      - do: water vines
        say: >
          They would prefer something thicker.
      - do: break glass
        say: >
          The vines have been trying that for thirty years.
      - do: sing to vines
        say: >
          They say that it helps plants to grow. You watch it help, and stop.
      - do: wear spectacles
        say: >
          A tendril holds them on. It has not finished the page.
      - do: climb vines
        say: >
          They are only too glad to give you a hand up, and then another, and
          then another. You get down.
      - do: [touch roots, pull roots, move roots, uncross legs, dig]
        say: >
          They uncross, and cross the other way. One of them has a slipper on.
      - do: [wipe panes, open window, knock, knock on glass]
        say: >
          You clear a patch. It is night outside, and then it is breathed on.
      - do: [breathe, hold breath]
        say: >
          You try to keep out of step with the room. It waits for you.

  - id: garage
    number: 203
    title: Garage
    at: {x: 2, y: 0, floor: 0}
    description: >
      A long black motor car stands on bricks, its engine ticking as it cools.
      The luggage is strapped on for a journey that the family left one night
      too late. All four windows are misted from within.
    exits:
      south: Conservatory
    items:
      - name: Iron Cuisse
        names: [cuisses, thigh plate, thigh armour, thigh armor]
        description: >
          A plate for the thigh, and only the one. It is best not to ask about
          the other leg.
    things:
      - names: [car, motor car, motor, motorcar, automobile, vehicle, doors, handle]
        description: >
          It has had no wheels for thirty years. The mileage goes up by one as
          you watch.
      - names: [engine, bonnet, hood, radiator]
        description: >
          Too hot to touch. There is a bird's nest in it, years old.
      - names: [bricks, brick]
        description: >
          Four stacks, worn quite round.
      - names: [luggage, suitcases, suitcase, labels, bags, cases, trunk, trunks, straps, baggage]
        description: >
          Packed in a hurry. The labels all say ANYWHERE.
      - names: [windows, window, glass, mist, windscreen, writing]
        description: >
          Low down on the back one, a finger has written: are we there yet
      - names: [family, shapes, passengers, people, driver]
        description: >
          Five shapes behind the misted glass, sitting up very straight.
          Nobody wants to be the one to say it.
      - names: [wheels, wheel, tyres]
        description: >
          There are none. The house had them off on the Friday.
      - names: [nest]
        description: >
          Four eggs, hard-boiled.
      - names: [mileage, dial, dashboard]
        description: >
          It would have got them to the moon by now, and they would have liked
          it better.
      - names: [horn, hooter]
        description: >
          Brass, with a rubber bulb. It is the only part that you can reach.
    actions:
      - do: listen
        say: >
          The engine ticks. Inside, very softly, they are playing I Spy. It is
          something beginning with Y.
      - do: smell
        say: >
          Hot oil and barley sugar.
      - do: [open car, enter car, open door, sit in car]
        say: >
          As you reach for the handle, four little buttons go down.
      - do: [start car, start engine, start motor, drive, drive car]
        say: >
          It is going as fast as it can.
      - do: [open luggage, search luggage, untie luggage]
        say: >
          Nightclothes, spoons and the deeds of the house, which must have
          packed themselves.
      - do: [knock, knock on window, wipe window]
        say: >
          A small palm is laid against the other side, and a larger one draws
          it away.
      - do: [blow horn, honk horn, sound horn, press horn, honk]
        say: >
          Parp. Five heads turn to see what is holding them up.
      - do: [open bonnet, touch engine, fix engine, fix car]
        say: >
          There is nothing wrong with it. That is what is so hard to tell
          them.
      - do: [push car, move bricks, pull bricks, kick bricks]
        say: >
          It rocks on its bricks, and there is a faint cheer.
      - do: [wave at family, say yes, say no]
        say: >
          The smallest shape starts to wind down a window, and is told not to
          speak to the living.
      - do: [count family, count shapes]
        say: >
          Five. There is a sixth seat, and they have put the picnic on it so
          that nothing else can.
      - do: write on window
        say: >
          It is on the inside. But a finger comes, and corrects your spelling.

  - id: upstairs-hallway
    number: 204
    title: Upstairs Hallway
    at: {x: 1, y: 0, floor: 1}
    description: >
      The landing is longer than the house. Every door but the eastern one has
      been papered over, and the wallpaper bulges where the handles turn. A
      rocking horse has worn a trail along the carpet.
    exits:
      east: Master Bedroom
      south: Hallway
    items:
      - name: Spiked Shield
        names: [buckler]
        description: >
          Heavy oak, studded with points. The straps tighten of their own
          accord, like a frightened hand.
    things:
      - names: [wallpaper, paper, wall, walls, bulges, bulge, pattern, forget-me-nots]
        description: >
          A pattern of forget-me-nots, eleven layers thick.
      - names: [doors, outlines, papered doors]
        description: >
          You can count six by their outlines. There is a line of light under
          each.
      - names: [door, east door, eastern door]
        description: >
          The only one left bare. Nobody dared to stand in front of it for
          long enough.
        leads: east
      - names: [handles, handle, knobs, doorknobs, doorknob]
        description: >
          They turn slowly, one way and then the other. They have all the time
          in the world.
      - names: [horse, rocking horse, toy, rockers, flanks]
        description: >
          Its painted flanks are lathered with sweat.
      - names: [trail, track]
        description: >
          The trail runs to the head of the stairs and back. Each night it
          goes a little further.
        leads: south
      - names: [carpet, rug, floor, runner]
        description: >
          Red, where it has not been galloped on.
      - names: [landing, corridor, passage, far end, rain]
        description: >
          You can see the far end. It is raining there.
      - names: [stairs, staircase, stair, steps]
        description: >
          They go down to the south. There is one more than there was coming
          up.
        leads: south
      - names: [light, line of light]
        description: >
          It shows under each door, with two feet in it.
    actions:
      - do: listen
        say: >
          Behind the paper, six people are keeping very quiet.
      - do: smell
        say: >
          Wallpaper paste, and horse.
      - do: [ride horse, rock horse, sit on horse, push horse, climb horse]
        say: >
          It lays back its painted ears. You pat it instead.
      - do: [tear wallpaper, peel wallpaper, pull wallpaper, remove wallpaper]
        say: >
          You lift a corner. From behind, someone passes you the paste.
      - do: [turn handle, pull handle, touch handle]
        say: >
          You hold one still through the paper. It is a while before the other
          hand lets go.
      - do: [knock, knock on doors, knock on wallpaper]
        say: >
          All six answer at once.
      - do: [count doors, count handles]
        say: >
          Six under the paper, and one bare. From outside, this floor has two
          rooms.
      - do: [pet horse, feed horse]
        say: >
          It trembles, and rolls a glass eye towards the stairs. It so nearly
          got there last night.
      - do: walk along landing
        say: >
          You walk until your hair is wet, and look back. You have not left
          the top of the stairs.
      - do: lift carpet
        say: >
          Hoofprints, on the underside too.

  - id: master-bedroom
    number: 205
    title: Master Bedroom
    at: {x: 2, y: 0, floor: 1}
    description: >
      The great bed is made up for two, and one side is still warm. A sheet
      has been thrown over the mirror. It rises and falls a little, at about
      the height of a mouth.
    exits:
      west: Upstairs Hallway
    items:
      - name: Flaming Sword
        names: [blade, weapon]
        description: >
          It burns without smoke or fuel. Every shadow in the room leans away
          from it, except one.
    things:
      - names: [bed, great bed, four-poster, covers, blankets, bedclothes]
        description: >
          You kneel to look underneath. Above you, the mattress shifts as
          something leans over to look too.
      - names: [mirror, glass, looking glass, reflection]
        description: >
          You lift one corner. On the other side, someone politely pulls it
          down again.
      - names: [sheet, cloth, linen, patch]
        description: >
          Good linen, with a small damp patch that comes and goes.
      - names: [mouth, lips, face]
        description: >
          It is shaping a word, over and over. It may be "six".
      - names: [mattress, pillows, pillow, side, hollows, hollow]
        description: >
          There are two hollows. As you watch, there are three.
      - names: [shadows, shadow]
        description: >
          You count them, and then the things that could be casting them, and
          leave it there.
    actions:
      - do: listen
        say: >
          Slow breathing, from the mirror. The bed is holding its own.
      - do: smell
        say: >
          Lavender, and scorched dust.
      - do: [sleep, lie down, lie on bed, sit on bed, enter bed, lie in bed]
        say: >
          The covers turn themselves down on the cold side. You are suddenly
          wide awake.
      - do: [pull sheet, remove sheet, uncover mirror, lift sheet]
        say: >
          You pull. So does someone else, who has more to lose.
      - do: break mirror
        say: >
          It is the only thing between you.
      - do: [touch bed, touch pillow, touch mattress]
        say: >
          One side is warm. As you feel it, so is the other.
      - do: [touch sheet, touch mouth, touch mirror]
        say: >
          It stops breathing until you have finished.
      - do: ask mirror about ghost
        say: >
          The sheet moves as you speak, a little ahead of you.
      - do: [listen to mirror, listen to mouth]
        say: >
          "Six," it breathes. "All six." It sounds like somebody who tried
          five.
      - do: count shadows
        say: >
          One for the bed, one for the mirror, one for you, and one.
      - do: [make bed, jump on bed]
        say: >
          You disturb the covers. They are smoothed again at once, with a
          small tut.
      - do: [hide, hide under bed]
        say: >
          There is no room. It is very apologetic about it.
      - do: [knock, knock on mirror]
        say: >
          "Not yet," says the sheet. "I am not decent."

  - id: living-room
    number: 206
    title: Living Room
    at: {x: 1, y: 2, floor: 0}
    description: >
      All the furniture was once piled against the east door, and has since
      been put neatly back. Frost creeps over the sill from the steps beyond.
      Scratched into the plaster is a warning: THE GHOST WAITS EAST OF HERE.
      BRING ALL SIX, OR DO NOT GO DOWN.
    exits:
      north: Hallway
      east: Basement
    items:
      - name: Iron Full Helm
        names: [helmet, head armour, head armor]
        description: >
          It covers the whole head. Inside, very faintly, someone is still
          saying his prayers.
    things:
      - names: [warning, plaster, wall, tally, writing, words, message, scratches, inscription, strokes, walls]
        description: >
          THE GHOST WAITS EAST OF HERE. BRING ALL SIX, OR DO NOT GO DOWN. Below
          that is a tally of five strokes, and the words: this will have to do.
      - names: [door, east door, cellar door, basement door]
        description: >
          The cold makes your teeth ring. Anyone who goes east without all six
          pieces will be sorry.
        leads: east
      - names: [steps, step, stairs, staircase, stairway]
        description: >
          They go down to the east, white with frost. The Ghost is at the
          bottom.
        leads: east
      - names: [frost, ice, ferns, feathers, fingerprint]
        description: >
          It grows in ferns and feathers, and here and there a fingerprint.
      - names: [sill, threshold, doorsill, grooves]
        description: >
          It is scored with ten long grooves, all leading down.
      - names: [furniture, sofa, chairs, chair, couch, settee, table, armchair, cushion, cushions]
        description: >
          Each piece stands exactly in its old dents in the rug. It has even
          been dusted.
      - names: [rug, dents, carpet, pattern, floor]
        description: >
          The pattern has edged away from the east side, and is bunched up by
          the wall.
      - names: [ghost]
        description: >
          It is not in here. It is east, and down, and it knows how many
          pieces you have.
    actions:
      - do: [listen, listen at door]
        say: >
          Below, something paces: thirteen steps, and a turn. It is counting
          to six.
      - do: smell
        say: >
          Snow, indoors.
      - do: [sit, sit on sofa, sit on chair, lie on sofa]
        say: >
          You perch on the edge. When you get up, the cushion is plumped
          behind you.
      - do: [move furniture, push furniture, block door, pile furniture, barricade door]
        say: >
          You drag a chair to the door, and turn for another. It is the same
          chair.
      - do: [knock, knock on door]
        say: >
          Your knuckles stick to it. The pacing stops, and waits, and goes on.
      - do: [count tally, count strokes]
        say: >
          Five. You can see where the nail was held ready for a sixth, and
          where it was decided not to bother.
      - do: [count steps, count grooves]
        say: >
          Thirteen steps, and ten grooves. The grooves go all the way.
      - do: [touch frost, wipe frost, taste frost, scrape frost]
        say: >
          You leave a fingerprint. The frost puts it with the others.
      - do: [write on wall, scratch plaster]
        say: >
          You cannot think of anything to add. It has been put very well.
      - do: [lift rug, straighten rug]
        say: >
          You pull it straight. It creeps back, and gets behind the sofa.
      - do: call ghost
        say: >
          The pacing stops. "How many?" asks the cold.

  - id: basement
    number: 207
    title: Basement
    at: {x: 2, y: 2, floor: 0}
    description: >
      Thirteen steps go down into a cold that has been kept here like wine.
      Dust sheets cover everything the family could not bear to look at. One
      of them stands up.
    exits:
      west: Living Room
    things:
      - names: [sheets, sheet, dust sheets]
        description: >
          A cot, a harp, a dressmaker's dummy. You hope it is a dummy.
      - names: [steps, step, stairs]
        description: >
          Thirteen going down. People seldom stop to count them going up.
        leads: west
      - names: [cold]
        description: >
          A very old year, and it has only improved.
