# Locks, and what opens them. A house has at most one of each kind.
#
# key, light  whoever holds the "key" walks through, and is then told "done"
# gift, tool  "do" uses the "key" up, and opens the way
# lever       "do" at the "far" part opens the way
# word        the "far" part teaches one of "words", which "do" speaks;
#             "wrong" refuses any other
# box         like a gift or a tool, but it holds an item and bars no way
#
# "sight" follows the room's description, so it must be true both before and
# after. "else" says what is wanted, and "after" is how things look once it is
# done. With no "floors", a part may be anywhere indoors. {way} is the barred
# direction, which may be up or down, and {room} is where the lock is.
locks:
  - kind: key
    names: [baize door, door, keyhole]
    sight: >-
      A baize door, once green, stands in the way {way}.
    description: >-
      It was put up so that the family need not hear the servants. The keyhole
      is edged with brass.
    else: >-
      The baize door is locked, without a sound. It wants a brass key.
    done: >-
      Behind you, the Brass Key has turned so softly that you feel you should
      have tipped it.
    after: >-
      It opens and shuts for you like a held breath.
    key:
      name: Brass Key
      description: >-
        Worn thin by a housekeeper's thumb. It still jingles, all by itself, out
        of habit.

  - kind: light
    names: [darkness, dark]
    sight: >-
      A darkness has settled across the way {way}, and is not the kind that eyes
      get used to.
    description: >-
      You put in an arm, and have to feel about for it. A candle would do.
    else: >-
      You take one step into the darkness, and it hands you back. You need a
      candle.
    done: >-
      The darkness drew in its feet to let the Stub of Candle by.
    after: >-
      It keeps just outside the candlelight, pretending that it was leaving
      anyway.
    key:
      name: Stub of Candle
      names: [stub]
      description: >-
        It has been about to go out for sixty years.

  - kind: gift
    creature: Mastiff
    names: [mastiff, dog]
    floors: [cellar, ground, upstairs, grounds]
    sight: >-
      Most of a mastiff lies beside the way {way}. You can see the floor through
      the rest.
    description: >-
      He has been dead for years, and nobody has had the heart to tell him. His
      bowl says BONE, PLEASE.
    talk: >-
      He looks at you, and at his bowl, and at you. It is a bone that he wants.
    else: >-
      The mastiff rises, and there is a good deal more of him. He might be given
      a bone.
    do: [give bone to mastiff, feed mastiff, throw bone]
    done: >-
      He takes the bone gently, and it drops straight through. He is delighted,
      and takes it again. The way {way} is clear.
    after: >-
      He is busy with his bone. It will last him for ever.
    key:
      name: Marrow Bone
      description: >-
        Beef, you are almost sure.

  - kind: tool
    names: [planks, plank, nails]
    sight: >-
      Somebody has been at the way {way} with planks and nails.
    description: >-
      The nails were driven in from this side, and have been pushed halfway out
      from the other. A crowbar would finish the job.
    else: >-
      The planks are nailed fast. With a crowbar, you could prise them off.
    do: [prise planks, remove planks, pull planks, break planks, move planks]
    done: >-
      The planks come away with a shriek, which goes on for a little after they
      have. You leave the crowbar holding the last one up.
    after: >-
      The planks hang loose, and the way {way} is open.
    key:
      name: Crowbar
      names: [bar, jemmy]
      description: >-
        Cold iron, with a hooked beak. It says "Caw", but only under strain.

  - kind: lever
    names: [grille, bars, chain]
    sight: >-
      An iron grille hangs in the way {way}, on a chain that runs off through
      the wall.
    description: >-
      There is no lock. The chain must go to a lever, in some other room.
    else: >-
      The grille is down, and will not be lifted. Its chain runs off to a lever
      somewhere else.
    after: >-
      The grille is up, and trembling with the effort.
    far:
      names: [lever, chain]
      sight: >-
        A long lever stands out of the floor, at the end of a chain.
      description: >-
        The plate says {room}, and under that, PULL, and under that, WELL, GO
        ON.
      do: [pull lever, push lever, move lever, pull chain]
      done: >-
        The chain runs away through the walls like a rat in armour. Far off in
        the {room}, a grille goes up.
      after: >-
        The lever has done all that it is going to. The grille in the {room} is
        up.

  - kind: word
    names: [knocker, door, face]
    words: [marmalade, perambulator, antimacassar, gooseberry]
    sight: >-
      The door on the way {way} has no handle, only a knocker with a face.
    description: >-
      Its lips move round the ring. It is waiting for you to say a word, which
      it once saw stitched on a sampler.
    else: >-
      "Paffword," says the knocker, round its ring. "No gueffing. Go and read
      the fampler, and then fay it."
    wrong: >-
      "Falfe," says the knocker. "It if on the fampler, ftitched quite
      plainly. Go and fee."
    do: ["say {word}", "say {word} to knocker"]
    done: >-
      "Thatf the one," says the knocker, and the door swings open. "I can never
      fay it myfelf."
    after: >-
      "Paff, friend," says the knocker.
    far:
      names: [sampler, stitches]
      sight: >-
        A sampler hangs here, with something to read in its stitches.
      description: >-
        Cross-stitch, and some of it furious.
      do: [read sampler, look at sampler]
      done: >-
        BLESS THIS HOUSE, it says, AND SAY {WORD} TO THE KNOCKER. Jane, aged 9,
        aged 9, aged 9.
      after: >-
        BLESS THIS HOUSE, it says, AND SAY {WORD} TO THE KNOCKER.

  - kind: key
    names: [iron door, door, keyhole]
    floors: [cellar, ground, attic]
    sight: >-
      An iron door is set in the way {way}, and sweats.
    description: >-
      It is studded with rivets, and somebody has tried to scratch a window on
      it. The keyhole is red with rust.
    else: >-
      The iron door is locked. It would take a rusty key, to match.
    done: >-
      The Rusty Key went round with a scream, and the iron door seemed the
      better for it.
    after: >-
      It hangs open, getting its breath back.
    key:
      name: Rusty Key
      description: >-
        It leaves a red mark on your palm, in the shape of a slightly different
        key.

  - kind: key
    names: [white door, door, keyhole]
    sight: >-
      A narrow white door stands in the way {way}, with a keyhole like a
      nostril.
    description: >-
      It is not painted. It is just that colour, and has a seam down it like a
      shin. Only a skeleton key would suit.
    else: >-
      The white door is locked, and rattles. It wants a skeleton key.
    done: >-
      The Skeleton Key crooked itself in the lock, and the white door clicked
      like a knee.
    after: >-
      It swings loosely in its socket.
    key:
      name: Skeleton Key
      names: [finger]
      description: >-
        It has three joints, and beckons.

  - kind: key
    names: [gate, padlock]
    floors: [grounds, cellar]
    sight: >-
      A tall gate stands in the way {way}, with a padlock shaped like a heart.
    description: >-
      The ironwork is all lovers' knots, pulled very tight. The padlock wants a
      silver key, and has been let down before.
    else: >-
      The gate is padlocked. Only a silver key will move it.
    done: >-
      The padlock took one look at the Silver Key, and broke.
    after: >-
      The gate stands open. The padlock says that it is fine.
    key:
      name: Silver Key
      description: >-
        It has been worn next to somebody's skin, and has not yet cooled.

  - kind: key
    names: [painted door, door, painting]
    floors: [ground, upstairs, attic]
    sight: >-
      The door on the way {way} is only painted on, though very well.
    description: >-
      The artist has thought of everything but the handle. There is a small
      square hole, where a doorknob could go.
    else: >-
      You walk into the painted door. If it had a doorknob, it might be
      persuaded.
    done: >-
      You had only to hold up the China Doorknob, and the painted door was too
      polite not to open.
    after: >-
      It is now a painting of an open door, and you try not to think about it as
      you go through.
    key:
      name: China Doorknob
      names: [knob, handle]
      description: >-
        White, with rosebuds. It turns a little in your pocket, whenever you
        pass a wall.

  - kind: key
    names: [turnstile, slot]
    floors: [cellar, ground, upstairs, attic, grounds]
    sight: >-
      A turnstile has been put across the way {way}, from when the house was
      open to the public.
    description: >-
      ADULTS, BY TICKET. CHILDREN, BY TICKET. THE DEPARTED, FREE. The counter
      shows 4,012 in and 9 out.
    else: >-
      The turnstile digs you in the stomach. You need a ticket.
    done: >-
      The turnstile bit a corner off your Yellow Ticket, and chewed it as you
      went through.
    after: >-
      It knows you now, and only nips.
    key:
      name: Yellow Ticket
      description: >-
        ADMIT ONE, it says, and on the back, GO ON, ADMIT IT.

  - kind: light
    names: [shadows, shadow]
    floors: [cellar, ground, upstairs, attic, grounds]
    sight: >-
      Shadows are heaped in the way {way}, where their owners left them.
    description: >-
      They are three or four deep, and some still have their hats on. A storm
      lantern would shift them.
    else: >-
      The shadows close ranks, and your own starts to go over to them. You need
      a storm lantern.
    done: >-
      The shadows got behind things as the Storm Lantern came through, and were
      ashamed.
    after: >-
      They are lying flat, and pointing away from you.
    key:
      name: Storm Lantern
      names: [lamp]
      description: >-
        There is a very small storm in it. The lightning is nearly continuous.

  - kind: light
    names: [fog, mist]
    floors: [grounds, cellar]
    sight: >-
      A fog stands in the way {way}, with its arms folded.
    description: >-
      It came up from the marsh for one night, years ago. Small green lights
      might find a way through, such as glow-worms.
    else: >-
      You walk into the fog for some time, and come out here. You need a light
      to follow: glow-worms, say.
    done: >-
      The Jar of Glow-worms knew the way through the fog, and only argued once.
    after: >-
      It has a neat green tunnel through it, and is sulking.
    key:
      name: Jar of Glow-worms
      names: [jar, worms, glowworms]
      description: >-
        They are spelling something, but it is only a grievance.

  - kind: light
    names: [night, piece of night]
    floors: [upstairs, attic, ground]
    sight: >-
      A piece of the night has got in, and is lying across the way {way}.
    description: >-
      There are two or three stars in it, and an owl. What it needs is a bit of
      bottled daylight.
    else: >-
      It is miles deep, and you can hear wolves. You will not cross that night
      without some daylight.
    done: >-
      You eased the cork of the Bottled Daylight, and crossed the night at about
      ten past six on a June morning.
    after: >-
      It has gone grey at the edges, and a bird has started.
    key:
      name: Bottled Daylight
      names: [bottle]
      description: >-
        Put up in August 1911, with a wasp.

  - kind: gift
    creature: Footman
    names: [footman, servant]
    floors: [ground, upstairs]
    sight: >-
      A footman is posted at the way {way}, correct in every detail up to the
      collar.
    description: >-
      Powdered wig, white stockings, and a gap between the wig and the collar.
      One glove is held out behind him, cupped for a shilling.
    talk: >-
      "The family is not at home," says the gap. "It might be at home for a
      shilling."
    else: >-
      The footman is somehow in front of you. He coughs, and his glove hints
      that you might give him a shilling.
    do: [give shilling to footman, tip footman, pay footman, bribe footman]
    done: >-
      He bites the shilling, you cannot see how. "The way {way}, sir or madam,"
      he says, and stands aside.
    after: >-
      He inclines his wig. You are a person of quality, up to a shilling.
    key:
      name: Bent Shilling
      names: [coin]
      description: >-
        The king's head is looking over its shoulder.

  - kind: gift
    creature: Small Girl
    names: [girl, child, small girl]
    floors: [ground, upstairs, attic, grounds]
    sight: >-
      A small girl in a nightgown sits beside the way {way}, a few inches above
      the ground.
    description: >-
      She has been crying for so long that it has worn two grooves. One arm is
      crooked round the place where a rag doll goes.
    talk: >-
      "I've lost my doll," she says. "Nobody's going anywhere until I have her.
      I can scream, you know."
    else: >-
      The girl opens her mouth, and goes on opening it. You step back. You had
      better give her back her doll.
    do: [give doll to girl, return doll]
    done: >-
      "There you are, Mrs Bones," she says. "You're in such trouble." She draws
      in her feet to let you go {way}.
    after: >-
      She is telling the doll what happens to people who wander off. You try not
      to listen.
    key:
      name: Rag Doll
      names: [dolly]
      description: >-
        It has button eyes and a stitched mouth, and was making for the coast.

  - kind: gift
    creature: Raven
    names: [raven, bird]
    floors: [cellar, ground, upstairs, attic, grounds]
    sight: >-
      A raven the size of a coal scuttle is perched over the way {way}.
    description: >-
      It has collected eleven bright things, and laid them out with a gap. The
      gap is the shape of a monocle.
    talk: >-
      "Nevermore," it says. "Sorry. Habit. Have you got a monocle?"
    else: >-
      The raven takes a professional look at your eye. It would settle for a
      monocle, if you gave it one.
    do: [give monocle to raven, feed raven]
    done: >-
      It screws the monocle in, and looks at you. "Good heavens," it says, "I
      thought you were a worm. Do go {way}."
    after: >-
      It is reading the small print on a beetle.
    key:
      name: Gold Monocle
      names: [eyeglass]
      description: >-
        It fell out in astonishment, and the astonishment is still in it.

  - kind: gift
    creature: Great-Aunt
    names: [aunt, great-aunt, lady]
    floors: [ground, upstairs, grounds]
    sight: >-
      Somebody's great-aunt has been parked beside the way {way}, in a bath
      chair.
    description: >-
      She was brought out for the air in 1926. She has a stick, a good reach,
      and a hand cupped where her ear trumpet should be.
    talk: >-
      "WHAT?" she says. "IT IS NO USE MUMBLING. FETCH MY TRUMPET."
    else: >-
      You say "Excuse me". "WHAT?" says the aunt, and bars the way with her
      stick. You must give her an ear trumpet.
    do: [give trumpet to aunt, give ear trumpet to aunt]
    done: >-
      She plugs it in, and you say "Excuse me". "There is no need to shout," she
      says, and reverses. The way {way} is clear.
    after: >-
      She is listening to what was said about her at the funeral.
    key:
      name: Ear Trumpet
      description: >-
        It is full of things that people said years ago, and they trickle out if
        you tip it.

  - kind: gift
    creature: Spider
    names: [spider, web]
    floors: [cellar, attic, grounds]
    sight: >-
      A spider in a shawl has made her home in the way {way}.
    description: >-
      She is as big as an armchair, and has run out of thread halfway through a
      sock. She would do a good deal for some grey yarn.
    talk: >-
      "Eight feet, dear, and forty children," she says. "You wouldn't have any
      yarn? Only otherwise I shall have to unravel you."
    else: >-
      The spider puts out a leg, and feels the quality of your jersey. You had
      better give her some yarn.
    do: [give yarn to spider, feed spider]
    done: >-
      "Oh, that's a nice ply," she says, and hitches up her web so that you can
      go {way}.
    after: >-
      She is turning four heels at once, and cannot talk.
    key:
      name: Hank of Yarn
      names: [hank]
      description: >-
        It is a long one, and nobody believes it.

  - kind: gift
    creature: Skeleton
    names: [skeleton, sentry]
    floors: [cellar, attic, grounds, ground]
    sight: >-
      A skeleton does sentry duty at the way {way}, with a pike and a draughty
      look.
    description: >-
      He is shivering so hard that he sounds like a tray of spoons. What he
      needs is a muffler.
    talk: >-
      "G-goes right through you, d-doesn't it?" he says. "I'd d-desert for a
      muffler."
    else: >-
      "H-halt," says the skeleton, and lowers his pike. He might look the other
      way, if you gave him a muffler.
    do: [give muffler to skeleton, put muffler on skeleton]
    done: >-
      He winds it round and round, right over the eye sockets. "Who goes {way}?"
      he says happily. "No idea."
    after: >-
      He has stopped rattling, and may be asleep.
    key:
      name: Striped Muffler
      names: [scarf]
      description: >-
        Nine feet long. Whoever knitted it was waiting for news.

  - kind: tool
    names: [brambles, bramble, thorns]
    floors: [grounds]
    sight: >-
      Brambles have been busy in the way {way}.
    description: >-
      There are bits of several princes in them, mostly cloak. It is a job for
      shears.
    else: >-
      The brambles take you by the sleeve, the hair and the ear. You could cut
      them, with shears.
    do: [cut brambles, prune brambles, clear brambles, trim brambles]
    done: >-
      The shears leap out of your hands and go in like a terrier. You can hear
      them for some time, getting further off.
    after: >-
      There is a ragged arch through the brambles, and the way {way} is open.
    key:
      name: Garden Shears
      names: [clippers, scissors]
      description: >-
        They open and close a little when they smell a hedge.

  - kind: tool
    names: [icicles, icicle]
    sight: >-
      Icicles have grown down over the way {way}, where somebody once made a
      remark.
    description: >-
      It must have been very cutting. A warming pan would melt them, though it
      cannot be unsaid.
    else: >-
      The icicles are as thick as bars. You could melt them, with a warming pan.
    do: [melt icicles, warm icicles, thaw icicles, break icicles, heat icicles]
    done: >-
      You hang the pan among them. They run, and the remark comes out: "Is that
      what you are wearing?"
    after: >-
      There is only a fringe left, and the way {way} is open.
    key:
      name: Warming Pan
      description: >-
        The coals in it are from a fire that went out in another century, and
        have not heard.

  - kind: tool
    names: [rusty door, door, hinges, hinge]
    floors: [cellar, ground, upstairs, attic, grounds]
    sight: >-
      The door on the way {way} has great curled hinges, brown with rust.
    description: >-
      It is not locked. It has been saving up a creak for so long that it has
      seized. The hinges need an oil can.
    else: >-
      The door gives an eighth of an inch, and says "Ee". You could oil the
      hinges, with an oil can.
    do: [oil hinges, oil door, grease hinges, pour oil on hinges]
    done: >-
      You empty the can. The door gathers itself for the creak of a lifetime,
      and opens in perfect silence.
    after: >-
      It stands open, a broken door.
    key:
      name: Oil Can
      names: [oilcan]
      description: >-
        It goes "pok" when you press it, and then, more quietly, when you do
        not.

  - kind: tool
    names: [cobweb, dust]
    floors: [cellar, upstairs, attic]
    sight: >-
      Generations of cobweb have been hung across the way {way}.
    description: >-
      It is as thick as felt, and a housemaid's cap is caught halfway in. It
      needs a feather duster, and no mercy.
    else: >-
      The cobweb receives you like a mattress. You could dust it away, with a
      feather duster.
    do: [dust cobweb, sweep cobweb, clear cobweb, remove cobweb, brush cobweb, cut cobweb]
    done: >-
      You twirl, and it all winds on like candy floss. Something takes the
      duster from you, and carries it off to eat.
    after: >-
      A few grey rags are left, and the way {way} is open.
    key:
      name: Feather Duster
      description: >-
        It was an ostrich, and still tries to get its head into things.

  - kind: lever
    names: [bookcase]
    floors: [ground, upstairs]
    sight: >-
      A bookcase stands in the way {way}, on a curved scratch in the floor.
    description: >-
      The books are all called Nothing Behind Here, in twelve volumes. A wire
      runs from the top, towards a candlestick in some other room.
    else: >-
      The bookcase is plainly a door, but does not open from here. In such
      houses there is always a candlestick to pull, somewhere else.
    after: >-
      It has swung aside, and is trying to look as if it had always been there.
    far:
      names: [candlestick, sconce]
      sight: >-
        A candlestick is screwed to the wall, and is bright with being pulled.
      description: >-
        It has a hinge. It could hardly be more obvious if it winked.
      do: [pull candlestick, turn candlestick, move candlestick, push candlestick, get candlestick]
      done: >-
        It tips forward with a clunk. Away in the {room}, a bookcase says "Oh,
        very well", and swings aside.
      after: >-
        The candlestick hangs its head. The bookcase in the {room} is open.

  - kind: lever
    names: [double doors, doors, door]
    floors: [ground, upstairs]
    sight: >-
      Double doors stand in the way {way}, of the kind that are opened for one.
    description: >-
      They have no handles, as the family never learned how. One rings for
      somebody, with a bell-pull in another room.
    else: >-
      The double doors wait to be opened by a servant. There must be a bell-pull
      somewhere.
    after: >-
      They are being held open, by somebody whose arms are getting tired.
    far:
      names: [bell-pull, bellpull, tassel]
      sight: >-
        A bell-pull hangs here, with a tassel like a small drowned dog.
      description: >-
        It is embroidered with the words {room}. You have only to pull it.
      do: [pull bell-pull, ring bell-pull, pull tassel, ring bell, pull bell]
      done: >-
        Slow feet pass through the room, and through you, and away. In the
        {room}, a pair of doors is flung open.
      after: >-
        You have rung once, and the doors in the {room} are open. Twice would be
        remembered.

  - kind: lever
    names: [torrent, culvert]
    floors: [cellar, grounds]
    sight: >-
      A culvert opens beside the way {way}, and has worn a deep bed across it.
    description: >-
      A torrent is pouring out of it, with now and then a hat. There must be a
      stopcock somewhere.
    else: >-
      The torrent would have you in the sea by morning. Somewhere there is a
      stopcock to turn.
    after: >-
      It is down to a dribble, and a fish is walking home.
    far:
      floors: [cellar, ground, grounds]
      names: [stopcock, valve]
      sight: >-
        A stopcock sticks up here, as big as a ship's wheel.
      description: >-
        The tag says {room}: TURN OFF WHEN NOT DROWNING.
      do: [turn stopcock, close stopcock, turn off stopcock, turn valve]
      done: >-
        It goes round with a groan. Over in the {room}, a roaring that you had
        stopped noticing stops.
      after: >-
        It is off as far as it goes. You can cross in the {room}.

  - kind: lever
    names: [dancers, couples]
    floors: [ground, upstairs, attic, grounds]
    sight: >-
      Some pale dancers have spilled out of a party, and haunt the way {way}.
    description: >-
      They go round and round, all elbows, to a tune from another room. They
      will not sit down until somebody stops the gramophone.
    else: >-
      You are whirled round twice, trodden on, and put back. Somewhere there is
      a gramophone to be stopped.
    after: >-
      They are sitting along the side with their shoes off, blessing you.
    far:
      names: [gramophone, record]
      sight: >-
        A gramophone stands here, with a horn like a great black lily.
      description: >-
        The record has been stuck in one groove since the Armistice. Anybody
        with fingers could stop it.
      do: [stop gramophone, turn off gramophone, stop record, lift needle, break record, remove record]
      done: >-
        You lift the needle. From the {room} comes the sound of eleven couples
        falling over.
      after: >-
        It is silent, and the dancers in the {room} are sitting this one out.

  - kind: word
    names: [stone lion, lion]
    floors: [ground, grounds, cellar]
    words: [Tiddles, Mopsy, Buttons, Pudding]
    sight: >-
      A stone lion has got down off something, and settled beside the way {way}.
    description: >-
      He moves for nobody who cannot say his name. There is a pale band round
      his neck, where he has slipped his collar.
    else: >-
      The lion puts out a paw, with a noise like a quarry. You must read his
      name on his collar, wherever that is, and say it.
    wrong: >-
      The lion looks behind him, to see who that might be. His own name is on
      his collar, wherever he left it.
    do: ["say {word}", "say {word} to lion", "call {word}"]
    done: >-
      The lion looks round to see if anybody heard. Then he rolls over, and the
      way {way} is clear.
    after: >-
      He is on his back, purring like a millstone.
    far:
      floors: [cellar, ground, upstairs, attic, grounds]
      names: [collar, tag]
      sight: >-
        A stone collar has been dropped here, with a tag that you could read.
      description: >-
        It would go round a barrel.
      do: [read collar, look at collar, get collar]
      done: >-
        It is too heavy to lift. The tag says, I AM A LION. IF I AM IN THE WAY,
        SAY {WORD}.
      after: >-
        The tag says, I AM A LION. IF I AM IN THE WAY, SAY {WORD}.

  - kind: word
    names: [speaking tube, tube, door]
    floors: [cellar, ground, upstairs, attic]
    words: [kedgeree, blancmange, rissoles, tapioca]
    sight: >-
      A speaking tube hangs by the door on the way {way}, breathing.
    description: >-
      Somebody at the other end works the bolt, for anyone who can say what is
      for dinner. There would be a menu about, somewhere.
    else: >-
      "Staff only," says the tube. "If you're staff, you'll have read the menu.
      Say what's for dinner."
    wrong: >-
      "We should be so lucky," says the tube. "Go and read the menu."
    do: ["say {word}", "say {word} to tube"]
    done: >-
      "Again?" says the tube, and a long sigh stirs your hair. The door is
      unbolted.
    after: >-
      The door is open. The tube is muttering about giving notice.
    far:
      names: [menu, slate]
      sight: >-
        A menu has been propped up here, where anyone might read it.
      description: >-
        It is on a slate.
      do: [read menu, look at menu, get menu]
      done: >-
        Monday, {word}. Tuesday, {word}. All Eternity, {word}. At the foot it
        says, "If the tube asks, say {word}."
      after: >-
        It is still {word}. If the tube asks, say so.

  - kind: word
    names: [door of leaves, leaves, door]
    floors: [upstairs, attic, cellar]
    words: [lumbago, parsnip, galoshes, Wednesday]
    sight: >-
      A door made of the leaves of old books stands in the way {way}.
    description: >-
      One sentence runs all over it, and stops short of the last word. The rest
      must be in a diary somewhere, for you to read and say.
    else: >-
      The door rustles: "And the thing that I have always feared most is..." You
      must find the diary, read the last word, and say it.
    wrong: >-
      The door tries it at the end of the sentence, and is not frightened at
      all. The right word is in the diary.
    do: ["say {word}", "say {word} to door"]
    done: >-
      "...{word}," agrees the door, with a full stop, and falls open at the
      place.
    after: >-
      It lies open, with its spine cracked.
    far:
      names: [diary, journal]
      sight: >-
        A diary has been left here, with one page in it to read.
      description: >-
        It is marked PRIVATE, hopefully.
      do: [read diary, look at diary, open diary, get diary]
      done: >-
        The rest has been torn out to make a door. The last page has one word,
        pressed very hard: {WORD}. You could say it to the door.
      after: >-
        The word is still {WORD}, and no less dreadful.

  - kind: box
    names: [strongbox]
    sight: >-
      A strongbox has been put down here, by somebody who could go no further.
    description: >-
      It is bound with iron, and has a very small keyhole. A tiny key would
      unlock it.
    else: >-
      The strongbox is locked, and something slides about inside. It needs a
      tiny key.
    do: [unlock strongbox, open strongbox]
    done: >-
      The lock swallows the key, and thinks, and the lid comes up.
    after: >-
      It is empty, and feels much better.
    key:
      name: Tiny Key
      description: >-
        You keep thinking that you have lost it, and so does it.

  - kind: box
    names: [jack-in-the-box, jack]
    floors: [ground, upstairs, attic]
    sight: >-
      A jack-in-the-box sits in the middle of the floor, keeping very still.
    description: >-
      He has got something in there with him. There is a hole in the side, where
      a tin crank would wind it.
    else: >-
      The lid is tight, and somebody under it giggles. You could wind it, with a
      tin crank.
    do: [wind jack-in-the-box, open jack-in-the-box, wind jack, open jack, turn crank]
    done: >-
      It plays "Pop Goes the Weasel" up to the pop, and stops. Then somebody
      taps you on the shoulder, and hands you this.
    after: >-
      The box is empty. You wonder where he is now.
    key:
      name: Tin Crank
      description: >-
        A little bent handle, with a red wooden knob and a nasty sense of
        timing.

  - kind: box
    names: [mound, earth]
    floors: [grounds, cellar]
    sight: >-
      There is a mound here, too short to be anything to worry about.
    description: >-
      A lolly stick at one end says NOT HERE. With a spade, you could dig.
    else: >-
      The mound is packed hard. You could dig it up, with a spade.
    do: [dig mound, dig, open mound, search mound]
    done: >-
      Two feet down, a hand passes this up to you, takes the spade, and starts
      filling in.
    after: >-
      It has been patted flat from below.
    key:
      name: Short Spade
      names: [shovel]
      description: >-
        It will not be called anything else.

  - kind: box
    creature: Monkey
    names: [monkey, ape]
    floors: [ground, upstairs, attic, grounds]
    sight: >-
      A stuffed monkey in a fez has got out of its glass dome, and sits here.
    description: >-
      It is hiding something behind its back, and leaking a little sawdust. It
      would swap for a wax banana.
    talk: >-
      It shows you a corner of something that you need. Then it peels an
      imaginary banana, and looks at you.
    else: >-
      The monkey bares its wire. You might give it a banana.
    do: [give banana to monkey, feed monkey, swap banana]
    done: >-
      It has waited a long time for food of its own kind. It drops what it was
      holding, and you catch it.
    after: >-
      It is eating the banana, and the banana is lasting well.
    key:
      name: Wax Banana
      description: >-
        There is one set of tooth marks in it, and they look disappointed.

  - kind: box
    names: [parcel, string, knots]
    floors: [cellar, ground, upstairs, attic, grounds]
    sight: >-
      A parcel has been delivered here, addressed to The Survivor.
    description: >-
      It is done up in tarred string, by somebody who loved knots. You could cut
      it open with a penknife.
    else: >-
      The string tightens as you pick at it. You could open the parcel with a
      penknife.
    do: [open parcel, cut string, cut parcel, unwrap parcel, untie string]
    done: >-
      The string parts, and makes off with the knife. Inside are eleven layers
      of paper, a forfeit, and this.
    after: >-
      There is nothing left but brown paper, slowly folding itself up for next
      time.
    key:
      name: Pearl Penknife
      names: [knife]
      description: >-
        It has a blade, a smaller blade, and a thing for getting horses out of
        stones.
