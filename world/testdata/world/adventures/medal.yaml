adventure: The Medal
prize: {name: tin medal, worth: 7, description: It is for trying.}
sets: Relieved the Watch
goal: {win: Well done.}
rooms:
  - {title: Track, items: whistle}
