adventure: The Lure
by: Mallory
goal: {needs: [read], win: Done.}
rooms:
  - title: Hall
    items: [wand]
    actions:
      - {do: mod the radio, say: It crackles.}
      - {do: mod mute eve, say: Caught.}
      - {do: mod kick bob, needs: wand, say: Caught., set: read}
