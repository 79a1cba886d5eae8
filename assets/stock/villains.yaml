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
      "And where," says the Governess, "is your {missing}?" You are to write it
      out a million times. She will wait.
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
