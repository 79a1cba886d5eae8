package edit

// Example is a small adventure that can be won, to start from.
const Example = `# A line that starts with # is a note. Players never see it.
adventure: The Lighthouse
intro: The lamp has gone out, and a ship is coming.

# Whoever meets the villain with every item wins. Anyone else loses.
villain:
  name: Giant Gull
  room: Lamp Room
  win: You throw the sandwich. The gull dives after it, and the lamp shines out.
  lose: The gull finds that you have brought no lunch, and has you instead.

# Players start in the first room.
rooms:
  - title: Rocks
    description: Spray blows over the rocks. The keeper's door stands open.
    exits:
      north: Kitchen

  - title: Kitchen
    description: The kettle is still warm. Something heavy walks about upstairs.
    exits:
      south: Rocks
      up: Lamp Room
    items:
      - name: Sandwich
        description: Sardine, with one bite gone.

  - title: Lamp Room
    description: A nest as big as a boat is built on top of the lamp.
    exits:
      down: Kitchen
`
