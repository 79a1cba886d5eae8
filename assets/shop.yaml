# What treasure buys. A world with no such file has no shop.
#
# The store knows a ware by its name: renaming one makes a new ware, and whoever
# has the old one keeps it. A player wears one thing in each slot, and one title.
room: Crossroads
seller: pedlar
# Change is given in this treasure, which is worth 1.
change: farthing
# A purchase sets this flag of the kingdom, which ties off a thread in the journal.
sets: bought something

greeting: >
  The pedlar turns back a corner of his blanket. "All nearly new," he says,
  "and no complaints from the last owners."
sold: >
  "Wear it in good health," says the pedlar, and makes a note of the date.
too dear: >
  "I don't give credit," says the pedlar. "Not to people who go where you go."
penniless: >
  "Come back with treasure," says the pedlar. "The barn is quickest, one way or
  the other: `travel barn`. If you are fond of living, the watchman gives a horn
  worth 60 to whoever fetches him down: `play stair`. And there is something
  dropped on two of the outer squares, most nights."
elsewhere: >
  The only shop is the pedlar's, for titles and things to wear:
  `go to crossroads`.

# A title follows its owner's name, after a comma if it starts with a capital.
titles:
  - name: the Newly Arrived
    price: 10
    description: It comes back to him sooner than any other, one way or another.
  - name: the Easily Led
    price: 30
    description: He says that it would suit you, and you find that you agree.
  - name: the Slightly Damp
    price: 60
    description: It was found at the edge of the Mill Pond, neatly folded.
  - name: the Unburied
    price: 100
    description: A modest claim, but around here people like to be told.
  - name: Friend of Crows
    price: 160
    description: The crows have not been consulted. They follow the holder about regardless.
  - name: the Twice Warned
    price: 250
    description: There was a Thrice Warned, but nobody has kept it long enough to answer to it.
  - name: Last to Leave
    price: 400
    description: It brings the duty of putting out the lamps, and of not counting the shadows first.
  - name: the Mostly Living
    price: 600
    description: The sexton will witness it for you, after a good long look.
  - name: Warden of the Fifth Road
    price: 1000
    description: The road is six feet long. The duties are light until the very end.
  - name: Terror of Ghosts
    price: 1600
    description: They tell stories about you in the cellar, with all the lanterns lit.
  - name: Heir Presumptuous
    price: 2800
    description: The steward does not recognise it, but he has been seen to lay another place.
  - name: Who Knew When to Stop
    price: 5000
    description: The only thing on the blanket that has never had an owner.

things:
  - name: scarecrow's hat
    slot: head
    price: 25
    description: The scarecrow has not asked for it back. It has only moved a field nearer.
  - name: sleepwalker's nightcap
    slot: head
    price: 120
    description: It is always warm, and in the mornings there are burrs in the tassel.
  - name: undertaker's hat
    slot: head
    price: 450
    description: Tall, black and patient. There is a tape measure in the band, already let out to your height.
  - name: wreath of corpse-lights
    slot: head
    price: 4000
    description: Seven small flames keep station round your brow. Strangers follow you into ditches.

  - name: string of garlic
    slot: neck
    price: 15
    description: Nothing in the kingdom minds it in the least, except the living.
  - name: very long scarf
    slot: neck
    price: 80
    description: One end is finished. The other goes under the blanket, and is still being knitted.
  - name: mayor's chain
    slot: neck
    price: 900
    description: Heavy gilt links, one for each mayor. It rattles by itself at midnight, for practice.

  - name: patched coat
    slot: back
    price: 40
    description: The patches are of many cloths, and all in the same place.
  - name: spare shroud
    slot: back
    price: 200
    description: Worn once. The owner found that he was up and about too much to get the good of it.
  - name: mantle of moths
    slot: back
    price: 1400
    description: It was a mantle of velvet. They have kept the shape out of respect.
  - name: second shadow
    slot: back
    price: 3200
    description: It does all that your own does, a little sooner.

  - name: odd mittens
    slot: hands
    price: 20
    description: There are three.
  - name: gravedigger's gloves
    slot: hands
    price: 300
    description: Stout leather, with earth under the nails. You had not known that gloves had nails.
  - name: borrowed signet
    slot: hands
    price: 2000
    description: Red gold, with a crest worn smooth. On still nights something feels along your fingers for it.

  - name: nearly new boots
    slot: feet
    price: 35
    description: They have been as far as the barn, once. He has a pair in your size, and had it ready.
  - name: drowned man's waders
    slot: feet
    price: 150
    description: Perfectly watertight. Not a drop has got out in years.
  - name: restless clogs
    slot: feet
    price: 700
    description: They tap a little on Sundays. Leave them by the bed, and they are pointing at the door by morning.
  - name: six-league boots
    slot: feet
    price: 2400
    description: They were sold to him as seven. The kingdom is not one league across, so take small steps.
