# Rooms of one floor. A description names no exit, as the map is drawn afresh.
#
# shape   "entrance" is where a house starts, "passage" is where ways meet, and
#         "nook" is only ever a dead end. Other rooms have up to three exits.
# hiding  "in" is the first name of the thing that an item may be hidden in. If
#         one is, "clue" follows the description, and must stay true afterwards.
#         Searching, opening or moving the thing finds it, and so does "do".
rooms:
  - title: Entrance Hall
    floor: ground
    shape: entrance
    description: >-
      The floor is laid in black and white squares, and you seem to have been
      put on a white one. A stag's head watches from over the umbrella stand.
      Somewhere in the house, somebody makes their move.
    things:
      - names: [squares, square, floor]
        description: >-
          You are a pawn, by the look of it. Still, it is early.
      - names: [stag, head, stag's head]
        description: >-
          It has the expression of one who also only came in for a moment.
      - names: [umbrella stand, stand, umbrellas, umbrella]
        description: >-
          Nine umbrellas, all left by visitors. It has rained since, and nobody
          has come back for one.
    actions:
      - do: [listen]
        say: >-
          A long silence, and then, far off: "Check."

  - title: Dining Room
    floor: ground
    description: >-
      The table is laid for thirteen, and twelve chairs have been pushed back in
      a hurry. The soup in the tureen is still going round. The thirteenth chair
      is tucked in, and creaks as if it would like the salt.
    things:
      - names: [table, salt]
        description: >-
          The place cards are all blank but one, which has been turned face down
          to spare your feelings.
      - names: [chairs, chair]
        description: >-
          Twelve have napkins flung on them. The thirteenth has its napkin
          tucked in, a foot above the seat.
      - names: [tureen, soup]
        description: >-
          Brown Windsor. Every so often it comes up for air.
    actions:
      - do: [pass salt, get salt]
        say: >-
          You pass it. It is taken, with a small cold nod.
    hiding:
      in: tureen
      clue: >-
        The tureen clinks, which soup should not.
      found: >-
        You fish with the ladle. The soup holds on for a moment, and then lets
        go.

  - title: Library
    floor: ground
    description: >-
      The books go up to the ceiling, and all have been shelved with their
      spines to the wall. A globe turns slowly beside a leather armchair. You
      have not made a sound, but somebody says "Shh", to be going on with.
    things:
      - names: [books, book, spines, shelves]
        description: >-
          You ease one out. It is about you, and the bookmark is worryingly near
          the end.
      - names: [globe]
        description: >-
          All the countries have been rubbed away but one, and that is mostly
          this house.
      - names: [armchair, chair]
        description: >-
          It has been sat in for so long that it no longer needs anybody to do
          it.
    actions:
      - do: [shout, sing]
        say: >-
          You draw breath. Four thousand books draw theirs.
    hiding:
      in: globe
      clue: >-
        The globe has a hinge at the equator.
      found: >-
        The northern hemisphere swings back. So that is what is in there.

  - title: Kitchen
    floor: ground
    description: >-
      The range is roaring, though the coal scuttle holds only cobwebs. Copper
      pans hang in order of size, from a thimble to something you could bathe
      in. The recipe on the table begins, "First, let it wander about the
      house."
    things:
      - names: [range, oven]
        description: >-
          It has been preheating since you turned in at the gate.
      - names: [scuttle, coal scuttle, cobwebs]
        description: >-
          The spiders have moved as far from the pans as they can get.
      - names: [pans, pan, copper pans]
        description: >-
          You could not quite bathe in the largest. You would have to tuck your
          knees up.
      - names: [recipe, table]
        description: >-
          "Serves one," it ends, "right."
    actions:
      - do: [smell]
        say: >-
          Onions, softening. They are waiting for the main ingredient.
    hiding:
      in: scuttle
      clue: >-
        The cobwebs in the scuttle have been torn, and darned.
      found: >-
        You put a hand through the webs. Something with a great many knees
        passes it up to you.

  - title: Music Room
    floor: ground
    description: >-
      A grand piano stands with its lid up, like something being shown to a
      dentist. The harp has been tied to a radiator. On the mantel a metronome
      keeps time, and will not say where.
    things:
      - names: [piano, grand piano, lid]
        description: >-
          One note is held down. It has been dying away since before you were
          born, and is being very brave.
      - names: [harp, radiator]
        description: >-
          It has strained so hard at the rope that it has gone up a semitone.
      - names: [metronome, mantel]
        description: >-
          It matches your pulse exactly. Then it slows a little, to see if you
          will.
    actions:
      - do: [play piano]
        say: >-
          You pick out the top half of a duet. The bottom half comes in.
    hiding:
      in: piano
      clue: >-
        One string of the piano buzzes, as if something had been lying on it.
      found: >-
        You reach in among the hammers. They hold off until your fingers are
        clear, just.

  - title: Long Gallery
    floor: ground
    shape: passage
    description: >-
      Marble busts line both walls, on plinths of equal height. A strip of red
      drugget runs between them. Nobody is looking at you, in a very marked
      manner.
    things:
      - names: [busts, bust]
        description: >-
          Statesmen, mostly. One is holding in a sneeze, and has cracked.
      - names: [plinths, plinth]
        description: >-
          The last is empty, and has a tape measure lying on it.
      - names: [drugget, strip, carpet]
        description: >-
          It is there to protect the floor from you, or it may be the other way
          about.
    actions:
      - do: [listen]
        say: >-
          Behind you, a gritty little sound, as of twenty necks.
    hiding:
      in: plinths
      clue: >-
        One of the plinths stands a little out of line.
      found: >-
        You feel behind it. The bust on top studies the ceiling, and goes
        faintly pink.

  - title: Bell Passage
    floor: ground
    shape: passage
    description: >-
      A row of bells hangs over a bench, each on its curl of spring. The labels
      say DRAWING ROOM, STUDY, NURSERY and so on. The one that is ringing says
      BEHIND YOU.
    things:
      - names: [bells, bell, spring]
        description: >-
          They have had their clappers taken out. It has made no difference.
      - names: [labels, label]
        description: >-
          The last three are UNDER THE BED, IN THE WALLS and BEHIND YOU.
      - names: [bench]
        description: >-
          It is polished by the waiting of generations, and there is no room on
          it.
    actions:
      - do: [turn round, look behind me]
        say: >-
          Nothing. The bell pauses, adjusts, and goes on.
    hiding:
      in: bench
      clue: >-
        The seat of the bench is on hinges.
      found: >-
        You say "Excuse me", wait a moment, and lift the seat.
      do: [lift seat]

  - title: Morning Room
    floor: ground
    description: >-
      It is morning in here. Sunlight lies across the breakfast tray and the
      ironed newspaper, though the window is black with night. It has been the
      same morning for some time, and is wearing thin at the edges.
    things:
      - names: [sunlight, morning, edges]
        description: >-
          You can see the carpet through it. It is quite cold.
      - names: [tray, breakfast, breakfast tray]
        description: >-
          The egg has been tapped once, and has tapped back.
      - names: [newspaper, paper]
        description: >-
          NOTHING HAS HAPPENED YET, says the headline.
      - names: [window]
        description: >-
          The night is pressed right up against it, waiting its turn.
    actions:
      - do: [eat breakfast, eat egg]
        say: >-
          It is somebody else's, and they are only halfway down the stairs.
    hiding:
      in: newspaper
      clue: >-
        The newspaper has been folded round something lumpy.
      found: >-
        You shake it out. Something drops from between the Births and the
        Returns.
      do: [unfold newspaper, get newspaper]

  - title: Vestibule
    floor: ground
    shape: entrance
    description: >-
      A barometer hangs by the hatstand, its needle set between RAIN and REGRET.
      The salver on the table holds a single visiting card. It is yours, and you
      have never had any printed.
    things:
      - names: [barometer, needle]
        description: >-
          You tap it. "Change," it says, "while you still can."
      - names: [hatstand, hats, hat]
        description: >-
          One of the hats is raised to you.
      - names: [salver, card, visiting card, table]
        description: >-
          Good thick card, with your name in copperplate. Somebody has pencilled
          "the late" in front, though you came as quickly as you could.
    actions:
      - do: [listen]
        say: >-
          The sound of a great many things having just stopped.

  - title: Great Hall
    floor: ground
    shape: entrance
    description: >-
      Banners rot in the rafters, above a fireplace that would roast a cart. A
      suit of armour stands to attention beside it. Your footsteps go on ahead
      to announce you.
    things:
      - names: [banners, banner, rafters]
        description: >-
          The family motto has been eaten by moths, all but the word NOT.
      - names: [fireplace, fire]
        description: >-
          The logs are burning backwards, and one has already put out a leaf.
      - names: [armour, armor, suit, visor]
        description: >-
          You lift the visor. "Engaged," says somebody.
    actions:
      - do: [shout]
        say: >-
          The echo comes back after a minute or so, and says that it will see if
          they are in.

  - title: Front Lobby
    floor: ground
    shape: entrance
    description: >-
      Thirty years of post has drifted up against the letterbox. A telephone
      stands on a little shelf, with its cord neatly cut. It waits until you
      have wiped your feet, and then it rings.
    things:
      - names: [post, letters, letterbox]
        description: >-
          Bills, then reminders, then cards asking if all is well, and then
          cards asking them please to stop answering.
      - names: [telephone, phone, shelf]
        description: >-
          It is ringing quite softly. It knows that you are right there.
      - names: [cord]
        description: >-
          It was cut with nail scissors, by somebody who had tried everything
          else.
    actions:
      - do: [answer telephone, answer phone, get telephone]
        say: >-
          "Don't go in," says your own voice. "Oh. Am I late?"

  - title: Marble Hall
    floor: ground
    shape: entrance
    description: >-
      Dust sheets hang over the statues, and a chandelier is tied up in a bag.
      Everything has been shut up for the winter, some winters ago. A banner
      across the ceiling says WELCOME HOME, and the paint is running.
    things:
      - names: [sheets, dust sheets, statues, statue]
        description: >-
          There are six pedestals, and seven statues.
      - names: [chandelier, bag]
        description: >-
          It tinkles now and then, trying to get comfortable.
      - names: [banner, paint, ceiling]
        description: >-
          They began with the letters too large, and had to squeeze in FOR GOOD
          at the end.
    actions:
      - do: [listen]
        say: >-
          Somebody behind a sheet whispers, "Not yet."

  - title: Cloister
    floor: ground
    shape: passage
    description: >-
      The house was a nunnery once, and this part has not been told. Worn
      flagstones go round a dry stoup, under a row of arches. You find yourself
      stepping aside, twelve times, at even intervals.
    things:
      - names: [flagstones, flags]
        description: >-
          Each has a name on it. You apologise to Sister Agnes, and tread on
          Sister Joan.
      - names: [stoup]
        description: >-
          There has been no water in it for centuries, but the ripples have kept
          on.
      - names: [arches, arch]
        description: >-
          Each frames a view of the next, and a hem just leaving it.
    actions:
      - do: [listen]
        say: >-
          They took a vow of silence, and you have never heard it kept so
          loudly.
    hiding:
      in: stoup
      clue: >-
        The stoup has been cemented back on crooked.
      found: >-
        It lifts off its stem. Twelve people do not say anything, severely.

  - title: Chequered Corridor
    floor: ground
    shape: passage
    description: >-
      The corridor is lit by gas brackets, which dim one after another as
      something goes by. A tea trolley has been left against the dado. Each time
      that you look round, it has been left a little nearer.
    things:
      - names: [brackets, bracket, gas]
        description: >-
          They brighten again afterwards, with a small gasp.
      - names: [trolley, tea trolley]
        description: >-
          It has one squeaky wheel, and is holding that one off the ground.
      - names: [dado]
        description: >-
          There is a scuff along it at the height of a trolley, and another at
          the height of somebody climbing.
    actions:
      - do: [push trolley]
        say: >-
          It rolls away with its urn hung low. You feel a brute.
    hiding:
      in: trolley
      clue: >-
        The cloth on the trolley hangs down further than it need.
      found: >-
        You lift the cloth. The trolley has been trying to give you this all
        along.
      do: [lift cloth]

  - title: Inner Hall
    floor: ground
    shape: passage
    description: >-
      A dinner gong hangs in its frame, still shivering. The tiger-skin rug has
      been laid with its head towards the middle of the room. There are slippers
      by its mouth, side by side, with the socks in them.
    things:
      - names: [gong, frame]
        description: >-
          It was struck just before you came. It was not meant for you, except
          in a sense.
      - names: [rug, tiger, mouth, head]
        description: >-
          It is a good deal less flat than it was.
      - names: [slippers, socks]
        description: >-
          The colonel always said that he would have the last word, and from the
          rug comes a muffled "Tiffin".
    actions:
      - do: [ring gong, hit gong]
        say: >-
          You raise the beater. All over the house, things tuck in their
          napkins. You lower it.
    hiding:
      in: rug
      clue: >-
        The rug has something stuck in its teeth.
      found: >-
        You hold its nose until it opens wide. It seems grateful, but you count
        your fingers.
      do: [look in teeth]

  - title: Drawing Room
    floor: ground
    description: >-
      The sofas have been drawn up to the hearth, and the curtains have been
      drawn. So, you notice, has the fire, in crayon. On the easel is a sketch
      of somebody coming in, and it only wants the feet.
    things:
      - names: [sofas, sofa, cushions]
        description: >-
          The shading is very good. You sit down a little way, and it crackles.
      - names: [fire, hearth, curtains]
        description: >-
          It goes over the lines in places, which is how houses burn down.
      - names: [easel, sketch]
        description: >-
          It is a good likeness. You check your feet, and they are a bit vague.
    actions:
      - do: [rub sketch]
        say: >-
          You take off a corner of the elbow, and wish that you had not.
    hiding:
      in: sofas
      clue: >-
        One of the sofas has been rubbed out and done again.
      found: >-
        You put your hand through the paper. There is a real one behind, with
        this down the back.

  - title: Billiard Room
    floor: ground
    description: >-
      A lamp hangs low over the table, where a game has been going on since the
      old king died. The scoreboard stands at nil all. Somebody at your elbow is
      chalking a cue, and would like you to move.
    things:
      - names: [table, pockets, balls, game]
        description: >-
          The red is rolling towards the corner pocket. It should be there by
          the spring.
      - names: [scoreboard]
        description: >-
          The players are given as SELF and BROTHER. Neither will go first to
          bed.
      - names: [cue, chalk, lamp]
        description: >-
          A little blue dust sifts down from nothing on to your shoe.
    actions:
      - do: [play billiards, play game]
        say: >-
          You are told, by a drop in the temperature, that there is a list.
    hiding:
      in: table
      clue: >-
        One pocket of the table is sagging.
      found: >-
        You empty the pocket. "Foul," breathes somebody, happier than he has
        been in years.

  - title: Study
    floor: ground
    description: >-
      The desk is covered in drafts of the same letter, each shorter than the
      last. A stuffed owl supervises from the top of the safe. The pen is still
      moving, but has been out of ink for years, and is through to the wood.
    things:
      - names: [desk, drawer, pen]
        description: >-
          It has scratched GET OU, and is going back to do the serifs.
      - names: [drafts, letter, letters]
        description: >-
          The first begins, "My dear Charles, you will think me fanciful." The
          last says, "CHARLES."
      - names: [owl, safe]
        description: >-
          It is the only one who knows the combination, and has been stuffed for
          it.
    actions:
      - do: [listen]
        say: >-
          Scratch, scratch. A pause, while it thinks how to put it.
    hiding:
      in: desk
      clue: >-
        The desk is deeper outside than its drawer is.
      found: >-
        You pull the drawer right out. The secret compartment is labelled SECRET
        COMPARTMENT, in a shaking hand.

  - title: Scullery
    floor: ground
    description: >-
      The washing-up has been left to soak, and has had ideas. Plates stand in
      the rack over a stone sink, each licked perfectly clean. From the grey
      water, a hand in a rubber glove holds out a tea towel.
    things:
      - names: [sink, water, washing-up]
        description: >-
          It is deeper than the house is tall. There are lights moving, a long
          way down.
      - names: [plates, plate, rack]
        description: >-
          The willow pattern has three little figures on the bridge. They are
          running faster than usual.
      - names: [glove, hand, towel, tea towel]
        description: >-
          It gives the towel a small shake. It has washed; the least you can do
          is dry.
    actions:
      - do: [dry plates, get towel]
        say: >-
          You dry a saucer. The glove inspects it, and puts it back in.
    hiding:
      in: sink
      clue: >-
        Something that is not cutlery is stopping up the sink.
      found: >-
        You roll up your sleeve. The glove sighs, goes down, and fetches it for
        you.

  - title: Pantry
    floor: ground
    shape: nook
    description: >-
      The shelves are full of jars, all dated next year. A ham turns slowly on
      its hook. Under the cheese cover something has been left so long that it
      has put up curtains.
    things:
      - names: [jars, jar, shelves]
        description: >-
          Plum, Damson, Greengage, Visitor, Quince. The fourth is empty, and has
          been scalded.
      - names: [ham, hook]
        description: >-
          It stops turning when it is facing you. You had not known that a ham
          had a front.
      - names: [cheese, cover, cheese cover, curtains]
        description: >-
          One of the curtains twitches.
    actions:
      - do: [eat ham, eat cheese]
        say: >-
          You have never before been looked at reproachfully by a whole room of
          food.
    hiding:
      in: jars
      clue: >-
        One of the jars has been pushed in behind the others.
      found: >-
        You move the chutney. It is in a jar marked SUNDRIES, and is hardly
        sticky.

  - title: Butler's Pantry
    floor: ground
    shape: nook
    description: >-
      The silver is laid out on a felt cloth, and a pair of white gloves is
      getting on with it. A decanter has its level marked in pencil. Nobody has
      accused the butler of anything, but he has left a note to say that he did
      it.
    things:
      - names: [silver, spoons, cloth]
        description: >-
          Your reflection is upside down in the spoons, and holding on.
      - names: [gloves]
        description: >-
          They pause, run a finger along your shoulder, and examine it.
      - names: [decanter, level]
        description: >-
          The marks go steadily down, and then, from the date of the funeral,
          rather faster.
      - names: [note]
        description: >-
          "Whatever it turns out to be. It will save time."
    actions:
      - do: [listen]
        say: >-
          A cough, so discreet that it happened yesterday.
    hiding:
      in: silver
      clue: >-
        There is one thing too many among the silver.
      found: >-
        You pick out the odd one. The gloves give it a last rub, and present it
        on a tray.

  - title: Ballroom
    floor: ground
    description: >-
      Gilt chairs stand round the edge of an acre of parquet. On the dais the
      music stands turn their pages, all together. The dust has been swept into
      long curves, in threes, and one of the curves is coming to ask you.
    things:
      - names: [chairs, chair]
        description: >-
          The ones in the corner are still hoping.
      - names: [parquet, dust, curves, curve]
        description: >-
          It stops in front of you, heels together.
      - names: [dais, stands, music stands, pages]
        description: >-
          The piece is called "The Last Waltz But One". It has a repeat.
    actions:
      - do: [dance, waltz]
        say: >-
          You are taken once round the floor, beautifully, and returned with
          frost on your waist.
    hiding:
      in: dais
      clue: >-
        A board in the dais has been lifted lately.
      found: >-
        You crawl under, between the feet of the second violins. They are
        tapping.
      do: [lift board]

  - title: Trophy Room
    floor: ground
    description: >-
      The heads of animals look out from every wall, and from the sound of it
      the rest of them is just behind. A pike lies in a glass case, with its
      weight in gold paint. One shield is bare, and has a collar size pencilled
      on it.
    things:
      - names: [heads, head, animals, moose]
        description: >-
          The moose is chewing.
      - names: [pike, case, glass case]
        description: >-
          CAUGHT BY SIR HUGH, 1881, says the paint. Under it, in a wetter hand:
          CAUGHT SIR HUGH, 1882.
      - names: [shield]
        description: >-
          Fifteen and a half. You sink your chin a little.
    actions:
      - do: [listen]
        say: >-
          A shifting of hooves, inside the plaster.
    hiding:
      in: pike
      clue: >-
        The pike has swallowed something with corners.
      found: >-
        You open the case and pat it on the back. Up come a monocle, a wader,
        and this.

  - title: Chapel
    floor: ground
    shape: nook
    description: >-
      There are four pews, and the hassocks are all dented. The hymn board gives
      three numbers, which are your birthday and a date to be confirmed. In the
      window a saint has put down his attributes and is trying the catch.
    things:
      - names: [hassocks, pews, pew, hassock]
        description: >-
          One dent slowly fills, and another forms nearer to you.
      - names: [board, hymn board, numbers]
        description: >-
          The last number keeps being taken down and reconsidered.
      - names: [window, saint]
        description: >-
          Saint Osyth the Unready. He mouths, "Is it still out there?"
    actions:
      - do: [pray, kneel]
        say: >-
          You are asked to hold.
    hiding:
      in: hassocks
      clue: >-
        One of the hassocks would be agony to kneel on.
      found: >-
        You unbutton it. Somebody has been doing a great deal of penance on
        this.

  - title: Smoking Room
    floor: ground
    description: >-
      Two wing chairs face the fire, and a thread of smoke goes up from each.
      There is a tantalus between them, and a bowl of ash. The gentlemen have
      been reduced to their essentials, and are still disagreeing about the war.
    things:
      - names: [chairs, chair, wing chairs]
        description: >-
          A pair of boots stands before each, gently fuming.
      - names: [smoke, thread, gentlemen]
        description: >-
          One blows a ring. The other blows a ruder one.
      - names: [tantalus, bowl, ash]
        description: >-
          The ash has a moustache.
    actions:
      - do: [listen]
        say: >-
          "Hrrmph," goes the one chair. The other has been working on its reply
          since Easter.
    hiding:
      in: chairs
      clue: >-
        Something has slipped down the side of one of the chairs.
      found: >-
        You reach through the major, who is warm and smells of bonfires.

  - title: Cloakroom
    floor: ground
    shape: nook
    description: >-
      Fur coats hang so thickly that you have to swim. Galoshes are paired off
      underneath. You push through to the back, just in case, and there is only
      a wall, with a little snow at the foot of it.
    things:
      - names: [coats, coat, furs, fur coats]
        description: >-
          A fox with glass eyes is biting its own tail, to keep from laughing.
      - names: [galoshes]
        description: >-
          They have all been stood in something, and it has not finished with
          them.
      - names: [wall, snow]
        description: >-
          A small card says CLOSED OWING TO WITCH.
    actions:
      - do: [wear coat]
        say: >-
          It hugs you, and goes on hugging you, and you have to be quite firm.
    hiding:
      in: galoshes
      clue: >-
        One of the galoshes is heavier than its partner.
      found: >-
        You tip it up. Out come a pint of pond and this.

  - title: Seance Parlour
    floor: ground
    description: >-
      A round table floats a few inches off the carpet, out of habit. The
      letters of the alphabet are set out round an upturned tumbler. It is
      spelling IS THERE ANYBODY THERE, and when you cough it shoots under the
      aspidistra.
    things:
      - names: [table]
        description: >-
          It knocks once for yes, twice for no, and three times for mind your
          own business.
      - names: [tumbler, glass, letters, alphabet]
        description: >-
          It creeps back, and spells I FELT A WARM SPOT.
      - names: [aspidistra, pot]
        description: >-
          It is the only thing here that has never been in any doubt.
    actions:
      - do: [knock, knock on table]
        say: >-
          The tumbler spells MOTHER IS THAT YOU. You have not the heart.
    hiding:
      in: aspidistra
      clue: >-
        The soil round the aspidistra has been patted down.
      found: >-
        You feel among the roots. It came through from the other side, and is
        still a bit slimy.
      do: [dig, dig soil]

  - title: Clock Room
    floor: ground
    description: >-
      Some two hundred clocks cover the walls, and no two agree. A winding book
      lies open on a stool. Every so often they all miss the same tick, and in
      the gap something takes a step.
    things:
      - names: [clocks, clock]
        description: >-
          Each has a name on the dial. Most have stopped. You do not look for
          yours, and it is the small brass one.
      - names: [book, winding book, stool]
        description: >-
          The same initials every Sunday for ninety years, getting steadily
          fainter and no less punctual.
      - names: [cuckoo, cuckoo clock]
        description: >-
          The little doors are nailed shut, and bulge on the hour.
    actions:
      - do: [listen]
        say: >-
          Tick, tick, tick, tick. Step. Tick.
    hiding:
      in: clocks
      clue: >-
        One of the clocks has a muffled tick.
      found: >-
        You open its case and clear the works. It strikes forty-one, with
        relief.

  - title: Servants' Hall
    floor: ground
    description: >-
      A long deal table is set with mugs, in order of rank. The rules of the
      house are framed above it. Rule Nine says that death is not an excuse, and
      the rota shows that nobody has tried it twice.
    things:
      - names: [mugs, table, mug]
        description: >-
          The cocoa has a skin on it, and the skin has goose pimples.
      - names: [rules, frame]
        description: >-
          Rule Ten: staff will walk through the back walls only.
      - names: [rota]
        description: >-
          Monday, brasses. Tuesday, moaning. Wednesday, half day; moaning
          optional.
    actions:
      - do: [sit]
        say: >-
          That is the second footman's place, and, it turns out, the second
          footman.
    hiding:
      in: mugs
      clue: >-
        One of the mugs has been stood upside down.
      found: >-
        You lift it. It is the boot boy's, and this is all that he has in the
        world, but he says go on.

  - title: Panelled Hall
    floor: ground
    shape: entrance
    description: >-
      A row of candlesticks waits on the sideboard, one for each guest to take
      up to bed. The oak panelling is carved to look like folded linen. All the
      candles have been taken but one, and none has been brought down again.
    things:
      - names: [candles, candle, candlesticks]
        description: >-
          Yours is very short. They have a good eye for these things.
      - names: [sideboard]
        description: >-
          It has lion's feet, and has tucked them under.
      - names: [panelling, oak, linen]
        description: >-
          It is wonderfully lifelike. In one place it has been slept in.
    actions:
      - do: [get candle]
        say: >-
          It is stuck fast. You are not to have it until bedtime.

  - title: Outer Hall
    floor: ground
    shape: entrance
    description: >-
      A porter's chair, hooded like a pram, stands with its back to you. Beside
      it is a board with a slide for each of the family, to show whether they
      are IN or OUT. All the slides have been pushed to the middle.
    things:
      - names: [chair, porter's chair, porter]
        description: >-
          You go round to the front. It has its back to you.
      - names: [board, slides, slide]
        description: >-
          There is a new one at the bottom, for you. It is at IN, and has been
          nailed.
      - names: [boots, scraper]
        description: >-
          The boot scraper is clogged with a pale clay, of a kind that is only
          found six feet down.
    actions:
      - do: [knock]
        say: >-
          "They're expecting you," says the chair. "They've been expecting you
          since before you were born."

  - title: Flagged Hall
    floor: ground
    shape: entrance
    description: >-
      Dead leaves have blown in across the flags, and lie in a queue. A dog
      basket stands by the wall, with a lead hung over it. There is a bowl of
      keys on the settle, and a note: "Help yourself. None of them fits."
    things:
      - names: [leaves, flags]
        description: >-
          They shuffle up, to let you go first.
      - names: [basket, dog basket, lead]
        description: >-
          The lead is nine yards long, and the collar would go round a cow. The
          basket is warm.
      - names: [bowl, keys, note, settle]
        description: >-
          They are the keys of people's own houses, which they will not be
          needing.
    actions:
      - do: [get keys]
        say: >-
          You stir them, and find your own. You feel in your pocket, and decide
          not to go into it.

  - title: Reception
    floor: ground
    shape: entrance
    description: >-
      The house was a hotel for one season, and has kept the desk. There is a
      brass bell on it, and a rack of pigeonholes behind. The sign says NO
      VACANCIES, and as you read it somebody reaches round and takes off the NO.
    things:
      - names: [desk, sign]
        description: >-
          Guests are asked to vacate their bodies by eleven.
      - names: [bell, brass bell]
        description: >-
          It has a thumbprint worn right into it.
      - names: [rack, pigeonholes]
        description: >-
          There is a message for you. It came in 1912, and says, "Don't."
    actions:
      - do: [ring bell]
        say: >-
          "Coming," calls somebody, from a very long way down, and starts to.

  - title: Armoury Passage
    floor: ground
    shape: passage
    description: >-
      Swords have been arranged on the walls in fans and sunbursts, to show what
      else can be done with them. A cannon is in use as a plant stand. One
      halberd hangs by a thread over the middle of the floor, and moves along as
      you do.
    things:
      - names: [swords, sword, fans, sunbursts]
        description: >-
          Each has a label saying whom it was last in.
      - names: [cannon, fern, plant stand]
        description: >-
          The fern is lit.
      - names: [halberd, thread]
        description: >-
          It does not mean anything by it. It is just nice to be near somebody.
    actions:
      - do: [get sword]
        say: >-
          Forty hilts turn towards you, like dogs who have heard the word
          "walk". You cannot take just one.
    hiding:
      in: cannon
      clue: >-
        The cannon has been loaded with something the wrong shape.
      found: >-
        You reach down the barrel, standing well to one side of your arm.

  - title: Rotunda
    floor: ground
    shape: passage
    description: >-
      The room is perfectly round, under a dome painted with cherubs. A fountain
      in the middle has been turned off, and goes through the motions. It is
      famous for its echo, which has just said something that you were only
      thinking.
    things:
      - names: [dome, cherubs, cherub]
        description: >-
          They have grown up since they were painted, and are finding it very
          cramped.
      - names: [fountain]
        description: >-
          The nymph has been tipping an empty jug for so long that she has begun
          to look into it.
      - names: [echo]
        description: >-
          "...a stupid thing to look at," it says.
    actions:
      - do: [shout, whisper]
        say: >-
          It goes once round the wall, and comes up behind you with a friend.
    hiding:
      in: fountain
      clue: >-
        The nymph on the fountain is holding her jug as if it were heavy.
      found: >-
        You feel inside the jug. She straightens up, for the first time since
        1760.
      do: [search jug]

  - title: Tapestry Passage
    floor: ground
    shape: passage
    description: >-
      A tapestry of a picnic runs the whole length of the wall, stirring in no
      wind. Several pairs of shoes stick out from under the hem. It is the
      custom to stab it as you go by, and a poker has been provided, but they do
      so hope that you won't.
    things:
      - names: [tapestry, picnic, hem]
        description: >-
          It has been darned in a great many places, all at about the height of
          a waistcoat.
      - names: [shoes, shoe]
        description: >-
          They are trying to look like shoes that have been put out for
          cleaning.
      - names: [poker]
        description: >-
          It has a cork on the end. Somebody has crept out and done that.
    actions:
      - do: [poke tapestry, stab tapestry]
        say: >-
          "Oh, I am slain," says somebody wearily, and somebody else says that
          it was his turn.
    hiding:
      in: tapestry
      clue: >-
        There is one bulge in the tapestry that has no shoes.
      found: >-
        You put a hand behind. It is passed along to you, with whispers.

  - title: Palm Court
    floor: ground
    shape: passage
    description: >-
      Potted palms stand about among wicker tables, under a roof of dirty glass.
      A cake stand has been left with one cake on it. Everybody has been too
      polite to take it for so long that they have passed away, and are still
      saying, "No, you."
    things:
      - names: [palms, palm]
        description: >-
          One has been read, and has a very short life line.
      - names: [tables, table, glass, roof]
        description: >-
          The chairs are all tipped slightly towards the cake.
      - names: [cake, cake stand]
        description: >-
          It is a pink one. It has never felt so wanted, or so alone.
    actions:
      - do: [eat cake, get cake]
        say: >-
          There is a gasp from eleven empty chairs. You turn it into a stretch.
    hiding:
      in: palms
      clue: >-
        One of the palms is closed.
      found: >-
        You uncurl it, a frond at a time.

  - title: Kitchen Passage
    floor: ground
    shape: passage
    description: >-
      Fire buckets hang in a row along the green paint, beside the hatch of a
      dumb waiter. The lino has been worn through by people hurrying with trays.
      Something shouts "Mind your back", and you do, and it goes through your
      front.
    things:
      - names: [buckets, bucket, fire buckets, paint]
        description: >-
          They are marked FIRE, and that is what is in them.
      - names: [hatch, dumb waiter, waiter]
        description: >-
          It could tell you such things.
      - names: [lino, trays]
        description: >-
          A trail of gravy is going along it, at a smart walk.
    actions:
      - do: [listen]
        say: >-
          A crash, a long way off, and one plate going round and round and
          round.
    hiding:
      in: hatch
      clue: >-
        The rope behind the hatch is taut.
      found: >-
        You haul up the shelf. It has been sent back by the dining room, as
        underdone.
      do: [pull rope]
