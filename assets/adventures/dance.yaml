# The wedding under the Standing Stones. Three errands can be run in any order:
#   the widow's verse -> the aunt's socks -> the groom, and the tailor's string -> the fiddler
#   the captain's sword -> the cook's cake -> the goose's washing -> the parson
#   the bridesmaid's riddles -> the queen's slipper
# The pairs are judged only when the bell is rung, so that they have to be reasoned
# out. Every set but one breaks a wish that a lady will tell.
adventure: The Slow Dance
intro: >
  Inside the ring it is still that Sunday evening, and the wedding has one
  figure left to dance. Nobody can go home until it is done, and the queen has
  stepped out for air. Get the dancers on the floor, and dance it with her.

  Everybody here knows something about somebody else. Talk to them, ask one
  about another (ask maid about bride), give them what they want, and say an
  answer aloud when you have it.
entrance: {from: Standing Stones, way: south}
prize:
  name: queen's slipper
  worth: 80
  description: >
    Grey silk, and danced right through. Held to the ear, it plays two notes.
  actions:
    - do: [listen to slipper, hold slipper to ear, put slipper to ear, play slipper, use slipper]
      say: Two notes. The third is expected in the spring.
    - do: wear slipper
      say: >
        It is a size four. You get three toes in, and they set off without you.
        You put it back with your treasure.
sets: danced with the queen

items:
  - name: Verse
    names: [poem, paper]
    description: |
      It is unsigned, and written in chalk:

      My heart is cut upon the bias,
      My hopes are only tacked.
      O take me in an inch or two!
      (Your bird has just attacked.)
  - name: Woollen Socks
    names: [sock, wool]
    description: >
      They are so warm that they have to be carried by the edges.
  - name: Fiddle String
    names: [gut]
    description: >
      A yard of good gut, with a scarlet thread caught in it. It hums towards
      the gallery.
  - name: Sword
    names: [blade, sabre]
    description: >
      Regulation issue, for weddings.
  - name: Stony Slice
    names: [slice of cake, wedding cake]
    description: >
      Wedding cake. It would do to sharpen scythes, or to please a goose.
  - name: Wet Washing
    names: [shirt, laundry]
    description: >
      A shirt, with the pegs still on. It is as wet as a Monday.
  - name: Silk Slipper
    names: [shoe, queen's slipper]
    description: >
      Grey, and very little worn. There is a spoon in the toe.

rooms:
  - id: gap
    title: The Gap
    at: {x: 0, y: 0, floor: 0}
    art: dance-ring
    description: >
      The stones have turned out to be people, and have gone in to supper.
      Behind you, to the north, summer and winter flap past like washing. A
      lit doorway opens south into the hill, with a cloakroom to the east, and
      the sun has been just about to set for forty years.
    exits:
      south: Porch
      east: Cloakroom
    things:
      - names: [stones, stone, people, ring, hollows]
        description: >
          Nine hollows in the turf, still warm. They leave their outsides
          here, as you might an umbrella.
      - names: [summer, winter, seasons, washing]
        description: >
          Green, gold, white, green. It will be about the same time when you
          leave, if you pick your moment.
      - names: [doorway, door, hill]
        description: >
          It is hung with may blossom, and smells of gravy.
        leads: south
      - names: [sun, sunset, sky]
        description: >
          It has one foot on the hill, like a guest who has said goodbye and
          thought of something else.
      - names: [cloakroom]
        description: >
          Somebody in there is longing to be asked something.
        leads: east
      - names: [guest list, list, slate]
        description: >
          It is propped by the doorway, and headed LATE.
        shows: winners
    actions:
      - do: listen
        say: >
          One deep note, and under it a great many people talking about each
          other.
      - do: smell
        say: >
          Gravy, lavender water, and every so often snow.
      - do: dance
        say: >
          Not on the doorstep. The floor is inside, to the south.

  - id: cloakroom
    title: Cloakroom
    at: {x: 1, y: 0, floor: 0}
    description: >
      Ten cloaks hang on ten pegs, and a swallow has raised forty broods in
      one of the hoods. A maid leans on the counter with her chin in her
      hands. She has been told a great deal in confidence, and it is spoiling.
    exits:
      west: The Gap
    things:
      - names: [cloaks, cloak, pegs, peg, ermine]
        description: >
          Nine of wool and one of ermine. The ermine has a man's scarf in its
          pocket, in case he should come without one.
      - names: [swallow, hood, hoods, broods, nest]
        description: >
          It is in and out so fast that it looks like a piece of string.
      - names: [counter, saucer]
        description: >
          There is a saucer for tips. She prefers to give them.
      - names: [scarf, pocket]
        description: >
          It has been refolded a good many times.
    creatures:
      - name: Maid
        names: [girl, attendant]
        description: >
          Her ears stand out a little, from use.
        talk: >
          "I never gossip," says the maid, "unless I am asked. You might ask
          me about the [bride], for instance. Or the [groom], or the [queen].
          Everybody here is the same: ask anyone about anyone, and stand
          back."
        topics:
          - about: [bride, wedding, name, couple, marigold]
            say: >
              "Marigold, she is called, and much too good for him. You say
              Marigold to that [usher], and he will think you are family."
          - about: [groom, hugh]
            say: >
              "Hugh. No, not you: Hugh. He went to the kitchen for a moment,
              some years ago."
          - about: [queen, ysolde, her majesty]
            say: >
              "Came by herself, the week the [king] went into that barn. No
              black, and no crying. She asked which party would be going on
              longest."
          - about: [king, his majesty, husband]
            say: >
              "His Majesty? I suppose he must have had a [name]. It was not on
              the money."
          - about: usher
            say: >
              "He has only the one question, and it is the [bride]'s name. Ask
              me about the bride. Go on."
          - about: [captain, watchword]
            say: >
              "He has a lock of hair next to his heart. It is two feet long,
              and rather coarse."
          - about: [partner, dance, dancing, figure, wish]
            say: >
              "I do not dance. I should miss things."
    actions:
      - do: listen
        say: >
          She is breathing like a kettle.
      - do: [get cloak, wear cloak, get scarf]
        say: >
          "Not without a ticket," says the maid.

  - id: porch
    title: Porch
    at: {x: 0, y: 1, floor: 0}
    description: >
      The roots of the hill have been tied back with white ribbon. Noise and
      candlelight come from the south, where an usher keeps the door. He has
      turned away two tax collectors and an ice age.
    exits:
      north: The Gap
      south:
        to: Wedding Feast
        needs: admitted
        else: >
          The usher widens. "Friends of the couple only. Just say the bride's
          name." His eye strays unhappily towards the cloakroom, where things
          get about.
    things:
      - names: [roots, root, ribbon, hill]
        description: >
          The bows have grown in, and come up again outside as daisies.
      - names: [candlelight, noise, edges]
        description: >
          There is a party behind him. You can see a little of it under one
          arm.
        leads: south
    creatures:
      - name: Usher
        names: [man, doorman]
        description: >
          He is the shape of the doorway, and it is not clear which came
          first.
        talking:
          - needs: admitted
            say: >
              "Straight through, and see the caller," says the usher. "I am
              only here to keep out people who have not met the [maid]."
          - say: >
              "Friends of the couple only," says the usher. "A friend would be
              able to say the [bride]'s name."
        topics:
          - about: [bride, name, wedding, entry, door, in, invitation]
            needs: admitted
            say: >
              "You know her as well as I do. Better: I have only seen the
              back."
          - about: [bride, name, wedding, entry, door, in, invitation]
            say: >
              "I ask, and you say. If you want things told you, try the [maid]
              in the cloakroom: north, and then east."
          - about: [maid, cloakroom]
            say: >
              "A sieve," he says, with feeling, and goes pink.
          - about: [groom, hugh]
            say: >
              "He has not come out this way. I was told to watch for that."
          - about: [queen, ysolde, her majesty]
            say: >
              "She wiped her feet. You can always tell."
    hearing:
      - unless: admitted
        say: >
          "Nobody of that name is being married," says the usher. "Somebody
          must have told you. That girl in the cloakroom tells everybody."
    actions:
      - do: [say marigold, tell usher marigold, say marigold to usher,
          say her name is marigold, tell usher about marigold]
        unless: admitted
        say: >
          "Why did you not say so?" He folds back like a gate, and the way
          south is clear. "See the caller, beyond the feast. He is at his
          wits' end, and it was not far."
        set: admitted
        else: >
          "Yes, yes. Go in."
      - do: listen
        say: >
          Forks, mostly.
      - do: push usher
        say: >
          It is like pushing a standing stone, and he has had offers.

  - id: feast
    title: Wedding Feast
    at: {x: 0, y: 2, floor: 0}
    art: dance-feast
    description: >
      One long table runs the length of the hill, and the candles on it have
      burned down nearly an inch. The dancing floor lies south, the kitchen
      east and the chimney corner west, with a window seat to the northwest
      and a guardroom to the northeast. Down by your knee, the tablecloth
      giggles.
    exits:
      north: Porch
      northeast: Guardroom
      east: Kitchen
      south: Dancing Floor
      west: Chimney Corner
      northwest: Window Seat
      down: Under the Table
    things:
      - names: [table, feast, food, supper]
        description: >
          Ham, jelly and a pie like a barrow. One place is laid and not
          touched, with a card that says HIS MAJESTY, IF HE SHOULD LOOK IN.
      - names: [tablecloth, cloth, knee]
        description: >
          One corner is being held up from below. There is room to go down.
        leads: down
      - names: [candles, candle]
        description: >
          A drip set off down the nearest in the year that you were born. It
          is doing well.
      - names: [place, card, plate]
        description: >
          Somebody comes by now and then and warms the plate.
      - names: [ham, jelly, pie]
        description: >
          The jelly was knocked some years ago, and is leaning to the left.
    actions:
      - do: [eat, eat food, eat ham, eat pie, eat jelly, drink]
        say: >
          You know what they say about eating under a hill. You have a very
          small piece, and lose a fortnight.
      - do: listen
        say: >
          "...and she said..." "...never!" "...with a goose..."
      - do: smell
        say: >
          Cloves, hot wax and best clothes.
      - do: sit
        say: >
          The only free place is being kept.
      - do: dance
        say: >
          The floor is to the south.
      - do: [look under table, lift tablecloth, look under tablecloth]
        say: >
          Two eyes look back. "Come down," they say.

  - id: under-table
    title: Under the Table
    at: {x: 0, y: 2, floor: -1}
    description: >
      It is a long white tent, with a colonnade of legs. A small bridesmaid
      has set up house here among the crusts and dropped spoons. She has been
      allowed to stay up until the end, and is forty-six.
    exits:
      up: Wedding Feast
    things:
      - names: [legs, colonnade, tent, feet]
        description: >
          Some belong to the table. She has tied all the laces together, and
          can wait.
      - names: [crusts, spoons, spoon, house]
        description: >
          The spoons are the children. The crusts are ill.
    creatures:
      - name: Bridesmaid
        names: [child, girl, small bridesmaid]
        description: >
          Six years old, and has been for some time. There is jam on her
          garland.
        talking:
          - needs: third riddle
            say: >
              "I have no more [riddles]," says the bridesmaid, "and the spoons
              have nowhere to live. You may ask me about the [queen], if you
              are quick."
          - needs: first riddle
            say: >
              "You have not finished," says the bridesmaid. "Ask me about the
              [riddle]. Or for a [clue], like a baby."
          - say: >
              "I know where the [queen]'s slipper is," says the bridesmaid,
              "and it costs three [riddles]. You ask me about the riddle, and
              then you say the answer. If you are stupid you can ask me for a
              [clue]."
        topics:
          - about: [riddle, riddles, slipper, question]
            needs: queen shod
            say: >
              "I only know three. And now she has got it on, and I shall have
              to go to bed."
          - about: [riddle, riddles, slipper, question]
            unless: first riddle
            say: >
              "I have a tongue and never talk. I go out with my twin all day,
              and at night I lie under the bed with my mouth open. What am I?"
          - about: [riddle, riddles, slipper, question]
            unless: second riddle
            say: >
              "I dance with you all evening and know all your steps. I never
              tread on your toes, though I never leave them, and I go home
              when the candles do. What am I?"
          - about: [riddle, riddles, slipper, question]
            unless: third riddle
            say: >
              "I am always on my way, and only one sleep off. Everyone says
              that we shall go home when I come, and I never have. What am I?"
            else: >
              "I only know three. Take the [queen] her slipper."
          - about: [clue, hint, help, answer]
            unless: first riddle
            say: >
              "You have got two on. It is all I ever see of anybody."
          - about: [clue, hint, help, answer]
            unless: second riddle
            say: >
              "It is on the floor behind you, copying."
          - about: [clue, hint, help, answer]
            unless: third riddle
            say: >
              "It is the day after today. I cannot make it any easier."
            else: >
              "You have won. Do not go on about it."
          - about: [queen, ysolde, her majesty]
            say: >
              "She says that as long as there is one dance left, he is not
              late."
          - about: [verse, poem, poet, admirer, tailor]
            say: >
              "A man dropped a paper by the widow's chair, and said a word. He
              had chalk on his knees."
          - about: [partner, dance, dancing, figure, wish]
            say: >
              "I know them all by their feet. The captain has spurs, and the
              [tailor] drops pins. They are both very sharp to crawl near."
    hearing:
      - unless: first riddle
        say: >
          "Wrong!" she says, with deep contentment. "It has a tongue, and a
          twin, and it sleeps under the bed. You may ask me for a clue. Babies
          do."
      - unless: second riddle
        say: >
          "Wrong!" she says, with deep contentment. "It knows all your steps,
          and it goes home with the candles. You may ask me for a clue. Babies
          do."
      - unless: third riddle
        say: >
          "Wrong!" she says, with deep contentment. "It is only one sleep off,
          and it never comes. You may ask me for a clue. Babies do."
    actions:
      - do: [say shoe, say shoes, say boot, say boots, say slipper,
          say a shoe, say it is a shoe, is it a shoe, tell bridesmaid shoe]
        unless: first riddle
        say: >
          "That was the easy one," says the bridesmaid. "I dance with you all
          evening and know all your steps. I never tread on your toes, though
          I never leave them, and I go home when the candles do. What am I?"
        set: first riddle
        else: >
          "We have done that one. Ask me about the riddle, if you have
          forgotten."
      - do: [say shadow, say my shadow, say your shadow, say a shadow,
          say it is a shadow, is it a shadow, tell bridesmaid shadow]
        needs: first riddle
        unless: second riddle
        say: >
          She scowls. "Nobody gets this one. I am always on my way, and only
          one sleep off. Everyone says that we shall go home when I come, and
          I never have. What am I?"
        set: second riddle
        else: >
          "Wrong!" she says, with deep contentment. "You may ask me for the
          riddle again, or for a clue. Babies do."
      - do: [say tomorrow, say monday, say morning, say the morning,
          say next day, say it is tomorrow, is it tomorrow,
          tell bridesmaid tomorrow]
        needs: second riddle
        unless: third riddle
        say: >
          "Yes," she says. "Is it nice?" You say that it varies. She tips a
          family of spoons out of a grey silk slipper, and hands it over. "I
          did not steal it. The queen asked me to lose it for her."
        give: Silk Slipper
        set: third riddle
        else: >
          "Wrong!" she says, with deep contentment. "You may ask me for the
          riddle again, or for a clue. Babies do."
      - do: [say shadow, say tomorrow]
        needs: third riddle
        say: >
          "That game is over," says the bridesmaid. "I am being a duchess
          now."
      - do: get slipper
        unless: third riddle
        say: >
          "Three riddles first," says the bridesmaid, and sits on it.
        else: >
          You have won it already.
      - do: listen
        say: >
          Overhead, like weather, the grown-ups go on.
      - do: [give verse to bridesmaid, give socks to bridesmaid,
          give string to bridesmaid, give sword to bridesmaid,
          give slice to bridesmaid, give washing to bridesmaid,
          give slipper to bridesmaid]
        say: >
          "I do not want things. I want answers."

  - id: window-seat
    title: Window Seat
    at: {x: -1, y: 1, floor: 0}
    description: >
      A round window looks out through the turf at a wood going up and down.
      The widow sits with her back to it, in a black lace gown as fine as a
      cobweb. She has buried three husbands, and from here she could watch the
      trees grow on them.
    exits:
      southeast: Wedding Feast
      south: Chimney Corner
    things:
      - names: [window, turf, wood, trees]
        description: >
          Oaks go up like rockets. Far off, one black roof keeps perfectly
          still, and a little gold dust blows from it on the wind.
      - names: [gown, lace, cobweb, dress]
        description: >
          One snag and it would all run back into a ball.
      - names: [husbands, seat, brooch]
        description: >
          She has them in a brooch, with room for one more.
    creatures:
      - name: Widow
        names: [woman, lady]
        description: >
          A comfortable woman in perishable lace. She sits well away from the
          corners of things.
        talking:
          - needs: verse lent
            say: >
              "Nobody has dropped anything since," says the widow. "You may
              still ask me about a [partner], or the [captain]. I have looked
              into the captain."
          - say: >
              "Somebody has been dropping poetry near me," says the widow.
              "You may ask me about the [verse]; I should like to be asked. Or
              about a [partner], or the [captain]. I have looked into the
              captain."
        topics:
          - about: [verse, poem, poet, admirer, poetry, paper]
            needs: tailor willing
            say: >
              "Eaten, I hear. It is more than most poets get out of it."
          - about: [verse, poem, poet, admirer, poetry, paper]
            unless: verse lent
            say: >
              "Unsigned," she says, and hands it over. "Read it. I have never
              owned a bird in my life. The [aunt] would give her eye teeth to
              know who wrote it, so do make her wait."
            give: Verse
            set: verse lent
            else: >
              "Whoever wrote it may have it back. I think it was meant for
              someone else, and I am bearing up."
          - about: [partner, dance, dancing, figure, wish, lace, gown]
            say: >
              "In this lace? Anyone at all, so long as he has nothing sharp
              about him. No spurs, and no pins."
          - about: [captain, watchword]
            say: >
              "The one he loves best has four legs, my dear, and is in the
              stable. I know when I am beaten."
          - about: aunt
            say: >
              "She gives nothing away. She swaps."
          - about: parson
            say: >
              "He has buried three men for me, and never once rhymed."
          - about: tailor
            say: >
              "He measured me for all three funerals. Lately he sighs, and has
              feathers on him."
          - about: [groom, hugh, bride]
            say: >
              "A nice blunt boy. They all run a little, at first."
          - about: [queen, ysolde, her majesty, king, his majesty, husband]
            say: >
              "I offered to lend her some black. She said that it would be
              premature."
    actions:
      - do: get verse
        unless: verse lent
        say: >
          She has it shut in her fan. You might ask her about the verse.
        else: >
          She has given it to you already.
      - do: listen
        say: >
          The years go by with a sound like someone shuffling cards.
      - do: [give verse to widow, give socks to widow, give string to widow,
          give sword to widow, give slice to widow, give washing to widow,
          give slipper to widow]
        say: >
          "How thoughtful. I have been left several."

  - id: chimney-corner
    title: Chimney Corner
    at: {x: -1, y: 2, floor: 0}
    description: >
      The best chair has been drawn up to a fire whose flames move like weed
      in a pond. In it an aunt is knitting, from a position that commands
      every door, and above all the bride's, to the west. Nobody has
      established whose aunt she is.
    exits:
      north: Window Seat
      east: Wedding Feast
      south: Linen Room
      west: Bride's Bower
    things:
      - names: [fire, flames, chimney]
        description: >
          A spark flew out during the speeches. People walk round it.
      - names: [chair]
        description: >
          It was the best chair before she sat in it, and now it is the only
          one.
      - names: [knitting, needles, wool]
        description: >
          One plain for what she has heard, and one purl for what she
          suspects.
    creatures:
      - name: Aunt
        names: [auntie, woman, lady]
        description: >
          Six feet of bombazine, folded in three. She misses nothing but the
          occasional stitch.
        talking:
          - needs: aunt told
            say: >
              "We are square, dear," says the aunt, "so this is free. Ask me
              about a [partner], or anyone you like; I have something on them
              all."
          - say: >
              "I give nothing away," says the aunt, "but I swap. Ask me about
              the [socks]. Or about a [partner], or anyone you like; I have
              something on them all."
        topics:
          - about: tailor
            needs: aunt told
            say: >
              "Poetry! And he has had his hands on all our hems."
          - about: [groom, hugh]
            needs: groom willing
            say: >
              "Those are my [socks] that he is getting married in."
          - about: [socks, swap, knitting, news, gossip, verse, poem, poet,
              admirer]
            unless: aunt told
            say: >
              "The warmest socks under this hill, for one piece of news.
              Somebody has written the [widow] a verse. Get it from her, read
              it, and come and say who."
            else: >
              "We are square, dear. It was a lovely piece."
          - about: [partner, dance, dancing, figure, wish]
            say: >
              "I am six feet tall, and I will not spend another dance looking
              at the top of a head. A tall man, or I stay in this chair."
          - about: [captain, watchword]
            say: >
              "A fine tall man. He signs his name with a horseshoe. If you are
              accusing him of anything, say so."
          - about: parson
            say: >
              "Comes up to my elbow. He would dance like a flea if he thought
              it was Monday. If you are accusing him of anything, say so."
          - about: tailor
            say: >
              "A little man, and off his food. If you are accusing him of
              anything, say so."
          - about: [groom, hugh]
            say: >
              "Cold feet. I said so at the christening. He is under the
              kitchen."
          - about: widow
            say: >
              "Three husbands, and all so well aired."
          - about: [bride, marigold]
            say: >
              "She will do."
          - about: [goosegirl, goose]
            say: >
              "Somebody has been mending that girl's shawl when she is not
              looking."
          - about: [queen, ysolde, her majesty, king, his majesty, husband]
            say: >
              "They say he went back to that barn out of greed. Well, I sat
              next to him once, and he spent the whole dinner mending my fan."
    hearing:
      - needs: verse lent
        unless: aunt told
        say: >
          "No, dear," says the aunt, and does not drop a stitch. "Read the
          verse, and think what the man does all day."
    actions:
      - do: [say tailor, tell aunt tailor, say tailor to aunt,
          tell aunt about tailor, say it was the tailor,
          say the tailor wrote it, say the tailor wrote the verse,
          tell aunt the tailor wrote it,
          tell aunt that the tailor wrote the verse, accuse tailor,
          tell aunt the tailor did it, tell aunt it was the tailor,
          tell aunt it is the tailor]
        needs: verse lent
        unless: aunt told
        say: >
          The needles stop. "The tailor! Pins and inches, of course." She
          shuts her eyes and lets it go down slowly. Then she casts off, and
          hands you a pair of socks like two sheep. "Those are for whoever
          needs them most. And give the poor man his verse back; he is just
          south of here, dying."
        give: Woollen Socks
        set: aunt told
      - do: [say tailor, tell aunt tailor, say tailor to aunt,
          tell aunt about tailor, say it was the tailor,
          say the tailor wrote it, say the tailor wrote the verse,
          tell aunt the tailor wrote it,
          tell aunt that the tailor wrote the verse, accuse tailor,
          tell aunt the tailor did it, tell aunt it was the tailor,
          tell aunt it is the tailor]
        needs: aunt told
        say: >
          "I have had that one, dear, and passed it on."
        else: >
          "A guess is not gossip, dear. Get the verse from the widow, and read
          it first."
      - do: [say captain, tell aunt captain, say captain to aunt, say parson,
          tell aunt parson, say parson to aunt, say groom, tell aunt groom,
          say groom to aunt, say caller, say fiddler, say usher, say hugh,
          tell aunt about captain, tell aunt about parson,
          tell aunt about groom]
        say: >
          "Him? No, dear. Read the verse, and think what the man does all
          day."
      - do: [give verse to aunt, show verse to aunt, give verse, show verse]
        needs: Verse
        say: >
          "I have not got my glasses. You read it, and say who wrote it: a man
          always lets his trade show."
        else: >
          You have no verse to show.
      - do: [get socks, buy socks]
        unless: aunt told
        say: >
          "They are not for sale, dear. They are for news."
        else: >
          She has started on another pair, and they are not for you.
      - do: listen
        say: >
          Click, click. It stops whenever anyone lowers their voice.
      - do: [give socks to aunt, give string to aunt, give sword to aunt,
          give slice to aunt, give washing to aunt, give slipper to aunt]
        say: >
          "I take only news, dear."

  - id: bower
    title: Bride's Bower
    at: {x: -2, y: 2, floor: 0}
    description: >
      Honeysuckle has been trained over the walls, and has since got ideas of
      its own. The bride sits at the mirror in nine yards of veil, eating a
      pickled egg. It is the happiest day of her life, and she is beginning to
      feel it in her back.
    exits:
      east: Chimney Corner
      south: Present Room
    things:
      - names: [honeysuckle, walls]
        description: >
          It has caught the bouquet.
      - names: [mirror]
        description: >
          It shows a grey stone with a little lichen on top, looking radiant.
      - names: [veil]
        description: >
          It catches on everything. There is a moth in it, and part of a
          hedge.
      - names: [egg, pickled egg]
        description: >
          Something old.
    creatures:
      - name: Bride
        names: [marigold, woman, lady]
        description: >
          A broad, calm girl, who chose him with her eyes open and would like
          to see him again.
        talk: >
          "It is a lovely party," says the bride, "and I should like it to
          stop. Ask me about a [partner], if you are helping the caller. Or
          about the [groom], or the [parson], or the [presents]."
        topics:
          - about: [parson, sunday, monday]
            needs: parson willing
            say: >
              "He is practising leaps in the vestry. I hope that it still
              counts."
          - about: [captain, cake, sword]
            needs: sword lent
            say: >
              "He has parted with his sword? Then there will be cake, for
              those with the teeth."
          - about: [partner, dance, dancing, figure, wish, veil]
            say: >
              "Not my Hugh, for the last figure: it is bad luck. And nobody
              with a beard. It gets in the veil, and we should have to be cut
              apart."
          - about: [groom, hugh, husband]
            needs: groom willing
            say: >
              "I hear he has stopped chattering. I knew it was only his feet."
            else: >
              "They say he has cold feet, and they all look so sorry for me.
              But he has. He always has. He only wants some socks, and the
              [aunt] is the one for those."
          - about: [parson, sunday, monday]
            say: >
              "He will not dance on a Sunday. Show him some wet washing, and
              he would have to believe it was Monday. The goosegirl gets all
              sorts blown in."
          - about: [presents, present, stool, queen, ysolde, her majesty,
              king]
            say: >
              "The queen brought a stool that the king made himself. It is
              next door, to the south. It is as nice underneath as on top, and
              who looks underneath?"
          - about: [captain, cake, sword]
            say: >
              "We were to cut the cake with his sword, but he wants a
              watchword for it."
          - about: [tailor, verse, poem, poet, admirer]
            say: >
              "He did my hem in rhyme, under his breath."
          - about: aunt
            say: >
              "I thought she was Hugh's."
    actions:
      - do: kiss bride
        say: >
          There is a queue, and it has not moved since the old king.
      - do: smell
        say: >
          Honeysuckle, losing to vinegar.
      - do: [give verse to bride, give socks to bride, give string to bride,
          give sword to bride, give slice to bride, give washing to bride,
          give slipper to bride]
        say: >
          "Lovely. Is it a toast rack? Then somebody else needs it more."

  - id: present-room
    title: Present Room
    at: {x: -2, y: 3, floor: 0}
    description: >
      The presents are laid out on a trestle, so that everyone can see what
      everyone spent. There are eleven toast racks, a clock and a three-legged
      stool. The clock was thought to be in poor taste.
    exits:
      north: Bride's Bower
      east: Linen Room
    things:
      - names: [presents, present, gifts, trestle]
        description: >
          All are labelled. The label on the stool has a crown on it.
      - names: [toast racks, racks, rack]
        description: >
          There were two to begin with.
      - names: [clock]
        description: >
          It says five to midnight. It has a hand for the years, which is a
          blur.
      - names: [stool, three-legged stool]
        description: >
          Plain oak, and perfectly steady. The label says FROM THEIR MAJESTIES
          (HE MADE IT). The edge of some carving shows from under the seat.
      - names: [label, labels, crown]
        description: >
          FROM THEIR MAJESTIES (HE MADE IT). It gives no names.
      - names: [carving, underside, leaves, bottom, signature]
        description: >
          You turn the stool over. The underside, which nobody was ever going
          to see, is carved all over with oak leaves. Among them, very small:
          OSMUND MADE THIS, AND FINISHED IT.
    actions:
      - do: [look under stool, turn stool, turn over stool, lift stool,
          get stool, search stool, look under seat]
        say: >
          You turn the stool over. The underside, which nobody was ever going
          to see, is carved all over with oak leaves. Among them, very small:
          OSMUND MADE THIS, AND FINISHED IT.
      - do: [sit, sit on stool]
        say: >
          It is the first thing in this kingdom that has held you up without
          wanting something.
      - do: wind clock
        say: >
          It is wound up enough.
      - do: get rack
        say: >
          You take one. There are still eleven, so you put it back, and there
          are twelve.

  - id: linen-room
    title: Linen Room
    at: {x: -1, y: 3, floor: 0}
    description: >
      Shelves of tablecloths go up into the dark. The tailor sits cross-legged
      on the lowest, letting out waistcoats as the feast goes on. Every so
      often he sighs, and a small white feather goes up and comes down.
    exits:
      north: Chimney Corner
      east: Dancing Floor
      west: Present Room
    things:
      - names: [shelves, shelf, tablecloths, linen, dark]
        description: >
          All bone dry. Nothing has been washed here since Saturday.
      - names: [waistcoats, waistcoat]
        description: >
          This one has been let out so often that it is mostly lining.
      - names: [feather, feathers]
        description: >
          Goose. He has been keeping it behind his ear.
      - names: [pins, pin, chalk, beard]
        description: >
          He keeps the pins in his beard, and the chalk wherever he kneels.
    creatures:
      - name: Tailor
        names: [man]
        description: >
          A short man with a large beard, which is full of pins.
        talking:
          - needs: tailor willing
            say: >
              "I shall come when the bell rings," says the tailor. "Ask me
              about [dancing], if you must. Still not about the [goosegirl]."
          - say: >
              "Do not mind me," says the tailor. "You can ask me about my
              [trouble], if you like, or about [dancing]. Only not about the
              [goosegirl]."
        topics:
          - about: [string, fiddle, fiddler]
            needs: fiddle strung
            say: >
              "I can hear it. I hope that the captain holds."
          - about: [trouble, paper, sigh, verse, poem, poet, admirer]
            needs: [Verse, aunt told]
            say: >
              "So it is all over the hill," he says, and holds out a hand
              without looking. "You had better give it to me."
          - about: [trouble, paper, sigh, verse, poem, poet, admirer]
            needs: tailor willing
            say: >
              "Quite gone, thank you. It lies a little heavy."
            else: >
              "I have dropped a paper somewhere near the [widow]. A sort of
              bill. I cannot show my face on the floor until I have it back."
          - about: [partner, dance, dancing, figure, wish]
            needs: tailor willing
            say: >
              "I will take whom I am given. I am short, I am bearded and I am
              all over pins, so I do not hope."
            else: >
              "Not while that paper of mine is going about. Ask the [widow].
              No, do not."
          - about: [goosegirl, goose, feather]
            say: >
              "Thirty-one inches from nape to hem," he says faintly. "I should
              guess. I have never noticed her."
          - about: [string, fiddle, fiddler]
            unless: tailor willing
            say: >
              "Ordinary thread would not hold the captain. There is a length
              left over, but I can think of nothing until I have my paper
              back."
            else: >
              "Up the ladder from the dancing floor. Say that you found it."
          - about: widow
            say: >
              "A valued customer. Nothing more. Oh dear."
          - about: [king, his majesty, husband, queen, ysolde, her majesty]
            say: >
              "Long in the arm. He once stayed up all night to finish a jigsaw
              of mine that had a piece missing. He made the piece."
    actions:
      - do: [give verse to tailor, show verse to tailor, give verse,
          show verse, return verse, return verse to tailor]
        needs: [Verse, aunt told]
        say: >
          He reads it, and turns the colour of his chalk. "The widow? It was
          never meant for the widow!" He eats it. "I will dance now, with
          whomever I am given. And take this. I borrowed it to sew up the
          captain, and I believe the fiddler has missed it."
        take: Verse
        give: Fiddle String
        set: tailor willing
      - do: [give verse to tailor, show verse to tailor, give verse,
          show verse, return verse, return verse to tailor]
        needs: Verse
        say: >
          "Never seen it," says the tailor, trembling. "I shall go on saying
          so until it is all over the hill." It seems that the aunt, to the
          north, will have to be told who wrote it.
        else: >
          You have no verse to give him.
      - do: get string
        unless: tailor willing
        say: >
          "I cannot think about string until I have my paper back."
        else: >
          He has given you all that he had.
      - do: listen
        say: >
          Snip, sigh. Snip, sigh.
      - do: [give socks to tailor, give string to tailor,
          give sword to tailor, give slice to tailor, give washing to tailor,
          give slipper to tailor]
        say: >
          He measures it, sighs, and hands it back.

  - id: dancing-floor
    title: Dancing Floor
    at: {x: 0, y: 3, floor: 0}
    description: >
      A ring has been worn in the floor, ankle deep, and nobody is in it. The
      caller stands in the middle with a slate and a handbell, under the
      fiddler's gallery. To the south, beyond a curtain, somebody has stepped
      out for air.
    lines:
      - needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          "All willing, and music too!" cries the caller. "Now for the pairs.
          Ask the widow, the aunt, the goosegirl and the bride about a
          partner; the bride is west of the chimney corner. Look at the four
          men. Then tell me a pair at a time, in this form: bride with
          captain. The slate shows who has whom, and you may change your mind.
          When all four are chalked up, ring the bell."
      - needs: set made
        say: >
          The four pairs are chalked up for good, and the curtain is drawn
          back.
    exits:
      north: Wedding Feast
      east: Vestry
      west: Linen Room
      up: Fiddler's Gallery
      south:
        to: Terrace
        door: curtain
        needs: set made
        else: >
          The caller gets there first. "Her Majesty is not to be troubled
          until the rest of the set is made up. Ask me what is next."
    things:
      - names: [ring, floor]
        description: >
          It goes round to the left. So, by now, do most of the guests.
      - names: [slate, chalk, pairs]
        description: >
          LADIES: bride, widow, aunt, goosegirl. MEN: groom, captain, parson,
          tailor. Underneath, by itself: THE QUEEN, and a question mark.
        lines:
          - {needs: bride with groom, say: The bride is down with the groom.}
          - {needs: bride with captain, say: The bride is down with the captain.}
          - {needs: bride with parson, say: The bride is down with the parson.}
          - {needs: bride with tailor, say: The bride is down with the tailor.}
          - unless: [bride with groom, bride with captain, bride with parson,
              bride with tailor]
            say: >
              The bride has no partner yet.
          - {needs: widow with groom, say: The widow is down with the groom.}
          - {needs: widow with captain, say: The widow is down with the captain.}
          - {needs: widow with parson, say: The widow is down with the parson.}
          - {needs: widow with tailor, say: The widow is down with the tailor.}
          - unless: [widow with groom, widow with captain, widow with parson,
              widow with tailor]
            say: >
              The widow has no partner yet.
          - {needs: aunt with groom, say: The aunt is down with the groom.}
          - {needs: aunt with captain, say: The aunt is down with the captain.}
          - {needs: aunt with parson, say: The aunt is down with the parson.}
          - {needs: aunt with tailor, say: The aunt is down with the tailor.}
          - unless: [aunt with groom, aunt with captain, aunt with parson,
              aunt with tailor]
            say: >
              The aunt has no partner yet.
          - {needs: goosegirl with groom, say: The goosegirl is down with the groom.}
          - {needs: goosegirl with captain, say: The goosegirl is down with the captain.}
          - {needs: goosegirl with parson, say: The goosegirl is down with the parson.}
          - {needs: goosegirl with tailor, say: The goosegirl is down with the tailor.}
          - unless: [goosegirl with groom, goosegirl with captain, goosegirl
              with parson, goosegirl with tailor]
            say: >
              The goosegirl has no partner yet.
          - {unless: groom willing, say: The groom has cried off.}
          - {unless: parson willing, say: The parson has cried off.}
          - {unless: tailor willing, say: The tailor has cried off.}
          - {unless: fiddle strung, say: There is no music.}
      - names: [handbell, bell]
        description: >
          It calls the dancers in to try a figure.
      - names: [gallery, ladder]
        description: >
          A ladder goes up to it.
        leads: up
    creatures:
      - name: Caller
        names: [man, master]
        description: >
          A hoarse little man with chalk in his eyebrows. He has said "and
          once more round" for forty years.
        talking:
          - needs: set made
            say: >
              "A set!" says the caller. "I could kiss it. Now there is only
              the [queen], to the south."
          - needs: [groom willing, parson willing, tailor willing, fiddle
              strung]
            say: >
              "Now for the pairs. Ask the widow, the aunt, the goosegirl and
              the bride about a [partner]; the bride is west of the chimney
              corner. Look at the four men. Then tell me a pair at a time, in
              this form: bride with captain. The slate shows who has whom, and
              you may change your mind. When all four are chalked up, ring the
              bell."
          - unless: [groom willing, parson willing, tailor willing, fiddle
              strung]
            say: >
              "One figure left," says the caller, "and nobody can go home
              until it is danced. I need music, eight willing dancers in the
              right pairs, and the [queen]. The [fiddler] has lost a string,
              and the [groom], the [parson] and the [tailor] have all cried
              off."

              "Go and talk to people. You can ask me about any of them, and
              whenever you are lost, ask me what is [next]."
          - unless: tailor willing
            say: >
              "It is coming on," says the caller, "but the [tailor] is still
              hiding, and the [fiddler] has no string. My slate has all that
              is wanting. Ask me what is [next]."
          - unless: fiddle strung
            say: >
              "It is coming on," says the caller, "but I cannot do it on one
              note. See to the [fiddler]. My slate has all that is wanting, or
              ask me what is [next]."
          - unless: groom willing
            say: >
              "Music at last," says the caller, "but no [groom]. My slate has
              all that is wanting, or ask me what is [next]."
          - say: >
              "Only the [parson] now," says the caller, "and then we can see
              about the pairs. Ask me what is [next]."
        topics:
          - about: [fiddler, music, string]
            needs: fiddle strung
            say: >
              "Two notes! I hardly know where to put myself."
          - about: [next, what is next, help, job, trouble, dance, figure,
              set, slate, list, queen, ysolde]
            needs: set made
            unless: third riddle
            say: >
              "The queen, to the south. She will want her slipper, and I have
              seen something grey and silky go under the table."
          - about: [next, what is next, help, job, trouble, dance, figure,
              set, slate, list, queen, ysolde]
            needs: set made
            say: >
              "Only the queen, to the south. Be gentle. She has been putting
              this off."
          - about: [next, what is next, help, job, trouble, dance, figure,
              set, slate, list, pairs, partner, ladies, men]
            needs: [groom willing, parson willing, tailor willing,
              fiddle strung]
            say: >
              "Now for the pairs. Ask the widow, the aunt, the goosegirl and
              the bride about a partner; the bride is west of the chimney
              corner. Look at the four men. Then tell me a pair at a time, in
              this form: bride with captain. The slate shows who has whom, and
              you may change your mind. When all four are chalked up, ring the
              bell."
          - about: [next, what is next, help, job, trouble, dance, figure,
              set, slate, list]
            needs: aunt told
            unless: tailor willing
            say: >
              "It is all over the hill, so the [tailor] may as well own up.
              Give him his verse. He is to the west."
          - about: [next, what is next, help, job, trouble, dance, figure,
              set, slate, list]
            needs: verse lent
            unless: aunt told
            say: >
              "Read that verse, and tell the [aunt] who wrote it. It generally
              ends with the aunt."
          - about: [next, what is next, help, job, trouble, dance, figure,
              set, slate, list]
            unless: tailor willing
            say: >
              "The [tailor], to the west, is hiding from something that he
              wrote. I should start with the [widow], and then the [aunt]; it
              generally ends with the aunt."
          - about: [next, what is next, help, job, trouble, dance, figure,
              set, slate, list]
            unless: fiddle strung
            say: >
              "The [tailor] had the [fiddler]'s string. Take it up the ladder,
              for pity's sake."
          - about: [next, what is next, help, job, trouble, dance, figure,
              set, slate, list]
            unless: groom willing
            say: >
              "The [groom] is under the kitchen, with cold feet. Have you
              nothing woollen?"
          - about: [next, what is next, help, job, trouble, dance, figure,
              set, slate, list]
            needs: Wet Washing
            say: >
              "You are dripping on my floor. Go east, and drip on the
              [parson]."
          - about: [next, what is next, help, job, trouble, dance, figure,
              set, slate, list]
            needs: Stony Slice
            say: >
              "Take that cake to the [goose], beyond the kitchen, and see what
              it is sitting on."
          - about: [next, what is next, help, job, trouble, dance, figure,
              set, slate, list]
            needs: Sword
            say: >
              "Do not wave it about. The cook wants it, for the cake."
          - about: [next, what is next, help, job, trouble, dance, figure,
              set, slate, list]
            say: >
              "The [parson], to the east, wants proof that it is not Sunday.
              The [goose] is sitting on some, and will only move for cake. The
              cake needs a sword to cut it, so begin with the [captain]. It is
              like that here."
          - about: [pairs, partner, ladies, men]
            say: >
              "The pairs come last, when all are willing. But each of the four
              ladies has her views, so ask about a partner as you go."
          - about: [queen, ysolde]
            say: >
              "Stepped out for air, just as I was going to call it. If I did
              not know better, I should say she did not want it to end."
          - about: [groom, hugh]
            say: >
              "Tall, smooth-chinned and harmless, in a blue coat. Under the
              kitchen. He may not have the [bride] for the last figure; it is
              bad luck."
          - about: captain
            say: >
              "Tall and bearded, in scarlet and spurs. Northeast of the
              feast."
          - about: parson
            say: >
              "Short and clean-shaven, all in black. Just east of here."
          - about: tailor
            say: >
              "Short and bearded, and all over pins. Just west of here."
          - about: [bride, marigold]
            say: >
              "West of the chimney corner. She may not have the [groom], and
              she has some notion about her veil. Ask her."
          - about: widow
            say: >
              "Northwest of the feast, and anxious for her lace. Ask her."
          - about: aunt
            say: >
              "West of the feast. She has a view on height. Ask her."
          - about: [goosegirl, goose]
            say: >
              "Beyond the kitchen. It is really the goose that one has to
              please."
          - about: [fiddler, music, string]
            say: >
              "Up the ladder. You will have heard his note."
          - about: [king, his majesty, husband]
            say: >
              "He is down for the last figure. I have not liked to rub him
              out."
    hearing:
      - needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          "One lady and one man at a time," says the caller, "as they are on
          my slate. Like this: bride with captain."
    actions:
      - do: [dance, ring bell, call figure, start dance, try figure,
          say ready]
        needs: set made
        say: >
          "They are ready, and so is the fiddler. It only wants the queen, to
          the south."
      - do: [dance, ring bell, call figure, start dance, try figure,
          say ready]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: [bride with groom, bride with captain, bride with parson,
          bride with tailor]
        say: >
          "The bride has no partner on my slate," says the caller. "Pair her
          with somebody."
      - do: [dance, ring bell, call figure, start dance, try figure,
          say ready]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: [widow with groom, widow with captain, widow with parson,
          widow with tailor]
        say: >
          "The widow has no partner on my slate," says the caller. "Pair her
          with somebody."
      - do: [dance, ring bell, call figure, start dance, try figure,
          say ready]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: [aunt with groom, aunt with captain, aunt with parson,
          aunt with tailor]
        say: >
          "The aunt has no partner on my slate," says the caller. "Pair her
          with somebody."
      - do: [dance, ring bell, call figure, start dance, try figure,
          say ready]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: [goosegirl with groom, goosegirl with captain,
          goosegirl with parson, goosegirl with tailor]
        say: >
          "The goosegirl has no partner on my slate," says the caller. "Pair
          her with somebody."
      - do: [dance, ring bell, call figure, start dance, try figure,
          say ready]
        needs: bride with groom
        say: >
          The eight come in and walk it through. The bride takes the groom's
          hand, and every old woman under the hill spits. "Never together in
          the last figure!" cries the caller. They all go back to where they
          were, and you may pair them afresh.
      - do: [dance, ring bell, call figure, start dance, try figure,
          say ready]
        needs: widow with captain
        say: >
          The eight come in and walk it through. One turn, and the captain's
          spur has unravelled the widow to the knee. "Nothing sharp, I said,"
          she says, winding herself up. They all go back to where they were,
          and you may pair them afresh.
      - do: [dance, ring bell, call figure, start dance, try figure,
          say ready]
        needs: widow with tailor
        say: >
          The eight come in and walk it through. The tailor comes away from
          the widow with a yard of lace on his pins. "Nothing sharp, I said,"
          she says. They all go back to where they were, and you may pair them
          afresh.
      - do: [dance, ring bell, call figure, start dance, try figure,
          say ready]
        needs: aunt with parson
        say: >
          The eight come in and walk it through. The aunt looks all round for
          the parson, and finds him under her elbow. "A tall man," she says,
          and sits down. They all go back to where they were, and you may pair
          them afresh.
      - do: [dance, ring bell, call figure, start dance, try figure,
          say ready]
        needs: aunt with tailor
        say: >
          The eight come in and walk it through. The aunt swings the tailor,
          and his feet do not touch the floor again for some time. "A tall
          man," she says. They all go back to where they were, and you may
          pair them afresh.
      - do: [dance, ring bell, call figure, start dance, try figure,
          say ready]
        needs: bride with captain
        say: >
          The eight come in and walk it through. The captain bows, and rises
          with the veil in his beard. "No beards," says the bride, from
          somewhere inside it. They all go back to where they were, and you
          may pair them afresh.
      - do: [dance, ring bell, call figure, start dance, try figure,
          say ready]
        needs: bride with tailor
        say: >
          The eight come in and walk it through. The tailor's beard goes into
          the veil like a burr into a sheep. "No beards," says the bride. They
          all go back to where they were, and you may pair them afresh.
      - do: [dance, ring bell, call figure, start dance, try figure,
          say ready]
        needs: goosegirl with parson
        say: >
          The eight come in and walk it through. The goose sees the parson's
          black coat, and the rest is feathers. "Nobody in black," says the
          goosegirl. They all go back to where they were, and you may pair
          them afresh.
      - do: [dance, ring bell, call figure, start dance, try figure,
          say ready]
        needs: [bride with parson, widow with groom, aunt with captain,
          goosegirl with tailor]
        say: >
          The eight come in and walk it through. The parson spins the bride
          like a top, the widow steers the groom, and the aunt looks the
          captain in the eye. The tailor, finding whom he has been given,
          drops every pin he has, and the goosegirl says that she has been
          wondering who mended her shawl.

          "That is a set!" says the caller, and draws back the curtain to the
          south. "Now the queen. I have been partnering her myself, but I
          cannot call the last figure and dance it. It will have to be you."
        set: set made
        else: >
          "Not yet," says the caller. "I am short of dancers, or of music. Ask
          me what is next."
      - do: listen
        needs: fiddle strung
        say: >
          Two notes. That is one for each foot.
        else: >
          One note, very deep. It is hard to know which foot to start on.
      - do: dance with queen
        say: >
          "She is out on the terrace," says the caller, "and she comes last."
      - do: [pair, match, partner, pair dancers, pair couples]
        say: >
          "One lady and one man at a time, by what they are. Like this: bride
          with captain."
      - do: [pair bride with groom, pair groom with bride,
          pair bride and groom, pair groom and bride, match bride with groom,
          match groom with bride, match bride and groom, match groom and bride,
          put bride with groom, put groom with bride, bride with groom,
          groom with bride, bride and groom, groom and bride,
          say bride with groom, say groom with bride,
          tell caller bride with groom, tell caller groom with bride,
          partner bride with groom, pair bride with hugh, bride with hugh,
          hugh with bride, pair marigold with groom, marigold with groom,
          groom with marigold, pair marigold with hugh, marigold with hugh,
          hugh with marigold]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the bride with the groom.
        clear: [bride with captain, bride with parson, bride with tailor,
          widow with groom, aunt with groom, goosegirl with groom]
        set: bride with groom
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair bride with captain, pair captain with bride,
          pair bride and captain, pair captain and bride,
          match bride with captain, match captain with bride,
          match bride and captain, match captain and bride,
          put bride with captain, put captain with bride, bride with captain,
          captain with bride, bride and captain, captain and bride,
          say bride with captain, say captain with bride,
          tell caller bride with captain, tell caller captain with bride,
          partner bride with captain, pair marigold with captain,
          marigold with captain, captain with marigold]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the bride with the captain.
        clear: [bride with groom, bride with parson, bride with tailor,
          widow with captain, aunt with captain, goosegirl with captain]
        set: bride with captain
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair bride with parson, pair parson with bride,
          pair bride and parson, pair parson and bride,
          match bride with parson, match parson with bride,
          match bride and parson, match parson and bride,
          put bride with parson, put parson with bride, bride with parson,
          parson with bride, bride and parson, parson and bride,
          say bride with parson, say parson with bride,
          tell caller bride with parson, tell caller parson with bride,
          partner bride with parson, pair marigold with parson,
          marigold with parson, parson with marigold]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the bride with the parson.
        clear: [bride with groom, bride with captain, bride with tailor,
          widow with parson, aunt with parson, goosegirl with parson]
        set: bride with parson
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair bride with tailor, pair tailor with bride,
          pair bride and tailor, pair tailor and bride,
          match bride with tailor, match tailor with bride,
          match bride and tailor, match tailor and bride,
          put bride with tailor, put tailor with bride, bride with tailor,
          tailor with bride, bride and tailor, tailor and bride,
          say bride with tailor, say tailor with bride,
          tell caller bride with tailor, tell caller tailor with bride,
          partner bride with tailor, pair marigold with tailor,
          marigold with tailor, tailor with marigold]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the bride with the tailor.
        clear: [bride with groom, bride with captain, bride with parson,
          widow with tailor, aunt with tailor, goosegirl with tailor]
        set: bride with tailor
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair widow with groom, pair groom with widow,
          pair widow and groom, pair groom and widow, match widow with groom,
          match groom with widow, match widow and groom, match groom and widow,
          put widow with groom, put groom with widow, widow with groom,
          groom with widow, widow and groom, groom and widow,
          say widow with groom, say groom with widow,
          tell caller widow with groom, tell caller groom with widow,
          partner widow with groom, pair widow with hugh, widow with hugh,
          hugh with widow]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the widow with the groom.
        clear: [widow with captain, widow with parson, widow with tailor,
          bride with groom, aunt with groom, goosegirl with groom]
        set: widow with groom
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair widow with captain, pair captain with widow,
          pair widow and captain, pair captain and widow,
          match widow with captain, match captain with widow,
          match widow and captain, match captain and widow,
          put widow with captain, put captain with widow, widow with captain,
          captain with widow, widow and captain, captain and widow,
          say widow with captain, say captain with widow,
          tell caller widow with captain, tell caller captain with widow,
          partner widow with captain]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the widow with the captain.
        clear: [widow with groom, widow with parson, widow with tailor,
          bride with captain, aunt with captain, goosegirl with captain]
        set: widow with captain
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair widow with parson, pair parson with widow,
          pair widow and parson, pair parson and widow,
          match widow with parson, match parson with widow,
          match widow and parson, match parson and widow,
          put widow with parson, put parson with widow, widow with parson,
          parson with widow, widow and parson, parson and widow,
          say widow with parson, say parson with widow,
          tell caller widow with parson, tell caller parson with widow,
          partner widow with parson]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the widow with the parson.
        clear: [widow with groom, widow with captain, widow with tailor,
          bride with parson, aunt with parson, goosegirl with parson]
        set: widow with parson
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair widow with tailor, pair tailor with widow,
          pair widow and tailor, pair tailor and widow,
          match widow with tailor, match tailor with widow,
          match widow and tailor, match tailor and widow,
          put widow with tailor, put tailor with widow, widow with tailor,
          tailor with widow, widow and tailor, tailor and widow,
          say widow with tailor, say tailor with widow,
          tell caller widow with tailor, tell caller tailor with widow,
          partner widow with tailor]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the widow with the tailor.
        clear: [widow with groom, widow with captain, widow with parson,
          bride with tailor, aunt with tailor, goosegirl with tailor]
        set: widow with tailor
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair aunt with groom, pair groom with aunt, pair aunt and groom,
          pair groom and aunt, match aunt with groom, match groom with aunt,
          match aunt and groom, match groom and aunt, put aunt with groom,
          put groom with aunt, aunt with groom, groom with aunt,
          aunt and groom, groom and aunt, say aunt with groom,
          say groom with aunt, tell caller aunt with groom,
          tell caller groom with aunt, partner aunt with groom,
          pair aunt with hugh, aunt with hugh, hugh with aunt]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the aunt with the groom.
        clear: [aunt with captain, aunt with parson, aunt with tailor,
          bride with groom, widow with groom, goosegirl with groom]
        set: aunt with groom
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair aunt with captain, pair captain with aunt,
          pair aunt and captain, pair captain and aunt,
          match aunt with captain, match captain with aunt,
          match aunt and captain, match captain and aunt,
          put aunt with captain, put captain with aunt, aunt with captain,
          captain with aunt, aunt and captain, captain and aunt,
          say aunt with captain, say captain with aunt,
          tell caller aunt with captain, tell caller captain with aunt,
          partner aunt with captain]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the aunt with the captain.
        clear: [aunt with groom, aunt with parson, aunt with tailor,
          bride with captain, widow with captain, goosegirl with captain]
        set: aunt with captain
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair aunt with parson, pair parson with aunt,
          pair aunt and parson, pair parson and aunt, match aunt with parson,
          match parson with aunt, match aunt and parson, match parson and aunt,
          put aunt with parson, put parson with aunt, aunt with parson,
          parson with aunt, aunt and parson, parson and aunt,
          say aunt with parson, say parson with aunt,
          tell caller aunt with parson, tell caller parson with aunt,
          partner aunt with parson]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the aunt with the parson.
        clear: [aunt with groom, aunt with captain, aunt with tailor,
          bride with parson, widow with parson, goosegirl with parson]
        set: aunt with parson
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair aunt with tailor, pair tailor with aunt,
          pair aunt and tailor, pair tailor and aunt, match aunt with tailor,
          match tailor with aunt, match aunt and tailor, match tailor and aunt,
          put aunt with tailor, put tailor with aunt, aunt with tailor,
          tailor with aunt, aunt and tailor, tailor and aunt,
          say aunt with tailor, say tailor with aunt,
          tell caller aunt with tailor, tell caller tailor with aunt,
          partner aunt with tailor]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the aunt with the tailor.
        clear: [aunt with groom, aunt with captain, aunt with parson,
          bride with tailor, widow with tailor, goosegirl with tailor]
        set: aunt with tailor
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair goosegirl with groom, pair groom with goosegirl,
          pair goosegirl and groom, pair groom and goosegirl,
          match goosegirl with groom, match groom with goosegirl,
          match goosegirl and groom, match groom and goosegirl,
          put goosegirl with groom, put groom with goosegirl,
          goosegirl with groom, groom with goosegirl, goosegirl and groom,
          groom and goosegirl, say goosegirl with groom,
          say groom with goosegirl, tell caller goosegirl with groom,
          tell caller groom with goosegirl, partner goosegirl with groom,
          pair goosegirl with hugh, goosegirl with hugh, hugh with goosegirl,
          pair goose girl with groom, goose girl with groom,
          groom with goose girl, pair goose girl with hugh,
          goose girl with hugh, hugh with goose girl]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the goosegirl with the groom.
        clear: [goosegirl with captain, goosegirl with parson,
          goosegirl with tailor, bride with groom, widow with groom,
          aunt with groom]
        set: goosegirl with groom
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair goosegirl with captain, pair captain with goosegirl,
          pair goosegirl and captain, pair captain and goosegirl,
          match goosegirl with captain, match captain with goosegirl,
          match goosegirl and captain, match captain and goosegirl,
          put goosegirl with captain, put captain with goosegirl,
          goosegirl with captain, captain with goosegirl,
          goosegirl and captain, captain and goosegirl,
          say goosegirl with captain, say captain with goosegirl,
          tell caller goosegirl with captain,
          tell caller captain with goosegirl, partner goosegirl with captain,
          pair goose girl with captain, goose girl with captain,
          captain with goose girl]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the goosegirl with the captain.
        clear: [goosegirl with groom, goosegirl with parson,
          goosegirl with tailor, bride with captain, widow with captain,
          aunt with captain]
        set: goosegirl with captain
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair goosegirl with parson, pair parson with goosegirl,
          pair goosegirl and parson, pair parson and goosegirl,
          match goosegirl with parson, match parson with goosegirl,
          match goosegirl and parson, match parson and goosegirl,
          put goosegirl with parson, put parson with goosegirl,
          goosegirl with parson, parson with goosegirl, goosegirl and parson,
          parson and goosegirl, say goosegirl with parson,
          say parson with goosegirl, tell caller goosegirl with parson,
          tell caller parson with goosegirl, partner goosegirl with parson,
          pair goose girl with parson, goose girl with parson,
          parson with goose girl]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the goosegirl with the parson.
        clear: [goosegirl with groom, goosegirl with captain,
          goosegirl with tailor, bride with parson, widow with parson,
          aunt with parson]
        set: goosegirl with parson
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."
      - do: [pair goosegirl with tailor, pair tailor with goosegirl,
          pair goosegirl and tailor, pair tailor and goosegirl,
          match goosegirl with tailor, match tailor with goosegirl,
          match goosegirl and tailor, match tailor and goosegirl,
          put goosegirl with tailor, put tailor with goosegirl,
          goosegirl with tailor, tailor with goosegirl, goosegirl and tailor,
          tailor and goosegirl, say goosegirl with tailor,
          say tailor with goosegirl, tell caller goosegirl with tailor,
          tell caller tailor with goosegirl, partner goosegirl with tailor,
          pair goose girl with tailor, goose girl with tailor,
          tailor with goose girl]
        needs: [groom willing, parson willing, tailor willing, fiddle strung]
        unless: set made
        say: >
          The caller chalks up the goosegirl with the tailor.
        clear: [goosegirl with groom, goosegirl with captain,
          goosegirl with parson, bride with tailor, widow with tailor,
          aunt with tailor]
        set: goosegirl with tailor
        else: >
          "This is no time for pairing," says the caller. "Ask me what is
          next."

  - id: gallery
    title: Fiddler's Gallery
    at: {x: 0, y: 3, floor: 1}
    description: >
      A shelf with a rail, so close under the turf that daisy roots tickle
      your neck. The fiddler has it to himself, the rest of the band having
      gone to see about a drink in the last reign. His bow has worn a groove
      in the air.
    exits:
      down: Dancing Floor
    things:
      - names: [fiddle, violin, bow, groove]
        description: >
          It was his grandfather's, and by now very likely his grandson's.
      - names: [roots, daisy, turf]
        description: >
          They come and go like the legs of a caterpillar.
      - names: [rail, shelf, band, chairs]
        description: >
          Three empty chairs, and a drum with a hedgehog in it.
    creatures:
      - name: Fiddler
        names: [man, musician]
        description: >
          His chin has grown round the fiddle, like a tree round a railing.
        talking:
          - needs: fiddle strung
            say: >
              "Cannot stop," says the fiddler. "Twice as much to do. Ask me
              about the [tune]."
          - say: >
              "Cannot stop," says the fiddler. "Ask me about the [string], or
              the [tune]."
        topics:
          - about: [string, fiddle, note]
            needs: fiddle strung
            say: >
              "Holding nicely."
            else: >
              "I am down to the one. The [tailor] came up to admire the other,
              and he had his scissors with him."
          - about: [tune, music, partner, dance, dancing, figure, wish]
            say: >
              "It is called The Long Way Home. We are still in the
              introduction."
          - about: [queen, ysolde, her majesty, king, his majesty, husband]
            say: >
              "She gave me a gold piece to take it slowly."
          - about: [tailor, verse, poem, poet, admirer]
            say: >
              "He asked me for a rhyme for gander."
    actions:
      - do: [give string to fiddler, show string to fiddler, give string,
          show string, put string on fiddle, fix fiddle, string fiddle,
          tie string to fiddle]
        needs: Fiddle String
        say: >
          He winds it on without lifting the bow, and plays a second note. All
          over the hill, people put down their forks. "I had forgotten there
          was more," he says. "Tell the caller that he has his music."
        take: Fiddle String
        set: fiddle strung
      - do: [give string to fiddler, show string to fiddler, give string,
          show string, put string on fiddle, fix fiddle, string fiddle,
          tie string to fiddle]
        needs: fiddle strung
        say: >
          "Two is plenty," he says. "I do not want to get showy."
        else: >
          You have no string. He thinks that the tailor might.
      - do: listen
        needs: fiddle strung
        say: >
          Two notes, turn and turn about. It is almost too much.
        else: >
          It is a good note. You can see why he has stuck with it.
      - do: [play fiddle, get fiddle]
        say: >
          "If I stop, it is Monday all at once," he says, "and some of them
          are not up to it."
      - do: [give verse to fiddler, give socks to fiddler,
          give sword to fiddler, give slice to fiddler,
          give washing to fiddler, give slipper to fiddler]
        say: >
          "No hands," says the fiddler. "Unless it is a string."

  - id: vestry
    title: Vestry
    at: {x: 1, y: 3, floor: 0}
    description: >
      The parson has shut himself in with the register and a sampler, out of
      reach of the music. He only came to object. Under the hem of his
      cassock, one foot is going like a dog's tail.
    exits:
      west: Dancing Floor
      north: Kitchen
      northeast: Goose Yard
    things:
      - names: [sampler]
        description: >
          In cross stitch: WASH ON MONDAY, IRON ON TUESDAY, MEND ON WEDNESDAY,
          AND ON SUNDAY MIND WHAT HAPPENED TO THOSE STONES.
      - names: [register, book]
        description: >
          Marigold and Hugh have signed, and the ink is still wet. The first
          witness is Ysolde R., who has left a space beside her.
      - names: [foot, hem, cassock]
        description: >
          He puts the other foot on it, and then they both go.
    creatures:
      - name: Parson
        names: [vicar, priest, man]
        description: >
          A short, round, clean-shaven man, all in black, with no corners
          anywhere.
        talking:
          - needs: parson willing
            say: >
              "Monday!" says the parson, with one leg on the register. "I am
              just loosening up. Ask me about a [partner]."
          - say: >
              "I do not dance on a [Sunday]," says the parson. "You may ask me
              about Sunday, or about Monday. I think about Monday a good
              deal."
        topics:
          - about: [sunday, monday, proof, washing, day, partner, dance,
              dancing, figure, wish]
            needs: parson willing
            say: >
              "On a Monday, with anyone! I am short, I am shaven and I am
              quite blunt."
            else: >
              "It has been Sunday for a remarkably long time. If I had some
              proof that it was Monday, outside, I should be on that floor
              like a shot. Some sign of what people do on a Monday." He gazes
              at the sampler.
          - about: [king, his majesty, husband, name]
            say: >
              "I prayed for him weekly as Thy Servant Our Sovereign. I never
              needed more. He used to put his name on his woodwork, I
              believe."
          - about: [queen, ysolde, her majesty]
            say: >
              "I offered her the burial service. She said that he would only
              want to finish it himself."
          - about: [verse, poem, poet, admirer, widow]
            say: >
              "I write only in Latin, and only against things."
          - about: [goose, goosegirl]
            say: >
              "That bird has a down on the clergy. It is the black."
    actions:
      - do: [give washing to parson, show washing to parson, give washing,
          show washing]
        needs: Wet Washing
        say: >
          He wrings a corner, and watches it drip. "Wet washing. No Christian
          soul would wash on a Sunday. Then it is... Monday?" He is already
          turning up his cuffs. "Tell the caller that I shall come when he
          rings, and that I do the leaps."
        take: Wet Washing
        set: parson willing
      - do: [give washing to parson, show washing to parson, give washing,
          show washing]
        needs: parson willing
        say: >
          "I am quite convinced, thank you. Do not show me anything else."
        else: >
          You have no washing. Some may have blown into the yard, to the
          northeast.
      - do: [say monday, tell parson monday, say monday to parson,
          say it is monday, tell parson it is monday]
        needs: parson willing
        say: >
          "So I understand!"
        else: >
          "I should love to take your word," he says, "but I need something
          that I can wring."
      - do: pray
        say: >
          "Not now," says the parson. "I am trying not to draw attention to
          us."
      - do: listen
        say: >
          Tap, tap, tappity. "Deathwatch beetle," says the parson.
      - do: [give verse to parson, give socks to parson,
          give string to parson, give sword to parson, give slice to parson,
          give slipper to parson]
        say: >
          "Most kind, but it does not tell me what day it is."

  - id: kitchen
    title: Kitchen
    at: {x: 1, y: 2, floor: 0}
    description: >
      The wedding cake goes up through a hole in the ceiling, and bent knives
      lie all round its foot. Steps go down to the ice house.
    lines:
      - needs: cake cut
        say: >
          The cook stands back from the cake, which has one slice gone and a
          sword stuck in the place.
        else: >
          The cook is walking about the cake with her sleeves rolled, looking
          for a weakness.
      - unless: groom willing
        say: >
          Up the steps comes a sound like dice.
    exits:
      west: Wedding Feast
      north: Guardroom
      east: Goose Yard
      south: Vestry
      down: Ice House
    things:
      - names: [wedding cake, cake, icing, tiers]
        description: >
          Seven tiers, and forty years in the setting. There are fossils in
          the bottom one.
        lines:
          - needs: cake cut
            say: >
              The sword is in it up to the hilt, and will not be wanted again.
            else: >
              No knife will cut it. It would take a sword.
      - names: [knives, knife]
        description: >
          Each has been bent into the same shape, which is a question mark.
      - names: [hole, ceiling]
        description: >
          The top tier is outside, where it is thought to be a memorial.
      - names: [steps, ice house, sound, dice]
        description: >
          They go down, and get colder.
        leads: down
        lines:
          - unless: groom willing
            say: >
              The dice turn out to be teeth.
    creatures:
      - name: Cook
        names: [woman, chef]
        description: >
          She has forearms like hams, and hams like nothing you have ever
          seen.
        talking:
          - needs: cake cut
            say: >
              "I have cut it," says the cook, "and I shall not be doing it
              again. Ask me about the [groom], or that [goose]."
          - say: >
              "I made it to keep," says the cook grimly. "Ask me about the
              [cake]. Or the [groom], or that [goose]."
        topics:
          - about: [groom, hugh]
            needs: groom willing
            say: >
              "Thawing nicely. I have had to move the butter."
          - about: [cake, slice, sword, knife, knives]
            needs: Sword
            say: >
              "That is the very thing. Give it here, and stand back."
          - about: [cake, slice, sword, knife, knives]
            needs: cake cut
            say: >
              "It has been cut. I can die happy, given the time."
            else: >
              "No knife will look at it. Fetch me the [captain]'s sword, and
              you shall have the first slice."
          - about: [groom, hugh]
            say: >
              "Down the steps, sitting on my ice. It is not nerves, it is
              circulation."
          - about: [goose, goosegirl]
            say: >
              "It was to have been the second course. We had a talk, and now
              it has the yard. It would sell its own mother for [cake]."
          - about: [captain, watchword]
            say: >
              "He begs carrots off me, and says they are for a lady."
          - about: [queen, ysolde, her majesty, king, his majesty, husband]
            say: >
              "She has me keep a plate hot for him. She says he will have been
              eating on his feet."
          - about: [partner, dance, dancing, figure, wish]
            say: >
              "I am not in the set. Somebody has to stay sane, and baste."
    actions:
      - do: [give sword to cook, show sword to cook, give sword, show sword,
          cut cake, cut cake with sword, hit cake with sword]
        needs: Sword
        say: >
          The cook takes a run at it. There is a noise like a quarry, and one
          slice falls out. "That is yours," she says. "I should not eat it. It
          would suit a goose." The sword has stuck fast in the cake, and she
          tells you to leave it. It has done its work.
        take: Sword
        give: Stony Slice
        set: cake cut
      - do: [give sword to cook, show sword to cook, give sword, show sword,
          cut cake, cut cake with sword, hit cake with sword]
        needs: cake cut
        say: >
          "One slice is all it will give," says the cook, "and that was for
          the goose."
        else: >
          "Not without a sword," says the cook. "The captain has one, to the
          north, doing nothing."
      - do: [get sword, pull sword]
        needs: cake cut
        say: >
          It is stuck fast, and you have no more need of it. Besides, whoever
          draws it will probably have to be king.
        else: >
          It will have to come from the captain, and be given to the cook.
      - do: get knife
        say: >
          It would only be good for going round corners.
      - do: smell
        say: >
          Brandy, marzipan and flint.
      - do: [get cake, eat cake, get slice]
        needs: Sword
        say: >
          "It wants cutting first," says the cook. "Give me that sword."
      - do: [get cake, eat cake, get slice]
        needs: cake cut
        say: >
          "One slice is all it will give," says the cook, "and that was for
          the goose."
        else: >
          "Not without a sword," says the cook. "The captain has one, to the
          north, doing nothing."
      - do: [give verse to cook, give socks to cook, give string to cook,
          give slice to cook, give washing to cook, give slipper to cook]
        say: >
          "Not in my kitchen," says the cook.

  - id: ice-house
    title: Ice House
    at: {x: 1, y: 2, floor: -1}
    description: >
      Blocks of ice are stacked in straw, each with the date of a winter. The
      groom sits on the coldest, where he thought that nobody would look.
    lines:
      - needs: groom willing
        say: >
          He is wearing the socks, and sinking slowly into his seat.
        else: >
          He has come away without his shoes, and means to go back as soon as
          he can feel the floor.
    exits:
      up: Kitchen
    things:
      - names: [blocks, block, ice, winter, date]
        description: >
          The one from eleven years ago has a skater in it, who waves.
      - names: [straw]
        description: >
          Clean and yellow. He has tried it between his toes.
      - names: [feet, toes, floor, shoes]
        description: >
          It is not a figure of speech.
    creatures:
      - name: Groom
        names: [hugh, man, bridegroom]
        description: >
          A tall, beardless young man in a blue coat, with nothing sharp about
          him in any sense.
        talking:
          - needs: groom willing
            say: >
              "I can feel all ten," says the groom. "I shall come when the
              bell rings. Ask me about a [partner], or the [bride]."
          - say: >
              "It is n-nothing to do with Marigold," says the groom. "Ask me
              about my [feet]. Everybody else just n-nods."
        topics:
          - about: [feet, cold, socks, trouble, partner, dance, dancing,
              figure, wish]
            needs: groom willing
            say: >
              "Like two loaves! I will dance with anyone, only it may not be
              Marigold. It is bad luck."
            else: >
              "I have got cold feet. I keep telling people, and they say that
              it is natural and will pass. I could not dance a step without
              socks, and the [aunt] will not part with hers for money."
          - about: [bride, marigold, wedding]
            say: >
              "She can lift a calf," he says, and for a moment the ice runs.
          - about: aunt
            say: >
              "I thought she was Marigold's."
          - about: [verse, poem, poet, admirer]
            say: >
              "Not me. I proposed by nodding."
    actions:
      - do: [give socks to groom, show socks to groom, give socks, show socks,
          put socks on groom, put socks on feet, warm feet, warm groom]
        needs: Woollen Socks
        say: >
          He pulls them on, and a slow pink tide goes up him. "Oh," he says.
          "Oh, I do want to be married. I thought it was doubt." He will come
          when the caller rings.
        take: Woollen Socks
        set: groom willing
      - do: [give socks to groom, show socks to groom, give socks, show socks,
          put socks on groom, put socks on feet, warm feet, warm groom]
        needs: groom willing
        say: >
          He is steaming gently, and needs nothing more.
        else: >
          It will take wool, and plenty of it. Somebody was knitting in the
          chimney corner.
      - do: listen
        needs: groom willing
        say: >
          A drip. Something is thawing.
        else: >
          His teeth are doing the whole of a jig.
      - do: rub feet
        needs: groom willing
        say: >
          He is steaming gently, and needs nothing more.
        else: >
          It will take wool, and plenty of it. Somebody was knitting in the
          chimney corner.
      - do: [give verse to groom, give string to groom, give sword to groom,
          give slice to groom, give washing to groom, give slipper to groom]
        say: >
          "Would it go on a f-foot?" It would not.

  - id: goose-yard
    title: Goose Yard
    at: {x: 2, y: 2, floor: 0}
    description: >
      The yard is open to the sky, and whatever the years blow away comes down
      in it: leaves, hats, a page of next week's news. The goosegirl sweeps it
      all into a heap.
    lines:
      - needs: goose fed
        say: >
          The goose has come down off the heap, and is sitting very low in the
          yard.
        else: >
          On top sits the goose, like a dragon that has come down in the
          world. A corner of wet washing sticks out from under it.
    exits:
      west: Kitchen
      north: Stable
      southwest: Vestry
    things:
      - names: [heap, leaves, hats, hat]
        description: >
          Forty years of other people's bad luck with the wind.
      - names: [page, news]
        description: >
          It is about you, but the goose has had the verb.
      - names: [sky]
        description: >
          Day and night go by so fast that it comes out a sort of pigeon
          colour.
      - names: [shawl, broom]
        description: >
          The shawl has been mended in eleven places, with stitches too small
          to see.
    creatures:
      - name: Goosegirl
        names: [goose girl, girl]
        description: >
          A freckled girl in a beautifully mended shawl. She has no idea who
          does it.
        talking:
          - needs: goose fed
            say: >
              "He will be quiet now until spring," says the goosegirl. "You
              can ask me about the [goose], or a [partner]."
          - say: >
              "Mind your ankles," says the goosegirl. "You can ask me about
              the [washing], or the [goose], or a [partner]."
        topics:
          - about: [washing, heap, monday, shirt, proof, cake]
            needs: goose fed
            unless: parson willing
            say: >
              "Take it to the parson before it dries."
          - about: [washing, heap, monday, shirt, proof, cake]
            needs: goose fed
            say: >
              "That was the only lot."
            else: >
              "Blew in out of somebody's garden, wet through. You are welcome
              to it, but he is sitting on it, and he will only shift for
              wedding cake."
          - about: [goose, bird]
            say: >
              "He is called Second Course. He likes [cake], and he hates
              black."
          - about: [partner, dance, dancing, figure, wish]
            say: >
              "I am not particular, but the [goose] comes too, and he goes for
              anybody in black."
          - about: [tailor, shawl]
            say: >
              "The tailor? He walks into things when I go by. I think it is
              his eyes."
          - about: [verse, poem, poet, admirer]
            say: >
              "Nobody would write one to me," she says, and sweeps the same
              place for a bit.
          - about: [captain, horse, watchword]
            say: >
              "He is in and out of that stable all night, saying its name."
      - name: Goose
        names: [gander, bird]
        description: >
          It has one eye on you, and the other on your ankles.
        talking:
          - needs: goose fed
            say: >
              The goose has its mouth full, a long way down.
            else: >
              The goose hisses, settles itself more firmly on the washing, and
              looks to see whether you have brought any cake.
    actions:
      - do: [give slice to goose, show slice to goose, give slice, show slice,
          give cake to goose, give cake, feed goose, throw slice, throw cake,
          give slice to goosegirl, give cake to goosegirl]
        needs: Stony Slice
        say: >
          The goose comes down off the heap like a bishop, and swallows the
          slice whole. You hear it land. While it is thinking this over, the
          goosegirl whips out the washing and throws it to you, still
          dripping.
        take: Stony Slice
        give: Wet Washing
        set: goose fed
      - do: [give slice to goose, show slice to goose, give slice, show slice,
          give cake to goose, give cake, feed goose, throw slice, throw cake,
          give slice to goosegirl, give cake to goosegirl]
        needs: goose fed
        say: >
          The goose is busy with its slice, and will be until spring.
        else: >
          The goose shows you the inside of its head. "It will only shift for
          cake," says the goosegirl.
      - do: [look at washing, look at shirt]
        say: >
          A wet shirt from somebody's garden, with the pegs still on.
      - do: [say boo, say boo to goose]
        say: >
          So you are one of those who would. The goose makes a note.
      - do: [get washing, get shirt]
        needs: Wet Washing
        say: >
          You have it, and it is running down your leg. The parson should see
          it before it dries.
      - do: [get washing, get shirt, move goose, get goose, search heap]
        needs: goose fed
        say: >
          The goose is busy with its slice, and will be until spring.
        else: >
          The goose shows you the inside of its head. "It will only shift for
          cake," says the goosegirl.
      - do: [give verse to goosegirl, give socks to goosegirl,
          give string to goosegirl, give sword to goosegirl,
          give washing to goosegirl, give slipper to goosegirl]
        say: >
          "Put it away, or he will think it is cake."
      - do: [give verse to goose, give socks to goose, give string to goose,
          give sword to goose, give washing to goose, give slipper to goose]
        say: >
          The goose establishes that it is not cake.

  - id: stable
    title: Stable
    at: {x: 2, y: 1, floor: 0}
    description: >
      Three stalls have three names over them: THUNDERER, DUMPLING and
      PATIENCE. In them, in that order, stand a donkey, a fat bay and a tall
      grey. They are the only guests who have not been told anything, and they
      look years younger.
    exits:
      south: Goose Yard
      west: Guardroom
    things:
      - names: [stalls, stall, names, horses, horse, animals]
        description: >
          THUNDERER is the donkey, DUMPLING the bay and PATIENCE the grey. You
          could tell whose each is by looking at it.
      - names: [donkey, thunderer]
        description: >
          Thunderer has a bag of sermons on his saddle, and has eaten as far
          as Lent.
      - names: [bay, fat bay, dumpling]
        description: >
          Dumpling has a scarlet saddlecloth with a regimental badge. A lock
          has been cut from her tail, and somebody with a beard has been
          kissing her nose.
      - names: [grey, tall grey, patience]
        description: >
          Patience wears a side-saddle with a crown on it. A second bridle
          hangs ready beside her, for a horse that came home alone.
      - names: [saddle, saddles, saddlecloth, bridle, badge]
        description: >
          Sermons on the donkey, a regimental badge on the bay, and a crown on
          the grey.
    actions:
      - do: [ride horse, ride donkey, ride bay, ride grey]
        say: >
          You would be home before you were born. Better not.
      - do: [touch horse, touch bay, touch grey, touch donkey]
        say: >
          Warm velvet, with a hint of granite.
      - do: smell
        say: >
          Hay, but the ordinary kind, that wants nothing from you.

  - id: guardroom
    title: Guardroom
    at: {x: 1, y: 1, floor: 0}
    description: >
      The queen's escort has been one man since the others were called away to
      be ancestors. He stands at attention between a rack with no pikes and a
      basket of carrots. Nothing has got past him, and nothing has tried.
    exits:
      southwest: Wedding Feast
      south: Kitchen
      east: Stable
    things:
      - names: [rack, pikes]
        description: >
          He inspects it every hour, and finds it all correct.
      - names: [basket, carrots, carrot]
        description: >
          Each has been peeled, and tied with a bow.
      - names: [spurs, beard]
        description: >
          The spurs are for show. He would sooner use them on himself.
    creatures:
      - name: Captain
        names: [man, guard, soldier, escort]
        description: >
          A tall man in scarlet, with a beard like a hedge and spurs like two
          thistles.
        talking:
          - needs: sword lent
            say: >
              "Pass, friend," says the captain, with his hand where the hilt
              was. "You may ask me about a [partner], or the [queen]."
          - say: >
              "Halt," says the captain, hopefully. "You may ask me about my
              sword, the [watchword], or the [queen]."
        topics:
          - about: [sword, watchword, password, cake]
            needs: sword lent
            say: >
              "You have had it. I feel the draught."
            else: >
              "My sword goes only to one who can say the watchword. It is the
              name of her whom I love best in all the world, so nobody could
              possibly guess." He glances east, and moves a carrot.
          - about: [horse, stable, carrots, love]
            say: >
              "I do not know what you mean," he says, going as red as his
              coat.
          - about: [partner, dance, dancing, figure, wish]
            say: >
              "I dance where I am posted. The beard and the spurs go with me."
          - about: [queen, ysolde, her majesty]
            say: >
              "I was ordered to see her home when he comes for her. I have had
              no further orders."
          - about: [king, his majesty, husband, barn]
            say: >
              "I held his horse. Five times he came out laughing. The sixth
              time I heard him stop laughing and say, quite quietly, Oh, I
              see."
          - about: [verse, poem, poet, admirer, widow]
            say: >
              "I do not write. I have a man for that, or had."
    hearing:
      - unless: sword lent
        say: >
          "A respectable guess," says the captain, "but I do not lie awake
          over it." He glances east, towards the stable.
    actions:
      - do: [say dumpling, tell captain dumpling, say dumpling to captain,
          say the watchword is dumpling, say the password is dumpling]
        unless: sword lent
        say: >
          His whole face comes to pieces. "Pass, friend," he says huskily. "Is
          she not magnificent?" He unbuckles his sword and presents it, hilt
          first. "For the cook, I take it. Tell her to go for the joints."
        give: Sword
        set: sword lent
        else: >
          "Do not wear it out," says the captain tenderly.
      - do: [get sword, borrow sword, look at sword]
        unless: sword lent
        say: >
          It is a yard long, and has never been used on anything but
          envelopes. "Say the watchword," says the captain.
        else: >
          He has lent it to you, for the cake.
      - do: get carrot
        say: >
          "Those are spoken for."
      - do: [salute, salute captain]
        say: >
          He returns it so smartly that a button goes by your ear.
      - do: [give verse to captain, give socks to captain,
          give string to captain, give sword to captain,
          give slice to captain, give washing to captain,
          give slipper to captain]
        say: >
          "I cannot accept gifts on duty."

  - id: terrace
    title: Terrace
    at: {x: 0, y: 4, floor: 0}
    art: dance-terrace
    description: >
      Out here the seasons go by like a slow pulse, and the snow is gone
      before it lands. Queen Ysolde stands at the balustrade, looking towards
      a black roof among the pines. She has the air of someone waiting outside
      a shop.
    exits:
      north: Dancing Floor
    things:
      - names: [seasons, snow, blossom]
        description: >
          Blossom, snow, blossom. She brushes off whichever it is.
      - names: [balustrade, dust, gold]
        description: >
          There is a fine gold dust along it. She has been sweeping it into
          little heaps, and has four.
      - names: [roof, pines, barn]
        description: >
          It is the one thing out there that does not flicker. It seems to you
          a little thinner than it was.
      - names: [heaps, heap]
        description: >
          Four, all of a size, and the beginning of a fifth.
    creatures:
      - name: Queen
        names: [ysolde, queen ysolde, lady, woman, majesty]
        description: >
          A straight-backed woman in grey, not a day older than she was. She
          is not sad. She has brought a book.
        talking:
          - needs: [queen shod, king named]
            say: >
              "I have run out of excuses," says the queen. "You may ask me to
              [dance]."
          - needs: queen shod
            say: >
              "I am shod," says the queen. "There is still the matter of his
              [name]."
          - needs: king named
            say: >
              "You have his [name]," says the queen, "but I have only one
              [slipper]."
          - say: >
              "So they have made up the set," says the queen. "I was afraid
              that somebody competent would come. You had better ask me about
              my [slipper], and then about his [name]."
        topics:
          - about: [message, finishing, finishing something, just finishing
              something]
            say: >
              "Just finishing something," says the queen. "He said that at our
              wedding." She looks at the black roof for most of a winter. "Did
              he have a scarf on? No. Well, I am just finishing something too.
              Thank you."
          - about: [slipper, shoe, foot]
            needs: queen shod
            say: >
              "It pinches. I had forgotten."
            else: >
              "I cannot possibly dance without it. I gave it to the child
              under the table, with strict instructions."
          - about: [name, his name]
            needs: king named
            say: >
              "You have said it. I shall make it last."
            else: >
              "Nobody out there remembers it. I should like to hear it said,
              before I give away his dance. He signed all that he made, where
              it would not show, and I brought one such thing as a present."
          - about: [king, his majesty, husband, osmund, barn]
            say: >
              "They think that he was greedy. I will tell you what I think
              while we dance. It is easier, going round."
          - about: [dust, gold, heaps]
            say: >
              "It comes on the wind from the barn. One heap every ten years. I
              do not know what it is, but it is very like him."
          - about: [waiting, book, evening]
            say: >
              "Forty years is a long time, but anybody can wait for one
              evening."
          - about: [partner, dance, dancing, figure, wish]
            needs: [queen shod, king named]
            say: >
              "That was my last excuse. You may ask me to dance."
            else: >
              "When I have two slippers, and have heard his [name]."
    hearing:
      - unless: king named
        say: >
          "If that was his name, I should know it," says the queen. "He put it
          on everything that he made, where it would not show. I brought one
          such thing as a present."
    actions:
      - do: [give slipper to queen, show slipper to queen, give slipper,
          show slipper, put slipper on queen, put slipper on foot,
          return slipper]
        needs: [Silk Slipper, king named]
        say: >
          "Bother," says the queen. "I had it lost so nicely." She puts it on.
          "That was my last excuse. You may ask me to dance."
        take: Silk Slipper
        set: queen shod
      - do: [give slipper to queen, show slipper to queen, give slipper,
          show slipper, put slipper on queen, put slipper on foot,
          return slipper]
        needs: Silk Slipper
        say: >
          "Bother," says the queen. "I had it lost so nicely." She puts it on.
          "But it is his dance, and I will not give it away to someone who
          thinks of him as a face on a coin. Say his name."
        take: Silk Slipper
        set: queen shod
      - do: [give slipper to queen, show slipper to queen, give slipper,
          show slipper, put slipper on queen, put slipper on foot,
          return slipper]
        needs: queen shod
        say: >
          She has both on, and no use for a third.
        else: >
          You do not have it. It was last seen going under the table at the
          feast.
      - do: [say osmund, tell queen osmund, say osmund to queen,
          say king osmund, tell queen king osmund, say king osmund to queen,
          say his name is osmund]
        needs: queen shod
        unless: king named
        say: >
          She shuts her eyes. "Thank you. It is a long time since I heard it
          in another voice. That was my last excuse. You may ask me to dance."
        set: king named
      - do: [say osmund, tell queen osmund, say osmund to queen,
          say king osmund, tell queen king osmund, say king osmund to queen,
          say his name is osmund]
        unless: king named
        say: >
          She shuts her eyes. "Thank you. It is a long time since I heard it
          in another voice. But I cannot dance in one slipper, and I am afraid
          that the child under the table has the other."
        set: king named
        else: >
          "Yes," she says. "That is him."
      - do: [dance, dance with queen, ask queen to dance, invite queen,
          take hand, offer hand]
        needs: [queen shod, king named]
        say: >
          She takes one more look at the roof, and then your arm.
        move: The Last Figure
      - do: [dance, dance with queen, ask queen to dance, invite queen,
          take hand, offer hand]
        needs: queen shod
        say: >
          "I am shod," she agrees. "But it is his dance, and I will not give
          it away to someone who thinks of him as a face on a coin. Say his
          name."
        else: >
          "In one slipper? I am so sorry. I believe that the child under the
          table has the other."
      - do: [say he is just finishing something, say he is finishing
          something, say just finishing something, say finishing something,
          say i am just finishing something, say the king is just finishing
          something, say osmund is just finishing something, say he says he is
          just finishing something, say the king says he is just finishing
          something, give message, give message to queen]
        say: >
          "Just finishing something," says the queen. "He said that at our
          wedding." She looks at the black roof for most of a winter. "Did he
          have a scarf on? No. Well, I am just finishing something too. Thank
          you."
      - do: listen
        say: >
          Very far off, and very small, something is being scraped.
      - do: [give verse to queen, give socks to queen, give string to queen,
          give sword to queen, give slice to queen, give washing to queen]
        say: >
          "How kind," says the queen, and you find that you are holding it
          again.

  - id: last-figure
    title: The Last Figure
    at: {x: 0, y: 4, floor: -1}
    art: dance-figure
    gathers: true
    description: >
      The roof of the hill has been lifted off like a lid, and the whole set
      stands in a ring under all the stars of forty years. The fiddler raises
      his bow. For the first time in living memory, there is no gap.
    lines:
      - unless: bowed
        say: >
          "Bow to your partner!" cries the caller.
      - needs: bowed
        unless: turned
        say: >
          "Turn your partner!" cries the caller.
      - needs: turned
        say: >
          "And let go!" cries the caller.
    exits:
      up: Terrace
    things:
      - names: [stars, sky, roof, lid]
        description: >
          They have run together into rings, one inside another, all going the
          same way as you.
      - names: [ring, dancers, couples, gap]
        description: >
          Everybody, and a goose.
      - names: [fiddler, caller]
        description: >
          Both are crying, in time.
    creatures:
      - name: Queen
        names: [ysolde, partner, lady]
        description: >
          She is counting under her breath, and has got to four.
        talk: >
          "Do as the caller says," says the queen, "or simply dance."
        topics:
          - about: [message, finishing, finishing something, just finishing
              something]
            say: >
              "Of course he is," says the queen, and misses a step for the
              first time in forty years.
          - about: [king, his majesty, husband, osmund, barn]
            say: >
              "Dance, and I will tell you."
    actions:
      - do: [dance, dance with queen, bow, bow to queen, curtsey, curtsy,
          honour partner, ask queen to dance]
        unless: bowed
        say: >
          You bow, and it is autumn. "He went in five times for fun," says the
          queen, rising. "I know that laugh. But he was never greedy; he could
          not even finish a pudding if someone else was looking at it."

          "Turn your partner!" cries the caller.
        set: bowed
      - do: [dance, dance with queen, turn, turn queen, turn partner,
          turn my partner, swing partner, ask queen to dance, turn her]
        needs: bowed
        unless: turned
        say: >
          You turn her, and the snow comes and goes. "So if he has not come
          out, it is not that he cannot. He has found something in there that
          wants doing. He never could leave a job half done."

          "And let go!" cries the caller.
        set: turned
      - do: [dance, dance with queen, let go, let go of queen, let her go,
          release queen, let queen go, ask queen to dance]
        needs: turned
        say: >
          You let go, and the tune comes home.
        win: >
          There is a silence, with a blackbird in it. The queen takes off one
          slipper, which is danced right through, and puts it in your hand.
          "If you should see Osmund, do not tell him to hurry. Tell him that
          it is still Sunday, and that I have kept him the next one."

          Nobody has moved towards the cloaks. The bride looks at the queen,
          and at the groom, and sighs, and nods to the fiddler. "Once more?"
          says the caller. "Once more," says the queen. "That is what he
          said."
      - do: [bow, turn, turn partner, let go]
        say: >
          "Listen to the call," murmurs the queen. "Or simply dance, and I
          will steer."
      - do: [say he is just finishing something, say he is finishing
          something, say just finishing something, say finishing something,
          say i am just finishing something, say the king is just finishing
          something, say osmund is just finishing something, say he says he is
          just finishing something, say the king says he is just finishing
          something, give message, give message to queen]
        say: >
          "Of course he is," says the queen, and misses a step for the first
          time in forty years.
      - do: listen
        say: >
          It has a tune. It had one all along.
