# A puzzle of machinery. Each machine has one position with no flag: the wind
# starts in the west, the great mirror sends the beam east, and the reflector
# faces up. No way back towards the stair is ever shut, so nobody is stranded
# when a friend works a machine from another room.
adventure: The Stair That Goes On
intro: >
  The top of the tower fell forty years ago, but nobody told the top of the
  tower. Hob Tallow is still on watch up there. Get his old machines going,
  climb to the hundred and twelfth step, and relieve him.

entrance: {from: Broken Watchtower, way: up}
sets: relieved the watch
prize:
  name: watchman's horn
  worth: 60
  description: >
    Cow's horn, with a brass lip worn thin. Hold it to your ear, and you can
    hear somebody snoring at last.
  actions:
    - do: [blow horn, sound horn, play horn, toot horn, use horn]
      say: >
        It gives one long, cracked note. All over the kingdom, people look up
        to see what is coming, and then, from habit, west. "I am off duty,"
        says somebody, from inside it.
    - do: [listen to horn, hold horn to ear, put horn to ear]
      say: A long snore, a short one, and a mutter that all is well.
    - do: wear horn
      say: >
        You sling it round your neck, and feel yourself beginning a forty-year
        shift. You put it back with your treasure.

rooms:
  - id: ninety-first-step
    title: Ninety-First Step
    at: {x: 0, y: 0, floor: 0}
    art: stair-tower
    description: >
      You put your foot on nothing, and it is slightly worn in the middle. The
      stair goes on up to a tower as pale as breath, with its outbuildings
      moored round it like boats. There is a mat.
    exits:
      up: Hundredth Step
    things:
      - names: [stair, stairs, staircase, steps, step]
        description: >
          Each step is a little more solid than the last. It is best not to
          think about that in the other direction.
        leads: up
      - names: [tower, watchtower, top]
        description: >
          The stones fell, but they had been there three hundred years, and it
          is hard to break a habit.
        leads: up
      - names: [outbuildings, buildings, boats]
        description: >
          A mill, a wash-house and something smaller. They swing on their
          ropes with every change of the wind.
      - names: [mat, doormat]
        description: >
          HALT, it says, where another would say WELCOME.
      - names: [nothing, air, ground, nettles]
        description: >
          The nettles are a long way below. They have spread out to catch you.
    actions:
      - do: listen
        say: >
          Somewhere above, a man coughs down a pipe.
      - do: smell
        say: >
          Cold stone, with the stone left out.
      - do: [wipe feet, wipe feet on mat]
        say: >
          "Thank you," calls a voice from very high up. "The crows never do."
      - do: [lift mat, search mat, get mat]
        say: >
          Under the mat is the whole kingdom, quite small. You put it back.
      - do: jump
        say: >
          You have only just persuaded the air to hold you. Do not confuse it.

  - id: hundredth-step
    title: Hundredth Step
    at: {x: 0, y: 0, floor: 1}
    description: >
      The stair stops at a round landing, twelve steps short, where a great
      mirror stands on a turntable. Arches lead west to the beacon and north
      to the guardroom; those to the east and south lead to a gap. A speaking
      tube hangs from above, clearing its throat.
    lines:
      - unless: shutter open
        say: >
          It is dim here. A thread of light shows to the west.
      - needs: [shutter open, mirror north, shield hung]
        say: >
          The beam goes north, comes back golden, and climbs the stairwell in
          twelve shining steps.
      - needs: [shutter open, mirror north]
        unless: shield hung
        say: >
          The beam turns north at the mirror, and does not come back.
      - needs: [shutter open, mirror south]
        say: >
          The beam turns south at the mirror, and bridges the gap to the
          hoist.
      - needs: shutter open
        unless: [mirror north, mirror south]
        say: >
          The beam runs straight past the mirror and out to the east, where it
          lies across the gap like a plank.
    exits:
      north: Guardroom
      east:
        to: The Leads
        needs: shutter open
        unless: [mirror south, mirror north]
        else: >
          There is a roof over there, and no bridge to it. The sill is
          scorched, as if the beacon's beam ought to be going this way.
      south:
        to: Hoist
        needs: [shutter open, mirror south]
        else: >
          There is a hoist over there, and no bridge to it. The mirror would
          have to send the beacon's beam south.
      west: Beacon Room
      up:
        to: Hundred and Sixth Step
        needs: [shutter open, mirror north, shield hung]
        else: >
          The last twelve steps are missing. "They're made of light," says the
          tube. "There's a plan of it in the guardroom. I go by memory,
          myself."
      down: Ninety-First Step
    things:
      - names: [mirror, great mirror, glass, turntable, socket]
        description: >
          It turns to the north, the east and the south.
      - names: [beam, light, bridge, plank, thread]
        description: >
          It comes from the beacon, when the shutter is open. Light that has
          been kept forty years sets quite hard, and will bear your weight.
      - names: [stair, stairs, steps, step, stairwell]
        description: >
          A hundred below you, and room for twelve above. Right at the top you
          can see a pair of socks.
        leads: up
      - names: [arches, arch, landing, sill, sills]
        description: >
          The sills to the east and south are scorched down the middle, and
          have footprints in the scorching.
      - names: [gap]
        description: >
          Twenty feet across, and a good deal more than that down.
      - names: [socks]
        description: >
          Grey, darned, and standing to attention.
    creatures:
      - name: Speaking Tube
        names: [hob, tallow, hob tallow, watchman, voice, pipe, man]
        description: >
          Brass, with a whistle on a chain. There is a watchman at the other
          end, and you could talk to him.
        talking:
          - needs: shield hung
            say: >
              "Nearly there," says the tube. "I've combed my hair. You have
              got the [watchword]? Ask me what [next], if you're stuck."
          - needs: shutter open
            say: >
              "That's more like it," says the tube. "Ask me about the
              [mirror], the [wind], the [stair] or the [watchword], or ask me
              what [next]."
          - say: >
              "Who goes there? Not the relief? Oh, my word." There is a noise
              of someone doing up buttons. "[Hob] Tallow, on watch. You'll
              have to come up by the [stair] and give the watchword. It's all
              in the [Orders]."

              "Start with the [beacon]. Ask me about the [mirror], the [wind]
              or the [watchword], or ask me what [next]. I'm not going
              anywhere."
        topics:
          - about: [next, what next, to do, now, help, advice]
            unless: shutter open
            say: >
              "Go west and open the shutter. Nothing works without the light."
          - about: [next, what next, to do, now, help, advice]
            unless: Mangle Handle
            say: >
              "You'll want a handle for that [mirror]. Walk east along the
              beam, and have the [hen] blow the wash-house in."
          - about: [next, what next, to do, now, help, advice]
            needs: shield hung
            say: >
              "[Mirror] to the north, and up you come. You have got the
              [watchword]? It's where every man goes once a day."
          - about: [next, what next, to do, now, help, advice]
            needs: Bright Shield
            say: >
              "Ooh, I can see that from here. It hangs in the guardroom."
          - about: [next, what next, to do, now, help, advice]
            needs: shield clamped
            say: >
              "A west wind to work the [mill], and any other to get back in."
          - about: [next, what next, to do, now, help, advice]
            needs: Dull Shield
            say: >
              "You'll get no shine off that. Take it to the [mill], past the
              [hen]."
          - about: [next, what next, to do, now, help, advice]
            say: >
              "The [shield]'s in the armoury, at the top of the [hoist].
              [Mirror] to the south. The hoist goes by rain, so see the [hen]
              about a south wind first."
          - about: [mirror, handle, turntable, socket]
            needs: Mangle Handle
            say: >
              "That's the handle. Turn it north, east or south, and the beam
              goes with it."
          - about: [mirror, handle, turntable, socket]
            say: >
              "Turn it north, east or south, and the beam goes with it. I
              borrowed the handle for the mangle. It was only going to be for
              a minute."
          - about: [beacon, beam, light, shutter, bridge, gap]
            say: >
              "I lit it, and nobody came, so I shut it up to keep. You can
              walk on it now. Don't scuff."
          - about: [wind, winds, hen, weatherhen]
            say: >
              "The hen sees to all that, over to the east. Be polite. She lost
              her husband in the fall."
          - about: [watchword, password, word]
            needs: shield hung
            say: >
              "I still can't tell you. But you'll want an east wind, and some
              privacy."
          - about: [watchword, password, word]
            say: >
              "I can't tell you that! It's posted where every man goes once a
              day."
          - about: [stair, steps, shield]
            needs: shield hung
            say: >
              "The beam goes north, hits the shield, and comes back as steps."
          - about: [stair, steps, shield]
            unless: Mangle Handle
            say: >
              "They're done with the beam, and a shield. You'll get nowhere
              until that [mirror] turns."
          - about: [stair, steps, shield]
            say: >
              "The beam goes north, hits the shield, and comes back as steps.
              It has to be bright, mind. I sent it up to the armoury to be
              seen to."
          - about: [orders, relief, guardroom]
            say: >
              "On the guardroom wall, north of you. I've looked for a
              loophole, but they all face inward."
          - about: [barn, king, enemy, scraping, gold, dust]
            say: >
              "That's for my report, and my report's for my relief. Come up."
          - about: [hob, himself, boots, socks]
            say: >
              "My boots went down with the tower. They come up every night to
              see how I am."
          - about: [hoist, tub, rain, bung]
            say: >
              "It goes by rain, when the tub will hold any. Have a look, and
              ask me what [next] if it beats you."
          - about: [mill, polish]
            say: >
              "It only works in a west wind, and you can only get in when it
              isn't working. The man who built it got a medal."
    actions:
      - do: [turn mirror north, turn mirror east, turn mirror south,
          turn mirror, turn mirror to north, turn great mirror to north,
          turn mirror n, turn mirror to east, turn great mirror to east,
          turn mirror e, turn mirror to south, turn great mirror to south,
          turn mirror s, point mirror north, point mirror east,
          point mirror south, aim mirror north, aim mirror east,
          aim mirror south, move mirror north, move mirror east,
          move mirror south, turn beam north, turn beam east, turn beam south,
          push mirror, move mirror, turn handle, put handle in socket,
          fit handle, use mirror, use handle, attach handle,
          attach handle to mirror]
        unless: Mangle Handle
        say: >
          It will not shift by hand. There is a square socket for a handle,
          and a label: GONE TO WASH-HOUSE.
      - do: [turn mirror north, turn mirror east, turn mirror south,
          turn mirror, turn mirror to north, turn great mirror to north,
          turn mirror n, turn mirror to east, turn great mirror to east,
          turn mirror e, turn mirror to south, turn great mirror to south,
          turn mirror s, point mirror north, point mirror east,
          point mirror south, aim mirror north, aim mirror east,
          aim mirror south, move mirror north, move mirror east,
          move mirror south, turn beam north, turn beam east, turn beam south,
          push mirror, move mirror, turn handle, put handle in socket,
          fit handle, use mirror, use handle, attach handle,
          attach handle to mirror]
        unless: shutter open
        say: >
          "No use aiming the dark," says the tube. "Open the shutter."
      - do: [turn mirror, push mirror, move mirror, turn handle,
          put handle in socket, fit handle, use mirror, use handle,
          attach handle, attach handle to mirror]
        needs: Mangle Handle
        unless: [mirror south, mirror north]
        set: mirror south
        say: >
          You wind the mirror on a notch. The beam swings from east to south,
          and drops across the gap to the hoist with a clank.
      - do: [turn mirror, push mirror, move mirror, turn handle,
          put handle in socket, fit handle, use mirror, use handle,
          attach handle, attach handle to mirror]
        needs: [mirror south, shield hung]
        clear: mirror south
        set: mirror north
        say: >
          You wind the mirror on to the north. The beam comes back golden, and
          folds itself up the stairwell into twelve steps.
      - do: [turn mirror, push mirror, move mirror, turn handle,
          put handle in socket, fit handle, use mirror, use handle,
          attach handle, attach handle to mirror]
        needs: Mangle Handle
        clear: [mirror south, mirror north]
        say: >
          You wind the mirror until the beam bridges the gap to the east
          again. You could also turn the mirror north, or south.
      - do: [turn mirror south, turn mirror to south,
          turn great mirror to south, turn mirror s, point mirror south,
          aim mirror south, move mirror south, turn beam south]
        clear: mirror north
        set: mirror south
        say: >
          You wind the handle. The beam swings south, and drops across the gap
          to the hoist with a clank.
      - do: [turn mirror east, turn mirror to east, turn great mirror to east,
          turn mirror e, point mirror east, aim mirror east, move mirror east,
          turn beam east]
        clear: [mirror south, mirror north]
        say: >
          You wind the mirror edge on. The beam slides past it, and bridges
          the gap to the east.
      - do: [turn mirror north, turn mirror to north,
          turn great mirror to north, turn mirror n, point mirror north,
          aim mirror north, move mirror north, turn beam north]
        needs: shield hung
        clear: mirror south
        set: mirror north
        say: >
          The beam swings north, rings on the shield and comes back golden. It
          folds itself up the stairwell like a carpet, into twelve steps.
      - do: [turn mirror north, turn mirror to north,
          turn great mirror to north, turn mirror n, point mirror north,
          aim mirror north, move mirror north, turn beam north]
        clear: mirror south
        set: mirror north
        say: >
          The beam swings north into the guardroom, and thuds against the
          wall. There is nothing there to send it back.
      - do: [turn mirror west, turn mirror to west, point mirror west]
        say: >
          That is where the light comes from, and it does not want it back.
          The mirror turns north, east or south.
      - do: [turn mirror up, tilt mirror, point mirror up]
        say: >
          It does not tilt. To go upwards, the beam must bounce off something
          in the guardroom.
      - do: look at mirror
        unless: Mangle Handle
        say: >
          It can turn the beam north, east or south, but its socket has no
          handle. A label says GONE TO WASH-HOUSE. Your reflection is holding
          on to something.
      - do: look at mirror
        needs: mirror south
        say: >
          It is set for the south. You could turn the mirror east, or north.
      - do: look at mirror
        needs: mirror north
        say: >
          It is set for the north. You could turn the mirror east, or south.
      - do: look at mirror
        say: >
          It is set for the east, and your handle fits the socket. You could
          turn the mirror south, or north.
      - do: [walk on beam, cross beam, follow beam, cross gap, climb beam]
        needs: [shutter open, mirror south]
        say: >
          It is like walking on warm toffee.
        move: Hoist
      - do: [walk on beam, cross beam, follow beam, cross gap, climb beam]
        needs: shutter open
        unless: [mirror south, mirror north]
        say: >
          It is like walking on warm toffee.
        move: The Leads
        else: No beam lies across the gap just now.
      - do: [say morning, say good morning, tell hob morning,
          tell tube morning]
        say: >
          "Not down the tube!" says the tube. "I never heard that. You have to
          come up and say it to my back."
      - do: [blow whistle, blow tube]
        say: >
          "Ow," says the tube. "Just talk."
      - do: listen
        say: >
          "Nine o'clock," says the tube, "and all's... much the same."
      - do: jump
        say: >
          "I'd use the light," says the tube. "We've only the one bucket."

  - id: beacon-room
    title: Beacon Room
    at: {x: -1, y: 0, floor: 1}
    description: >
      The brazier fell with the tower, but the fire stayed at its post. It
      burns in mid-air inside an iron lantern, which has a shutter on the side
      towards the landing. A door leads west to a parapet, and would rather
      not.
    lines:
      - unless: shutter open
        say: >
          The shutter is closed, and bulging with light.
      - needs: shutter open
        say: >
          The shutter is open, and the beam pours out to the east.
    exits:
      east: Hundredth Step
      west: West Parapet
    things:
      - names: [shutter, shutters, catch]
        description: >
          It opens and closes with a simple catch. Forty years of light have
          been leaning on it.
      - names: [fire, flame, beacon, brazier]
        description: >
          It is exactly the shape of the brazier. It has had nothing to burn
          since the night it was lit, and keeps going on principle.
      - names: [lantern, iron lantern]
        description: >
          As big as a wardrobe. The maker's plate says DO NOT STORE LIGHT FOR
          LONG PERIODS.
      - names: [beam, light]
        description: >
          Thick and yellow, with a rind.
      - names: [door, parapet]
        description: >
          Its hinges have been oiled, so as not to attract attention.
        leads: west
    actions:
      - do: [open shutter, open lantern, pull shutter, lift shutter,
          push shutter, use shutter]
        unless: shutter open
        set: shutter open
        say: >
          The light comes out all in one piece, like a drawer. It slides east
          across the landing, and you hear the far end bump down on something.
          It looks solid enough to walk on.
        else: It is open already, and the beam is out to the east.
      - do: [close shutter, close lantern, use shutter]
        needs: shutter open
        clear: shutter open
        say: >
          You feed the beam back in, hand over hand, and shut it up. "Oi,"
          says someone, far above.
        else: It is closed already. You could open it.
      - do: [light beacon, light lantern]
        say: >
          It has never gone out. It only needs its shutter open.
      - do: [douse fire, touch fire, get fire]
        say: >
          The fire draws itself up. It has not been relieved either.
      - do: listen
        say: >
          It crackles now and then, from memory.

  - id: west-parapet
    title: West Parapet
    at: {x: -2, y: 0, floor: 1}
    description: >
      From here you can see over the Dark Wood to one black roof. A spyglass
      is bolted to the wall, and the watchman's log hangs beside it on a
      string. Every crack in the stonework glitters.
    exits:
      east: Beacon Room
    things:
      - names: [spyglass, telescope, glass]
        description: >
          The barn leaps close. Its boards swell and settle, and at each
          breath out, a little gold smokes from under the door. You have the
          feeling that it has a spyglass too.
      - names: [log, book, logbook, string]
        description: >
          "Monday. His Majesty went into the barn, came out laughing. Tuesday,
          same. Wednesday, Thursday, Friday, same. Saturday. Went in." Every
          page after that says "Scraping."
      - names: [roof, barn, black roof, wood, dark wood]
        description: >
          The trees all lean away from it. From above, it looks like a
          parting.
      - names: [cracks, crack, stonework, wall, gold, dust, glitter, parapet]
        description: >
          Gold dust, finer than flour, and only on the side that faces west.
          It would put a shine on anything.
    actions:
      - do: [look through spyglass, use spyglass]
        say: >
          The barn leaps close. Its boards swell and settle, and at each
          breath out, a little gold smokes from under the door. You have the
          feeling that it has a spyglass too.
      - do: [turn spyglass, move spyglass]
        say: >
          It swings back to the barn. It has worn a groove.
      - do: [get gold, get dust]
        say: >
          It is too fine to pick up. Only the mill has ever got any good of
          it.
      - do: listen
        unless: mill stopped
        say: >
          It comes on the west wind, very small and steady. Scrape. Scrape. A
          pause, as of someone blowing on his work. Scrape.
        else: The wind is wrong for hearing the barn. It is a great improvement.

  - id: guardroom
    title: Guardroom
    at: {x: 0, y: -1, floor: 1}
    description: >
      Six chairs stand round a table, and five were pushed back in a hurry.
      The Standing Orders are nailed up by a plan of the tower. Facing the
      arch is a hook.
    lines:
      - unless: shield hung
        say: >
          Round the hook is a clean patch, the shape of a shield.
      - needs: [shield hung, mirror north]
        unless: shutter open
        say: >
          The shield hangs on the hook, waiting for some light.
      - needs: [shield hung, shutter open, mirror north]
        say: >
          The beam strikes the shield on its hook, and slants back up the
          stairwell.
      - needs: shield hung
        unless: mirror north
        say: >
          The shield hangs on the hook now, waiting for the beam to be turned
          north.
      - needs: [shutter open, mirror north]
        unless: shield hung
        say: >
          The beam comes in at the arch, and stubs itself on the clean patch.
    exits:
      south: Hundredth Step
    things:
      - names: [orders, standing orders, notice]
        description: |
          1. The watch shall stand until relieved.
          2. The relief shall come up by the stair, and give the watchword.
          3. The watchword shall be posted where every man goes once a day.
          4. The shield shall be kept bright, or there will be no stair.
          5. There shall be no falling down.
      - names: [plan, plan of the tower, diagram, drawing, tower]
        description: >
          A dotted line runs from the beacon to the great mirror, and then
          three ways. EAST: hen, mill, wash-house, privy. SOUTH: hoist, for
          dungeon and armoury. NORTH: shield, and so upstairs. YOU ARE HERE,
          it adds, BUT SHOULD NOT BE.
      - names: [hook, patch, clean patch, wall]
        description: >
          The hook is set at a slant. Anything bright that hung there would
          throw a beam straight back up the stairwell.
      - names: [chairs, chair]
        description: >
          The sixth is tucked in. It was Hob's turn to go up.
      - names: [table, cards]
        description: >
          Five hands of cards lie face down. You look, and they were all
          cheating.
      - names: [arch]
        description: >
          It frames the great mirror exactly.
        leads: south
    actions:
      - do: [hang shield, hang shield on hook, put shield on hook,
          hang shield on wall, hang bright shield, hook shield, use shield]
        needs: [Bright Shield, shutter open, mirror north]
        take: Bright Shield
        set: shield hung
        say: >
          You hang the shield in the beam, and it rings like a gong. The light
          slants back through the arch, and folds itself into twelve golden
          steps.
      - do: [hang shield, hang shield on hook, put shield on hook,
          hang shield on wall, hang bright shield, hook shield, use shield]
        needs: Bright Shield
        take: Bright Shield
        set: shield hung
        say: >
          It covers the clean patch exactly. All it needs now is the beam,
          turned north.
      - do: [hang shield, hang shield on hook, put shield on hook,
          hang shield on wall, hang dull shield, hook shield, use shield]
        needs: Dull Shield
        say: >
          It fits, but it would reflect no more than a cowpat does. You take
          it down again. It needs a turn in the polishing mill.
      - do: [hang shield, hang shield on hook, put shield on hook,
          hang shield on wall, hook shield, use shield, get shield]
        needs: shield hung
        say: >
          It is hanging where it should, and has been through enough.
        else: >
          You have no shield. The plan shows an armoury, by way of the hoist.
      - do: look at shield
        needs: shield hung
        say: >
          It shines on its hook like a second moon, and a better one.
      - do: look at shield
        needs: Bright Shield
        say: >
          Dazzling, and just the shape of the clean patch. You could hang it
          up.
      - do: look at shield
        needs: Dull Shield
        say: >
          It is the right shape for the patch, but it needs the polishing
          mill.
        else: There is only the place where it hung. The plan shows an armoury.
      - do: [sit, sit on chair]
        say: >
          They are called Standing Orders for a reason.

  - id: leads
    title: The Leads
    at: {x: 1, y: 0, floor: 1}
    art: stair-hen
    description: >
      A flat lead roof, with no building under it, where a copper weatherhen
      sits on a spindle. A mill stands just to the south, and long ropes run
      north to a wash-house and east to a privy. Elsewhere the vane turns with
      the wind, but she has never cared for that arrangement.
    lines:
      - needs: wind north
        say: >
          The hen faces north, and the north wind holds the wash-house against
          the roof.
      - needs: wind east
        say: >
          The hen faces east, and the east wind holds the privy against the
          roof.
      - needs: wind south
        say: >
          The hen faces south, and the south wind has brought a small cloud
          over the hoist.
      - unless: mill stopped
        say: >
          The hen faces west, and the west wind whirls the sails of the mill.
    exits:
      north:
        to: Wash-House
        needs: wind north
        else: >
          The wash-house is far out on its rope. A wind from the north would
          blow it in, and the hen looks as if she turns.
      east:
        to: Privy
        needs: wind east
        else: >
          The privy is far out on its rope, for which there are reasons. It
          would take the right wind to blow it in.
      south:
        to: Polishing Mill
        needs: mill stopped
        else: >
          The sails are whirling past the mill's door. They will not stop
          while the wind is in the west.
      west: Hundredth Step
    things:
      - names: [spindle, letters, compass]
        description: >
          Each of its four arms has a word on it. NORTH: WASHING. EAST: RELIEF
          (OTHER). SOUTH: RAIN. WEST: MILL.
      - names: [roof, leads, lead, building]
        description: >
          It does not leak, and is proud of that, having nothing to leak into.
      - names: [mill, windmill, sails, sail]
        description: >
          It faces west, and works in no other wind. The sails go right past
          the door, so you can get in only when it is no use.
        leads: south
      - names: [wash-house, washhouse, laundry]
        description: >
          It drifts on its rope to the north, and comes in when the wind blows
          from there.
        leads: north
      - names: [privy, toilet, outhouse]
        description: >
          It drifts on its rope to the east, and comes in when the wind blows
          from there.
        leads: east
      - names: [ropes, rope]
        description: >
          Too thin to walk on, and knotted by someone with a great deal of
          time.
      - names: [wind, winds]
        description: >
          It keeps one eye on the hen.
      - names: [cloud]
        description: >
          It lives in the kitchen garden, beyond the hoist, and goes where the
          south wind puts it.
    creatures:
      - name: Weatherhen
        names: [hen, vane, weathervane, weather vane, weathercock, chicken, bird]
        description: >
          Green with age, and sitting on a copper egg. Turn the hen north,
          east, south or west, and the wind will blow from there if it knows
          what is good for it.
        talk:
          - >
            "My [husband] went wherever the wind told him," says the hen, "and
            look where he is now. I face where I like, and the wind comes from
            there."
          - >
            "You may turn me north, east, south or west, if your hands are
            warm. Ask about the [winds], if you cannot read a spindle."
        topics:
          - about: [wind, winds, north, east, south, west, spindle]
            say: >
              "North brings the [wash-house] in. East brings the [privy].
              South brings rain to the [hoist], and west works the [mill]. One
              at a time. I am not a hurricane."
          - about: [husband, weathercock, cock]
            say: >
              "Down in the rubble, pointing at that [barn]. Forty years, and
              he has not looked up once."
          - about: [mill, sails, shield, polish]
            unless: [Dull Shield, shield clamped]
            say: >
              "It polishes things, in a west wind. Ask me when you have
              something dull, apart from your conversation."
          - about: [mill, sails, shield, polish]
            say: >
              "Stop it, put the thing in, start it, stop it, take the thing
              out. I have known eggs work it out."
          - about: [rain, cloud, hoist, tub]
            unless: Mangle Handle
            say: >
              "You cannot even get to the hoist. One thing at a time."
          - about: [rain, cloud, hoist, tub]
            say: >
              "Leave me facing south before you take your bridge away.
              Everybody forgets, and everybody walks back."
          - about: [wash-house, handle, mangle, mirror]
            needs: Mangle Handle
            say: >
              "You have the handle. Go and turn something else."
          - about: [wash-house, handle, mangle, mirror]
            say: >
              "He took the handle in with his washing, and came out with his
              washing."
          - about: privy
            say: >
              "I do not look, and I do not discuss it."
          - about: [watchword, password]
            say: >
              "It is posted where every man goes once a day. I am a hen."
          - about: [hob, watchman]
            say: >
              "A good boy. He says all's well every hour, and I have never had
              the heart."
          - about: [barn, gold, dust, king, scraping]
            say: >
              "The west wind comes in with gold on its feet. I have asked
              where it has been, and it will not meet my eye."
          - about: egg
            say: >
              "Any day now."
    actions:
      - do: [turn hen, push hen, move hen, turn spindle, change wind, use hen]
        needs: wind north
        clear: wind north
        set: wind east
        say: >
          The hen clicks round to the east, and so does the wind. The
          wash-house drifts off, and the privy arrives with a knock.
      - do: [turn hen, push hen, move hen, turn spindle, change wind, use hen]
        needs: wind east
        clear: wind east
        set: wind south
        say: >
          The hen clicks round to the south, and so does the wind. The privy
          drifts off, and a small cloud is blown over the hoist.
      - do: [turn hen north, turn hen to north, turn weatherhen to north,
          turn vane to north, turn hen n, point hen north, face hen north,
          make hen face north, turn hen to face north, move hen north,
          push hen north, turn wind north, turn north, hen north,
          ask hen to turn north, ask hen to face north, tell hen to turn north,
          tell hen to face north]
        clear: [wind east, wind south]
        set: [wind north, mill stopped]
        say: >
          The hen faces north, and the wind runs round to be there. The mill
          stands still, and the wash-house sails in and bumps against the
          north edge of the roof.
      - do: [turn hen, push hen, move hen, turn spindle, change wind, use hen]
        unless: mill stopped
        set: [wind north, mill stopped]
        say: >
          The hen clicks round to the north, and the wind runs round to be
          there. The mill stops, and the wash-house sails in and bumps against
          the roof.
      - do: [turn hen east, turn hen to east, turn weatherhen to east,
          turn vane to east, turn hen e, point hen east, face hen east,
          make hen face east, turn hen to face east, move hen east,
          push hen east, turn wind east, turn east, hen east,
          ask hen to turn east, ask hen to face east, tell hen to turn east,
          tell hen to face east]
        clear: [wind north, wind south]
        set: [wind east, mill stopped]
        say: >
          The hen faces east, and the wind apologises and follows. The mill
          stands still, and the privy sidles up to the east edge of the roof.
      - do: [turn hen south, turn hen to south, turn weatherhen to south,
          turn vane to south, turn hen s, point hen south, face hen south,
          make hen face south, turn hen to face south, move hen south,
          push hen south, turn wind south, turn south, hen south,
          ask hen to turn south, ask hen to face south, tell hen to turn south,
          tell hen to face south]
        clear: [wind north, wind east]
        set: [wind south, mill stopped]
        say: >
          The hen faces south, and the wind turns mild and damp. The mill
          stands still. A small cloud is blown over the hoist, and begins to
          rain on it.
      - do: [turn hen west, turn hen to west, turn weatherhen to west,
          turn vane to west, turn hen w, point hen west, face hen west,
          make hen face west, turn hen to face west, move hen west,
          push hen west, turn wind west, turn west, start mill, turn hen,
          push hen, move hen, turn spindle, change wind, use hen, hen west,
          ask hen to turn west, ask hen to face west, tell hen to turn west,
          tell hen to face west]
        needs: shield clamped
        clear: [wind north, wind east, wind south, mill stopped, shield clamped]
        set: shield polished
        say: >
          The west wind comes in glittering, and the sails whirl. From the
          mill comes a shriek, then a hum, then one clear note, and light
          leaks out at every plank. Now you have only to stop it again.
      - do: [turn hen west, turn hen to west, turn weatherhen to west,
          turn vane to west, turn hen w, point hen west, face hen west,
          make hen face west, turn hen to face west, move hen west,
          push hen west, turn wind west, turn west, start mill, turn hen,
          push hen, move hen, turn spindle, change wind, use hen, hen west,
          ask hen to turn west, ask hen to face west, tell hen to turn west,
          tell hen to face west]
        clear: [wind north, wind east, wind south, mill stopped]
        say: >
          The hen faces west, with distaste. The wind comes in glittering, and
          the sails of the mill begin to whirl.
      - do: [pull rope, climb rope]
        say: >
          It is a building. You will need the wind's help, and the wind
          answers to the hen.
      - do: [put shield in clamp, clamp shield]
        say: >
          The clamp is inside the mill, to the south. You can get in whenever
          the hen is not facing west.
      - do: [stop sails, stop mill]
        say: >
          Not by hand, if you are fond of it. Turn the hen away from the west.
      - do: [get egg, get hen]
        say: >
          There is a short, local gale.

  - id: wash-house
    title: Wash-House
    at: {x: 1, y: -1, floor: 1}
    description: >
      The floor rocks a little, and the water in the copper rocks the other
      way. A mangle stands under a line of grey socks, all darned until there
      is no sock left. One shirt has been waving for help since before you
      were born.
    exits:
      south: The Leads
    items:
      - name: Mangle Handle
        names: [handle, crank]
        description: >
          An iron crank with a square end. It is stamped GREAT MIRROR, DO NOT
          REMOVE.
    things:
      - names: [mangle, rollers]
        description: >
          Its socket is round, and the handle that he used on it is square. He
          must have been very determined.
      - names: [copper, water, floor]
        description: >
          The water is still warm. Something at the bottom is soaking, and
          would like ten more minutes.
      - names: [socks, sock, line, washing]
        description: >
          Fourteen, and no boots to put them in.
      - names: [shirt, pocket]
        description: >
          There is a note in the pocket, much washed. "New watchword on back
          of the usual door. Do NOT leave this in your shirt."
    actions:
      - do: [turn mangle, turn handle]
        needs: Mangle Handle
        say: >
          You have its handle. The mangle looks relieved.
      - do: [turn mangle, turn handle]
        say: >
          Out comes a very flat moth. It thanks you, and leaves sideways. The
          handle is loose, and would come away with you.
      - do: [search shirt, search pocket, get shirt, read note, get note]
        say: >
          There is a note in the pocket, much washed. "New watchword on back
          of the usual door. Do NOT leave this in your shirt."
      - do: [wash shield, rub shield]
        say: >
          Soap will not shift forty years. That is what the mill is for.
      - do: [wave, wave to shirt]
        say: >
          It sags with relief.
      - do: smell
        say: >
          Yellow soap and thin air.

  - id: privy
    title: Privy
    at: {x: 2, y: 0, floor: 1}
    description: >
      A plank, a hole, and the finest view in the kingdom. The door stands
      open, flat against the wall, with the edge of something chalked on the
      back of it. A card says PLEASE CONSIDER THE VILLAGE.
    exits:
      west: The Leads
    things:
      - names: [door, chalk, writing, back of door, something, edge]
        description: >
          You would have to close the door to read the back of it. Most people
          do.
      - names: [hole, view, plank, seat]
        description: >
          You can see the Castle through it. That explains the moat.
      - names: [card, sign]
        description: >
          Underneath, in another hand: NOT IN AN EAST WIND.
      - names: [wall]
        description: >
          Someone has ticked off the days, and stopped at one. It has been the
          same night ever since.
    actions:
      - do: [close door, pull door, move door, look behind door, read door,
          read chalk, read writing, read back of door]
        say: >
          You pull the door to. On the back, five old watchwords have been
          crossed out, and under them is chalked: TONIGHT'S WATCHWORD IS
          "MORNING". The door swings open again, as they do.
      - do: open door
        say: >
          It could hardly be more so. The chalk is on the back, so try closing
          it.
      - do: [sit, sit on plank, use privy]
        say: >
          A lark goes by underneath. You find that you cannot.
      - do: smell
        say: >
          Nothing at all. It is the great advantage of the site.

  - id: polishing-mill
    title: Polishing Mill
    at: {x: 1, y: 1, floor: 1}
    description: >
      Wooden cogs come down from the sails to a great wheel covered in
      sheepskin, and the fleece is full of gold. Under it is a clamp, about
      the size of a shield. A ladder goes up to the loft, and has been
      polished by mistake.
    lines:
      - needs: shield clamped
        say: >
          The shield is in the clamp, waiting for a west wind.
    exits:
      north: The Leads
      up: Mill Loft
    items:
      - name: Bright Shield
        names: [shield]
        needs: shield polished
        description: >
          It has been polished with gold, and shows you as you would look if
          you were rich. It belongs on the guardroom's hook.
    things:
      - names: [wheel, great wheel, sheepskin, fleece, gold]
        description: >
          Whatever the west wind carries ends up in the fleece. It would take
          the tarnish off a reputation.
      - names: [clamp, vice]
        description: >
          INSERT WORK, says a plate. LEAVE MILL. APPLY WEST WIND. REMOVE WIND
          BEFORE REMOVING WORK.
      - names: [cogs, cog, sails, mill]
        description: >
          Applewood, and only a west wind will turn them. They are ticking
          over their grievances.
      - names: [ladder, loft]
        description: >
          You can see your face in every rung, looking worried.
        leads: up
    actions:
      - do: [put shield in clamp, clamp shield, put shield, put shield on wheel,
          put shield under wheel, polish shield, fix shield]
        needs: Dull Shield
        take: Dull Shield
        set: shield clamped
        say: >
          You screw the shield into the clamp, under the fleece. Now the mill
          needs a west wind, and you need to be outside it.
      - do: [put shield in clamp, clamp shield, put shield, put shield on wheel,
          put shield under wheel, polish shield, fix shield]
        needs: shield clamped
        say: >
          It is clamped and ready. Go out, and turn the hen west.
      - do: [put shield in clamp, clamp shield, put shield, put shield on wheel,
          put shield under wheel, polish shield, fix shield]
        needs: shield polished
        say: >
          Any more polish, and there would be only shine.
        else: >
          You have nothing to polish yet. The shield was sent to the armoury,
          at the top of the hoist.
      - do: [remove shield, unclamp shield, open clamp, undo clamp,
          unscrew clamp]
        needs: shield polished
        unless: [Bright Shield, shield hung]
        say: >
          The clamp lets go, and the whole mill lights up.
        give: Bright Shield
      - do: [remove shield, unclamp shield, open clamp, undo clamp,
          unscrew clamp]
        needs: shield clamped
        say: >
          It is no brighter yet. Leave it there, go out, and turn the hen
          west.
        else: The clamp is empty.
      - do: [turn wheel, push wheel, turn cogs, start mill]
        say: >
          It is far too heavy. That is the west wind's job, and the hen is its
          employer.
      - do: [get fleece, get gold]
        say: >
          There is a story about that, and it ends badly for nearly everyone.

  - id: mill-loft
    title: Mill Loft
    at: {x: 1, y: 1, floor: 2}
    description: >
      The watchman has swept up what the west wind leaves, and put it in jam
      jars. Four are full of gold dust, and a fifth is nearly. There is room
      on the shelf for a sixth, but he has not put one out.
    exits:
      down: Polishing Mill
    things:
      - names: [jars, jar, jam jars, labels, label, fifth]
        description: >
          Ten years to a jar, by the labels. Each held just the same amount,
          and then for one night the wind blew clean.
      - names: [gold, dust, gold dust]
        description: >
          It is not grains, but tiny curls, such as you get by scraping.
          Whatever it came off was flat.
      - names: [shelf, sixth, room]
        description: >
          He has pencilled on the wood: "Do not think there is a sixth. Do not
          know why I think so."
    actions:
      - do: [get jar, get gold, get dust, open jar]
        say: >
          As your hand closes, you badly want to go west and try your luck,
          just once. You let go, and it passes.
      - do: smell
        say: >
          Old hay, and a little damson.

  - id: hoist
    title: Hoist
    at: {x: 0, y: 1, floor: 1}
    description: >
      A rope runs over a pulley, with a cage on one end for you and a tub on
      the other for rain. Beside the shaft, a tin reflector catches the beam
      and can be tilted up or down. There is a garden to the south, and no
      sign of an inspection certificate.
    lines:
      - needs: [tub plugged, wind south]
        say: >
          The tub is brimming with rain, and the cage is tugging to go up.
      - needs: tub plugged
        unless: wind south
        say: >
          The tub is plugged but dry. The cloud is still over the garden, for
          want of a south wind.
      - needs: wind south
        unless: tub plugged
        say: >
          Rain falls into the tub, and straight out through a hole. The cage
          would only go down.
      - unless: [tub plugged, wind south]
        say: >
          The tub is dry, and has a hole in it. The cage would only go down.
    exits:
      north: Hundredth Step
      south: Kitchen Garden
      up:
        to: Pigeon Loft
        needs: [tub plugged, wind south]
        else: >
          The cage stays put, as you are heavier than the tub. It would have
          to be full of rain, and stay full.
      down:
        to: Cellar
        unless: tub plugged
        else: >
          With its bung in, the tub is too heavy to let you sink. You could
          pull the bung out.
    things:
      - names: [cage, hoist, lift, shaft]
        description: >
          It goes down if you are heavier than the tub, and up if the tub is
          heavier than you. It makes no remarks.
      - names: [tub, counterweight, bucket, hole, bunghole]
        description: >
          A south wind fills it, and a hole empties it. Chalked by the hole is
          BUNG LENT TO PRISONER.
      - names: [reflector, tin reflector, mirror, tin]
        description: >
          It tilts up, or down.
      - names: [rope, pulley]
        description: >
          The rope is sound. The pulley is screwed firmly to the evening.
      - names: [beam, light]
        description: >
          It comes over the gap, and goes wherever the reflector sends it.
      - names: [rain, cloud]
        description: >
          It comes from the garden on a south wind. The hen arranges it.
      - names: [garden]
        description: >
          It is mostly leeks.
        leads: south
      - names: [certificate, inspection certificate]
        description: >
          The inspector went down to look at the foundations.
    actions:
      - do: [tilt reflector down, turn reflector down, tilt mirror down,
          turn mirror down, tilt it down, turn it down,
          tilt reflector downwards, turn reflector downwards, point beam down,
          point reflector down, aim reflector down, push reflector down,
          move reflector down, lower reflector, aim beam down, turn beam down]
        set: reflector down
        say: >
          The beam pours down the shaft, and lights the cellar. Overhead, a
          great many wings settle in the dark.
      - do: [tilt reflector up, turn reflector up, tilt mirror up,
          turn mirror up, tilt it up, turn it up, tilt reflector upwards,
          turn reflector upwards, point beam up, point reflector up,
          aim reflector up, push reflector up, move reflector up,
          raise reflector, aim beam up, turn beam up]
        clear: reflector down
        say: >
          The beam leaps up the shaft, and the cellar goes dark. Overhead, a
          great many pigeons think that it is dawn.
      - do: [tilt reflector, turn reflector, push reflector, move reflector,
          flip reflector, adjust reflector, use reflector]
        unless: reflector down
        set: reflector down
        say: >
          You tilt it down, and the beam pours into the cellar. Overhead, a
          great many wings settle in the dark.
      - do: [tilt reflector, turn reflector, push reflector, move reflector,
          flip reflector, adjust reflector, use reflector]
        clear: reflector down
        say: >
          You tilt it up, and the beam leaps into the loft. A great many
          pigeons think that it is dawn.
      - do: look at reflector
        needs: reflector down
        say: >
          It is tilted down, and lights the cellar. Tilted up, it would light
          the loft.
        else: >
          It is tilted up, and lights the loft. Tilted down, it would light
          the cellar.
      - do: [put bung in tub, put bung in hole, plug tub, plug hole, put bung,
          fix tub, fill tub, bung tub, use bung]
        needs: [Bung, wind south]
        take: Bung
        set: tub plugged
        say: >
          You thump the bung home, and the rain gets down to work. Soon the
          tub is brimming, and the cage is tugging to go up.
      - do: [put bung in tub, put bung in hole, plug tub, plug hole, put bung,
          fix tub, fill tub, bung tub, use bung]
        needs: Bung
        take: Bung
        set: tub plugged
        say: >
          You thump the bung home. Now it needs rain, and the cloud will not
          leave the garden without a south wind.
      - do: [put bung in tub, put bung in hole, plug tub, plug hole, put bung,
          fix tub, fill tub, bung tub, use bung]
        needs: tub plugged
        say: >
          The bung is in. The tub is full whenever the hen faces south.
        else: >
          The hole needs its bung. BUNG LENT TO PRISONER, says the chalk, and
          prisoners are generally downstairs.
      - do: [pull bung, remove bung, get bung, pull bung out, unplug tub,
          empty tub]
        needs: tub plugged
        clear: tub plugged
        give: Bung
        say: >
          Out it comes. Far below, somebody puts up an umbrella.
        else: There is no bung in the tub.
      - do: [enter cage, ride hoist, pull rope]
        needs: [tub plugged, wind south]
        say: >
          The tub goes down, and you go up.
        move: Pigeon Loft
      - do: [enter cage, ride hoist, pull rope]
        unless: tub plugged
        say: >
          The tub goes up, and you go down.
        move: Cellar
        else: >
          You and the tub hang there, evenly matched. It needs rain, and rain
          needs a south wind.

  - id: kitchen-garden
    title: Kitchen Garden
    at: {x: 0, y: 2, floor: 1}
    description: >
      The soil fell with everything else, but the leeks have stayed in their
      rows, with their roots hanging down. A small cloud is kept here, and has
      a kennel. The scarecrow faces west, and is the one who looks scared.
    lines:
      - needs: wind south
        say: >
          The kennel is empty. The south wind has taken the cloud for a run to
          the hoist.
      - unless: wind south
        say: >
          The cloud is lying in its kennel, dripping on its paws.
    exits:
      north: Hoist
    things:
      - names: [cloud, small cloud]
        description: >
          Grey, woolly and not house-trained. A wind from the south would blow
          it north, right over the hoist's tub.
      - names: [kennel]
        description: >
          DRIZZLE, it says over the door.
      - names: [leeks, leek, rows, roots, soil]
        description: >
          They have done well, for never having been told. A mole goes by
          between them, swimming.
      - names: [scarecrow]
        description: >
          Its straw has been pulled out, wisp by wisp, all in the one
          direction. The barn likes to keep topped up.
    actions:
      - do: [push cloud, get cloud, call cloud, blow cloud, move cloud]
        say: >
          It goes through your fingers, wagging. Only a south wind will shift
          it, so see the hen.
      - do: touch cloud
        say: >
          It rolls over, and there is a very small rumble.
      - do: [get leek, pull leek, eat leek]
        say: >
          You lift one, and it notices. It is some time before you hear it
          land.

  - id: cellar
    title: Cellar
    at: {x: 0, y: 1, floor: 0}
    description: >
      This is the only cellar in the kingdom with swallows nesting under it.
      About half of the flagstones are still here, and a line of them wanders
      east to the dungeon. The barrels have been emptied by someone with a
      long straw and a long sentence.
    lines:
      - needs: reflector down
        say: >
          The beam comes down the shaft, and shows you where to tread.
      - unless: reflector down
        say: >
          It is very dark further in. All the light is going up the shaft
          instead of down.
    exits:
      east:
        to: Dungeon
        needs: reflector down
        else: >
          It is too dark to tell the flagstones from the gaps. The reflector,
          up at the hoist, could be tilted to shine down here.
      up: Hoist
    things:
      - names: [flagstones, flagstone, floor, gaps, line]
        description: >
          The black ones are stone, and the other black ones are the night.
        leads: east
      - names: [barrels, barrel, straw]
        description: >
          Small beer, and getting smaller. The straw leads east.
      - names: [swallows, swallow, nests]
        description: >
          They go south every winter, and are not believed.
      - names: [dungeon]
        description: >
          Someone in there is humming.
        leads: east
      - names: [beam, light, shaft, cage]
        description: >
          The cage waits in the shaft to take you back. The light depends on
          the reflector at the top.
    actions:
      - do: [tilt reflector, tilt reflector down, turn reflector]
        say: >
          It is up at the hoist, and your arms are down here.
      - do: listen
        say: >
          A long, patient slurp.

  - id: dungeon
    title: Dungeon
    at: {x: 1, y: 1, floor: 0}
    description: >
      Three of the walls have gone, and the door is still locked. The prisoner
      sits on his bunk with his legs dangling over the kingdom. He was given
      one night for being cheerful in a public place, and is waiting for it to
      end.
    exits:
      west: Cellar
    items:
      - name: Bung
        names: [cork, plug, stopper]
        description: >
          A cork as big as a loaf, for the hoist's tub. It has a dent where a
          head has been.
    things:
      - names: [door, lock]
        description: >
          You came round it. He asks you not to mention that.
      - names: [walls, wall]
        description: >
          The one that is left has a window, so that he can see out.
      - names: [bunk, bed, legs]
        description: >
          A plank on two chains, and the chains on trust.
      - names: [kingdom]
        description: >
          All of it, with the light going. From here you can see that every
          path bends a little to the west.
    creatures:
      - name: Prisoner
        names: [man, convict]
        description: >
          Mostly beard. He looks as if he would enjoy a talk.
        talking:
          - needs: Bung
            say: >
              "Sleeping better already," says the prisoner. "Ask me about the
              [pigeons], or the [barn]. I had a lovely time in the barn."
          - say: >
              "Come for the [bung]? Take it, it's a rotten pillow. You'll be
              after the armoury next, so ask me about the [pigeons]. Or the
              [barn]. I had a lovely time in the barn."
        topics:
          - about: [pigeons, armoury, shield, portcullis, loft]
            say: >
              "They sit on the lever and hold the gate shut. They'll not shift
              before dawn. Mind you, they've never seen one, so they're easily
              fooled."
          - about: [barn, gold, cheerful, crime]
            say: >
              "Gold five times in six, it was, in my day! Everybody went. I
              was just off for another go when [Hob] arrested me." He thinks.
              "All my friends had another go."
          - about: [bung, pillow]
            unless: [Bung, tub plugged]
            say: >
              "Have it," he says, and lifts his head. "Bung in the tub, hen to
              the south. You go up like a prayer, only you arrive."
            give: Bung
          - about: [bung, tub, hoist, rain]
            say: >
              "Bung in the tub, hen to the south. You go up like a prayer,
              only you arrive."
          - about: [watchword, password]
            say: >
              "Where every man goes once a day? Not me. I get a bucket."
          - about: [hob, watchman]
            say: >
              "He arrested eleven of us that week, for nothing at all. It's
              only lately I've wondered."
          - about: [king, majesty]
            say: >
              "Passed him on the path. Going in, he was laughing. But he'd
              stopped to look at the latch, and he was a man who noticed
              things."
          - about: [escape, door, walls, sentence, night]
            say: >
              "With only the one night to do? I'd be a fool."
    actions:
      - do: [open door, free prisoner]
        say: >
          "Leave it," says the prisoner. "There's a draught."

  - id: pigeon-loft
    title: Pigeon Loft
    at: {x: 0, y: 1, floor: 2}
    description: >
      Two hundred pigeons live here, each with the same message on its leg.
      Their perch is one end of a long lever, and the other end bears on a
      portcullis to the west. They are homing pigeons, and this is home, so
      that was that.
    lines:
      - needs: reflector down
        say: >
          It is dark, and the pigeons are asleep on the perch. Their weight
          holds the portcullis shut.
      - unless: reflector down
        say: >
          The beam comes up the shaft like sunrise. The pigeons are all off
          the perch and wheeling about, and the portcullis has risen.
    exits:
      west:
        to: Armoury
        door: portcullis
        unless: reflector down
        else: >
          The weight of the sleeping pigeons holds the portcullis shut. They
          will not stir before dawn, or something like it from the reflector
          below.
      down: Hoist
    things:
      - names: [pigeons, pigeon, birds]
        description: >
          They roost in the dark and fly in the light. None weighs much, but
          they are unanimous.
      - names: [message, messages, leg, note]
        description: >
          "ENEMY SIGHTED. IT IS ALREADY HERE. IT IS GIVING THINGS AWAY. PLEASE
          ADVISE."
      - names: [perch, lever]
        description: >
          With pigeons on it, the portcullis is shut, and with none it opens.
          Thus the armoury locks itself at night.
      - names: [beam, light, shaft, cage]
        description: >
          The cage waits in the shaft to take you back. The light depends on
          the reflector below.
    actions:
      - do: [scare pigeons, wake pigeons, shoo pigeons, move pigeons,
          push pigeons, get pigeon, pull lever, push lever, lift lever,
          lift portcullis]
        needs: reflector down
        say: >
          You lift one off, and two more sit down in their sleep. It would
          take a sunrise to shift them all, and the reflector is tilted the
          wrong way.
        else: >
          The pigeons are up, and so is the portcullis. The way west is open.
      - do: [tilt reflector, tilt reflector up, turn reflector]
        say: >
          It is down at the hoist, and your arms are up here.
      - do: listen
        say: >
          "Who?" they say, and "Who?" They were raised by an owl.

  - id: armoury
    title: Armoury
    at: {x: -1, y: 1, floor: 2}
    description: >
      Racks of pikes stand ready for an enemy who would come from outside, in
      daylight, with a flag. A ledger lies open on the bench. Nothing here was
      any use, and all of it has been dusted.
    exits:
      east: Pigeon Loft
    items:
      - name: Dull Shield
        names: [shield]
        description: >
          Round, and as brown as a pond. It would reflect nothing without a
          great deal of polish.
    things:
      - names: [pikes, pike, racks, rack, weapons]
        description: >
          Twelve feet long, for keeping things out. Nobody thought of one for
          keeping people from going in.
      - names: [ledger, book]
        description: >
          "Received, one shield, for stair. Too dull. Send to polishing mill,
          then hang in guardroom. Will do it first thing tomorrow."
      - names: [bench]
        description: >
          The armourer's sandwich is on it, with one bite gone. It has been
          dusted too.
      - names: [flag, enemy]
        description: >
          A chart shows the flags of all likely enemies. Hob has added a small
          drawing of a barn.
    actions:
      - do: [polish shield, wash shield]
        say: >
          Your sleeve turns brown, and the shield stays so. This is work for
          the mill, by the hen's roof.
      - do: get pike
        say: >
          It would never go in the cage. You have come to relieve a man, not
          to toast him.

  - id: hundred-and-sixth-step
    title: Hundred and Sixth Step
    at: {x: 0, y: 0, floor: 2}
    description: >
      The steps are warm and golden, and give a little, like new bread. The
      tower has stopped pretending to have walls, and there are stars on both
      sides of you and some below. Up above, somebody is practising saying
      "Halt".
    exits:
      up: Lookout
      down: Hundredth Step
    things:
      - names: [steps, step, stair, stairs, light, beam]
        description: >
          Your footprints stay in them for a moment, as shadows.
        leads: up
      - names: [stars, star]
        description: >
          They have not moved for forty years. One or two are shifting from
          foot to foot.
      - names: [tower, walls]
        description: >
          It was a good effort.
    actions:
      - do: listen
        say: >
          "Halt. Halt! Halt? No. Halt."

  - id: lookout
    title: Lookout
    at: {x: 0, y: 0, floor: 3}
    art: stair-lookout
    gathers: true
    description: >
      The hundred and twelfth step has a rail round it, and nothing else
      between you and the night. Hob Tallow stands facing west in his socks,
      with a horn at his belt. He has kept his eyes open for so long that a
      spider has made use of them.
    exits:
      down: Hundred and Sixth Step
    entering:
      - say: >
          "Halt!" says Hob, beautifully. "Say the watchword."
    things:
      - names: [rail, step]
        description: >
          There are two dents in it, a hand apart.
      - names: [horn, belt]
        description: >
          It goes with the job, and he would dearly like it to go.
      - names: [socks]
        description: >
          His boots went down with the tower. He has not liked to leave his
          post and fetch them.
      - names: [spider, web, eyes]
        description: >
          She is the fortieth of her family to hold the position.
      - names: [night, barn, west]
        description: >
          The whole kingdom lies below, tilted very slightly towards one black
          roof.
    creatures:
      - name: Hob Tallow
        names: [hob, watchman, man]
        description: >
          He is nineteen, and has been for a very long time.
        talk:
          - >
            "I can't stand down until you say the [watchword]," says Hob,
            without turning his head. "Please have it. Ask me about it if you
            haven't."
        topics:
          - about: [clue, hint]
            say: >
              "Mirror east, hen east, and shut the door behind you. I never
              said that."
          - about: [watchword, password, word, privy, help, next]
            say: >
              "I mustn't say." His ears go red. "It's posted where every man
              goes once a day, and it's a thing I've not seen for forty years.
              I could give you a [clue], if you're desperate."
          - about: [barn, king, enemy, scraping, gold, dust, report, beacon,
              jars]
            say: >
              "[Watchword] first, and then you shall have all of it. I've got
              it by heart."
          - about: [boots, socks, horn, himself]
            say: >
              "I'm all right. It's only my feet, and my eyes, and the rest."
    hearing:
      - say: >
          "That's not it," says Hob. "I'd let you off, but I'd know."
    actions:
      - do: [say morning, say good morning, say morning to hob,
          tell hob morning, whisper morning, shout morning,
          say watchword is morning, watchword morning]
        win: >
          "Morning," you say. "Is it?" says Hob, and blinks, and for him it
          is. You can see it on his face, pink, coming from the east.

          "Report," he says. "We were built to watch for something that would
          empty the kingdom. I looked outward three years. Then I looked down,
          and there was the queue for the barn. So I lit the beacon, and the
          barn looked at me, and the tower fell down.

          "But here's the thing. Since the night His Majesty went in, there's
          been a scraping. Gold comes out on the wind, and every ten years the
          barn pays less, and fewer go. And it isn't the barn doing it. The
          barn flinches. Somebody ought to ask the ferryman what's on his
          list."

          He hands you the horn. "No need to stay. I think it's being watched
          from the inside." Far below, a pair of boots comes up the stair, all
          hundred and twelve, and for the first time you hear them go down
          again.
      - do: [say watchword, give watchword, say password, give password,
          relieve hob, relieve watch]
        say: >
          "Yes, but you have to say the word itself," says Hob. "It's posted
          where every man goes once a day, if you've not been."
      - do: [get horn, blow horn]
        say: >
          "Relief only," says Hob. "Watchword."
      - do: listen
        say: >
          Scrape, from the west. Scrape. Hob's lips move, counting.
