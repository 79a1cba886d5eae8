# What wandering souls ask for. A player's soul asks for one step that follows from how it
# died, most often one from what it carried, and one from its last words. A step with no
# "at" is done where the life ended, or as near to that as is safe.
steps:
  - for: barn
    do: [follow the footprints, follow prints, find footprints]
    ask: >
      "I left some footprints in {place}," says the soul of {name}, "and they all go one way.
      It looks so untidy. I should like to walk them back."
    done: >
      You find the right ones, and the soul of {name} treads them backwards, heel to toe, with
      its arms out. There is now one more pair that comes back than the barn had counted on.
    story: It walked its own footprints back out of {place}.
  - for: barn
    do: [shake fist at the barn, shake fist, curse the barn]
    ask: >
      "I never got to tell that barn what I thought of it," says the soul of {name}. "Take me
      as far as {place}. You will have to do the fist, as mine does not show."
    done: >
      You shake your fist, and the soul of {name} supplies the words. They take some time.
      Several hundred birds open their beaks, and think better of it.
    story: From {place} it told the barn exactly what it thought, and was not interrupted.
  - for: barn
    do: [count to five, count to 5, count]
    ask: >
      "One, two, three, four, five, and then that other number," says the soul of {name}. "It
      goes round and round. If I could stand in {place} and hear somebody stop in time..."
    done: >
      You count to five, and stop. The silence where the next number goes is the best thing that
      the soul of {name} has ever heard, and it asks for it twice.
    story: It stood in {place} and heard someone count to five and stop.
  - for: barn
    do: [carve a warning, carve warning on tree, write warning, carve tree]
    ask: >
      "Somebody ought to put up a sign," says the soul of {name}. "I remember thinking so, as the
      door shut. There is a tree in {place} that would do."
    done: >
      You cut DO NOT into the bark. Above it are forty others, in forty hands, and the soul of
      {name} remembers now that it read them all.
    story: It had a warning cut on a tree in {place}, under all the others.
  - for: barn
    at: Charcoal Camp
    do: [beat the coat, brush coat, shake coat, beat hay]
    ask: >
      "I smell of hay," says the soul of {name}. "I cannot go to my rest smelling of that barn.
      They say that the smoke at {place} gets out anything, if the coat is well beaten."
    done: >
      The smoke goes through the soul of {name} and creeps off to the barn with the smell, like a
      dog with a slipper. It is the first thing that anyone has ever sent back.
    story: It had the smell of the barn smoked out of it at {place}.
  - for: barn
    at: Village
    do: [roll the die, throw die, roll]
    ask: >
      "I only want to know what the next one would have been," says the soul of {name}. "After
      the six. There is an old woman in {place} who has a die."
    done: >
      The old woman lets you roll. It is the gold face. The soul of {name} looks at it for a long
      while, and says that on the whole it would rather not have known.
    story: It learned in {place} what its next roll would have been. You do not want to know.

  - for: ghost
    do: [say boo, boo, shout boo]
    ask: >
      "That Ghost made me jump," says the soul of {name}, "and I never got my turn. Take me to
      {place}, at the top of its steps. No further. You say it, and I shall do the face."
    done: >
      Far below, something drops a tray. The soul of {name} goes on doing the face for a while,
      out of pure happiness.
    story: From {place} it made the Ghost jump, and was heard to laugh.
  - for: ghost
    do: [count to six, count to 6, count]
    ask: >
      "I was sure that I had all six," says the soul of {name}. "I counted them in {place}.
      Would you take me back, and go through it slowly?"
    done: >
      You go through it on your fingers. "Oh," says the soul of {name}, at about four. It had
      been counting the same one twice, because it was its favourite.
    story: It went back to {place}, and found where it had miscounted.
  - for: ghost
    do: [look for the nerve, look under furniture, look under sofa, find nerve, call nerve, search]
    ask: >
      "I dropped my nerve in {place}," says the soul of {name}, "just before I went down. It is
      small and grey, and will have rolled under something."
    done: >
      It comes out by itself when it sees the lantern, and runs up the leg of the soul of {name},
      who stands a good inch taller.
    story: It found its nerve again, under the furniture in {place}.

  - for: hazard
    do: [look at the ground, search ground, search]
    ask: >
      "It was at {place}, I think," says the soul of {name}. "It was dark, and I was in a hurry.
      I should like to see what it was that I tripped over."
    done: >
      There is a dent in the ground, the shape of someone who knew a short cut. The soul of {name}
      lies down in it, finds that it no longer fits, and is delighted.
    story: It went back to {place}, where you fell, and had outgrown the spot.
  - for: hazard
    do: [pile up stones, build cairn, pile stones, make cairn]
    ask: >
      "There is nothing at {place} to show that I ever fell there," says the soul of {name}. "I do
      not ask for marble. Three stones would do."
    done: >
      The stones stand one on another. The soul of {name} has the top one turned round twice, and
      then says that people should not have gone to the trouble.
    story: There are three stones for you at {place}, and it chose the top one itself.
  - for: hazard
    do: [whistle]
    ask: >
      "My shadow ran off when it happened," says the soul of {name}. "It will be hanging about
      {place}. It comes to a whistle, and I have not the wind."
    done: >
      Something flat and ashamed slides out from under a stone. The soul of {name} tells it that
      anyone would have run, and they leave it at that.
    story: It was reunited with its shadow at {place}.

  - for: adventure
    do: [welcome it back, say welcome, say welcome back, say hello]
    ask: >
      "I set out from somewhere near {place}," says the soul of {name}, "and said that I should not
      be long. I do like to come back from a thing."
    done: >
      "Well, here I am," says the soul of {name}, to nobody, and wipes its feet.
    story: It came back to {place} from its last adventure, a little late.
  - for: adventure
    do: [wave goodbye, wave]
    ask: >
      "Nobody saw me off," says the soul of {name}. "It might have gone differently. Could we do
      that part again, at {place}?"
    done: >
      The soul of {name} walks a little way, turns, and is waved to. It comes back and says that
      it would have made no difference, but that it was very nice.
    story: It was properly seen off, from {place}.

  - for: treasure
    at: Crossroads
    do: [show the pedlar, show treasure, ask pedlar about treasure]
    ask: >
      The soul of {name} opens its hand on the {treasure}. "I died holding this, and I never found
      out what it would fetch. The pedlar at {place} would know."
    done: >
      The pedlar holds the {treasure} up to the light, and names a sum. "And what did it cost?" he
      asks. The soul of {name} tells him, and he says that it was robbed.
    story: It had the {treasure} valued at {place}, and was told that it had overpaid.
  - for: treasure
    at: Mill Pond
    do: [wash the treasure, wash it, rinse treasure, dip treasure]
    ask: >
      "The {treasure} will not come off my fingers," says the soul of {name}. "It is the holding on
      so long. A rinse in {place} might shift it."
    done: >
      A floury hand comes up, takes the {treasure}, and returns it warm and dry. One at a time, the
      soul of {name} finds out how its fingers open.
    story: At {place} it learned to let go of the {treasure}.
  - for: treasure
    at: Village
    do: [show the locals, show treasure, boast]
    ask: >
      "They said in {place} that I should never come back with anything," says the soul of {name},
      and polishes the {treasure}. "I should like them to see this."
    done: >
      The {treasure} goes along the bench from hand to hand. They agree that the soul of {name} has
      done very well for itself, apart from the one thing.
    story: It showed the {treasure} round {place}, and they had to admit it.
  - for: treasure
    at: Castle
    do: [show the steward, show treasure, ask steward about treasure]
    ask: >
      "I have a horrid feeling that the {treasure} belonged to the king," says the soul of {name}.
      "I could not lie easy with that. The steward at {place} keeps a list."
    done: >
      The steward goes down his list. "His Majesty has nine," he whispers, "and never cared for
      any of them. It was the going in that he liked." The soul of {name} may keep it.
    story: It offered the {treasure} back at {place}, and was told to keep it.
  - for: treasure
    at: Bitter Orchard
    do: [hide the treasure, hide it, bury treasure]
    ask: >
      "Nobody ever had any fun out of the {treasure}," says the soul of {name}, "and I least of all.
      There is a child in {place} who is always counting, and has nothing to look for."
    done: >
      "Ninety-nine, a hundred!" The {treasure} is found at once, and handed back with a small bite
      out of it. The soul of {name} calls that money well spent.
    story: It played hunt-the-{treasure} in {place}, and lost.

  - for: nothing
    at: Scarecrow Field
    do: [fill its pockets, fill pockets, get straw, stuff pockets]
    ask: >
      The soul of {name} turns out its pockets. "Nothing. After all that. I cannot arrive like this;
      even straw would look better. They have plenty at {place}."
    done: >
      A scarecrow looks the other way, and lends a handful. The soul of {name} now rustles like a
      person of means.
    story: It filled its empty pockets with straw at {place}, for the look of the thing.
  - for: nothing
    at: Last Ferry
    do: [ask the ferryman about the fare, ask about fare, ask fare]
    ask: >
      "I died without a penny," says the soul of {name}, "and it preys on me. What if there is a
      fare? Would you ask at {place}? I should not like to be turned away in front of people."
    done: >
      "Fare?" says the ferryman. "Where would I spend it?" The soul of {name} says that it had never
      really been worried.
    story: It learned at {place} that there is no fare.
  - for: nothing
    at: Village
    do: [borrow a penny, get penny, borrow penny from well]
    ask: >
      "I never owned a thing," says the soul of {name}. "I should like to try it, only for a minute.
      There are pennies in the well in {place}."
    done: >
      The soul of {name} owns the penny for a full minute, worries about burglars, and puts it back
      with relief.
    story: It owned a penny in {place} for one minute, and found that enough.
  - for: nothing
    at: Bitter Orchard
    do: [pick an apple, get apple]
    ask: >
      "I was always taught never to arrive empty-handed," says the soul of {name}, looking at its
      hands. "Fruit is safe. Is there any at {place}?"
    done: >
      A branch bends down with one that has hardly been bitten at all. The soul of {name} carries it
      in both hands, and practises saying that it is nothing, really.
    story: It took an apple from {place}, so as not to arrive empty-handed.
  - for: nothing
    at: Castle
    do: [smell the supper, smell goose, smell, wait]
    ask: >
      "All I ever had was an appetite," says the soul of {name}, "and I went without my supper. They
      say that at {place} it is always just being carried in."
    done: >
      The goose goes by under its cover, and the soul of {name} stands in the steam with its eyes
      shut. A servant bows to it, and for once is bowing to something.
    story: It had the smell of the king's supper at {place}, and wanted no pudding.

  - for: words
    at: Whispering Marsh
    do: [tell the reeds, speak to reeds, speak the words, whisper to reeds]
    ask: >
      The soul of {name} is afraid that its last words will be forgotten, and has heard that the reeds
      of {place} forget nothing. They were: {words}
    done: >
      One reed tries it over, and passes it on. Soon the whole marsh has it, in the very voice of
      {name}, out to the edge of the dark: {words}
    story: The reeds of {place} have your last words now, and will not stop.
  - for: words
    at: Village Church
    do: [tell the sexton, speak the words]
    ask: >
      The soul of {name} has not had its last words written down, and feels that until then they do not
      count. The sexton of {place} has a book. They were: {words}
    done: >
      The sexton writes it out, blots it, and asks whether {name} would like to reconsider. He then
      reads it back, in the voice that he keeps for Sundays: {words}
    story: Your last words are in the sexton's book at {place}, with one blot.
  - for: words
    at: Gallows Hill
    do: [tell the crows, speak to crows, speak the words]
    ask: >
      The soul of {name} wants to know if its last words were any good. The crows at {place} have heard
      a great many, and give marks. They were: {words}
    done: >
      The crows hear it out with their heads on one side, and confer. Six out of ten. The soul of {name}
      says that it would have been glad of any other number.
    story: The crows at {place} gave your last words six out of ten.
  - for: words
    at: Broken Watchtower
    do: [tell the watchman, speak to watchman, speak the words]
    ask: >
      The soul of {name} said its last words into the dark, and doubts that they carried. The watchman of
      {place} could call them over the whole kingdom. They were: {words}
    done: >
      The boots go up, and on up. Then, from high in the empty air: "Dusk, and all is well! And {name}
      says..." and after a cough: {words}
    story: Your last words were cried from {place}, and several dogs replied.
  - for: words
    at: Village
    do: [tell the locals, speak the words, tell everyone]
    ask: >
      The soul of {name} meant its last words for somebody, and cannot think whom. Sooner or later
      everybody sits outside the inn in {place}. They were: {words}
    done: >
      There is a silence on the bench. Then someone at the far end blows his nose, says that he always
      knew it really, and goes indoors. The soul of {name} has never seen him before.
    story: Your last words were delivered in {place}, and somebody signed for them.

  - for: silence
    at: Sunken Graves
    do: [ring a bell, pull string]
    ask: >
      "I went without a word," says the soul of {name}. "I could not think of one. But I should like to
      have made some sort of noise. There are bells at {place}."
    done: >
      It goes "tup". "That is it," says the soul of {name}. "That is just what I meant."
    story: Having left no last words, it had a bell rung at {place}, which said it all.
  - for: silence
    at: Standing Stones
    do: [hum, sing, hum along]
    ask: >
      "I had no last words," says the soul of {name}, "but I had a tune on the brain, and I never got to the
      end. They are playing it at {place}. Hum, and I shall pick it up."
    done: >
      You hum the one deep note. The soul of {name} listens, nods, and goes on ahead to the last bar, which
      the stones will reach in about nine hundred years.
    story: At {place} it got to the end of the tune that you had on the brain.
  - for: silence
    at: Village Church
    do: [light a candle]
    ask: >
      "I said nothing at the end, and so I think that nobody noticed," says the soul of {name}. "Is there a
      candle for me at {place}? You need not tell me, if not."
    done: >
      "That one," the sexton murmurs. It has been ready for some time, with {name} scratched on the side and
      spelt correctly. The soul reads it over and over.
    story: There is a candle for you at {place}. Somebody had noticed.
  - for: silence
    at: Mill Pond
    do: [listen to the pond, listen to water, listen]
    ask: >
      "I had my last words ready, and swallowed them," says the soul of {name}. "They may come up in
      {place}. Things are the other way about down there."
    done: >
      The soul of {name} leans over, and its reflection says them. A bubble rises, and bursts too softly for
      you to hear. "Goodness," says the soul. "Just as well."
    story: The last words that you swallowed came up in {place}, and are best left there.
  - for: silence
    at: Crossroads
    do: [knock on the ground, knock]
    ask: >
      "I kept quiet at the end," says the soul of {name}, "and I have thought of a joke since. It needs
      somebody to ask who is there. Try the ground at {place}."
    done: >
      "Who is there?" says the ground. "{name}." "{name} who?" "That is what I was afraid of," says the
      soul, and six feet down they laugh until the boots jump.
    story: It told a joke at {place}, in place of last words, and it went down well.
  - for: silence
    at: Iron Gate
    do: [slam the gate, close gate, bang gate]
    ask: >
      "I never had the last word," says the soul of {name}. "Not once, not even then. I would settle for
      slamming something. How heavy is {place}?"
    done: >
      It is heard in the Village. All seven locks jump, and upstairs a curtain comes off its rings. "And
      another thing," says the soul of {name}, and finds that there is not.
    story: It slammed {place}, and so had the last word after all.

# A keepsake sets this flag of the kingdom, which ties off a thread in the journal.
sets: helped a soul

# A soul leaves the same one to all who help it.
keepsakes:
  - {name: coat button, description: "It is always a little colder than your pocket, and is trying to do itself up."}
  - {name: last breath, description: "It is in a small bottle, labelled {name}. It mists the glass when you are kind to anyone."}
  - {name: bootlace, description: "It is tied in a bow, to remind you of {name}. It works."}
  - {name: candle end, description: "It gives no light, but the dark is politer near it."}
  - {name: door key, description: "It fits a door that {name} always meant to come home to. It is warm at about suppertime."}
  - {name: handkerchief, description: "The name in the corner is {name}. It waves a little, whenever you leave a place."}
  - {name: lucky pebble, description: "It never worked for {name}, so it must have a great deal left in it."}
  - {name: shopping list, description: "Bread, candles, lamp oil, barn. Only the last is crossed off."}
  - {name: left mitten, description: "Now and then, on a dark road, it gives your hand a squeeze."}
  - {name: tin whistle, description: "It plays one note, some time after you have stopped blowing."}
  - {name: pressed flower, description: "It was picked by {name} on the way west, to be looked at properly later."}
  - {name: spectacles, description: "Through them everything looks just the same, but as if you would miss it."}

# These are the legend's own. Each player can help each of them once.
old souls:
  - name: Little Jem
    names: [small boy, child]
    lantern: false
    haunts: [Gallows Hill, Sunken Graves, Charcoal Camp, Scarecrow Field]
    seen: A small boy, whom you can see the dusk through, is trying not to cry.
    description: >
      He is about seven, in a nightshirt, with bare feet and wax between the toes. He went into the
      barn because it was such a good place to hide.
    steps:
      - at: Village Church
        do: [look at the footprints, look at wax, follow footprints]
        ask: >
          "I am hiding," says Little Jem, "but I think that they have stopped looking, and I forget who
          was It. I do not need a lantern; I am not a baby. I ran through {place} first. I might have left
          footprints."
        done: >
          A line of small bare prints crosses the wax, and Jem fits them exactly. Beside the first is a
          brown pip. "Apples!" he says. "It was Tib. It was my sister."
      - at: Village
        do: [ask the old woman about tib, ask woman about tib, ask about tib, ask woman about sister]
        ask: >
          "Nan was playing too," says Little Jem. "She was the biggest, and had a die. She would know
          where Tib has got to. She will be in {place}; she is about eleven."
        done: >
          The old woman does not look at the boy, so carefully that she must be able to see him. "Still in
          the orchard," she says. "He hid so well that she never believed he had. She has been waiting at
          ninety-eight ever since, to be fair to him."
      - at: Bitter Orchard
        do: [count to a hundred, count to 100, count, say hundred, say ninety-nine]
        ask: >
          "She never could do the last two," says Little Jem. "Take me to {place}. You finish it for her,
          and I shall hide really badly."
        done: >
          Ninety-nine. A hundred. The swing stops dead. Jem is standing behind a sapling, with all of him
          showing, and something the height of your elbow hits him at a run. "Found you," it says, into his
          nightshirt. "Found you, found you." By and by, happily, somebody starts again from one.
    keepsake: {name: apple, description: "It has two bites out of it, of different sizes."}

  - name: Dob Ashby
    names: [sooty soul, man]
    lantern: false
    haunts: [Standing Stones, Scarecrow Field, Whispering Marsh, Charcoal Camp]
    seen: A sooty soul in shirtsleeves is stamping its feet, without a sound.
    description: >
      He cooked for the four charcoal burners, and still glows a little in the creases. He was sent out
      for salt, and only stopped to see where the smoke was going.
    steps:
      - at: Crossroads
        do: [ask the pedlar for a spoon, ask pedlar about spoon, get spoon, buy spoon]
        ask: >
          "Forty years I have been perished," says Dob Ashby. "I can see by my own embers, thank you, but I
          cannot face the lads. They sent me for salt, and I swapped the salt spoon for a tip about
          the barn. The pedlar has it, at {place}."
        done: >
          "No refunds," says the pedlar. "I told him that he would come out with more than he could carry
          or else not at all, and I was right." But he looks at the shirtsleeves, and finds the spoon.
      - at: Mill Pond
        do: [knock on the water, knock on pond, knock, ask miller for salt]
        ask: >
          "Now it wants some salt in it," says Dob Ashby. "The miller always had salt. He has moved
          downstairs, at {place}, but he will answer a knock."
        done: >
          The pond rings like a pane. A shutter opens, and a twist of paper rises through the water, quite
          dry. On it is written THAT MAKES NINE.
      - at: Charcoal Camp
        do: [salt the porridge, put salt in pot, put salt in porridge, stir porridge, use salt]
        ask: >
          "They will have waited," says Dob Ashby. "They are like that. Take me to {place}, and you do the
          salt, while I think what to say."
        done: >
          On four of the mounds a turf lifts, and something sniffs. "You said a minute," says one. "There was a
          queue," says Dob. They think this over; and then the nearest mound moves up, and he gets in where it
          is warm.
    keepsake: {name: salt spoon, description: "It is warm at the bowl end, and makes anything taste like coming home late."}

  - name: Widow Marl
    names: [woman]
    haunts: [Charcoal Camp, Broken Watchtower, Gallows Hill, Bitter Orchard]
    seen: The soul of a woman in a nightcap is winding wool, and glaring at you for the noise.
    description: >
      There are rings under her eyes that go right through. She lived next to the graves, and went into
      the barn because somebody said that it was quiet.
    steps:
      - at: Sunken Graves
        do: [unstop the end bell, pull wool, remove wool, get wool, ring bell]
        ask: >
          "That is my wool in the graveyard bells," says Widow Marl. "I gave it gladly, and named no names. But there
          was one that rang out of time with the rest, and I have lain awake ever since, wondering who it was. Take me to
          {place}. Third row, on the end."
        done: >
          The bell rings two short and one long. "That is Marl," she says. "That is how he asked for his
          tea." She listens again. "He says that he has kept my side warm, and have I seen his pipe."
      - at: Gallows Hill
        do: [ask the rope for the pipe, ask for pipe, ask rope about pipe, get pipe, pull rope]
        ask: >
          "He lent it to the hangman," says Widow Marl, "who wanted to see what a last smoke was like, and
          has been making it last for sixty years. He is still hanging about at {place}."
        done: >
          "I had nearly finished," says the air. The rope swings, something is knocked out against the beam,
          and a warm clay pipe drops through the Widow's hand and then, on second thoughts, into it.
      - at: Village Church
        do: [ask the sexton for a grave, ask sexton about grave, ask sexton to dig, ask for grave]
        ask: >
          "Now I shall want somewhere to lie," says Widow Marl, "and it must be dug quietly. Is that long
          streak of a sexton still at {place}?"
        done: >
          "A grave?" says the sexton. "A real one? For somebody who is coming?" He has to sit down. He has had
          the spade oiled every week, and it goes in with no sound at all; and by and by, from the east, there
          come two snores.
    keepsake: {name: ball of wool, description: "Held to the ear, it gives a perfect silence, with someone fond in it."}

  - name: Perkin Page
    names: [boy, messenger]
    haunts: [Whispering Marsh, Bitter Orchard, Last Ferry, Sunken Graves]
    seen: The soul of a page in the king's old livery is running on the spot, with a letter.
    description: >
      He was sent after the king with a message, and told not to come back without an answer. He is a very
      obedient boy. There is gold dust in his hair.
    steps:
      - at: Broken Watchtower
        do: [ask the watchman about the letter, hail watchman, call watchman, talk to watchman, ask watchman, shout to watchman, talk to boots, show letter]
        ask: >
          "Message for His Majesty!" pants Perkin Page. "I followed him in, but it is bigger than it looks,
          and he was always a wall away, scratching at something. I have been at it so long that I forget who
          sent me, and I must report back. The watchman saw me start. Take me to {place}, and ask him
          whose letter this is. Hurry!"
        done: >
          "Halt," calls the empty air, and then, "Perkin? You came out of the queen's door, lad, with your cap
          on backwards. She is not at the castle now. She went down to the stones, to wait."
      - at: Standing Stones
        do: [bow to the gap, bow, kneel]
        ask: >
          "I shall have to tell her that I could not deliver it," says Perkin Page. "Will you come to {place}
          with me? You bow first, and I shall see how she takes it."
        done: >
          There is nobody in the gap, but a breath of lavender water lifts the flap of the letter. It has only
          one line: SUPPER WILL KEEP. "Leave it by his plate, child," says someone, a long way off. "He does
          get that far."
      - at: Castle
        do: [put the letter by the plate, put letter, leave letter, deliver letter, drop letter]
        ask: >
          "By his plate!" says Perkin Page. "Forty years, and I could have left it by his plate! To {place}!"
        done: >
          The gong sounds. The straw on the cushion sinks, and the letter is gone; and there on the cloth,
          written with a finger in gold dust, is NEARLY DONE. "An answer," breathes Perkin, and for the first
          time since he was twelve, he stands still.
    keepsake: {name: cap, description: "It is on backwards, whichever way you hold it. Gold dust keeps turning up in the lining."}

  - name: Tansy Reed
    names: [guide, woman]
    haunts: [Whispering Marsh, Last Ferry, Standing Stones, Scarecrow Field]
    seen: A soul in wet skirts is pointing confidently in two directions.
    description: >
      She was the kingdom's only guide, and it is her voice that the reeds do best. She was leading eleven
      people to the ferry when she thought of a short cut through a barn.
    steps:
      - at: Crossroads
        do: [read the signpost, look at signpost, read sign]
        ask: >
          "This way, I think," says Tansy Reed, and then, "No. I do not think. I have never had the faintest
          idea. I left eleven people in the marsh while I went to check. Could we look at the signpost, at
          {place}? I never liked to, in front of customers."
        done: >
          She reads it with her finger, twice. "So south is the one at the bottom," she says. "Always? Well,
          that explains a good deal."
      - at: Whispering Marsh
        do: [raise the lantern, lift lantern, hold up lantern, wave lantern, use lantern]
        ask: >
          "I told them to wait just there," says Tansy Reed. "They are the pale lights, at {place}. They will
          never follow me again, but they might follow a lantern, if it was held up."
        done: >
          One by one the lights come up, from under to ankle to waist, and form a line in pairs. Nobody says a
          word to Tansy. One of them has kept her a sandwich.
      - at: Last Ferry
        ask: >
          "Now, {place}," says Tansy Reed, and shuts her eyes, and points. "That way. I am sure." Every reed
          in the marsh turns round to look.
        done: >
          It is that way. "Party of twelve," says the ferryman, and draws a long, slow line through half a
          page. The boat goes out lit from stem to stern, and you hear her telling him that he wants to bear
          left.
    keepsake: {name: compass, description: "The needle points firmly wherever you are already going. It is a great comfort."}
