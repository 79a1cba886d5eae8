# Locks, and what opens them. A house has at most one of each kind.
#
# key, light  whoever holds the "key" walks through, and is then told "done"
# gift, tool  "do" uses the "key" up, and opens the way
# lever       "do" at the "far" part opens the way
# word        the "far" part teaches one of "words", which "do" speaks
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
