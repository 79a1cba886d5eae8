# Doors that open from one side only, and lead back past a lock. Within, a
# player reads "sight" and "else"; without, "outside" and "barred".
shortcuts:
  - names: [servants' door, door, bolt]
    do: [draw bolt, pull bolt, open door, slide bolt, move bolt, push bolt]
    sight: >-
      A servants' door leads {way}, with its bolt on this side.
    else: >-
      It is only bolted. You could draw the bolt, if you think it would save you
      a walk.
    outside: >-
      A servants' door leads {way}, with no handle on this side.
    barred: >-
      It is bolted on the other side. If you ever get round there, it would make
      a short cut.
    done: >-
      The bolt slides back. Somebody who had been waiting a long while goes
      through ahead of you.
    after: >-
      The servants' door stands ajar, and knows its place.

  - names: [panel, sliding panel, catch]
    do: [open panel, slide panel, push panel, move panel, press catch, lift catch]
    sight: >-
      A sliding panel leads {way}, with its catch on this side.
    else: >-
      It is only on the catch. You could open the panel, if you think it would
      save you a walk.
    outside: >-
      One panel of the {way} wall sounds hollow.
    barred: >-
      It slides, but the catch is on the other side. From there, it would make a
      short cut.
    done: >-
      The panel slides away. It was a secret passage, and looks a little hurt.
    after: >-
      The panel stands open. Everybody knows about it now.
