# Villains. Each has a "lair" at a dead end of its "floor". The room before that
# is given the "warning", and the "sign" to look at. Both name the {way} in.
# The "banes" are left about the house, and "intro" says why each is wanted.
villains:
  - name: Governess
    floor: upstairs
    intro: >-
      The Governess has kept the whole house in since a certain Tuesday, and
      will until somebody owns up. Only the end of term can shift her.
    checklist: >-
      To dismiss her you need:
    ready: >-
      That is everything. Somewhere upstairs, a piece of chalk snaps.
    lair:
      title: Detention
      description: >-
        The desks are very small, and so, all at once, are you. Somebody tall is
        writing your name on the board. She does not need to turn round.
    warning: >-
      Chalked up in a beautiful hand is a notice: THE GOVERNESS IS {WAY} OF
      HERE. COME WITH ALL THREE THINGS, OR DO NOT COME.
    sign:
      names: [notice, governess]
      description: >-
        She is {way} of here, and can hear you not having your things ready.
    win: >-
      You put the apple on her desk, hand in the confession, and ring the bell.
      "Well," says the Governess, "that is all I wanted," and is rubbed out from
      the top down.
    lose: >-
      "And what," says the Governess, "have we done with our {missing}?" You are
      to write it out a million times. She will wait.
    banes:
      - name: School Bell
        names: [handbell]
        description: >-
          It has the sound of four o'clock in it, folded small.
      - name: Polished Apple
        description: >-
          It has been rubbed on so many sleeves that you can see your faults in
          it.
      - name: Signed Confession
        description: >-
          "It was me that did the frog." The ink has been blotted with a cuff.

  - name: Cook
    floor: cellar
    intro: >-
      The Cook has had a stock on the boil for ninety years, and it still wants
      something. She thinks that it may be you.
    checklist: >-
      To finish the dish without going in it, you need:
    ready: >-
      That is all the ingredients. Somewhere below, a knife stops being
      sharpened.
    lair:
      title: Old Kitchen
      description: >-
        The pot is as big as a pond, and has a ladder up the side. Something in
        an apron is stirring it with an oar. She looks you over, and reaches for
        the flour.
    warning: >-
      Steam curls along the floor, and somebody has written in the grease: THE
      COOK IS {WAY} OF HERE. BRING ALL THREE, OR BE THE FOURTH.
    sign:
      names: [grease, cook, writing]
      description: >-
        She is {way} of here. Go with all three things, or you will go with
        dumplings.
    win: >-
      In go the salt and the bay leaf, and you hold out the spoon. The Cook
      tastes, and her face clears, and goes on clearing until you can see the
      wall.
    lose: >-
      "No {missing}?" says the Cook. "Then we must make do." You are brought
      gently to the boil.
    banes:
      - name: Pinch of Salt
        names: [pinch]
        description: >-
          It has been thrown over so many shoulders that it flinches.
      - name: Bay Leaf
        description: >-
          The same one has been in every stew since the Flood, and has never
          been eaten.
      - name: Tasting Spoon
        description: >-
          Long enough to sup with anybody.

  - name: Count
    floor: cellar
    intro: >-
      The Count came for a weekend in 1890, with fifty boxes of earth. He has
      never been asked to leave in the proper form.
    checklist: >-
      To see him off you need:
    ready: >-
      That is everything. Under the floor, somebody turns over and pulls the lid
      up.
    lair:
      title: Best Spare Crypt
      description: >-
        There are candles, and a good carpet, and a long box with the corner
        turned down. Nobody is in it. Somebody just behind your ear says that
        you must be tired.
    warning: >-
      A card is pinned up, with a coronet on it: THE COUNT IS AT HOME, {WAY} OF
      HERE. CALLERS WITHOUT ALL THREE THINGS WILL BE KEPT FOR DRINKS.
    sign:
      names: [coronet, count]
      description: >-
        He is {way} of here, and is longing to have you.
    win: >-
      You hold up the garlic, present the bill, and open the timetable at the
      11.52. The Count reads the total, turns paler, and leaves by the window in
      several directions.
    lose: >-
      "You have forgotten the {missing}," says the Count. "No matter. Stay for a
      bite."
    banes:
      - name: String of Garlic
        description: >-
          It clears a path through the air in front of you.
      - name: Hotel Bill
        description: >-
          Forty-nine thousand nights, with breakfast. He will dispute the
          breakfast.
      - name: Railway Timetable
        description: >-
          The night trains have been underlined, with increasing force.

  - name: Grey Lady
    floor: upstairs
    intro: >-
      The Grey Lady walks every night, wringing her hands, and whoever meets her
      goes grey too. She is only looking for her things.
    checklist: >-
      Before she can go out, she must have:
    ready: >-
      That is all of her things. Somewhere, a long sigh catches, and listens.
    lair:
      title: Grey Room
      description: >-
        The colour stops at the threshold, like a dog. A woman stands at the
        glass with her back to you, patting her pockets. She has been nearly
        ready for two hundred years.
    warning: >-
      The colour is draining out of one side of this room. Written in the dust
      is: THE GREY LADY IS {WAY} OF HERE. DO NOT GO IN WITHOUT ALL THREE.
    sign:
      names: [lady, grey lady, colour]
      description: >-
        She is {way} of here, and will ask you if you have seen them.
    win: >-
      She puts on the glove and the earring, and takes the fan. "There," she
      says, going pink, "I said that I would only be a minute." Outside, a very
      old carriage moves off.
    lose: >-
      "But what about my {missing}?" she says. "You must help me look." You are
      still looking, and it suits you, grey.
    banes:
      - name: Left Glove
        description: >-
          Dove-coloured kid. It holds your hand when you are not attending.
      - name: Jet Earring
        description: >-
          It has had a great deal whispered past it.
      - name: Ivory Fan
        description: >-
          It can say forty things in the language of fans, and all of them are
          "Wait".

  - name: Bogeyman
    floor: upstairs
    intro: >-
      The Bogeyman has been under every bed in the county, and has retired here
      on the proceeds. The old remedies are still the best.
    checklist: >-
      To face him you need:
    ready: >-
      That is the lot. You feel about six years old, and ready for anything.
    lair:
      title: Under the Bed
      description: >-
        The springs go overhead like the roof of a station. There are drifts of
        fluff, and every sock that you ever lost. One of the socks has an arm in
        it.
    warning: >-
      Low on the wall is a message in crayon: THE BOGEYMAN IS {WAY} OF HERE. GET
      ALL 3 FINGS FIRST. I MEEN IT.
    sign:
      names: [crayon, message, bogeyman]
      description: >-
        He is {way} of here. There is a drawing, mostly teeth, and the crayon
        has gone through.
    win: >-
      You put the blanket over your head, switch on the torch, and say firmly
      through the milk that there is no such thing. He goes through his pockets
      for some proof, and has none.
    lose: >-
      You had everything but the {missing}, and he knows the rules as well as
      you do. He gets you by the ankle.
    banes:
      - name: Woollen Blanket
        description: >-
          Nothing has ever been known to get through it, provided that no feet
          stick out.
      - name: Pocket Torch
        names: [flashlight]
        description: >-
          It has read a great many books after lights out.
      - name: Glass of Milk
        description: >-
          It leaves a moustache, which gives you authority.

  - name: Colonel
    floor: ground
    intro: >-
      The Colonel has not been told that the war is over, or which. He holds one
      room against all comers, and takes no prisoners, having nowhere to put
      them.
    checklist: >-
      To stand him down you need:
    ready: >-
      That is the full kit. Not far off, somebody barks, "Who goes there?" and
      sounds almost hopeful.
    lair:
      title: Last Redoubt
      description: >-
        The sofas have been sandbagged, and there is wire round the piano. A
        moustache rises slowly over the parapet. It is followed by an elephant
        gun.
    warning: >-
      A board has been nailed up: THE COLONEL IS {WAY} OF HERE. ADVANCE WITHOUT
      BOTH ITEMS AND BE FIRED UPON.
    sign:
      names: [colonel, nailed board]
      description: >-
        He is {way} of here, and has the range to an inch.
    win: >-
      You wave the flag, and read out the telegram. "Did we win?" says the
      Colonel. You say that it was a long time ago, and he nods, and fades away,
      as they do.
    lose: >-
      "No {missing}? A spy, by gad!" You are given a fair trial, slightly
      afterwards.
    banes:
      - name: White Flag
        description: >-
          It was a pillowcase, and would like to lie down.
      - name: Unopened Telegram
        description: >-
          ALL OVER STOP COME HOME STOP DO STOP STOP.

  - name: Organist
    floor: ground
    intro: >-
      The Organist has been holding the last chord but one since the night he
      died. It is loosening the slates, and everybody's teeth.
    checklist: >-
      To bring him to the end you need:
    ready: >-
      That is all four. The chord wavers, like somebody who has seen the shore.
    lair:
      title: Organ Room
      description: >-
        The pipes go up out of sight, and the noise is so great that it is like
        a kind of furniture. A figure in a cape is lying on the keys with all
        his fingers. He turns his half a face.
    warning: >-
      The floor hums. On a sheet of music is written: THE ORGANIST IS {WAY} OF
      HERE. ENTER WITH ALL FOUR, OR NOT AT ALL (fff).
    sign:
      names: [music, organist]
      description: >-
        He is {way} of here, and does not care for latecomers.
    win: >-
      You stop your ears, set the page before him, sound the fork and bring down
      the baton. It is C major. The silence afterwards is so lovely that he goes
      into it.
    lose: >-
      Without the {missing} you can only stand there. He finds that you make
      quite a good note, and has you fitted between two of the pipes.
    banes:
      - name: Last Page
        description: >-
          It has one chord on it, and a ring from a teacup.
      - name: Tuning Fork
        description: >-
          It hums to itself, the way that people do who know they are right.
      - name: Ebony Baton
        description: >-
          When you lift it, the mice all breathe in.
      - name: Wax Earplugs
        names: [plugs]
        description: >-
          They have been used, but not by anybody with ears.

  - name: Toymaker
    floor: attic
    intro: >-
      The Toymaker replaced himself a piece at a time, as the parts wore out.
      Now he has run short, and has been admiring yours.
    checklist: >-
      To stop his works you need:
    ready: >-
      That is all three. Overhead, something misses a tick.
    lair:
      title: Toymaker's Bench
      description: >-
        Arms and legs hang from the roof, sorted by size. Somebody sits under
        the lamp with a big brass butterfly turning in his back. His head comes
        round, and goes past, and comes round again.
    warning: >-
      A row of wooden blocks spells out: THE TOYMAKER IS {WAY} OF HERE. BRING
      ALL THREE OR BE SPARES.
    sign:
      names: [toymaker, wooden blocks]
      description: >-
        He is {way} of here. The blocks had no more letters, or they would have
        said it more strongly.
    win: >-
      The magnet holds him, the treacle slows him, and the screwdriver finds the
      one screw that was always loose. He runs down in the middle of a bow.
      Inside there is only a very small, very tired boy, who thanks you.
    lose: >-
      For want of the {missing}, you are taken carefully apart. You go back
      together with a piece left over, and say "Mama" when tipped.
    banes:
      - name: Horseshoe Magnet
        description: >-
          It is lucky, and attractive, and knows it.
      - name: Tin of Treacle
        description: >-
          Out of the strong came forth sweetness, but not quickly.
      - name: Long Screwdriver
        description: >-
          It has opened a great many tins of paint, and dreams of its real work.

  - name: Moth
    floor: attic
    intro: >-
      The Moth began on the winter coats, and went on to the carpets, the
      curtains and the curate. It is now about the size of a marquee.
    checklist: >-
      To be rid of it you need:
    ready: >-
      That is all three. A fine grey dust sifts down from the ceiling.
    lair:
      title: Cocoon
      description: >-
        Everything here is soft, and has holes in it, including the light. Two
        huge eyes open on the far wall. They are only the pattern on its wings;
        the real ones are much closer.
    warning: >-
      A notice has been mostly eaten: THE MOTH IS {WAY} OF HERE. TAKE ALL THREE
      THINGS, OR IT WILL H
    sign:
      names: [notice, moth]
      description: >-
        It is {way} of here. The rest of the notice has been digested.
    win: >-
      The camphor gets it off the wall, and the net gets it turned round. Then
      you bowl the paper moon out over the roofs, and it goes after it like a
      lover.
    lose: >-
      You have no {missing}, and you are forty per cent wool. It is quite
      painless, and you let in the light beautifully.
    banes:
      - name: Lump of Camphor
        names: [mothball]
        description: >-
          It smells like the inside of every aunt.
      - name: Butterfly Net
        description: >-
          It is meant more as a gesture.
      - name: Paper Moon
        description: >-
          It would not be make-believe, if something believed in it.

  - name: Head Gardener
    floor: grounds
    intro: >-
      The Head Gardener does not like people walking on his grass, and has found
      that they do very well under it.
    checklist: >-
      To put him to bed you need:
    ready: >-
      That is all three. Outside, a wheelbarrow stops squeaking.
    lair:
      title: Long Border
      description: >-
        The flowers are magnificent, and come in clumps about six feet long. One
        bed has been freshly dug, and has a label ready. What you took for a
        tree straightens its back.
    warning: >-
      A small enamel sign says: THE HEAD GARDENER IS {WAY} OF HERE. KEEP OFF,
      UNLESS CARRYING ALL THREE.
    sign:
      names: [sign, enamel, head gardener]
      description: >-
        He is {way} of here, and has a spot in mind for you, in partial shade.
    win: >-
      You pin the rosette on him, and while he is overcome you uncork the frost
      and let out the slug. He dies back to the ground. It will be years before
      he comes up again.
    lose: >-
      He sees that you have no {missing}, and heels you in. You are at your best
      in late June.
    banes:
      - name: Early Frost
        names: [flask]
        description: >-
          It is kept in a flask, and nips.
      - name: Champion Slug
        description: >-
          It has eaten its way through three Shows, and is looking for a
          challenge.
      - name: Red Rosette
        description: >-
          FIRST PRIZE. He was robbed of it in 1904, by a vicar.

  - name: Huntsman
    floor: grounds
    intro: >-
      The Huntsman rides out every night with a pack of cold hounds. They ran
      out of foxes long ago, and are not proud.
    checklist: >-
      To call off the hunt you need:
    ready: >-
      That is all three. Out in the dark, forty tails go down.
    lair:
      title: The Covert
      description: >-
        The trees stand close, and between them at knee height are a great many
        pairs of lamps. A red coat sits on a tall horse. "We generally give you
        to a count of ten," it says, "nine."
    warning: >-
      There are paw marks everywhere, and a card on a stake: THE HUNTSMAN MEETS
      {WAY} OF HERE. BRING ALL THREE, OR BRING YOUR RUNNING SHOES.
    sign:
      names: [stake, huntsman, paw marks]
      description: >-
        He is {way} of here, and the going is good.
    win: >-
      The herring takes the hounds one way, and the sugar takes the horse
      another. You blow Going Home at what is left, and it touches its cap, and
      goes.
    lose: >-
      With no {missing}, there is nothing for it but to run. They say afterwards
      that you gave them a very nice twenty minutes.
    banes:
      - name: Red Herring
        names: [fish]
        description: >-
          It looks important, and for once it is.
      - name: Sugar Lump
        description: >-
          It has been in a pocket with some string, but a horse will overlook
          that.
      - name: Copper Horn
        description: >-
          It knows only two tunes, and you want the second.

  - name: Drowned Admiral
    floor: cellar
    intro: >-
      The Drowned Admiral has come home, and has brought the sea with him. It is
      rising by a stair a night.
    checklist: >-
      To send him out with the tide you need:
    ready: >-
      That is all three. From below comes a slow bell, and a smell of low water.
    lair:
      title: The Bilges
      description: >-
        Green water stands from wall to wall, and does not trouble to lie flat.
        A cocked hat is coming across it. There is a good deal underneath, and
        most of it has moved in since.
    warning: >-
      Seaweed has been arranged to read: THE DROWNED ADMIRAL LIES {WAY} OF HERE.
      ALL THREE ABOARD, OR ALL HANDS LOST.
    sign:
      names: [seaweed, admiral, drowned admiral]
      description: >-
        He is {way} of here, and is short of crew.
    win: >-
      You give him the rum and the little ship, and while he is climbing in at
      the neck you hook out the plug. He goes round three times, saluting.
    lose: >-
      "No {missing}?" bubbles the Admiral. "Then you'll work your passage." It
      is a long voyage, and all of it is down.
    banes:
      - name: Tot of Rum
        names: [tot]
        description: >-
          It has been round the Horn, and has come back stronger.
      - name: Ship in a Bottle
        names: [ship]
        description: >-
          All her sails are set, and there is a berth made up in the stern.
      - name: Boathook
        names: [hook]
        description: >-
          It is just long enough to reach the plug. There is always a plug.

  - name: Solicitor
    floor: ground
    intro: >-
      The Solicitor came to read the will, and has not yet got to the end of the
      first sentence. Everybody who goes in to ask about it becomes a party.
    checklist: >-
      To wind up the estate you need:
    ready: >-
      That is all four. A dry voice, which you had taken for the plumbing, says
      "notwithstanding", and falters.
    lair:
      title: Muniment Room
      description: >-
        The heirs sit round the table, under a thick fall of dust. At the head
        of it something thin is turning over a page. It looks at the clock, and
        writes down that it has looked at you.
    warning: >-
      A brass plate says: THE SOLICITOR, {WAY} OF HERE. CLIENTS WITHOUT ALL FOUR
      ITEMS ATTEND AT THEIR OWN RISK, IN PERPETUITY.
    sign:
      names: [brass plate, solicitor]
      description: >-
        He is {way} of here. Reading this plate has cost you six and eightpence.
    win: >-
      You cut the tape, produce the later will, and pay him his guinea. Then you
      put the full stop on the table. He looks at it for a long moment, and is
      concluded.
    lose: >-
      "In the absence of the {missing}," says the Solicitor, "we had better
      begin again." Somebody moves up to make room.
    banes:
      - name: Later Will
        description: >-
          "Being of sound mind, I have spent it."
      - name: Tape Snips
        description: >-
          They are pink to the hinges with old red tape.
      - name: Golden Guinea
        description: >-
          It is a pound, with a shilling on top for having been to a good
          school.
      - name: Full Stop
        names: [dot]
        description: >-
          Small, black, and surprisingly heavy.

  - name: Reflection
    floor: upstairs
    intro: >-
      The Reflection got out while a mirror was being moved, and has been trying
      people on ever since. It would like one that it can keep.
    checklist: >-
      To put it back you need:
    ready: >-
      That is all three. In every window, your face looks suddenly worried.
    lair:
      title: Mirror Room
      description: >-
        There are mirrors on all sides, and you are not in any of them. You are
        over there, by the fireplace, with your parting on the wrong side. You
        look so pleased to see you.
    warning: >-
      There is writing on the wall, backwards. It comes out as: THE REFLECTION
      IS {WAY} OF HERE. HAVE ALL THREE, OR IT WILL HAVE YOU.
    sign:
      names: [writing, backwards writing]
      description: >-
        It is {way} of here. It wrote this itself, as it does whatever you
        would.
    win: >-
      You soap the mirrors, all but the little one in your hand, and it dives
      for that. You snap it shut in the velvet. It may be a while before you can
      do your hair.
    lose: >-
      It has no {missing} either, but then it does not need one. It walks out,
      and is kind to your friends, and you see it now and then when it cleans
      its teeth.
    banes:
      - name: Cake of Soap
        description: >-
          It is the hard yellow kind, which nothing has ever been seen in.
      - name: Powder Compact
        description: >-
          The little mirror in the lid is empty, and has a TO LET sign.
      - name: Black Velvet
        description: >-
          A yard of it. It is like holding a piece of having your eyes shut.

  - name: Baby
    floor: attic
    intro: >-
      The Baby was left on the step one night by somebody with hooves, and has
      not been got down since. It is a hundred and four, and overtired.
    checklist: >-
      To get it to sleep you need:
    ready: >-
      That is all three. The howling overhead stops for a hiccup.
    lair:
      title: Night Nursery
      description: >-
        The cot has been reinforced with railway line. Bits of nursemaid's apron
        hang from the mobile. Two fists take hold of the bars, and a face comes
        up between them like a bad moon.
    warning: >-
      A note has been pinned up with a nappy pin: THE BABY IS {WAY} OF HERE. DO
      NOT GO IN WITHOUT ALL THREE. I HAVE GONE TO MY SISTER'S.
    sign:
      names: [pin, nappy pin, baby]
      description: >-
        It is {way} of here, and it is teething. It has been through four sets.
    win: >-
      You give it the gripe water and the rabbit, and start on the lullaby. By
      the ninth verse there is only a small, warm, ordinary snore. You leave on
      your hands and knees.
    lose: >-
      It wants its {missing}. It picks you up instead, and finds that you
      rattle.
    banes:
      - name: Gripe Water
        description: >-
          The old recipe, which would stun a bishop.
      - name: Chewed Rabbit
        names: [bunny]
        description: >-
          It has one ear and no illusions. No other rabbit will do.
      - name: Old Lullaby
        names: [song]
        description: >-
          It is written on a bib. The words are about falling out of a tree.

  - name: Late Guest
    floor: ground
    intro: >-
      The Late Guest has been just going since a dinner party in 1931. His hosts
      have died, one at a time, of not looking at the clock.
    checklist: >-
      To get him out of the door you need:
    ready: >-
      That is all three. Through the wall, a voice says, "Which reminds me," and
      for once is not reminded.
    lair:
      title: Small Sitting Room
      description: >-
        The fire went out long ago, and two skeletons sit on the very edge of
        the sofa, smiling. A comfortable shape stands on the hearthrug. "Ah," it
        says, "now you won't have heard this one."
    warning: >-
      A napkin has been pushed out under the door: THE LATE GUEST IS {WAY} OF
      HERE. BRING ALL THREE. DO NOT ASK HIM ABOUT PORTUGAL.
    sign:
      names: [napkin, guest, late guest]
      description: >-
        He is {way} of here. The writing trails off into a yawn.
    win: >-
      You have him into the overcoat and under the bowler before he can draw
      breath, and you blow for a cab. "Is that the time?" he says, and it is,
      and it all catches up with him at once.
    lose: >-
      "Can't go without my {missing}," he says, and sits down again. "Now,
      Portugal."
    banes:
      - name: Damp Overcoat
        names: [coat]
        description: >-
          You have only to hold it up by the shoulders, and look bright.
      - name: Bowler Hat
        description: >-
          It has been handed to him eleven times, and he has always found
          somewhere to put it down.
      - name: Cab Whistle
        description: >-
          One blast for a four-wheeler, two for a hansom, three for a hearse.

  - name: Snowman
    floor: grounds
    intro: >-
      The Snowman was built in the great frost, by children who gave him a cross
      face for a joke. He has not allowed a spring since.
    checklist: >-
      To bring on the thaw you need:
    ready: >-
      That is all three. Somewhere outside, something drips.
    lair:
      title: North Lawn
      description: >-
        The snow is blue and hard, and rings underfoot. A number of smaller
        snowmen stand about, in real hats, with their arms up. The big one has
        no feet, and you did not see him move.
    warning: >-
      Traced in the rime is a warning: THE SNOWMAN IS {WAY} OF HERE. BRING ALL
      THREE, OR WRAP UP FOR GOOD.
    sign:
      names: [rime, snowman]
      description: >-
        He is {way} of here. The last few letters were done with a stiff finger.
    win: >-
      You plant the snowdrop, set off the cuckoo, and show him the calendar. He
      had no idea. By the end there are only some bits of coal, lying in a
      curve, the right way up.
    lose: >-
      With no {missing}, it is still January. He pats you into shape, and finds
      you a carrot.
    banes:
      - name: First Snowdrop
        names: [flower]
        description: >-
          It has come up through worse than him.
      - name: Clockwork Cuckoo
        description: >-
          It is always the first, and people write to the papers.
      - name: Tear-off Calendar
        description: >-
          Somebody has been keeping it up, in secret, at great risk.
